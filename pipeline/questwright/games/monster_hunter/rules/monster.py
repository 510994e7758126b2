"""The monster of one quest."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from questwright.games.monster_hunter.model import Behaviour, BodyPart, Box, Quest, copies_of
from questwright.games.monster_hunter.model.board import DISTANCE, FACINGS, NODES, NUMBERS, arcs_holding
from questwright.games.monster_hunter.rules.decks import RefillingDeck
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.table import Table


class Part:
    def __init__(self, key: str, card: BodyPart) -> None:
        self.key, self.card = key, card
        self.tokens = 0
        self.broken = False
        self.extra_armour = 0


class Sweep(NamedTuple):
    """Where an attack falls. With no arcs, that is its target's node."""

    origin: int
    facing: int
    arcs: tuple[str, ...]
    reach: int
    target: int

    def covers(self, node: int) -> bool:
        if DISTANCE[self.origin][node] > self.reach:
            return False
        if not self.arcs:
            return node == self.target
        return not arcs_holding(self.origin, self.facing, node).isdisjoint(self.arcs)

    def nodes(self) -> list[int]:
        return [node for node in NODES if node != self.origin and self.covers(node)]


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
        self.unused = copies_of(box.behaviours_of[quest.monster])
        """Its cards that are in no deck."""
        self.behaviours: RefillingDeck[Behaviour] = RefillingDeck(table, ())
        self.other_deck: RefillingDeck[Behaviour] | None = None
        """The rage deck once it has been used, or the usual deck while the monster is enraged."""
        self.found = False
        """Whether the gathering phase is over, and it stands on the board."""
        self.enraged = False
        self.coming: list[Behaviour] = []
        """Cards that it plays in place of its next draws."""
        self.revealed: Behaviour | None = None
        """A card that was turned face up on the deck."""
        self.behaviour: Behaviour | None = None
        """The card that it is resolving."""
        self.target: Hunter | None = None
        self.sweep: Sweep | None = None
        """That of the latest attack of its latest behaviour."""

    def _take_unused(self, wanted: Callable[[Behaviour], bool]) -> list[Behaviour]:
        taken = [card for card in self.unused if wanted(card)]
        self.unused = [card for card in self.unused if not wanted(card)]
        return taken

    def build_deck(self, band: str) -> None:
        """Shuffle the ten base cards with the track behaviour of one band."""
        self.behaviours.shuffle_in(
            *self._take_unused(lambda card: not card.deck and card.track in (None, band))
        )

    def set_rage(self, enraged: bool) -> None:
        """Change between the usual deck and the rage deck, if there is one. Each keeps its order."""
        if enraged == self.enraged:
            return
        if self.other_deck is None:
            if not (cards := self._take_unused(lambda card: card.deck == "rage")):
                self.enraged = enraged
                return
            self.other_deck = RefillingDeck(self.table, cards)
        self.behaviours, self.other_deck, self.enraged = self.other_deck, self.behaviours, enraged

    def remove_behaviours(self, leaves: Callable[[Behaviour], bool]) -> None:
        for pile in (self.behaviours.cards, self.behaviours.discards):
            self.unused += filter(leaves, pile)
            pile[:] = [card for card in pile if not leaves(card)]
        self.behaviours.refill()

    def remove_behaviour(self, card: Behaviour) -> None:
        """Take one copy out of the deck or its discards."""
        deck = self.behaviours
        (deck.cards if card in deck.cards else deck.discards).remove(card)
        self.unused.append(card)
        deck.refill()

    def add_behaviour(self, card: Behaviour) -> None:
        if card in self.unused:
            self.unused.remove(card)
            self.behaviours.shuffle_in(card)

    def add_track_behaviours(self, count: int) -> None:
        for _ in range(count):
            if spare := [card for card in self.unused if card.track and not card.deck]:
                self.add_behaviour(self.table.chance.pick(spare))

    def parts_from(self, node: int) -> list[Part]:
        """Return the parts that a hunter on a node may attack."""
        arcs = arcs_holding(self.node, self.facing, node)
        return [part for part in self.parts if not arcs.isdisjoint(part.card.arcs)]
