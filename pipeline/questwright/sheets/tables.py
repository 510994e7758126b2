"""A table's columns: how wide each is, and where a table of too many is cut."""

from collections.abc import Sequence
from typing import NamedTuple

from questwright.sheets import measures

SCALE = 0.95
"""The size of a table's type against that of running text."""
_SMALLEST = 0.72
_PHONE = 76.0
"""About the width of a phone's screen, in millimetres of print."""
_PHONE_COLUMN = 34.0
"""Running text needs a column this wide there."""

Needs = tuple[float, float]
"""The width below which a column breaks its words, and the one at which it wraps nothing."""


class TablePart(NamedTuple):
    columns: list[int]
    widths: list[float]
    scale: float
    given: bool
    """The widths are the author's, not worked out from the cells."""


def table_parts(wanted: Sequence[Needs], given: Sequence[float], width: float) -> list[TablePart]:
    """Return the table whole, in smaller type, or in several parts that each repeat the first column."""
    cuts = [[0]]
    for column in range(1, len(wanted)):
        least = sum(wanted[index][0] for index in (*cuts[-1], column))
        if least * _SMALLEST > width and len(cuts[-1]) > 2:
            cuts.append([0])
        cuts[-1].append(column)
    as_given = len(cuts) == 1 and len(given) == len(wanted) and min(given) > 0
    parts = []
    for columns in cuts:
        needed = [wanted[index] for index in columns]
        squeeze = max(_SMALLEST, min(1, width / sum(least for least, _ in needed)))
        widths = measures.shares(given, width) if as_given else measures.column_widths(needed, width)
        parts.append(TablePart(columns, widths, SCALE * squeeze, as_given))
    return parts


def fits_a_phone(wanted: Sequence[Needs]) -> bool:
    return sum(max(least, min(most, _PHONE_COLUMN)) for least, most in wanted) <= _PHONE
