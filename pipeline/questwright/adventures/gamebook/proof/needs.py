"""What can still matter at each entry, learnt by watching the verbs.

A variable's ceiling at an entry is the value above which nothing from there on can tell a difference: the
highest number that it is compared with, plus all that can be lost on the way to that comparison. A variable
that no later rule reads has no ceiling, and is left out of the state.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.gamebook.reader import LOAD, Reader
from questwright.adventures.graphs import strongly_connected
from questwright.adventures.playing import is_open, use_up
from questwright.adventures.verbs import Leave
from questwright.records import Located
from questwright.rules import Condition, Effect, Effects, Rule, every
from questwright.rules.counters import Counters, Variable
from questwright.rules.dice import Dice
from questwright.rules.language import destinations
from questwright.table import Chance, RandomBot, Table

_HIGHEST_ROLL = 2000


class _Watched(Counters):
    """Holds nothing, and notes what is asked of it."""

    def __init__(self, real: Counters) -> None:
        self._real = real
        self.reads: dict[Variable, float] = {}
        """The highest value that is told apart from those above it."""
        self.losses: dict[Variable, float] = defaultdict(float)
        """Its keys are all that is changed."""
        self.times = 1.0

    def variable(self, name: str, holder: Hashable = "") -> Variable:
        return self._real.variable(name, holder)

    def note_read(self, variable: Variable, up_to: float) -> None:
        self.reads[variable] = max(up_to, self.reads.get(variable, -inf))

    def count(self, name: str, holder: Hashable = "") -> int:
        self.note_read(self.variable(name, holder), inf)
        return 0

    def add(self, name: str, amount: int, holder: Hashable = "") -> None:
        self.losses[self.variable(name, holder)] += -amount * self.times if amount < 0 else 0

    def set(self, name: str, count: int, holder: Hashable = "") -> None:
        self.add(name, 0, holder)


class _Watcher(Reader):
    """Runs each rule alone, as a reader who has plenty of everything, so that no rule stops early."""

    counters: _Watched

    def __init__(self, book: Gamebook) -> None:
        super().__init__(book, Table(max_steps=10**12))
        self.table.player = RandomBot(Chance(0))
        self._real = self.counters
        self._lead = 0

    def begin(self, place: Place) -> _Watched:
        self.place, self.counters = place, _Watched(self._real)
        return self.counters

    def watch(self, rules: Iterable[Rule | None]) -> None:
        for rule in every(rules):
            if isinstance(rule, Condition):
                rule.holds(self)
            elif isinstance(rule, Effect):
                with suppress(Leave):
                    rule.apply(self)

    def run(self, effects: Iterable[Effect[Any]]) -> None:
        """`watch` comes to them by itself."""

    @property
    def rolled(self) -> int:
        return _HIGHEST_ROLL

    def count(self, name: str, holder: Hashable = "", *, up_to: int | None = None) -> int:
        # To drop one of three torches is not to drop the last, so what is carried is counted exactly.
        exactly = up_to is None or name in self.book.luggage
        self.counters.note_read(self.counters.variable(name, holder), inf if exactly else up_to or 0)
        return 1 if up_to is None else up_to

    def contest(self, dice: Dice, own: int, other: int, rule: Located) -> int:
        return self._lead

    def repeat(self, one_round: Callable[[int], int], left: int, rule: Located) -> None:
        self.counters.times = inf
        for self._lead in (-1, 0, 1):
            one_round(left)
        self.counters.times = 1


class _Passage(NamedTuple):
    """An entry with one of its options, or with none."""

    use: _Watched
    onward: Sequence[Place]


class Needs:
    def __init__(self, book: Gamebook, places: Iterable[Place]) -> None:
        self._book, self._watcher = book, _Watcher(book)
        self._passages = {place: list(self._passages_of(place)) for place in places}
        self.regions = list(strongly_connected({place: book.links[place] for place in self._passages}))
        """The groups of entries that lead to each other, each after those that it leads to."""
        self.ceilings: dict[Place, Mapping[Variable, float]] = {}
        for region in self.regions:
            self.ceilings |= dict.fromkeys(region, self._ceilings_in(region))

    def touched(self, place: Place) -> set[Variable]:
        """Return what an entry reads or changes."""
        return {each for use, _ in self._passages[place] for each in (*use.reads, *use.losses)}

    def _passages_of(self, place: Place) -> Iterator[_Passage]:
        entry, watcher = self._book.entries[place], self._watcher
        for option in (None, *entry.options):
            use = watcher.begin(place)
            watcher.watch(entry.do)
            watcher.note_visit(place)
            if option:
                is_open(watcher, option)
                use_up(watcher, option)
                watcher.watch([option.if_, *option.do])
            onward = self._onward(place, (option or entry).do)
            for target in onward:
                if target.adventure != place.adventure or use.variable(LOAD) in use.losses:
                    watcher.excess(target)
            yield _Passage(use, onward)

    def _onward(self, place: Place, effects: Effects) -> list[Place]:
        targets = (self._book.follow(place, to) for to in destinations(effects))
        return [target for target in targets if isinstance(target, Place)]

    def _ceilings_in(self, region: Sequence[Place]) -> dict[Variable, float]:
        ceilings: dict[Variable, float] = {}
        lost_in_a_loop: set[Variable] = set()
        inside = set(region)
        for use, onward in (passage for place in region for passage in self._passages[place]):
            later = [self.ceilings[target] for target in onward if target not in inside]
            for needed in (use.reads, *later):
                for variable, ceiling in needed.items():
                    before_losses = ceiling + use.losses.get(variable, 0)
                    ceilings[variable] = max(before_losses, ceilings.get(variable, -inf))
            if not inside.isdisjoint(onward):
                lost_in_a_loop.update(variable for variable, loss in use.losses.items() if loss)
        return ceilings | dict.fromkeys(lost_in_a_loop & ceilings.keys(), inf)
