"""The monster of one quest."""

from collections import Counter
from collections.abc import Callable

from questwright.games.monster_hunter.model import Behaviour, BodyPart, Box, Quest, copies_of
from questwright.games.monster_hunter.model.board import FACINGS, NUMBERS, arcs_holding
from questwright.table import Deck, Table


class Part:
    def __init__(self, key: str, card: BodyPart) -> None:
        self.key, self.card = key, card
        self.tokens = 0
        self.broken = False


class Quarry:
    def __init__(self, table: Table, box: Box, quest: Quest) -> None:
        self.table, self.name = table, box.monsters[quest.monster].name
        self.physiology = box.physiology_for(quest)
        self.health = self.physiology.health
        self.node, self.facing = NUMBERS[quest.map.monster["at"]], FACINGS.index(quest.map.monster["facing"])
        self.parts: list[Part] = []
        for card in self.physiology.parts:
            twins = sum(part.card.part == card.part for part in self.parts)
            self.parts.append(Part(f"{card.part}-{twins + 1}" if twins else card.part, card))
        self.tokens: Counter[str] = Counter()
        """The element and ailment tokens on its physiology card."""
        self.ailments: list[str] = []
        self.unused = copies_of(card for card in box.behaviours_of[quest.monster] if not card.deck)
        """Its cards that are not in the deck."""
        self.behaviours: Deck[Behaviour] = Deck(table, (), recycles=True)
        self.behaviour: Behaviour | None = None
        """The card that it is resolving."""

    def build_deck(self, band: str) -> None:
        """Shuffle the ten base cards with the track behaviour of one band."""
        self.behaviours.shuffle_in(*(card for card in self.unused if card.track in (None, band)))
        self.unused = [card for card in self.unused if card.track not in (None, band)]

    def remove_behaviours(self, leaves: Callable[[Behaviour], bool]) -> None:
        for pile in (self.behaviours.cards, self.behaviours.discards):
            self.unused += filter(leaves, pile)
            pile[:] = [card for card in pile if not leaves(card)]

    def add_track_behaviours(self, count: int) -> None:
        for _ in range(count):
            if spare := [card for card in self.unused if card.track]:
                self.unused.remove(card := self.table.chance.pick(spare))
                self.behaviours.shuffle_in(card)

    def parts_from(self, node: int) -> list[Part]:
        """Return the parts that a hunter on a node may attack."""
        arcs = arcs_holding(self.node, self.facing, node)
        return [part for part in self.parts if not arcs.isdisjoint(part.card.arcs)]
