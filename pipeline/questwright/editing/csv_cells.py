"""Where the cells of a CSV text stand, and how new ones are written."""

import re
from dataclasses import dataclass

from questwright.editing.changes import EditError, TextEdit, line_end_of
from questwright.sources.csv_file import FORMULA, read_csv


@dataclass(frozen=True, slots=True)
class CellSpan:
    start: int
    end: int


class CsvCells:
    """Rows and columns count from 0, as in the grid that the reader gives."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.grid = text, read_csv(text.encode(), file)
        widths = [max(len(row), 1) for row in self.grid.rows]
        declared = re.match(r'"?sep=(.)"?(?=[\r\n])', text)
        for delimiter in declared[1] if declared else "\t,;|" if file.lower().endswith(".tsv") else ",;\t|":
            self.delimiter, self.rows = delimiter, _spans(text, declared.end() if declared else 0, delimiter)
            if [len(row) for row in self.rows] == widths:
                return
        raise EditError(
            f"the cells of {file} cannot be told apart. Save it again from a spreadsheet program."
        )

    def value(self, row: int, column: int) -> str:
        cells = self.grid.rows[row]
        return cells[column] if column < len(cells) else ""

    def written(self, value: str, *, quoted: bool = False) -> str:
        if FORMULA.match(value) and not re.fullmatch(r"[-+][0-9.]+", value):
            value = f"'{value}"
        if quoted or re.search(f'["\r\n{re.escape(self.delimiter)}]', value):
            return '"' + value.replace('"', '""') + '"'
        return value

    def filled(self, row: int, values: dict[int, str]) -> list[TextEdit]:
        """Return the edits that give some cells of a row new values, making it longer if need be."""
        spans, edits = self.rows[row], []
        for column, value in values.items():
            if column < len(spans) and value != self.value(row, column):
                span = spans[column]
                old = self.text[span.start : span.end]
                # Quotes that the old value did not need are the file's habit.
                habit = old.startswith('"') and not self.written(self.value(row, column)).startswith('"')
                if "\r\n" in old:
                    value = value.replace("\n", "\r\n")
                edits.append(TextEdit(span.start, span.end, self.written(value, quoted=habit)))
        last = max((column for column, value in values.items() if value), default=0)
        if more := [self.written(values.get(column, "")) for column in range(len(spans), last + 1)]:
            edits.append(TextEdit(spans[-1].end, spans[-1].end, self.delimiter + self.delimiter.join(more)))
        return edits

    def row_added(self, after: int, values: list[str]) -> TextEdit:
        end = self.rows[after][-1].end
        return TextEdit(end, end, line_end_of(self.text) + self.delimiter.join(map(self.written, values)))

    def row_removed(self, row: int) -> TextEdit:
        return TextEdit(self.rows[row - 1][-1].end, self.rows[row][-1].end, "")


def _spans(text: str, start: int, delimiter: str) -> list[list[CellSpan]]:
    between = re.escape(delimiter)
    cell = re.compile(rf' *("(?:[^"]|"")*+"|[^{between}\r\n]*)({between}|\r*\n|\r|\Z)')
    rows: list[list[CellSpan]] = [[]]
    while (start < len(text) or rows[-1]) and (found := cell.match(text, start)):
        rows[-1].append(CellSpan(*found.span(1)))
        start = found.end()
        if found[2] != delimiter:
            rows.append([])
    return rows[:-1]
