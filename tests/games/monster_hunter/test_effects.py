from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model.symbols import QUEST_TYPES
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.games.monster_hunter.rules import hunters, quest
from questwright.rules import Condition, Effect
from questwright.rules.wording import as_typed
from tests.games.monster_hunter.effect_strategies import decode


def test_every_phrase_is_in_french():
    assert VOCABULARY.phrasebook("fr").untranslated == []


def test_french_rules_have_plural_forms(engine):
    words = replace(engine.words, phrases=VOCABULARY.phrasebook("fr"))
    effects = [decode(Effect, {"discard-time": count}) for count in (1, 2)]
    assert as_typed(words.rules(effects)) == "Défaussez 1 carte Temps. Défaussez 2 cartes Temps."


def test_text_replaces_the_wording(engine):
    effects = [decode(Effect, {"discard-time": 1})]
    assert as_typed(engine.words.rules(effects)) == "Discard 1 time card."
    assert as_typed(engine.words.rules(effects, "Hurry!")) == "Hurry!"


def test_a_die_table_runs_the_row_that_was_rolled(scene):
    scene.table.roll = lambda sides: 4
    scene.do({"roll": {"1-3": [{"damage-hunter": 1}], "4-6": [{"damage-monster": "rolled"}]}})
    assert (scene.first.health, scene.monster.health) == (8, 46)


def test_each_hunter_rolls_their_own_die(scene):
    dice = [6, 1]
    scene.table.roll = lambda sides: dice.pop()
    scene.do({"each-hunter": [{"roll": {"1-3": [{"damage-hunter": 1}], "4-6": [{"damage-hunter": 2}]}}]})
    assert [hunter.health for hunter in scene.hunters] == [7, 6]


def test_what_cannot_be_paid_for_is_not_offered(scene):
    bargain = {"may": [{"pay": {"ancient-bone": 2}}, {"gain-potions": 1}]}
    scene.first.inventory["ancient-bone"] = 1
    scene.do(bargain)
    scene.second.inventory["ancient-bone"] = 1
    scene.do(bargain, answers=["yes"])
    assert (len(scene.offered("choice")), scene.party.potions, scene.party.has_any(1)) == (1, 1, False)


def test_dull_discards_damage_cards_and_discard_cards_empties_a_hand_at_most(scene):
    decks = [len(hunter.damage_deck) for hunter in scene.hunters]
    for hunter, count in zip(scene.hunters, (5, 1), strict=True):
        hunter.hand += hunter.attack_deck.deal(count)
    scene.do({"dull": 2}, {"discard-cards": 2}, everyone=True)
    assert [len(hunter.damage_deck) + 2 for hunter in scene.hunters] == decks
    assert [len(hunter.hand) for hunter in scene.hunters] == [3, 0]


def test_a_condition_may_ask_for_the_terrain_underfoot(scene):
    hunt = scene.hunt
    hunt.terrain = {scene.monster.node: "pond", scene.first.node: "bush"}
    asked = [{who: terrain} for who in ("monster-on", "hunter-on") for terrain in ("pond", "bush")]
    assert [decode(Condition, each).holds(hunt) for each in asked] == [True, False, False, True]


def test_a_tempered_quest_is_an_investigation_too(scene):
    holding = {}
    for kind in QUEST_TYPES:
        scene.hunt.quest = replace(scene.hunt.quest, type=kind)
        holding[kind] = [it for it in QUEST_TYPES if decode(Condition, {"quest-type": it}).holds(scene.hunt)]
    assert holding == {
        "assigned": ["assigned"],
        "investigation": ["investigation"],
        "tempered": ["investigation", "tempered"],
    }


def test_some_hunters_are_different_hunters(new_scene):
    scene = new_scene(3)
    scene.do(
        {"some-hunters": {"count": 2, "do": [{"damage-hunter": 1}]}}, answers=[h.id for h in scene.hunters]
    )
    assert [hunter.health for hunter in scene.hunters] == [7, 7, 8]


def test_a_manual_rule_is_counted_and_changes_nothing(scene):
    scene.do({"manual": "Swap seats."})
    assert scene.table.skipped.total() == 1


@pytest.mark.parametrize(
    ("effect", "measure", "expected"),
    [
        ({"heal-hunter": 2}, lambda s: s.first.health, 6),
        ({"heal-hunter": "all"}, lambda s: s.first.health, 8),
        ({"keep-potions": 1}, lambda s: s.party.potions, 1),
        ({"draw-cards": 2}, lambda s: len(s.first.hand), 2),
        ({"tire": 1}, lambda s: [up for _, up in s.first.stamina], [False, True]),
        ({"pass-tokens": True}, lambda s: [hunter.threat for hunter in s.hunters], [1, 0]),
        ({"push-hunter": 2}, lambda s: s.at(s.first)[1], "6"),
        ({"add-break": 2}, lambda s: s.monster.parts[0].tokens, 2),
        ({"discard-behaviours": 2}, lambda s: len(s.monster.behaviours), 9),
        ({"remove-behaviour": "gulp"}, lambda s: len(s.monster.behaviours), 10),
        ({"add-track-behaviours": 3}, lambda s: len(s.monster.behaviours), 13),
        ({"remove-track-behaviours": True}, lambda s: len(s.monster.behaviours), 10),
        (
            {"move-monster": {"direction": "away", "nodes": 1, "target": "closest"}},
            lambda s: s.at(s.monster),
            "C2",
        ),
        ({"leap-to": "rock"}, lambda s: (s.at(s.monster), s.facing), ("A1", "south")),
        (
            {"borrow-palico": "each"},
            lambda s: len({hunter.borrowed_palico for hunter in s.hunters} - {None}),
            2,
        ),
        (
            {"borrow-palico": "one"},
            lambda s: len({hunter.borrowed_palico for hunter in s.hunters} - {None}),
            1,
        ),
        ({"roll-rewards": "anjanath"}, lambda s: [hunter.inventory.total() for hunter in s.hunters], [1, 1]),
    ],
)
def test_effect(scene, effect, measure, expected):
    scene.first.health, scene.party.potions = 4, 3
    scene.fill_stamina(2)
    scene.terrain(rock="A1 E3")
    scene.do(effect)
    assert measure(scene) == expected


def test_a_modifier_applies_only_while_its_condition_holds(scene):
    scene.ability({"if": {"behaviour-has": "tail"}, "modify": {"damage": 2, "hunter-turns": 1}})
    scene.behave({"damage": 1}, part="head")
    assert (scene.first.health, scene.hunt.hunter_turns) == (7, 2)
    scene.behave({"damage": 1}, part="tail")
    assert (scene.first.health, scene.hunt.hunter_turns) == (4, 3)


def test_a_set_value_overrides_modifiers_for_one_monster_turn(scene):
    scene.ability({"modify": {"hunter-turns": 1}})
    scene.do({"during": {"period": "next-monster-turn", "abilities": [{"set": {"hunter-turns": 0}}]}})
    scene.behave()
    assert scene.hunt.hunter_turns == 0
    scene.behave()
    assert scene.hunt.hunter_turns == 3


def test_the_next_attack_is_the_next_that_inflicts_damage(scene):
    scene.do({"during": {"period": "next-attack", "abilities": [{"switch": "double-damage"}]}})
    scene.damage_cards(3, 3)
    for cards in (0, 1, 1):
        scene.strike(damage=cards)
    assert scene.monster.health == 50 - 6 - 3


def test_a_switch_makes_an_element_physical(scene):
    scene.first.weapon = replace(scene.first.weapon, armour=2)
    scene.ability({"switch": "no-element"})
    scene.behave({"damage": 3, "element": "water"})
    assert scene.first.health == 7


def test_no_regain_stops_the_special_rule_and_not_a_time_card(scene):
    scene.ability({"when": "monster-deals-damage", "do": [{"heal-monster": 1}]}, period="special")
    scene.ability({"switch": "no-regain"})
    scene.monster.health = 40
    scene.behave({"damage": 1})
    scene.do({"heal-monster": 5})
    assert scene.monster.health == 45


def test_a_trigger_with_once_fires_once_and_none_sets_itself_off(scene):
    scene.ability({"when": "monster-hurt", "do": [{"damage-monster": 1}]})
    scene.ability(
        {
            "when": "monster-hurt",
            "once": True,
            "if": {"monster-health": {"max": 46}},
            "do": [{"gain-potions": 1}],
        }
    )
    for _ in range(3):
        scene.do({"damage-monster": 1})
    assert (scene.monster.health, scene.party.potions) == (44, 1)


def test_an_armours_ability_serves_only_its_wearer(scene):
    scene.ability({"modify": {"armour": 2}}, owner=scene.second)
    assert [hunters.armour(scene.hunt, hunter) for hunter in scene.hunters] == [0, 2]


@pytest.mark.parametrize(("greaves", "health"), [("rathalos-greaves", 46), ("bone-greaves", 47)])
def test_example_rathalos_mastery_needs_all_three_pieces(scene, box, greaves, health):
    for name in ("rathalos-helm", "rathalos-mail", greaves):
        scene.first.equip(box.armour[name])
    quest.prepare(scene.hunt)
    scene.place("D3 south", "D4")
    scene.damage_cards(3)
    scene.strike(damage=1)
    assert scene.monster.health == health
