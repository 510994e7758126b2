"""Set-up, drafting, playing, the Destiny token and scoring, with each setting that bears on them."""

from dataclasses import replace

import pytest

from questwright.games.path_of_destiny.model.box import CharacterAbility
from questwright.games.path_of_destiny.rules import course, drafting, holdings, playing, scoring
from questwright.records import Text
from questwright.table import Result, Run
from tests.games.path_of_destiny.staging import (
    amend,
    answer,
    asked,
    card,
    cards,
    effects,
    engine,
    give_trait,
    laid_out,
    position,
    scores,
)

HEROES = ["geralt", "ciri", "triss", "regis"]


@pytest.mark.parametrize(
    ("mode", "heroes", "spots", "head_start"),
    [("solo", 1, 4, 9), ("versus", 1, 4, 9), ("versus", 2, 4, 0), ("versus", 3, 5, 0), ("versus", 4, 5, 0)],
)
def test_set_up_follows_the_count_of_players(mode, heroes, spots, head_start):
    state = laid_out(",".join(HEROES[:heroes]), mode=mode)
    drafting.fill_pool(state)
    assert [len(pair) for pair in state.pool] == [2] * spots
    assert scores(state) == (head_start, 0)


def test_the_hunt_starts_first_with_six_cards_and_one_of_its_five_abilities():
    state = laid_out("triss,geralt,dandelion")
    hunt = state.front.hunt
    assert [player.name for player in state.order] == ["The Wild Hunt", "Dandelion", "Geralt", "Triss"]
    assert (len(hunt.hand), list(hunt.ready), len(hunt.character.abilities)) == (6, [0], 5)


def test_each_general_starts_at_the_bottom_with_his_own_trait_and_weaknesses():
    tracks = laid_out("geralt").front.tracks
    names = {"red": "imlerith", "green": "eredin", "blue": "nithral", "yellow": "caranthir"}
    assert [(colour, track.general.id) for colour, track in tracks.items()] == list(names.items())
    for colour, track in tracks.items():
        assert (track.height, track.trait.general) == (0, names[colour])
        assert [weakness.general for weakness in track.weaknesses.cards] == [names[colour]] * 4


@pytest.mark.parametrize(("heroes", "face"), [(2, "front"), (3, "back")])
def test_each_side_gets_its_own_side_quest_on_the_face_for_the_count_of_heroes(heroes, face):
    for side in laid_out(",".join(HEROES[:heroes])).sides:
        [(quest, goal)] = side.quests
        assert quest.team == side.team
        assert goal is getattr(quest, face)


def test_a_game_is_three_chapters_of_three_turns():
    turns = []
    run = Run(engine("wild-hunt"), {}, 1)
    run.table.listener = lambda event: turns.append(event.facts) if event.kind == "turn" else None
    run.play()
    assert turns == [{"chapter": chapter, "turn": turn} for chapter in (1, 2, 3) for turn in (1, 2, 3)]


@pytest.mark.parametrize(("blind", "order"), [("last", [1, 0, 2]), ("first", [2, 1, 0])])
def test_the_spots_taken_give_the_next_initiative_order(blind, order):
    state = position("geralt,ciri")
    amend(state, "draft", blind=blind)
    drafting.fill_pool(state)
    pair = list(state.pool[0])
    answer(state, "blind", "spot-4", "spot-1")
    drafting.draft_cards(state)
    assert asked(state) == [(2, "draft"), (0, "draft"), (1, "draft")]
    assert "spot-4" not in state.table.player.asked[-1].options
    assert [player.seat for player in state.order] == order
    assert [len(player.hand) for player in state.players] == [7, 7, 8]
    assert state.players[1].hand[-2:] == pair


def test_the_bottom_spot_gives_extra_experience():
    state = position()
    drafting.fill_pool(state)
    answer(state, "spot-3", "spot-4")
    drafting.draft_cards(state)
    assert [player.experience for player in state.players] == [1, 0]


@pytest.mark.parametrize(("leftovers", "discarded"), [("stay", 0), ("discard", 6)])
def test_pairs_left_in_the_pool_stay_or_go_as_the_pack_says(leftovers, discarded):
    state = position()
    amend(state, "draft", leftovers=leftovers)
    drafting.fill_pool(state)
    state.pool[0] = []
    drafting.fill_pool(state)
    assert ([len(pair) for pair in state.pool], len(state.deck.discards)) == ([2] * 4, discarded)


def test_no_card_is_revealed_until_all_have_chosen():
    state = position()
    events = []
    state.table.listener = lambda event: events.append((event.kind, len(state.table.keys)))
    for player in state.players:
        player.hand = cards("red", "green", "blue")
    answer(state, "blue", "red", "green", "blue")
    playing.play_cards(state)
    assert events == [("played", 4)] * 4
    assert [player.timeline for player in state.players] == [cards("green", "blue"), cards("blue", "red")]


def test_an_ability_is_used_once_until_it_is_refreshed():
    state = position()
    hero = state.speaker
    hero.character = replace(
        hero.character, abilities=(CharacterAbility(Text("Boast"), effects({"gain-points": 2})),)
    )
    answer(state, "ability-1")
    playing.use_abilities(state, hero)
    playing.use_abilities(state, hero)
    assert (scores(state), hero.ready, hero.side.deeds["abilities-used"]) == ((2, 0), {}, 1)


def test_experience_unlocks_abilities_which_stay_when_it_is_lost():
    state = laid_out("geralt")
    amend(state, "experience", length=10, unlocks=(0, 4, 9))
    hero = state.speaker
    for amount, experience, ready in [(3, 3, [0]), (1, 4, [0, 1]), (-9, 0, [0, 1]), (10, 10, [0, 1, 2])]:
        holdings.add_experience(state, hero, amount)
        assert (hero.experience, list(hero.ready)) == (experience, ready)


@pytest.mark.parametrize(
    ("symbols", "token"),
    [("fight", "fight"), ("fight exploration exploration", "exploration"), ("fight exploration magic", None)],
)
def test_only_the_hunts_active_symbols_place_the_destiny_token(symbols, token):
    state = position()
    state.speaker.tokens["exploration"] = 9
    state.front.hunt.timeline = [card("red", symbols)]
    scoring.place_destiny_token(state)
    assert state.destiny == [token]


@pytest.mark.parametrize(
    ("tokens", "settings", "dominating"),
    [
        (["fight", "fight", "exploration"], {}, "fight"),
        (["fight", "exploration", None], {}, "exploration"),
        (["exploration", None, "fight"], {}, "fight"),
        (["fight", "exploration", None], {"tie": "earliest-token"}, "fight"),
        ([None, None, None], {}, "exploration"),
        ([None, None, None], {"no_tokens": "first-symbol"}, "fight"),
    ],
)
def test_most_tokens_dominate_and_the_pack_breaks_ties(tokens, settings, dominating):
    state = position()
    amend(state, "dominance", **settings)
    state.destiny, state.speaker.tokens["exploration"] = tokens, 1
    assert scoring.dominating_symbol(state) == dominating


def test_each_player_gains_experience_for_the_other_active_symbol_alone():
    state = position("geralt,ciri")
    for player, symbols in zip(
        state.players, ["exploration exploration magic", "fight", "exploration"], strict=True
    ):
        player.timeline = [card("red", symbols)]
    scoring.score_chapter(state, "fight")
    assert [player.experience for player in state.players] == [2, 0, 1]


@pytest.mark.parametrize(
    ("counts", "expected"), [([2], (2, 5)), ([2, 5], (7, 8)), ([1, 2, 3], (4, 11)), ([1, 7, 2, 3], (8, 8))]
)
def test_the_hunts_bonus_depends_on_the_count_of_heroes(counts, expected):
    state = position(",".join(HEROES[: len(counts)]))
    for player, fight in zip(state.players, [*counts, 5], strict=True):
        player.tokens["fight"] = fight
    scoring.score_chapter(state, "fight")
    assert scores(state) == expected
    heroes, hunt = expected
    assert [side.deeds["chapters-won"] for side in state.sides] == [heroes > hunt, hunt > heroes]


@pytest.mark.parametrize(
    ("kept", "tokens", "refresh", "left"),
    [(0, "none", False, {}), (1, "inactive", True, {"magic": 1}), (5, "all", True, {"fight": 1, "magic": 1})],
)
def test_the_pack_says_what_carries_over(kept, tokens, refresh, left):
    state = position()
    amend(state, "carry_over", timeline_cards=kept, symbol_tokens=tokens, refresh_abilities=refresh)
    hero, played = state.speaker, [state.speaker.hand.pop(), *cards("red", "blue")]
    hero.timeline, hero.used, state.destiny = list(played), [0], ["fight"]
    hero.tokens.update(["fight", "magic"])
    scoring.carry_over(state)
    assert hero.timeline == (played[-kept:] if kept else [])
    assert (hero.tokens, hero.used, state.destiny) == (left, [] if refresh else [0], [])
    assert state.boxed == played[:1] * (kept < 3)


def test_the_tale_follows_the_dominating_symbol_and_gives_its_bonus(monkeypatch):
    state = position("geralt,ciri")
    monkeypatch.setattr(course, "play_turn", scoring.place_destiny_token)
    state.front.hunt.tokens["fight"], state.speaker.tokens["fight"] = 1, 2
    course.play_chapter(state)
    assert state.page.id == "the-gates-of-harrow-keep"
    assert [player.experience for player in state.players] == [2, 0, 0]


def test_only_the_most_experienced_hero_scores_the_track():
    state = position("geralt,ciri")
    amend(state, "experience", points={5: 1, 10: 4, 20: 9})
    for player, experience in zip(state.players, [7, 19, 5], strict=True):
        player.experience = experience
    scoring.score_game(state)
    assert scores(state) == (4, 1)


@pytest.mark.parametrize(("defeats", "points"), [(2, 0), (3, 6)])
def test_a_side_quest_scores_when_its_count_is_reached(defeats, points):
    state = position()
    quest, heroes = state.box.side_quests["break-the-cavalcade"], state.speaker.side
    heroes.quests = [(quest, replace(quest.front, at_least=3, points=6))]
    heroes.deeds["generals-defeated"] = defeats
    scoring.score_game(state)
    assert scores(state) == (points, 0)


def test_side_quests_count_generals_where_they_stand():
    state = position()
    give_trait(state, "red", {"rule": "no-multiply"})
    counts = [scoring.progress(state, state.sides[1], deed) for deed in ("dire-generals", "calm-generals")]
    assert counts == [1, 3]


@pytest.mark.parametrize(
    ("points", "tie", "result"),
    [
        (6, "hunt", Result(True, "more-points")),
        (4, "heroes", Result(False, "fewer-points")),
        (5, "hunt", Result(False, "level-points")),
        (5, "heroes", Result(True, "level-points")),
    ],
)
def test_more_points_win_and_the_pack_breaks_a_tie(points, tie, result):
    state = position()
    state.rules = replace(state.rules, final_tie=tie)
    state.sides[0].points, state.sides[1].points = points, 5
    assert course.outcome(state) == result
