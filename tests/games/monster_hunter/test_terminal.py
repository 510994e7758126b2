"""A quest as a person plays it."""

import re
from statistics import median

import pytest

from questwright.games.monster_hunter.model.board import DISTANCE, NAMES, NUMBERS
from questwright.games.monster_hunter.rules import movement
from questwright.games.monster_hunter.rules.movement import Stride
from questwright.games.monster_hunter.terminal import moves
from questwright.table import Chance, Result, SetupError
from questwright.table.log import GameLog
from questwright.table.terminal import Sitting, replay


class Person:
    """The console and the save file. They let the bot answer, or with a `chance` pick any number."""

    path = None

    def __init__(self, chance=None):
        self.lines, self.menus, self.chance = [], [], chance

    def write(self, shown):
        if isinstance(shown, GameLog):
            self.log = shown
        else:
            self.lines += shown.split("\n")

    def read(self, prompt):
        self.lines.append(prompt)
        self.menus.append(count := int(re.search(r"\[1-(\d+)", prompt)[1]))
        return str(self.chance.below(count) + 1) if self.chance else "a"


def played(engine, seed, people=(0, 1), chance=None, **settings):
    person = Person(chance)
    log = GameLog("forest", "", engine.set_up(settings), seed, people=people, rules_version=2)
    person.result = Sitting(engine, log, person, person).play()
    assert isinstance(person.result, Result)
    return person


def test_a_whole_quest_takes_at_most_120_prompts_and_2000_lines(engine):
    for seed in range(5):
        person = played(engine, seed, people=(0,))
        assert (len(person.menus) <= 120, len(person.lines) <= 2000) == (True, True)


def test_so_does_the_median_quest_for_one_person_in_both_seats(engine):
    people = [played(engine, seed) for seed in range(9)]
    assert median(len(person.menus) for person in people) <= 120
    assert median(len(person.lines) for person in people) <= 2000


@pytest.mark.parametrize("seed", range(6))
def test_any_number_that_is_offered_can_be_played_and_no_question_has_only_one_answer(engine, seed):
    quest = list(engine.box.quests)[seed * 5 % 14]
    person = played(engine, seed, (0, 1, 2, 3), Chance(seed), quest=quest, gear="quest", players="4")
    assert min(person.menus) > 1
    assert replay(engine, person.log, lambda text: None) == person.result


def test_the_board_is_shown_before_a_hunter_is_placed_with_the_arcs_and_the_resistances(engine):
    before = "\n".join(played(engine, 1, mode="hunt").lines).partition("start?")[0]
    assert "M-S" in before
    assert "Claws (left/right): armour 1, break 0/4" in before
    assert "Resistances: stun 0/1" in before


def test_a_hand_is_shown_with_the_text_of_its_cards(engine):
    shown = " ".join(" ".join(played(engine, 1, mode="hunt").lines).split())
    assert re.search(
        r"[a-z]\) (\dx )?Plant the Feet \(no stamina, agility 2\) Your hunter may discard", shown
    )


def test_a_move_is_offered_by_destination_and_each_leads_there(scene):
    offered = moves.of_a_hunter(scene.hunt, Stride(scene.first, 2))
    within_two = {NAMES[node] for node, far in enumerate(DISTANCE[NUMBERS["D4"]]) if 0 < far <= 2}
    assert {choice.label[:2] for choice in offered[1:]} == within_two - {"D3"}
    for choice in offered[1:]:
        scene.place("D3 south", "D4")
        scene.answers = [key for _, key in choice.steps]
        movement.move_hunter(scene.hunt, scene.first, 2)
        assert scene.at(scene.first) == choice.label[:2]


@pytest.mark.parametrize(("ponds", "label"), [("C5 D5", "D6 front 3"), ("C5 D5 E5", "D6 front 3, over C5")])
def test_the_way_to_a_destination_avoids_ponds_or_names_them(scene, ponds, label):
    scene.terrain(pond=ponds)
    assert label in [choice.label for choice in moves.of_a_hunter(scene.hunt, Stride(scene.first, 2))]


def test_a_playtest_can_start_at_the_hunt_with_the_time_that_it_names(engine):
    shown = "\n".join(played(engine, 1, mode="hunt", time="9", potions="2").lines)
    assert ("Entry" in shown, "Time cards 9, potions 2, faints 0/3" in shown) == (False, True)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"time": "9"}, "a setting of the mode hunt"),
        ({"mode": "hunt", "time": "99"}, "from 1 to 22"),
        ({"mode": "hunt", "entry": "6"}, "skips the adventure"),
        ({"mode": "campaign", "gear": "quest"}, "forges its own gear"),
    ],
)
def test_a_setting_that_does_not_fit_the_mode_is_explained(engine, settings, words):
    with pytest.raises(SetupError, match=words):
        engine.set_up(settings)
