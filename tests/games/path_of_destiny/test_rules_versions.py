"""The rules that version 2 corrects, and what version 1 still does."""

import pytest

from questwright.games.path_of_destiny.bots.sensible import SensibleBot
from questwright.games.path_of_destiny.rules import generals, holdings, scoring
from questwright.games.path_of_destiny.rules.versions import VERSIONS
from questwright.table.runner import Run
from tests.games.path_of_destiny.staging import amend, answer, asked, cards, engine, position, scores


def about_to_defeat_red(does):
    """Return the last Turn, with the red General's Weakness that has a verb on top of his pile."""
    state = position()
    state.chapter, state.turn = state.rules.chapters, state.rules.turns
    pile = state.front.tracks["red"].weaknesses.cards
    pile.sort(key=lambda weakness: weakness.do[0].verb == does)
    state.speaker.timeline = cards("red", "red")
    return state, pile[-1]


def test_a_weakness_drawn_on_the_last_turn_can_be_used():
    state, weakness = about_to_defeat_red("one-hero")
    answer(state, weakness.id)
    generals.wild_hunt_step(state, state.front)
    assert (state.front.spent, state.speaker.count("fight")) == ([weakness], 1)


def test_version_1_leaves_a_weakness_drawn_on_the_last_turn_unused():
    state, weakness = about_to_defeat_red("one-hero")
    state.version = VERSIONS[1]
    generals.wild_hunt_step(state, state.front)
    assert (state.front.held, asked(state)) == ([weakness], [])


def test_weaknesses_are_offered_once_in_a_turn_with_no_defeat():
    state, weakness = about_to_defeat_red("one-hero")
    state.front.held, state.speaker.timeline = [weakness], []
    answer(state, "(none)")
    generals.wild_hunt_step(state, state.front)
    assert asked(state) == [(0, "weakness")]


def test_the_bot_does_not_lower_the_defeat_threshold_once_the_withdrawal_is_over():
    state, weakness = about_to_defeat_red("this-turn")
    state.speaker.timeline, state.front.held = cards("red", "blue"), [weakness]
    state.table.player = SensibleBot(lambda: state)
    for over, spent in ((True, []), (False, [weakness])):
        state.front.withdrawal_over = over
        generals.use_weaknesses(state, state.front)
        assert state.front.spent == spent


@pytest.mark.parametrize(
    ("version", "setting", "gained", "experience", "points"),
    [
        (2, True, 49, 49, 8),
        (2, True, 59, 59, 10),
        (2, True, 200, 98, 16),
        (2, False, 59, 49, 8),
        (1, True, 59, 49, 8),
    ],
)
def test_the_gray_marker_goes_on_where_the_experience_track_ends(
    version, setting, gained, experience, points
):
    state = position()
    state.version = VERSIONS[version]
    amend(state, "experience", second_marker=setting)
    holdings.add_experience(state, state.front.hunt, gained)
    scoring.score_game(state)
    assert (state.front.hunt.experience, scores(state)) == (experience, (0, points))


def test_the_gray_marker_unlocks_no_ability():
    state = position()
    amend(state, "experience", length=10, unlocks=(0, 5, 12))
    holdings.add_experience(state, state.front.hunt, 15)
    assert state.front.hunt.markers == 2


@pytest.mark.parametrize(("saved_under", "version"), [(None, 2), (1, 1)])
def test_a_game_goes_on_under_the_version_that_it_began_with(saved_under, version):
    destiny = engine("wild-hunt")
    run = Run(destiny, destiny.set_up({}), 0, rules_version=saved_under)
    assert run.match.state.version == VERSIONS[version]
