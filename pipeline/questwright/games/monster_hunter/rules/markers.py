"""The tokens that rules place on the monster, its parts, hunters and nodes."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from questwright.games.monster_hunter.model import Marker
from questwright.games.monster_hunter.model.board import NAMES, NODES
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.rules.counters import Counters
from questwright.rules.in_play import InPlay
from questwright.table import Table

MONSTER, BOARD = "monster", "board"
"""Besides these two, a holder is a `Part`, a `Hunter` or a node."""


class Pile(NamedTuple):
    sort: str
    holder: Hashable


def holder_key(holder: Hashable) -> str:
    match holder:
        case Part():
            return holder.key
        case Hunter():
            return holder.id
        case int():
            return NAMES[holder]
    return str(holder)


class Markers(Counters):
    """The monster's tokens include those on its parts, and the board's are those on its nodes."""

    def __init__(
        self, table: Table, records: Mapping[str, Marker], abilities: InPlay, parts: Sequence[Part]
    ) -> None:
        super().__init__()
        self._table, self._records, self._abilities = table, records, abilities
        self._inside: Mapping[Hashable, Sequence[Hashable]] = {MONSTER: [MONSTER, *parts], BOARD: NODES}
        self._on_table: Counter[str] = Counter()

    def count(self, name: str, holder: Hashable = "") -> int:
        return sum([self._size(pile) for pile in self._piles(name, holder)])

    def add(self, name: str, amount: int, holder: Hashable = "") -> None:
        if amount > 0:
            self._place(self._sorts(name)[0], amount, holder)
        else:
            self._remove(name, -amount, holder)

    def move(self, name: str, source: Hashable, destination: Hashable) -> None:
        for pile in self._piles(name, source):
            if source != destination and (size := self._size(pile)):
                self._change(Pile(pile.sort, destination), size)
                self._change(pile, -size)

    def directly_on(self, holder: Hashable) -> dict[Marker, int]:
        counts = {self._records[sort]: self._size(Pile(sort, holder)) for sort in self._on_table}
        return {marker: count for marker, count in counts.items() if count}

    def _sorts(self, name: str) -> Sequence[str]:
        return self._records[name].sorts or (name,)

    def _size(self, pile: Pile) -> int:
        return super().count(pile.sort, pile.holder)

    def _piles(self, name: str, holder: Hashable) -> list[Pile]:
        sorts = [sort for sort in self._sorts(name) if self._on_table[sort]]
        return [Pile(sort, each) for sort in sorts for each in self._inside.get(holder, (holder,))]

    def _place(self, sort: str, amount: int, holder: Hashable) -> None:
        if supply := self._records[sort].supply:
            amount = min(amount, supply - self._on_table[sort])
        if not amount:
            return
        if holder == BOARD:
            holder = self._table.decide(None, "token-node", {NAMES[node]: node for node in NODES})
        self._change(Pile(sort, holder), amount)

    def _remove(self, name: str, amount: int, holder: Hashable) -> None:
        """The players choose which go, unless all do."""
        piles = [pile for pile in self._piles(name, holder) if self._size(pile)]
        if amount >= self.count(name, holder):
            for pile in piles:
                self._change(pile, -self._size(pile))
            return
        for _ in range(amount):
            options = {f"{pile.sort}:{holder_key(pile.holder)}": pile for pile in piles if self._size(pile)}
            self._change(self._table.decide(None, "take-token", options), -1)

    def _change(self, pile: Pile, amount: int) -> None:
        """A marker's abilities are in play while any of it is on the table."""
        sort = pile.sort
        had = self._marked()
        super().add(sort, amount, pile.holder)
        self._on_table[sort] += amount
        now = self._marked()
        for marker in self._records.values():
            if marker.id in now - had:
                self._table.saw(marker)
                self._abilities.add(marker.abilities, period=f"marker {marker.id}")
            elif marker.id in had - now:
                self._abilities.end(f"marker {marker.id}")
        self._table.emit("markers", marker=self._records[sort], holder=pile.holder, amount=amount)

    def _marked(self) -> set[str]:
        """Return the markers that are on the table, and the common names for them."""
        return {name for name in self._records if any(self._on_table[sort] for sort in self._sorts(name))}
