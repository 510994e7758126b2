"""The FAQ's rulings on monsters, as corrected, and the rest of their turn."""

from questwright.games.gloomhaven.model.monsters import MonsterCard
from questwright.games.gloomhaven.rules import health, scenario, spawning
from questwright.games.gloomhaven.rules.fight import STRONG
from tests.games.gloomhaven.arena import CORRIDOR, Arena, at, decode

TWO_ROOMS = {"rooms": [{"hexes": ["A1-C4"]}, {"hexes": ["E1-G4"]}], "doors": ["D2"]}


def attacked(arena):
    return arena.happened("attacked", "target")


def test_focus_is_the_enemy_that_takes_least_movement_not_the_nearest():
    arena = Arena(obstacles=["D4-F4", "D3"])
    arena.hero("E3", 10)
    farther = arena.hero("E8", 90)
    arena.act(arena.monster("E5"))
    assert attacked(arena) == [farther]


def test_proximity_breaks_a_focus_tie_before_initiative():
    arena = Arena()
    arena.hero("E2", 10)
    nearer = arena.hero("E7", 90)
    arena.act(arena.monster("E5", range=3))
    assert attacked(arena) == [nearer]


def test_proximity_is_counted_around_walls():
    arena = Arena(walls=["E4"])
    assert arena.fight.board.distance(at("E5"), at("E3")) == 3


def test_lower_initiative_then_the_second_card_breaks_what_is_left():
    arena = Arena()
    arena.hero("E4", 30, 10)
    arena.hero("E6", 20, 60)
    quickest = arena.hero("D4", 20, 40)
    arena.act(arena.monster("E5"))
    assert attacked(arena) == [quickest]


def test_a_summon_is_focused_before_its_owner():
    arena = Arena()
    hero, rat = arena.hero("E4"), arena.monster("E5")
    arena.answer(summon_hex="D4")
    arena.play(hero, {"summon": {"name": "Dog", "health": 5}})
    arena.act(rat)
    assert [str(each) for each in attacked(arena)] == ["Dog"]


def test_the_players_choose_among_equal_outcomes():
    arena = Arena()
    arena.hero("E4")
    second = arena.hero("E6")
    arena.answer(monster_turn="E5+E6")
    arena.act(arena.monster("E5"))
    assert arena.offered("monster-turn") == [["E5+E4", "E5+E6"]]
    assert attacked(arena) == [second]


def test_a_long_safe_way_beats_a_short_one_through_a_trap():
    arena = Arena(traps=["E4"], obstacles=["B4-D4", "F4-J4"])
    arena.hero("E2")
    arena.act(rat := arena.monster("E5"))
    assert rat.hex.q < at("E5").q
    assert at("E4") in arena.fight.traps


def test_with_no_other_way_a_monster_takes_the_fewest_traps():
    arena = Arena(traps=["A4"], **CORRIDOR)
    hero = arena.hero("A2")
    arena.act(rat := arena.monster("A5"))
    assert (rat.health, attacked(arena)) == (2, [hero])


def test_a_flying_monster_ignores_traps_and_may_end_on_an_obstacle():
    arena = Arena(traps=["A6"], obstacles=["A4"], **CORRIDOR)
    arena.hero("A2")
    arena.act(bat := arena.monster("A7", "bat"))
    assert (bat.hex, bat.health) == (at("A4"), 3)


def test_a_trap_that_immobilizes_ends_the_move():
    arena = Arena(traps=["A4"], trap_conditions=["immobilize"], **CORRIDOR)
    arena.hero("A2")
    arena.act(rat := arena.monster("A5"))
    assert (rat.hex, attacked(arena)) == (at("A4"), [])


def test_a_monster_moves_no_farther_than_it_must():
    arena = Arena(**CORRIDOR)
    arena.hero("A1")
    arena.act(rat := arena.monster("A5", move=4, range=3))
    assert rat.hex == at("A4")


def test_a_monster_passes_an_ally_but_cannot_end_on_it():
    arena = Arena(**CORRIDOR)
    arena.hero("A1")
    arena.monster("A5"), arena.monster("A3")
    arena.act(rat := arena.monster("A6", move=3))
    assert rat.hex == at("A4")


def test_a_ranged_monster_steps_back_to_lose_disadvantage_unless_muddled():
    for conditions, end in (([], "A4"), (["muddle"], "A3")):
        arena = Arena(**CORRIDOR)
        arena.hero("A2")
        rat = arena.monster("A3", range=3)
        rat.conditions = conditions
        arena.act(rat)
        assert rat.hex == at(end)


def test_a_monster_moves_to_reach_more_targets():
    arena = Arena()
    heroes = [arena.hero("E4"), arena.hero("G4")]
    arena.act(arena.monster("E5"), {"move": 0}, {"attack": {"damage": 0, "targets": 2}})
    assert attacked(arena) == heroes


def test_with_no_attack_on_its_card_a_ranged_monster_moves_as_for_melee():
    arena = Arena(**CORRIDOR)
    arena.hero("A1")
    arena.act(rat := arena.monster("A4", range=3), {"move": 0})
    assert (rat.hex, attacked(arena)) == (at("A2"), [])


def test_a_disarmed_monster_moves_as_for_melee():
    arena = Arena(**CORRIDOR)
    arena.hero("A1")
    rat = arena.monster("A4", range=3)
    rat.conditions = ["disarm"]
    arena.act(rat)
    assert (rat.hex, attacked(arena)) == (at("A2"), [])


def test_a_monster_does_only_what_its_card_lists():
    arena = Arena()
    arena.hero("E3")
    arena.act(rat := arena.monster("E5"), {"attack": 0})
    assert (rat.hex, attacked(arena)) == (at("E5"), [])


def test_a_melee_area_or_attack_on_the_card_overrides_the_monsters_range():
    for melee in ({"area": {"from": "A1", "hexes": ["A2"]}}, {"melee": True}):
        arena = Arena(**CORRIDOR)
        hero = arena.hero("A1")
        arena.stack(rat := arena.monster("A4", range=3), 1, -2)
        arena.act(rat, {"move": 0}, {"attack": {"damage": 0, **melee}})
        assert (rat.hex, hero.health) == (at("A2"), 7)


def test_an_invisible_character_is_no_focus_and_blocks_the_way():
    arena = Arena(**CORRIDOR)
    arena.hero("A4").conditions = ["invisible"]
    behind = arena.hero("A2")
    arena.act(rat := arena.monster("A6", move=3), {"move": 0}, {"attack": 0}, {"shield": 1})
    assert (rat.hex, attacked(arena), rat.bonuses[-1].shield) == (at("A6"), [], 1)
    arena.act(rat, {"move": {"hexes": 0, "jump": True}}, {"attack": 0})
    assert attacked(arena) == [behind]


def test_a_closed_door_is_a_wall():
    arena = Arena(rooms=TWO_ROOMS["rooms"], doors=["D2"], starts=["A1-A2", "G1-G2"])
    arena.hero("C2")
    arena.act(rat := arena.monster("F2", range=5))
    assert (rat.hex, attacked(arena)) == (at("F2"), [])


def test_bonuses_start_when_performed_and_end_with_the_round():
    arena = Arena()
    hero, rat = arena.hero("E4"), arena.monster("E5", health=20)
    arena.play(hero, {"attack": 3})
    arena.act(rat, {"shield": 2})
    arena.play(hero, {"attack": 3})
    scenario.end_round(arena.fight)
    arena.play(hero, {"attack": 3})
    assert arena.happened("damaged", "damage") == [3, 1, 3]


def test_a_stunned_monster_gains_no_bonus_and_consumes_nothing():
    arena = Arena()
    rat = arena.monster("E5")
    rat.conditions, arena.fight.elements = ["stun"], {"fire": STRONG}
    arena.act(rat, {"shield": 2}, {"consume": {"element": "fire", "do": [{"retaliate": 1}]}})
    assert (len(rat.bonuses), arena.fight.elements, rat.conditions) == (1, {"fire": STRONG}, [])


def take_turns(arena, **cards):
    """Play the turns of a round with these monster cards, and return who acted, in order."""
    arena.fight.monster_cards = {deck: decode(MonsterCard, card) for deck, card in cards.items()}
    scenario.take_turns(arena.fight)
    return arena.happened("turn")


def test_every_monster_of_a_type_benefits_from_one_consumed_element():
    arena = Arena()
    hero, _, _ = arena.hero("E5"), arena.monster("E4"), arena.monster("E6")
    arena.fight.elements = {"fire": STRONG}
    attack = {"damage": 0, "consume": {"element": "fire", "damage": 1}}
    take_turns(arena, vermin={"initiative": 10, "do": [{"attack": attack}]})
    assert (hero.health, arena.fight.elements) == (4, {})


def test_monsters_take_separate_turns_with_elites_first_then_by_number():
    arena = Arena()
    hero, elite = arena.hero("A1", 99), arena.monster("J1", elite=True)
    normal = sorted((arena.monster("J3"), arena.monster("J5")), key=lambda each: each.number)
    assert take_turns(arena, vermin={"initiative": 10, "do": [{"shield": 1}]}) == [elite, *normal, hero]


def test_characters_win_initiative_ties_and_the_players_order_tied_monsters():
    arena = Arena()
    slow, quick = arena.hero("A1", 30, 80), arena.hero("A2", 30, 40)
    rat, ogre = arena.monster("J1"), arena.monster("J5", "ogre")
    arena.answer(who_first="monster:rat")
    card = {"initiative": 30, "do": [{"shield": 1}]}
    assert take_turns(arena, vermin=card, brute=card) == [quick, slow, rat, ogre]


def test_monsters_revealed_after_their_initiative_act_next():
    arena = Arena(monsters=[{"monster": "ogre", "hex": "G4"}], **TWO_ROOMS)
    opener, last = arena.hero("C2", 70), arena.hero("A1", 80)
    opener.played = opener.hand[:2]
    arena.answer(action=f"{opener.played[0].id}:move", move="D2")
    assert [str(each) for each in take_turns(arena)] == [str(opener), "Ogre", str(last)]


def test_a_room_is_set_up_for_the_party_that_started():
    arena = Arena(
        size=3, monsters=[{"monster": "rat", "hex": "G4", "ranks": ["none", "elite", "none"]}], **TWO_ROOMS
    )
    heroes = [arena.hero(each) for each in ("A1", "A2", "A3")]
    heroes[0].hand = []
    health.suffer(arena.fight, heroes[0], 99)
    spawning.open_door(arena.fight, at("D2"))
    assert [each.rank for each in arena.fight.monsters] == ["elite"]


def test_a_summoned_monster_outlives_its_summoner_waits_a_round_and_drops_no_money():
    arena = Arena()
    arena.hero("E1")
    ogre = arena.monster("E5", "ogre")
    arena.act(ogre, {"summon-monster": {"monster": "rat"}})
    health.suffer(arena.fight, ogre, 99)
    [rat] = arena.fight.monsters
    assert (rat.hex, rat.acted) == (at("E4"), True)
    health.suffer(arena.fight, rat, 99)
    assert arena.fight.coins == {at("E5"): 1}


def test_no_monster_is_placed_beyond_its_standees():
    arena = Arena(monsters=[{"monster": "rat", "hex": f"J{row}"} for row in range(1, 9)])
    spawning.bring_in(arena.fight)
    assert sorted(each.number for each in arena.fight.monsters) == [1, 2, 3, 4, 5, 6]


def test_a_spawn_on_a_taken_hex_goes_to_the_nearest_empty_one():
    arena = Arena(monsters=[{"monster": "rat", "hex": "A9", "round": 2}], **CORRIDOR)
    arena.hero("A9")
    for arena.fight.round, hexes in ((1, []), (2, [at("A8")])):
        spawning.bring_in(arena.fight)
        assert [each.hex for each in arena.fight.monsters] == hexes


def test_a_boss_is_not_elite_and_has_health_for_each_character():
    ogre = Arena(size=3).monster("E5", "ogre")
    assert (ogre.rank, ogre.health) == ("boss", 15)


def test_a_boss_immune_to_curse_adds_none_but_still_misses_on_one():
    arena = Arena()
    hero, ogre = arena.hero("E4"), arena.monster("E5", "ogre")
    health.afflict(arena.fight, ogre, ["curse"])
    assert not ogre.modifiers.borrowed
    health.afflict(arena.fight, arena.monster("J9"), ["curse"])
    ogre.modifiers.deck.cards.sort(key=lambda card: card.value == "miss")
    arena.act(ogre)
    assert (attacked(arena), hero.health) == ([hero], 10)


def test_a_curse_on_the_card_and_one_on_the_monster_give_two():
    arena = Arena()
    hero = arena.hero("E4")
    arena.act(arena.monster("E5", inflict=("curse",)), {"attack": {"damage": 0, "inflict": ["curse"]}})
    assert len(hero.modifiers.borrowed) == 2


def test_a_monster_heals_whoever_has_lost_most():
    arena = Arena()
    healer, hurt = arena.monster("E5"), arena.monster("E7")
    healer.health, hurt.health = 4, 1
    arena.act(healer, {"heal": {"amount": 2, "range": 2}})
    assert (healer.health, hurt.health) == (4, 3)


def test_a_monster_loots_money_and_leaves_treasure():
    arena = Arena(coins=["E4", "E2"], treasures=[{"hex": "E6", "goal": True}])
    arena.act(arena.monster("E5"), {"loot": 1})
    assert (list(arena.fight.coins), len(arena.fight.treasures)) == ([at("E2")], 1)
