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
from questwright.records import Json
from questwright.schema.values import untyped
from questwright.sources.grid import NOTE, read_grid
from questwright.sources.model import Source, SourceAt, Steps, fold
from questwright.sources.yaml_file import read_yaml

Keys = tuple[str, ...]
"""Steps as a heading spells them: folded, and with the items of a list counted from 1."""


class CsvText:
    """Steps start with the kind and the record's position. `source` is the file as its pack reads it."""

    def __init__(self, text: str, file: str, source: Source | None = None) -> None:
        self._cells, self._file = CsvCells(text, file), file
        self._source = source or read_grid(self._cells.grid, "").source
        self._locate = self._source.locator()
        self._top = self._cell_at(())[0]
        headings = (
            re.sub(r"(?i)\s*\(yaml\)$", "", each.strip()) for each in self._cells.grid.rows[self._top]
        )
        self._headings = [tuple(map(fold, heading.split("."))) for heading in headings]

    def edits(self, changes: Sequence[Change]) -> list[TextEdit]:
        """Each change has the steps of the text as it is now."""
        rows: dict[int, dict[int, str]] = {}
        edits = []
        # A later part of a text is reworded first, so that the offsets of an earlier part still hold.
        for change in sorted(changes, key=lambda each: -each.start if isinstance(each, Reword) else 0):
            if len(change.steps) == 2 and isinstance(change, Remove):
                edits.append(self._cells.row_removed(self._cell_at(change.steps)[0]))
            elif len(change.steps) == 2 and isinstance(change, Insert):
                edits.append(self._record_added(change, rows))
            else:
                self._change_cells(change, rows)
        return without_repeats(
            [*edits, *(e for row, new in rows.items() for e in self._cells.filled(row, new))]
        )

    def _cell_at(self, steps: Steps) -> tuple[int, int]:
        place = self._locate(SourceAt(self._source, steps))
        return place.line - 1, place.column - 1

    def _record_added(self, change: Insert, rows: dict[int, dict[int, str]]) -> TextEdit:
        position = int(change.steps[1])
        after = self._cell_at((change.steps[0], position - 1))[0] if position else self._top
        values = dict(self._spread((), change.value, rows))
        return self._cells.row_added(after, [values.get(column, "") for column in range(len(self._headings))])

    def _change_cells(self, change: Change, rows: dict[int, dict[int, str]]) -> None:
        row, column = self._cell_at(change.steps)
        values, steps = rows.setdefault(row, {}), change.steps[2:]
        holding = [index for index, heading in enumerate(self._headings) if _holds(heading, steps)]
        inner: Steps | None
        if holding:
            column = column if column in holding else holding[0]
            inner = steps[len(self._headings[column]) :]
        else:
            inner = self._inside(column, steps)
        if inner is not None and not (isinstance(change, Insert) and not inner):
            old = values.get(column, self._cells.value(row, column))
            values[column] = _changed_cell(old, replace(change, steps=inner), self._file)
        elif isinstance(change, Put | Remove):
            below = (index for index, heading in enumerate(self._headings) if _within(heading, steps))
            values |= {index: "" for index in below if not self._headings[index][0].startswith(NOTE)}
            if isinstance(change, Put):
                values |= dict(self._spread(steps, change.value, rows))
        else:
            place = self._cells.grid.place(row, column)
            raise EditError(f"{place}: this value is spread over columns. Change it in the spreadsheet.")

    def _inside(self, column: int, steps: Steps) -> Steps | None:
        """Where a record takes several rows, a heading names a field of one of its parts."""
        parts = (steps[start:] for start in range(2, len(steps)) if isinstance(steps[start - 1], int))
        heading = self._headings[column]
        return next((part[len(heading) :] for part in parts if _holds(heading, part)), None)

    def _spread(
        self, steps: Steps, value: Json, rows: dict[int, dict[int, str]]
    ) -> Iterator[tuple[int, str]]:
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
