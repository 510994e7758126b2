"""What a workbook's XML says besides the values: formats, formulas, merges and what is struck or hidden."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree

from questwright import limits
from questwright.sources.grid import FAILED_FORMULA, Position
from questwright.sources.number_formats import BUILT_IN

_CELL = re.compile(
    rb"<(?:\w+:)?c(\s[^<>]*?)?(?<!/)>(<(?:\w+:)?f\b[^<>]*>(?:([^<]*)</(?:\w+:)?f>)?)?(?:<(?:\w+:)?v>([^<]+))?"
)
_NAME = re.compile(rb"""\sr=["']([A-Za-z]{1,9})([0-9]{1,12})["']""")
_STYLE = re.compile(rb"""\ss=["']([0-9]{1,9})""")
_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})""")
_HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row\b(?=[^<>]*\shidden=["'][1t])[^<>]*?\sr=["']([0-9]{1,7})""")
_STRIKE = re.compile(rb"""<(?:\w+:)?strike(?! val=["'][0f])""")
_NO_RESULT = (
    "this formula has no stored result",
    "Open the file in a spreadsheet program and save it again.",
)


@dataclass(slots=True)
class Markup:
    """One worksheet's."""

    area: int = 0
    """How many cells the reader of values would allocate."""
    unusable: dict[Position, tuple[str, str]] = field(default_factory=dict)
    formats: dict[Position, str] = field(default_factory=dict)
    formulas: dict[Position, str] = field(default_factory=dict)
    struck: list[Position] = field(default_factory=list)
    merges: list[tuple[Position, Position]] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)


class Styles:
    """A workbook's cell styles, and its shared texts, each by its number as the XML writes it."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._formats: dict[bytes, str] = {}
        self._struck_styles: set[bytes] = set()
        self._struck_texts: set[bytes] = set()
        if "xl/styles.xml" in archive.namelist():
            self._read_styles(ElementTree.fromstring(archive.read("xl/styles.xml")))
        texts = archive.read("xl/sharedStrings.xml") if "xl/sharedStrings.xml" in archive.namelist() else b""
        if b"strike" in texts:
            for index, text in enumerate(re.split(rb"<(?:\w+:)?si\b", texts, maxsplit=limits.CELLS)[1:]):
                if _STRIKE.search(text):
                    self._struck_texts.add(b"%d" % index)

    def _read_styles(self, root: ElementTree.Element) -> None:
        codes = {str(number): code for number, code in BUILT_IN.items()}
        codes |= {
            each.get("numFmtId", ""): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")
        }
        struck_fonts = {
            str(index)
            for index, font in enumerate(root.iterfind("{*}fonts/*"))
            if any(strike.get("val") not in ("0", "false") for strike in font.iterfind("{*}strike"))
        }
        for index, style in enumerate(root.iterfind("{*}cellXfs/*")):
            if (code := codes.get(style.get("numFmtId", ""), "@")).lower() not in ("general", "@"):
                self._formats[b"%d" % index] = code
            if style.get("fontId") in struck_fonts:
                self._struck_styles.add(b"%d" % index)

    def markup_of(self, xml: bytes) -> Markup:
        markup, rows, columns = Markup(), 0, 0
        for count, cell in enumerate(_CELL.finditer(xml)):
            if max(count, rows * columns) > limits.CELLS:
                return Markup(max(count, rows * columns))
            if name := _NAME.search(cell[1] or b""):
                position = _position(name[1], name[2])
                rows, columns = max(rows, position[0] + 1), max(columns, position[1] + 1)
                self._note(markup, position, cell)
        if b"strike" in xml:
            markup.struck = sorted({*markup.struck, *_struck_in_place(xml)})
        markup.area = rows * columns
        markup.merges = [(_position(a, b), _position(c, d)) for a, b, c, d in _MERGE.findall(xml)]
        markup.hidden_rows = [int(row) - 1 for row in _HIDDEN_ROW.findall(xml)]
        return markup

    def _note(self, markup: Markup, position: Position, cell: re.Match[bytes]) -> None:
        attributes, has_formula, formula, value = cell.groups()
        if b't="e"' in attributes:
            markup.unusable[position] = FAILED_FORMULA
        elif has_formula and not value and b't="str"' not in attributes:
            markup.unusable[position] = _NO_RESULT
        if has_formula:
            markup.formulas[position] = (formula or b"").decode(errors="replace")
        style = found[1] if (found := _STYLE.search(attributes)) else b"0"
        if style in self._formats:
            markup.formats[position] = self._formats[style]
        if style in self._struck_styles or (value in self._struck_texts and b't="s"' in attributes):
            markup.struck.append(position)


def _struck_in_place(xml: bytes) -> Iterator[Position]:
    """Some programs write a cell's text in the cell, and not among the shared texts."""
    for piece in re.split(
        rb"<(?:\w+:)?c(?=\s)", xml.partition(b"sheetData>")[2].rpartition(b"sheetData>")[0]
    ):
        if _STRIKE.search(piece) and (name := _NAME.search(piece)):
            yield _position(name[1], name[2])


def _position(letters: bytes, row: bytes) -> Position:
    column = 0
    for letter in letters.upper():
        column = column * 26 + letter - ord("A") + 1
    return int(row) - 1, column - 1
