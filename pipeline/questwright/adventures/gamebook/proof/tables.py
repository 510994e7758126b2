"""The states of one stop as a matrix: a row for each set of marks, and a column for each of counters."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from questwright.adventures.gamebook.proof.budget import LINE, Budget
from questwright.adventures.gamebook.proof.courses import Fork, Stop, Tree, Way
from questwright.adventures.gamebook.proof.forking import Values
from questwright.rules.counters import Variable

Array: TypeAlias = NDArray[Any]
HIGHEST = np.iinfo(np.int16).max
_FEW_BLOCKS = 200
_BYTES_FOR_A_NUMBER = 160


class Axis:
    """The rows or the columns of a table. Each is a line of values, numbered in the order it was met."""

    def __init__(
        self, ceilings: Mapping[Variable, float], touched: Collection[Variable], budget: Budget
    ) -> None:
        self._budget = budget
        self.variables = list(ceilings)
        self._ceilings = np.array([min(each, HIGHEST) for each in ceilings.values()], np.int16)
        self.touched = [variable for variable in self.variables if variable in touched]
        self.position = {variable: position for position, variable in enumerate(self.variables)}
        self._touched = [self.position[variable] for variable in self.touched]
        self._numbers: dict[bytes, int] = {}
        self.lines: Array = np.zeros((0, len(self.variables)), np.int16)

    def number(self, lines: Array, position: Mapping[Variable, int]) -> Array:
        """Return the numbers of lines whose variables stand at `position`. New ones await `catch_up`."""
        width, before = len(position), len(self._numbers)
        self._budget.spend(len(lines) * LINE * (1 + width / 20))
        self._budget.make_room(len(lines) * (_BYTES_FOR_A_NUMBER + 12 * width))
        own = np.minimum(lines[:, [position[variable] for variable in self.variables]], self._ceilings)
        keys = [b""] * len(own)
        if self.variables:
            keys = np.ascontiguousarray(own).view(f"V{own.itemsize * own.shape[1]}").ravel().tolist()
        numbers = self._numbers
        found = np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int32)
        self._budget.hold(found.nbytes + (len(numbers) - before) * (_BYTES_FOR_A_NUMBER + 4 * own.shape[1]))
        return found

    def catch_up(self) -> None:
        if len(self._numbers) > len(self.lines):
            flat = np.frombuffer(b"".join(self._numbers), np.int16)
            self.lines = flat.reshape(len(self._numbers), len(self.variables))

    def close(self) -> None:
        """Let go of what only `number` needs."""
        self._budget.hold(-len(self._numbers) * (_BYTES_FOR_A_NUMBER + 2 * len(self.variables)))
        self._numbers = {}

    def find(self, values: Mapping[Variable, int]) -> int | None:
        own = np.array([values.get(each, each.start) for each in self.variables])
        line = np.minimum(own, self._ceilings)
        found = np.flatnonzero((self.lines == line).all(axis=1))
        return int(found[0]) if len(found) else None

    def touched_in(self, number: int) -> Values:
        return tuple(self.lines[number, self._touched].tolist())

    def grouped(self, numbers: Array) -> dict[Values, list[int]]:
        """Sort lines by the values of what the stop touches."""
        if not self._touched:
            return {(): numbers.tolist()}
        self._budget.spend(len(numbers) * LINE)
        self._budget.make_room(len(numbers) * (_BYTES_FOR_A_NUMBER + 12 * len(self.variables)))
        groups = defaultdict(list)
        for number, key in zip(numbers.tolist(), self.lines[numbers][:, self._touched].tolist(), strict=True):
            groups[tuple(key)].append(number)
        return groups

    def changed(self, numbers: Array, touched: Array | Values) -> Array:
        """Return some lines with new values for what the stop touches."""
        lines: Array = self.lines[numbers]
        lines[:, self._touched] = touched
        return lines


class Landing(NamedTuple):
    """Where a way takes each row and each column of a block."""

    table: "StateTable"
    rows: Array
    columns: Array

    def gather(self, matrix: Array, band: slice = slice(None)) -> Array:
        """Return what a matrix over the landing's table has for each state of the block, or of some rows."""
        if len(self.columns) * 8 < matrix.shape[-1]:
            cells = self.rows[band, None] * np.intp(matrix.shape[-1]) + self.columns
            return matrix.reshape(*matrix.shape[:-2], -1).take(cells, axis=-1, mode="clip")
        return matrix.take(self.rows[band], axis=-2).take(self.columns, axis=-1, mode="clip")


@dataclass(eq=False, slots=True)
class Block:
    """Some states of one table that go the same ways with the same chances."""

    table: "StateTable"
    rows: Array
    columns: Array
    reached: Array
    """Which of its cells are states. The rest may hold anything."""
    tree: Tree
    ways: Sequence[Way]
    landings: Sequence[Landing | None]
    """For each way that leads to a stop."""
    came_by: Sequence["Arrival"]
    """The arrivals that first brought its states."""
    best: dict[Fork, Array] = field(default_factory=dict)
    """For each choice, the branch to take in each state."""

    @property
    def cells(self) -> tuple[Array, Array]:
        """Its index in a matrix over its table."""
        return self.rows[:, None], self.columns

    def first(self, where: Array | None = None) -> "State":
        row, column = np.unravel_index(
            np.argmax(self.reached if where is None else where), self.reached.shape
        )
        return State(self, int(row), int(column))


class State(NamedTuple):
    """One cell of a block."""

    block: Block
    row: int
    column: int

    @property
    def cell(self) -> tuple[int, int]:
        """Its index in a matrix over its table."""
        return int(self.block.rows[self.row]), int(self.block.columns[self.column])

    def after(self, way: int) -> "State | None":
        if landing := self.block.landings[way]:
            return landing.table.state_at(landing.rows[self.row], landing.columns[self.column])
        return None


class Arrival(NamedTuple):
    """A way into a table. One with no block is a start."""

    block: Block | None
    way: int
    landing: Landing


class StateTable:
    def __init__(self, stop: Stop, rows: Axis, columns: Axis) -> None:
        self.stop, self.rows, self.columns = stop, rows, columns
        self.arrivals: list[Arrival] = []
        self.blocks: list[Block] = []
        self.states = 0
        self.hopeless: Array = np.zeros((0, 0), bool)
        """The cells from which no win is possible, once the chances are known."""
        self._found: dict[tuple[int | None, int | None], State | None] = {}

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows.lines), len(self.columns.lines)

    @property
    def size(self) -> int:
        return len(self.rows.lines) * len(self.columns.lines)

    def state_at(self, row: int | None, column: int | None) -> State | None:
        if (row, column) not in self._found:
            self._found[row, column] = self._search(row, column)
        return self._found[row, column]

    @cached_property
    def _block_numbers(self) -> Array:
        numbers = np.zeros(self.shape, np.int32)
        for number, block in enumerate(self.blocks):
            numbers[block.cells] = np.where(block.reached, number, numbers[block.cells])
        return numbers

    def _search(self, row: int | None, column: int | None) -> State | None:
        blocks = self.blocks
        if row is None or column is None:
            return None
        if len(blocks) > _FEW_BLOCKS:
            blocks = [blocks[self._block_numbers[row, column]]]
        for block in blocks:
            for own_row in np.flatnonzero(block.rows == row):
                for own_column in np.flatnonzero(block.columns == column):
                    if block.reached[own_row, own_column]:
                        return State(block, int(own_row), int(own_column))
        return None
