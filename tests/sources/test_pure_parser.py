"""Where ruamel.yaml's parser in C is not installed, its pure one gives the same values and errors."""

import pytest

from questwright.sources import yaml_events
from questwright.sources.model import SourceAt, SourceError
from questwright.sources.yaml_file import read_yaml
from tests.conftest import PACKS

SOUND = [
    "a: [b: 1, {c: 'd', e: }]  # note\nf: >-\n  g\n  h\n\n  i\nj: |\n  k\n",
    "a: &x {b: 010}\nc: {<<: *x, d: !!str 1}\ne: card #5\n",
    "a: {prompt: Wait, then run}\na: 🐉\n",
    "a: [1:30, what?]\n",
    "a:\nb :  # note\n\nc: 1\nd:\n",
    "a:\tb\t\nc: d\te\nf: [g,\th]\t# note\n",
    "---\na: 1\n...\n",
    (PACKS / "core" / "tales.yaml").read_text(encoding="utf-8"),
]
FAULTY = [
    *[
        "a: b: c",
        "a: @b",
        "a: `b`",
        "a: 1\nb\nc: 2",
        'a: "b',
        'a: "b\n---\n"',
        "a: [b, c",
        "a: [b\nc: {d]",
        "a: {b: c",
    ],
    *[
        'a: "\\q"',
        'a: "\\xZZ"',
        "a: *",
        "a: *b",
        "a: [,]",
        "a:\n  b: 1\n c: 2",
        "a:\n  - b\n  c: 1",
        "- a\nb: 1",
    ],
    *[
        "a:\n\tb: 1",
        "a:\n  - b: c\n\t\n    d: e",
        "a: \x07",
        "```yaml\na: 1",
        "a: 1\n---\nb: 2",
        "a: [b] c",
        "a: !b c",
    ],
]


def outcome(text):
    try:
        reading = read_yaml(text.encode(), "a.yaml")
    except SourceError as error:
        return error.diagnostic
    find = reading.source.locator()
    types = {
        key: (type(value), find(SourceAt(reading.source, (key,)))) for key, value in reading.value.items()
    }
    return reading.value, reading.faults, types


@pytest.mark.skipif(not yaml_events.CParser, reason="there is no parser in C to compare with")
@pytest.mark.parametrize("text", SOUND + FAULTY, ids=lambda text: text[:30])
def test_both_parsers_agree(monkeypatch, text):
    in_c = outcome(text)
    assert isinstance(in_c, tuple) == (text in SOUND)
    monkeypatch.setattr(yaml_events, "CParser", None)
    assert outcome(text) == in_c
