"""Rows and columns as records: the headings are keys, and dots in them nest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from questwright import limits
from questwright.diagnostics import Place
from questwright.records import Json
from questwright.sources.checks import DUPLICATE_KEY, LIMIT_EXCEEDED, SYNTAX
from questwright.sources.model import Cell, Locator, Reading, Row, Source, SourceAt, SourceError, fault, fold

NOTE = "#"
"""A column or a worksheet whose name starts with this is the author's own."""
YAML_SUFFIX = " (yaml)"


@dataclass(frozen=True, slots=True)
class Grid:
    file: str
    rows: Sequence[Sequence[str]]
    worksheet: str | None = None
    unusable: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)
    """A message and a hint, by row and column from 0, for each cell that has no usable value."""

    def place(self, row: int, column: int) -> Place:
        cells = self.rows[row] if row < len(self.rows) else ()
        text = cells[column].strip().partition("\n")[0][:120] if column < len(cells) else ""
        name = f"{column_name(column)}{row + 1}"
        return Place(self.file, row + 1, column + 1, len(text), text, column + 1, self.worksheet, name)


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def heading_row(rows: Sequence[Sequence[str]]) -> int | None:
    """Find the headings, below any title: every record has an id."""
    for index, row in enumerate(rows):
        if any(cell.strip().casefold() == "id" for cell in row):
            return index
    return None


def read_grid(grid: Grid, kind: str) -> Reading:
    """Return `{kind: records}`, as a YAML file would hold them."""
    records: list[Row] = []
    top = heading_row(grid.rows)
    reading = Reading(Source(grid.file, lambda: _locator(grid, top or 0, records)), {kind: records})
    if top is None:
        used = ((r, c) for r, row in enumerate(grid.rows) for c, cell in enumerate(row) if cell.strip())
        if first := next(used, None):
            hint = f"Put a row of headings above the records. A worksheet named {NOTE}notes is not read."
            raise SourceError(SYNTAX, 'no column is headed "id"', grid.place(*first), hint)
        return reading
    columns = _columns(grid, top, reading)
    for (row, column), (message, advice) in grid.unusable.items():
        if row >= top and columns.get(column, ()) is not None:
            reading.faults.append(fault(SYNTAX, message, grid.place(row, column), advice))
    spoilt = {row for row, column in grid.unusable if columns.get(column)}
    for row in range(top + 1, len(grid.rows)):
        if row in spoilt:
            reading.whole = False
        elif record := _record(grid, top, row, columns, reading):
            records.append(record)
        if len(records) > limits.RECORDS:
            raise SourceError(
                LIMIT_EXCEEDED, f"this sheet has more than {limits.RECORDS:,} records", grid.place(row, 0)
            )
    return reading


def _columns(grid: Grid, top: int, reading: Reading) -> dict[int, list[str] | None]:
    """Return each heading's keys, or None for a column that is not read."""
    columns: dict[int, list[str] | None] = {}
    seen: dict[tuple[tuple[str, ...], bool], int] = {}
    spelling: dict[tuple[str, ...], str] = {}
    for column, heading in enumerate(cell.strip() for cell in grid.rows[top]):
        typed = [key.strip() for key in re.sub(r"(?i)\s*\(yaml\)$", "", heading).split(".")]
        keys = tuple(map(fold, typed))
        if len(keys) > limits.NESTING:
            raise SourceError(
                LIMIT_EXCEEDED, f"this heading has more than {limits.NESTING} parts", grid.place(top, column)
            )
        if heading.startswith(NOTE):
            columns[column] = None
        elif heading and (first := seen.setdefault((keys, _is_yaml(heading)), column)) != column:
            message, places = f'the column "{heading}" is given twice', [grid.place(top, first)]
            reading.faults.append(fault(DUPLICATE_KEY, message, grid.place(top, column), "Keep one.", places))
            columns[column] = None
        elif heading:
            columns[column] = [spelling.setdefault(keys[: depth + 1], key) for depth, key in enumerate(typed)]
    return columns


def _is_yaml(heading: str) -> bool:
    return heading.strip().casefold().endswith(YAML_SUFFIX.strip())


def _record(grid: Grid, top: int, row: int, columns: dict[int, list[str] | None], reading: Reading) -> Row:
    record = Row()
    for column, text in enumerate(grid.rows[row]):
        if not text or not (cell := Cell(text.strip())):
            continue
        if column not in columns:
            hint = f"Give the column a heading, such as {NOTE}notes. In CSV, quote text that holds a comma."
            reading.faults.append(
                fault(SYNTAX, "this cell has no heading above it", grid.place(row, column), hint)
            )
            reading.whole = False
            return Row()
        if keys := columns[column]:
            cell.row, cell.column, cell.is_yaml = row, column, _is_yaml(grid.rows[top][column])
            if clash := _put(record, keys, cell):
                message = f'this row gives "{".".join(keys)}" in two columns'
                places = [grid.place(row, clash.column)]
                reading.faults.append(
                    fault(DUPLICATE_KEY, message, grid.place(row, column), "Empty one.", places)
                )
    return record


def _put(record: Row, keys: list[str], cell: Cell) -> Cell | None:
    """Store a cell, or return the one in its way."""
    holder: Json = record
    for key in keys[:-1]:
        if isinstance(holder := holder.setdefault(key, Row()), Cell):
            return holder
    stored = holder.setdefault(keys[-1], cell)
    return None if stored is cell else _first_cell(stored)


def numbered(row: Row) -> list[Json] | None:
    """Return the list that columns such as do.1 and do.2 stand for."""
    if all(re.fullmatch("[0-9]{1,6}", key) for key in row):
        return [row[key] for key in sorted(row, key=int)]
    return None


def _first_cell(value: Json) -> Cell:
    return value if isinstance(value, Cell) else _first_cell(next(iter(value.values())))


def _locator(grid: Grid, top: int, records: list[Row]) -> Locator:
    headings = {fold(heading): column for column, heading in enumerate(grid.rows[top])} if grid.rows else {}

    def find(at: SourceAt) -> Place:
        if len(at.steps) < 2:
            return grid.place(top, 0)
        value: Json = records[int(at.steps[1])]
        for step in at.steps[2:]:
            if isinstance(value, Cell):
                return grid.place(value.row, value.column)
            if isinstance(step, int):
                items = numbered(value)
                value = items[step] if items else value
            elif inner := [item for key, item in value.items() if fold(key) == fold(step)]:
                value = inner[0]
            else:
                cell = _first_cell(value)
                return grid.place(cell.row, headings.get(fold(".".join(map(str, at.steps[2:]))), cell.column))
        cell = _first_cell(value)
        return grid.place(top if at.on_key else cell.row, cell.column)

    return find
