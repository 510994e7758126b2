"""The rulings on attacks, fire, death and Glory Points."""

import pytest

from questwright.games.glory_of_the_hunt.rules import combat, free_actions, harm, turn
from questwright.games.glory_of_the_hunt.verbs.effects import Cleanse, Extinguish, Flames, Flammable, Modify

CARD = harm.Cause("card")


def test_a_stat_below_6_has_no_re_roll_and_a_1_always_fails(scene):
    s = scene("monk,knight")
    s.attack(s.monk, "unarmed:2", [1])
    assert s.knight.hp == 12


def test_a_6_always_succeeds(scene):
    s = scene("scout,knight")
    s.scout.modify("strength", -9, 1)
    s.attack(s.scout, "unarmed:2", [6, 1], ["block"])
    assert s.knight.hp == 11


def test_a_card_may_override_the_roll_to_hit(scene):
    s = scene()
    s.give(s.knight, "oil")
    s.attack(s.knight, "thrown:oil:1", [1, 1, 1], ["block"])
    assert s.archer.flammable


@pytest.mark.parametrize(("again", "saved"), [(4, True), (3, False)])
def test_a_high_stat_re_rolls_once_on_defence(scene, again, saved):
    s = scene()
    s.beast.modify("defence", 6, 1)
    assert s.do(combat.defends, s.beast, False, "", dice=[1, again], choices=["block"]) is saved


def test_ignoring_defence_forces_a_dodge(scene):
    s = scene()
    s.put(s.beast, "1:B3")
    s.attack(s.beast, "ranged:quill:1", [1, 6, 4])
    assert (s.offered("defend"), s.archer.hp) == (["dodge"], 8)


def test_a_save_stops_flames_too(scene):
    s = scene()
    s.give(s.knight, "torch", equipped=True)
    s.attack(s.knight, "melee:torch:1", [6, 6], ["block"])
    assert (s.archer.hp, s.knight.glory) == (10, 0)


def test_two_weapons_give_one_attack_and_it_follows_the_move(scene):
    s = scene()
    s.give(s.knight, "torch", equipped=True)
    s.hunt.tiles.cards.clear()
    s.do(turn.take_turn, s.knight, dice=[1, 6, 1], choices=["stay", "melee:sword:1", "block", "end"])
    assert not any("melee" in key for key in s.offered("move"))
    assert s.offered("act") == [
        "melee:sword:1",
        "melee:torch:1",
        "thrown:knife:1",
        "unarmed:1",
        "free",
        "end",
    ]
    assert (s.offered("act", 1), s.archer.hp) == (["free", "end"], 7)


def test_a_stowed_weapon_cannot_attack(scene):
    s = scene()
    s.do(free_actions.act_freely, s.archer, choices=["stow:longbow"])
    assert list(combat.strikes(s.hunt, s.archer)) == ["unarmed:2"]


def test_a_hunter_may_shoot_in_base_contact(scene):
    s = scene()
    assert combat.strikes(s.hunt, s.archer)["ranged:longbow:2"].distance == 1


def test_nothing_attacks_along_a_diagonal(scene):
    s = scene()
    s.put(s.knight, "1:C3")
    assert combat.strikes(s.hunt, s.archer) == {}


def test_melee_needs_base_contact(scene):
    s = scene()
    s.put(s.knight, "1:D2")
    assert list(combat.strikes(s.hunt, s.knight)) == ["thrown:knife:1"]


def test_a_figure_blocks_the_line_of_fire(scene):
    s = scene()
    s.put(s.beast, "1:D2")
    assert combat.in_sight(s.hunt, s.archer) == {s.knight: 1}


@pytest.mark.parametrize(
    ("tile", "inside", "outside", "clear"),
    [("store", "2:A2", "2:B2", True), ("store", "2:A3", "2:B3", False), ("vault", "2:B3", "2:B4", False)],
)
def test_walls_and_locked_doors_block_and_an_open_door_does_not(scene, tile, inside, outside, clear):
    s = scene("archer")
    s.lay(tile, (0, -1))
    s.give(s.archer, "key")
    s.put(s.archer, inside)
    s.put(s.beast, outside)
    assert [bool(combat.strikes(s.hunt, figure)) for figure in (s.archer, s.beast)] == [clear, clear]


def test_a_large_monster_is_in_contact_along_its_whole_base(scene):
    s = scene(monster_size="2")
    s.put(s.beast, "1:B2")
    s.put(s.archer, "1:C4")
    s.put(s.knight, "1:D3")
    assert combat.in_sight(s.hunt, s.beast) == {s.archer: 1, s.knight: 1}


@pytest.mark.parametrize(("die", "extra"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_flaming_adds_half_a_die_and_sets_even_the_monster_on_fire_on_a_6(scene, die, extra):
    s = scene()
    s.put(s.beast, "1:C3")
    s.give(s.knight, "torch", equipped=True)
    s.attack(s.knight, "melee:torch:3", [6, 1, die, *[3] * (die == 6)], ["block"])
    assert (s.beast.hp, s.beast.burning_for, s.knight.glory) == (15 - extra, 2 * (die == 6), 1 + extra)


@pytest.mark.parametrize("die", range(1, 7))
def test_the_flammable_take_the_whole_die_and_ignite_on_4(scene, die):
    s = scene()
    s.do(harm.suffer, s.knight, [Flammable(True), Flames()], CARD, dice=[die, *[1] * (die >= 4)])
    assert (s.knight.hp, s.knight.burning_for) == (12 - die, int(die >= 4))


def test_a_fire_burns_afresh_at_the_start_of_each_turn_with_no_save(scene):
    s = scene()
    s.hunt.tiles.cards.clear()
    s.do(harm.ignite, s.knight, s.archer, dice=[4])
    left = []
    for burn in ([6], [1], []):
        s.do(turn.take_turn, s.knight, dice=[*burn, 1], choices=["stay", "end"])
        left.append(s.knight.hp)
    assert (left, s.archer.glory) == ([9, 8, 8], 4)


def test_the_flammable_burn_for_a_d6(scene):
    s = scene()
    s.do(harm.suffer, s.knight, [Flammable(True)], CARD)
    s.do(harm.ignite, s.knight, None, dice=[1])
    s.do(harm.burn, s.knight, dice=[5])
    assert s.knight.hp == 7


def test_of_two_fires_the_longer_stays_with_its_credit(scene):
    s = scene()
    s.do(harm.ignite, s.knight, s.archer, dice=[3])
    s.do(harm.ignite, s.knight, s.beast, dice=[1])
    assert (s.knight.burning_for, s.knight.lit_by) == (2, s.archer)
    s.do(harm.ignite, s.knight, s.beast, dice=[6])
    assert (s.knight.burning_for, s.knight.lit_by) == (3, s.beast)
    s.do(harm.suffer, s.knight, [Extinguish()], CARD)
    assert s.knight.burning_for == 0


def test_a_hunter_who_burns_to_death_loses_the_turn(scene):
    s = scene()
    s.knight.hp = 1
    s.do(harm.ignite, s.knight, None, dice=[6])
    s.do(turn.take_turn, s.knight, dice=[1])
    assert (s.knight.state, len(s.board.laid)) == ("dead", 1)


def test_flammable_is_permanent_unless_the_card_says_how_long(scene):
    s = scene()
    s.do(harm.suffer, s.knight, [Flammable(True), Flammable(1)], CARD)
    s.do(harm.suffer, s.archer, [Flammable(2), Modify("strength", 1, 1), Modify("evasion", 1)], CARD)
    states = []
    for _ in range(3):
        states.append(
            (s.knight.flammable, s.archer.flammable, s.archer.stat("strength"), s.archer.stat("evasion"))
        )
        s.knight.count_down()
        s.archer.count_down()
    assert states == [(True, True, 3, 3), (True, True, 2, 3), (True, False, 2, 3)]
    s.do(harm.suffer, s.knight, [Cleanse()], CARD)
    assert not s.knight.flammable


def test_modifiers_are_summed_and_then_clamped_once(scene):
    s = scene()
    s.give(s.knight, "shield", "shield")
    s.knight.hands, s.knight.inventory = s.knight.inventory[1:], []
    s.knight.modify("defence", -3, 1)
    assert s.knight.stat("defence") == 3 + 2 + 2 - 3


def test_a_modifier_counts_only_while_equipped(scene):
    s = scene()
    s.give(s.knight, "shield")
    assert s.knight.stat("defence") == 3


def test_restoring_stops_at_the_maximum_and_extending_raises_it(scene):
    s = scene()
    s.give(s.archer, "salve", "mail")
    s.archer.hp = 8
    s.do(free_actions.act_freely, s.archer, choices=["use:salve"])
    assert (s.archer.hp, s.archer.max_hp) == (10, 10)
    s.do(free_actions.act_freely, s.archer, choices=["use:mail"])
    assert (s.archer.hp, s.archer.max_hp, s.archer.inventory) == (13, 13, [])


def test_overkill_scores_only_the_hp_removed(scene):
    s = scene()
    s.archer.hp = 1
    s.attack(s.knight, "melee:sword:1", [6, 1], ["block"])
    assert s.knight.glory == 1


def test_the_dead_score_nothing_and_drop_everything_face_up(scene):
    s = scene()
    s.knight.glory = 9
    s.do(harm.wound, s.knight, 12, CARD)
    assert (s.knight.state, s.knight.glory, s.knight.carried) == ("dead", 0, [])
    assert [item.id for item in s.board.laid[0, 0].open_pile.face_up] == ["sword", "knife"]
    s.match.audit()


def test_a_fire_scores_nothing_once_whoever_lit_it_is_dead(scene):
    s = scene()
    s.do(harm.ignite, s.archer, s.knight, dice=[6])
    s.do(harm.wound, s.knight, 12, CARD)
    s.do(harm.burn, s.archer, dice=[6])
    assert (s.archer.hp, s.knight.glory) == (7, 0)


@pytest.mark.parametrize(
    ("setting", "teamed", "glory"), [("yes", False, 3), ("yes", True, 0), ("no", False, 0)]
)
def test_hurting_a_hunter_scores_unless_teamed_or_turned_off(scene, setting, teamed, glory):
    s = scene(rival_glory=setting)
    if teamed:
        s.do(free_actions.join, s.knight, s.archer, choices=["yes"])
    s.attack(s.knight, "melee:sword:1", [6, 1], ["block"])
    assert (s.archer.hp, s.knight.glory) == (7, glory)


def test_the_monster_scores_whatever_the_setting(scene):
    s = scene(rival_glory="no")
    s.put(s.beast, "1:B3")
    s.attack(s.beast, "melee:bite:1", [2, 1], ["block"])
    assert s.beast.glory == 4
