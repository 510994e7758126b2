"""A table as a designer keeps it: with any headings, and perhaps a title, totals and notes in the margin."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from questwright.sources.grid import FAILED_FORMULA, NOTE, Grid, listed_cells, read_grid
from questwright.sources.model import Reading, fold

ROWS = "rows"
"""The one key of a table's value."""
TITLE_ROWS = 50
_NUMBER = re.compile(r"[-+]?[\d.,]+%?")
_FAMILIAR = frozenset({"id", "name", "title", "qty", "quantity", "copies", "description"})
_UNIT = re.compile(r"[-–—]|\(.*\)")
_CODE_FENCE = "```"
"""What a table that was copied from a web page or a chat may end with."""
_ERRORS = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")
_TOTAL = re.compile(r"(?i)((sub|grand )?totals?( cards)?|sum|summe|gesamt):?")
_SUM_OF_A_COLUMN = re.compile(r"(?i)(SUM|SUBTOTAL)\((\d+,)?\$?([A-Z]+)\$?\d+:\$?\3\$?\d+\)")


def find_headings(rows: Sequence[Sequence[str]], expected: Collection[str] = ()) -> int | None:
    """Return the row with most of the `expected` keys, or else the first wide row of different words."""
    filled = [[cell.strip() for cell in row if cell.strip()] for row in rows[:TITLE_ROWS]]
    keys = set(map(fold, expected))
    known = [len(keys.intersection(map(fold, row))) for row in filled]
    if any(known):
        return max(range(len(filled)), key=lambda index: (known[index], len(filled[index]) > 1))
    widths = sorted(len(row) for row in filled if row)
    if not widths:
        return None
    usual = widths[len(widths) // 2]
    for index, row in enumerate(filled):
        words = {cell for cell in row if not _NUMBER.fullmatch(cell) and not cell.endswith(":")}
        if len(words) >= max(min(usual, 2), 0.6 * usual) and len(words) > len(row) / 2:
            # Headings that group the columns may stand above the true ones.
            familiar = [
                len(_FAMILIAR.intersection(map(fold, each))) for each in [*filled, []][index : index + 2]
            ]
            return index + 1 if familiar[1] > familiar[0] == 0 and len(filled[index + 1]) >= usual else index
    return next(index for index, row in enumerate(filled) if row)


def read_table(grid: Grid, expected: Collection[str] = (), nested: Collection[str] = ()) -> Reading:
    """Return `{ROWS: records}`. A heading is one key, unless it starts with a `nested` key and a dot."""
    top = find_headings(grid.rows, expected)
    if top is None:
        return read_grid(grid, ROWS)
    known, holders = set(map(fold, expected)), set(map(fold, nested))

    def keys_of(heading: str) -> list[str] | None:
        if heading.startswith(NOTE) and fold(heading) not in known and not is_number_heading(heading):
            return None
        keys = [key.strip() for key in heading.split(".")]
        return keys if fold(keys[0]) in holders else [" ".join(heading.split())]

    return read_grid(_only_records(grid, top), ROWS, top, keys_of)


def with_errors_marked(grid: Grid) -> Grid:
    """A formula that failed is plain text once it is saved as CSV."""
    cells = ((r, c, cell) for r, row in enumerate(grid.rows) for c, cell in enumerate(row))
    failed = {(row, column): FAILED_FORMULA for row, column, cell in cells if cell in _ERRORS}
    return replace(grid, unusable=grid.unusable | failed)


def is_number_heading(heading: str) -> bool:
    """Say whether a heading's # stands for the word "number", and marks no note."""
    return heading == "#" or fold(heading[1:]).startswith(("of-", "copies", "cards", "in-"))


def _only_records(grid: Grid, top: int) -> Grid:
    """Return the grid with distinct headings, and with all that is not a record emptied."""
    headings = _distinct(grid.rows[top])
    rows = [list(row) for row in grid.rows]
    rows[top], notes = headings, list(grid.notes)
    margin, passed = [], []
    for index in range(top + 1, len(rows)):
        row = rows[index]
        # In CSV, a row that is longer than the headings has a stray comma, which is reported.
        for column, (heading, cell) in enumerate(zip(headings, row, strict=False)):
            if cell.strip() and not heading and (grid.worksheet or not any(headings[:column])):
                margin.append((index, column))
                row[column] = ""
        if any(map(str.strip, row)) and not _is_record(grid, top, index, row):
            passed.append(index)
            rows[index] = []
    if margin:
        notes.append(f"cells with no heading are not read: {listed_cells(margin)}")
    if passed:
        firsts = [(index, 0) for index in passed]
        notes.append(
            f"rows of totals, headings, units or formulas alone are not read: {listed_cells(firsts)}"
        )
    for column in [column for column, heading in enumerate(headings) if fold(heading) in ("name", "title")][
        :1
    ]:
        used = [index for index in range(top + 1, len(rows)) if any(map(str.strip, rows[index]))]
        if nameless := [(index, column) for index in used if not grid.text(index, column)]:
            notes.append(f"rows with no name are read like any other: {listed_cells(nameless)}")
    unusable = {
        (row, column): why
        for (row, column), why in grid.unusable.items()
        if row > top and rows[row : row + 1] != [[]] and any(headings[column : column + 1])
        if (row, column) not in grid.dates
    }
    return replace(grid, rows=rows, unusable=unusable, notes=notes)


def _distinct(typed: Sequence[str]) -> list[str]:
    """Number the headings that are repeated: Icon, Icon 2."""
    headings: list[str] = []
    counts: dict[str, int] = {}
    for heading in map(str.strip, typed):
        count = counts[fold(heading)] = counts.get(fold(heading), 0) + 1
        headings.append(f"{heading} {count}" if heading and count > 1 else heading)
    return headings


def _is_record(grid: Grid, top: int, index: int, row: list[str]) -> bool:
    cells = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
    formulas = [grid.formulas[index, column] for column in cells if (index, column) in grid.formulas]
    words = [cell for cell in cells.values() if not _NUMBER.fullmatch(cell)]
    is_total = len(words) == 1 and len(cells) > 1 and _TOTAL.fullmatch(words[0])
    sums = len(words) <= 1 and any(map(_SUM_OF_A_COLUMN.fullmatch, formulas))
    filled_down = len(formulas) == len(cells) and not words
    banner = len(cells) == 1 and ((index, *cells) in grid.wide or row[0].startswith(_CODE_FENCE))
    repeats_headings = len(cells) > 1 and list(map(fold, row)) == list(map(fold, grid.rows[top]))
    gives_units = index == top + 1 and all(map(_UNIT.fullmatch, cells.values()))
    return not (gives_units or is_total or sums or filled_down or banner or repeats_headings)
