"""Triggers, modifiers, `instead`, limits and tokens on cards, items, monsters and scenarios."""

import pytest

from questwright.games.gloomhaven.model.campaign import BattleGoal, Goal
from questwright.games.gloomhaven.model.monsters import MonsterType
from questwright.games.gloomhaven.rules import hand, health, scenario, spawning
from questwright.games.gloomhaven.rules.fight import Trap
from questwright.games.gloomhaven.rules.figures import Obstacle
from questwright.rules import Ability
from questwright.table import Result
from tests.games.gloomhaven.arena import CORRIDOR, Arena, at, decode, small_box, with_records

HEAL_AT_TURNS_END = {"when": "turn-end", "do": [{"heal": 1}]}
TWO_ROOMS = {"rooms": [{"hexes": ["A1-C4"]}, {"hexes": ["E1-G4"]}], "doors": ["D2"]}
WINCH = {"name": "Winch", "hex": "A5", "health": 4}


def ruled(*rules, **map_):
    arena = Arena(**map_)
    arena.fight.abilities.add(decode(Ability, each) for each in rules)
    return arena


def idle(arena, hero):
    arena.play(hero, {"move": 0})


def test_a_trigger_at_the_end_of_your_next_turns_counts_this_turn_and_stops_with_its_charges():
    arena = Arena()
    hero = arena.hero("C3")
    hero.health = 5
    card = arena.play(hero, abilities=[HEAL_AT_TURNS_END], charges=2, lost=True)
    assert (hero.health, hero.lost) == (6, [])
    idle(arena, hero)
    idle(arena, hero)
    assert (hero.health, hero.lost) == (7, [card])


def test_stun_does_not_stop_a_persistent_trigger():
    arena = Arena()
    hero = arena.hero("C3")
    arena.play(hero, abilities=[HEAL_AT_TURNS_END], persistent=True)
    hero.health, hero.conditions = 5, ["stun"]
    idle(arena, hero)
    assert hero.health == 6


def test_a_cards_rule_ends_with_the_round_or_when_the_card_is_taken_back():
    arena = Arena()
    hero, rat = arena.hero("C3"), arena.monster("C4", health=30)
    stronger = [{"modify": {"attack": 2}}]
    arena.play(hero, {"attack": 1}, abilities=stronger)
    scenario.end_round(arena.fight)
    card = arena.play(hero, {"attack": 1}, abilities=stronger, persistent=True)
    hand.lose(arena.fight, hero, card)
    arena.play(hero, {"attack": 1})
    assert (arena.happened("attacked", "value"), rat.health) == ([3, 3, 1], 23)


def test_one_characters_rule_is_not_anothers():
    arena = Arena()
    hero, other = arena.hero("C3"), arena.hero("E3")
    arena.play(hero, abilities=[HEAL_AT_TURNS_END], persistent=True)
    hero.health = other.health = 5
    idle(arena, other)
    assert (hero.health, other.health) == (5, 5)


def test_a_rule_can_take_the_place_of_any_source_of_damage():
    arena = Arena(traps=["C4"])
    hero, rat = arena.hero("C3"), arena.monster("C5")
    arena.answer(move=["C4"])
    arena.play(hero, {"move": 1}, abilities=[{"instead": "damage", "do": []}], charges=2)
    arena.act(rat)
    assert hero.health == 10
    arena.act(rat)
    assert hero.health == 8


def test_a_limit_counts_afresh_in_each_round():
    arena = ruled({"when": "attacked", "limit": {"per": "round"}, "do": [{"xp": 1}]})
    hero, rat = arena.hero("C3"), arena.monster("C4")
    arena.act(rat)
    arena.act(rat)
    assert hero.xp == 1
    scenario.end_round(arena.fight)
    arena.act(rat)
    assert hero.xp == 2


def test_a_scenarios_modifiers_concern_characters_and_not_monsters():
    arena = ruled({"modify": {"shield": 1, "move": -1}})
    hero, rat = arena.hero("A1"), arena.monster("A4")
    arena.act(rat)
    arena.play(hero, {"attack": 2}, then=[{"move": 1}])
    assert (hero.health, rat.health, arena.offered("move")) == (9, 3, [])


def test_an_equipped_items_rule_holds_from_the_start():
    arena = Arena()
    arena.sheets[0].items = [
        arena.equip(arena.hero("J9"), use="always", abilities=[{"modify": {"shield": 1}}]).item
    ]
    arena.start_again()
    hero = arena.hero("C3")
    arena.act(arena.monster("C4"))
    assert hero.health == 9


def test_a_monsters_rule_uses_its_own_numbers_and_can_go_off_as_it_dies():
    rules = [
        {"when": "attacked", "do": [{"attack": 1}]},
        {"when": "death", "do": [{"affect": {"who": "enemies", "damage": 2}}]},
    ]
    puffer = {"id": "puffer", "deck": "vermin", "normal": {"health": 4, "attack": 5}, "abilities": rules}
    arena = Arena(with_records(small_box(), "monsters", MonsterType, puffer))
    hero, _ = arena.hero("C3"), arena.monster("C4", "puffer")
    arena.play(hero, {"attack": 2})
    assert hero.health == 9
    arena.play(hero, {"attack": 2})
    assert hero.health == 7


def test_gaining_an_immunity_removes_the_condition_but_not_curses_in_the_deck():
    arena = Arena()
    hero = arena.hero("C3")
    health.afflict(arena.fight, hero, ["poison", "curse"])
    arena.play(hero, {"immune": ["poison", "curse"]})
    health.afflict(arena.fight, hero, ["poison", "curse"])
    assert (hero.conditions, len(hero.modifiers.borrowed)) == ([], 1)
    scenario.end_round(arena.fight)
    health.afflict(arena.fight, hero, ["poison"])
    assert hero.conditions == ["poison"]


def test_a_pressure_plate_opens_a_locked_door_and_its_hex_is_empty():
    rule = {"when": "turn-end", "if": {"pressed": "B2"}, "do": [{"open-door": "D2"}]}
    arena = ruled(rule, **TWO_ROOMS, locked=["D2"], plates=["B2"], monsters=[{"monster": "rat", "hex": "G1"}])
    hero = arena.hero("C2")
    assert arena.fight.is_empty(at("B2"))
    arena.answer(move=["B2"])
    arena.play(hero, {"move": 3})
    assert "D2" not in arena.offered("move")[0]
    assert (arena.fight.closed_doors, len(arena.fight.monsters)) == ([], 1)


def test_a_door_that_closes_is_a_wall_and_destroys_a_trap_in_it():
    arena = ruled({"when": "round-end", "do": [{"lock-door": "D2"}]}, **TWO_ROOMS)
    hero = arena.hero("C2")
    spawning.open_door(arena.fight, at("D2"))
    arena.fight.traps[at("D2")] = Trap(3)
    rat = arena.monster("E2", range=3)
    scenario.end_round(arena.fight)
    arena.act(rat, {"move": 0}, {"attack": 0}, {"shield": 1})
    assert (arena.fight.traps, rat.hex, hero.health) == ({}, at("E2"), 10)
    assert sum(each.shield for each in rat.bonuses) == 1, "with no focus, it still does the rest of its card"


def test_a_door_does_not_close_on_a_figure():
    arena = Arena(**TWO_ROOMS)
    spawning.open_door(arena.fight, at("D2"))
    arena.hero("D2")
    spawning.lock_door(arena.fight, at("D2"))
    assert arena.fight.closed_doors == []


def test_an_unlocked_door_can_be_opened_by_stepping_in():
    arena = ruled({"when": "round-end", "do": [{"unlock-door": "D2"}]}, **TWO_ROOMS, locked=["D2"])
    hero = arena.hero("C2")
    scenario.end_round(arena.fight)
    arena.answer(move=["D2"])
    arena.play(hero, {"move": 1})
    assert arena.fight.closed_doors == []


def test_an_obstacle_with_hit_points_is_an_enemy_that_no_condition_or_push_affects():
    arena = Arena(scenario={"goal": Goal(destroy=True)}, objectives=[WINCH])
    spawning.bring_in(arena.fight)
    hero, [winch] = arena.hero("A4"), [each for each in arena.fight.figures if isinstance(each, Obstacle)]
    arena.play(hero, {"attack": {"damage": 2, "inflict": ["poison"], "push": 2}})
    assert (winch.health, winch.conditions, winch.hex) == (2, [], at("A5"))
    assert not scenario.goal_met(arena.fight, 1)
    arena.play(hero, {"attack": 2})
    assert scenario.goal_met(arena.fight, 2)
    assert arena.fight.is_empty(at("A5")), "it is gone, and drops no money"


def test_an_obstacle_has_initiative_99_and_so_loses_ties_for_a_monsters_focus():
    arena = Arena(**CORRIDOR, objectives=[WINCH | {"protect": True}])
    spawning.bring_in(arena.fight)
    hero = arena.hero("A3", initiative=98)
    arena.act(arena.monster("A4"))
    assert arena.happened("attacked", "target") == [hero]


def test_a_scenario_that_fails_is_played_to_the_end_of_the_round():
    rule = decode(Ability, {"when": "round-start", "if": {"round": {"min": 2}}, "do": [{"fail": True}]})
    arena = Arena(scenario={"special_rules": (rule,), "goal": Goal(survive=2)})
    assert scenario.play_scenario(arena.fight) == Result(False, "failed")
    assert len(arena.happened("turn")) == 4


def test_the_scenario_is_lost_with_an_obstacle_that_the_party_protects():
    rats = [{"monster": "rat", "hex": "J8"}]
    arena = Arena(objectives=[WINCH | {"hex": "J9", "health": 1, "protect": True}], monsters=rats)
    assert scenario.play_scenario(arena.fight) == Result(False, "failed")


def with_goals(condition, **more):
    goals = [{"id": name, "if": condition, "checkmarks": 2, **more} for name in "abc"]
    return Arena(with_records(small_box(), "battle_goals", BattleGoal, *goals))


def test_each_character_keeps_one_of_two_battle_goals_before_choosing_a_place():
    arena = with_goals({"money": {"min": 1}})
    first, second = arena.hero("C3"), arena.hero("C4")
    assert [each.question for each in arena.asked][-4:] == ["battle-goal", "start-hex"] * 2
    assert list(map(len, arena.offered("battle-goal"))) == [2, 2]
    assert first.battle_goal is not second.battle_goal


@pytest.mark.parametrize(("won", "kills", "checkmarks"), [(True, 2, 2), (True, 1, 0), (False, 2, 0)])
def test_a_battle_goal_gives_checkmarks_only_if_it_is_met_and_the_scenario_is_won(won, kills, checkmarks):
    notch = {"token": "notch", "on": "self"}
    arena = with_goals(
        {"tokens": notch | {"min": 2}}, abilities=[{"when": "kill", "do": [{"place-tokens": notch}]}]
    )
    hero, other = arena.hero("C3"), arena.hero("H3")
    for killer, where in [(other, "H4"), *[(hero, "C4")] * kills]:
        arena.monster(where)
        arena.play(killer, {"attack": 9})
    scenario.conclude(arena.fight, Result(won, ""))
    assert (hero.sheet.checkmarks, hero.sheet.battle_checkmarks) == (checkmarks, checkmarks)


def test_an_exhausted_character_keeps_hit_points_and_may_meet_a_battle_goal():
    arena = with_goals({"all": [{"missing-health": {"max": 0}}, {"exhausted": True}]})
    hero = arena.hero("C3")
    hand.exhaust(arena.fight, hero, "cards")
    scenario.conclude(arena.fight, Result(True, "goal-met"))
    assert hero.sheet.checkmarks == 2
