"""The Automa, and the Wild Hunt as a Legendary Monster."""

from dataclasses import replace

import pytest

from questwright.games.path_of_destiny.model.box import CharacterAbility, Outcome
from questwright.games.path_of_destiny.rules import course, drafting, generals, legendary, playing, scoring
from questwright.records import Text
from questwright.table import Chance, RandomBot, Result, Run
from tests.games.path_of_destiny.staging import (
    answer,
    asked,
    card,
    cards,
    effects,
    engine,
    heights,
    laid_out,
    position,
    scores,
)


def solo(**board):
    state = position(mode="solo")
    state.front.hunt.automa = replace(state.front.hunt.automa, **{"each_turn": (), **board})
    return state


def besieged(party="geralt,ciri", *turned_up):
    state = position(party, "naglfar", "legendary")
    state.deck.cards += reversed(cards(*turned_up))
    return state


def followed(naglfar_card, *timeline):
    state = besieged()
    state.siege.naglfar_cards, state.siege.followed = [state.box.naglfar_cards[naglfar_card]], state.speaker
    state.speaker.timeline = cards(*timeline)
    return state, state.speaker


@pytest.mark.parametrize(("drafts", "spot"), [("most-symbols", 1), ("top-spot", 0), ("blind", None)])
def test_the_automa_drafts_as_its_board_says_and_plays_those_cards(drafts, spot):
    state = solo(drafts=drafts)
    symbols = ["magic magic", "fight exploration", "fight fight", "fight"]
    state.pool = [[card("red", each), card("blue")] for each in symbols]
    expected = state.deck.cards[:-3:-1] if spot is None else list(state.pool[spot])
    state.order = [state.front.hunt]
    drafting.draft_cards(state)
    playing.play_cards(state)
    assert (state.front.hunt.timeline, state.front.hunt.hand, asked(state)) == (expected, [], [])


@pytest.mark.parametrize(
    ("prefers", "after"), [("highest", {"green": 2}), ("lowest", {"red": 1, "green": 1})]
)
def test_the_automa_picks_a_general_as_its_board_says(prefers, after):
    state = solo(prefers=prefers)
    state.front.tracks["green"].height, state.front.hunt.timeline = 1, cards("red/green")
    generals.advancement(state, state.front)
    assert heights(state) == after


@pytest.mark.parametrize("uses", [True, False])
def test_the_automa_takes_its_bonus_and_uses_abilities_if_its_board_says_so(uses):
    state = solo(uses_abilities=uses, each_turn=effects({"choose-symbols": 1}, {"draw": 2}))
    hunt, state.order = state.front.hunt, [state.front.hunt]
    hunt.character = replace(
        hunt.character, abilities=(CharacterAbility(Text("Boast"), effects({"gain-points": 1})),)
    )
    hunt.tokens.update(magic=5, exploration=1)
    playing.play_cards(state)
    assert (hunt.tokens["exploration"], hunt.hand, scores(state)) == (2, [], (0, uses))


@pytest.mark.parametrize(("mode", "experience"), [("solo", 0), ("versus", 2)])
def test_a_solo_game_gives_no_tale_bonuses(mode, experience):
    state = position(mode=mode)
    state.leaders = [state.speaker]
    course.read_on(state, "blood-on-the-landing")
    assert state.speaker.experience == experience


def test_a_legendary_game_has_one_side_no_generals_and_three_of_the_four_naglfar_cards():
    state = laid_out("geralt", "naglfar", "legendary")
    assert (state.front, scores(state), len(state.players)) == (None, (0,), 1)
    assert (len(state.siege.naglfar_cards), len(state.box.naglfar_cards), state.siege.followed) == (
        3,
        4,
        None,
    )


def test_no_side_quest_about_generals_is_dealt_against_a_monster():
    dealt = {
        laid_out("geralt", "naglfar", "legendary", seed).sides[0].quests[0][0].count for seed in range(20)
    }
    assert dealt == {"experience", "multicoloured-cards"}


@pytest.mark.parametrize(("spot", "wounds"), [(2, 1), (1, 0), (None, 0)])
def test_the_monster_wounds_the_player_on_its_spot_and_naglfar_follows_them(spot, wounds):
    state = besieged("geralt,ciri", "red")
    geralt, ciri = state.players
    geralt.spot, state.siege.followed = spot, ciri
    legendary.activate(state, state.siege)
    assert (state.siege.spot, geralt.wounds, state.siege.followed) == (2, wounds, geralt if wounds else ciri)


def test_charge_activates_the_monster_twice_and_it_goes_round_the_pool():
    state = besieged("geralt,ciri", "yellow", "red", "green")
    state.players[0].spot, state.players[1].spot = 2, 0
    legendary.monster_action(state, state.siege)
    legendary.activate(state, state.siege)
    assert ([hero.wounds for hero in state.players], state.siege.followed) == ([1, 1], state.players[1])


def test_full_force_has_each_player_roll_the_monster_die():
    state = besieged("geralt,ciri", "red")
    state.siege.monster = replace(state.siege.monster, die=(Outcome(effects({"suffer-wounds": 2})),) * 6)
    legendary.monster_action(state, state.siege)
    assert [hero.wounds for hero in state.players] == [2, 2]


def test_march_trades_a_token_for_the_rarest_symbol_or_wounds_a_player_without_one():
    state = besieged("geralt,ciri", "green")
    geralt, ciri = state.players
    geralt.tokens["fight"], geralt.timeline = 2, [card("red", "exploration")]
    answer(state, "diplomacy")
    legendary.monster_action(state, state.siege)
    assert list(state.table.player.asked[0].options) == ["magic", "diplomacy"]
    assert (+geralt.tokens, geralt.wounds, ciri.wounds) == ({"fight": 1, "diplomacy": 1}, 0, 1)


def test_tactical_maneuver_stops_multiply_effects_for_that_turn_alone():
    state = besieged("geralt", "blue")
    hero, multiply = state.speaker, effects({"for-each": {"colour": "red", "do": [{"gain-points": 1}]}})
    hero.timeline = cards("red")
    legendary.monster_action(state, state.siege)
    state.resolve(multiply, hero)
    assert scores(state) == (0,)
    state.table.player = RandomBot(Chance(0))
    course.play_turn(state)
    assert not state.abilities.switched("no-multiply")


@pytest.mark.parametrize(
    ("timeline", "matches"),
    [
        (["red", "blue"], True),
        (["blue", "red"], True),
        (["red/blue", "red"], True),
        (["red/blue", "green"], False),
        (["red", "red"], False),
        (["red", "blue", "green"], False),
        (["red/blue"], False),
    ],
)
def test_matching_ignores_order_and_naglfar_stays_with_a_player_who_fails(timeline, matches):
    state, hero = followed("freezing-wake", *timeline)
    hero.experience = 1
    legendary.face_naglfar(state, state.siege)
    assert (state.siege.followed, hero.experience, hero.wounds) == ((None, 1, 0) if matches else (hero, 0, 1))


def test_naglfar_cards_discard_from_the_timeline_or_the_hand():
    state, hero = followed("dragging-anchor", "yellow", "red", "blue")
    legendary.face_naglfar(state, state.siege)
    assert hero.timeline == cards("red", "blue")
    state, hero = followed("grappling-hooks", "red", "red")
    legendary.face_naglfar(state, state.siege)
    assert len(hero.hand) == 4


@pytest.mark.parametrize(("key", "wounds"), [("keep", 2), ("re-roll", 1)])
def test_a_naglfar_cards_roll_may_be_made_again_once(key, wounds, monkeypatch):
    state, hero = followed("volley-from-the-deck", "blue", "blue")
    rolls = iter([6, 5])
    monkeypatch.setattr(state.table, "roll", lambda sides: next(rolls))
    answer(state, key)
    legendary.face_naglfar(state, state.siege)
    assert hero.wounds == wounds


def test_each_chapter_reveals_a_new_naglfar_card_and_all_symbols_place_tokens_and_score(monkeypatch):
    state = besieged("geralt,ciri,triss")
    pile = list(state.siege.naglfar_cards)
    monkeypatch.setattr(course, "play_turn", scoring.place_destiny_token)
    state.players[0].tokens.update(exploration=4, fight=1)
    state.players[1].tokens["fight"], state.players[2].tokens["fight"] = 2, 3
    course.play_chapter(state)
    assert (scores(state), state.siege.naglfar_cards) == ((6,), pile[:2])


@pytest.mark.parametrize(("wounds", "won"), [(2, True), (3, False)])
def test_wounds_cost_points_against_the_monsters_strength(wounds, won):
    state = besieged()
    state.sides[0].points, state.players[1].wounds = state.siege.monster.strength[2] + 2, wounds
    scoring.score_game(state)
    assert course.outcome(state).won is won


def test_the_game_is_lost_at_once_when_a_hero_falls():
    run = Run(engine("naglfar"), {"mode": "legendary", "party": "ciri"}, 0)
    state = run.match.state
    state.speaker.wounds = state.siege.monster.wound_limit - 1
    march = next(each for each in state.deck.cards[:20] if each.colours == ("green",))
    state.deck.cards.remove(march)
    state.deck.cards.insert(-8, march)
    assert run.play() == Result(False, "hero-fell")
    assert (state.turn, run.table.keys) == (1, [])
