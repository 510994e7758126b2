"""The map as it is laid: where a tile fits, where a figure can walk, and what it can see."""

from collections.abc import Collection, Container
from dataclasses import dataclass, field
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


@dataclass(eq=False, slots=True)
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

    @property
    def room_pile(self) -> Pile:
        return self.locked_pile if self.tile.needs_key else self.open_pile


class Board:
    def __init__(self) -> None:
        self.laid: dict[Cell, Laid] = {}
        self.links: dict[Square, list[Square]] = {}
        """The squares one step from each, through locked doors too."""
        self.locked: set[Square] = set()
        """The squares behind a locked door."""
        self.open_ends: dict[Cell, None] = {}
        """The empty cells that a corridor leads into, oldest first."""

    def placements(self, tile: Tile) -> list[Placement]:
        """Return each way to add a tile so that every edge that it touches matches its own."""
        found = []
        for cell in self.open_ends:
            touching = [
                (side, self.laid[other].layout.opens[side - 2])
                for side, other in enumerate(beside(cell))
                if other in self.laid
            ]
            found += [
                Placement(cell, degrees, layout)
                for degrees, layout in turnings(tile.grid).items()
                if all(layout.opens[side] == is_open for side, is_open in touching)
            ]
        return found

    def lay(self, tile: Tile, cell: Cell, layout: Layout) -> Laid:
        number = len(self.laid) + 1
        laid = self.laid[cell] = Laid(number, tile, cell, layout, Pile(number), Pile(number))
        self.open_ends.pop(cell, None)
        for square, others in layout.links.items():
            self.links[laid.on_map(square)] = [laid.on_map(other) for other in others]
        if tile.needs_key:
            self.locked.update(map(laid.on_map, layout.squares(INDOORS)))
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

    def name(self, square: Square) -> str:
        """Name a square by its tile's number and its place on the tile as laid, such as `7:B2`."""
        return f"{self.tile_at(square).number}:{square_name(square)}"

    def pile_at(self, square: Square) -> Pile:
        """Return where a card that is dropped on a square comes to lie."""
        laid = self.tile_at(square)
        return laid.locked_pile if square in self.locked else laid.open_pile

    def piles_in_reach(self, square: Square, size: int = 1) -> list[Pile]:
        """Return the cards of the tiles under a base. Those in a locked room are reached from inside it."""
        piles = [self.tile_at(each).open_pile for each in footprint(square, size)]
        if square in self.locked:
            piles.append(self.pile_at(square))
        return list(dict.fromkeys(piles))

    def fits(self, corner: Square, size: int) -> bool:
        """Say whether a base stands on the floor, with no wall or locked door under it."""
        if size == 1:
            return corner in self.links
        _, east, south, across = squares = footprint(corner, size)
        return self.locked.isdisjoint(squares) and all(
            east in self.links.get(end, ()) and south in self.links.get(end, ()) for end in (corner, across)
        )

    def walk(
        self, start: Square, most: float, blocked: Collection[Square], *, key: bool = False, size: int = 1
    ) -> dict[Square, int]:
        """Return the steps to each square within `most` of them, nearest first."""
        links, locked = self.links, self.locked
        barred = {(x - dx, y - dy) for x, y in blocked for dx, dy in footprint((0, 0), size)}
        steps, edge, taken = {start: 0}, [start], 0
        while edge and taken < most:
            taken += 1
            last, edge = edge, []
            for square in last:
                for other in links[square]:
                    if other in steps or other in barred:
                        continue
                    shut = other in locked and not key and square not in locked
                    if not shut and (size == 1 or self.fits(other, size)):
                        steps[other] = taken
                        edge.append(other)
        return steps

    def lines_from(self, squares: Collection[Square], figures: Container[Square]) -> dict[Square, int]:
        """Return the distance to each square in a clear straight line. A line ends on the first figure."""
        links, locked, seen = self.links, self.locked, {}
        for start in squares:
            for dx, dy in STEPS:
                here, distance = start, 0
                while (ahead := (here[0] + dx, here[1] + dy)) in links[here]:
                    if ahead in squares or (ahead in locked) != (here in locked):
                        break
                    here, distance = ahead, distance + 1
                    seen[here] = distance
                    if here in figures:
                        break
        return seen
