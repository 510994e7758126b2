"""Dice as cards name them, and the roll that each stat needs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple, Self

from questwright.records import At, Json, Languages

Stat = Literal["strength", "dexterity", "defence", "evasion"]
STATS: tuple[Stat, ...] = ("strength", "dexterity", "defence", "evasion")


def halved(die: int) -> int:
    """Read a D6 as a D3."""
    return (die + 1) // 2


@dataclass(frozen=True)
class Dice:
    """`count` dice and a fixed number. A D3 is rolled on a D6, as at the table."""

    count: int = 0
    sides: int = 6
    plus: int = 0

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        if not isinstance(value, str):
            return cls(plus=int(value))
        dice, _, plus = value.upper().partition("+")
        count, _, sides = dice.partition("D")
        return cls(int(count or 1), int(sides), int(plus or 0))

    def to_json(self) -> Json:
        return str(self) if self.count else self.plus

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count if self.count > 1 else ''}D{self.sides}{f'+{self.plus}' if self.plus else ''}"

    def roll(self, d6: Callable[[], int]) -> int:
        return self.plus + sum(d6() if self.sides == 6 else halved(d6()) for _ in range(self.count))

    @cached_property
    def mean(self) -> float:
        return self.plus + self.count * (self.sides + 1) / 2

    def chance_of(self, least: int) -> float:
        """Return the chance of rolling `least` or more."""
        return _chance_of(self.count, self.sides, least - self.plus)


@cache
def _chance_of(count: int, sides: int, least: int) -> float:
    if least <= count or not count:
        return float(least <= count)
    return sum(_chance_of(count - 1, sides, least - face) for face in range(1, sides + 1)) / sides


D3, D6 = Dice(1, 3), Dice(1, 6)


class Needed(NamedTuple):
    """The least roll that succeeds, and the least on the one re-roll if there is one."""

    roll: int
    again: int | None = None

    def __str__(self) -> str:
        return f"{self.roll}+ ({self.again}+)" if self.again else f"{self.roll}+"

    @property
    def in_36(self) -> int:
        """How many of the 36 throws of two dice succeed."""
        return 6 * (7 - self.roll) + (self.roll - 1) * (7 - (self.again or 7))


@cache
def needed(stat: int) -> Needed:
    return Needed(max(2, 7 - stat), 12 - stat if stat > 5 else None)
