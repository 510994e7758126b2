"""Edits to a CSV text that touch only the cells concerned."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from questwright.editing.changes import (
    Change,
    EditError,
    Insert,
    Put,
    Remove,
    Reword,
    TextEdit,
    applied,
    changed,
    without_repeats,
)
from questwright.editing.csv_cells import CsvCells
from questwright.editing.yaml_edits import YamlText
from questwright.editing.yaml_styles import in_brackets
from questwright.link.entries import ADVENTURE, NUMBER, OPTIONS
from questwright.records import Json
from questwright.schema.values import untyped
from questwright.sources.files import ENTRIES
from questwright.sources.grid import read_grid
from questwright.sources.model import Source, SourceAt, Steps, fold, slug
from questwright.sources.yaml_file import read_yaml

Keys = tuple[str, ...]
"""Steps as a heading spells them: folded, and with the items of a list counted from 1."""
Rows = dict[int, dict[int, str]]
"""The new text of some cells, by row and column."""


class CsvText:
    """Steps start with the kind and the record's position. `source` is the file as its pack reads it."""

    def __init__(self, text: str, file: str, source: Source | None = None) -> None:
        self._cells, self._file = CsvCells(text, file), file
        self._source = source or read_grid(self._cells.grid, "").source
        self._locate = self._source.locator()
        self._top = self._heading_row()
        written = self._cells.grid.rows[self._top]
        headings = (re.sub(r"(?i)\s*\(yaml\)$", "", each.strip()) for each in written)
        self._headings = [tuple(map(fold, heading.split("."))) for heading in headings]

    def _heading_row(self) -> int:
        return self._cell_at(())[0]

    def edits(self, changes: Sequence[Change]) -> list[TextEdit]:
        """Each change has the steps of the text as it is now."""
        rows: Rows = {}
        edits = []
        # A later part of a text is reworded first, so that the offsets of an earlier part still hold.
        for change in sorted(changes, key=lambda each: -each.start if isinstance(each, Reword) else 0):
            edits += self._change(change, rows)
        for row, values in rows.items():
            edits += self._cells.filled(row, values)
        return without_repeats(edits)

    def _change(self, change: Change, rows: Rows) -> list[TextEdit]:
        """Return the edits that add or remove a row, or else note the new cells."""
        if len(change.steps) == 2 and isinstance(change, Remove):
            return [self._cells.row_removed(self._cell_at(change.steps)[0])]
        if len(change.steps) == 2 and isinstance(change, Insert):
            return [self._record_added(change, rows)]
        self._change_cells(change, 2, rows)
        return []

    def _cell_at(self, steps: Steps) -> tuple[int, int]:
        place = self._locate(SourceAt(self._source, steps))
        return place.line - 1, place.column - 1

    def _record_added(self, change: Insert, rows: Rows) -> TextEdit:
        position = int(change.steps[1])
        after = self._cell_at((change.steps[0], position - 1))[0] if position else self._top
        values = dict(self._spread((), change.value, rows))
        return self._cells.row_added(after, [values.get(column, "") for column in range(len(self._headings))])

    def _change_cells(self, change: Change, depth: int, rows: Rows) -> None:
        """The first `depth` steps lead to a row."""
        row, column = self._cell_at(change.steps)
        values, steps = rows.setdefault(row, {}), change.steps[depth:]
        holding = [index for index, heading in enumerate(self._headings) if _holds(heading, steps)]
        if holding:
            column = column if column in holding else holding[0]
            inner = steps[len(self._headings[column]) :]
            if inner or not isinstance(change, Insert):
                old = values.get(column, self._cells.value(row, column))
                values[column] = _changed_cell(old, replace(change, steps=inner), self._file)
                return
        if not isinstance(change, Put | Remove):
            raise self._refusal(change.steps, "this list is spread over columns")
        values |= {index: "" for index, heading in enumerate(self._headings) if _within(heading, steps)}
        if isinstance(change, Put):
            values |= dict(self._spread(steps, change.value, rows))

    def _refusal(self, steps: Steps, reason: str) -> EditError:
        place = self._cells.grid.place(*self._cell_at(steps))
        return EditError(f"{place}: {reason}. Make this change in the spreadsheet.")

    def _spread(self, steps: Steps, value: Json, rows: Rows) -> Iterator[tuple[int, str]]:
        """Yield the cells for a value, and add the columns that it lacks."""
        keys = _keys(steps)
        has_columns = keys not in self._headings and any(_within(each, steps) for each in self._headings)
        if has_columns and isinstance(value, dict | list):
            for step, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self._spread((*steps, step), item, rows)
            return
        if keys not in self._headings:
            heading = ".".join(str(step + 1) if isinstance(step, int) else step for step in steps)
            rows.setdefault(self._top, {})[len(self._headings)] = heading
            self._headings.append(keys)
        yield self._headings.index(keys), _as_cell(value)


class EntriesText(CsvText):
    """A table of entries, with a row for each option. Steps are those of one of its adventures."""

    def _heading_row(self) -> int:
        return next(row for row, cells in enumerate(self._cells.grid.rows) if NUMBER in map(fold, cells))

    def _change(self, change: Change, rows: Rows) -> list[TextEdit]:
        if ENTRIES not in change.steps:
            self._rename(change, rows)
            return []
        depth = change.steps.index(ENTRIES) + 2
        in_option = change.steps[depth : depth + 1] == (OPTIONS,) and (OPTIONS,) not in self._headings
        if in_option:
            depth += 2
        if len(change.steps) <= depth:
            raise self._refusal(
                change.steps[: change.steps.index(ENTRIES) + 1], "entries and options are rows of this table"
            )
        row, column = self._cell_at(change.steps)
        key = _keys(change.steps[depth : depth + 1])
        if self._headings[column][:1] != key and key in self._headings:  # noqa: SIM102
            if self._cells.value(row, self._headings.index(key)).strip():
                raise self._refusal(change.steps, "the cell for this is in use by an option")
        self._change_cells(change, depth, rows)
        return []

    def _rename(self, change: Change, rows: Rows) -> None:
        """Any number of rows may name the adventure."""
        row, column = self._cell_at(change.steps)
        if not isinstance(change, Reword) or self._headings[column] != (ADVENTURE,):
            raise self._refusal(change.steps, "this table holds only entries")
        old = slug(self._cells.value(row, column))
        for other in range(self._top + 1, len(self._cells.rows)):
            if slug(self._cells.value(other, column)) == old:
                rows.setdefault(other, {})[column] = change.words


def _keys(steps: Steps) -> Keys:
    parts = (str(step + 1) if isinstance(step, int) else step for step in steps)
    return tuple(fold(key) for part in parts for key in part.split("."))


def _holds(heading: Keys, steps: Steps) -> bool:
    return _keys(steps)[: len(heading)] == heading


def _within(heading: Keys, steps: Steps) -> bool:
    return heading[: len(_keys(steps))] == _keys(steps)


def _as_cell(value: Json) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else in_brackets(value)


def _changed_cell(cell: str, change: Change, file: str) -> str:
    """A list or a mapping in a cell is YAML, and a list may lack its brackets."""
    old = cell.strip()
    if not change.steps or not old:
        new = _as_cell(changed(old or None, change))
    elif isinstance(change.steps[0], int) and not old.startswith(("[", "- ")):
        new = applied(f"[{old}]", YamlText(f"[{old}]", file).edits(change))
        if new.startswith(("[[", "[- ")) or new == "[]":
            new = in_brackets(untyped(read_yaml(new.encode(), file).value))
        else:
            new = new[1:-1]
    else:
        new = applied(old, YamlText(old, file).edits(change))
    return cell.replace(old, new, 1) if old and new else new
