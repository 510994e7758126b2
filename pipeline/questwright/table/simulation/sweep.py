"""Several series side by side: one for each quest, or for each value of a field."""

from collections.abc import Sequence
from dataclasses import dataclass

from questwright.records import Json
from questwright.table.engine import Setup
from questwright.table.simulation.report import Report

TOLERANCE = 0.05
"""How far from the wanted win rate a value may come out, and still hold."""


@dataclass(frozen=True, slots=True)
class Point:
    value: Json
    """A quest's id, or a value of the field."""
    report: Report


@dataclass(frozen=True, slots=True)
class Aim:
    wanted: float
    found: Point
    """The nearest value, played on seeds that the search did not use."""

    @property
    def holds(self) -> bool:
        rate = self.found.report.balance.win_rate
        return abs(rate.value - self.wanted) <= TOLERANCE or rate.low <= self.wanted <= rate.high


@dataclass(frozen=True, slots=True)
class Sweep:
    points: Sequence[Point]
    """At least one."""
    path: str | None = None
    """The field that is varied. With none, the points are quests."""
    now: Json = None
    """The value that the pack has."""
    aim: Aim | None = None
    interrupted: bool = False

    @property
    def has_no_effect(self) -> bool:
        """Say whether different values gave the very same games, as they do when the field is not in play."""
        first, *others = (point.report.balance for point in self.points)
        same = [
            (each.wins, each.figures) == (first.wins, first.figures)
            for each in others
            if each.games == first.games
        ]
        return bool(self.path and same and all(same))

    @property
    def win_rates(self) -> list[float]:
        """Those that `--expect-win-rate` judges."""
        points = [self.aim.found] if self.aim else self.points
        return [point.report.balance.win_rate.value for point in points]

    @property
    def setup(self) -> Setup:
        """The settings that every series has."""
        first, *others = (point.report.setup for point in self.points)
        return {
            name: value for name, value in first.items() if all(each.get(name) == value for each in others)
        }

    def to_json(self) -> dict[str, Json]:
        first = self.points[0].report
        document: dict[str, Json] = {
            "pack": first.balance.pack,
            "setup": dict(self.setup),
            "gear": first.gear,
            "seed": first.seed,
            "bot": first.bot,
            "interrupted": self.interrupted,
        }
        if self.path:
            document |= {"path": self.path, "varied": [_varied(point) for point in self.points]}
        else:
            document["quests"] = [{"id": point.value, **point.report.to_json()} for point in self.points]
        if self.aim:
            document["aim"] = {"wanted": self.aim.wanted, "holds": self.aim.holds, **_varied(self.aim.found)}
        return document


def _varied(point: Point) -> dict[str, Json]:
    return {"value": point.value, **point.report.to_json()}
