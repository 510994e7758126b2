"""Vector drawings: maps, tiles, plots and graphs.

Lengths are millimetres from the top left corner, and angles are degrees clockwise. A drawing prints at
its own size, or smaller where that does not fit. Colours are CSS colours.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Point: TypeAlias = tuple[float, float]

INK = "#231f1a"
MUTED = "#6b6254"
RULE = "#c9bfa9"
TINT = "#f5f0e3"
ACCENT = "#2f5d46"
ALERT = "#a3281c"
WHITE = "#ffffff"


@dataclass(frozen=True, slots=True)
class Style:
    fill: str | None = None
    stroke: str | None = INK
    width: float = 0.3
    dash: Sequence[float] = ()
    opacity: float = 1


OUTLINE = Style()


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    style: Style = OUTLINE
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    style: Style = OUTLINE


@dataclass(frozen=True, slots=True)
class Line:
    """Straight strokes through the points."""

    points: Sequence[Point]
    style: Style = OUTLINE


@dataclass(frozen=True, slots=True)
class Polygon:
    points: Sequence[Point]
    style: Style = OUTLINE


@dataclass(frozen=True, slots=True)
class Path:
    """Any outline, as SVG path data."""

    data: str
    style: Style = OUTLINE


@dataclass(frozen=True, slots=True)
class Label:
    """One line of text, printed as typed. `y` is the middle of its letters, and `size` its em."""

    x: float
    y: float
    text: str
    size: float = 3
    align: Literal["start", "middle", "end"] = "middle"
    colour: str = INK
    bold: bool = False
    italic: bool = False
    max_width: float | None = None
    """Longer text is shrunk a little, then cut short with an ellipsis."""


@dataclass(frozen=True, slots=True)
class Symbol:
    """An icon, centred on a point."""

    x: float
    y: float
    icon: str
    size: float = 5


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes scaled and turned about their own origin, which is then moved to `x`, `y`."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    rotate: float = 0
    scale: float = 1
    title: str = ""
    """Shown under the pointer in a browser."""


Shape: TypeAlias = Rect | Circle | Line | Polygon | Path | Label | Symbol | Group


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    shapes: Sequence[Shape]
    alt: str
    """What it shows, for those who cannot see it."""


def leaves(shapes: Sequence[Shape]) -> Iterator[Shape]:
    """Yield every shape that is not a group, at any depth."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes)
        else:
            yield shape
