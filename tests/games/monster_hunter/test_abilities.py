"""What abilities can ask for and change, on monsters and on hunters."""

from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model import (
    CampaignSettings,
    DamageCard,
    Palico,
    Reward,
    SpecialRule,
    Swap,
    TimeCard,
)
from questwright.games.monster_hunter.rules import hunters, quest, rewards, wounds
from questwright.games.monster_hunter.rules.campaign import Campaign
from questwright.rules import Ability, Effect
from tests.games.monster_hunter.effect_strategies import decode

ONCE = {"limit": {"per": "quest"}}


def damage(scene, *answers, **card):
    """Return what one attack deals, with damage cards of value 1."""
    before = scene.monster.health
    scene.damage_cards(*[1] * 9)
    scene.strike(*answers, **{"damage": 1} | card)
    return before - scene.monster.health


def armours(scene):
    return [wounds.part_armour(scene.hunt, part, scene.first) for part in scene.monster.parts]


def test_a_rule_waits_for_the_monster_to_move_onto_terrain(scene):
    scene.place("D1 south", "D6", "A6")
    scene.terrain(pond="D2")
    scene.ability(
        {"when": "monster-enters", "if": {"monster-on": "pond"}, "do": [{"remove-break": 1}]},
        period="special",
    )
    scene.monster.parts[0].tokens = 2
    scene.behave({"towards": 2}, answers=["D2", "D3"])
    assert scene.monster.parts[0].tokens == 1
    scene.ability({"switch": "no-mending"})
    scene.behave({"away": 1}, answers=["D2"])
    assert (scene.at(scene.monster), scene.monster.parts[0].tokens) == ("D2", 1)


def test_a_burrowing_monster_comes_up_under_its_target_and_keeps_it(scene):
    scene.ability({"when": "monster-targets", "do": [{"burrow": True}]})
    scene.behave({"damage": 3}, target="farthest", answers=["B5"])
    assert (scene.at(scene.monster), scene.facing, scene.at(scene.second)) == ("A6", "south", "B5")
    assert (scene.first.health, scene.second.health) == (8, 5)


def test_a_trampling_monster_pushes_hunters_straight_ahead_as_far_as_the_edge(scene):
    scene.place("D3 south", "D4", "A1")
    scene.ability({"switch": "trample"})
    scene.behave({"towards": 3}, answers=["D4", "D5", "D6"])
    assert scene.offered("leap") == [{"C5", "D5", "E5", "C6", "E6"}]


def test_armour_by_part_lasts_until_the_monsters_next_turn(scene):
    scene.parts(head="front", tail="rear left right")
    guard = {"if": {"part-is": "head"}, "modify": {"monster-armour": 2}}
    scene.behave(do=[{"during": {"period": "until-monster-turn", "abilities": [guard]}}])
    scene.turn()
    assert armours(scene) == [2, 0]
    scene.behave()
    assert armours(scene) == [0, 0]


def test_a_break_rule_changes_the_armour_of_its_own_part_alone(scene):
    scene.parts(head="front", tail="rear left right")
    scene.monster.parts[0].card = replace(
        scene.monster.parts[0].card, do=(decode(Effect, {"weaken-part": 1}),)
    )
    scene.ability({"when": "part-attacked", "do": [{"harden-part": 3}]})
    assert damage(scene, damage=5, break_=9) == 2
    assert (armours(scene), scene.holds({"broken": "head"}), scene.holds({"broken": "tail"})) == (
        [2, 0],
        True,
        False,
    )


def test_only_the_monsters_own_ailments_are_changed(scene):
    scene.ability({"modify": {"poison-damage": 1, "blast-armour": 1, "armour": 4}})
    scene.do({"afflict-hunter": "poison"})
    scene.turn()
    assert scene.first.health == 6
    scene.behave({"damage": 5, "ailment": "poison"}, {"damage": 5, "ailment": "blast"})
    assert hunters.armour(scene.hunt, scene.first) == 1
    scene.turn()
    assert scene.first.health == 1


def test_something_else_can_happen_instead_of_an_ailment(scene):
    scene.ability(
        {"instead": "hunter-afflicted", "if": {"ailment-is": "sleep"}, "do": [{"damage-hunter": 1}]}
    )
    scene.do({"afflict-hunter": "sleep"}, {"afflict-hunter": "poison"})
    assert (scene.first.health, scene.first.ailments) == (7, ["poison"])
    assert scene.holds({"hunter-suffers": "poison"})
    scene.do({"cure-hunter": True})
    assert not scene.holds({"hunter-suffers": "poison"})


def test_an_immunity_is_its_owners_alone(scene):
    scene.ability({"switch": "immune-poison"}, scene.first)
    scene.do({"afflict-hunter": "poison"}, {"afflict-hunter": "sleep"}, everyone=True)
    assert (scene.first.ailments, scene.second.ailments) == (["sleep"], ["poison", "sleep"])


def test_a_hunter_who_is_spared_fainting_has_one_health(scene):
    scene.ability({"instead": "hunter-faints", **ONCE, "do": [{"heal-hunter": 1}]}, scene.first)
    scene.do({"damage-hunter": 20}, answers=["yes"])
    assert (scene.first.health, scene.hunt.faints) == (2, 0)
    scene.do({"damage-hunter": 20})
    assert scene.hunt.faints == 1


def test_a_behaviours_abilities_hold_for_that_card_only(scene):
    scene.behave(
        {"damage": 1}, abilities=[{"modify": {"damage": 2}}], do=[{"the-target": [{"damage-hunter": 1}]}]
    )
    scene.behave({"damage": 1})
    assert (scene.first.health, scene.second.health) == (3, 8)


@pytest.mark.parametrize(
    ("condition", "meets", "misses"),
    [
        ({"card-has": "ice"}, {"inflicts": "ice"}, {"inflicts": "poison"}),
        ({"not": {"card-has": "elemental-damage"}}, {"inflicts": "poison"}, {"inflicts": "ice"}),
        ({"card-has": "break"}, {"break_": 1}, {}),
        ({"card-combo": {"min": 2}}, {"combo": 2}, {"combo": 1}),
    ],
)
def test_an_ability_can_depend_on_the_attack_card(scene, condition, meets, misses):
    scene.resist(ice="immune")
    scene.ability({"if": condition, "modify": {"damage-cards": 1}}, scene.first)
    assert (damage(scene, **meets), damage(scene, **misses)) == (2, 1)


def test_a_lower_combo_is_never_less_than_one(scene):
    scene.ability({"modify": {"combo": -1}}, scene.first)
    for combo in (1, 2, 3):
        scene.card(f"c{combo}", combo=combo)
    assert not {"attack:c1", "attack:c2"} & scene.actions()
    scene.fill_stamina(1)
    assert {"attack:c1", "attack:c2", "attack:c3"} & scene.actions() == {"attack:c1", "attack:c2"}


def test_each_face_up_card_that_gives_armour_can_give_more(scene):
    scene.ability({"if": {"card-has": "armour"}, "modify": {"card-armour": 1}}, scene.first)
    for card in ({"armour": 1}, {}, {"armour": 2}):
        scene.strike(**card)
    assert hunters.armour(scene.hunt, scene.first) == 5


def test_a_hunter_draws_more_damage_cards_and_puts_some_back(scene):
    scene.ability({"modify": {"spare-damage-cards": 2}}, scene.first)
    scene.damage_cards(1, 4, 2, 3)
    scene.answers += ["1", "2"]
    scene.strike(damage=1)
    assert (scene.monster.health, [card.value for card in scene.first.damage_deck.cards]) == (46, [3, 1, 2])


def test_an_elemental_card_can_replace_the_token_and_be_chosen_from_several(scene):
    scene.resist(fire=2, ice="immune")
    scene.hunt.elemental_deck.cards = [DamageCard(id="e", value=value) for value in (9, 2, 5)]
    scene.ability({"instead": "element-placed", "do": [{"elemental-damage": 1}]}, scene.first)
    scene.ability({"modify": {"spare-elemental-cards": 1}}, scene.first)
    assert (damage(scene, inflicts="ice"), damage(scene, "2", inflicts="fire")) == (1, 3)
    assert (scene.offered("elemental-card"), scene.monster.tokens["fire"]) == ([{"2", "5"}], 0)


def test_a_hunter_may_save_an_ability_that_has_one_use(scene):
    scene.ability({"when": "hunter-drinks", **ONCE, "do": [{"damage-monster": 1}]}, scene.first)
    healths = []
    for answer in ("no", "yes", "yes"):
        scene.party.potions, scene.answers = 1, [answer]
        hunters.use_potion(scene.hunt, scene.first)
        healths.append(scene.monster.health)
    assert healths == [50, 49, 49]


def test_a_limit_for_each_turn_starts_afresh(scene):
    scene.ability({"when": "hunter-enters", "limit": {"per": "turn"}, "do": [{"damage-monster": 1}]})
    scene.ability({"modify": {"walk": 1}}, scene.first)
    scene.turn("walk", "D5", "D6")
    scene.turn("walk", "D5", "D4")
    assert scene.monster.health == 48


def test_an_ability_that_a_hunter_chooses_is_an_action_and_can_mix_actions(scene):
    scene.ability({"when": "hunter-chooses", **ONCE, "do": [{"mix-actions": True}]}, scene.first)
    scene.card(damage=1)
    scene.turn("attack:cut", "ability:1", "sharpen")
    assert "sharpen" not in scene.offered("action")[1]
    assert (scene.first.damage_deck.discards, "ability:1" in scene.actions()) == ([], False)


def test_a_dodge_can_be_easier_go_further_and_cost_no_stamina(scene):
    scene.ability({"modify": {"dodge-agility": 1, "dodge-move": 1}}, scene.first)
    scene.ability({"when": "hunter-dodges", "do": [{"discard-dodge": True}]}, scene.first)
    card = scene.card(agility=1)
    scene.behave({"damage": 5, "dodge": 2}, answers=["cut", "D5", "D6"])
    assert (scene.at(scene.first), scene.first.stamina, scene.first.attack_deck.discards) == (
        "D6",
        [],
        [card],
    )


def test_a_sprint_can_go_further_over_ponds_at_no_cost(scene):
    scene.terrain(pond="D5 D6")
    scene.ability({"modify": {"sprint": 1}}, scene.first)
    scene.ability({"switch": "ignore-ponds"}, scene.first)
    scene.card(agility=1)
    scene.turn("sprint:cut", "D5", "D6")
    assert (scene.at(scene.first), scene.first.damage_deck.discards) == ("D6", [])


def test_a_palico_can_have_two_uses_and_heal_more(scene):
    scene.ability({"modify": {"palico-uses": 1, "healing": 1}}, scene.first)
    scene.first.health = 1
    scene.first.palico = Palico(id="p", name="P", do=(decode(Effect, {"heal-hunter": 1}),))
    scene.turn("palico", "palico")
    assert (scene.first.health, "palico" in scene.actions()) == (5, False)


def test_an_ability_remembers_the_last_turn_and_knows_the_first_card(scene):
    fresh = {"all": [{"last-turn": "healed"}, {"first-card": True}]}
    scene.ability({"if": fresh, "modify": {"damage-cards": 2}}, scene.first)
    scene.first.health, scene.party.potions = 1, 1
    scene.turn("potion")
    dealt = []
    for _ in range(2):
        before = scene.monster.health
        scene.damage_cards(*[1] * 9)
        scene.first.hand, scene.first.stamina = [], []
        scene.card("a", damage=1)
        scene.card("b", damage=1)
        scene.turn("attack:a", "attack:b")
        dealt.append(before - scene.monster.health)
    assert dealt == [4, 2]


def test_abilities_can_hold_for_one_hunters_next_turn(scene):
    burn = {"when": "hunter-turn-ends", "if": {"not": {"this-turn": "moved"}}, "do": [{"damage-hunter": 1}]}
    scene.do({"own-next-turn": [burn]}, everyone=True)
    scene.turn("walk", "B6", hunter=scene.second)
    scene.turn()
    scene.turn()
    assert (scene.first.health, scene.second.health) == (7, 8)


def test_an_attack_that_cannot_be_dodged_can_still_be_resisted(scene):
    scene.ability({"switch": "no-dodging"})
    scene.ability({"if": {"targeted": True}, "modify": {"resistance": 2}})
    scene.place("D3 south", "D4", "D4")
    scene.card(agility=9)
    scene.behave({"damage": 5, "element": "ice"})
    assert (scene.first.health, scene.second.health, scene.offered("dodge")) == (3, 5, [])


@pytest.mark.parametrize(
    ("condition", "count"), [("time-left", 18), ("faints", 1), ("stamina-cards", 3), ("damage-cards-left", 2)]
)
def test_conditions_count_what_is_on_the_table(scene, condition, count):
    hunters.lose_health(scene.hunt, scene.second, 8)
    scene.fill_stamina(3, face_up=False)
    scene.damage_cards(1, 1)
    assert scene.holds({condition: {"min": count, "max": count}})


def test_a_hand_can_be_larger(scene):
    scene.ability({"modify": {"hand-size": 1}}, scene.first)
    scene.turn()
    assert len(scene.first.hand) == 6


def test_hunters_swap_tokens_are_pulled_in_and_hone(scene):
    scene.place("D3 south", "D6", "A1")
    scene.do({"dull": 3}, {"hone": 2}, {"swap-threat": True}, {"pull-hunter": 2}, answers=["D5", "D4"])
    assert (scene.first.threat, scene.at(scene.first), len(scene.first.damage_deck.discards)) == (1, "D4", 1)
    assert (scene.holds({"in-arc": "front"}), scene.holds({"in-arc": "rear"})) == (True, False)


def test_a_class_ability_can_hold_while_gathering(new_scene, box):
    scene = new_scene(hunting=False)
    written = [
        {"if": {"phase": "gathering"}, "switch": "no-damage"},
        {"when": "potion-found", "do": [{"each-hunter": [{"heal-hunter": 1}]}]},
    ]
    scene.first.special = SpecialRule(name="Wary", abilities=tuple(decode(Ability, each) for each in written))
    scene.hunt.set_out(scene.hunt.quest)
    scene.do({"damage-hunter": 3}, {"gain-potions": 1}, everyone=True)
    assert (scene.first.health, scene.second.health) == (8, 6)
    quest.prepare(scene.hunt)
    scene.do({"damage-hunter": 3}, {"gain-potions": 1}, everyone=True)
    assert (scene.first.health, scene.second.health) == (5, 3)


def test_swaps_may_be_unequal_and_the_player_chooses_any_card_that_leaves(new_scene, box):
    scene = new_scene(hunting=False)
    hunter = scene.first
    first, second, *_ = deck = box.starting_deck(hunter.id)
    added = next(card.id for card in box.attack_cards_of[hunter.id] if not card.starting)
    hunter.weapon = replace(hunter.weapon, swaps=(Swap(remove=first), Swap(add=added, count=3)), remove_any=1)
    scene.answers += [second]
    scene.hunt.set_out(scene.hunt.quest)
    cards = [card.id for card in hunter.attack_deck.cards]
    assert [cards.count(each) for each in (first, second, added)] == [deck[first] - 1, deck[second] - 1, 3]
    assert added not in scene.offered("leave-out")[0]


def test_a_condition_knows_what_a_weapon_is_made_from(scene):
    scene.second.weapon = replace(scene.second.weapon, monster="anjanath")
    assert (scene.holds({"wields": "anjanath"}), scene.holds({"wields": "rathalos"})) == (True, False)


def test_a_break_reward_can_be_for_one_of_two_like_parts(scene):
    scene.parts(legs="left", claws="right")
    scene.monster.parts[1].card = replace(scene.monster.parts[1].card, part="legs")
    scene.monster.parts[1].broken = True
    rows = [Reward(roll=0, resource=arc, break_="legs", break_arc=arc) for arc in ("left", "right")]
    scene.monster.physiology = replace(scene.monster.physiology, rewards=rows)
    rewards.take_rewards(scene.hunt)
    assert scene.first.inventory == {"right": 1}


def test_discarded_time_comes_back_but_not_the_card_that_says_so(scene):
    time = scene.hunt.time
    time.discard(3)
    time.deck.cards.append(
        TimeCard(id="again", name="A", gem="red", do=(decode(Effect, {"return-time": 2}),))
    )
    scene.turn("end", "calm", "calm")
    assert (len(time), scene.offered("return-time")[0]) == (19, {"calm", "-"})


def test_each_hunter_chooses_a_reward(scene):
    first, *_, last = dict.fromkeys(row.resource for row in scene.monster.physiology.rewards)
    scene.do({"choose-reward": "great-jagras"}, answers=[last, first])
    assert (scene.first.inventory, scene.second.inventory) == ({last: 1}, {first: 1})


def test_free_downtime_costs_no_day(scene):
    settings = CampaignSettings(
        id="c", name="C", days=1, days_per_extra_box=0, investigations=4, activities=3
    )
    campaign = Campaign(scene.party, settings)
    scene.do({"free-downtime": 1})
    scene.answers += ["downtime"]
    campaign.play()
    assert (campaign.day, len(scene.offered("activity"))) == (1, 2)
