"""A map tile as a drawing, four inches square with a grid of one inch."""

import zlib
from collections.abc import Iterator

from questwright.games.glory_of_the_hunt.model.box import Tile
from questwright.games.glory_of_the_hunt.model.layout import (
    CORRIDOR,
    INDOORS,
    ROCK,
    ROOM,
    SQUARES,
    STEPS,
    WAY_OUT,
    WIDTH,
    Layout,
    Square,
    beside,
)
from questwright.phrasebook import Phrasebook
from questwright.sheets.drawing import (
    INK,
    WHITE,
    Circle,
    Drawing,
    Group,
    Label,
    Line,
    Polygon,
    Rect,
    Shape,
    Style,
    Symbol,
)
from questwright.sheets.inline import plain

INCH = 25.4
SIDE = WIDTH * INCH
ROCK_COLOUR, FLOOR_COLOUR, LOCK_COLOUR = "#57524d", "#ece5d3", "#c4221a"
_BOARD_COLOUR = "#d9b580"
_HALF = INCH / 2
_WALL = 1.8
_CAPTIONED = ((0, WIDTH - 1), (WIDTH - 1, WIDTH - 1))
"""The squares whose lower half holds the name and the card number."""


def tile_drawing(tile: Tile, words: Phrasebook, scale: float = 1, *, floors: bool = True) -> Drawing:
    """Without `floors` there are only the grid, walls and marks, to lay over a tile's own art."""
    layout = tile.grid
    shapes: list[Shape] = [_on(square, list(_floor(tile, square))) for square in SQUARES if floors]
    for step in range(1, WIDTH):
        along = step * INCH
        style = Style(stroke=INK, width=0.35, opacity=0.6)
        shapes += [Line([(along, 0), (along, SIDE)], style), Line([(0, along), (SIDE, along)], style)]
    shapes += [*_walls(layout, tile.needs_key), *_marks(tile, words)]
    alt = words.say("tile-picture", name=plain(tile.name), rows=" / ".join(layout.rows))
    return Drawing(SIDE * scale, SIDE * scale, [Group(shapes, scale=scale)], alt)


def _on(square: Square, shapes: list[Shape], rotate: float = 0) -> Group:
    """Place shapes that are drawn about the middle of a square."""
    return Group(shapes, square[0] * INCH + _HALF, square[1] * INCH + _HALF, rotate)


def _floor(tile: Tile, square: Square) -> Iterator[Shape]:
    """Vary the texture by the tile's id, so that no two squares are alike and every print is."""
    kind, seed = tile.grid[square], zlib.crc32(f"{tile.id}{square}".encode())
    jitter = [(seed >> shift) % 16 / 15 - 0.5 for shift in range(0, 32, 4)]
    fill = {ROCK: ROCK_COLOUR, CORRIDOR: FLOOR_COLOUR, WAY_OUT: "#cfe3ee"}.get(kind, _BOARD_COLOUR)
    yield Rect(-_HALF, -_HALF, INCH, INCH, Style(fill, fill, 0.1))
    if kind == ROCK:
        stone = [(-4.6, -1.5), (-1.5, -4.4), (3.2, -3.6), (4.8, 1), (1.8, 4.3), (-3.4, 3.4)]
        places = [(-6, -6), (6, -6)]
        if square not in _CAPTIONED:
            places += [(-6, 6), (6, 6)]
        for (x, y), shift in zip(places, jitter, strict=False):
            outline = Polygon(stone, Style("#615c56", "#4a4641", 0.3))
            yield Group([outline], x + shift, y - shift, shift * 300, 0.95 + shift * 0.35)
    elif kind == CORRIDOR:
        yield Rect(-_HALF + 1.2, -_HALF + 1.2, INCH - 2.4, INCH - 2.4, Style(None, "#ddd3bb", 0.4), 2)
        crack = [(-11.5, 12 * jitter[0]), (-7, 12 * jitter[0] + 2), (-4, 12 * jitter[0] + 5 * jitter[1])]
        yield Group([Line(crack, Style(stroke="#cfc4a8"))], rotate=seed % 4 * 90)
        yield Circle(16 * jitter[2], 16 * jitter[3], 0.5, Style("#d6cbb1", None))
    elif kind == WAY_OUT:
        treads = (-_HALF + INCH * tread / 6 for tread in range(1, 6))
        across = [Line([(-_HALF, y), (_HALF, y)], Style(stroke="#7d98a8", width=0.6)) for y in treads]
        doors = [side for side, other in enumerate(beside(square)) if tile.grid[other] == CORRIDOR]
        yield Group(across, rotate=90 * min(doors, default=0))
    else:
        seam = Style(stroke="#b48d57", width=0.25)
        for board in range(5):
            top, joint = -_HALF + board * INCH / 5, 20 * jitter[board]
            yield Line([(-_HALF, top), (_HALF, top)], seam)
            yield Line([(joint, top), (joint, top + INCH / 5)], seam)


def _walls(layout: Layout, locked: bool) -> Iterator[Shape]:
    """Draw each edge as if it were the north one of its square, and turn it into place."""
    post, ends = Style(INK, INK), (-_HALF, _HALF)
    doors = []
    for square in layout.links:
        for side, other in enumerate(beside(square)):
            off_tile = other not in SQUARES
            if not layout.joins(square, other) and not (off_tile and layout[square] == CORRIDOR):
                y = -_HALF + off_tile * _WALL / 2
                stroke = Line(
                    [(-_HALF - _WALL / 2, y), (_HALF + _WALL / 2, y)], Style(stroke=INK, width=_WALL)
                )
                yield _on(square, [stroke], 90 * side)
            elif layout[square] in INDOORS and layout[other] == CORRIDOR:
                bar = Rect(-_HALF + 1, -_HALF - 1.7, INCH - 2, 3.4, Style(LOCK_COLOUR, INK), 0.8)
                sill = Line([(x, -_HALF) for x in ends], Style(stroke=INK, width=0.7, dash=(1.6, 1.4)))
                posts = [Rect(x - 1.8, -_HALF - 1.8, 3.6, 3.6, post) for x in ends]
                doors.append(_on(square, [bar if locked else sill, *posts], 90 * side))
                if locked:
                    x, y = (_HALF * step for step in STEPS[side])
                    doors.append(_on(square, [Circle(x, y, 4.4, Style(WHITE, INK)), Symbol(x, y, "lock", 6)]))
    yield from doors


def _marks(tile: Tile, words: Phrasebook) -> Iterator[Shape]:
    """The count of cards keeps clear of doors and captions where the room allows."""
    layout, plate = tile.grid, Style(WHITE, INK, 0.4)
    rooms = sorted(
        layout.squares(INDOORS),
        key=lambda s: (s in _CAPTIONED, layout[s] != ROOM, abs(s[0] - 1.5), abs(s[1] - 1)),
    )
    if tile.cards:
        count = Label(0, -2.4, str(tile.cards), 11, bold=True)
        card: list[Shape] = [Rect(-6.5, -9, 13, 18, plate, 1.5), count, Symbol(0, 5, "loot", 6)]
        yield _on(rooms[0] if rooms else (1, 1), card)
    if tile.role:
        title = Label(0, 5.4, words.say(tile.role), 4.2, bold=True, max_width=14)
        badge: list[Shape] = [Circle(0, 0, 10, plate), Symbol(0, -2.8, tile.role, 10), title]
        yield Group(badge, SIDE / 2, SIDE / 2)
