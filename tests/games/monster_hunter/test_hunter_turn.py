from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model import DamageCard
from questwright.games.monster_hunter.rules import hunter_turn, quest
from questwright.games.monster_hunter.rules.time_deck import QuestOver


def test_only_a_hunter_with_a_face_up_token_takes_a_turn_and_all_flip_up_together(new_scene):
    scene = new_scene(3)
    for _ in range(4):
        hunter_turn.hunter_turn(scene.hunt)
    assert [len(options) for options in scene.offered("turn")] == [3, 2, 3]


def test_a_behaviour_gives_its_number_of_turns_and_with_none_the_monster_goes_again(scene, box):
    idle = replace(box.behaviours["gulp"], actions=())
    scene.monster.behaviours.cards = [replace(idle, hunter_turns=turns) for turns in (9, 2, 0, 1)]
    del scene.hunt.time.deck.cards[3:]
    order = []
    scene.table.listener = lambda event: order.append(event.kind[0] * (event.kind in ("behaviour", "turn")))
    assert quest.play_hunting(scene.hunt).reason == "out-of-time"
    assert "".join(order) == "btbbttbt"


def test_combat_and_preparation_cannot_be_mixed(scene):
    scene.party.potions = 1
    scene.card("a", damage=1), scene.card("b", damage=1)
    scene.turn("attack:a")
    assert not scene.offered("action")[-1] & {"potion", "sharpen"}
    scene.turn("sharpen")
    assert scene.offered("action")[-1] >= {"potion", "walk", "sprint:b"}
    assert not scene.offered("action")[-1] & {"attack:b", "sharpen"}


def test_a_hunter_walks_one_node_once_a_turn_and_never_onto_the_monster(scene):
    scene.turn("walk", "C3")
    assert scene.offered("step") == [{"C3", "E3", "C4", "E4", "C5", "D5", "E5"}]
    assert (scene.at(scene.first), scene.offered("action")[-1]) == ("C3", {"sharpen", "end"})


def test_hunters_may_share_a_node(scene):
    scene.place("D3 south", "D4", "D5")
    scene.turn("walk", "D5")
    assert scene.first.node == scene.second.node


def test_a_sprint_moves_up_to_the_agility_and_is_no_attack_card(scene):
    scene.hunt.attack_cards = 1
    scene.card("a", agility=2), scene.card("b", damage=1)
    scene.turn("sprint:a", "C4", "C3", "attack:b")
    assert scene.at(scene.first) == "C3"
    assert [(card.id, face_up) for card, face_up in scene.first.stamina] == [("a", False)]


def test_a_rock_gives_one_free_move(scene):
    scene.terrain(rock="D4")
    scene.turn("rock", "D5", "walk", "D4")
    assert "rock" not in scene.offered("action")[-1]
    assert scene.first.stamina == []


def test_entering_a_pond_for_any_reason_discards_a_damage_card(scene):
    scene.terrain(pond="D5 D6")
    before = len(scene.first.damage_deck)
    scene.turn("walk", "D5")
    scene.behave({"towards": 2}, answers=["D4", "D6"])
    assert len(scene.first.damage_deck) == before - 2


def test_the_behaviour_limits_the_cards_played_face_up_but_not_those_without_stamina(scene):
    scene.hunt.attack_cards = 1
    scene.card("a"), scene.card("b"), scene.card("free", stamina="none")
    scene.turn("attack:a")
    assert {key for key in scene.offered("action")[-1] if "attack" in key} == {"attack:free"}


def test_a_full_stamina_board_takes_no_more_cards(scene):
    scene.fill_stamina(5)
    scene.card(damage=1)
    assert scene.actions() == {"walk", "sharpen", "end"}


def test_example_jumping_slash_goes_in_the_leftmost_free_slot(scene, box):
    scene.fill_stamina(2)
    scene.first.hand.append(box.attack_cards["jumping-slash"])
    scene.card("last")
    scene.turn("attack:jumping-slash", "attack:last")
    assert [card.id for card, _ in scene.first.stamina] == ["old-0", "old-1", "jumping-slash"]


def test_stamina_end_ends_the_turn(scene):
    scene.card(stamina="end")
    scene.turn("attack:cut")
    assert len(scene.offered("action")) == 1


def test_a_card_with_no_stamina_is_discarded(scene):
    scene.strike(stamina="none")
    assert (scene.first.stamina, scene.first.attack_deck.discards[-1].id) == ([], "cut")


def test_a_combo_counts_only_face_up_cards(scene):
    scene.card(combo=2)
    scene.fill_stamina(3, face_up=False)
    assert "attack:cut" not in scene.actions()
    scene.fill_stamina(2)
    assert "attack:cut" in scene.actions()


def test_the_monster_must_be_in_range_unless_bonus_movement_comes_first(scene):
    scene.place("D3 south", "D6")
    scene.card("short", range=2), scene.card("long", range=3)
    (
        scene.card("lunge", range=1, move_first={"towards": 2}),
        scene.card("late", range=1, move_after={"any": 2}),
    )
    assert {key for key in scene.actions() if "attack" in key} == {"attack:long", "attack:lunge"}


def test_bonus_movement_before_the_damage_must_end_in_range(scene):
    scene.place("D3 south", "D6")
    scene.damage_cards(2)
    scene.strike(range=1, damage=1, move_first={"any": 2})
    assert scene.offered("step")[0] == {"C5", "D5", "E5"}
    assert scene.monster.health == 48


@pytest.mark.parametrize(
    ("way", "nodes"), [("towards", "C4 D4 E4"), ("away", "C6 D6 E6"), ("any", "C4 D4 E4 C5 E5 C6 D6 E6")]
)
def test_bonus_movement_keeps_to_its_direction_and_may_be_declined(scene, way, nodes):
    scene.place("D3 south", "D5")
    scene.strike(move_after={way: 1})
    assert scene.offered("step") == [{*nodes.split(), "stop"}]


def test_a_hunter_attacks_a_part_in_their_arc_or_in_either_of_two(scene):
    scene.place("D3 south", "D2")
    scene.strike(break_=1)
    assert [part.tokens for part in scene.monster.parts] == [0, 0, 1]
    scene.place("D3 south", "C4")
    scene.strike(break_=1)
    assert scene.offered("part") == [{"head", "claws"}]


def set_armour(scene, armour):
    scene.monster.parts[0].card = replace(scene.monster.parts[0].card, armour=armour)


def test_damage_is_the_cards_drawn_less_the_parts_armour(scene):
    set_armour(scene, 2)
    scene.damage_cards(3, 2, 9)
    scene.strike(damage=2)
    assert (scene.monster.health, len(scene.first.damage_deck.discards)) == (47, 2)


def test_armour_never_reduces_damage_below_one(scene):
    set_armour(scene, 9)
    scene.strike(damage=1)
    assert scene.monster.health == 49


def test_example_with_one_damage_card_left_an_attack_of_two_draws_it_and_then_the_weapon_is_blunt(scene):
    scene.damage_cards(3)
    scene.strike(damage=2)
    scene.strike(damage=2, inflicts="fire")
    assert scene.monster.health == 47
    scene.turn("sharpen")
    scene.strike(damage=2)
    assert scene.monster.health == 44


def test_example_the_great_sword_starts_with_seven_ones_four_twos_and_a_three(new_scene):
    hunter = next(each for each in new_scene(4).hunters if each.id == "great-sword")
    assert sorted(card.value for card in hunter.damage_deck.cards) == [1] * 7 + [2] * 4 + [3]


def test_a_part_breaks_once_and_its_rule_then_holds(scene, box):
    body = scene.monster.parts[2]
    body.card = box.physiologies["great-jagras-assigned"].parts[2]
    scene.place("D3 south", "D2")
    scene.strike(break_=2)
    assert (body.tokens, body.broken) == (2, False)
    scene.strike(break_=2)
    scene.strike(break_=3)
    assert (body.tokens, body.broken, scene.monster.health) == (0, True, 47)
    assert scene.hunt.abilities.switched("no-regain")


@pytest.mark.parametrize(
    ("element", "healths"), [("fire", [46, 42, 38]), ("ice", [50, 46, 46]), ("water", [50, 50, 50])]
)
def test_an_element_draws_a_card_when_its_tokens_match_the_resistance(scene, element, healths):
    scene.hunt.elemental_deck.cards = [DamageCard(id="only", value=4)]
    for health in healths:
        scene.strike(inflicts=element)
        assert scene.monster.health == health
    assert scene.monster.tokens[element] == (element == "ice")


def test_an_ailment_takes_effect_when_its_tokens_match_the_resistance(scene):
    scene.strike(inflicts="blast")
    assert scene.monster.ailments == []
    scene.strike(inflicts="blast")
    assert (scene.monster.ailments, scene.monster.tokens["blast"]) == (["blast"], 0)


def test_a_stunned_monsters_next_attack_has_dodge_one_whatever_else_applies(scene):
    scene.ability({"modify": {"dodge": 2}})
    scene.strike(inflicts="stun")
    scene.card(agility=1)
    scene.behave({"towards": 0})
    scene.behave({"damage": 1, "dodge": 5})
    scene.behave({"damage": 1, "dodge": 5})
    assert [decision.about.dodge for decision in scene.asked if decision.question == "dodge"] == [1]


def test_a_poisoned_monster_loses_two_health_at_the_end_of_its_next_turn(scene):
    scene.strike(inflicts="poison")
    assert scene.monster.health == 50
    scene.behave()
    scene.behave()
    assert scene.monster.health == 48


def test_a_sleeping_monster_only_gives_the_hunters_their_turns(scene):
    scene.strike(inflicts="sleep")
    scene.behave({"away": 1}, {"damage": 3, "range": 5}, hunter_turns=3, attack_cards=1)
    assert (scene.at(scene.monster), scene.first.health) == ("D3", 8)
    assert (scene.hunt.hunter_turns, scene.hunt.attack_cards) == (3, 1)


def test_a_paralysed_monster_moves_zero_nodes_and_still_turns_and_attacks(scene):
    scene.strike(inflicts="paralysis")
    scene.place("D3 north")
    scene.behave({"away": 2}, {"damage": 3, "arcs": ["front"]})
    assert (scene.at(scene.monster), scene.first.health) == ("D3", 5)


def test_blastblight_takes_one_armour_from_each_part_until_the_monsters_next_turn_ends(scene):
    set_armour(scene, 2)
    scene.monster.ailments.append("blast")
    scene.damage_cards(5, 5)
    scene.strike(damage=1)
    scene.behave()
    scene.strike(damage=1)
    assert scene.monster.health == 50 - 4 - 3


def test_a_potion_restores_health_and_stamina_and_reshuffles_the_attack_deck(scene):
    scene.first.health, scene.party.potions = 1, 2
    scene.fill_stamina(4)
    scene.turn("potion")
    assert (scene.first.health, scene.first.stamina, scene.first.attack_deck.discards) == (8, [], [])
    assert scene.party.potions == 1
    assert "potion" not in scene.offered("action")[-1]


def test_with_no_potion_there_is_no_such_action(scene):
    assert "potion" not in scene.actions()


def test_a_palico_helps_once_in_a_quest(scene, box):
    scene.first.palico = box.palicoes["fuse"]
    scene.turn("palico")
    assert scene.monster.health == 47
    assert "palico" not in scene.actions()


def test_every_time_card_flips_the_token_frees_the_rightmost_slot_and_fills_the_hand(scene):
    scene.fill_stamina(2)
    scene.card("keep"), scene.card("drop")
    scene.turn("end", "drop")
    assert not scene.first.token_up
    assert [card.id for card, _ in scene.first.stamina] == ["old-0"]
    assert (len(scene.first.hand), scene.first.hand[0].id) == (5, "keep")
    assert [card.id for card in scene.first.attack_deck.discards] == ["old-1", "drop"]


def test_an_empty_attack_deck_is_made_again_from_its_discards(scene):
    deck = scene.first.attack_deck
    deck.discard(*deck.deal(len(deck)))
    scene.turn()
    assert (len(scene.first.hand), deck.discards) == (5, [])


def test_a_drawn_time_card_is_resolved_and_a_discarded_one_is_not(scene, box):
    scene.hunt.time.deck.cards += [box.time_cards["pack-returns"]] * 2
    scene.do({"discard-time": 1})
    assert scene.first.health == 8
    scene.turn()
    assert scene.first.health == 6


def test_the_quest_fails_only_when_a_time_card_is_needed_and_there_is_none(scene):
    scene.do({"discard-time": 20})
    with pytest.raises(QuestOver) as over:
        scene.turn()
    assert over.value.result.reason == "out-of-time"


def test_the_monster_is_slain_at_zero_health_and_the_last_blow_can_break_a_part(scene):
    scene.monster.health = 1
    with pytest.raises(QuestOver) as over:
        scene.strike(damage=1, break_=3)
    assert over.value.result.won
    assert scene.monster.parts[0].broken


def test_cards_slide_left_when_one_leaves_another_slot(scene):
    scene.fill_stamina(3)
    scene.do({"recover-stamina": 1}, answers=["1"])
    assert [card.id for card, _ in scene.first.stamina] == ["old-1", "old-2"]
