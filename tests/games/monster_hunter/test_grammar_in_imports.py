"""The importer keeps a rule's meaning, or says what it decided."""

import json

import pytest

from questwright.records import encode
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files
from tests.games.monster_hunter.test_grammar import yaml
from tests.games.monster_hunter.test_importer import behaviour, box_of, en, small_box


@pytest.fixture
def document():
    return small_box()


@pytest.fixture
def imported(document, tmp_path):
    def go():
        (tmp_path / "box.json").write_text(json.dumps(document), encoding="utf-8")
        return "\n".join(import_files("datatool", [tmp_path / "box.json"], tmp_path / "pack"))

    return go


@pytest.fixture
def first_entry(document):
    return document["quest-book"]["gathering-card-decks"][0]["gathering-cards"][0]


@pytest.fixture
def option(first_entry, imported, tmp_path):
    def go(**fields):
        first_entry["rules"][0] = {key: en(words) for key, words in fields.items()}
        summary = imported()
        return box_of(tmp_path / "pack").adventures["dune-lord"].entries[0].options[0], summary

    return go


@pytest.mark.parametrize(
    ("rules", "effects"),
    [
        (
            "Roll a die.\nOn a 1-3 you trip.\nEach hunter suffers 2 damage.\nOn a 4-6 something shines.\n"
            "Each hunter gains 1 Sand Pearl.\nProgress to entry 2.",
            "roll: {1-3: [say: You trip., damage-hunter: 2], "
            "4-6: [say: Something shines., gain: {sand-pearl: 1}]},"
            "goto: 2",
        ),
        (
            "Roll a die.\nOn a 1-3 gain 1 potion\nOn a 4-6 gain 1 track token\n"
            "Discard 1 time card.\nGo to 2.",
            "roll: {1-3: [gain-potions: 1], 4-6: [gain-tracks: 1]}, discard-time: 1, goto: 2",
        ),
        (
            "Each hunter rolls on the table.\nOn a 1-3 each hunter gains 1 Sand Pearl\n"
            "On a 4-6 nothing\nGo to 2.",
            "each-hunter: [roll: {1-3: [gain: {sand-pearl: 1}], 4-6: []}], goto: 2",
        ),
        (
            "Roll a die.\nOn a 1-4 go to 2.\nOn a 5-6 oh… go on then… Discard 1 time card. Go to 2.",
            "roll: {1-4: [goto: 2], 5-6: [say: Oh… go on then…, discard-time: 1, goto: 2]}",
        ),
    ],
)
def test_a_row_of_a_die_table_has_all_its_rules_and_no_others(option, rules, effects):
    read, summary = option(prompt="Try.", rules=rules)
    assert encode(read.do) == yaml(effects)
    assert "not clear" not in summary


def test_where_a_rows_end_is_in_doubt_the_import_says_so(option):
    rules = "Roll a die.\nOn a 1-3 you trip.\nDiscard 1 potion.\n"
    last_row = "On a 4-6 you run.\nGain 1 potion.\nGain 1 track token.\nGo to 2."
    summary = option(prompt="Try.", rules=rules + last_row)[1]
    assert (
        'Dune Lord, entry 1: it is not clear whether "Gain 1 track token." is part of the last row.'
        in summary
    )


@pytest.mark.parametrize(
    "prompt", ["No more waiting. Start the hunt.", "Sharpen your weapon.", "Go to entry 7."]
)
def test_a_prompt_that_sounds_like_a_rule_stays_a_prompt(option, prompt):
    read, summary = option(prompt=prompt, rules="Discard 1 time card. Progress to entry 2.")
    assert (read.prompt, encode(read.do)) == (prompt, yaml("discard-time: 1, goto: 2"))
    assert ("is not played" in summary) == ("7" in prompt)


@pytest.mark.parametrize(
    "fields",
    [
        {"prompt": "(Choose this option only if you have at least one Sand\nWait.", "condition": "Pearl)"},
        {"prompt": "(Choose this option only if you have 1 Sand Pearl) Wait."},
        {"prompt": "Wait.", "rules": "Go to 2. This option can only be chosen if you have 1 Sand Pearl."},
    ],
)
def test_a_condition_in_the_wrong_field_is_still_a_condition(option, fields):
    read, _ = option(**{"rules": "Go to 2."} | fields)
    assert (read.prompt, encode(read.if_), encode(read.do)) == (
        "Wait.",
        {"has": {"sand-pearl": 1}},
        [{"goto": 2}],
    )


def test_consequences_may_be_a_list_of_lists(first_entry, imported, tmp_path):
    first_entry["consequences"] = [en("Gain 1 potion."), en("Discard 1 time card.")]
    imported()
    entry = box_of(tmp_path / "pack").adventures["dune-lord"].entries[0]
    assert encode(entry.do) == yaml("gain-potions: 1, discard-time: 1")


def test_a_books_short_name_is_listed(document, imported):
    document["quest-book"]["short-name"] = en("DU/QB")
    assert '"DU/QB" was left out' in imported()


def test_an_icon_that_the_game_lacks_is_reported_by_check(first_entry, imported, tmp_path):
    first_entry["flavor"] = en("Its [defense], [break-token] and [spike] gleam like a [sunstone].")
    imported()
    icons = [
        each.message for each in check_pack(tmp_path / "pack").diagnostics if each.check == "unknown-icon"
    ]
    assert len(icons) == 1
    assert "sunstone" in icons[0]


def test_the_page_has_each_rule_beside_its_source_as_text(option, tmp_path):
    option(prompt="<script>Dig</script>", rules="Lose two time cards, go to 2.")
    page = (tmp_path / "pack" / "imported-rules.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;Dig&lt;/script&gt;\nLose two time cards, go to 2." in page
    assert "&lt;script&gt;Dig&lt;/script&gt;\nDiscard 2 time cards. Progress to entry 2." in page


@pytest.mark.parametrize(
    ("rules", "abilities"),
    [
        (
            "After resolving a behaviour card with [gust], place 1 whirlwind token on Dune Lord's node.",
            "{when: behaviour-resolved, if: {behaviour-tagged: gust},"
            " do: [place-tokens: {token: whirlwind, 'on': monster-node}]}",
        ),
        (
            "If a hunter ends their turn on a node with a red dust token, they suffer 2 [fire] damage.",
            "{when: hunter-turn-ends, if: {tokens: {min: 1, token: red-dust, 'on': hunter-node}},"
            " do: [elemental-harm: {count: 2, element: fire}]}",
        ),
        (
            "When a hunter ends their turn within 1 node of Dune Lord they suffer 1 damage.",
            "{when: hunter-turn-ends, if: {distance: {max: 1}}, do: [damage-hunter: 1]}",
        ),
        (
            "When Dune Lord has 15 health or less, replace its behaviour deck with the rage deck.",
            "{when: monster-hurt, if: {monster-health: {max: 15}}, once: true, do: [enrage: true]}",
        ),
        (
            "While Dune Lord is not suffering [poison], its [tail] body part gains +1 [defense].",
            "{if: {all: [not: {monster-suffers: poison}, part-is: tail]}, modify: {monster-armour: 1}}",
        ),
    ],
)
def test_special_rules_of_sorts_that_no_known_box_has(document, imported, tmp_path, rules, abilities):
    document["behavior-decks"][0]["base-deck"][0]["special-type"] = "gust"
    document["quest-book"]["quests"][0]["physiology"]["special"]["rules"] = en(rules)
    imported()
    assert encode(box_of(tmp_path / "pack").physiologies["dune-lord-1"].special.abilities) == yaml(abilities)


@pytest.mark.parametrize(
    ("key", "condition", "call"),
    [
        (
            "special",
            "If Dune Lord has 3 or more ember tokens.",
            "{when: monster-turn-starts, if: {tokens: {min: 3, token: ember, 'on': monster}}, do: ["
            "next-behaviour: dune-lord-lunge-14, remove-tokens: {token: ember, 'on': monster, count: all}]}",
        ),
        (
            "special",
            "When Dune Lord has 10 health or less",
            "{when: monster-hurt, if: {monster-health: {max: 10}}, once: true,"
            " do: [next-behaviour: dune-lord-lunge-14]}",
        ),
        ("rage-deck", "When a hunter breaks a part.", "{when: hunter-breaks-part, do: [enrage: true]}"),
        ("special", "When it is wet.", "{manual: When it is wet.}"),
    ],
)
def test_the_condition_of_a_special_card_becomes_a_rule_of_its_monster(
    document, imported, tmp_path, key, condition, call
):
    document["behavior-decks"][0][key] = {"condition": en(condition), "behavior": behaviour(14)}
    summary = imported()
    assert encode(box_of(tmp_path / "pack").physiologies["dune-lord-1"].special.abilities[1:]) == yaml(call)
    assert ("No rule that could be read plays" in summary) == ("manual" in call)
