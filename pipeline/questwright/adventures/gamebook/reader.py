"""The reader of a gamebook: what they hold, and how they go from entry to entry."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.playing import visit
from questwright.adventures.verbs import Leave
from questwright.records import Located
from questwright.rules import Scene
from questwright.rules.counters import Bounds, Counters, Store, Variable
from questwright.rules.dice import Dice
from questwright.table import Table

LOAD = "things carried"
VISITED = "entry visited"
WANDERING = "wandering"
"""How a game ends that has gone round for `MOST_ENTRIES`, as a book may let a reader do for ever."""
MOST_ENTRIES = 5_000


class Reader(Scene[None]):
    """Verbs read the state only through `count`, which is how the proof learns what can matter.

    Its events are `changed` (with `name` and `by`) and others that `terminal` words.
    """

    def __init__(
        self, book: Gamebook, table: Table, fixed_dice: Sequence[int] = (), store: Store | None = None
    ) -> None:
        super().__init__(table, book.vocabulary.terms, fixed_dice=fixed_dice)
        self.book = book
        load = Bounds(start=sum(item.start for item in book.luggage.values()))
        self.store = store or Store()
        self.counters = Counters(self.store, {**book.bounds, LOAD: load})
        self.place = Place("", 0)
        self.on_arrival: dict[Variable, int] = {}
        """The values with which the reader came to this entry."""

    @property
    def seat(self) -> int:
        return 0

    def count(self, name: str, holder: Hashable = "", *, up_to: int | None = None) -> int:
        """Return how many the reader has. With `up_to`, any more than that count as that many."""
        count = self.counters.count(name, holder)
        return count if up_to is None else min(count, up_to)

    def has(self, name: str, amount: int = 1, holder: Hashable = "") -> bool:
        return self.count(name, holder, up_to=amount) >= amount

    def add(self, name: str, amount: int) -> None:
        """Gain or, below 0, lose some of a counter or an item, within its bounds."""
        if item := self.book.luggage.get(name):
            if amount < 0 or item.max:
                held = self.count(name)
                amount = item.bounds.within(held + amount) - held
            self.counters.add(LOAD, amount)
        self.counters.add(name, amount)

    def end_if_run_out(self, names: Iterable[str]) -> None:
        """End the adventure if one of these is a counter that ends it at zero, and is there."""
        for name in names:
            counter = self.book.counters.get(name)
            if counter and counter.at_zero and not self.has(name):
                self.table.emit("ran-out", name=name)
                raise Leave(counter.at_zero)

    def contest(self, dice: Dice, own: int, other: int, rule: Located) -> int:
        """Each side rolls and adds its score. Return 1 if the reader's total is higher, -1 if lower, or 0."""
        own, other = own + self.roll(dice, rule), other + self.roll(dice, rule)
        self.table.emit("contest", totals=(own, other))
        return (own > other) - (own < other)

    def repeat(self, one_round: Callable[[int], int], left: int, rule: Located) -> None:
        """Play rounds in which nothing is chosen. Each takes what is `left` and returns it, until it is 0."""
        while left > 0:
            self.table.step()
            left = one_round(left)

    def read_from(self, start: Place) -> str:
        """Play from an entry, and return the ending that is reached."""
        onward: Place | str = start
        for _ in range(MOST_ENTRIES):
            if not isinstance(onward, Place):
                return onward
            self.place = onward
            while self.excess(onward) > 0:
                self._drop_something()
            self.on_arrival = dict(self.store.values)
            onward = self.read_entry(onward)
            self.table.tally("entries")
            self.table.end_turn()
        return WANDERING

    def read_entry(self, place: Place) -> Place | str:
        """Play one entry, and return the next, or the ending."""
        self.place = place
        destination = visit(self, self.book.entries[place], seat=self.seat)
        self.note_visit(place)
        return self.book.follow(place, destination)

    def note_visit(self, place: Place) -> None:
        self.counters.set(VISITED, 1, place)

    def excess(self, place: Place) -> int:
        """Return how many things the reader must drop on turning to an entry."""
        limit = self.book.adventures[place.adventure].carry
        return max(0, self.count(LOAD) - limit) if limit else 0

    def _drop_something(self) -> None:
        """Each thing is an option, so one of three torches is three times as likely to go at random."""
        things = {
            f"{name}/{copy}": name for name in self.book.luggage for copy in range(1, self.count(name) + 1)
        }
        self.add(self.table.decide(self.seat, "drop", things), -1)
