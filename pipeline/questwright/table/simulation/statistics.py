"""Estimates with their 95% confidence intervals."""

from collections.abc import Mapping
from math import exp, lgamma, log, sqrt
from typing import NamedTuple

_Z = 1.959963984540054


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def proportion(wins: int, games: int) -> Estimate:
    """Use Wilson's interval, which stays sound near 0% and 100%."""
    if not games:
        return Estimate(0.0, 0.0, 1.0)
    rate, weight = wins / games, _Z**2 / games
    centre = (rate + weight / 2) / (1 + weight)
    half = _Z * sqrt((rate * (1 - rate) + weight / 4) / games) / (1 + weight)
    return Estimate(rate, centre - half if wins else 0.0, centre + half if wins < games else 1.0)


def mean(counts: Mapping[int, int], games: int) -> Estimate:
    """Use the normal interval. The games that `counts` leaves out had the value 0."""
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    half = _Z * sqrt((games * squares - total * total) / (games - 1)) / games if games > 1 else 0.0
    return Estimate(total / games, total / games - half, total / games + half)


def paired_difference(gained: int, lost: int, games: int) -> Estimate:
    """Use Agresti and Min's interval for the change in a proportion over the same seeds."""
    size, change = games + 2, gained - lost
    half = _Z * sqrt(gained + lost + 1 - change**2 / size) / size
    return Estimate(change / games, max(-1.0, change / size - half), min(1.0, change / size + half))


def chance_of_split(gained: int, lost: int) -> float:
    """Return the chance that luck alone splits the changed games this unevenly: McNemar's exact test."""
    changed = gained + lost
    ways = lgamma(changed + 1) - changed * log(2)
    tail = sum(exp(ways - lgamma(k + 1) - lgamma(changed - k + 1)) for k in range(min(gained, lost) + 1))
    return min(1.0, 2 * tail)
