"""The short cut for tidy YAML gives what the full parser gives, or gives up."""

import os
import random

import pytest

from questwright.sources import yaml_file
from questwright.sources.model import Spot
from questwright.sources.yaml_tidy import read_tidy
from questwright.sources.yaml_writer import to_yaml

SAMPLE = """\
# A comment.
tales:
- id: marsh
  empty:
  "1": "a: b"
  story: >-
    One line
    and # more: here.

    Another.
  entries:
    - - -1
      - []
    - {a: [b: {c: d e}, "", {}], 1-3: [[x]]}

    # Another.
    - >-
      Folded.
    - say: It's 1:30, [late]
more:
  a: b
"""
PIECES = [
    *" \n\n-:,[]{}#\"'>|?&*!\\\t\xa0a1",
    "- ",
    ": ",
    ", ",
    "  ",
    "\n  ",
    ">-\n",
    "a: ",
    "---",
    "...",
    "<<: ",
]
TRIALS = 4000 * int(os.environ.get("QUESTWRIGHT_TEST_SCALE", "1"))


def typed(value):
    if isinstance(value, dict):
        return [(key, typed(item)) for key, item in value.items()]
    return tuple(map(typed, value)) if isinstance(value, list) else (type(value), value)


def changed(text, chance):
    for _ in range(chance.choice([1, 1, 2, 3])):
        lines, start = text.split("\n"), chance.randrange(len(text) + 1)
        if chance.random() < 0.3:
            moved = " " * chance.randrange(3) + chance.choice(lines).removeprefix(" " * chance.randrange(3))
            index = chance.randrange(len(lines))
            lines[index : index + chance.randrange(3)] = [moved]
            text = "\n".join(lines)
        else:
            text = (
                text[:start] + chance.choice(["", *PIECES]) + text[start + chance.choice([0, 0, 1, 2, 5]) :]
            )
    return text


def test_whatever_it_reads_the_full_parser_reads_the_same(monkeypatch):
    monkeypatch.setattr(yaml_file, "read_tidy", lambda text: None)
    chance, read = random.Random(1), 0
    for text in [SAMPLE, *(changed(SAMPLE, chance) for _ in range(TRIALS))]:
        if quick := read_tidy(text):
            full = yaml_file.read_yaml(text.encode(), "")
            assert (typed(quick), []) == (typed(full.value), full.faults), text
            read += 1
    assert read > TRIALS // 10


def steps_in(value, steps=()):
    yield steps
    if not isinstance(value, str):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from steps_in(item, (*steps, step))


def places(text):
    reading = yaml_file.read_yaml(text.encode(), "")
    find = reading.source.locator()
    return {
        (steps, *way): find(Spot(reading.source, steps, *way))
        for steps in steps_in(reading.value)
        for way in ((False, ""), (True, ""), (False, "e"), (False, "more"))
    }


def test_it_places_every_value_where_the_full_parser_does(monkeypatch):
    chance = random.Random(2)
    texts = [SAMPLE, *filter(read_tidy, (changed(SAMPLE, chance) for _ in range(TRIALS // 4)))]
    quick = [places(text) for text in texts]
    monkeypatch.setattr(yaml_file, "read_tidy", lambda text: None)
    for text, found in zip(texts, quick, strict=True):
        assert found == places(text), text
    assert len(texts) > TRIALS // 40


def test_it_reads_what_importers_write():
    assert read_tidy(to_yaml(read_tidy(SAMPLE) | {"text": "Many words. " * 20 + "End."}))


@pytest.mark.parametrize(
    "text", ["a: " + "[b: " * 40 + "c" + "]" * 40, "a:\n" + "- " * 70 + "b", "a: b\na: c"]
)
def test_it_leaves_faults_and_limits_to_the_full_parser(text):
    assert read_tidy(text) is None
