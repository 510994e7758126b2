"""A game that prints whatever a test hands it, and a reader for the PDFs that come out."""

import io
import json
from pathlib import Path
from typing import NamedTuple

from pypdf import PdfReader, Transformation

from questwright.bundle import Bundle
from questwright.game import Game
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.render import make_sheets
from questwright.steps.target import Target

MM = 25.4 / 72
HOSTILE = ["#panic()", "<script>", "{{ 7*7 }}", "$x$", "*a* _b_ @c", "// d", "&amp;", "\\n", "--", "\"'"]


def target_of(sheets=(), cards=(), **pack):
    class Sample(Game):
        id = name = "sample"
        icons = Path(__file__).parent / "icons"

        def sheets(self, bundle, language):
            return sheets

        def cards(self, bundle, language):
            return cards

    pack = {"id": "sample", "name": "Sample Pack", "language": "en", **pack}
    bundle = Bundle({"format": 1, "game": "sample", "pack": pack, "content": {}, "assets": {}})
    return Target(bundle, Sample(), "sample")


def sheet_files(*sheets, paper="a4", **pack):
    printed = make_sheets(target_of(sheets, **pack), paper)
    assert not printed.findings
    return printed.files


def card_files(cards, **options):
    printed = make_cards(target_of(cards=cards), CardOptions(**options))
    assert not printed.findings
    return printed.files


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def append(file, text):
    file.write_text(file.read_text(encoding="utf-8") + text + "\n", encoding="utf-8")


def pages(pdf):
    return PdfReader(io.BytesIO(pdf if isinstance(pdf, bytes) else pdf.read_bytes())).pages


def text_of(pdf):
    return " ".join(word for page in pages(pdf) for word in page.extract_text().split())


def size_of(page):
    return float(page.mediabox.width) * MM, float(page.mediabox.height) * MM


class Box(NamedTuple):
    """In millimetres from the top left corner of the page."""

    left: float
    top: float
    right: float
    bottom: float


class Ink(NamedTuple):
    fills: dict
    """The boxes of the filled shapes, by `#rrggbb`."""
    strokes: list
    """Each straight stroke that stands alone."""
    letters: list
    """The start of each stretch of text, as x, y and its size in points."""


def ink_of(page):
    ink, height = Ink({}, [], []), size_of(page)[1]
    matrix, saved, colour, paths, size, text = Transformation(), [], "", [], 0, Transformation()

    def point(x, y):
        x, y = matrix.apply_on((float(x), float(y)))
        return x * MM, height - y * MM

    for values, operator in page.get_contents().operations:
        match operator.decode():
            case "q":
                saved.append((matrix, colour))
            case "Q":
                matrix, colour = saved.pop()
            case "cm":
                matrix = Transformation(tuple(map(float, values))).transform(matrix)
            case "scn" | "rg":
                colour = "#" + bytes(round(value * 255) for value in (values * 3)[:3]).hex()
            case "re":
                paths.append([point(*values[:2]), point(values[0] + values[2], values[1] + values[3])])
            case "m" | "l" | "c" as step:
                paths += [[]] * (step == "m")
                paths[-1].append(point(*values[-2:]))
            case "f" | "f*" | "B" | "B*":
                ink.fills.setdefault(colour, []).append(_box([each for path in paths for each in path]))
                paths = []
            case "S" | "n" as step:
                ink.strokes.extend(_box(path) for path in paths if len(path) == 2 and step == "S")
                paths = []
            case "Tf":
                size = float(values[1])
            case "Tm":
                text = Transformation(tuple(map(float, values)))
            case "TJ" | "Tj":
                ink.letters.append((*point(*text.apply_on((0, 0))), size))
    return ink


def _box(points):
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def fonts_of(pdf):
    """Return the name of the font in which each word is set."""
    found = {}

    def visit(text, matrix, text_matrix, font, size):
        found.update(dict.fromkeys(text.split(), font["/BaseFont"].partition("+")[2] if font else ""))

    for page in pages(pdf):
        page.extract_text(visitor_text=visit)
    return found


def reported(result):
    """Return the check and the message of each diagnostic of a command run with `--format json`."""
    return [(each["check"], each["message"]) for each in json.loads(result.stdout)["diagnostics"]]
