"""The rulebook's examples, with its own numbers."""

from collections import Counter
from itertools import product

import pytest

from questwright.games.glory_of_the_hunt.model.dice import D3, Dice, needed
from questwright.games.glory_of_the_hunt.rules import combat, free_actions


@pytest.mark.parametrize(
    ("stat", "roll", "again", "in_36"),
    [
        (1, 6, None, 6),
        (2, 5, None, 12),
        (3, 4, None, 18),
        (4, 3, None, 24),
        (5, 2, None, 30),
        (6, 2, 6, 31),
        (7, 2, 5, 32),
        (8, 2, 4, 33),
        (9, 2, 3, 34),
        (10, 2, 2, 35),
    ],
)
def test_to_hit_table(scene, stat, roll, again, in_36):
    s, passed = scene(), 0
    for dice in product(range(1, 7), repeat=2):
        s.table.dice = list(dice)
        passed += combat.passes(s.hunt, s.beast, "hit", needed(stat))
    assert (*needed(stat), needed(stat).in_36, passed) == (roll, again, in_36, in_36)


def test_a_move_roll_of_6_goes_up_to_six_spaces(scene):
    s = scene()
    s.corridor()
    reach = s.reach(s.archer, 6)
    assert {"stay", "1:B1", "2:B1", "3:B4"} <= set(reach)
    assert "3:B3" not in reach


def test_the_monster_moves_2d6(scene):
    s = scene()
    s.corridor()
    s.put(s.beast, "4:B1")
    reach = s.reach(s.beast, 6, 3)
    assert "2:B2" in reach
    assert "2:B3" not in reach


@pytest.mark.parametrize(("square", "dice", "hp"), [("4:B4", [5, 3, 6, 1], 14), ("4:B3", [5, 3], 16)])
def test_a_longbow_with_5_and_3_and_strength_2_reaches_10(scene, square, dice, hp):
    s = scene()
    s.corridor()
    s.put(s.beast, square)
    assert combat.in_sight(s.hunt, s.archer)[s.beast] == (10 if hp < 16 else 11)
    s.attack(s.archer, "ranged:longbow:3", dice, ["block"] * (hp < 16))
    assert s.beast.hp == hp


@pytest.mark.parametrize(("square", "dice", "hp"), [("3:B3", [5, 6, 1], 14), ("3:B2", [5], 16)])
def test_a_throw_with_5_and_strength_2_reaches_7_and_is_discarded(scene, square, dice, hp):
    s = scene()
    s.corridor()
    s.put(s.beast, square)
    s.give(s.archer, "knife")
    assert combat.in_sight(s.hunt, s.archer)[s.beast] == (7 if hp < 16 else 8)
    s.attack(s.archer, "thrown:knife:3", dice, ["block"] * (hp < 16))
    assert (s.beast.hp, s.archer.inventory) == (hp, [])
    assert [card.id for card in s.hunt.cards.discards] == ["knife"]


def test_dexterity_2_hits_on_5(scene):
    s = scene()
    s.attack(s.archer, "ranged:longbow:2", [1, 1, 4])
    assert s.knight.hp == 12
    s.attack(s.archer, "ranged:longbow:2", [1, 1, 5, 1], ["block"])
    assert s.knight.hp == 10


@pytest.mark.parametrize(("to_hit", "hit"), [([2], True), ([1, 5], True), ([1, 4], False)])
def test_dexterity_7_hits_on_2_and_re_rolls_for_5(scene, to_hit, hit):
    s = scene()
    s.put(s.beast, "1:B4")
    s.attack(s.beast, "ranged:quill:1", [1, *to_hit, *[1] * hit])
    assert s.archer.hp == (8 if hit else 10)


def test_strength_3_hits_in_melee_on_4(scene):
    s = scene()
    s.attack(s.knight, "melee:sword:1", [3])
    assert s.archer.hp == 10
    s.attack(s.knight, "melee:sword:1", [4, 1], ["block"])
    assert s.archer.hp == 7


@pytest.mark.parametrize(
    ("way", "die", "saved"),
    [("block", 3, True), ("block", 2, False), ("dodge", 5, True), ("dodge", 4, False)],
)
def test_defence_4_blocks_on_3_and_evasion_2_dodges_on_5(scene, way, die, saved):
    s = scene()
    s.attack(s.knight, "melee:sword:1", [6, die], [way])
    assert s.archer.hp == (10 if saved else 7)


def test_a_d3_is_half_a_d6_rounded_up():
    faces = iter(range(1, 7))
    assert [D3.roll(faces.__next__) for _ in range(6)] == [1, 1, 2, 2, 3, 3]


def test_odds_of_dice():
    assert Dice(2, 6).chance_of(7) == pytest.approx(21 / 36)
    assert [Dice(1, 3, 2).chance_of(least) for least in (3, 5, 6)] == [1, pytest.approx(1 / 3), 0]
    assert [Dice(plus=4).chance_of(least) for least in (4, 5)] == [1, 0]


def test_the_box_has_28_tiles_with_12_rooms_besides_home_and_exit(shipped_engine):
    counts = Counter()
    for tile in shipped_engine.box.tiles.values():
        counts[tile.role or tile.grid.shape] += tile.copies
    assert counts == {
        "home": 1,
        "exit": 1,
        "straight-small-room": 2,
        "straight": 4,
        "dead-end-large-room": 5,
        "t-junction-small-room": 3,
        "t-junction": 4,
        "corner-small-room": 2,
        "corner": 4,
        "crossroads": 4,
    }
    assert sum(tile.copies for tile in shipped_engine.box.tiles.values() if tile.cards) == 12


def test_stats_stay_within_1_to_5_for_a_hunter_and_1_to_10_for_the_monster(scene):
    s = scene()
    for figure in (s.archer, s.beast):
        figure.modify("strength", 9, 1)
        figure.modify("dexterity", -9, 1)
    assert [f.stat(stat) for f in (s.archer, s.beast) for stat in ("strength", "dexterity")] == [5, 1, 10, 1]


def test_a_hunter_has_two_hands(scene):
    s = scene()
    s.give(s.knight, "shield", "torch")
    s.do(free_actions.act_freely, s.knight, choices=["equip:shield"])
    s.do(free_actions.act_freely, s.knight, choices=["equip:torch", "item:sword"])
    assert [item.id for item in s.knight.hands] == ["shield", "torch"]
    s.give(s.archer, "sword")
    s.do(free_actions.act_freely, s.archer, choices=["equip:sword"])
    assert [item.id for item in s.archer.hands] == ["sword"]
    s.do(free_actions.act_freely, s.archer, choices=["equip:longbow"])
    assert [[item.id for item in held] for held in (s.archer.hands, s.archer.inventory)] == [
        ["longbow"],
        ["sword"],
    ]


def test_an_inventory_holds_six(scene):
    s = scene()
    s.give(s.archer, *["knife"] * 5, "key")
    s.do(free_actions.discard_down, s.archer)
    s.give(s.archer, "salve")
    s.do(free_actions.discard_down, s.archer, choices=["item:knife"])
    assert [item.id for item in s.archer.inventory] == [*["knife"] * 4, "key", "salve"]
    s.match.audit()
