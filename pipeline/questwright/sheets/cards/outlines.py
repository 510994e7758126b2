"""The lines along which cards and tokens are cut, as points in millimetres."""

import math

from questwright.sheets.cards.model import Form, Frame, Size
from questwright.sheets.drawing import Point

_ELLIPSE_POINTS = 120
_SAFE_MARGIN = 3.0
"""Print services cut up to this far from where they should."""


def corners(frame: Frame) -> list[Point]:
    x, y, width, height = frame
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def outline(form: Form, size: Size, outwards: float = 0) -> list[Point]:
    """Return a piece's edge, or a line that runs at some distance outside it.

    A hexagon is regular. It stands on a point, unless its size is wider than tall.
    """
    whole = Frame(0, 0, *size)
    if form == "rectangle":
        return corners(whole.inset(-outwards))
    count, start = _ELLIPSE_POINTS, 0.0
    across, down = size.width / 2 + outwards, size.height / 2 + outwards
    if form == "hexagon":
        count, start = 6, 0 if size.width > size.height else math.pi / 6
        slant = math.cos(math.pi / 6)
        across = down = min(max(size) / 2, min(size) / 2 / slant) + outwards / slant
    angles = (start + 2 * math.pi * step / count for step in range(count))
    x, y = whole.middle
    return [
        (round(x + across * math.cos(angle), 3), round(y + down * math.sin(angle), 3)) for angle in angles
    ]


def safe_area(form: Form, size: Size) -> list[Point]:
    return outline(form, size, -min(_SAFE_MARGIN, min(size) / 10))


def turned(point: Point, degrees: float, about: Point) -> Point:
    """Return where a point lies after a clockwise turn."""
    x, y = point[0] - about[0], point[1] - about[1]
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return about[0] + x * cosine - y * sine, about[1] + x * sine + y * cosine
