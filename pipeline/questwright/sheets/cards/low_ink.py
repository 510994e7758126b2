"""A drawing with less ink in it."""

import re
from dataclasses import replace

from questwright.sheets.cards.model import INK, WHITE, Colour, is_pale, mix
from questwright.sheets.drawing import Drawing, Group, Label, Shape, Symbol

_HEX = re.compile("#[0-9a-fA-F]{6}")


def darkened(colour: Colour) -> Colour:
    """Return the colour for what was pale on a dark ground, once that ground is gone."""
    return INK if is_pale(colour) else colour


def lightened(drawing: Drawing) -> Drawing:
    """Fade the fills, which must still tell a wall from a floor, and darken the letters on them."""
    return replace(drawing, shapes=[_lightened(shape) for shape in drawing.shapes])


def _lightened(shape: Shape) -> Shape:
    match shape:
        case Group(shapes):
            return replace(shape, shapes=[_lightened(inner) for inner in shapes])
        case Label(colour=colour):
            return replace(shape, colour=INK) if _HEX.fullmatch(colour) and is_pale(colour) else shape
        case Symbol():
            return shape
        case _:
            if (fill := shape.style.fill) and _HEX.fullmatch(fill):
                return replace(shape, style=replace(shape.style, fill=mix(fill, WHITE, 0.7)))
            return shape
