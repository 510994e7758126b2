"""Counts over many games. They are whole numbers, so the order of adding makes no difference."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from questwright.records import At
from questwright.table.engine import Result
from questwright.table.failures import Failure
from questwright.table.table import Table

Counts = defaultdict[str, Counter[int]]
"""By figure, how many games had each value."""


def _merged(first: Counts, second: Counts) -> Counts:
    merged: Counts = defaultdict(Counter)
    for figure, counts in [*first.items(), *second.items()]:
        merged[figure].update(counts)
    return merged


@dataclass(slots=True)
class Totals:
    """One version of the content. A game is missing from a figure's `values` if it never tallied it."""

    games: int = 0
    endings: Counter[Result] = field(default_factory=Counter)
    values: Counts = field(default_factory=lambda: defaultdict(Counter))
    by_key: Counter[tuple[str, str]] = field(default_factory=Counter)
    skipped: Counter[At] = field(default_factory=Counter)

    @property
    def wins(self) -> int:
        return sum(count for result, count in self.endings.items() if result.won)

    def count(self, result: Result, table: Table) -> None:
        self.games += 1
        self.endings[result] += 1
        self.skipped.update(table.skipped)
        for figure, amounts in table.tallies.items():
            self.values[figure][amounts.total()] += 1
            for key, amount in amounts.items():
                self.by_key[figure, key] += amount

    def __add__(self, other: "Totals") -> "Totals":
        by_key = self.by_key.copy()
        by_key.update(other.by_key)  # Unlike +, this keeps what is zero or less.
        values = _merged(self.values, other.values)
        return Totals(
            self.games + other.games,
            self.endings + other.endings,
            values,
            by_key,
            self.skipped + other.skipped,
        )


@dataclass(slots=True)
class Series:
    """Consecutive games, each played on the old content too if there is any. It stops at a failure."""

    new: Totals = field(default_factory=Totals)
    old: Totals = field(default_factory=Totals)
    gained: int = 0
    """The seeds that are won on the new content and lost on the old."""
    lost: int = 0
    differences: Counts = field(default_factory=lambda: defaultdict(Counter))
    """New less old, seed by seed."""
    failure: Failure | None = None
    failed_on_old: bool = False

    def compare(self, new: tuple[Result, Table], old: tuple[Result, Table]) -> None:
        self.old.count(*old)
        self.gained += new[0].won and not old[0].won
        self.lost += old[0].won and not new[0].won
        now, before = new[1].tallies, old[1].tallies
        for figure in {**now, **before}:
            self.differences[figure][now[figure].total() - before[figure].total()] += 1

    def __add__(self, later: "Series") -> "Series":
        return Series(
            self.new + later.new,
            self.old + later.old,
            self.gained + later.gained,
            self.lost + later.lost,
            _merged(self.differences, later.differences),
            later.failure,
            later.failed_on_old,
        )
