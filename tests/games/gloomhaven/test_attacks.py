"""The FAQ's rulings on attacks, modifiers and conditions, as corrected."""

import pytest

from questwright.games.gloomhaven.model.mercenaries import Modifier
from questwright.games.gloomhaven.rules import health, scenario
from questwright.games.gloomhaven.rules.fight import STRONG
from questwright.games.gloomhaven.rules.figures import Bonus
from questwright.games.gloomhaven.rules.modifiers import is_better, modified
from tests.games.gloomhaven.arena import CORRIDOR, Arena, at

STUN, MUDDLE, ROLLING = {"inflict": ("stun",)}, {"inflict": ("muddle",)}, {"rolling": True}
LINE = {"from": "A1", "hexes": ["A2-A3"]}


def duel(**map_):
    arena = Arena(**map_)
    return arena, arena.hero("E4"), arena.monster("E5", health=20)


def attack(damage=3, **more):
    return {"attack": {"damage": damage, **{key.replace("_", "-"): value for key, value in more.items()}}}


@pytest.mark.parametrize(
    ("first", "second", "second_is_better", "first_is_better"),
    [
        (Modifier(1), Modifier(2), True, False),
        (Modifier(1, **STUN), Modifier(1), False, True),
        (Modifier(0, **STUN), Modifier(2), False, False),
        (Modifier(1, **STUN), Modifier(1, infuse="fire"), False, False),
        (Modifier(0, **MUDDLE), Modifier(2, **STUN), False, False),
    ],
)
def test_added_effects_have_a_positive_but_undefined_worth(first, second, second_is_better, first_is_better):
    assert (is_better(second, first, 3), is_better(first, second, 3)) == (second_is_better, first_is_better)


@pytest.mark.parametrize(
    ("conditions", "cards", "damage"),
    [
        (["strengthen"], [-1, 2], 5),
        (["muddle"], [2, -1], 2),
        (["strengthen", "muddle"], [1, 2], 4),
        (["strengthen"], [{"value": 0, **STUN}, 2], 3),
        (["muddle"], [2, {"value": 0, **STUN}], 5),
        ([], [{"value": 1, **ROLLING}, {"value": 1, **ROLLING}, -1], 4),
        (["strengthen"], [{"value": 1, **ROLLING}, "miss"], 0),
        (["strengthen"], [2, {"value": 1, **ROLLING}], 6),
        (["strengthen"], [{"value": 1, **ROLLING}, {"value": 1, **ROLLING}, 1, 2], 6),
        (["muddle"], [{"value": 1, **ROLLING}, 2], 5),
        (["muddle"], [{"value": 1, **ROLLING}, {"value": 1, **ROLLING}, -1, -2], 2),
    ],
)
def test_advantage_disadvantage_and_rolling_cards(conditions, cards, damage):
    """Of two cards that cannot be compared, the first drawn counts."""
    arena, hero, rat = duel()
    hero.conditions = conditions
    arena.stack(hero, *cards)
    arena.play(hero, attack())
    assert rat.health == 20 - damage


def test_a_rolling_bonus_is_doubled_and_no_attack_goes_below_zero():
    assert modified(3, [Modifier(1, rolling=True), Modifier("x2")]) == 8
    assert modified(1, [Modifier(-2)]) == 0


def test_a_ranged_attack_on_an_adjacent_enemy_has_disadvantage():
    arena, hero, rat = duel()
    arena.stack(hero, 2, -1)
    arena.play(hero, attack(range=3))
    assert rat.health == 18


def test_a_miss_deals_no_damage_whatever_is_added_and_its_effects_still_apply():
    arena, hero, rat = duel()
    rat.conditions = ["poison"]
    arena.stack(hero, {"value": 2, **ROLLING}, "miss")
    arena.play(hero, attack(inflict=["muddle"]))
    assert (rat.health, rat.conditions) == (20, ["poison", "muddle"])


def test_a_deck_is_reshuffled_at_the_end_of_a_round_in_which_a_miss_or_double_was_drawn():
    arena, hero, _ = duel()
    for card, left in ((1, 1), ("x2", 0)):
        arena.stack(hero, card)
        arena.play(hero, attack(1))
        scenario.end_round(arena.fight)
        assert len(hero.modifiers.deck.discards) == left


def test_each_side_has_ten_curses_of_its_own():
    arena, hero, rat = duel()
    other = arena.hero("A1")
    for figure in (hero, other, rat):
        health.afflict(arena.fight, figure, ["curse"] * 12)
    assert [len(each.modifiers.borrowed) for each in (hero, other, rat)] == [10, 0, 10]


@pytest.mark.parametrize(
    ("token", "supply", "damage"), [("curse", "character-curse", 0), ("bless", "bless", 6)]
)
def test_a_drawn_bless_or_curse_goes_back_to_its_supply(token, supply, damage):
    arena, hero, rat = duel()
    health.afflict(arena.fight, hero, [token])
    hero.modifiers.deck.cards.sort(key=lambda card: card.value != 0)
    arena.play(hero, attack())
    assert (rat.health, len(arena.fight.supplies[supply]), hero.modifiers.deck.discards) == (
        20 - damage,
        10,
        [],
    )


def test_curses_stay_in_an_exhausted_characters_deck():
    arena, hero, _ = duel()
    health.afflict(arena.fight, hero, ["curse"])
    health.suffer(arena.fight, hero, 99)
    assert (hero.on_map, len(arena.fight.supplies["character-curse"])) == (False, 9)


def test_each_target_is_a_separate_attack_and_none_is_hit_twice():
    arena, hero, rat = duel()
    other = arena.monster("E3", health=20)
    arena.stack(hero, 1, -1)
    arena.play(hero, attack(targets=3))
    assert (other.health, rat.health) == (16, 18)


def test_poison_from_an_attack_comes_after_its_damage_and_pierce_with_it():
    arena, hero, rat = duel()
    rat.bonuses.append(Bonus(shield=2))
    arena.play(hero, attack(inflict=["poison"], pierce=1), attack(pierce=3))
    assert arena.happened("damaged", "damage") == [2, 4]


def test_effects_are_the_same_from_a_card_a_modifier_or_an_item():
    arena, hero, rat = duel()
    arena.equip(hero, on_attack={"inflict": ["wound"]})
    arena.stack(hero, MUDDLE)
    arena.answer(use_item="use")
    arena.play(hero, attack(inflict=["poison"]))
    assert rat.conditions == ["poison", "wound", "muddle"]


def test_a_dead_enemy_is_not_cursed_or_pushed_and_does_not_retaliate():
    arena, hero, rat = duel(traps=["E6"])
    rat.bonuses.append(Bonus(retaliate=2))
    arena.play(hero, attack(20, inflict=["curse"], push=1))
    assert (rat.modifiers.borrowed, list(arena.fight.traps), hero.health) == ([], [at("E6")], 10)


@pytest.mark.parametrize(
    ("start", "effect", "left"), [("A3", {"push": 1}, 10), ("A4", {"range": 2, "pull": 1}, 8)]
)
def test_retaliate_is_measured_after_a_push_or_pull(start, effect, left):
    arena = Arena(**CORRIDOR)
    hero, rat = arena.hero("A2"), arena.monster(start, health=20)
    rat.bonuses.append(Bonus(retaliate=2))
    arena.play(hero, attack(**effect))
    assert hero.health == left


def test_retaliate_hits_the_invisible_and_no_shield_or_modifier_changes_it():
    arena, hero, rat = duel()
    hero.conditions, hero.bonuses = ["invisible", "poison"], [Bonus(shield=5)]
    rat.bonuses.append(Bonus(retaliate=2))
    arena.stack(rat, "x2")
    arena.play(hero, attack())
    assert hero.health == 8


def test_damage_that_is_not_an_attack_ignores_shield_poison_and_retaliate():
    arena, hero, rat = duel()
    rat.conditions, rat.bonuses = ["poison"], [Bonus(shield=3, retaliate=3)]
    arena.play(hero, {"affect": {"who": "enemy", "damage": 2}})
    assert (rat.health, hero.health, hero.modifiers.deck.discards) == (18, 10, [])


def test_a_push_is_used_in_full_or_skipped():
    arena = Arena(**CORRIDOR)
    hero, _ = arena.hero("A2"), arena.monster("A3", health=20)
    arena.play(hero, attack(push=2))
    assert arena.offered("push") == [["A4-A5", "skip"]]


@pytest.mark.parametrize(
    ("keys", "end"), [(["skip", "skip"], "A3"), (["skip", "A4"], "A4"), (["A4", "A5"], "A5")]
)
def test_two_pushes_of_one_give_none_one_or_two(keys, end):
    arena = Arena(**CORRIDOR)
    hero, rat = arena.hero("A2"), arena.monster("A3", health=20)
    arena.stack(hero, {"push": 1})
    arena.answer(push=keys)
    arena.play(hero, attack(push=1))
    assert rat.hex == at(end)


def test_a_push_may_be_aimed_at_a_dead_end_and_goes_through_the_targets_allies():
    arena, hero, _ = duel(obstacles=["C5-C6", "D6"])
    arena.monster("E6")
    arena.answer(attack="E5")
    arena.play(hero, attack(push=2))
    [ways] = arena.offered("push")
    assert {"D5", "E6-E7"} <= set(ways)
    assert "E6" not in ways


def test_allies_cannot_be_pushed_or_attacked_even_inside_an_area():
    arena = Arena()
    hero, friend, rat = arena.hero("E4"), arena.hero("E5"), arena.monster("E6")
    arena.play(hero, attack(area=LINE), {"affect": {"who": "enemies", "push": 1}})
    assert (friend.hex, friend.health, rat.health) == (at("E5"), 10, 2)


@pytest.mark.parametrize(("type_", "kills"), [("rat", 1), ("bat", 0)])
def test_a_push_into_a_trap_earns_the_kill_unless_the_monster_flies(type_, kills):
    arena = Arena(traps=["A4"], **CORRIDOR)
    hero, _ = arena.hero("A2"), arena.monster("A3", type_, health=3)
    arena.play(hero, {"affect": {"who": "enemy", "push": 1}})
    assert (hero.sheet.kills.total(), len(arena.fight.traps)) == (kills, 1 - kills)


def test_nobody_is_credited_for_a_wound_or_a_trap_that_a_monster_walks_into():
    arena = Arena(**CORRIDOR)
    hero, walker, bleeder = arena.hero("A2"), arena.monster("A4", health=2), arena.monster("A9", health=1)
    arena.answer(trap_hex="A3")
    arena.play(hero, {"trap": 3}, {"affect": {"who": "enemies", "range": 9, "conditions": ["wound"]}})
    arena.act(walker), arena.act(bleeder)
    assert (arena.fight.monsters, hero.sheet.kills.total()) == ([], 0)


def test_an_area_may_be_mirrored():
    hook = {"from": "A1", "hexes": ["A2", "B2"]}
    for side in ("D5", "F5"):
        arena, hero, rat = duel()
        other = arena.monster(side)
        arena.answer(attack="+".join(sorted(["E5", side])))
        arena.play(hero, attack(area=hook))
        assert (rat.health, other.health) == (17, 2)


def test_only_one_hex_of_a_ranged_area_need_be_in_range_and_it_may_be_empty():
    arena = Arena()
    hero, rat = arena.hero("E1"), arena.monster("E5")
    arena.play(hero, attack(range=2, area={"hexes": ["A1-A3"]}))
    assert rat.health == 2


def test_the_hex_in_range_may_even_be_a_wall():
    arena = Arena(walls=["E3"])
    hero, rat = arena.hero("E1"), arena.monster("F4")
    arena.play(hero, attack(range=2, area={"hexes": ["A1", "B2"]}), then=[attack(range=2)])
    assert rat.health == 2


def test_every_target_of_an_area_must_be_in_line_of_sight():
    arena = Arena(walls=["E5"])
    hero, rat = arena.hero("E4"), arena.monster("E6")
    arena.play(hero, attack(area=LINE))
    assert rat.health == 5


def test_figures_and_obstacles_do_not_block_line_of_sight():
    arena = Arena(
        obstacles=["A3"],
    )
    hero, _, rat = arena.hero("A1"), arena.hero("A2"), arena.monster("A4")
    arena.play(hero, attack(range=3))
    assert rat.health == 2


def test_no_line_of_sight_starts_from_a_corner_that_touches_a_wall():
    board = Arena(rooms=[{"hexes": ["A1-A9"]}]).fight.board
    assert [board.sees(at("A2"), at(name)) for name in ("A3", "A4")] == [True, False]


def test_hexes_on_two_sides_of_a_wall_line_are_not_adjacent():
    arena = Arena(rooms=[{"hexes": ["A1-C3"]}, {"hexes": ["A4-C6"]}], starts=["A1-A4"])
    hero, rat = arena.hero("B3"), arena.monster("B4")
    arena.play(hero, attack(), attack(range=5))
    assert rat.health == 5


def test_an_added_target_is_in_range_outside_the_area_and_gets_the_other_effects():
    arena, hero, rat = duel()
    far, behind = arena.monster("E6"), arena.monster("E3")
    arena.stack(hero, {"add-target": True})
    arena.answer(attack="E5+E6")
    arena.play(hero, attack(area=LINE, inflict=["poison"]))
    assert arena.happened("attacked", "target") == [rat, far, behind]
    assert behind.conditions == ["poison"]


def test_an_added_target_adds_nothing_to_an_attack_on_all():
    arena, hero, rat = duel()
    arena.stack(hero, {"add-target": True})
    arena.play(hero, attack(targets="all"))
    assert arena.happened("attacked", "target") == [rat]


def test_shields_with_charges_are_compulsory_in_the_players_order_until_no_damage_is_left():
    arena, hero, rat = duel()
    arena.play(hero, {"shield": 2}, charges=2)
    coat = arena.equip(hero, "coat", shield=1, charges=2)
    arena.answer(shield="item:coat")
    arena.act(rat, {"attack": -1})
    assert "none" not in arena.offered("shield")[0]
    assert (hero.health, coat.uses, hero.bonuses[0].charges) == (10, 1, 2)


def test_a_heal_removes_poison_and_wound_and_then_restores_nothing():
    for conditions, left in ((["poison", "wound"], 4), (["poison"], 4), (["wound"], 10)):
        arena, hero, _ = duel()
        hero.health, hero.conditions = 4, conditions
        health.heal(arena.fight, hero, 30)
        assert (hero.health, hero.conditions) == (left, [])


def test_a_figure_at_full_health_may_be_healed_and_a_ranged_heal_reaches_its_healer():
    arena, hero, _ = duel()
    arena.hero("E3")
    hero.conditions = ["poison"]
    arena.answer(heal="E4")
    arena.play(hero, {"heal": {"amount": 2, "range": 2}})
    assert hero.conditions == []


def test_heals_on_modifiers_are_one_heal_for_the_attacker():
    for conditions, left in (([], 6), (["poison"], 4)):
        arena, hero, _ = duel()
        hero.health, hero.conditions = 4, conditions
        arena.stack(hero, {"heal": 1, **ROLLING}, {"heal": 1, **ROLLING})
        arena.play(hero, attack())
        assert (hero.health, hero.conditions) == (left, [])


def test_an_infusion_from_a_modifier_may_be_skipped():
    for key, elements in (("infuse", {"fire": STRONG}), ("skip", {})):
        arena, hero, _ = duel()
        arena.stack(hero, {"infuse": "fire"})
        arena.answer(infuse=key)
        arena.play(hero, attack())
        assert arena.fight.elements == elements


def test_a_condition_lasts_until_the_end_of_the_next_whole_turn():
    arena, hero, rat = duel()
    arena.act(rat, {"attack": {"damage": -2, "inflict": ["disarm"]}})
    arena.play(hero, attack(), {"affect": {"who": "self", "conditions": ["strengthen"]}})
    assert (rat.health, hero.conditions) == (20, ["strengthen"])
    arena.play(hero, {"affect": {"who": "self", "conditions": ["strengthen"]}})
    assert hero.conditions == ["strengthen"]
    arena.play(hero, attack())
    assert hero.conditions == []


def test_a_figure_is_not_its_own_ally():
    arena, hero, _ = duel()
    friend = arena.hero("E3")
    arena.play(hero, {"affect": {"who": "allies", "conditions": ["strengthen"]}})
    assert (hero.conditions, friend.conditions) == ([], ["strengthen"])
