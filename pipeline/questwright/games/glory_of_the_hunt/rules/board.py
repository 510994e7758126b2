"""The map as it is laid: where a tile fits, where a figure can walk, and what it can see."""

from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from questwright.games.glory_of_the_hunt.model.box import DeckCard, Item, Tile
from questwright.games.glory_of_the_hunt.model.layout import (
    INDOORS,
    STEPS,
    WIDTH,
    Layout,
    Square,
    beside,
    edge_squares,
    square_name,
    turnings,
)

Cell = tuple[int, int]
"""The place of a tile, counted in tiles east and south of Home."""


def footprint(corner: Square, size: int) -> tuple[Square, ...]:
    x, y = corner
    return (corner,) if size == 1 else (corner, (x + 1, y), (x, y + 1), (x + 1, y + 1))


def cell_of(square: Square) -> Cell:
    return square[0] // WIDTH, square[1] // WIDTH


@dataclass(eq=False, slots=True)
class Pile:
    """The cards that lie in one place."""

    tile: int
    face_down: list[DeckCard] = field(default_factory=list)
    face_up: list[Item] = field(default_factory=list)


class Placement(NamedTuple):
    cell: Cell
    degrees: int
    layout: Layout


@dataclass(eq=False)
class Laid:
    """A tile on the table. Tiles are numbered from 1 in the order of laying."""

    number: int
    tile: Tile
    cell: Cell
    layout: Layout
    open_pile: Pile
    locked_pile: Pile

    def on_map(self, square: Square) -> Square:
        return self.cell[0] * WIDTH + square[0], self.cell[1] * WIDTH + square[1]

    @cached_property
    def floor(self) -> list[Square]:
        return [self.on_map(square) for square in self.layout.links]

    @cached_property
    def indoors(self) -> list[Square]:
        return [self.on_map(square) for square in self.layout.squares(INDOORS)]

    @property
    def has_cards(self) -> bool:
        outside, inside = self.open_pile, self.locked_pile
        return bool(outside.face_down or outside.face_up or inside.face_down or inside.face_up)

    @property
    def room_pile(self) -> Pile:
        return self.locked_pile if self.tile.needs_key else self.open_pile


class Board:
    def __init__(self) -> None:
        self.laid: dict[Cell, Laid] = {}
        self.links: dict[Square, list[Square]] = {}
        """The squares one step from each, through locked doors too."""
        self.names: dict[Square, str] = {}
        """Each square by its tile's number and its place on the tile as laid, such as `7:B2`."""
        self.locked: set[Square] = set()
        """The squares behind a locked door."""
        self.open_ends: dict[Cell, None] = {}
        """The empty cells that a corridor leads into, oldest first."""
        self._known_lines: dict[Square, list[list[Square]]] = {}

    def placements(self, tile: Tile) -> list[Placement]:
        """Return each way to add a tile so that every edge that it touches matches its own."""
        found, ways = [], list(turnings(tile.grid).items())
        for cell in self.open_ends:
            matching = ways
            for side, other in enumerate(beside(cell)):
                if other in self.laid:
                    is_open = self.laid[other].layout.opens[side - 2]
                    matching = [(turn, layout) for turn, layout in matching if layout.opens[side] == is_open]
            found += [Placement(cell, degrees, layout) for degrees, layout in matching]
        return found

    def lay(self, tile: Tile, cell: Cell, layout: Layout) -> Laid:
        number = len(self.laid) + 1
        laid = self.laid[cell] = Laid(number, tile, cell, layout, Pile(number), Pile(number))
        self.open_ends.pop(cell, None)
        self._known_lines.clear()
        on_map = dict(zip(layout.links, laid.floor, strict=True))
        for square, others in layout.links.items():
            self.links[on_map[square]] = [on_map[other] for other in others]
            self.names[on_map[square]] = f"{number}:{square_name(square)}"
        if tile.needs_key:
            self.locked.update(laid.indoors)
        for side, other in enumerate(beside(cell)):
            if layout.opens[side] and other not in self.laid:
                self.open_ends[other] = None
            elif layout.opens[side]:
                for x, y in map(laid.on_map, edge_squares(side)[1:-1]):
                    across = x + STEPS[side][0], y + STEPS[side][1]
                    self.links[x, y].append(across)
                    self.links[across].append((x, y))
        return laid

    def tile_at(self, square: Square) -> Laid:
        return self.laid[cell_of(square)]

    def ground(self, square: Square) -> str:
        return self.tile_at(square).layout[square[0] % WIDTH, square[1] % WIDTH]

    def pile_at(self, square: Square) -> Pile:
        """Return where a card that is dropped on a square comes to lie."""
        laid = self.tile_at(square)
        return laid.locked_pile if square in self.locked else laid.open_pile

    def piles_in_reach(self, square: Square, size: int = 1) -> list[Pile]:
        """Return the cards of the tiles under a base. Those in a locked room are reached from inside it."""
        if size > 1:
            return list(dict.fromkeys(self.tile_at(each).open_pile for each in footprint(square, size)))
        laid = self.tile_at(square)
        return [laid.open_pile, laid.locked_pile] if square in self.locked else [laid.open_pile]

    def fits(self, corner: Square, size: int) -> bool:
        """Say whether a base stands on the floor, with no wall or locked door under it."""
        if size == 1:
            return corner in self.links
        _, east, south, across = squares = footprint(corner, size)
        return self.locked.isdisjoint(squares) and all(
            east in self.links.get(end, ()) and south in self.links.get(end, ()) for end in (corner, across)
        )

    def walk(
        self, start: Square, blocked: Collection[Square], *, key: bool = False, size: int = 1
    ) -> Iterator[list[Square]]:
        """Yield the squares that are no step away, then those that are one, and so on."""
        links, shut = self.links, () if key else self.locked
        seen = {start} | {(x - dx, y - dy) for dx, dy in footprint((0, 0), size) for x, y in blocked}
        ring = [start]
        while ring:
            yield ring
            inner, ring = ring, []
            for square in inner:
                for other in links[square]:
                    if other in seen or (other in shut and square not in shut):
                        continue
                    seen.add(other)
                    if size == 1 or self.fits(other, size):
                        ring.append(other)

    def lines_from(self, squares: Collection[Square], figures: Container[Square]) -> dict[Square, int]:
        """Return the distance to each square in a clear straight line. A line ends on the first figure."""
        seen = {}
        for start in squares:
            for line in self._lines(start):
                for distance, square in enumerate(line, 1):
                    if square in squares:
                        break
                    seen[square] = distance
                    if square in figures:
                        break
        return seen

    def _lines(self, start: Square) -> list[list[Square]]:
        """Return the squares in each direction, as far as a wall or a locked door."""
        if start not in self._known_lines:
            self._known_lines[start] = []
            for dx, dy in STEPS:
                here, line = start, []
                while (ahead := (here[0] + dx, here[1] + dy)) in self.links[here]:
                    if (ahead in self.locked) != (here in self.locked):
                        break
                    line.append(ahead)
                    here = ahead
                self._known_lines[start].append(line)
        return self._known_lines[start]
