"""A tiny game that uses all of the rule language: climbers on a ladder."""

import sys
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated

from questwright import records
from questwright.adventures.model import Adventure
from questwright.adventures.verbs import Goto, Link, ManualWithLinks
from questwright.rules import (
    Ability,
    Condition,
    Effect,
    Moment,
    Quantity,
    Scene,
    Switch,
    Terms,
    Vocabulary,
    Wording,
    conditions,
    flow,
    tokens,
)
from questwright.rules.values import ALL, ROLLED, Amounts, Number, Symbol, Variant
from questwright.table import Table

TERMS = Terms(
    moments={"dawn": Moment(), "falls": Moment(personal=True, replaceable=True)},
    quantities={
        "length": Quantity("How long a rope is.", "ropes", "rope"),
        "knots": Quantity("The knots in it.", "ropes", "knot"),
        "nerve": Quantity("A climber's nerve.", "climber", "nerve", least=None),
    },
    switches={"dry": Switch("ropes stay dry.", "ropes")},
    periods=("day",),
    holders=("camp", "climbers"),
)


class Climb(Effect[Scene], verb="climb"):
    """Go up.

    This paragraph is for those who read the code.
    """

    count: Annotated[int | str, Number(1, 9, ROLLED)]

    def apply(self, scene):
        scene.counters.add("height", scene.amount(self.count))


class Slip(Effect[Scene], verb="slip"):
    """Go down."""

    count: Annotated[int | str, Number(1, 9, ALL)]

    def apply(self, scene):
        scene.counters.add("height", -scene.amount(self.count))

    def affordable(self, scene):
        return self.count == ALL or scene.counters.count("height") >= self.count


class Wave(Effect[Scene], verb="wave"):
    """Wave a flag."""

    affects_path = False
    flag: Annotated[str, Symbol(("red", "white"), about="Which flag.")]
    side: Annotated[str, Variant(("left", "right"), about="Which way.")] = "left"

    def apply(self, scene):
        scene.waved.append((self.flag, list(scene.actors)))


class Pack(Effect[Scene], verb="pack"):
    """Take things along."""

    things: Annotated[Mapping[str, int], Amounts("markers")]

    def apply(self, scene):
        scene.rucksack.update(self.things)


class Win(Link, verb="win"):
    """Reach the top."""

    def destination(self):
        return "win"


class Height(conditions.Within[Scene], verb="height"):
    """How high the climbers are."""

    def measure(self, scene):
        return scene.counters.count("height")


VOCABULARY = Vocabulary(TERMS)
VOCABULARY.add(flow, conditions, tokens, Goto, ManualWithLinks)
VOCABULARY.add(sys.modules[__name__], phrases=Path(__file__).with_name("phrases"))
_NAMES = {name: SimpleNamespace(name=name.title()) for name in ("chalk", "peg", "rope", "icy")}
WORDS = Wording(VOCABULARY.phrasebook(), TERMS, SimpleNamespace(markers=_NAMES, tags=_NAMES))


def decode(kind, written, at=("rules",)):
    return records.decode(kind, written, records.At(at), vocabulary=VOCABULARY)


def effects(*written):
    return tuple(decode(Effect, each, ("rules", place)) for place, each in enumerate(written))


def condition(written):
    return decode(Condition, written)


def ability(**written):
    return decode(Ability, {records.key_of(key): value for key, value in written.items()})


def adventure(*entries):
    return decode(Adventure, {"id": "ladder", "entries": list(entries)}, ("adventures", "ladder"))


def entry(number, *options, **fields):
    written = {records.key_of(key): value for key, value in fields.items()}
    return {"number": number, "options": list(options), **written}


def option(*do, only_if=None, **fields):
    return {"do": list(do), **fields} | ({"if": only_if} if only_if else {})


class Ladder(Scene):
    """Plays with the given dice and answers, and keeps what happened."""

    def __init__(self, dice=(), answers=()):
        super().__init__(Table(), TERMS, ["ann", "bo"], dice)
        self.waved, self.rucksack, self.events, self.asked = [], {}, [], []
        self.answers = list(answers)
        self.table.player, self.table.listener = self, self.events.append

    def decide(self, decision):
        self.asked.append(decision)
        return self.answers.pop(0)

    def holders(self, word):
        return self.actors if word == "climbers" else super().holders(word)

    def tags(self, word):
        return {"icy"} if word == "camp" else super().tags(word)

    def do(self, *written):
        self.run(effects(*written))
        return self

    @property
    def height(self):
        return self.counters.count("height")
