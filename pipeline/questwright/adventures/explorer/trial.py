"""The stand-in for the table and its state, while one entry is explored."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from questwright.adventures.explorer.dependencies import Dependencies
from questwright.adventures.explorer.forks import Answer, Script
from questwright.adventures.explorer.gaps import Gap
from questwright.records import NOWHERE, At, Located
from questwright.rules.counters import Store, Variable

T = TypeVar("T")


class Trial(Store):
    def __init__(self, known: Dependencies, entry: int, notes: Any) -> None:
        super().__init__()
        self.known, self.entry = known, entry
        self.notes = notes
        """The game's frozen account of what this way through the entry costs. It is no part of a state."""
        self.script = Script()
        self.rule = NOWHERE
        """The rule that is running."""
        self.option: At | None = None
        self.gaps: set[Gap] = set()

    def read(self, variable: Variable) -> Any:
        self.known.note_read(self.entry, variable)
        return super().read(variable)

    def change(self, variable: Variable, how: Callable[[Any], Hashable]) -> None:
        self.known.note_change(self.entry, variable)
        if variable in self.values:
            super().change(variable, how)

    def give_up(self, reason: str) -> None:
        """Note that the running rule cannot be followed exactly."""
        self.gaps.add(Gap(reason, self.entry, self.rule))

    def answer(self, kind: str, about: Hashable, value: int) -> None:
        self.script.answers.append(Answer(kind, about, value))

    # What rules ask of a `Table`.

    def decide(self, seat: int | None, question: str, options: Mapping[str, T], about: Any = None) -> T:
        way = self.script.fork([1 / len(options)] * len(options))
        if len(options) > 1:
            self.answer("choice", getattr(about, "at", None), way)
        return list(options.values())[way]

    def roll(self, sides: int = 6) -> int:
        return self.script.fork([1 / sides] * sides) + 1

    def emit(self, kind: str, /, **facts: Any) -> None:
        if kind == "option":
            self.option = facts["option"].at

    def saw(self, content: Located) -> None:
        """Coverage is of no interest here."""

    def tally(self, figure: str, key: str = "", amount: int = 1) -> None:
        """Nor are the figures of a simulation."""
