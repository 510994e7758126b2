"""Granted actions, controlled monsters, outright kills, and what players may decline."""

import pytest

from questwright.games.gloomhaven.rules import health
from tests.games.gloomhaven.arena import CORRIDOR, Arena, at


def with_summon(**statistics):
    arena = Arena(**CORRIDOR)
    hero = arena.hero("A1")
    arena.play(hero, {"summon": {"name": "Dog", "health": 3, **statistics}})
    return arena, hero, arena.monster("A3", health=20)


@pytest.mark.parametrize(
    ("statistics", "adds", "damage"),
    [({"attack": 3}, True, 5), ({"attack": 3}, False, 2), ({}, True, 0), ({}, False, 2)],
)
def test_a_granted_plus_x_adds_to_a_statistic_and_a_dash_takes_only_a_plain_x(statistics, adds, damage):
    arena, hero, rat = with_summon(**statistics)
    arena.play(hero, {"grant": {"who": "summon", "adds": adds, "do": [{"attack": 2}]}})
    assert rat.health == 20 - damage


def test_a_granted_action_is_directed_by_the_player_of_the_character_who_gets_it():
    arena = Arena()
    hero, ally = arena.hero("C3"), arena.hero("C4")
    arena.answer(move=["C6"])
    arena.play(hero, {"grant": {"who": "ally", "do": [{"move": 2}]}})
    assert (hero.hex, ally.hex) == (at("C3"), at("C6"))
    assert [each.seat for each in arena.asked if each.question == "move"] == [1]


@pytest.mark.parametrize("condition", ["stun", "immobilize"])
def test_a_condition_hinders_an_action_that_is_granted_outside_the_turn(condition):
    arena = Arena()
    hero, ally = arena.hero("C3"), arena.hero("C4")
    health.afflict(arena.fight, ally, [condition])
    card = arena.play(hero, {"grant": {"who": "allies", "do": [{"move": 2}]}}, {"xp": 1}, lost=True)
    assert (arena.offered("move"), hero.xp, card in hero.lost) == ([], 0, False)


def test_a_controlled_monster_attacks_other_monsters_and_then_is_their_ally_again():
    arena = Arena(**CORRIDOR)
    hero, puppet, victim = arena.hero("A1"), arena.monster("A2"), arena.monster("A3", health=3)
    arena.play(hero, {"control": {"adds": True, "do": [{"attack": 1}]}})
    assert (victim.on_map, hero.health, hero.sheet.kills.total()) == (False, 10, 1)
    arena.act(puppet)
    assert hero.health == 8


def test_a_kill_is_no_attack_and_meets_no_shield_or_retaliate():
    arena = Arena()
    hero, rat = arena.hero("C3"), arena.monster("C4", health=30)
    arena.act(rat, {"shield": 9}, {"retaliate": 3})
    arena.play(hero, {"kill": {"rank": "normal"}})
    assert (rat.on_map, hero.health, arena.happened("attacked")) == (False, 10, [])
    assert (arena.fight.coins[at("C4")], hero.sheet.kills.total()) == (1, 1)


@pytest.mark.parametrize(
    ("kill", "offered"),
    [({"rank": "normal"}, ["C2"]), ({"rank": "any"}, ["C2", "C4"]), ({"rank": "any", "health": 7}, ["C2"])],
)
def test_a_boss_is_neither_normal_nor_elite_and_cannot_be_killed_outright(kill, offered):
    arena = Arena()
    hero = arena.hero("C3")
    arena.monster("C2"), arena.monster("C4", elite=True), arena.monster("D3", "ogre", health=1)
    arena.play(hero, {"kill": kill})
    assert arena.offered("kill") == [[*offered, "skip"]]


@pytest.mark.parametrize(("elements", "attacks", "alive"), [({"dark": 2}, 0, False), ({}, 1, True)])
def test_consuming_an_element_to_kill_instead_makes_no_attack(elements, attacks, alive):
    arena = Arena()
    hero, rat = arena.hero("C3"), arena.monster("C4")
    arena.fight.elements = dict(elements)
    either = {"element": "dark", "do": [{"kill": {"rank": "normal"}}], "otherwise": [{"attack": 1}]}
    arena.play(hero, {"consume": either})
    assert (len(arena.happened("attacked")), rat.on_map) == (attacks, alive)


def test_an_amount_of_damage_inflicted_is_that_of_this_action_after_shields():
    arena = Arena()
    hero, rat = arena.hero("C3"), arena.monster("C4", health=30)
    arena.act(rat, {"shield": 1})
    hero.health = 1
    arena.play(hero, {"attack": 5}, then=[{"attack": 3}, {"drain": True}])
    assert hero.health == 3


def particular():
    arena = Arena()
    arena.party.asks_everything = True
    return arena, arena.hero("C3")


def test_a_player_may_decline_each_condition_of_an_attack():
    arena, hero = particular()
    rat = arena.monster("C4")
    arena.answer(inflict=["skip", "inflict"])
    arena.play(hero, {"attack": {"damage": 1, "inflict": ["wound", "poison"]}})
    assert rat.conditions == ["poison"]


def test_a_player_may_decline_a_bonus_or_a_heal_but_not_harm():
    arena, hero = particular()
    hero.health = 5
    arena.answer(bonus="skip", heal="skip", affect="skip")
    on_self = [{"affect": {"who": "self", "conditions": [each]}} for each in ("strengthen", "wound")]
    arena.play(hero, {"shield": 1}, {"heal": 2}, *on_self)
    assert (hero.bonuses, hero.health, hero.conditions) == ([], 5, ["wound"])


def test_a_player_may_order_the_attacks_of_an_area():
    arena, hero = particular()
    first, second = arena.monster("C4"), arena.monster("C5")
    arena.answer(attack="C4+C5", next_target="C5")
    arena.play(hero, {"attack": {"damage": 1, "area": {"from": "A1", "hexes": ["A2-A3"]}}})
    assert arena.happened("attacked", "target") == [second, first]
