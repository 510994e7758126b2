"""The room on a sheet's page, and how text and tables share it. Lengths are millimetres."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from questwright.sheets.document import Sheet
from questwright.sheets.materials import Span
from questwright.sheets.metrics import text_width
from questwright.sheets.typesetter import MM_PER_POINT, PAPERS

GUTTER = 5.0
PANEL_INSET = 2.6
CELL_INSET = 1.5
FOOTER_POINTS = 8.0
LINE = 1.3
"""From one line to the next, in ems."""
_ICON = "\ufffc"
_WORD = re.compile(r"[^ \n]+")


@dataclass(frozen=True, slots=True)
class Page:
    width: float
    height: float
    margin: float
    foot: float
    """The bottom margin, which holds the footer."""
    points: float
    """The size of running text."""

    @classmethod
    def of(cls, sheet: Sheet, paper: str) -> "Page":
        if sheet.book:
            return cls(PAPERS[paper][1] / 2, PAPERS[paper][0], 16, 19, 10.5)
        width, height = PAPERS[paper][:: -1 if sheet.landscape else 1]
        return cls(width, height, 11, 19, 9) if sheet.dense else cls(width, height, 17, 23, 10.5)

    @property
    def em(self) -> float:
        return self.points * MM_PER_POINT

    @property
    def across(self) -> float:
        return self.width - 2 * self.margin

    @property
    def down(self) -> float:
        return self.height - self.margin - self.foot


def letters(spans: Sequence[Span]) -> str:
    """Return the spans as one string, in which a mark stands for each icon and box."""
    return "".join(span.get("text", _ICON * span.get("boxes", 1)) for span in spans)


def ems(text: str) -> float:
    return text_width(text) + 0.75 * text.count(_ICON)


def height_of(spans: Sequence[Span], width: float, em: float) -> float:
    """Return about how tall some text stands in a column."""
    lines = sum(math.ceil(ems(line) * em * 1.1 / max(width, em)) or 1 for line in letters(spans).split("\n"))
    return lines * em * LINE


def shares(weights: Sequence[float], width: float, gutter: float = 0) -> list[float]:
    room = width - gutter * (len(weights) - 1)
    return [room * weight / sum(weights) for weight in weights]


def needs(cells: Sequence[Sequence[Span]], em: float) -> tuple[float, float]:
    """Return the width below which a column breaks its words, and the one at which it wraps nothing."""
    texts = {letters(cell) for cell in cells}
    word = max((ems(word) for text in texts for word in _WORD.findall(text)), default=1)
    line = max((ems(line) for text in texts for line in text.split("\n")), default=1)
    least = min(word, 12) * em * 1.12 + 2 * CELL_INSET
    return least, max(least, min(line, 60) * em * 1.08 + 2 * CELL_INSET)


def column_widths(wanted: Sequence[tuple[float, float]], width: float) -> list[float]:
    """Share a table's width so that short columns do not wrap, and long ones wrap alike."""
    least, most = [low for low, _ in wanted], [high for _, high in wanted]
    if sum(most) <= width or sum(least) >= width:
        return shares(most if sum(most) <= width else least, width)
    snug = [high if high <= width / len(wanted) else low for low, high in wanted]
    least = snug if sum(snug) < width else least
    stretch = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * stretch for low, high in zip(least, most, strict=True)]
