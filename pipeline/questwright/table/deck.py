"""A face-down pile and its discards."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from questwright.table.table import Table

T = TypeVar("T")


class Deck(Generic[T]):
    """The top card is the last of `cards`. A deck that `recycles` takes its discards back when empty."""

    __slots__ = ("cards", "discards", "recycles", "table")

    def __init__(self, table: Table, cards: Iterable[T], *, recycles: bool = False) -> None:
        self.table = table
        self.cards = list(cards)
        self.discards: list[T] = []
        self.recycles = recycles
        table.shuffle(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def draw(self) -> T | None:
        """Take the top card, or nothing if there is none to take."""
        if not self.cards and self.recycles:
            self.reshuffle()
        return self.cards.pop() if self.cards else None

    def deal(self, count: int) -> list[T]:
        """Take up to `count` cards."""
        if count < len(self.cards):
            return [self.cards.pop() for _ in range(count)]
        dealt: list[T] = []
        while len(dealt) < count and (card := self.draw()) is not None:
            dealt.append(card)
        return dealt

    def discard(self, *cards: T) -> None:
        self.discards.extend(cards)

    def shuffle_in(self, *cards: T) -> None:
        self.cards.extend(cards)
        self.table.shuffle(self.cards)

    def reshuffle(self) -> None:
        """Shuffle the discards back in."""
        discards, self.discards = self.discards, []
        self.shuffle_in(*discards)
