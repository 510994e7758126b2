"""A ready-made face and back, for a card of any size.

PrintedCard.of(
    item,
    item.name,
    standard.face(item.name, colour=standard.BLUE, stats=[Stat(item.cost, "Cost")], body=[item.rule]),
    standard.back("Item", colour=standard.BLUE, icon="item"),
)
"""

import math
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from questwright.sheets.cards.model import (
    INK,
    POKER,
    WHITE,
    Art,
    Block,
    Colour,
    Element,
    Emblem,
    Figure,
    Frame,
    Graphic,
    Imprint,
    Monogram,
    Paragraph,
    Pattern,
    Picture,
    Rule,
    Shape,
    Side,
    Size,
    Space,
    Stat,
    Stats,
    TextBox,
    mix,
)
from questwright.sheets.inline import Inline, plain

RED, RUST, GOLD, GREEN = "#8c2a24", "#99501c", "#7d6414", "#35602f"
TEAL, BLUE, PURPLE, SLATE = "#1d6263", "#27507f", "#5a3a7c", "#434b55"
PALETTE = (RED, RUST, GOLD, GREEN, TEAL, BLUE, PURPLE, SLATE)
"""Colours dark enough to carry white type."""
WINE, MOSS, NAVY, UMBER = "#7c2450", "#566118", "#2b3160", "#573a26"
COLOURS = (BLUE, RED, GREEN, GOLD, PURPLE, TEAL, RUST, SLATE, WINE, MOSS, NAVY, UMBER)
"""More colours, in an order in which neighbours differ most."""
_PATTERNS: dict[Colour, Pattern] = {
    RED: "rays",
    RUST: "stripes",
    GOLD: "dots",
    GREEN: "rain",
    TEAL: "bands",
    BLUE: "lattice",
    PURPLE: "rings",
    SLATE: "grid",
    WINE: "planks",
    MOSS: "lattice",
    NAVY: "dots",
    UMBER: "bands",
}
"""Each colour has a pattern, so that decks differ in grey too, and for those who see few colours."""
PAPER = "#fbf6e9"
MUTED = "#5c5245"

_GROWTH = 3
"""The points by which a short text may be larger than a long one."""

Badge = Literal["ellipse", "hexagon", "rectangle"]


def colour_for(name: str) -> Colour:
    """Return a colour of the palette that depends on the name alone."""
    return PALETTE[zlib.crc32(name.encode()) % len(PALETTE)]


def face(
    title: Inline,
    *,
    size: Size = POKER,
    colour: Colour = SLATE,
    subtitle: Inline = "",
    icon: str | Monogram | None = None,
    badge: Badge = "ellipse",
    corner: Inline = None,
    art: str | None = None,
    picture: Graphic | None = None,
    stats: Sequence[Stat] = (),
    body: Sequence[Block | Inline] = (),
    flavour: Inline = "",
    foot: Sequence[Block | Inline] = (),
) -> Side:
    """Return a framed face.

    The heading holds the `icon`, the title and a `corner` value. Below it come the record's `art` (or
    else `picture`, or the icon where there is room), `stats`, `body` and `flavour`. `foot` is one line
    that keeps its place at the bottom.
    """
    unit = _unit(size)
    top, edge = (14.5 if subtitle else 13) * unit, 3 * unit
    panel = Frame(edge, top, size.width - 2 * edge, size.height - top - 6)
    room = panel.inset(2 * unit)
    elements: list[Element] = [
        *ground(size, colour),
        Shape(Frame(0, size.height - 8, size.width, 8), mix(colour, INK, 0.3)),  # Plain, under the imprint.
        Shape(panel, PAPER, mix(colour, INK, 0.4), radius=2 * unit),
        *_heading(size, top, colour, title, subtitle, icon, badge, corner),
    ]
    if foot:
        strip = Frame(room.x, room.y + room.height - 7 * unit, room.width, 7.6 * unit)
        room = room._replace(height=room.height - 8.2 * unit)
        elements += [
            Shape(strip, mix(colour, PAPER, 0.84), mix(colour, PAPER, 0.5), radius=1.2, thickness=0.2),
            TextBox(strip.inset(0.6), _blocks(foot), "foot", 11 * unit, align="center", valign="middle"),
        ]
    blocks: list[Block] = []
    graphic = Art(art) if art else picture
    if isinstance(graphic, Monogram):
        blocks.append(Figure(_emblem(graphic, colour), 0, room.height))
    elif graphic:
        blocks.append(Figure(graphic, room.height * 0.25, room.height))
    elif icon:
        blocks.append(Figure(_emblem(icon, colour), 0, room.height))
    if stats:
        blocks.append(Stats(stats, columns=max(2, int(room.width // 12.5))))
    # On a small card the rules lie in the middle of the room that is left, and on a large one they start it.
    blocks += [Space()] if size.height <= POKER.height else []
    blocks += _blocks(body)
    blocks += [] if Space() in body else [Space()]
    if flavour:
        if _blocks(body):
            blocks.append(Rule())
        blocks.append(Paragraph(flavour, 0.88, italic=True, colour=MUTED))
    points = max(8, round(38 * unit) / 4)
    return (
        *elements,
        TextBox(room, blocks, "body", points, accent=colour, max_size=points + _GROWTH),
        Imprint(Frame(edge, size.height - 5.7, panel.width, 3.2), WHITE),
    )


def back(
    title: Inline,
    *,
    size: Size = POKER,
    colour: Colour = SLATE,
    icon: str | Monogram | None = None,
    subtitle: Inline = "",
    corner: Inline = None,
    mark: str | None = None,
) -> Side:
    """Return a patterned back. Its medallion holds the `icon`, or else the `corner` value.

    A `mark` is a second, small icon at the top.
    """
    unit, width, height = _unit(size), size.width, size.height
    pale = mix(colour, WHITE, 0.55)
    elements: list[Element] = [
        *ground(size, colour),
        Shape(Frame(0, 0, width, height).inset(4 * unit), stroke=pale, radius=2.5 * unit, thickness=0.5),
        Shape(Frame(0, 0, width, height).inset(5.2 * unit), stroke=pale, radius=1.6 * unit, thickness=0.15),
    ]
    across, plate_height = min(width * 0.54, height * 0.42), 14 * unit
    top = (height - plate_height) / 2
    if icon or corner is not None:
        disc = Frame((width - across) / 2, (height - across - plate_height - 4 * unit) / 2, across, across)
        top = disc.y + across + 4 * unit
        elements += [
            Shape(disc.inset(-1.3 * unit), stroke=pale, form="ellipse"),
            Shape(disc, PAPER, mix(colour, INK, 0.4), "ellipse"),
            Picture(disc.inset(across * 0.19), _emblem(icon, colour))
            if icon
            else _value(disc.inset(across * 0.16), corner, across * 1.5, colour),
        ]
    if mark:
        seal = Frame(width / 2 - 5 * unit, 6.1 * unit, 10 * unit, 10 * unit)
        elements += [Shape(seal, PAPER, pale, "ellipse"), Picture(seal.inset(1.2 * unit), Emblem(mark))]
    plate = Frame(8 * unit, top, width - 16 * unit, plate_height)
    lines = [Paragraph(title, bold=True, typeface="title"), Paragraph(subtitle, 0.62, italic=True)]
    return (
        *elements,
        Shape(plate, mix(colour, INK, 0.45), pale, radius=1.5 * unit, thickness=0.2),
        TextBox(plate.inset(1), lines, "title", 14 * unit, colour=WHITE, align="center", valign="middle"),
    )


def full(graphic: Graphic, size: Size, *, colour: Colour = PAPER, imprint: Colour = INK) -> Side:
    """Return a side that is all one graphic, such as a map tile, with the imprint in a corner."""
    whole = Frame(0, 0, *size)
    corner = Frame(size.width / 2, size.height - 4.4, size.width / 2 - 2, 3.2)
    return Shape(whole, colour), Picture(whole, graphic), Imprint(corner, imprint, "right")


def _unit(size: Size) -> float:
    """Return how much larger than on a poker card the frame and its type are."""
    return max(0.74, min(1.15, min(size) / POKER.width))


def ground(size: Size, colour: Colour, start: float = 0) -> Side:
    """Return a side in a colour and its pattern, from some way across to its right edge."""
    frame = Frame(start, 0, size.width - start, size.height)
    channels = bytes.fromhex(colour[1:])
    pattern = _PATTERNS[min(_PATTERNS, key=lambda known: math.dist(bytes.fromhex(known[1:]), channels))]
    return Shape(frame, colour), Shape(frame, stroke=mix(colour, WHITE, 0.15), form=pattern)


def _emblem(icon: str | Monogram, colour: Colour) -> Graphic:
    if isinstance(icon, Monogram):
        return replace(icon, colour=mix(colour, INK, 0.25))
    return Emblem(icon, mix(colour, INK, 0.6))


def _blocks(items: Sequence[Block | Inline]) -> list[Block]:
    return [item if isinstance(item, Block) else Paragraph(item) for item in items if item]


def _value(frame: Frame, value: Inline, size: float, colour: Colour) -> TextBox:
    line = Paragraph(value, bold=True, colour=mix(colour, INK, 0.35))
    return TextBox(frame, [line], "corner", size, align="center", valign="middle")


def _heading(
    size: Size,
    height: float,
    colour: Colour,
    title: Inline,
    subtitle: Inline,
    icon: str | Monogram | None,
    badge: Badge,
    corner: Inline,
) -> Side:
    unit = _unit(size)
    across, edge = 9.4 * unit, 3 * unit
    top = (height + 1.8 * unit - across) / 2
    left, right = edge + 0.5, size.width - edge - 0.5
    elements: list[Element] = []
    if icon:
        frame = Frame(edge, top, across, across)
        left = edge + across + 1.5 * unit
        elements += [
            Shape(frame, PAPER, mix(colour, INK, 0.4), badge, radius=1),
            Picture(frame.inset(across * 0.14), _emblem(icon, INK)),
        ]
    if corner is not None:
        wide = across * (1.8 if len(plain(corner)) > 3 else 1)
        frame = Frame(size.width - edge - wide, top, wide, across)
        right = frame.x - 1.2 * unit
        elements += [
            Shape(frame, PAPER, mix(colour, INK, 0.4), radius=across / 2),
            _value(frame.inset(0.9 * unit), corner, 14 * unit, colour),
        ]
    lines = [Paragraph(title, bold=True, typeface="title"), Paragraph(subtitle, 0.65, italic=True)]
    room = Frame(left, 2.4 * unit, right - left, height - 2.9 * unit)
    align: Literal["start", "center"] = "start" if icon or corner is not None else "center"
    return *elements, TextBox(room, lines, "title", 12.5 * unit, colour=WHITE, align=align, valign="middle")
