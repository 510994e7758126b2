"""What each entry of an adventure reads and changes, and so what a state need not hold."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from questwright.adventures.graphs import reaching
from questwright.adventures.model import Adventure
from questwright.rules.counters import Variable
from questwright.rules.language import Destination

MOST_STEPS = 1_500_000
"""The effects that one exploration may run, with the states and the links between them that it may make."""


class StartAgain(Exception):
    """Something was learnt that the states made so far did not allow for."""


class OutOfSteps(Exception):
    pass


class Dependencies:
    """Learnt by watching rules run. Once it is `settled`, to learn more is to start the exploration again."""

    def __init__(self, adventure: Adventure, kept: Iterable[Variable] = ()) -> None:
        """`kept` is what the game looks at when the adventure is over."""
        self.links = {number: set(onward) for number, onward in adventure.links.items()}
        self.reads = {number: dict.fromkeys(kept) for number in adventure.by_number}
        self.changes: dict[int, set[Variable]] = defaultdict(set)
        self.facts: dict[Hashable, int] = {}
        """Whatever else has been learnt, such as the largest number that a count is compared with."""
        self.tracked: list[Variable] = []
        """All that any entry reads. Nothing else can matter."""
        self.settled = False
        self.steps = 0

    def step(self, count: int = 1) -> None:
        self.steps += count
        if self.steps > MOST_STEPS:
            raise OutOfSteps

    def note_read(self, entry: int, variable: Variable) -> None:
        if variable not in self.reads[entry]:
            self.reads[entry][variable] = None
            self._learnt()

    def note_change(self, entry: int, variable: Variable) -> None:
        if variable not in self.changes[entry]:
            self.changes[entry].add(variable)
            if variable in self.tracked:
                self._learnt()

    def note_link(self, entry: int, destination: Destination) -> None:
        if destination not in self.links[entry]:
            self.links[entry].add(destination)
            self._learnt()

    def note_at_least(self, fact: Hashable, number: int) -> None:
        if self.facts.get(fact, 0) < number:
            self.facts[fact] = number
            self._learnt()

    def _learnt(self) -> None:
        if self.settled:
            raise StartAgain

    def gather(self) -> None:
        self.tracked = list(dict.fromkeys(variable for own in self.reads.values() for variable in own))

    def touched(self, entry: int) -> list[int]:
        """Return the places in `tracked` of what an entry reads or changes."""
        own = self.changes[entry].union(self.reads[entry])
        return [place for place, variable in enumerate(self.tracked) if variable in own]

    def forgotten(self) -> dict[int, list[int]]:
        """Return for each entry the places in `tracked` of what no path from there reads again."""
        places: dict[int, list[int]] = {number: [] for number in self.reads}
        for place, variable in enumerate(self.tracked):
            live = reaching(self.links, [number for number, own in self.reads.items() if variable in own])
            for number in places.keys() - live:
                places[number].append(place)
        return places
