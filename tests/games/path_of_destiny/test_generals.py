"""The Wild Hunt Step, Traits and Weaknesses, and Naglfar's protection."""

from dataclasses import replace

import pytest

from questwright.games.path_of_destiny.model.box import CharacterAbility
from questwright.games.path_of_destiny.rules import course, drafting, generals, playing, scoring
from questwright.records import Text
from questwright.table import Chance, RandomBot
from tests.games.path_of_destiny.staging import (
    answer,
    asked,
    cards,
    effects,
    give_trait,
    heights,
    laid_out,
    lasting,
    position,
    scores,
    top,
)

PARTY = ["geralt", "ciri", "triss", "regis"]


def withdraw(state, *played):
    """Share cards out, two to a Hero, and run the Strategic Withdrawal. Return the count of Defeats."""
    for seat, hero in enumerate(state.heroes):
        hero.timeline += cards(*played[2 * seat : 2 * seat + 2])
    generals.strategic_withdrawal(state, state.front)
    return state.speaker.side.deeds["generals-defeated"]


def advance(state, *played):
    state.front.hunt.timeline += cards(*played)
    generals.advancement(state, state.front)


def keeping(sextant):
    state = position(pack="naglfar")
    state.front.kept.append(state.box.sextants[sextant])
    state.update_abilities()
    return state


@pytest.mark.parametrize(("heroes", "needed"), [(1, 2), (2, 3), (3, 4), (4, 5)])
def test_a_defeat_takes_one_more_card_than_there_are_heroes(heroes, needed):
    party = ",".join(PARTY[:heroes])
    assert withdraw(position(party), *["blue"] * (needed - 1)) == 0
    assert withdraw(position(party), *["blue"] * needed) == 1


def test_only_the_heroes_last_two_cards_count():
    state = position()
    state.speaker.timeline, state.front.hunt.timeline = cards("red", "red"), cards("red", "red")
    assert withdraw(state, "red", "blue") == 0


def test_a_heros_multicoloured_card_counts_for_each_colour_and_one_general_falls():
    state = position()
    state.front.tracks["red"].height = state.front.tracks["green"].height = 2
    answer(state, "green")
    assert withdraw(state, "red/green", "green/red") == 1
    assert list(state.table.player.asked[0].options) == ["red", "green"]
    assert heights(state) == {"red": 2}


def test_a_general_on_his_starting_space_still_gives_a_weakness():
    state = position()
    withdraw(state, "blue", "blue")
    assert (heights(state), [weakness.general for weakness in state.front.held]) == ({}, ["nithral"])


def test_a_used_weakness_goes_under_its_pile_and_is_not_had_again():
    state = position()
    front, thaw = state.front, state.box.weaknesses["thaw"]
    pile = front.tracks["blue"].weaknesses.cards
    pile.remove(thaw)
    front.held.append(thaw)
    answer(state, "thaw")
    generals.use_weaknesses(state, front)
    assert (state.speaker.experience, pile[0], front.held) == (2, thaw, [])
    assert state.speaker.side.deeds["weaknesses-used"] == 1
    for _ in range(5):
        withdraw(state, "blue", "blue")
    assert (len(front.held), pile) == (3, [thaw])


def test_a_weakness_may_be_saved_or_used_in_time_for_the_withdrawal():
    for key, defeats in [("(none)", 0), ("gap-in-the-visor", 1)]:
        state = position()
        state.front.held.append(state.box.weaknesses["gap-in-the-visor"])
        state.speaker.timeline = cards("blue")
        answer(state, key, "(none)")
        generals.wild_hunt_step(state, state.front)
        assert state.speaker.side.deeds["generals-defeated"] == defeats


def test_the_withdrawal_comes_before_the_advancement():
    state = position()
    state.front.tracks["red"].height = 3
    state.speaker.timeline, state.front.hunt.timeline = cards("red", "red"), cards("red", "blue")
    answer(state, "(none)")
    generals.wild_hunt_step(state, state.front)
    assert heights(state) == {"red": 1, "blue": 1}


def test_only_the_hunts_last_two_cards_advance_and_each_moves_one_general():
    state = position()
    answer(state, "blue")
    advance(state, "yellow", "red", "green/blue")
    assert (heights(state), asked(state)) == ({"red": 1, "blue": 1}, [(1, "advance")])


def test_a_general_at_the_top_stays_and_scores_his_banner_for_each_card():
    state = position()
    red = state.front.tracks["red"]
    red.height = top(red)
    advance(state, "red", "red")
    assert (red.height, scores(state), state.sides[1].deeds["banners"]) == (top(red), (0, 2), 2)


def test_a_trait_ends_when_its_general_is_defeated():
    state = position()
    give_trait(state, "red", {"rule": "no-multiply"})
    assert state.abilities.switched("no-multiply")
    withdraw(state, "red", "red")
    assert not state.abilities.switched("no-multiply")


def test_a_trait_can_raise_the_threshold_or_bar_multicoloured_cards():
    for passive in ({"modify": {"defeat-threshold": 1}}, {"rule": "no-multicolour-defeat"}):
        state = position()
        give_trait(state, "blue", passive)
        assert withdraw(state, "red", "red/green") == 0


def test_a_trait_can_change_what_spaces_and_banners_give():
    state = position()
    green = give_trait(state, "green", {"modify": {"threat-experience": 1, "banner-points": 2}})
    green.height = top(green)
    advance(state, "red", "green")
    assert (state.front.hunt.experience, scores(state)) == (3, (0, 3))


def test_a_trait_can_change_a_chapters_scoring():
    state = position("geralt,ciri")
    give_trait(state, "green", {"modify": {"hero-experience": -2, "dominance-bonus": 1}})
    for player, exploration in zip(state.players, [3, 1, 3], strict=True):
        player.tokens["exploration"] = exploration
    state.front.hunt.tokens["fight"] = 1
    scoring.score_chapter(state, "fight")
    assert ([player.experience for player in state.players], scores(state)) == ([1, 0, 3], (0, 9))


def test_a_trait_can_put_the_hunt_first_and_bar_the_heroes_from_drawing_blind():
    state = position()
    give_trait(state, "red", {"rule": "hunt-drafts-first"})
    give_trait(state, "blue", {"rule": "no-blind-draft"})
    state.order.reverse()
    drafting.fill_pool(state)
    answer(state, "spot-1", "spot-2")
    drafting.draft_cards(state)
    assert [(each.seat, "blind" in each.options) for each in state.table.player.asked] == [
        (1, True),
        (0, False),
    ]


def test_a_trait_can_bar_the_heroes_abilities_and_weaknesses_but_not_the_hunts():
    state = position()
    give_trait(state, "red", {"rule": "no-abilities"})
    give_trait(state, "blue", {"rule": "no-weaknesses"})
    state.front.held.append(state.box.weaknesses["thaw"])
    answer(state, "ability-1")
    for player in state.players:
        player.character = replace(
            player.character, abilities=(CharacterAbility(Text("Boast"), effects({"gain-points": 1})),)
        )
        playing.use_abilities(state, player)
    generals.use_weaknesses(state, state.front)
    assert (scores(state), len(state.front.held)) == ((0, 1), 1)


@pytest.mark.parametrize(
    ("moment", "points"), [("general-defeated", 2), ("after-advancement", 2), ("turn-start", 0)]
)
def test_a_trigger_fires_at_its_own_moment(moment, points):
    state = position()
    give_trait(state, "blue", {"when": moment, "do": [{"the-hunt": [{"gain-points": 2}]}]})
    state.speaker.timeline = cards("red", "red")
    answer(state, "(none)")
    generals.wild_hunt_step(state, state.front)
    assert scores(state) == (0, points)


def test_naglfar_starts_off_the_tracks_with_three_of_its_four_sextants():
    state = laid_out("geralt", "naglfar")
    assert (state.front.protected, len(state.front.sextants), len(state.box.sextants)) == (None, 3, 4)


@pytest.mark.parametrize(("pack", "protected"), [("naglfar", "blue"), ("wild-hunt", None)])
def test_naglfar_moves_to_the_colour_of_the_hunts_last_card_if_it_is_in_the_box(pack, protected):
    state = position(pack=pack)
    state.front.hunt.timeline = cards("red", "blue")
    answer(state, "(none)")
    generals.wild_hunt_step(state, state.front)
    assert state.front.protected is state.front.tracks.get(protected)


def test_a_blocked_defeat_uses_up_the_turns_one_defeat():
    state = position(pack="naglfar")
    state.front.protected, state.front.tracks["green"].height = state.front.tracks["red"], 2
    answer(state, "red", "permanent")
    assert withdraw(state, "red/green", "red/green") == 0
    assert (heights(state), len(state.front.kept)) == ({"green": 2}, 1)


def test_a_protected_general_cannot_be_pushed_back():
    state = position(pack="naglfar")
    front = state.front
    front.protected = front.tracks["red"]
    front.protected.height = front.tracks["blue"].height = 2
    state.resolve(effects({"push-back": {"colour": "red", "spaces": 1}}, {"push-back": {"spaces": 1}}))
    assert heights(state) == {"red": 2, "blue": 1}


def test_naglfar_leaves_with_the_last_sextant_and_kept_ones_stay():
    state = position(pack="naglfar")
    front = state.front
    front.sextants, front.protected = [state.box.sextants["jammed-arm"]], front.tracks["red"]
    state.speaker.timeline, front.hunt.timeline = cards("red", "red"), cards("blue", "blue")
    answer(state, "permanent")
    generals.wild_hunt_step(state, front)
    assert (front.protected, heights(state)) == (None, {"blue": 1})


@pytest.mark.parametrize(
    ("sextant", "keys", "gain", "expected"),
    [
        ("clouded-mirror", [], lambda hero: hero.experience, 3),
        ("jammed-arm", ["magic"] * 2, lambda hero: hero.tokens["magic"], 1),
        ("worn-scale", ["red", "blue"] * 2, lambda hero: hero.hand, cards("yellow", "yellow")),
        ("false-horizon", ["blue"] * 2, lambda hero: hero.timeline[2:], cards("blue")),
    ],
)
def test_a_discarded_sextant_helps_each_hero_at_once_and_no_longer(sextant, keys, gain, expected):
    state = position("geralt,ciri", "naglfar")
    front = state.front
    front.sextants[-1], front.protected = state.box.sextants[sextant], front.tracks["red"]
    state.deck.cards = cards("yellow") * 4
    for hero in state.heroes:
        hero.hand = cards("red", "blue")
    answer(state, "immediate", *keys)
    withdraw(state, "red", "red", "red", "green")
    assert [gain(hero) for hero in state.heroes] == [expected] * 2
    assert (front.hunt.experience, state.lasting_cards()) == (0, [])


def test_a_kept_clouded_mirror_stops_multicoloured_cards_advancing():
    state = keeping("clouded-mirror")
    advance(state, "red/green", "blue")
    assert heights(state) == {"blue": 1}


def test_a_kept_jammed_arm_stops_a_second_move_but_not_an_ability():
    state = keeping("jammed-arm")
    advance(state, "red", "red/green")
    assert heights(state) == {"red": 1, "green": 1}
    state.resolve(effects({"advance": {"colour": "red", "spaces": 2}}), state.front.hunt)
    assert heights(state) == {"red": 3, "green": 1}


def test_a_kept_worn_scale_turns_the_last_spaces_point_into_experience_but_not_the_banners():
    state = keeping("worn-scale")
    state.front.tracks["red"].height = top(state.front.tracks["red"]) - 1
    advance(state, "red", "red")
    assert (state.front.hunt.experience, state.table.tallies["points-of-hunt"]) == (1, {"banners": 1})


def test_a_kept_false_horizon_silences_only_the_protected_generals_trait():
    state = keeping("false-horizon")
    state.front.protected = give_trait(state, "red", {"rule": "no-multiply"})
    give_trait(state, "blue", {"rule": "no-abilities"})
    assert (state.abilities.switched("no-multiply"), state.abilities.switched("no-abilities")) == (
        False,
        True,
    )


@pytest.mark.parametrize(("moment", "times"), [("turn-start", 3), ("chapter-end", 1)])
def test_a_chapter_fires_its_turns_triggers_and_its_own(moment, times):
    state = position(pack="naglfar")
    permanent = lasting({"when": moment, "do": [{"each-hero": [{"manual": "Count."}]}]})
    front = state.front
    front.kept, front.sextants = [replace(front.sextants[0], permanent=permanent)], []
    state.update_abilities()
    state.table.player = RandomBot(Chance(0))
    course.play_chapter(state)
    assert state.table.skipped.total() == times


def test_a_change_for_a_chapters_last_turn_lasts_through_its_scoring(monkeypatch):
    state = position()
    change = effects({"this-turn": {"modify": {"hero-experience": 4}}})
    monkeypatch.setattr(drafting, "draft_cards", lambda state: None)
    monkeypatch.setattr(playing, "play_cards", lambda state: state.resolve(change))
    monkeypatch.setattr(course, "read_on", lambda state, card_id: None)
    course.play_chapter(state)
    assert (state.speaker.experience, state.this_turn) == (4, [])


def test_a_moment_is_resolved_with_the_traits_that_were_in_effect_when_it_began():
    state = position()
    give_trait(state, "red", {"when": "turn-start", "do": [{"push-back": {"colour": "blue", "spaces": 5}}]})
    give_trait(state, "blue", {"when": "turn-start", "do": [{"the-hunt": [{"gain-points": 1}]}]})
    for _ in range(2):
        state.abilities.fire("turn-start")
        assert scores(state) == (0, 1)
