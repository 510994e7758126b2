"""What a sheet is made of. A game builds these nodes, and the core writes them as HTML and PDF.

    Sheet("bestiary", "Bestiary", [
        Contents(),
        Heading(wolf.name, anchor=wolf.id),
        Facts([("Health", [Icon("health"), wolf.health])]),
        Paragraph(wolf.story, "story"),
    ])

Any string will do as an anchor. Wherever a node holds blocks, `None` among them is skipped.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from questwright.sheets.drawing import Drawing
from questwright.sheets.inline import (
    Boxes,
    DieTable,
    Emphasis,
    Icon,
    Inline,
    Link,
    Strong,
    Verbatim,
    joined,
    phrase,
)

__all__ = [
    "Block",
    "Blocks",
    "Boxes",
    "Bullets",
    "Columns",
    "Contents",
    "DieTable",
    "Emphasis",
    "Facts",
    "Figure",
    "Flow",
    "Grid",
    "Heading",
    "Icon",
    "Inline",
    "Link",
    "PageBreak",
    "Panel",
    "Paragraph",
    "Picture",
    "Sheet",
    "Strong",
    "Table",
    "Verbatim",
    "WritingLines",
    "joined",
    "phrase",
]


@dataclass(frozen=True, slots=True)
class Heading:
    text: Inline
    level: Literal[1, 2, 3] = 1
    anchor: str = ""
    new_page: bool = False


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Running text. A `story` is read aloud, a `note` is small print, and an `alert` stands out."""

    text: Inline
    style: Literal["body", "story", "note", "alert"] = "body"


@dataclass(frozen=True, slots=True)
class Bullets:
    items: Sequence[Inline]
    numbered: bool = False


@dataclass(frozen=True, slots=True)
class Facts:
    """Labels with their values, one pair a line. A pair whose value is None or empty is left out."""

    pairs: Sequence[tuple[Inline, Inline]]


@dataclass(frozen=True, slots=True)
class Table:
    """Rows under a header that repeats on each page. A table with no rows prints nothing."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]
    align: str = ""
    """A letter for each column: `l`, `c` or `r`. Those not given are `l`."""
    widths: Sequence[float] = ()
    """Each column's share of the width. By default the content decides."""


@dataclass(frozen=True, slots=True)
class Figure:
    drawing: Drawing
    caption: Inline = None


@dataclass(frozen=True, slots=True)
class Picture:
    """An image from the bundle, by its hash, no higher than `height` millimetres."""

    asset: str
    alt: str
    height: float = 50


@dataclass(frozen=True, slots=True)
class Panel:
    """A titled box, kept on one page where it can be: a card, an entry, a side bar."""

    title: Inline
    body: "Blocks"
    _: KW_ONLY
    badge: Inline = None
    """A number or the like, set large before the title."""
    aside: Inline = None
    """Small print after the title, such as card numbers."""
    anchor: str = ""
    framed: bool = True


@dataclass(frozen=True, slots=True)
class Columns:
    """Stacks of blocks side by side."""

    columns: Sequence["Blocks"]
    widths: Sequence[float] = ()
    """Each column's share of the width; equal by default."""


@dataclass(frozen=True, slots=True)
class Grid:
    """Blocks laid in rows of equal cells."""

    cells: "Blocks"
    across: int = 2


@dataclass(frozen=True, slots=True)
class Flow:
    """Blocks that run down one column and on into the next, as in a newspaper."""

    body: "Blocks"
    across: int = 2


@dataclass(frozen=True, slots=True)
class Contents:
    """The sheet's headings down to a level, as links, with page numbers in the PDF."""

    depth: int = 2


@dataclass(frozen=True, slots=True)
class WritingLines:
    """Ruled lines to write on, the first after an optional label."""

    count: int = 1
    label: Inline = None


@dataclass(frozen=True, slots=True)
class PageBreak:
    """Starts a new page. It counts only in a sheet's own body, as `Heading.new_page` does."""


Block: TypeAlias = (
    Heading
    | Paragraph
    | Bullets
    | Facts
    | Table
    | Figure
    | Picture
    | Panel
    | Columns
    | Grid
    | Flow
    | Contents
    | WritingLines
    | PageBreak
)
Blocks: TypeAlias = Sequence[Block | None]


@dataclass(frozen=True, slots=True)
class Sheet:
    """One document, written as `<id>.html` and `<id>.pdf`. The pack's name and origin go on every page."""

    id: str
    """Lower-case letters, digits and hyphens. One that is taken, as `index` is, gets a `_` after it."""
    title: Inline
    body: Blocks
    _: KW_ONLY
    summary: Inline = None
    """One line, printed under the title and in the index."""
    group: str = ""
    """The heading under which the index lists it."""
    cover: bool = False
    """Give the title a page of its own, as a book has."""
    emblem: str = ""
    """An icon to set beside the title, or on the cover."""
    book: bool = False
    """Half-size pages of justified text. An unframed `Panel` is an entry, whose badge heads the page."""
    landscape: bool = False
    dense: bool = False
    """Smaller type and margins, for a sheet that should fit one page."""
