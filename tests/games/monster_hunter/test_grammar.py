"""Looser wordings, as the importer reads them. tests/sentences has the wordings that print."""

import pytest
from ruamel.yaml import YAML

from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.games.monster_hunter.importers.english.reader import GRAMMAR, FileReader
from questwright.records import encode
from questwright.rules import Voice


def names_in(bundle):
    names = FileNames(GRAMMAR.spellings)
    for kind, records in bundle.content.items():
        names.replace(kind, {record["id"]: record for record in records})
    return names


@pytest.fixture(scope="module")
def reader(forest):
    names = names_in(forest.bundle)
    return lambda text: FileReader(names, text, narrates=True)


def yaml(text):
    return YAML(typ="safe").load(f"[{text}]")


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("DISCARD TWO TIME CARD", "discard-time: 2"),
        ("Discard a time\r\ncard,then go to entry 7", "discard-time: 1, goto: 7"),
        ("Dsicard 1 time card. Progess to entry 12", "discard-time: 1, goto: 12"),
        ("Discard 1 time card.Progress to entry #4.", "discard-time: 1, goto: 4"),
        (
            "Discard 1 time card\nGain 2 track tokens\nProgress to 9",
            "discard-time: 1, gain-tracks: 2, goto: 9",
        ),
        ("The party loses one track token and gains a potion.", "discard-tracks: 1, gain-potions: 1"),
        ("All players receive 2 Ancient Bones & 1 Sand Pearl.", "gain: {ancient-bone: 2, sand-pearl: 1}"),
        ("Each hunter gains 1x Sand Pearl, and\n1 Ancient Bone.", "gain: {sand-pearl: 1, ancient-bone: 1}"),
        ("Each hunter gains an additional Dune Lord’s Horn.", "gain: {dune-lords-horn: 1}"),
        ("Each hunter gains 1 potion.", "each-hunter: [gain-potions: 1]"),
        (
            "Every hunter takes 2 damage, then gains 1 Quality Bone.",
            "damage-hunter: 2, gain: {quality-bone: 1}",
        ),
        ("Choose one hunter to suffer 3 damage.", "one-hunter: [damage-hunter: 3]"),
        ("One hunter suffers 1 damage.", "one-hunter: [damage-hunter: 1]"),
        ("Each hunter loses 1 Ancient Bone.", "each-hunter: [pay: {ancient-bone: 1}]"),
        (
            "Each hunter may discard 1 resource to gain 1 Coral Crystal.",
            "each-hunter: [may: [pay-any: 1, gain: {coral-crystal: 1}]]",
        ),
        ("All hunters recover to full health.", "heal-hunter: all"),
        ("Reduce the monster's starting health by 5.", "damage-monster: 5"),
        ("Shuffle the Sand in Your Boots time card into the deck.", "shuffle-in: sand-in-your-boots"),
        ("Shuffle the 'Downwind' card into the time deck.", "shuffle-in: downwind"),
        (
            "Shuffle the Downwind and Tripline cards into the time deck.",
            "shuffle-in: downwind, shuffle-in: tripline",
        ),
        (
            "Shuffle Tripline into the time deck. Add a track token to the pool.",
            "shuffle-in: tripline, gain-tracks: 1",
        ),
        ("Each hunter gains 2 iron ore and 1 ancient bone.", "gain: {iron-ore: 2, ancient-bone: 1}"),
        (
            "If the hunters don’t have any potions, gain 1 potion.",
            "branch: {if: {potions: {max: 0}}, then: [gain-potions: 1]}",
        ),
        ("Discard 1 potion if able.", "discard-potions: 1"),
        ("Gain 1 track token and reveal it.", "gain-tracks: 1, reveal-tracks: 1"),
        ("Reveal 2 track tokens, then discard 1 of them.", "reveal-tracks: 2, discard-tracks: 1"),
        (
            "Reveal all of your track tokens and check the Scoutfly level. Begin the hunting phase!",
            "hunt: true",
        ),
        (
            "If you have 3 track tokens or fewer, go to entry 4. Otherwise, go to entry 5.",
            "branch: {if: {tracks: {max: 3}}, then: [goto: 4], else: [goto: 5]}",
        ),
        (
            "If this is the third investigation, progress to entry 8 instead.",
            "branch: {if: {investigation: 3}, then: [goto: 8]}",
        ),
        (
            "Discard 1 potion. If you can't, discard 2 time cards.",
            "branch: {if: {potions: {min: 1}}, then: [discard-potions: 1], else: [discard-time: 2]}",
        ),
        (
            "Discard 1 track token. If the hunters cannot discard a track token, discard 1 time card.",
            "branch: {if: {tracks: {min: 1}}, then: [discard-tracks: 1], else: [discard-time: 1]}",
        ),
        (
            "You may discard 1 potion. If you do, gain 2 track tokens.",
            "may: [discard-potions: 1, gain-tracks: 2]",
        ),
        (
            "Roll a dice. On a 1 or 2, go to entry 3. On a 3+, go to entry 4.",
            "roll: {1-2: [goto: 3], 3-6: [goto: 4]}",
        ),
        (
            "Roll 1 die:\n1–5: No effect\n6: Gain 1 potion\nGo to entry 2.",
            "roll: {1-5: [], '6': [gain-potions: 1]}, goto: 2",
        ),
        (
            "One player rolls a die. On a result of 1-3 go to entry 3. On a 4, 5 or 6 go to entry 4.",
            "roll: {1-3: [goto: 3], 4-6: [goto: 4]}",
        ),
        (
            "Each hunter rolls on the table below. 1-3 Gain 1 Ancient Bone 4-6 Gain 1 Sand Pearl",
            "each-hunter: [roll: {1-3: [gain: {ancient-bone: 1}], 4-6: [gain: {sand-pearl: 1}]}]",
        ),
        (
            "Each hunter rolls twice on the following table.\n1-3 Ancient Bone\n4-6 Nothing",
            "each-hunter: [roll: {1-3: [gain: {ancient-bone: 1}], 4-6: []}, roll: {1-3: [gain: "
            "{ancient-bone: 1}], 4-6: []}]",
        ),
        ("Roll a die and discard that many time cards.", "roll: {1-6: [discard-time: rolled]}"),
        (
            "Roll a die. Each hunter suffers damage equal to the result.",
            "roll: {1-6: [damage-hunter: rolled]}",
        ),
        (
            "Each hunter gains 1 Sand Pearl, 1 Ancient Bone, or 2 Iron Ore.",
            "each-hunter: [choose: [[gain: {sand-pearl: 1}], [gain: {ancient-bone: 1}], "
            "[gain: {iron-ore: 2}]]]",
        ),
        (
            "Each hunter gains 1 Sand Pearl and 1 Ancient Bone, or 2 Iron Ore.",
            "each-hunter: [choose: [[gain: {sand-pearl: 1, ancient-bone: 1}], [gain: {iron-ore: 2}]]]",
        ),
        (
            "Each hunter rolls a die. On a 1-2 they suffer 2 damage. On a 3-6 the hunters suffer 1 damage.",
            "each-hunter: [roll: {1-2: [damage-hunter: 2], 3-6: [each-hunter: [damage-hunter: 1]]}]",
        ),
        (
            "Each hunter may roll a die. On a 3 or less they suffer [stun]. If the result is 4-6, nothing.",
            "each-hunter: [may: [roll: {1-3: [afflict-hunter: stun], 4-6: []}]]",
        ),
        (
            "Each hunter may suffer 2 damage. If they do, they gain 1 Ancient Bone.",
            "each-hunter: [may: [damage-hunter: 2, gain: {ancient-bone: 1}]]",
        ),
        ("Roll a die. On a 6, gain 1 potion.", "roll: {1-5: [], '6': [gain-potions: 1]}"),
        (
            "Roll a die. On a 3-4 go to entry twenty-one. Otherwise, go to entry 2 (page 9).",
            "roll: {1-2: [goto: 2], 3-4: [goto: 21], 5-6: [goto: 2]}",
        ),
        ("Roll a die. On a 1 go to 2. On a 3-6 go to 4.", "roll: {'1': [goto: 2], 3-6: [goto: 4]}"),
        ("If able, discard 1 time card and 1 potion.", "discard-time: 1, discard-potions: 1"),
        ("Discard 1 time card per hunter.", "each-hunter: [discard-time: 1]"),
        ("Each hunter discards the top 2 cards of their damage deck.", "dull: 2"),
        (
            "Each hunter on a pond node suffers 1 damage and [poison].",
            "each-hunter: [branch: {if: {hunter-on: pond}, then: [damage-hunter: 1, afflict-hunter: "
            "poison]}]",
        ),
        (
            "Roll a die.\n1-2 Gajau whisker\n3-4 2 Sand Pearls\n5 Strange goo\n6 Iron ore.",
            "roll: {1-2: [gain: {gajau-whisker: 1}], 3-4: [gain: {sand-pearl: 2}], '5': [manual: Strange "
            "goo], '6': [gain: {iron-ore: 1}]}",
        ),
        (
            "Roll a die. On a 1-3 suffer 1 damage. On a 4-6 gain1 potion. Then progress to entry9.",
            "roll: {1-3: [damage-hunter: 1], 4-6: [gain-potions: 1]}, goto: 9",
        ),
        (
            "Discard 1 potion. If there are no potions to discard, each hunter suffers 2 damage.",
            "branch: {if: {potions: {min: 1}}, then: [discard-potions: 1], else: [damage-hunter: 2]}",
        ),
        ("Shuffle another Downwind red time card into the time deck.", "shuffle-in: downwind"),
        ("The rope holds! Progress to entry 3.", "say: The rope holds!, goto: 3"),
    ],
)
def test_other_wordings_of_the_same_rules(reader, text, effects):
    assert encode(reader(text).effects(Voice.EACH)) == yaml(effects)


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("(You can only pick this option if the party has 2 or more potions.)", "potions: {min: 2}"),
        (
            "This option may only be selected if at least one hunter has a Sand Pearl in their inventory",
            "has: {sand-pearl: 1}",
        ),
        (
            "(Hunters may only choose this option if they have 1 Sand Pearl or 1 Ancient Bone)",
            "any: [has: {sand-pearl: 1}, has: {ancient-bone: 1}]",
        ),
        (
            "(The hunters may only choose this option if they have slain an Anjanath)",
            "completed: anjanath-assigned",
        ),
        ("(Only if they have completed the assigned quest for Rathalos)", "completed: rathalos-assigned"),
        (
            "(The hunters cannot choose this option if they are on an assigned quest)",
            "not: {quest-type: assigned}",
        ),
        (
            "(The players may only choose this option if the Downwind card is in the time deck)",
            "shuffled-in: downwind",
        ),
        ("(This option is only available if they’ve slain a Rathalos)", "completed: rathalos-assigned"),
        ("(You must have at least 2 potions to choose this option)", "potions: {min: 2}"),
        ("(Only if you have a Rathalos weapon)", "wields: rathalos"),
        ("(Only on a Tuesday)", "manual: (Only on a Tuesday)"),
    ],
)
def test_other_wordings_of_conditions(reader, text, condition):
    assert [encode(reader(text).condition(Voice.EACH))] == yaml(condition)


@pytest.mark.parametrize(
    "sentence",
    [
        "The youngest player loses their next turn.",
        "Skip the hunting phase.",
        "Return to camp.",
        "Take a Sand Pearl.",
        "The monster is enraged for the rest of the quest.",
        "All hunters start the fight prone.",
        "Gain 1 free move.",
        "Discard 1 time card for each hunter with a Palico.",
        "Discard half of your track tokens.",
        "Roll a die.",
        "If they do, gain 1 potion.",
    ],
)
def test_a_rule_that_is_not_understood_is_manual_and_never_narration(reader, sentence):
    assert encode(reader(f"{sentence} Progress to entry 2.").effects(Voice.EACH)) == [
        {"manual": sentence},
        {"goto": 2},
    ]


def test_on_a_time_card_an_order_is_for_your_hunter_and_the_hunters_are_all(reader):
    text = "Discard 1 damage card. The hunters discard 2 damage cards."
    assert encode(reader(text).effects(Voice.YOUR)) == yaml("dull: 1, each-hunter: [dull: 2]")


def test_a_link_inside_a_manual_rule_still_counts(reader):
    sentence = "If it is raining, progress to entry 7 or 9."
    assert encode(reader(sentence).effects(Voice.EACH)) == [{"manual": {"rule": sentence, "links": [7, 9]}}]


ON_ASH = "tokens: {min: 1, token: ash, on: hunter-node}"
SPEND_ASH = "remove-tokens: {token: ash, on: hunter-node}"


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        (
            "When a hunter moves onto a node with an ash token they suffer 4 damage. Then discard the token.",
            f"when: hunter-enters, if: {{{ON_ASH}}}, do: [damage-hunter: 4, {SPEND_ASH}]",
        ),
        (
            "If a hunter enters a node with ash tokens, remove that token and they suffer [stun].",
            f"when: hunter-enters, if: {{{ON_ASH}}}, do: [afflict-hunter: stun, {SPEND_ASH}]",
        ),
        (
            "Place an ash token on the target's node after resolving a [tail] behaviour card.",
            "when: behaviour-resolved, if: {behaviour-has: tail}, "
            "do: [place-tokens: {token: ash, on: target-node}]",
        ),
        (
            "Before resolving a behaviour with [fire], the monster drops an ash token on its node.",
            "when: monster-targets, if: {behaviour-has: fire}, "
            "do: [place-tokens: {token: ash, on: monster-node}]",
        ),
        (
            "When there are 5 ash tokens on the board, resolve Gulp instead of drawing a behaviour card.",
            "when: monster-turn-starts, if: {tokens: {min: 5, token: ash, on: board}}, "
            "do: [next-behaviour: gulp]",
        ),
        (
            "Hunters on or adjacent to an ash token at the end of their turn lose 1 health.",
            "when: hunter-turn-ends, if: {near-token: ash}, do: [damage-hunter: 1]",
        ),
        (
            "If a hunter suffers damage from a [wings] behaviour, push them 1 node away.",
            "when: monster-deals-damage, if: {behaviour-has: wings}, do: [push-hunter: 1]",
        ),
        (
            "When the monster is reduced to 30 health or less, it becomes enraged.",
            "when: monster-hurt, if: {monster-health: {max: 30}}, once: true, do: [enrage: true]",
        ),
        (
            "Unless the monster is poisoned, each body part gains +1 [defense].",
            "if: {not: {monster-suffers: poison}}, modify: {monster-armour: 1}",
        ),
        (
            "Until its [wings] are broken, the monster has +2 [defense] against attacks with [range].",
            "if: {all: [not: {broken: wings}, card-has: range]}, modify: {monster-armour: 2}",
        ),
        (
            "Attacks with [range] draw 1 fewer [damage-card].",
            "if: {card-has: range}, modify: {damage-cards: -1}",
        ),
        (
            "Behaviours with [fire] no longer inflict [blast].",
            "if: {all: [behaviour-has: fire, behaviour-has: blast]}, switch: no-ailment",
        ),
        (
            "While a hunter is on a node with an ash token, they have -2 [defense].",
            f"if: {{{ON_ASH}}}, modify: {{armour: -2}}",
        ),
        (
            "While a hunter is on a bush node, behaviours gain +1 [damage].",
            "manual: 'While a hunter is on a bush node, behaviours gain +1 [damage].'",
        ),
    ],
)
def test_other_wordings_of_a_monsters_rules(reader, text, ability):
    assert encode(reader(text).lasting(immediate=False)[1]) == yaml(f"{{{ability}}}")


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        (
            "Once per quest, when your hunter would faint, they recover to 3 health instead.",
            "instead: hunter-faints, limit: {per: quest}, do: [heal-hunter: 2]",
        ),
        (
            "When your hunter is at full health, draw +1 [damage-card].",
            "if: {hunter-health: {min: 8}}, modify: {damage-cards: 1}",
        ),
        (
            "If you didn't move during your last turn, your hunter's attack cards gain +1 [break].",
            "if: {not: {last-turn: moved}}, modify: {break: 1}",
        ),
        ("When your hunter suffers elemental damage, reduce that damage by 1.", "modify: {resistance: 1}"),
    ],
)
def test_other_wordings_of_a_hunters_abilities(reader, text, ability):
    assert encode(reader(text).lasting(immediate=False, voice=Voice.YOUR)[1]) == yaml(f"{{{ability}}}")


def test_half_of_a_triggered_rule_does_not_run_without_the_other_half(reader):
    text = (
        "Each time a hunter dodges, the monster recovers 1 health. This is doubled at night. Behaviours "
        "gain +1 [dodge]."
    )
    manual, modifier = encode(reader(text).lasting(immediate=False)[1])
    assert (manual, modifier) == ({"manual": text.rpartition(" Behaviours")[0]}, {"modify": {"dodge": 1}})
