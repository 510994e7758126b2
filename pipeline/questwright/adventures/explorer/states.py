"""The graph of an adventure's states, built as it is walked."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from questwright.adventures.explorer.dependencies import Dependencies, OutOfSteps, StartAgain
from questwright.adventures.explorer.forks import Answer, every_script
from questwright.adventures.explorer.gaps import Gap
from questwright.adventures.explorer.scene import ExploredScene
from questwright.adventures.explorer.trial import Trial
from questwright.adventures.model import Adventure, Entry
from questwright.adventures.playing import StuckError, visit
from questwright.adventures.verbs import Leave
from questwright.records import At
from questwright.rules import Condition, Effect, Rule
from questwright.rules.counters import Variable
from questwright.rules.language import Destination

T = TypeVar("T")
MOST_STATES = 200_000
TOO_LARGE = "it has more states, or more ways through them, than are explored"
ENDED, STUCK = -1, -2


class Staging(NamedTuple):
    """What a game gives the explorer."""

    scene: Callable[[Trial], ExploredScene[Any]]
    notes: Any = None
    """What `Trial.notes` is on coming to an entry."""


class State(NamedTuple):
    entry: int
    starting: bool
    """Whether the adventure begins here."""
    values: tuple[Any, ...]
    """Those of `Dependencies.tracked`."""


@dataclass(slots=True, eq=False)
class Way:
    """One way through an entry, from certain values of the variables that it touches."""

    entry: int
    option: At | None
    values: Mapping[Variable, Any]
    notes: Any
    destination: Destination | None
    stuck: StuckError | None
    chance: float
    """When every choice is made at random."""
    answers: Sequence[Answer]

    def result(self) -> object:
        stuck_at = self.stuck.at if self.stuck else None
        return self.option, tuple(self.values.values()), self.notes, self.destination, stuck_at


class Edge(NamedTuple):
    target: int
    """A state's number, `ENDED` or `STUCK`."""
    way: Way


class StateGraph:
    def __init__(self, adventure: Adventure, known: Dependencies, staging: Staging) -> None:
        self.adventure, self.known, self._staging = adventure, known, staging
        self.states: list[State] = []
        self.edges: dict[int, list[Edge]] = {}
        self.gaps: set[Gap] = set()
        self._numbers: dict[State, int] = {}
        self._ways: dict[State, list[Way]] = {}
        """By an entry with the values of only what it touches."""
        self._touched = {number: known.touched(number) for number in adventure.by_number}
        self._forgotten = known.forgotten()

    @property
    def ways(self) -> Iterable[Way]:
        return (way for ways in self._ways.values() for way in ways)

    def start(self, entry: int, given: Mapping[Variable, Any]) -> int:
        return self._number(entry, True, [given.get(each, each.start) for each in self.known.tracked])

    def _number(self, entry: int, starting: bool, values: list[Any]) -> int:
        for place in self._forgotten[entry]:
            values[place] = self.known.tracked[place].start
        state = State(entry, starting, tuple(values))
        if state not in self._numbers:
            self._numbers[state] = len(self.states)
            self.states.append(state)
        return self._numbers[state]

    def edges_from(self, number: int) -> Sequence[Edge]:
        """Past the budget there are none, and the graph has the gap `TOO_LARGE`."""
        if number not in self.edges:
            try:
                if len(self.edges) >= MOST_STATES:
                    raise OutOfSteps
                self.edges[number] = self._edges(self.states[number])
            except OutOfSteps:
                self.gaps.add(Gap(TOO_LARGE))
                return ()
        return self.edges[number]

    def _edges(self, state: State) -> list[Edge]:
        touched = self._touched[state.entry]
        seen = State(state.entry, state.starting, tuple([state.values[place] for place in touched]))
        if seen not in self._ways:
            self._ways[seen] = self._ways_through(seen, self._staging)
        self.known.step(len(self._ways[seen]))
        edges = []
        for way in self._ways[seen]:
            if isinstance(way.destination, int):
                after = list(state.values)
                for place, value in zip(touched, way.values.values(), strict=True):
                    after[place] = value
                edges.append(Edge(self._number(way.destination, False, after), way))
            else:
                edges.append(Edge(STUCK if way.stuck else ENDED, way))
        return edges

    def _ways_through(self, seen: State, staging: Staging) -> list[Way]:
        """Run an entry once for each way that it can go, and merge those that end alike."""
        trial = Trial(self.known, seen.entry, staging.notes)
        variables = [self.known.tracked[place] for place in self._touched[seen.entry]]
        trial.values, trial.gaps = dict(zip(variables, seen.values, strict=True)), self.gaps
        scene = staging.scene(trial)
        before, ways = scene.outcome(), dict[object, Way]()
        for script in every_script():
            trial.script, trial.option = script, None
            scene.restore(before)
            destination, stuck = None, None
            try:
                destination = visit(scene, self.adventure.by_number[seen.entry], starting=seen.starting)
                self.known.note_link(seen.entry, destination)
            except StuckError as error:
                stuck = error.with_traceback(None)
            way = Way(
                seen.entry, trial.option, trial.values, trial.notes, destination, stuck, 0, script.answers
            )
            ways.setdefault(way.result(), way).chance += script.chance
        return list(ways.values())

    def is_the_same_with(self, other: Staging) -> bool:
        """Say whether each entry has the same ways through it with another staging, such as more players."""
        try:
            return all(
                {way.result() for way in ways} == {way.result() for way in self._ways_through(seen, other)}
                for seen, ways in self._ways.items()
            )
        except OutOfSteps:
            return False


def explored(adventure: Adventure, known: Dependencies, staging: Staging, explore: Callable[[], T]) -> T:
    """Call `explore`, which builds graphs on `known`, and again whenever it has learnt something new."""
    with suppress(OutOfSteps):
        for _ in range(2):  # Some rules change whatever is tracked, which only the second round knows.
            for entry in adventure.entries:
                _try_each_rule(entry, known, staging)
            known.gather()
    known.settled = True
    while True:
        known.gather()
        with suppress(StartAgain):
            return explore()


def _try_each_rule(entry: Entry, known: Dependencies, staging: Staging) -> None:
    """Run each rule alone, so that nearly all is known beforehand and starting again is rare."""
    scene = staging.scene(Trial(known, entry.number, staging.notes))
    waiting: list[Rule] = list(entry.rules)
    while waiting:
        rule = waiting.pop()
        if isinstance(rule, Condition):
            scene.holds_for(None, rule)
        elif isinstance(rule, Effect) and rule.affects_path:
            with suppress(Leave):
                scene.run([rule])
        else:
            continue
        waiting += rule.parts()
