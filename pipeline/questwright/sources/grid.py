"""Rows and columns as records: the headings are keys, and dots in them nest."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from questwright import limits
from questwright.diagnostics import Finding, Place
from questwright.records import At, Json
from questwright.sources.checks import ABOVE_HEADINGS, DUPLICATE_KEY, LIMIT_EXCEEDED, SYNTAX
from questwright.sources.model import Cell, Locator, Reading, Row, Source, SourceAt, SourceError, fault, fold

NOTE = "#"
"""A column or a worksheet whose name starts with this is the author's own."""
YAML_SUFFIX = " (yaml)"
CELL = "#cell"
"""Starts the address of a cell that is in no record. Its row and column follow."""
Position = tuple[int, int]
"""A row and a column, from 0."""
KeysOf = Callable[[str], list[str] | None]
"""Gives the keys that a heading stands for, or None if its column is not read."""
FAILED_FORMULA = (
    "this cell holds a spreadsheet error, such as #REF!",
    "Mend its formula, or type the value.",
)
_CELLS_NAMED = 5


@dataclass(frozen=True, slots=True)
class Grid:
    file: str
    rows: Sequence[Sequence[str]]
    worksheet: str | None = None
    unusable: dict[Position, tuple[str, str]] = field(default_factory=dict)
    """A message and a hint for each cell that has no usable value."""
    shown: dict[Position, str] = field(default_factory=dict)
    """Numbers as their formats show them."""
    formulas: dict[Position, str] = field(default_factory=dict)
    dates: set[Position] = field(default_factory=set)
    """Those of the unusable cells that show a whole date, which was therefore meant."""
    merged: set[Position] = field(default_factory=set)
    """Cells that are merged with the one above."""
    wide: set[Position] = field(default_factory=set)
    """Cells that are merged with the one to their right."""
    hidden: bool = False
    notes: list[str] = field(default_factory=list)
    """What the summary should say of how it was read."""

    def text(self, row: int, column: int) -> str:
        cells = self.rows[row] if row < len(self.rows) else ()
        return cells[column].strip() if column < len(cells) else ""

    def place(self, row: int, column: int) -> Place:
        text = self.text(row, column).partition("\n")[0][:120]
        name = f"{column_name(column)}{row + 1}"
        return Place(self.file, row + 1, column + 1, len(text), text, column + 1, self.worksheet, name)


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def listed_cells(cells: Sequence[Position]) -> str:
    names = ", ".join(f"{column_name(column)}{row + 1}" for row, column in cells[:_CELLS_NAMED])
    return f"{names} and {len(cells) - _CELLS_NAMED:,} more" if len(cells) > _CELLS_NAMED else names


def heading_row(rows: Sequence[Sequence[str]]) -> int | None:
    """Find the headings, below any title: every record has an id."""
    for index, row in enumerate(rows):
        if any(cell.strip().casefold() == "id" for cell in row):
            return index
    return None


def _dotted(heading: str) -> list[str] | None:
    keys = [key.strip() for key in re.sub(r"(?i)\s*\(yaml\)$", "", heading).split(".")]
    return None if heading.startswith(NOTE) else keys


def read_grid(grid: Grid, kind: str, top: int | None = None, keys_of: KeysOf = _dotted) -> Reading:
    """Return `{kind: records}`, as a YAML file would hold them. `top` is the row of headings."""
    records: list[Row] = []
    top = heading_row(grid.rows) if top is None else top
    reading = Reading(Source(grid.file, lambda: _locator(grid, top or 0, records)), {kind: records})
    where = f'{grid.file}, worksheet "{grid.worksheet}"' if grid.worksheet else grid.file
    reading.notes = [f"{where}: {note}." for note in grid.notes]
    if top is None:
        used = ((r, c) for r, row in enumerate(grid.rows) for c, cell in enumerate(row) if cell.strip())
        if first := next(used, None):
            hint = (
                f"Put a row of headings above the records. A worksheet named {NOTE}notes is not read. "
                '"questwright adopt" takes a spreadsheet as it is.'
            )
            raise SourceError(SYNTAX, 'no column is headed "id"', grid.place(*first), hint)
        return reading
    columns = _columns(grid, top, reading, keys_of)
    reading.headings = [keys[0] for keys in columns.values() if keys]
    reading.warnings += _records_above(grid, top, columns)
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


def _records_above(grid: Grid, top: int, columns: Collection[int]) -> Iterator[Finding]:
    """A title takes a cell or two. A row that starts where the headings do, and fills half, is a record."""
    for row in range(top):
        filled = [column for column in columns if grid.text(row, column)]
        is_label = bool(filled) and grid.text(row, filled[0]).endswith(":")
        merged = any((row, column) in grid.wide or (row + 1, column) in grid.merged for column in filled)
        if len(filled) >= max(2, len(columns) / 2) and filled[0] == min(columns) and not (merged or is_label):
            hint = f"Move the headings, in row {top + 1}, above it. A sort may have moved them."
            message = "this row is above the headings, so it is not read"
            yield ABOVE_HEADINGS.found(message, At((CELL, row, filled[0])), hint=hint)


def _columns(grid: Grid, top: int, reading: Reading, keys_of: KeysOf) -> dict[int, list[str] | None]:
    """Return each heading's keys, or None for a column that is not read."""
    columns: dict[int, list[str] | None] = {}
    seen: dict[tuple[tuple[str, ...], bool], int] = {}
    spelling: dict[tuple[str, ...], str] = {}
    for column, heading in enumerate(cell.strip() for cell in grid.rows[top]):
        typed = keys_of(heading) or []
        keys = tuple(map(fold, typed))
        if len(keys) > limits.NESTING:
            raise SourceError(
                LIMIT_EXCEEDED, f"this heading has more than {limits.NESTING} parts", grid.place(top, column)
            )
        if not typed:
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
            cell.shown = grid.shown.get((row, column), "")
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
    return None if stored is cell else first_cell(stored)


def numbered(row: Row) -> list[Json] | None:
    """Return the list that columns such as do.1 and do.2 stand for."""
    if all(re.fullmatch("[0-9]{1,6}", key) for key in row):
        return [row[key] for key in sorted(row, key=int)]
    return None


def first_cell(value: Json) -> Cell:
    while not isinstance(value, Cell):
        value = value[0] if isinstance(value, list) else next(iter(value.values()))
    return value


def _locator(grid: Grid, top: int, records: list[Row]) -> Locator:
    headings = {fold(heading): column for column, heading in enumerate(grid.rows[top])} if grid.rows else {}

    def find(at: SourceAt) -> Place:
        if at.steps[:1] == (CELL,):
            return grid.place(int(at.steps[1]), int(at.steps[2]))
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
                cell = first_cell(value)
                return grid.place(cell.row, headings.get(fold(".".join(map(str, at.steps[2:]))), cell.column))
        cell = first_cell(value)
        return grid.place(top if at.on_key else cell.row, cell.column)

    return find
