"""The worksheets of an xlsx file as grids."""

import datetime
import io
import posixpath
import unicodedata
import zipfile
import zlib
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from questwright import limits
from questwright.diagnostics import Place
from questwright.sources.checks import LIMIT_EXCEEDED, SYNTAX
from questwright.sources.grid import NOTE, Grid, listed_cells
from questwright.sources.model import SourceError
from questwright.sources.number_formats import shown_as
from questwright.sources.xlsx_markup import Markup, Styles

_DATE = (
    "the spreadsheet holds this cell as a date or a time, so what was typed is lost",
    "Format the column as Text, then type the value again. Spreadsheets turn a run such as 1-3 into a date.",
)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    CalamineError,
    ElementTree.ParseError,
    LookupError,
    ValueError,
    EOFError,
    RuntimeError,
    OSError,
)


def read_xlsx(data: bytes, file: str) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                message = f"this spreadsheet unpacks to more than {limits.UNPACKED_BYTES // 2**20} MB"
                raise SourceError(LIMIT_EXCEEDED, message, Place(file), "Remove pictures, or split it.")
            if archive.testzip():
                raise zipfile.BadZipFile
            markups, styles, cells = {}, Styles(archive), 0
            for name, part in _worksheets(archive).items():
                markups[name] = styles.markup_of(archive.read(part))
                cells += markups[name].area
                if cells > limits.CELLS:
                    message = f'with the worksheet "{name}", this file spans more than {limits.CELLS:,} cells'
                    raise SourceError(
                        LIMIT_EXCEEDED, message, Place(file), "Look for a stray value far from the rest."
                    )
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [_grid(book, file, name, markup) for name, markup in markups.items()]
    except BaseException as error:
        # The spreadsheet library reports some damage as a panic, which is no Exception.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        message = "this file is damaged, has a password, or is not an xlsx spreadsheet"
        raise SourceError(
            SYNTAX, message, Place(file), "Open it, and save it again as xlsx with no password."
        ) from None


def _worksheets(archive: zipfile.ZipFile) -> dict[str, str]:
    """Return the part of the archive that holds each worksheet to be read."""
    links = {
        link.get("Id"): link.attrib
        for link in ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    parts = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        [link] = [links[value] for key, value in sheet.items() if key.endswith("}id")]
        if link["Type"].endswith("/worksheet") and not sheet.attrib["name"].startswith(NOTE):
            parts[sheet.attrib["name"]] = posixpath.normpath(posixpath.join("xl", link["Target"])).lstrip("/")
    return parts


def _grid(book: CalamineWorkbook, file: str, name: str, markup: Markup) -> Grid:
    values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    rows = [[_text(value) for value in row] for row in values]
    hidden = any(s.name == name and s.visible != SheetVisibleEnum.Visible for s in book.sheets_metadata)
    grid = Grid(file, rows, name, markup.unusable, formulas=markup.formulas, hidden=hidden)
    for row, cells in enumerate(values):
        for column, value in enumerate(cells):
            code = markup.formats.get((row, column), "")
            if not isinstance(value, str | int | float):
                grid.unusable[row, column] = _DATE
                if isinstance(value, datetime.date) and {"y", "d"} <= set(code.lower()):
                    grid.dates.add((row, column))
            elif code and not isinstance(value, str | bool) and (shown := shown_as(value, code)):
                grid.shown[row, column] = shown
    _fill_merged(grid, rows, markup)
    if hidden:
        grid.notes.append("it is hidden, and is read all the same")
    if struck := [position for position in markup.struck if grid.text(*position)]:
        grid.notes.append(f"struck-out text is read like any other: {listed_cells(struck)}")
    if unseen := [(row, 0) for row in markup.hidden_rows if row < len(rows) and any(rows[row])]:
        grid.notes.append(f"hidden rows are read like any other: {listed_cells(unseen)}")
    return grid


def _fill_merged(grid: Grid, rows: list[list[str]], markup: Markup) -> None:
    """A cell that is merged over several rows gives its value to each that holds anything else."""
    used = [any(row) for row in rows]
    for (top, left), (bottom, right) in markup.merges:
        if right > left:
            grid.wide.add((top, left))
        for row in range(top + 1, min(bottom + 1, len(rows))) if grid.text(top, left) else ():
            if (row, left) in grid.merged:  # Merges that overlap are damage, and could take long.
                break
            grid.merged.add((row, left))
            if used[row]:
                rows[row][left] = rows[top][left]
                if (top, left) in grid.shown:
                    grid.shown[row, left] = grid.shown[top, left]


def _text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("\r\n", "\n"))
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
