"""The graph of an adventure's states, built as it is walked."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from questwright.games.monster_hunter.explorer.quantities import TRACKS, Quantities, Quantity
from questwright.games.monster_hunter.explorer.sketch import Sketch, Stock, Trial
from questwright.games.monster_hunter.model import Adventure, Box
from questwright.games.monster_hunter.rules.gathering import StuckError, visit

MOST_STATES = 200_000
MOST_WAYS = 20_000
"""Through one entry."""
STATE_CAP = (
    f"it has more than {MOST_STATES:,} states, or an entry has more than {MOST_WAYS:,} ways through it"
)
HUNT, STUCK = -1, -2


class Way(NamedTuple):
    """One way through an entry, from certain values of the quantities that it touches."""

    entry: int
    trial: Trial
    values: tuple[Any, ...]
    then: int | None
    stuck: StuckError | None

    @property
    def tracks(self) -> int:
        return int(self.values[0])


class Edge(NamedTuple):
    target: int
    """A state, `HUNT` or `STUCK`."""
    cost: int
    """What the time deck loses, net."""
    need: int
    way: Way


class Walk(NamedTuple):
    times: Mapping[int, int]
    """The least time in which each state is reached."""
    endings: list[tuple[int, Edge, "Trail"]]
    """Each edge that ends the gathering phase, with the time after it and the path to it."""


Trail = tuple["Trail | int", Edge] | int
"""A starting state, or a trail and one more edge."""


def _unknown(quantity: Quantity) -> Any:
    return Stock() if quantity.kind == "stock" else None if quantity.kind in ("completed", "wears") else 0


class States:
    def __init__(self, box: Box, adventure: Adventure, plan: Quantities, hunters: int) -> None:
        self.box, self.adventure, self.plan, self.hunters = box, adventure, plan, hunters
        self.keys: list[tuple[int, bool, tuple[Any, ...]]] = []
        """Each state's entry, whether the quest starts there, and its values."""
        self.edges: dict[int, list[Edge]] = {}
        self.cut_short = False
        self._ids: dict[tuple[int, bool, tuple[Any, ...]], int] = {}
        self._ways: dict[tuple[int, bool, tuple[Any, ...]], list[Way]] = {}
        self._blank = [_unknown(quantity) for quantity in plan.all]
        self._dead = {
            number: [p for p, live in enumerate(each) if not live] for number, each in plan.live.items()
        }
        assert plan.all[0] == TRACKS

    def start(self, entry: int, known: Mapping[Quantity, Any]) -> int:
        return self._state(
            entry, True, [known.get(quantity, _unknown(quantity)) for quantity in self.plan.all]
        )

    def _state(self, entry: int, starting: bool, values: list[Any]) -> int:
        for place in self._dead[entry]:
            values[place] = self._blank[place]
        key = (entry, starting, tuple(values))
        if (state := self._ids.setdefault(key, len(self.keys))) == len(self.keys):
            self.keys.append(key)
        return state

    def edges_from(self, state: int) -> list[Edge]:
        if state in self.edges:
            return self.edges[state]
        if len(self.edges) >= MOST_STATES:
            self.cut_short = True
            return []
        entry, starting, values = self.keys[state]
        touched = self.plan.touched[entry]
        seen = (entry, starting, tuple([values[place] for place in touched]))
        if seen not in self._ways:
            self._ways[seen] = list(self._ways_through(*seen))
        edges = self.edges[state] = []
        for way in self._ways[seen]:
            target = STUCK if way.stuck else HUNT
            if way.then is not None:
                after = list(values)
                for place, value in zip(touched, way.values, strict=True):
                    after[place] = value
                target = self._state(way.then, False, after)
            edges.append(Edge(target, way.trial.spent - way.trial.added, way.trial.need, way))
        return edges

    def _ways_through(self, entry: int, starting: bool, before: tuple[Any, ...]) -> Iterable[Way]:
        """Run the entry once for each combination of choices and dice, and merge those that end alike."""
        quantities = [self.plan.all[place] for place in self.plan.touched[entry]]
        ways: dict[object, Way] = {}
        script: list[int] = []
        for _ in range(MOST_WAYS):
            values, trial = dict(zip(quantities, before, strict=True)), Trial(script)
            sketch, then, stuck = Sketch(self.box, self.plan, self.hunters, values, trial), None, None
            try:
                then = visit(sketch, self.adventure.by_number[entry], starting=starting)
            except StuckError as error:
                stuck = error
            way = Way(entry, trial, tuple(values[quantity] for quantity in quantities), then, stuck)
            notes = frozenset(trial.marks | trial.doubts)
            alike = (
                way.values,
                then,
                stuck and stuck.at,
                trial.spent,
                trial.added,
                trial.need,
                trial.option,
                notes,
            )
            if (first := ways.setdefault(alike, way)) is not way:
                first.trial.chance += trial.chance
            script = script + [0] * (len(trial.forks) - len(script))
            while script and script[-1] + 1 == trial.forks[len(script) - 1]:
                script.pop()
            if not script:
                return ways.values()
            script[-1] += 1
        self.cut_short = True
        return ways.values()

    def walk(self, starts: Iterable[int], limit: int, *, fewest_entries: bool = False) -> Walk:
        """Reach all that a time limit allows: the quickest states first, or the nearest."""
        order, walk = count(), Walk(times := dict[int, int](), [])
        waiting: list[tuple[int, int, int, int, Trail]] = [
            (0, next(order), 0, state, state) for state in starts
        ]
        while waiting:
            rank, _, time, state, trail = heapq.heappop(waiting)
            if times.get(state, limit + 1) <= time:
                continue
            times[state] = time
            for edge in self.edges_from(state):
                target, cost, need, _way = edge
                if time + need > limit:
                    continue
                if target < 0:
                    walk.endings.append((time + cost, edge, trail))
                elif time + cost < times.get(target, limit + 1):
                    later = rank + 1 if fewest_entries else time + cost
                    heapq.heappush(waiting, (later, next(order), time + cost, target, (trail, edge)))
        return walk

    def least_spent(self, within: Walk) -> int | None:
        """Return the fewest time cards that are discarded on a way to the hunt."""
        waiting, seen = [(0, state) for state in within.times if self.keys[state][1]], set()
        while waiting:
            spent, state = heapq.heappop(waiting)
            if state == HUNT:
                return spent
            if state in within.times and state not in seen:
                seen.add(state)
                for edge in self.edges.get(state, ()):
                    heapq.heappush(waiting, (spent + edge.way.trial.spent, edge.target))
        return None


def unrolled(trail: Trail) -> tuple[int, list[Edge]]:
    """Return a trail's starting state and its edges, in order."""
    edges = []
    while not isinstance(trail, int):
        trail, edge = trail
        edges.append(edge)
    return trail, edges[::-1]


def free_edges(states: States, among: Iterable[int]) -> Iterator[tuple[int, list[Edge]]]:
    """Yield each state with its edges to other states that cost no time."""
    for state in among:
        yield (
            state,
            [edge for edge in states.edges.get(state, ()) if edge.target >= 0 and not edge.way.trial.spent],
        )
