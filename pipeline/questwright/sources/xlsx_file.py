"""The worksheets of an xlsx file as grids."""

import io
import posixpath
import re
import unicodedata
import zipfile
import zlib
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook

from questwright import limits
from questwright.diagnostics import Place
from questwright.sources.checks import LIMIT_EXCEEDED, SYNTAX
from questwright.sources.grid import NOTE, Grid
from questwright.sources.model import SourceError

_CELL = re.compile(
    rb"<(?:\w+:)?c(\s[^<>]*?)?(?<!/)>(<(?:\w+:)?f\b[^<>]*>(?:[^<]*</(?:\w+:)?f>)?)?(<(?:\w+:)?v>[^<])?"
)
_NAME = re.compile(rb"""\sr=["']([A-Za-z]{1,9})([0-9]{1,12})["']""")
_DATE = (
    "the spreadsheet holds this cell as a date or a time, so what was typed is lost",
    "Format the column as Text, then type the value again. Spreadsheets turn a run such as 1-3 into a date.",
)
_FAILED = ("this cell holds a spreadsheet error, such as #REF!", "Mend its formula, or type the value.")
_NO_RESULT = (
    "this formula has no stored result",
    "Open the file in a spreadsheet program and save it again.",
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
            unusable, cells = {}, 0
            for name, part in _worksheets(archive).items():
                unusable[name], area = _unusable_cells(archive.read(part))
                if (cells := cells + area) > limits.CELLS:
                    message = f'with the worksheet "{name}", this file spans more than {limits.CELLS:,} cells'
                    raise SourceError(
                        LIMIT_EXCEEDED, message, Place(file), "Look for a stray value far from the rest."
                    )
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [_grid(book, file, name, faults) for name, faults in unusable.items()]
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


def _unusable_cells(xml: bytes) -> tuple[dict[tuple[int, int], tuple[str, str]], int]:
    """Find the cells that the library would read as empty, and the area that it would allocate."""
    unusable, rows, columns = {}, 0, 0
    for count, cell in enumerate(_CELL.finditer(xml)):
        if max(count, rows * columns) > limits.CELLS:
            return {}, max(count, rows * columns)
        attributes = cell[1] or b""
        if name := _NAME.search(attributes):
            row, column = int(name[2]), 0
            for letter in name[1].upper():
                column = column * 26 + letter - ord("A") + 1
            rows, columns = max(rows, row), max(columns, column)
            if b't="e"' in attributes:
                unusable[row - 1, column - 1] = _FAILED
            elif cell[2] and not cell[3] and b't="str"' not in attributes:
                unusable[row - 1, column - 1] = _NO_RESULT
    return unusable, rows * columns


def _grid(
    book: CalamineWorkbook, file: str, name: str, unusable: dict[tuple[int, int], tuple[str, str]]
) -> Grid:
    rows = []
    for row, values in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False)):
        rows.append([_text(value) for value in values])
        dates = (column for column, value in enumerate(values) if not isinstance(value, str | int | float))
        unusable |= {(row, column): _DATE for column in dates}
    return Grid(file, rows, name, unusable)


def _text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("\r\n", "\n"))
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
