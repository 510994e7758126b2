import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from questwright.sources.yaml_writer import to_cell, to_flow, to_yaml

AWKWARD = ["no", "010", "1.10", "2024-01-02", "a: b", "card #5", "Wait, run", "what?", "1:30", "[fire]", "<<"]
pieces = st.sampled_from([*AWKWARD, " ", "  ", "\n", "word " * 12, "é", "\t", "\x85", "\xa0", "---", "1-3"])
texts = st.text(max_size=8) | st.lists(pieces, max_size=6).map("".join)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=10,
)


def read(text):
    return YAML(typ="safe").load(text)


@settings(max_examples=120)
@given(st.dictionaries(texts, values, max_size=3), texts)
def test_whatever_is_written_reads_back_the_same(document, comment):
    assert read(to_yaml(document, comment)) == document


@pytest.mark.parametrize("text", AWKWARD)
def test_text_that_yaml_would_misread_stays_text(text):
    document = {"block": text, "flow": [text, {text: text}]}
    assert read(to_yaml(document)) == document


def test_short_values_share_a_line_and_prose_is_folded():
    story = "Fresh prints cross the mud and split at a fallen tree. " * 2 + "\nYou wait."
    entry = {
        "id": "a",
        "story": story.replace(" \n", "\n"),
        "do": [{"discard-time": 1}, {"gain": {"ore": 2}}],
    }
    assert to_yaml({"entries": [entry, {"id": "b", "numbers": "1-3"}]}, "Two entries.") == (
        "# Two entries.\n"
        "\n"
        "entries:\n"
        "  - id: a\n"
        "    story: >-\n"
        "      Fresh prints cross the mud and split at a fallen tree. Fresh prints cross the mud and "
        "split at\n"
        "      a fallen tree.\n"
        "\n"
        "      You wait.\n"
        "    do: [discard-time: 1, gain: {ore: 2}]\n"
        "\n"
        "  - {id: b, numbers: 1-3}\n"
    )


def test_one_line_holds_the_value_and_nothing_else():
    assert [to_flow(each) for each in ("a", {"a": None}, [{"goto": 1}])] == ["a", "{a: null}", "[goto: 1]"]
    assert to_cell([{"say": "a" * 100}, 1]) == f"- say: {'a' * 100}\n- 1"


def test_a_value_that_json_lacks_is_refused():
    with pytest.raises(ValueError, match="JSON"):
        to_yaml({"size": float("nan")})
