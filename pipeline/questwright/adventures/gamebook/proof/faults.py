"""The faults that an exploration shows, each with a game that leads to it."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import numpy as np

from questwright.adventures.checks import STUCK_STATE, impossible_option
from questwright.adventures.explorer.paths import route_through
from questwright.adventures.gamebook.checks.endings import DOOMED_PATH, UNREACHABLE_ENDING
from questwright.adventures.gamebook.checks.holdings import asked_in_vain
from questwright.adventures.gamebook.model import Place
from questwright.adventures.gamebook.proof.courses import Fork, Stop, Stuck
from questwright.adventures.gamebook.proof.exploration import Exploration
from questwright.adventures.gamebook.proof.paths import Step, as_game, path_to, places_on
from questwright.adventures.gamebook.proof.tables import Array, State, StateTable
from questwright.adventures.gamebook.verbs.places import End
from questwright.adventures.gamebook.wording import entry_name
from questwright.adventures.graphs import reaching
from questwright.diagnostics import Finding
from questwright.game import Witness
from questwright.records import At
from questwright.rules import every

_MOST_PATHS = 50
"""Further faults of one sort are reported without a path, as each takes time to trace."""
_MOST_NAMED = 6


def route(path: Sequence[Step]) -> str:
    places = places_on(path)
    names = [str(places[0].number)]
    for before, place in pairwise(places):
        crosses = place.adventure != before.adventure
        names.append(f"{place.adventure} {place.number}" if crosses else str(place.number))
    return route_through(names)


class Faults:
    def __init__(self, exploration: Exploration) -> None:
        self._exploration, self._walk, self._book = exploration, exploration.walk, exploration.walk.book
        self._seen = self._walk.reader.sightings.content
        self._entries = {
            place: entry
            for place, entry in self._book.entries.items()
            if place.adventure in exploration.adventures
        }
        self._sources: dict[Place, list[Place]] = defaultdict(list)
        for source in self._entries:
            for target in self._book.links[source]:
                self._sources[target].append(source)
        self._stuck_at: set[At] = set()

    def __iter__(self) -> Iterator[Finding | Witness]:
        yield from self._stuck_states()
        if self._exploration.gaps:  # To say that something never happens takes a whole proof.
            return
        for faults in (self._unobtainable_items(), self._impossible_options(), self._unreachable_endings()):
            for finding, place in islice(faults, _MOST_PATHS):
                state = self._nearest_state(place)
                yield self._witness(finding, path_to(state)) if state else finding
            yield from (finding for finding, _ in faults)
        yield from self._doomed_paths()

    def _witness(self, finding: Finding, path: Sequence[Step]) -> Witness:
        setup, keys = as_game(self._walk, path)
        return Witness(finding, setup, 0, keys)

    def _nearest_state(self, place: Place) -> State | None:
        """Return a state at an entry, or else at the nearest that has a link towards it."""
        waiting, met = deque([place]), {place}
        while waiting:
            place = waiting.popleft()
            if table := self._walk.tables.get(Stop(place)):
                return table.blocks[0].first()
            waiting += [source for source in self._sources[place] if source not in met]
            met.update(self._sources[place])
        return None

    def _stuck_states(self) -> Iterator[Finding | Witness]:
        for block in (block for table in self._walk.tables.values() for block in table.blocks):
            for number, (to, _) in enumerate(block.ways):
                if isinstance(to, Stuck) and to.at not in self._stuck_at:
                    self._stuck_at.add(to.at)
                    if len(self._stuck_at) > _MOST_PATHS:
                        yield STUCK_STATE.found(to.message, to.at)
                        continue
                    path = path_to(block.first(), number)
                    message = f"{to.message}: the reader gets there by {route(path)}"
                    hint = f"{self._standing(block.first())}Add a way on that is always open."
                    yield self._witness(STUCK_STATE.found(message, to.at, hint=hint), path)

    def _unobtainable_items(self) -> Iterator[tuple[Finding, Place]]:
        return asked_in_vain(self._book, self._entries, self._walk.reader.sightings.gained)

    def _impossible_options(self) -> Iterator[tuple[Finding, Place]]:
        for place, entry in self._entries.items():
            if entry.at in self._seen and entry.at not in self._stuck_at:
                for option in entry.options:
                    if option.at not in self._seen:
                        yield impossible_option(option, entry), place

    def _unreachable_endings(self) -> Iterator[tuple[Finding, Place]]:
        for place, entry in self._entries.items():
            for ending in every(entry.effects):
                if isinstance(ending, End) and ending.at not in self._seen:
                    message = f"this ending of {entry_name(self._book, place)} can never be reached"
                    hint = "No path comes to it with what the conditions on the way ask for."
                    yield UNREACHABLE_ENDING.found(message, ending, hint=hint), place

    def _doomed_paths(self) -> Iterator[Finding | Witness]:
        """Report the entries at which hope is first lost, and not all those that come after them."""
        with_a_choice = [place for place, entry in self._entries.items() if len(entry.options) > 1]
        before_a_choice = reaching(self._book.links, with_a_choice)
        reported: set[Place] = set()
        for (place, _), table in self._walk.tables.items():
            if place in reported or place not in before_a_choice or not (step := _step_into_doom(table)):
                continue
            reported.add(place)
            message = f"no win is possible from {entry_name(self._book, place)}, though play goes on"
            at, state = self._entries[place].at / "number", step.state.after(step.way or 0)
            if state is None or len(reported) > _MOST_PATHS:
                yield DOOMED_PATH.found(message, at)
                continue
            path = [*path_to(*step), Step(state, None)]
            hint = f"{self._standing(state)}If that is meant, allow it in pack.yaml."
            finding = DOOMED_PATH.found(f"{message}: the reader gets there by {route(path)}", at, hint=hint)
            yield self._witness(finding, path)

    def _standing(self, state: State) -> str:
        """Word what the reader has, of the things that can still matter."""
        table, parts = state.block.table, []
        ceilings = self._walk.needs.ceilings[table.stop.place]
        for axis, line in zip((table.columns, table.rows), reversed(state.cell), strict=True):
            for variable, value in zip(axis.variables, axis.lines[line].tolist(), strict=True):
                if (counter := self._book.counters.get(variable.name)) and value < ceilings[variable]:
                    parts.append(f"{counter.name} {value}")
                elif (item := self._book.items.get(variable.name)) and not value:
                    parts.append(f"no {item.name}")
        more = ", ..." if len(parts) > _MOST_NAMED else ""
        return f"The reader arrives with {', '.join(parts[:_MOST_NAMED])}{more}. " if parts else ""


def _step_into_doom(table: StateTable) -> Step | None:
    """Find a step from a state with hope to one of this table's that has none, and yet goes on."""
    if not table.hopeless.any():
        return None
    doomed: Array = np.zeros(table.shape, bool)
    for block in table.blocks:
        if any(block.landings) or (isinstance(block.tree, Fork) and block.tree.chosen):
            doomed[block.cells] |= block.reached
    doomed &= table.hopeless
    for source, way, landing in table.arrivals if doomed.any() else ():
        if source:
            crossing = source.reached & landing.gather(doomed) & ~source.table.hopeless[source.cells]
            if crossing.any():
                return Step(source.first(crossing), way)
    return None
