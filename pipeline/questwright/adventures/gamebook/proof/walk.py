"""Finding every state that a reader can come to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import inf

import numpy as np

from questwright.adventures.explorer.dependencies import OutOfSteps
from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.gamebook.proof.budget import ARRAY_CALLS, CELL, LINE, Budget
from questwright.adventures.gamebook.proof.courses import Course, Fork, Stop, Way, course_of
from questwright.adventures.gamebook.proof.forking import ForkingReader, Values
from questwright.adventures.gamebook.proof.needs import Needs
from questwright.adventures.gamebook.proof.tables import (
    HIGHEST,
    Array,
    Arrival,
    Axis,
    Block,
    Landing,
    State,
    StateTable,
)
from questwright.adventures.gamebook.reader import LOAD, Reader
from questwright.table import Table

_BYTES_FOR_A_WAY = 500


class Walk:
    def __init__(self, book: Gamebook, places: Iterable[Place]) -> None:
        self.book, self.budget, self.needs = book, Budget(), Needs(book, places)
        self.reader = ForkingReader(book, self.budget)
        self.tables: dict[Stop, StateTable] = {}
        self.starts: dict[Place, Landing] = {}
        self._load = self.reader.counters.variable(LOAD)
        self._at: dict[Place, list[StateTable]] = defaultdict(list)
        self._waiting: dict[Place, dict[StateTable, list[Arrival]]] = defaultdict(dict)
        self._reached: dict[StateTable, Array] = {}
        self._courses: dict[tuple[Place, Values, Values], Course] = {}
        self._came_by: Sequence[Arrival] = ()
        """The arrivals whose states are being followed."""

    def start_at(self, place: Place) -> None:
        table = self._table(Stop(place, Reader(self.book, Table()).excess(place)))
        rows, columns = (
            axis.number(np.array([[each.start for each in axis.variables]], np.int16), axis.position)
            for axis in (table.rows, table.columns)
        )
        self.starts[place] = Landing(table, rows, columns)
        self._arrive(Arrival(None, 0, self.starts[place]))

    def finish(self) -> None:
        """Follow every way from the starts, or raise `OutOfSteps`."""
        for region in reversed(self.needs.regions):
            while places := [place for place in reversed(region) if self._waiting[place]]:
                self.budget.spend(len(region) * LINE)
                for place in places:
                    self._leave(place)
            for table in self.tables_in(region):
                self.budget.hold(-self._reached.pop(table).size)
                table.rows.close()
                table.columns.close()

    def tables_in(self, region: Sequence[Place]) -> list[StateTable]:
        """Those of one entry come each after any that it leads to."""
        return sorted((table for place in region for table in self._at[place]), key=lambda t: t.stop.excess)

    def course(self, state: State) -> Course:
        table, (row, column) = state.block.table, state.cell
        return self._course(table, table.rows.touched_in(row), table.columns.touched_in(column))

    def things_carried(self, table: StateTable, rows: Array) -> Array:
        """For rows of a stop with an excess, list what can be dropped: a place in the row for each thing.

        The things that no longer matter are not in the row, and are listed as the place of their total.
        """
        lines, load = table.rows.lines[rows], table.rows.position[self._load]
        counts = lines * [variable.name in self.book.luggage for variable in table.rows.variables]
        counts[:, load] = lines[:, load] - counts.sum(axis=1)
        places = np.tile(np.arange(lines.shape[1]), len(rows))
        return np.repeat(places, counts.ravel()).reshape(len(rows), -1)

    def _table(self, stop: Stop) -> StateTable:
        if stop not in self.tables:
            ceilings = {**self.needs.ceilings[stop.place], **({self._load: inf} if stop.excess else {})}
            counters = {each: most for each, most in ceilings.items() if each.name in self.book.counters}
            marks = {each: most for each, most in ceilings.items() if each not in counters}
            touched = self.needs.touched(stop.place)
            self.budget.spend(ARRAY_CALLS + len(ceilings))
            self.tables[stop] = StateTable(
                stop, *(Axis(own, touched, self.budget) for own in (marks, counters))
            )
            self._at[stop.place].append(self.tables[stop])
        return self.tables[stop]

    def _arrive(self, arrival: Arrival) -> None:
        table = arrival.landing.table
        table.arrivals.append(arrival)
        self._waiting[table.stop.place].setdefault(table, []).append(arrival)

    def _leave(self, place: Place) -> None:
        """Follow the states that have come to an entry since it was last left."""
        waiting = self._waiting[place]
        while waiting:
            table = max(waiting, key=lambda each: each.stop.excess)
            self._came_by = waiting.pop(table)
            fresh = self._fresh_states(table, self._came_by)
            if len(rows := np.flatnonzero(fresh.any(axis=1))):
                if table.stop.excess:
                    self._drop_something(table, rows, fresh)
                else:
                    self._read_entry(table, rows, fresh)
            if not table.stop.excess:
                break

    def _fresh_states(self, table: StateTable, arrivals: Sequence[Arrival]) -> Array:
        known = self._reached.get(table, np.zeros((0, 0), bool))
        table.rows.catch_up()
        table.columns.catch_up()
        self.budget.spend(ARRAY_CALLS + table.size * CELL / 10 + sum(table.shape) * LINE / 10)
        self.budget.hold(table.size - known.size)
        self.budget.make_room(table.size * 20)
        fresh = np.zeros(table.shape, bool)
        for block, _, (_, rows, columns) in arrivals:
            cells = rows[:, None] * np.intp(table.shape[1]) + columns
            fresh.ravel()[cells[block.reached] if block else cells] = True
        if not known.size:
            self._reached[table] = fresh
            return fresh
        earlier = np.zeros(table.shape, bool)
        earlier[: known.shape[0], : known.shape[1]] = known
        self._reached[table] = earlier | fresh
        return fresh & ~earlier

    def _course(self, table: StateTable, marks: Values, counts: Values) -> Course:
        key = (table.stop.place, marks, counts)
        if key not in self._courses:
            given = dict(zip(table.rows.touched, marks, strict=True))
            scores = dict(zip(table.columns.touched, counts, strict=True))
            course = self._courses[key] = course_of(self.reader, table.stop.place, given, scores)
            self.budget.hold(len(course.ways) * _BYTES_FOR_A_WAY)
            if any(value > HIGHEST for way in course.ways for value in way.marks):
                raise OutOfSteps
        return self._courses[key]

    def _read_entry(self, table: StateTable, fresh_rows: Array, fresh: Array) -> None:
        for marks, numbers in table.rows.grouped(fresh_rows).items():
            rows = np.array(numbers, np.int32)
            states = fresh[rows]
            alike: dict[object, list[tuple[Course, list[int]]]] = defaultdict(list)
            for counts, columns in table.columns.grouped(np.flatnonzero(states.any(axis=0))).items():
                course = self._course(table, marks, counts)
                alike[course.tree, course.ways].append((course, columns))
            rows_after: dict[Way, Array] = {}
            for members in alike.values():
                self._add_block(table, rows, states, members, rows_after)

    def _add_block(
        self,
        table: StateTable,
        rows: Array,
        states: Array,
        members: Sequence[tuple[Course, list[int]]],
        rows_after: dict[Way, Array],
    ) -> None:
        """`rows_after` keeps the work that the blocks of these rows share."""
        course = members[0][0]
        columns = np.array([column for _, own in members for column in own], np.int32)
        self._pay_for(len(rows), len(columns), len(course.ways))
        counts = np.array([each.counts for each, _ in members], np.int16)
        counts = counts.repeat([len(own) for _, own in members], axis=0)
        landings: list[Landing | None] = []
        for number, way in enumerate(course.ways):
            if not isinstance(way.to, Stop):
                landings.append(None)
                continue
            target = self._table(way.to)
            if way not in rows_after:
                rows_after[way] = target.rows.number(table.rows.changed(rows, way.marks), table.rows.position)
            scores = table.columns.changed(columns, counts[:, number])
            landings.append(
                Landing(target, rows_after[way], target.columns.number(scores, table.columns.position))
            )
        reached = states.take(columns, axis=1)
        self._enter(Block(table, rows, columns, reached, course.tree, course.ways, landings, self._came_by))

    def _drop_something(self, table: StateTable, rows: Array, fresh: Array) -> None:
        """Every state here carries the same number of things, so one block holds them all."""
        place, excess = table.stop
        target, load = self._table(Stop(place, excess - 1)), table.rows.position[self._load]
        columns = np.flatnonzero(fresh.any(axis=0))
        count = int(table.rows.lines[rows[0], load])
        self._pay_for(len(rows), len(columns), count)
        columns_after = target.columns.number(table.columns.lines[columns], table.columns.position)
        landings = []
        for dropped in self.things_carried(table, rows).T:
            lines = table.rows.lines[rows]
            lines[np.arange(len(rows)), dropped] -= 1
            lines[:, load] = count - 1
            landings.append(Landing(target, target.rows.number(lines, table.rows.position), columns_after))
        choice = Fork(True, (1 / count,) * count, tuple(range(count)))
        ways = [Way(target.stop, ())] * count
        self._enter(
            Block(table, rows, columns, fresh[rows][:, columns], choice, ways, landings, self._came_by)
        )

    def _pay_for(self, rows: int, columns: int, ways: int) -> None:
        self.budget.spend(ways * (ARRAY_CALLS + rows * columns * CELL))
        self.budget.hold(2 * rows * columns + ways * _BYTES_FOR_A_WAY)

    def _enter(self, block: Block) -> None:
        block.table.blocks.append(block)
        block.table.states += int(np.count_nonzero(block.reached))
        for way, landing in enumerate(block.landings):
            if landing:
                self._arrive(Arrival(block, way, landing))

    def widest(self) -> tuple[Place, Mapping[str, int]]:
        """Return the entry with the most cells, and the number of values of each named variable there."""
        table = max(self.tables.values(), key=lambda each: each.size)
        spread = {
            variable.name: len(np.unique(axis.lines[:, position]))
            for axis in (table.rows, table.columns)
            for variable, position in axis.position.items()
            if variable.name in self.book.holdings
        }
        return table.stop.place, spread
