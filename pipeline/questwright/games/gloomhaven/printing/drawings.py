"""A scenario's map, and the area of an attack."""

import math
from collections.abc import Iterable, Iterator, Sequence

from questwright.games.gloomhaven.model.abilities import Area
from questwright.games.gloomhaven.model.hexes import Hex, Point, around, corners, edge_between
from questwright.games.gloomhaven.model.maps import Map, Placement
from questwright.games.gloomhaven.model.places import hexes_of
from questwright.games.gloomhaven.rules.layout import Layout
from questwright.sheets.drawing import (
    INK,
    MUTED,
    WHITE,
    Circle,
    Drawing,
    Label,
    Line,
    Polygon,
    Rect,
    Shape,
    Style,
    Symbol,
)

_FLOORS = ("#f6f0e0", "#ece6d8", "#f3ead2")
_TERRAIN = {"obstacle": "#cfdcc0", "trap": "#f6d3cc", "hazardous": "#fbe0b0", "difficult": "#d5d3ee"}
_MONSTERS = ("#8c2a24", "#27507f", "#35602f", "#5a3a7c", "#99501c", "#1d6263", "#434b55")
_RANKS = {"none": INK, "normal": WHITE, "elite": "#f2c230"}
_GRID, _WALL = Style(None, "#b9ae96", 0.2), Style(None, INK, 0.9)
_LARGEST_SIDE, _MOST_WIDTH, _MOST_HEIGHT = 8.0, 170.0, 90.0


class _Paper:
    """Turns the hexes' own units into millimetres."""

    def __init__(self, hexes: Iterable[Hex], side: float, margin: float) -> None:
        xs, ys = zip(*(point for each in hexes for point in corners(each)), strict=True)
        self.side, self._margin, self._left, self._top = side, margin, min(xs), min(ys)
        right, bottom = self.at((max(xs), max(ys)))
        self.width, self.height = right + margin, bottom + margin

    def at(self, point: Point) -> tuple[float, float]:
        across, down = point[0] - self._left, point[1] - self._top
        return self._margin + across * self.side / 2, self._margin + down * self.side * math.sqrt(3) / 2

    def hexagon(self, hex_: Hex, style: Style) -> Polygon:
        return Polygon([self.at(each) for each in corners(hex_)], style)

    def symbol(self, hex_: Hex, icon: str, scale: float = 1) -> Symbol:
        return Symbol(*self.at(hex_.centre), icon, self.side * scale)


def draw_area(area: Area, alt: str) -> Drawing:
    """The attacker is the grey hex with a dot."""
    covered, own = hexes_of(area.hexes), [area.from_.hex] if area.from_ else []
    paper = _Paper([*covered, *own], 2.2, 0.3)
    shapes: list[Shape] = [paper.hexagon(each, Style("#d9604f")) for each in covered]
    for each in own:
        shapes += [paper.hexagon(each, Style("#cfcfcf")), Circle(*paper.at(each.centre), 0.6, Style(INK))]
    return Drawing(paper.width, paper.height, shapes, alt)


def monster_letters(map_: Map) -> dict[str, str]:
    """Return the letter that stands for each type on the map."""
    names = dict.fromkeys(each.monster for each in map_.monsters)
    return {name: chr(ord("a") + index) if index < 26 else str(index) for index, name in enumerate(names)}


def draw_map(map_: Map, alt: str) -> Drawing:
    layout = Layout(map_)
    floor = [*layout.room_of, *layout.doors]
    walls = [each for each in hexes_of(map_.walls) if each not in floor]
    unit = _Paper([*floor, *walls], 1, 0)
    paper = _Paper(
        [*floor, *walls], min(_LARGEST_SIDE, _MOST_WIDTH / unit.width, _MOST_HEIGHT / unit.height), 1
    )
    fills = {each: _FLOORS[room % len(_FLOORS)] for each, room in layout.room_of.items()}
    fills |= dict.fromkeys(layout.doors, "#c9def0") | dict.fromkeys(walls, "#57514a")
    icons = dict.fromkeys(layout.doors, "door") | dict.fromkeys(layout.starts, "start")
    for kind, patches in map_.terrain.items():
        fills |= dict.fromkeys(hexes_of(patches), _TERRAIN[kind])
        icons |= dict.fromkeys(hexes_of(patches), kind)
    icons |= dict.fromkeys(layout.starts, "start") | {each.hex.hex: "treasure" for each in map_.treasures}
    for objective in map_.objectives:
        fills[objective.hex.hex], icons[objective.hex.hex] = _TERRAIN["obstacle"], "health"
    shapes: list[Shape] = [
        paper.hexagon(each, Style(fill, _GRID.stroke, _GRID.width)) for each, fill in fills.items()
    ]
    shapes += [
        Circle(*paper.at(each.hex.centre), paper.side * 0.45, Style("#b9b2a6", INK)) for each in map_.plates
    ]
    shapes += [paper.symbol(each, icon, 0.85) for each, icon in icons.items()]
    for each in floor:
        x, y = paper.at(each.centre)
        shapes.append(Label(x, y - paper.side * 0.66, str(each), paper.side * 0.27, colour=MUTED))
    shapes += _walls(paper, layout, floor)
    shapes += _monsters(paper, map_)
    for each in hexes_of(map_.coins):
        x, y = paper.at(each.centre)
        alone = each not in icons and all(one.hex.hex != each for one in map_.monsters)
        shapes.append(
            paper.symbol(each, "coin", 0.7)
            if alone
            else Symbol(x + paper.side * 0.68, y, "coin", paper.side * 0.4)
        )
    return Drawing(paper.width, paper.height, shapes, alt)


def _walls(paper: _Paper, layout: Layout, floor: Sequence[Hex]) -> Iterator[Shape]:
    open_ = set(floor)
    outer = [(here, there) for here in floor for there in around(here) if there not in open_]
    for pair in (*outer, *layout.wall_lines):
        yield Line([paper.at(each) for each in edge_between(*pair)], _WALL)


def _monsters(paper: _Paper, map_: Map) -> Iterator[Shape]:
    """Monsters that share a hex are drawn smaller, side by side."""
    letters = monster_letters(map_)
    by_hex: dict[Hex, list[Placement]] = {}
    for each in map_.monsters:
        by_hex.setdefault(each.hex.hex, []).append(each)
    for hex_, placements in by_hex.items():
        centre, y = paper.at(hex_.centre)
        size = paper.side * min(1, 1.4 / len(placements))
        for index, each in enumerate(placements):
            x = centre + (index - (len(placements) - 1) / 2) * size * 1.05
            colour = _MONSTERS[list(letters).index(each.monster) % len(_MONSTERS)]
            ring = Style(WHITE, colour, 0.5, (0.9, 0.6)) if each.round else Style(colour, INK)
            yield Circle(x, y - size * 0.06, size * 0.42, ring)
            yield Label(
                x,
                y - size * 0.08,
                letters[each.monster],
                size * 0.62,
                colour=colour if each.round else WHITE,
                bold=True,
            )
            for slot, rank in enumerate(each.ranks):
                left = x + (slot - 1.5) * size * 0.32
                yield Rect(left, y + size * 0.43, size * 0.32, size * 0.27, Style(_RANKS[rank], INK, 0.2))
                if rank == "elite":
                    yield Circle(left + size * 0.16, y + size * 0.565, size * 0.05, Style(INK, None))
