"""Counts over many games. They are whole numbers, so the order of adding makes no difference."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeVar

from questwright.records import At
from questwright.table.engine import Result
from questwright.table.failures import Failure
from questwright.table.table import Table

K = TypeVar("K")
_ADDRESS = attrgetter("at")
Counts = defaultdict[str, Counter[int]]
"""By figure, how many games had each value."""


def _added(first: Counter[K], second: Counter[K]) -> Counter[K]:
    """Unlike +, this keeps what is zero or less."""
    total = first.copy()
    total.update(second)
    return total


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
    offered: Counter[At] = field(default_factory=Counter)
    played: Counter[At] = field(default_factory=Counter)
    by_card: Counter[tuple[At, str]] = field(default_factory=Counter)

    @property
    def wins(self) -> int:
        return sum(count for result, count in self.endings.items() if result.won)

    def count(self, result: Result, table: Table) -> None:
        self.games += 1
        self.endings[result] += 1
        self.skipped.update(table.skipped)
        self.offered.update(map(_ADDRESS, table.cards.offered))
        self.played.update(map(_ADDRESS, table.cards.played))
        self.by_card.update(table.cards.figures)
        for figure, amounts in table.tallies.items():
            self.values[figure][amounts.total()] += 1
            for key, amount in amounts.items():
                self.by_key[figure, key] += amount

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.games + other.games,
            self.endings + other.endings,
            _merged(self.values, other.values),
            _added(self.by_key, other.by_key),
            self.skipped + other.skipped,
            self.offered + other.offered,
            self.played + other.played,
            _added(self.by_card, other.by_card),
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
        (new_result, new_table), (old_result, old_table) = new, old
        self.old.count(old_result, old_table)
        if new_result.won and not old_result.won:
            self.gained += 1
        elif old_result.won and not new_result.won:
            self.lost += 1
        now, before = new_table.tallies, old_table.tallies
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
