"""The sixteen squares of a tile: what each is, where the walls are, and which edges are open."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from questwright.records import At, Json, Languages

Square = tuple[int, int]
"""A column and a row, counted east and south."""

WIDTH = 4
ROCK, CORRIDOR, ROOM, DOOR, WAY_OUT = "x", ".", "r", "d", "e"
INDOORS = ROOM + DOOR + WAY_OUT
SIDES = ("north", "east", "south", "west")
STEPS: tuple[Square, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""One square towards each of `SIDES`."""
SQUARES: tuple[Square, ...] = tuple((x, y) for y in range(WIDTH) for x in range(WIDTH))
CENTRE: tuple[Square, ...] = ((1, 1), (2, 1), (1, 2), (2, 2))
LARGE_ROOM = 6
"""The fewest squares in a room that tile sets count as large."""
SHAPES = ("straight", "corner", "t-junction", "crossroads", "dead-end")
ROOM_SIZES = ("", "-small-room", "-large-room")


def square_name(square: Square) -> str:
    """Name a square within its tile, from A1 at the top left to D4."""
    return f"{'ABCD'[square[0] % WIDTH]}{square[1] % WIDTH + 1}"


def beside(square: Square) -> tuple[Square, ...]:
    """Return the neighbour towards each of `SIDES`."""
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


@cache
def edge_squares(side: int) -> list[Square]:
    last = WIDTH - 1
    return [((along, 0), (last, along), (along, last), (0, along))[side] for along in range(WIDTH)]


@dataclass(frozen=True)
class Layout:
    rows: tuple[str, ...]

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        return cls(tuple(value))

    def to_json(self) -> Json:
        return list(self.rows)

    def __getitem__(self, square: Square) -> str:
        """What lies off the tile counts as rock."""
        x, y = square
        return self.rows[y][x] if 0 <= x < WIDTH and 0 <= y < WIDTH else ROCK

    def squares(self, kinds: str) -> list[Square]:
        return [square for square in SQUARES if self[square] in kinds]

    def joins(self, one: Square, other: Square) -> bool:
        """Say whether no wall stands between two neighbouring squares."""
        pair = self[one] + self[other]
        return ROCK not in pair and not (CORRIDOR in pair and ROOM in pair)

    @cached_property
    def links(self) -> dict[Square, tuple[Square, ...]]:
        """The squares one step from each square that is not rock."""
        return {
            square: tuple(other for other in beside(square) if self.joins(square, other))
            for square in self.squares(CORRIDOR + INDOORS)
        }

    @cached_property
    def opens(self) -> tuple[bool, ...]:
        """For each of `SIDES`, whether a corridor reaches that edge."""
        return tuple(any(self[each] == CORRIDOR for each in edge_squares(side)) for side in range(len(SIDES)))

    @property
    def shape(self) -> str:
        """The key under which a tile set counts it, such as `corner-small-room`."""
        ends = sum(self.opens)
        bend = "straight" if self.opens[0] == self.opens[2] else "corner"
        room = len(self.squares(INDOORS))
        no_room, small, large = ROOM_SIZES
        size = large if room >= LARGE_ROOM else small if room else no_room
        return {2: bend, 3: "t-junction", 4: "crossroads"}.get(ends, "dead-end") + size


@cache
def turnings(layout: Layout) -> dict[int, Layout]:
    """Return each different way to lay a tile, by the degrees that it is turned clockwise."""
    found: dict[Layout, int] = {}
    for degrees in (0, 90, 180, 270):
        found.setdefault(layout, degrees)
        layout = Layout(tuple("".join(column) for column in zip(*reversed(layout.rows), strict=True)))
    return {degrees: turned for turned, degrees in found.items()}
