"""Sentences and names as source syntax."""

import subprocess
import sys
from textwrap import dedent, indent

import jsonschema
import pytest
from ruamel.yaml import YAML

from questwright.game import find_game
from questwright.rules import Voice
from questwright.rules.sentences import chart
from questwright.steps.catalogs import editor_schema
from questwright.steps.check import check_pack

MANIFEST = "format: 1\nid: trial\nname: Trial\ngame: {game}\n"
THINGS = """
counters: [{id: stamina, name: Stamina, start: 4}]
items: [{id: key, name: Brass Key}]
"""


@pytest.fixture
def write(tmp_path):
    def write(text, game="monster-hunter", name="more.yaml"):
        base = "extends: [ancient-forest]\n" if game == "monster-hunter" else ""
        (tmp_path / "pack.yaml").write_text(MANIFEST.format(game=game) + base, "utf-8")
        (tmp_path / name).write_text(dedent(text), "utf-8")
        return check_pack(tmp_path)

    return write


@pytest.fixture(scope="module")
def editors():
    return jsonschema.Draft7Validator(editor_schema(find_game("monster-hunter")))


def time_card(do):
    return f"time-cards:\n  - id: gust\n    name: Gust\n    gem: blue\n    do: {do}\n"


def entries(do):
    rest = "- {number: 2, do: [end: win]}\n- {number: 3, do: [end: win]}\n"
    listed = indent(f"- number: 1\n  do: {do}\n{rest}", "      ")
    return f"{THINGS}adventures:\n  - id: cellar\n    starts: [1]\n    entries:\n{listed}"


def errors(checked):
    return [each for each in checked.diagnostics if each.severity == "error"]


def pointed_at(checked, tmp_path):
    lines = (tmp_path / "more.yaml").read_text("utf-8").splitlines()
    return [
        (each.check, lines[each.line - 1][each.column - 1 : each.column - 1 + each.place.width])
        for each in errors(checked)
    ]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (
            "Discard 1 time card. Your hunter gains 1 Ancient Bone.",
            "[discard-time: 1, gain: {ancient-bone: 1}]",
        ),
        ("[Discard 1 time card., gain: {ancient BONE: 1}]", "[discard-time: 1, gain: {ancient-bone: 1}]"),
        ("[shuffle-in: Downwind]", "[shuffle-in: downwind]"),
        ("Each hunter suffers 2 damage.", "[each-hunter: [damage-hunter: 2]]"),
        ("[each-hunter: That hunter suffers 2 damage.]", "[each-hunter: [damage-hunter: 2]]"),
        (
            "[branch: {if: the group has no potions, then: Gain a potion.}]",
            "[branch: {if: {potions: {max: 0}}, then: [gain-potions: 1]}]",
        ),
        (
            "\n      - Choose one: gain 1 potion; or discard 1 time card.",
            "[choose: [[gain-potions: 1], [discard-time: 1]]]",
        ),
        (
            "[during: {period: quest, abilities: [{when: hunter-dodges, do: That hunter may sharpen.}]}]",
            "[during: {period: quest, abilities: [{when: hunter-dodges, do: [sharpen: true]}]}]",
        ),
        (
            "[during: {period: quest, abilities: Behaviours with fire have +1 damage.}]",
            "[during: {period: quest, abilities: [{if: {behaviour-has: fire}, modify: {damage: 1}}]}]",
        ),
    ],
)
def test_sentences_and_names_compile_to_the_bundle_of_the_long_form(write, editors, short, long):
    checked = write(time_card(short))
    assert not errors(checked)
    assert checked.bundle.sha256 == write(time_card(long)).bundle.sha256
    editors.validate(YAML(typ="safe").load(time_card(short)))


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (
            "Lose 2 Stamina. If you have the Brass Key, go to entry 3. Otherwise, turn to 2.",
            "[lose: {stamina: 2}, branch: {if: {has: {key: 1}}, then: [goto: 3], else: [goto: 2]}]",
        ),
        (
            "Roll a die. On 1-3, gain 1 Brass Key and go to entry 2. On 4-6, go to entry 3.",
            "[roll: {1-3: [gain: {key: 1}, goto: 2], 4-6: [goto: 3]}]",
        ),
        (
            "Roll a die. On 1-3, go to entry 3. On 4-6, lose 1 Stamina. Go to entry 2.",
            "[roll: {1-3: [goto: 3], 4-6: [lose: {stamina: 1}, goto: 2]}]",
        ),
    ],
)
def test_so_they_do_in_a_gamebook(write, short, long):
    assert write(entries(short), "gamebook").bundle.sha256 == write(entries(long), "gamebook").bundle.sha256


def test_a_cell_holds_sentences_or_the_long_form(write):
    heading = "id,name,gem,do\ngust,Gust,blue,"
    short = write(heading + '"If the group has no potions, gain 1 potion."', name="time-cards.csv")
    long = '"branch: {if: {potions: {max: 0}}, then: [gain-potions: 1]}"'
    assert short.bundle.sha256 == write(heading + long, name="time-cards.csv").bundle.sha256


@pytest.mark.parametrize(
    ("do", "check", "place"),
    [
        ("Gain 1 potion. The wind howls. Gain 1 potion.", "unknown-rule", "The wind howls."),
        ("Gain 1 potion. Gain 1 Ancient Bine.", "unknown-reference", "Gain 1 Ancient Bine."),
        ("Gain 1 potion. Discard 500 time cards.", "schema", "Discard 500 time cards."),
        ("Gain 1 potion. Roll a die. On 1-2, nothing. On 4-6, nothing.", "die-table", "Roll a die."),
        (
            "Roll a die. On 1-2, nothing. On 3-6, gain 1 Ancient Bine.",
            "unknown-reference",
            "gain 1 Ancient Bine.",
        ),
        ("[Gain 1 potion. Gain 1 potion., shuffle-in: nothing]", "unknown-reference", "nothing"),
        ("On 1-3, gain 1 potion. On 4-6, nothing.", "unknown-rule", "gain 1 potion."),
        (
            "Gain 1 potion or sharpen, then draw 1 attack card.",
            "unknown-rule",
            "Gain 1 potion or sharpen, then draw 1 attack card.",
        ),
        ("[gain: {Ancient Bone: 500}]", "schema", "500"),
        ("[gain: {Ancient Bone: 1, ancient-bone: 2}]", "unknown-reference", "Ancient Bone"),
        (
            "Roll a die. On 1-3, gain 1 potion. On 4-6, nothing. Discard 1 time card.",
            "unknown-rule",
            "Discard 1 time card.",
        ),
    ],
)
def test_a_fault_points_at_its_sentence(write, tmp_path, do, check, place):
    assert pointed_at(write(time_card(do)), tmp_path) == [(check, place)]


@pytest.mark.parametrize(
    ("sentence", "offered"),
    [
        ("Dsicard 3 time cards.", "Discard 3 time cards"),
        ("Throw away 1 time card.", "Discard 1 time card"),
        ("Your hunter nabs 2 Ancient Bone.", "Your hunter gains 2 Ancient Bone"),
    ],
)
def test_an_unknown_rule_comes_with_the_nearest_that_can_be_read(write, sentence, offered):
    [error] = errors(write(time_card(sentence)))
    assert f'"{offered}"' in error.hint


def test_a_name_that_two_records_have_is_refused(write):
    twins = "resources: [{id: a, name: Twin}, {id: b, name: Twin}]\n"
    [error] = errors(write(twins + time_card("Gain 1 Twin.")))
    assert (error.check, error.hint) == ("unknown-reference", "Write the id of the one that you mean: a, b.")


def test_a_pack_with_no_sentence_does_not_load_the_grammar():
    script = (
        "import sys; from questwright.steps.target import open_target; open_target('ancient-forest');"
        "sys.exit(any('.sentences' in name or '.wordings' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        "gain 1 potion, then " * chart.MOST_WORDS,
        "Gain 1 potion. " * (chart.MOST_SENTENCES + 1),
        "a" * (chart.MOST_CHARACTERS + 1),
        "(" * 150 + "gain 1 potion" + ")" * 150,
        ("If you have 1 potion " * 20 + "gain 1 potion or " * 40 + "sing. ") * 15,
    ],
    ids=["words", "sentences", "characters", "depth", "steps"],
)
def test_a_text_past_a_limit_is_refused(write, text):
    assert [each.check for each in errors(write(time_card(text)))] == ["limit-exceeded"]


def test_an_editor_is_told_the_spans_of_names_and_entry_numbers(write):
    text = "Lose 2 Stamina. Roll a die. On 1-3, turn to 2. On 4-6, gain the brass key and go to entry three."
    [item] = [each for each in write(entries(text), "gamebook").linker.index if each.id == "cellar"]
    assert {each.steps for each in item.mentions} == {("entries", 0, "do")}
    assert sorted((text[each.start : each.end], each.kind, each.target) for each in item.mentions) == [
        ("2", "adventures/entry", 2),
        ("Stamina", "counters", "stamina"),
        ("brass key", "items", "key"),
        ("three", "adventures/entry", 3),
    ]


@pytest.mark.parametrize(
    ("text", "sort", "start", "offered"),
    [
        ("Gain 1 potion. Discard 3 ti", "effect", 15, "Discard 3 time cards."),
        ("Each hunter gains 2 Anci", "effect", 0, "Each hunter gains 2 Ancient Bone."),
        ("If the monster is enraged, prog", "effect", 0, "If the monster is enraged, progress to entry 2."),
        ("The group has at m", "condition", 0, "The group has at most 2 potions."),
        ("Damage c", "ability", 0, "Damage cards count double."),
    ],
)
def test_an_editor_is_told_the_sentences_that_complete_a_prefix(write, text, sort, start, offered):
    found = write("").linker.shorthand.sentences.completions(text, sort, Voice.EACH)
    assert found[0] == start
    assert offered in found[1]
