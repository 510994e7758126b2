"""The FAQ's rulings on a character's turn, as corrected."""

import pytest

from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.campaign import Goal
from questwright.games.gloomhaven.rules import health, scenario
from questwright.games.gloomhaven.rules.character_turn import character_turn, choose_cards, offer_short_rest
from questwright.games.gloomhaven.rules.fight import STRONG, WANING
from questwright.games.gloomhaven.rules.figures import RESTING
from tests.games.gloomhaven.arena import CORRIDOR, Arena, at

DOG = {"summon": {"name": "Dog", "health": 3, "move": 2, "attack": 5}}


def alone(where="E4", **map_):
    arena = Arena(**map_)
    return arena, arena.hero(where)


def discard(hero, count):
    hero.discarded, hero.hand = hero.hand[:count], hero.hand[count:]


def test_the_top_of_one_card_goes_with_the_bottom_of_the_other_and_is_chosen_on_the_turn():
    arena, hero = alone()
    arena.answer(leading_card="card:jab", second_card="cut", action="cut:bottom")
    choose_cards(arena.fight, hero)
    character_turn(arena.fight, hero)
    assert hero.initiative == (10, 20)
    assert [len(each) for each in arena.offered("action")] == [8, 2]
    assert arena.offered("action")[1] == ["jab:top", "jab:attack"]


def test_experience_an_infusion_and_the_loss_of_the_card_all_need_an_ability_performed():
    arena, hero = alone()
    card = arena.play(hero, {"attack": 3}, {"xp": 2}, {"infuse": "fire"}, lost=True)
    assert (hero.xp, arena.fight.elements, card in hero.discarded) == (0, {}, True)
    card = arena.play(hero, {"attack": 3}, {"move": 0}, {"xp": 2}, {"infuse": "fire"}, lost=True)
    assert (hero.xp, arena.fight.elements, hero.lost) == (2, {"fire": STRONG}, [card])


@pytest.mark.parametrize(("each", "xp"), [({}, 1), ({"xp-per-target": 1}, 3)])
def test_experience_is_for_each_target_only_if_the_card_says_so(each, xp):
    arena, hero = alone()
    arena.monster("E3"), arena.monster("E5")
    arena.play(hero, {"attack": {"damage": 1, "targets": 2, **each}}, {"xp": 1})
    assert hero.xp == xp


def test_an_attack_may_be_skipped_but_harm_to_ones_own_side_may_not():
    arena, hero = alone()
    friend, rat = arena.hero("E3"), arena.monster("E5")
    arena.answer(attack="skip")
    arena.play(hero, {"attack": 3}, {"affect": {"who": "allies", "damage": 1}})
    assert (rat.health, friend.health, arena.offered("affect")) == (5, 9, [])


def test_abilities_are_performed_in_the_order_written():
    arena, hero = alone("A1", **CORRIDOR)
    rat = arena.monster("A4")
    arena.answer(move="A3")
    arena.play(hero, {"attack": 3}, {"move": 2})
    assert (hero.hex, rat.health) == (at("A3"), 5)


def test_the_basic_action_never_loses_the_card():
    arena, hero = alone()
    rat = arena.monster("E5")
    card = arena.play(hero, {"attack": 9}, lost=True, basic=True)
    assert (rat.health, card in hero.discarded) == (3, True)


def test_the_second_action_can_recover_the_card_of_the_first():
    arena, hero = alone()
    card = arena.play(hero, {"heal": 1}, lost=True, then=[{"recover": {"pile": "lost", "count": 1}}])
    assert card in hero.hand


def test_an_element_is_strong_only_once_the_turn_ends():
    paid = [{"consume": {"element": "fire", "do": [{"xp": 1}]}}]
    for before, xp in (({}, 0), ({"fire": WANING}, 1)):
        arena, hero = alone()
        arena.fight.elements = before
        arena.play(hero, {"move": 0}, {"infuse": "fire"}, then=paid)
        assert (hero.xp, arena.fight.elements) == (xp, {"fire": STRONG})


def test_a_strong_element_that_is_consumed_is_inert_and_one_that_is_not_wanes():
    arena, hero = alone()
    arena.fight.elements = {"fire": STRONG, "ice": STRONG, "air": WANING}
    rat = arena.monster("E5")
    arena.play(hero, {"attack": {"damage": 1, "consume": {"element": "fire", "damage": 2}}})
    scenario.end_round(arena.fight)
    assert (rat.health, arena.fight.elements) == (2, {"ice": WANING})


def test_a_character_loots_the_hex_where_the_turn_ends_and_none_on_the_way():
    arena, hero = alone("A1", coins=["A2", "A3"], **CORRIDOR)
    arena.answer(move="A3")
    arena.play(hero, {"move": 2})
    assert (hero.coins, list(arena.fight.coins)) == (1, [at("A2")])


def test_loot_reaches_past_monsters_and_obstacles_but_needs_line_of_sight():
    arena, hero = alone(coins=["E1", "E3", "E6"], obstacles=["E2"], walls=["E5"])
    arena.monster("E3")
    arena.play(hero, {"loot": 3})
    assert list(arena.fight.coins) == [at("E6")]


def test_a_looted_item_cannot_be_used_until_the_next_scenario_and_a_second_copy_is_sold():
    chests = [{"hex": name, "do": [{"item": "tonic"}]} for name in ("E3", "E5")]
    arena, hero = alone(treasures=chests)
    arena.play(hero, {"loot": 1})
    assert ([each.id for each in hero.sheet.items], hero.gear, hero.sheet.gold) == (["tonic"], [], 35)


def test_a_treasure_is_its_looters_alone_and_only_a_goal_tile_comes_back():
    arena, hero = alone(treasures=[{"hex": "E3", "do": [{"gold": 10}]}, {"hex": "E5", "goal": True}])
    arena.play(hero, {"loot": 1})
    arena.start_again()
    assert [each.gold for each in arena.sheets] == [40, 30]
    assert [each.goal for each in arena.fight.treasures] == [True]


def test_difficult_terrain_costs_two_and_a_jump_pays_only_for_its_last_hex():
    for jump, ends in ((False, ["A1", "A2"]), (True, ["A1", "A2", "A3", "A4"])):
        arena, hero = alone("A1", difficult=["A2-A3"], **CORRIDOR)
        arena.play(hero, {"move": {"hexes": 3, "jump": jump}})
        assert arena.offered("move")[0] == ends


def test_hazardous_terrain_hurts_on_entering_and_not_for_staying():
    arena, hero = alone("A1", hazardous=["A2"], **CORRIDOR)
    arena.answer(move="A2")
    arena.play(hero, {"move": 1})
    arena.play(hero, {"move": 0})
    assert hero.health == 9


def test_anyone_springs_a_trap_its_owner_too_and_no_shield_helps():
    arena, hero = alone("A1", **CORRIDOR)
    arena.answer(move="A2")
    arena.play(hero, {"shield": 3}, {"trap": 2}, {"move": 1})
    assert (hero.health, arena.fight.traps) == (8, {})


def test_an_empty_hex_has_no_figure_token_or_overlay():
    arena, hero = alone(coins=["E3"], difficult=["D3"], traps=["D4"], obstacles=["F3"])
    arena.monster("F4")
    arena.play(hero, DOG)
    assert arena.offered("summon-hex") == [["E5", "skip"]]


def test_movement_goes_on_after_a_door_is_opened():
    arena, hero = alone("C2", rooms=[{"hexes": ["A1-C4"]}, {"hexes": ["E1-G4"]}], doors=["D2"])
    arena.answer(move=["D2", "F2"])
    arena.play(hero, {"move": 3})
    assert "E2" not in arena.offered("move")[0]
    assert hero.hex == at("F2")


def test_a_stunned_character_discards_both_cards_and_uses_no_item():
    arena, hero = alone()
    arena.equip(hero, do=[{"heal": 3}])
    hero.conditions = ["stun"]
    arena.play(hero, {"xp": 1}, lost=True)
    assert (hero.xp, len(hero.discarded), arena.offered("action")) == (0, 2, [])


def test_stun_leaves_persistent_bonuses_and_passive_items_working():
    arena, hero = alone()
    arena.play(hero, {"shield": 1}, persistent=True)
    arena.equip(hero, "amulet", shield=1, use="always"), arena.equip(hero, "buckler", shield=1)
    hero.conditions = ["stun"]
    arena.act(arena.monster("E5"), {"attack": 2})
    assert hero.health == 8


def test_any_number_of_items_may_be_used_and_an_attack_item_comes_before_the_modifier():
    arena, hero = alone()
    rat = arena.monster("E5", health=20)
    hero.health, hero.conditions = 4, ["poison"]
    for name in ("salve", "tonic"):
        arena.equip(hero, name, do=[{"heal": 3}], use="consumed")
    arena.equip(hero, "oil", on_attack={"damage": 1})
    arena.stack(hero, "x2")
    arena.answer(use_item="use")
    arena.play(hero, {"attack": 3}, first=["item/salve", "item/tonic"])
    assert (hero.health, rat.health) == (7, 12)
    assert [each.state for each in hero.gear] == ["consumed", "consumed", "spent"]


def test_an_item_may_be_used_in_the_middle_of_a_move():
    arena, hero = alone("A1", coins=["A4"], **CORRIDOR)
    arena.equip(hero, do=[{"loot": 1}])
    arena.answer(move=["pause", "A3", "A1"])
    arena.play(hero, {"move": 4})
    assert (hero.coins, hero.hex) == (1, at("A1"))
    assert arena.offered("move")[2] == ["A1", "A2", "A3", "A4", "A5"]


def test_an_item_without_charges_is_optional_and_reacts_from_the_start():
    for key, left in (("none", 8), ("item:gadget", 9)):
        arena, hero = alone()
        arena.equip(hero, shield=1)
        arena.answer(shield=key)
        arena.act(arena.monster("E5"))
        assert hero.health == left


def test_an_item_with_charges_is_not_refreshed_until_all_are_used():
    arena, hero = alone()
    coat, rat = arena.equip(hero, shield=1, charges=2), arena.monster("E5")
    arena.act(rat)
    discard(hero, 2)
    hero.initiative = RESTING
    character_turn(arena.fight, hero)
    assert (coat.state, coat.uses) == ("ready", 1)
    arena.act(rat)
    assert coat.state == "spent"


@pytest.mark.parametrize(("key", "lost"), [("lose:cut", 1), ("lose-discards", 2)])
def test_one_card_from_the_hand_or_two_discards_negate_any_damage(key, lost):
    arena, hero = alone()
    hero.hand.reverse()
    discard(hero, 2)
    arena.answer(damage=key)
    health.suffer(arena.fight, hero, 30)
    assert (hero.health, len(hero.lost)) == (10, lost)


def test_an_active_card_counts_as_discarded_and_is_not_in_the_hand():
    arena, hero = alone()
    card = arena.play(hero, {"shield": 1}, persistent=True)
    arena.answer(damage="lose-discards")
    health.suffer(arena.fight, hero, 3)
    assert f"lose:{card.id}" not in arena.offered("damage")[0]
    assert (card in hero.lost, hero.bonuses) == (True, [])


@pytest.mark.parametrize(("key", "active"), [("leave", 1), ("take", 0)])
def test_a_rest_may_take_back_an_active_card_or_leave_it(key, active):
    arena, hero = alone()
    discard(hero, 2)
    arena.play(hero, {"shield": 1}, persistent=True)
    arena.answer(short_rest="rest", take_active_card=key)
    offer_short_rest(arena.fight, hero)
    assert len(hero.active) == len(hero.bonuses) == active


def test_a_short_rest_loses_a_random_card_or_for_one_damage_another():
    arena, hero = alone()
    discard(hero, 2)
    arena.answer(short_rest="rest", keep_card="keep")
    offer_short_rest(arena.fight, hero)
    [kept] = [each.about for each in arena.asked if each.question == "keep-card"]
    assert (kept in hero.hand, len(hero.lost), hero.health) == (True, 1, 9)


def test_a_long_rest_is_a_turn_at_99_that_heals_refreshes_and_allows_items():
    arena, hero = alone()
    other = arena.hero("A1", 98)
    spent, used = arena.equip(hero, "boots", shield=1), arena.equip(hero, "flask", shield=1)
    arena.equip(hero, "tonic", do=[{"heal": 3}])
    spent.state, used.state, hero.health, hero.conditions = "spent", "consumed", 3, ["wound"]
    discard(hero, 3)
    arena.answer(leading_card="long-rest", lose_card="jab", action="long-rest")
    choose_cards(arena.fight, hero)
    scenario.take_turns(arena.fight)
    assert arena.happened("turn") == [other, hero]
    assert (hero.health, hero.conditions, [each.id for each in hero.lost], len(hero.hand)) == (
        7,
        [],
        ["jab"],
        5,
    )
    assert (spent.state, used.state) == ("ready", "consumed")


def test_two_discards_and_no_hand_allow_one_more_round_of_rest():
    arena, hero = alone()
    discard(hero, 2)
    hero.hand = []
    choose_cards(arena.fight, hero)
    character_turn(arena.fight, hero)
    assert hero.on_map
    choose_cards(arena.fight, hero)
    assert not hero.on_map


def test_a_summon_acts_before_its_resting_owner_earns_the_owner_kills_and_loots_nothing():
    arena, hero = alone("A1", coins=["A4"], **CORRIDOR)
    arena.monster("A5").acted = True
    arena.play(hero, DOG)
    [dog] = arena.fight.summons_of(hero)
    assert dog.acted
    hero.initiative, hero.acted, dog.acted = RESTING, False, False
    scenario.take_turns(arena.fight)
    assert arena.happened("turn")[-2:] == [dog, hero]
    assert (dog.hex, hero.sheet.kills.total(), at("A4") in arena.fight.coins) == (at("A4"), 1, True)


def test_a_summon_with_no_move_stays_put_but_can_be_pushed():
    arena, hero = alone("A1", **CORRIDOR)
    arena.play(hero, {"summon": {"name": "Post", "health": 9, "attack": 1}})
    [post], rat = arena.fight.summons_of(hero), arena.monster("A5")
    arena.act(post, {"move": 2})
    assert post.hex == at("A2")
    arena.act(rat, {"affect": {"who": "enemy", "range": 3, "pull": 2}})
    assert post.hex == at("A4")


def test_a_summon_leaves_with_its_owner_and_its_card_is_lost_when_it_dies():
    for victim in (0, 1):
        arena, hero = alone()
        card = arena.play(hero, DOG, lost=True)
        health.suffer(arena.fight, arena.fight.figures[victim], 99)
        assert (arena.fight.summons_of(hero), card in hero.lost) == ([], True)


def test_the_last_round_is_played_out_with_its_short_rests():
    arena = Arena(scenario={"goal": Goal(survive=1)})
    assert scenario.play_scenario(arena.fight).won
    assert (len(arena.happened("turn")), len(arena.offered("short-rest"))) == (2, 2)


def test_an_exhausted_character_keeps_the_rewards_and_money_on_the_ground_is_lost():
    arena, hero = alone(coins=["E4", "J9"])
    arena.play(hero, {"move": 0}, {"xp": 3})
    health.suffer(arena.fight, hero, 99)
    scenario.conclude(arena.fight, scenario.Result(True, "goal-met"))
    assert (hero.sheet.gold, hero.sheet.xp) == (32, 9)


def test_a_scenario_starts_with_full_health_and_without_the_last_ones_added_cards():
    arena = Arena()
    arena.give({"start-with": {"damage": 2, "conditions": ["bless", "curse"], "minus-ones": 2}})
    for size, left in ((24, 8), (20, 10)):
        arena.start_again()
        scenario.set_up(arena.fight)
        hero = arena.fight.characters[0]
        assert (len(hero.modifiers.deck), hero.health) == (size, left)


def test_curses_at_the_start_are_shared_evenly():
    arena = Arena(size=4, scenario={"scenario_effects": Handicap(conditions=("curse",) * 3)})
    scenario.set_up(arena.fight)
    assert [len(each.modifiers.borrowed) for each in arena.fight.characters] == [3, 3, 2, 2]


def test_the_perk_that_ignores_scenario_effects_does_not_ignore_events():
    arena = Arena(scenario={"scenario_effects": Handicap(damage=3)})
    arena.sheets[0].perks.append(arena.sheets[0].class_.perks[2])
    arena.give({"start-with": {"damage": 1}})
    scenario.set_up(arena.fight)
    assert [each.health for each in arena.fight.characters] == [9, 6]


def test_items_then_cards_are_chosen_and_only_then_an_events_discards():
    arena = Arena()
    sheet = arena.sheets[0]
    sheet.pool.append(arena.party.box.ability_cards["lunge"])
    sheet.items = [arena.equip(Arena().hero("A1"), minus_ones=2).item]
    arena.give({"start-with": {"who": "one", "discard": 1, "consume-items": 1}})
    scenario.set_up(arena.fight)
    first, second = arena.fight.characters
    assert [each.question for each in arena.asked if each.seat == 0] == [
        "equip",
        "leave-out",
        "start-hex",
        "discard-card",
    ]
    assert (len(first.discarded), first.gear[0].state, len(first.modifiers.deck)) == (1, "consumed", 22)
    assert second.discarded == []


def test_a_character_does_not_count_their_own_exhaustion():
    arena, hero = alone()
    other = arena.hero("A1")
    health.suffer(arena.fight, hero, 99)
    assert (hero.sheet.exhaustions_seen, other.sheet.exhaustions_seen) == (0, 1)


def test_a_stunned_character_still_takes_a_long_rest_but_uses_no_item():
    arena, hero = alone()
    arena.equip(hero, do=[{"heal": 3}])
    discard(hero, 2)
    hero.initiative, hero.conditions, hero.health = RESTING, ["stun"], 1
    character_turn(arena.fight, hero)
    assert (hero.health, len(hero.hand), hero.conditions) == (3, 5, [])


def test_both_cards_are_revealed_before_anyone_acts():
    arena, _ = alone()
    shown = []
    arena.table.listener = lambda event: shown.append((event.kind, len(event.facts.get("cards", ()))))
    scenario.play_round(arena.fight)
    assert shown[:3] == [("round", 0), ("revealed", 2), ("turn", 0)]


@pytest.mark.parametrize(("limit", "reason"), [(None, "exhausted"), (2, "out-of-time")])
def test_rounds_are_limited_only_if_the_scenario_says_so(limit, reason):
    arena = Arena(scenario={"goal": Goal(survive=50), "round_limit": limit})
    assert scenario.play_scenario(arena.fight).reason == reason
