"""The balance figures of a series of games, which the table, the JSON and the page all show."""

from collections.abc import Mapping
from dataclasses import dataclass

from questwright.records import Json
from questwright.table.engine import Engine, Setup
from questwright.table.simulation import statistics
from questwright.table.simulation.statistics import Estimate
from questwright.table.simulation.totals import Series, Totals
from questwright.table.simulation.workers import Plan


@dataclass(frozen=True, slots=True)
class Part:
    """The share of a figure that one card, hunter or other key has."""

    key: str
    name: str
    mean: float


@dataclass(frozen=True, slots=True)
class Figure:
    """Something that the rules count, for each game."""

    name: str
    mean: Estimate
    games_by_value: Mapping[int, int]
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Balance:
    """How one version of the content played."""

    pack: str
    bundle: str
    games: int
    wins: int
    won_by: Mapping[str, int]
    lost_by: Mapping[str, int]
    figures: Mapping[str, Figure]
    manual_rules: int
    manual_skips: int

    @property
    def win_rate(self) -> Estimate:
        return statistics.proportion(self.wins, self.games)

    def to_json(self) -> dict[str, Json]:
        return {
            "pack": self.pack,
            "bundle": self.bundle,
            "games": self.games,
            "wins": self.wins,
            "win-rate": _rounded(self.win_rate.value) if self.games else None,
            "interval": _interval(self.win_rate),
            "won-by": dict(self.won_by),
            "lost-by": dict(self.lost_by),
            "figures": {
                name: {
                    "mean": _rounded(figure.mean.value),
                    "interval": _interval(figure.mean),
                    "least": min(figure.games_by_value),
                    "most": max(figure.games_by_value),
                    "by": {part.key: _rounded(part.mean) for part in figure.parts},
                }
                for name, figure in self.figures.items()
            },
            "manual-rules-skipped": {"rules": self.manual_rules, "times": self.manual_skips},
        }


@dataclass(frozen=True, slots=True)
class Comparison:
    """The old content on the same seeds. Each change is the new less the old."""

    old: Balance
    gained: int
    lost: int
    changes: Mapping[str, Estimate]

    @property
    def change(self) -> Estimate:
        return statistics.paired_difference(self.gained, self.lost, self.old.games)

    @property
    def p_value(self) -> float:
        return statistics.chance_of_split(self.gained, self.lost)

    @property
    def beyond_noise(self) -> bool:
        return self.p_value < 0.05

    def to_json(self) -> dict[str, Json]:
        return {
            "old": self.old.to_json(),
            "only-new-won": self.gained,
            "only-old-won": self.lost,
            "change": _rounded(self.change.value),
            "interval": _interval(self.change),
            "p-value": float(f"{self.p_value:.4g}"),
            "beyond-noise": self.beyond_noise,
            "figures": {
                name: {"change": _rounded(change.value), "interval": _interval(change)}
                for name, change in self.changes.items()
            },
        }


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    setup: Setup
    seed: int
    bot: str
    asked: int
    """The number of games that was asked for."""
    interrupted: bool
    balance: Balance
    against: Comparison | None

    def to_json(self) -> dict[str, Json]:
        run = {"setup": dict(self.setup), "seed": self.seed, "bot": self.bot, "interrupted": self.interrupted}
        return self.balance.to_json() | run | ({"against": self.against.to_json()} if self.against else {})


def report_on(plan: Plan, series: Series, interrupted: bool, engine: Engine, old: Engine | None) -> Report:
    against = None
    if old and (games := series.old.games):
        changes = {
            name: statistics.mean(counts, games) for name, counts in sorted(series.differences.items())
        }
        against = Comparison(_balance(series.old, old), series.gained, series.lost, changes)
    balance = _balance(series.new, engine)
    return Report(
        plan.bundle.pack.name, plan.setup, plan.seed, plan.bot, plan.games, interrupted, balance, against
    )


def _balance(totals: Totals, engine: Engine) -> Balance:
    endings = sorted(totals.endings.items(), key=lambda ending: (-ending[1], ending[0].reason))
    return Balance(
        engine.bundle.pack.id,
        engine.bundle.sha256,
        totals.games,
        totals.wins,
        {result.reason: count for result, count in endings if result.won},
        {result.reason: count for result, count in endings if not result.won},
        {name: _figure(name, totals, engine) for name in sorted(totals.values)},
        len(totals.skipped),
        totals.skipped.total(),
    )


def _figure(name: str, totals: Totals, engine: Engine) -> Figure:
    counts = totals.values[name].copy()
    counts[0] += totals.games - counts.total()
    parts = [
        Part(key, str(engine.name_of(name, key)), amount / totals.games)
        for (figure, key), amount in totals.by_key.items()
        if figure == name and key
    ]
    parts.sort(key=lambda part: (-part.mean, part.key))
    return Figure(name, statistics.mean(counts, totals.games), dict(sorted((+counts).items())), tuple(parts))


def _rounded(number: float) -> float:
    return round(number, 6)


def _interval(estimate: Estimate) -> list[float]:
    return [_rounded(estimate.low), _rounded(estimate.high)]
