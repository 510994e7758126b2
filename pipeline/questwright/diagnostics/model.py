"""A fault with its place, as it is reported."""

from dataclasses import dataclass

from questwright.diagnostics.checks import Severity


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a file. Lines and columns count from 1; in a spreadsheet they are the row and column."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    """How many characters to underline."""
    excerpt: str = ""
    """The source line, or the part of a long one that starts at column `excerpt_column`."""
    excerpt_column: int = 1
    worksheet: str | None = None
    cell: str | None = None

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}:{self.column}"
        if self.cell is None:
            return position
        sheet = f'worksheet "{self.worksheet}", ' if self.worksheet else ""
        return f"{position} ({sheet}cell {self.cell})"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One fault: the name of its check, what is wrong, where, and what to do."""

    check: str
    severity: Severity
    message: str
    place: Place
    hint: str | None = None
    related: tuple[Place, ...] = ()

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column
