"""A drawing as SVG. Its text stays text."""

from collections.abc import Iterable
from html import escape

from questwright.sheets.drawing import (
    Circle,
    Drawing,
    Group,
    Label,
    Line,
    Path,
    Point,
    Polygon,
    Rect,
    Shape,
    Style,
    Symbol,
    leaves,
)
from questwright.sheets.icons import Icons
from questwright.sheets.inline import printable
from questwright.sheets.metrics import shortened, text_width

_FONTS = "'Libertinus Serif', 'Linux Libertine', 'Times New Roman', serif"
_SMALLEST_LABEL = 0.7
_UNITS = 10
"""Text is set ten times too large and scaled down, because browsers round small font sizes."""


def to_svg(drawing: Drawing, icons: Icons | None = None, *, standalone: bool = True) -> str:
    """Return the drawing as an SVG file, or as an element of a page that holds the `symbols` it uses."""
    icons = icons or {}
    used = {shape.icon for shape in leaves(drawing.shapes) if isinstance(shape, Symbol)} & icons.keys()
    width, height = _number(drawing.width), _number(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{_text(drawing.alt)}" '
        f'font-family="{_FONTS}" stroke-linejoin="round">'
        + (symbols(used, icons) if standalone else "")
        + "".join(_shape(shape, icons) for shape in drawing.shapes)
        + "</svg>"
    )


def symbols(names: Iterable[str], icons: Icons) -> str:
    """Return a `<symbol id="icon-NAME">` for each icon."""
    return "".join(
        f'<symbol id="icon-{_text(name)}" viewBox="0 0 24 24">'
        f'<image width="24" height="24" href="{icons[name].data_uri}"/></symbol>'
        for name in sorted(names)
    )


def _shape(shape: Shape, icons: Icons) -> str:
    match shape:
        case Rect(x, y, width, height, style, radius):
            return f"<rect {_numbers(x=x, y=y, width=width, height=height, rx=radius)} {_style(style)}/>"
        case Circle(x, y, radius, style):
            return f"<circle {_numbers(cx=x, cy=y, r=radius)} {_style(style)}/>"
        case Line(points, style):
            return f'<polyline points="{_points(points)}" {_style(style)}/>'
        case Polygon(points, style):
            return f'<polygon points="{_points(points)}" {_style(style)}/>'
        case Path(data, style):
            return f'<path d="{_text(data)}" {_style(style)}/>'
        case Label():
            return _label(shape)
        case Symbol(x, y, icon, size):
            if icon not in icons:
                return _label(Label(x, y, icon, size / 2, max_width=size * 1.5))
            box = _numbers(x=x - size / 2, y=y - size / 2, width=size, height=size)
            return f'<use href="#icon-{_text(icon)}" {box}/>'
        case Group(shapes, x, y, rotate, scale, title):
            moved = f"translate({_number(x)} {_number(y)}) rotate({_number(rotate)}) scale({scale:.5g})"
            tip = f"<title>{_text(title)}</title>" if title else ""
            return f'<g transform="{moved}">{tip}{"".join(_shape(inner, icons) for inner in shapes)}</g>'


def _label(label: Label) -> str:
    text, size = " ".join(printable(label.text).split()), label.size
    if label.max_width is not None and text:
        room = label.max_width / (1.1 if label.bold else 1)
        size = max(size * _SMALLEST_LABEL, min(size, room / text_width(text)))
        text = shortened(text, room / size + 0.01)
    place = _numbers(x=label.x * _UNITS, y=(label.y + 0.31 * size) * _UNITS)
    weight = ' font-weight="bold"' if label.bold else ""
    slant = ' font-style="italic"' if label.italic else ""
    return (
        f'<text transform="scale({1 / _UNITS})" {place} font-size="{_number(size * _UNITS)}" '
        f'text-anchor="{label.align}" fill="{_text(label.colour)}"{weight}{slant}>{_text(text)}</text>'
    )


def _style(style: Style) -> str:
    written = f'fill="{_text(style.fill or "none")}"'
    if style.stroke:
        written += f' stroke="{_text(style.stroke)}" stroke-width="{_number(style.width)}"'
    if style.dash:
        written += f' stroke-dasharray="{" ".join(map(_number, style.dash))}"'
    return written if style.opacity == 1 else f'{written} opacity="{_number(style.opacity)}"'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _numbers(**attributes: float) -> str:
    return " ".join(f'{name}="{_number(value)}"' for name, value in attributes.items())


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _text(text: str) -> str:
    return escape(printable(text))
