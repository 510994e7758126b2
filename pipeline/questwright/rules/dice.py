"""Dice, and the chance of each total."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple


class Dice(NamedTuple):
    number: int = 1
    sides: int = 6

    @property
    def totals(self) -> range:
        return range(self.number, self.number * self.sides + 1)

    def faces_for(self, total: int) -> list[int]:
        """Return one way to roll a total."""
        each, spare = divmod(total, self.number)
        return [each] * (self.number - spare) + [each + 1] * spare


@cache
def chances(dice: Dice) -> Mapping[int, float]:
    ways = Counter({0: 1})
    for _ in range(dice.number):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += count
    return {total: count / ways.total() for total, count in ways.items()}
