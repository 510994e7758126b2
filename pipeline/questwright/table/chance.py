"""A seeded random stream."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """Built on `Random.random` alone, the one method whose results Python promises to keep.

    Saved games depend on these results: they must never change.
    """

    __slots__ = ("fraction",)

    def __init__(self, seed: int, stream: str = "table") -> None:
        self.fraction = Random(f"{stream}:{seed}").random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        fraction = self.fraction
        for last in range(len(items) - 1, 0, -1):
            other = int(fraction() * (last + 1))
            items[last], items[other] = items[other], items[last]
