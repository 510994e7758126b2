"""Flat-topped hexes and their names.

A name is a column's letter and a row's number. Rows count downward, and columns B, D, F and so on sit
half a hex lower than their neighbours.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

Point = tuple[int, int]
"""In units that keep every corner whole: half a side across, and half a hex's height down."""

_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


class Hex(NamedTuple):
    """Axial coordinates: `q` is the column, and `r` runs down it."""

    q: int
    r: int

    @classmethod
    def of(cls, column: int, row: int) -> "Hex":
        return cls(column, row - column // 2)

    @classmethod
    def named(cls, name: str) -> "Hex":
        return cls.of(ord(name[0]) - ord("A"), int(name[1:]) - 1)

    @property
    def row(self) -> int:
        return self.r + self.q // 2

    @property
    def centre(self) -> Point:
        return 3 * self.q, 2 * self.r + self.q

    def __str__(self) -> str:
        return _name(self)

    def plus(self, offset: "Hex") -> "Hex":
        return Hex(self.q + offset.q, self.r + offset.r)

    def minus(self, origin: "Hex") -> "Hex":
        return Hex(self.q - origin.q, self.r - origin.r)


@cache
def _name(hex_: Hex) -> str:
    return f"{chr(ord('A') + hex_.q)}{hex_.row + 1}"


Shape = tuple[Hex, ...]
"""Offsets from some hex."""


@cache
def around(hex_: Hex) -> tuple[Hex, ...]:
    """Return the six neighbours. The nth lies beyond the edge from the nth corner to the next."""
    return tuple(Hex(hex_.q + q, hex_.r + r) for q, r in _STEPS)


@cache
def corners(hex_: Hex) -> tuple[Point, ...]:
    x, y = hex_.centre
    return tuple((x + across, y + down) for across, down in _CORNERS)


def edge_between(first: Hex, second: Hex) -> tuple[Point, Point]:
    side = around(first).index(second)
    return corners(first)[side], corners(first)[(side + 1) % 6]


def block(first: Hex, last: Hex) -> tuple[Hex, ...]:
    """Return the hexes in the columns and rows from one hex to another."""
    columns, rows = sorted((first.q, last.q)), sorted((first.row, last.row))
    return tuple(
        Hex.of(column, row)
        for column in range(columns[0], columns[1] + 1)
        for row in range(rows[0], rows[1] + 1)
    )


def _turnings(shape: Shape) -> Iterable[Shape]:
    for turned in (shape, tuple(Hex(r, q) for q, r in shape)):
        for _ in range(6):
            turned = tuple(sorted(Hex(-r, q + r) for q, r in turned))
            yield turned


@cache
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Return each different rotation and mirror image of a shape about its origin."""
    return tuple(dict.fromkeys(_turnings(shape)))


@cache
def coverings(shape: Shape) -> tuple[Shape, ...]:
    """Return each way to lay a shape so that one of its hexes is the origin."""
    shifted = (
        tuple(each.minus(anchor) for each in turned) for turned in _turnings(shape) for anchor in turned
    )
    return tuple(dict.fromkeys(shifted))
