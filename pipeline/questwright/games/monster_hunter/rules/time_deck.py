"""The time deck, which is the quest's clock, and how a quest ends."""

from collections.abc import Sequence

from questwright.games.monster_hunter.model import TimeCard
from questwright.table import Deck, Result, RuleError, Table


class QuestOver(Exception):
    """A quest can end in the middle of any action."""

    def __init__(self, won: bool, reason: str) -> None:
        self.result = Result(won, reason)


class TimeDeck:
    def __init__(self, table: Table, blue_cards: Sequence[TimeCard], limit: int) -> None:
        if len(blue_cards) < limit:
            raise RuleError(f"{len(blue_cards)} blue time cards cannot fill a time limit of {limit}")
        self.table, self.limit = table, limit
        self.deck = Deck(table, blue_cards)
        del self.deck.cards[limit:]
        self.aside: list[TimeCard] = []
        self.shuffled_in: list[str] = []
        self.drawn: TimeCard | None = None
        """The card that ended the latest turn."""

    def __len__(self) -> int:
        return len(self.deck)

    @property
    def aside_count(self) -> int:
        return len(self.aside)

    @property
    def discarded_count(self) -> int:
        return len(self.deck.discards)

    def has_discarded(self, count: int) -> bool:
        return self.discarded_count >= count

    def draw(self) -> TimeCard:
        """Move the top card to the discard pile, and return it."""
        if (card := self.deck.draw()) is None:
            raise QuestOver(False, "out-of-time")
        self.deck.discard(card)
        return card

    def discard(self, count: int) -> None:
        self.table.emit("time-passes", count=count)
        for _ in range(count):
            self.draw()

    def set_aside(self, count: int) -> None:
        for _ in range(count):
            self.draw()
            self.aside.append(self.deck.discards.pop())

    def clear_aside(self) -> None:
        self.deck.discard(*self.aside)
        self.aside.clear()

    def shuffle_in(self, card: TimeCard) -> None:
        if card.gem == "red" and self.shuffled_in.count(card.id) < card.copies:
            self.shuffled_in.append(card.id)
            self.deck.shuffle_in(card)

    def was_shuffled_in(self, card: str) -> bool:
        return card in self.shuffled_in
