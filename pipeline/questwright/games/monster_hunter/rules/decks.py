"""The behaviour deck and the attack decks, which are never left empty."""

from collections.abc import Iterable
from typing import TypeVar

from questwright.games.monster_hunter.rules.versions import VERSIONS
from questwright.table import Deck, Table

T = TypeVar("T")


class RefillingDeck(Deck[T]):
    """It takes its discards back as soon as it is empty."""

    __slots__ = ("_at_once",)

    def __init__(self, table: Table, cards: Iterable[T]) -> None:
        super().__init__(table, cards, recycles=True)
        self._at_once = table.rules_in_force(VERSIONS).reshuffles_at_once

    def draw(self) -> T | None:
        if len(self.cards) > 1:
            return self.cards.pop()
        card = super().draw()
        self.refill()
        return card

    def discard(self, *cards: T) -> None:
        self.discards += cards
        if not self.cards:
            self.refill()

    def refill(self) -> None:
        if not self.cards and self.discards and self._at_once:
            self.reshuffle()
