"""Rules that follow the rulebook since version 2, each beside what older saves keep."""

from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model.board import ADJACENT, DISTANCE, NODES, facing_towards, step
from questwright.games.monster_hunter.rules import forge, monster_turn

both_versions = pytest.mark.parametrize("version", [1, 2])


@pytest.mark.parametrize(("version", "waiting"), [(1, 0), (2, 10)])
def test_an_empty_behaviour_deck_is_reshuffled_at_once_without_the_card_just_drawn(
    new_scene, version, waiting
):
    scene = new_scene(version=version)
    deck = scene.monster.behaviours
    deck.cards, deck.discards = deck.cards[:1], deck.cards[1:]
    [last] = deck.cards
    assert monster_turn.next_behaviour(scene.hunt) is last
    assert (len(deck.cards), deck.discards[-1]) == (waiting, last)


@pytest.mark.parametrize(("version", "waiting"), [(1, 0), (2, 14)])
def test_an_empty_attack_deck_is_reshuffled_at_once(new_scene, version, waiting):
    scene = new_scene(version=version)
    deck = scene.first.attack_deck
    deck.cards, deck.discards = deck.cards[:1], deck.cards[1:]
    scene.do({"draw-cards": 1})
    assert (len(scene.first.hand), len(deck.cards)) == (1, waiting)


def test_a_deck_that_is_emptied_by_a_removal_is_reshuffled_too(scene):
    deck = scene.monster.behaviours
    deck.cards, deck.discards = deck.cards[:1], deck.cards[1:]
    scene.do({"remove-behaviour": deck.cards[0].id})
    assert (len(deck.cards), deck.discards) == (10, [])


@pytest.mark.parametrize(("version", "arc"), [(1, "left"), (2, "front")])
def test_the_part_is_chosen_before_the_card_moves_the_hunter(new_scene, version, arc):
    scene = new_scene(version=version)
    scene.parts(head="front", claws="left", tail="rear right")
    scene.strike("E3", damage=1, break_=1, range=1, move_first={"any": 1})
    assert [part.card.arcs for part in scene.monster.parts if part.tokens] == [(arc,)]


@pytest.mark.parametrize(("version", "more"), [(1, set()), (2, {"a+b"})])
def test_a_dodge_may_pay_more_than_it_needs(new_scene, version, more):
    scene = new_scene(version=version)
    scene.card("a", agility=3)
    scene.card("b", agility=1)
    scene.behave({"damage": 5, "dodge": 3})
    assert scene.offered("dodge") == [{"-", "a"} | more]


@both_versions
def test_armour_needs_only_its_resources_however_few_cards_the_box_has(new_scene, box, version):
    scene = new_scene(4, version=version)
    piece = replace(next(piece for piece in box.armour.values() if piece.cost), copies=3)
    for hunter in scene.hunters[1:]:
        hunter.owned.append(piece)
    assert forge.unlocked(scene.party, scene.first, piece) == (version == 2)


@pytest.mark.parametrize(("version", "tokens"), [(1, 0), (2, 2)])
def test_a_blunt_weapon_places_its_element_and_causes_no_damage(new_scene, version, tokens):
    scene = new_scene(version=version)
    scene.resist(fire=2)
    scene.damage_cards()
    for _ in range(2):
        scene.strike(damage=1, inflicts="fire")
    assert (scene.monster.tokens["fire"], scene.monster.health) == (tokens, 50)


@pytest.mark.parametrize(("version", "health", "turns"), [(1, 3, 0), (2, 8, 1)])
def test_hunters_take_the_wind_up_turns_before_the_card_is_resolved(new_scene, version, health, turns):
    scene = new_scene(version=version)
    wind_up = {"hunter-turns": 1, "attack-cards": 1}
    scene.behave({"damage": 5}, wind_up=wind_up, answers=[scene.first.id, "walk", "D5"])
    assert (scene.first.health, len(scene.offered("turn")), scene.hunt.hunter_turns) == (health, turns, 2)


def test_the_monster_faces_an_adjacent_node_that_is_closest_to_its_target():
    for node in NODES:
        for target in set(NODES) - {node}:
            faced = step(node, facing_towards(node, target))
            assert DISTANCE[faced][target] == min(DISTANCE[near][target] for near in ADJACENT[node])


@pytest.mark.parametrize(("target", "facing"), [("D2", "east"), ("C2", "south-east")])
def test_of_two_such_nodes_it_faces_the_one_that_points_more_nearly_at_the_target(scene, target, facing):
    scene.place("A1 north", target, "F6")
    scene.behave({"towards": 0})
    assert scene.facing == facing
