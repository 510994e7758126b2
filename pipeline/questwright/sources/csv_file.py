"""CSV and TSV files as grids."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from questwright import limits
from questwright.sources.checks import LIMIT_EXCEEDED, SYNTAX
from questwright.sources.grid import Grid, heading_row
from questwright.sources.model import SourceError
from questwright.sources.tables import TITLE_ROWS, find_headings
from questwright.sources.text import decode_legacy

FORMULA = re.compile(r"'*[=+\-@]")
"""Text that a spreadsheet would run. `export` puts an apostrophe before it, and reading takes that off."""
_DELIMITERS = ",;\t|"


def read_csv(data: bytes, file: str, encoding: str | None = None) -> Grid:
    text, assumed = decode_legacy(data, file, encoding)
    csv.field_size_limit(limits.FILE_BYTES)
    if declared := re.match(r'"?sep=([^\w\s"]|\t)"?\n', text):
        delimiter, text = declared[1], text[declared.end() - 1 :]
    else:
        # The headings decide, so that commas and semicolons in the text below cannot mislead.
        delimiter = max(_DELIMITERS, key=lambda candidate: _headings(text, candidate))
    rows: list[list[str]] = []
    grid, cells = Grid(file, rows, notes=[assumed] if assumed else []), 0
    try:
        for row in _rows(text, delimiter, strict=True):
            cells += len(row) + 1
            if cells > limits.CELLS:
                raise SourceError(
                    LIMIT_EXCEEDED,
                    f"this file has more than {limits.CELLS:,} cells",
                    grid.place(len(rows), 0),
                )
            rows.append([cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in row])
    except csv.Error:
        hint = 'Put quotes round the whole cell, and write each quote inside it twice: "a ""big"" claw".'
        raise SourceError(
            SYNTAX, "a quote in this row is not closed where its cell ends", grid.place(len(rows), 0), hint
        ) from None
    return grid


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, strict=strict, skipinitialspace=True
    )


def _headings(text: str, delimiter: str) -> tuple[int, int, int]:
    """Rank a delimiter by the width of a row with "id", else by the rows that match the headings."""
    rows = list(islice(_rows(text[:200_000], delimiter, strict=False), TITLE_ROWS))
    if (top := heading_row(rows)) is not None:
        return len(rows[top]), 0, 0
    top = find_headings(rows)
    if top is None or len(rows[top]) == 1:
        return 0, 0 if top is None or any(len(row) > 1 for row in rows) else 1, 1
    return 0, sum(len(row) == len(rows[top]) for row in rows[top:]), len(rows[top])
