from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model.board import ADJACENT, DISTANCE, NUMBERS, arcs_holding
from questwright.games.monster_hunter.rules import hunters, monster_turn, movement
from questwright.games.monster_hunter.rules.time_deck import QuestOver


def test_a_diagonal_step_counts_as_one():
    assert DISTANCE[NUMBERS["A1"]][NUMBERS["C3"]] == 2
    assert [len(ADJACENT[NUMBERS[name]]) for name in ("A1", "A3", "C3")] == [3, 5, 8]


@pytest.mark.parametrize(
    ("facing", "node", "arcs"),
    [
        (0, "C1", "front"),
        (0, "E3", "right"),
        (0, "C5", "rear"),
        (0, "A3", "left"),
        (0, "D2", "front right"),
        (1, "C2", "front left"),
        (1, "E1", "front"),
        (4, "D3", "left"),
    ],
)
def test_each_arc_spans_ninety_degrees_and_a_boundary_is_in_both(facing, node, arcs):
    assert arcs_holding(NUMBERS["C3"], facing, NUMBERS[node]) == set(arcs.split())


def test_the_monster_targets_the_closest_or_the_farthest_hunter(scene):
    assert movement.choose_target(scene.hunt, "closest") is scene.first
    assert movement.choose_target(scene.hunt, "farthest") is scene.second


@pytest.mark.parametrize("symbol", ["closest", "farthest"])
def test_the_highest_threat_breaks_a_tie(scene, symbol):
    scene.place("D3 south", "D4", "C3")
    assert movement.choose_target(scene.hunt, symbol) is scene.second


def test_a_bush_takes_four_from_threat(scene):
    scene.place("D3 south", "D4", "C3")
    scene.terrain(bush="C3")
    assert hunters.threat(scene.hunt, scene.second) == 1 - 4
    assert movement.choose_target(scene.hunt, "closest") is scene.first


def test_a_new_target_is_found_when_the_first_faints(scene):
    scene.behave({"damage": 9}, {"towards": 0})
    assert scene.first.fainted
    assert scene.facing == "south-west"


def test_with_no_hunter_on_the_board_the_card_only_gives_turns(scene):
    for hunter in scene.hunters:
        hunters.faint(scene.hunt, hunter)
    scene.behave({"towards": 2}, hunter_turns=3)
    assert (scene.at(scene.monster), scene.hunt.hunter_turns) == ("D3", 3)


def test_a_move_of_zero_still_turns_the_monster(scene):
    scene.place("D3 north", "F3")
    scene.behave({"towards": 0})
    assert (scene.at(scene.monster), scene.facing) == ("D3", "east")


def test_with_no_movement_symbol_the_monster_does_not_turn(scene):
    scene.place("D3 north", "D4")
    scene.behave({"damage": 5, "arcs": ["front"]})
    assert (scene.facing, scene.first.health) == ("north", 8)


def test_the_monster_faces_the_adjacent_node_closest_to_its_target(scene):
    scene.place("A1 north", "D2", "F6")
    scene.behave({"towards": 0})
    assert scene.facing == "east"


def test_each_step_towards_must_close_the_distance_and_the_players_choose(scene):
    scene.place("C1 south", "C4")
    scene.behave({"towards": 1}, answers=["D2"])
    assert scene.offered("monster-step") == [{"B2", "C2", "D2"}]
    assert scene.at(scene.monster) == "D2"


def test_each_step_away_must_open_the_distance(scene):
    scene.place("C3 south", "C5")
    scene.behave({"away": 1})
    assert scene.offered("monster-step") == [{"B2", "C2", "D2"}]


@pytest.mark.parametrize(("side", "node", "facing"), [("left", "E4", "west"), ("right", "C4", "east")])
def test_moving_sideways_circles_the_target(scene, side, node, facing):
    scene.behave({side: 1})
    assert scene.at(scene.monster) == node[0] + "3"
    scene.place("D3 south")
    scene.behave({side: 2})
    assert scene.at(scene.monster) == {"E4": "F4", "C4": "B4"}[node]
    assert scene.facing == facing


def test_the_monster_stops_at_the_edge(scene):
    scene.place("C2 south", "C4")
    scene.behave({"away": 4}, answers=["C1"])
    assert scene.at(scene.monster) == "C1"


def test_example_belly_charge_moves_three_times_and_the_hunter_leaps_clear(scene, box):
    scene.place("C1 south", "C4", "A1")
    scene.answers += ["C2", "C3", "D5"]
    scene.first.worn = {"body": replace(box.armour["pit-jerkin"], armour=9)}
    scene.monster.behaviours.cards.append(box.behaviours["belly-charge"])
    monster_turn.monster_turn(scene.hunt)
    assert scene.offered("leap") == [{"B5", "C5", "D5"}]
    assert (scene.at(scene.monster), scene.at(scene.first), scene.facing) == ("C4", "D5", "south-east")
    assert scene.first.stamina == []


def test_with_no_node_in_the_front_arc_a_hunter_leaps_anywhere(scene):
    scene.place("C5 south", "C6", "F1")
    scene.behave({"towards": 1})
    assert scene.offered("leap") == [{"B5", "C5", "D5", "B6", "D6"}]


def test_the_monster_goes_on_moving_after_a_hunter_leaps(scene):
    scene.behave({"towards": 2}, answers=["D5", "D6"])
    assert (scene.at(scene.monster), scene.at(scene.first)) == ("D5", "D6")


def test_terrain_does_not_affect_the_monster(scene):
    scene.place("C1 south", "C5", "F6")
    scene.terrain(pond="C2", rock="C3")
    scene.behave({"towards": 2}, answers=["C2", "C3"])
    assert (scene.at(scene.monster), scene.monster.health) == ("C3", 50)


def test_a_node_attack_hits_everyone_on_the_targets_node(scene):
    scene.place("D3 south", "D4", "D4")
    scene.behave({"damage": 3})
    assert [hunter.health for hunter in scene.hunters] == [5, 5]


def test_a_node_attack_hits_nobody_if_its_target_is_out_of_range(scene):
    scene.behave({"damage": 3}, target="farthest")
    assert [hunter.health for hunter in scene.hunters] == [8, 8]


def test_an_arc_attack_hits_those_in_its_arcs_and_in_range(new_scene):
    scene = new_scene(4)
    scene.place("D3 south", "D5", "D6", "F3", "D2")
    scene.behave({"damage": 3, "range": 2, "arcs": ["front", "left"]})
    assert [hunter.health for hunter in scene.hunters] == [5, 8, 5, 8]


def protect(scene, box, **values):
    scene.first.worn = {"body": replace(box.armour["pit-jerkin"], **values)}


def test_armour_from_gear_and_face_up_cards_reduces_physical_damage(scene, box):
    protect(scene, box, armour=2, resistances={"fire": 5})
    scene.first.weapon = replace(scene.first.weapon, armour=1)
    scene.first.stamina = [(scene.card(armour=1), True), (scene.card(armour=2), False)]
    scene.behave({"damage": 7})
    assert scene.first.health == 8 - 3


def test_only_the_matching_resistance_reduces_elemental_damage(scene, box):
    protect(scene, box, armour=4, resistances={"fire": 2, "water": 5})
    scene.behave({"damage": 5, "element": "fire"})
    assert scene.first.health == 8 - 3


def test_an_attack_that_does_no_damage_causes_no_ailment(scene, box):
    protect(scene, box, armour=9)
    scene.behave({"damage": 5, "ailment": "poison"})
    assert (scene.first.health, scene.first.ailments) == (8, [])


def test_a_dodge_needs_enough_agility_avoids_all_harm_and_moves_that_far(scene):
    for name, agility in (("a", 1), ("b", 2), ("c", 4)):
        scene.card(name, agility=agility)
    scene.behave({"damage": 5, "ailment": "poison", "dodge": 3}, answers=["a+b", "D5", "D6", "E6", "F6"])
    assert scene.offered("dodge") == [{"-", "c", "a+b", "a+c", "b+c", "a+b+c"}]
    assert (scene.first.health, scene.first.ailments, scene.at(scene.first)) == (8, [], "E6")
    assert [face_up for _, face_up in scene.first.stamina] == [False, False]


def test_a_full_stamina_board_cannot_dodge(scene):
    scene.fill_stamina(5)
    scene.card(agility=9)
    scene.behave({"damage": 5})
    assert (scene.offered("dodge"), scene.first.health) == ([], 3)


def test_stun_puts_a_card_face_down_if_there_is_room(scene):
    card = scene.card(agility=0)
    scene.behave({"damage": 1, "ailment": "stun"})
    assert scene.first.stamina == [(card, False)]
    scene.fill_stamina(5)
    scene.card(agility=0)
    scene.behave({"damage": 1, "ailment": "stun"})
    assert (len(scene.first.stamina), len(scene.first.hand)) == (5, 1)


def test_poison_costs_two_health_at_the_end_of_the_next_turn(scene):
    scene.behave({"damage": 1, "ailment": "poison"})
    scene.turn(hunter=scene.second)
    assert scene.first.health == 7
    scene.turn()
    scene.turn()
    assert scene.first.health == 5


def test_sleep_forbids_placing_cards_until_the_end_of_the_next_turn(scene):
    scene.card(damage=1)
    scene.behave({"damage": 1, "ailment": "sleep"})
    assert scene.actions() == {"walk", "sharpen", "end"}
    scene.behave({"damage": 1, "dodge": 1})
    assert scene.offered("dodge") == []
    scene.turn()
    assert {"attack:cut", "sprint:cut"} <= scene.actions()


def test_paralysis_discards_down_to_two_cards(scene):
    for name in "abcd":
        scene.card(name, agility=0)
    scene.behave({"damage": 1, "ailment": "paralysis"}, answers=["a", "c"])
    assert [card.id for card in scene.first.hand] == ["b", "d"]


def test_blastblight_takes_two_armour_until_the_end_of_the_next_turn(scene, box):
    protect(scene, box, armour=3)
    scene.behave({"damage": 4, "ailment": "blast"})
    assert hunters.armour(scene.hunt, scene.first) == 1
    scene.turn()
    assert hunters.armour(scene.hunt, scene.first) == 3


def test_an_empty_behaviour_deck_is_made_again_from_its_discards(scene):
    deck = scene.monster.behaviours
    deck.discard(*deck.deal(11))
    monster_turn.monster_turn(scene.hunt)
    assert (len(deck), len(deck.discards)) == (10, 1)


def test_fainting_leaves_the_board_clears_stamina_and_costs_two_time_cards(scene):
    scene.fill_stamina(3)
    scene.behave({"damage": 8})
    assert (scene.first.on_board, scene.first.stamina, len(scene.hunt.time)) == (False, [], 18)


def test_a_fainted_hunter_returns_on_a_starting_node_with_full_health_and_hand(scene):
    scene.behave({"damage": 8})
    scene.turn("yes", "F6")
    assert (scene.at(scene.first), scene.first.health, len(scene.first.hand)) == ("F6", 8, 5)
    assert scene.offered("place")[-1] == {"A6", "C6", "D6", "F6"}


def test_the_third_faint_fails_the_quest(scene):
    scene.hunt.faints = 2
    with pytest.raises(QuestOver) as over:
        scene.behave({"damage": 8})
    assert over.value.result.reason == "fainted-three-times"


def test_example_gluttonous_regains_one_lost_health_for_each_hunter_damaged(scene, box):
    scene.hunt.abilities.add(box.physiologies["great-jagras-assigned"].special.abilities, period="special")
    scene.place("D3 south", "D4", "D4")
    scene.monster.health = 47
    scene.behave({"damage": 1})
    assert scene.monster.health == 49
    scene.behave({"damage": 0})
    assert scene.monster.health == 49
    scene.behave({"damage": 1})
    assert scene.monster.health == 50
