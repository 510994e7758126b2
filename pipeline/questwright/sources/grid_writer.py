"""Rows of text as CSV and xlsx files, in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from questwright.errors import QuestwrightError
from questwright.sources.csv_file import FORMULA
from questwright.sources.grid import NOTE, column_name

Rows = Sequence[Sequence[str]]
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,13}")
_RESERVED = re.compile(r"history|con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)
_CELL_LENGTH = 32_767
_COLUMNS = 16_384
_NAME_LENGTH = 31
_LISTS = f"{NOTE}lists"
_SPARE_ROWS = 500
_DESCRIPTION_LENGTH = 255


@dataclass(frozen=True, slots=True)
class Column:
    """What helps an author to fill in one column."""

    description: str = ""
    choices: Sequence[str] = ()
    ids_in: str = ""
    """A worksheet whose first column holds the choices, so that new records are offered too."""


def allowed_name(kind: str) -> str:
    """Return a name for a kind's file or worksheet that Windows and Excel allow, and that reads back."""
    return f"{kind}_" if _RESERVED.fullmatch(kind) else kind


def to_csv(rows: Rows) -> bytes:
    """The byte-order mark makes Excel read the file as UTF-8."""
    text = io.StringIO()
    # Quoting keeps a program that splits at semicolons from finding a formula inside a cell.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [f"'{cell}" if FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Rows], columns: Mapping[str, Sequence[Column]] | None = None) -> bytes:
    """Columns are formatted as text, so that a run such as 1-3 typed later does not become a date."""
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})
        plain = book.add_format({"num_format": "@", "valign": "top", "text_wrap": True})
        bold = book.add_format({"num_format": "@", "bold": True, "bg_color": "#E8E4DA"})
        for name, rows in sheets.items():
            _refuse_oversize(name, rows)
            sheet = book.add_worksheet(allowed_name(name))
            sheet.freeze_panes(1, 1)
            for column, cells in enumerate(zip(*rows, strict=True)):
                sheet.set_column(column, column, min(60, max(10, *map(len, cells)) + 2), plain)
                for row, cell in enumerate(cells):
                    if _NUMBER.fullmatch(cell):
                        sheet.write_number(row, column, int(cell), plain)
                    elif cell.startswith("<r>") and cell.endswith("</r>"):
                        # The library would take this for rich text that is XML already.
                        sheet.write_rich_string(row, column, cell[:1], cell[1:2], cell[2:], plain)
                    elif cell:
                        sheet.write_string(row, column, cell, plain if row else bold)
        _add_lists(book, sheets, columns or {})
    return data.getvalue()


def _add_lists(book: Any, sheets: Mapping[str, Rows], columns: Mapping[str, Sequence[Column]]) -> None:
    """A list only offers its choices. What else may be typed, such as a name, is for `check` to judge."""
    lists: dict[tuple[str, ...], int] = {}
    for name, own in columns.items():
        sheet, last_row = book.get_worksheet_by_name(allowed_name(name)), len(sheets[name]) + _SPARE_ROWS
        for index, column in enumerate(own):
            if column.description:
                about = {"validate": "any", "input_message": column.description[:_DESCRIPTION_LENGTH]}
                sheet.data_validation(0, index, 0, index, about)
            if column.ids_in:
                source = (
                    f"='{allowed_name(column.ids_in)}'!$A$2:$A${len(sheets[column.ids_in]) + _SPARE_ROWS}"
                )
            elif column.choices:
                letters = column_name(lists.setdefault(tuple(column.choices), len(lists)))
                source = f"='{_LISTS}'!${letters}$1:${letters}${len(column.choices)}"
            else:
                continue
            offer = {"validate": "list", "source": source, "show_error": False}
            sheet.data_validation(1, index, last_row, index, offer)
    if lists:
        sheet = book.add_worksheet(_LISTS)
        sheet.hide()
        for choices, index in lists.items():
            for row, choice in enumerate(choices):
                sheet.write_string(row, index, choice)


def _refuse_oversize(name: str, rows: Rows) -> None:
    if len(name) > _NAME_LENGTH or len(rows[0]) > _COLUMNS:
        raise QuestwrightError(
            f'"{name}" is too long a name, or too wide, for a worksheet. Use --format csv.'
        )
    for row in rows:
        for heading, cell in zip(rows[0], row, strict=True):
            if len(cell) > _CELL_LENGTH:
                raise QuestwrightError(
                    f'"{heading}" of {name}/{row[0]} is longer than the {_CELL_LENGTH:,} characters '
                    "that a worksheet's cell holds. Use --format csv."
                )
