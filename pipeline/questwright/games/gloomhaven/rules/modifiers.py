"""Attack modifier decks: drawing with advantage, rolling cards, bless and curse."""

from collections.abc import Iterable, Sequence

from questwright.games.gloomhaven.model.mercenaries import Modifier
from questwright.table import Deck, Table


def modified(value: int, cards: Sequence[Modifier]) -> int:
    """Apply drawn cards. The attacker picks the order, so bonuses are doubled and penalties are not."""
    if any(card.value == "miss" for card in cards):
        return 0
    numbers = [card.value for card in cards if isinstance(card.value, int)]
    value += sum(number for number in numbers if number > 0)
    value *= 2 ** sum(card.value == "x2" for card in cards)
    return max(0, value + sum(number for number in numbers if number < 0))


def is_better(card: Modifier, other: Modifier, value: int) -> bool:
    """An added effect has a positive but undefined worth, so some pairs are neither better nor worse."""
    ours, theirs = modified(value, [card]), modified(value, [other])
    return ours >= theirs and card.extras >= other.extras and (ours > theirs or card.extras > other.extras)


class Modifiers:
    """One deck. A bless or a curse goes back to its supply once it is drawn."""

    def __init__(self, table: Table, cards: Iterable[Modifier]) -> None:
        self.deck = Deck(table, cards, recycles=True)
        self.size = len(self.deck)
        """Its own cards."""
        self.borrowed: list[tuple[Modifier, list[Modifier]]] = []
        """Each bless and curse in it, with its supply."""
        self._must_shuffle = False

    def borrow(self, supply: list[Modifier]) -> bool:
        if not supply:
            return False
        self.borrowed.append((card := supply.pop(), supply))
        self.deck.shuffle_in(card)
        return True

    def draw(self, value: int, advantage: bool = False, disadvantage: bool = False) -> list[Modifier]:
        """Return the cards that apply to one attack."""
        drawn = self.deck.deal(1 if advantage == disadvantage else 2)
        while drawn and all(card.rolling for card in drawn) and (more := self.deck.deal(1)):
            drawn += more
        for card in drawn:
            self._put_away(card)
        plain = [card for card in drawn if not card.rolling]
        if len(plain) < 2:
            return plain if disadvantage and not advantage else drawn
        first, second = plain
        pair = (second, first) if advantage else (first, second)
        return [second if is_better(*pair, value) else first]

    def _put_away(self, card: Modifier) -> None:
        for index, (lent, supply) in enumerate(self.borrowed):
            if lent is card:
                supply.append(card)
                del self.borrowed[index]
                return
        self._must_shuffle |= isinstance(card.value, str)
        self.deck.discard(card)

    def end_round(self) -> None:
        if self._must_shuffle:
            self.deck.reshuffle()
        self._must_shuffle = False
