"""Telling a designer's cards from their calculations."""

import re
from pathlib import PurePosixPath

from questwright.adopt.fields import is_copies_heading
from questwright.adopt.model import Batch, Form
from questwright.adopt.passing_over import reason_for_table
from questwright.link.mapped.records import name_field
from questwright.schema.values import untyped
from questwright.sources.grid import Grid
from questwright.sources.holders import held_records
from questwright.sources.model import Cell, fold
from questwright.sources.tables import ROWS, find_headings, read_table

_OF_A_CALCULATION = re.compile(
    r"[+/%]|(^|-)(est\.?|estimated?|avg\.?|average|ratio|total|sum|balance|budget|delta|diff|check|efficiency|ev)(-|$)"
)


def batch_of(name: str, grid: Grid) -> Batch | str:
    """Return a table's records, or why it is passed over."""
    if grid.hidden:
        return "hidden worksheets"
    if reason := reason_for_table(grid.worksheet or PurePosixPath(name).stem):
        return reason
    reading = read_table(grid)
    held = list(held_records(reading.value, ROWS, ()))
    if not held:
        return "tables with no rows"
    batch = Batch(
        name, Form.TABLE, held, [untyped(each.value) for each in held], worksheet=grid.worksheet or ""
    )
    batch.headings, batch.notes = reading.headings, reading.notes
    columns = {key: [each.value[key] for each in held if key in each.value] for key in batch.headings}
    computed = {key for key, cells in columns.items() if _are_formulas(cells, grid)}
    if _is_calculation(grid, columns, computed):
        return "notes and calculations"
    batch.calculated = [key for key in columns if key in computed and _is_working(key, columns[key], grid)]
    return batch


def _are_formulas(cells: list[Cell], grid: Grid) -> bool:
    return 2 * sum((cell.row, cell.column) in grid.formulas for cell in cells) > len(cells)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"-?[\d.]+(e-?\d+)?", cell))


def _is_calculation(grid: Grid, columns: dict[str, list[Cell]], computed: set[str]) -> bool:
    words = {key for key, cells in columns.items() if 2 * sum(map(_is_number, cells)) < len(cells)}
    if not words or len(computed - words) == len(columns) - 1 > 1:
        return True
    if name_field(dict.fromkeys(words)) or any(is_copies_heading(key) for key in columns.keys() - computed):
        return False
    # Several small tables side by side leave gaps among the headings.
    headings = grid.rows[find_headings(grid.rows) or 0]
    used = [column for column, heading in enumerate(headings) if heading.strip()]
    has_gaps = used[-1] - used[0] >= len(used)
    return 2 * len(computed - words) >= len(columns) or (bool(computed) and has_gaps)


def _is_working(heading: str, cells: list[Cell], grid: Grid) -> bool:
    """A formula may give a card's cost or its text. One that gives fractions is for balancing."""
    if is_copies_heading(heading) or not any(map(_is_number, cells)):
        return False
    has_fractions = any(_is_number(cell) and len(cell.partition(".")[2]) > 2 for cell in cells)
    return has_fractions or bool(_OF_A_CALCULATION.search(fold(heading)))
