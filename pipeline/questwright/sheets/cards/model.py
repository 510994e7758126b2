"""A card as a game designs it: plain values, with lengths in millimetres and type sizes in points.

Most games need only `PrintedCard.of` with `standard.face` and `standard.back`. A side is a tuple of
elements, from the bottom layer to the top. Words are read for `[icon]` tokens and the pack's markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from questwright.records import NOWHERE, At, Card, Record
from questwright.sheets.drawing import Drawing
from questwright.sheets.inline import Inline

Colour = str
"""As `#rrggbb`."""
Align = Literal["start", "left", "center", "right"]
"""`start` is left, or right in a text that is written from the right."""
VerticalAlign = Literal["top", "middle", "bottom"]
Form = Literal["rectangle", "ellipse", "hexagon"]
Pattern = Literal["lattice", "stripes", "dots", "grid", "planks", "bands", "rays", "rings", "rain"]
Typeface = Literal["body", "title"]

INK: Colour = "#201b16"
WHITE: Colour = "#ffffff"
MIN_SIZE = 6.0
"""The type size below which text is `text-overflow`."""


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


POKER = Size(63, 88)
MINI = Size(41, 63)
TAROT = Size(70, 120)
LARGE = Size(88, 126)
TILE = Size(101.6, 101.6)
"""Four inches square."""


class Frame(NamedTuple):
    """A place on a card, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Frame":
        return Frame(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height

    def turned(self) -> "Frame":
        """Return the frame after a quarter turn about its middle."""
        x, y = self.middle
        return Frame(x - self.height / 2, y - self.width / 2, self.height, self.width)


@dataclass(frozen=True, slots=True)
class Art:
    """A picture in the bundle's assets. It is cropped to fill its place, unless `whole`."""

    sha256: str
    whole: bool = False
    bleed: float = 0
    """How far it already reaches past its place on every side."""


@dataclass(frozen=True, slots=True)
class Emblem:
    """One of the game's or the pack's icons, drawn large."""

    icon: str
    colour: Colour = INK


@dataclass(frozen=True, slots=True)
class Monogram:
    """A letter or two, drawn large in place of an emblem."""

    letters: str
    colour: Colour = INK

    @classmethod
    def of(cls, name: str) -> Self:
        initials = [word[0] for word in name.split() if word[0].isalnum() and not word[0].islower()]
        return cls("".join(initials[-2:]) or name[:1].upper())


Graphic = Art | Emblem | Monogram | Drawing


# Blocks, which flow down a text box.


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: Inline
    scale: float = 1.0
    """Its size against the box's. Nothing is set smaller than the box's `min_size`."""
    bold: bool = False
    italic: bool = False
    align: Align | None = None
    colour: Colour | None = None
    typeface: Typeface = "body"


@dataclass(frozen=True, slots=True)
class Stat:
    """A value with its icon beside it and a small label below."""

    value: Inline
    label: Inline = ""
    icon: str | None = None


@dataclass(frozen=True, slots=True)
class Stats:
    """Chips of equal width, in as many rows as they need."""

    items: Sequence[Stat]
    columns: int = 4
    """The most in one row."""
    scale: float = 1.45


@dataclass(frozen=True, slots=True)
class Table:
    """Rows with alternate shading. `widths` are the columns' shares of the box."""

    rows: Sequence[Sequence[Inline | Paragraph]]
    widths: Sequence[float]
    header: Sequence[Inline] = ()
    align: Sequence[Align] = ()
    scale: float = 1.0


@dataclass(frozen=True, slots=True)
class Rule:
    """A thin line across the box."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A graphic that is `height` tall, and takes the room that the text leaves up to `max_height`.

    One with no height of its own is left out where there is little room.
    """

    graphic: Graphic
    height: float = 0
    max_height: float = 0


@dataclass(frozen=True, slots=True)
class Space:
    """A share of the room that is left, unless a figure takes it."""


Block = Paragraph | Stats | Table | Rule | Figure | Space


# Elements, which have a place of their own.


@dataclass(frozen=True, slots=True)
class Shape:
    """A rectangle that touches the card's edge runs on into the bleed. Low ink prints no fills."""

    frame: Frame
    fill: Colour | None = None
    stroke: Colour | None = None
    form: Form | Pattern = "rectangle"
    """A pattern is lines in the stroke's colour, which low ink leaves out."""
    radius: float = 0
    thickness: float = 0.3


@dataclass(frozen=True, slots=True)
class Picture:
    frame: Frame
    graphic: Graphic


@dataclass(frozen=True, slots=True)
class TextBox:
    """Blocks that shrink together from `size` to `min_size` until they fit."""

    frame: Frame
    blocks: Sequence[Block]
    name: str = ""
    """What messages call it, and the `part` by which a pack's layout may place it."""
    size: float = 9
    min_size: float = MIN_SIZE
    colour: Colour = INK
    accent: Colour = "#6b5d4a"
    """Tints the chips, tables and rules."""
    align: Align = "start"
    valign: VerticalAlign = "top"
    max_size: float = 0
    """Words that leave room, beyond what a figure should have, grow towards this size."""
    gap: float | None = None
    """Between blocks. By default it follows the size of the type."""


@dataclass(frozen=True, slots=True)
class Imprint:
    """Where each copy gets its origin, set code and number."""

    frame: Frame
    colour: Colour = INK
    align: Align = "center"


@dataclass(frozen=True, slots=True)
class Turned:
    """Elements that are turned clockwise about the middle of a frame."""

    frame: Frame
    degrees: float
    elements: "Side"


Element = Shape | Picture | TextBox | Imprint | Turned
Side = tuple[Element, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class PrintedCard:
    """One design, printed once for each of its numbers, or `copies` times when it has none."""

    kind: str
    """The kind that `--kind` and a pack's `layouts` name."""
    record: str
    """Unique within the kind: the record's id, or `great-jagras/7` for a part of one."""
    name: str
    face: Side
    back: Side = ()
    size: Size = POKER
    form: Form = "rectangle"
    """The line along which it is cut."""
    numbers: tuple[int, ...] = ()
    set: str | None = None
    copies: int = 1
    origin: str = ""
    group: str | None = None
    """The id of what it belongs to, such as a monster or a class, for `--group`."""
    at: At = field(default=NOWHERE, compare=False)
    """Where a fault is reported when no text of the card has a place of its own."""

    @classmethod
    def of(
        cls,
        record: Record,
        name: str,
        face: Side,
        back: Side = (),
        *,
        size: Size = POKER,
        group: str | None = None,
    ) -> Self:
        """Return the card of a record from a bundle's view, which knows its kind and numbers."""
        card = record if isinstance(record, Card) else Card(id=record.id)
        return cls(
            kind=str(record.at[0]),
            record=record.id,
            name=name,
            face=face,
            back=back,
            size=size,
            numbers=card.numbers,
            set=card.set,
            copies=card.copies,
            origin=record.origin,
            group=group,
            at=record.at,
        )


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Return a colour moved `share` of the way to another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (its - own) * share) for own, its in pairs).hex()


def is_pale(colour: Colour) -> bool:
    """Say whether dark type reads better on a colour than white type does."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue > 160
