"""The balance figures of a series of games, which the table, the JSON and the page all show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from questwright.records import At, Json
from questwright.table.engine import Engine, Setup
from questwright.table.simulation import statistics
from questwright.table.simulation.statistics import Estimate
from questwright.table.simulation.totals import Series, Totals
from questwright.table.simulation.workers import Plan

_FAIR_TRIAL = 100
"""The chances to play a card that it takes to judge it."""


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
class CardFigures:
    at: At
    name: str
    plays: int
    chances: int
    """How often players could have played it. It is 0 for a card that they do not choose."""
    each_play: Mapping[str, float]
    """The mean of each figure, for one play."""

    @property
    def is_passed_over(self) -> bool:
        """Say whether it was played at under one in a hundred of its chances."""
        return self.chances >= _FAIR_TRIAL and self.plays * _FAIR_TRIAL < self.chances

    def to_json(self) -> dict[str, Json]:
        return {
            "kind": self.at[0],
            "id": "/".join(map(str, self.at[1:])),
            "name": self.name,
            "plays": self.plays,
            "chances": self.chances,
            "each-play": {figure: _rounded(mean) for figure, mean in self.each_play.items()},
        }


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
    cards: Mapping[str, Sequence[CardFigures]]
    """By kind, the most played first."""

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
            "cards": [card.to_json() for cards in self.cards.values() for card in cards],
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

    @property
    def gear(self) -> str:
        return self.setup.get("gear", "starting")

    @property
    def win_rates(self) -> list[float]:
        """Those that `--expect-win-rate` judges."""
        return [self.balance.win_rate.value]

    @property
    def never_worth_playing(self) -> list[CardFigures]:
        """The random bot has no opinion."""
        if self.bot != "sensible":
            return []
        return [card for cards in self.balance.cards.values() for card in cards if card.is_passed_over]

    def to_json(self) -> dict[str, Json]:
        document = self.balance.to_json() | {
            "never-worth-playing": [card.to_json() for card in self.never_worth_playing],
            "setup": dict(self.setup),
            "gear": self.gear,
            "seed": self.seed,
            "bot": self.bot,
            "interrupted": self.interrupted,
        }
        if self.against:
            document["against"] = self.against.to_json()
        return document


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
        _cards(totals, engine),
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


def _cards(totals: Totals, engine: Engine) -> dict[str, list[CardFigures]]:
    """Each card has every figure that some card of its kind has."""
    names = engine.coverage()
    cards: dict[str, list[CardFigures]] = {}
    for at in sorted(totals.played + totals.offered, key=lambda at: (at[0], -totals.played[at], str(at))):
        plays = totals.played[at]
        figures = sorted({figure for other, figure in totals.by_card if other[0] == at[0]})
        each_play = {figure: totals.by_card[at, figure] / plays for figure in figures} if plays else {}
        card = CardFigures(at, str(names.get(at, at[1])), plays, totals.offered[at], each_play)
        cards.setdefault(str(at[0]), []).append(card)
    return cards


def _rounded(number: float) -> float:
    return round(number, 6)


def _interval(estimate: Estimate) -> list[float]:
    return [_rounded(estimate.low), _rounded(estimate.high)]
