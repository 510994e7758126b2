"""Whether each tile can be laid and walked."""

from collections.abc import Iterator

from questwright.adventures.graphs import reachable
from questwright.diagnostics import Finding, Severity, check
from questwright.games.glory_of_the_hunt.model.box import Box, Tile
from questwright.games.glory_of_the_hunt.model.layout import (
    CORRIDOR,
    INDOORS,
    SIDES,
    Layout,
    edge_squares,
    square_name,
)
from questwright.link.content import Content


@check("corridor-mismatch", Severity.ERROR, breaks_engine=True)
def corridor_mismatch(content: Content[Box]) -> Iterator[Finding]:
    """A tile's corridor would not meet that of the next tile, or its own parts do not meet.

    Any tile may be laid against any other, so a corridor leaves a tile by the two middle squares of an
    edge and no others. Every tile needs such an end, and all of its corridor must join up.

    Bad:   grid: [x.xx, x..x, x..x, x..x]
    Good:  grid: [x..x, x..x, x..x, x..x]
    """
    for tile in content.box.tiles.values():
        if finding := first_mismatch(tile):
            yield finding


def first_mismatch(tile: Tile) -> Finding | None:
    layout, grid = tile.grid, tile.at / "grid"
    for side, name in enumerate(SIDES):
        edge = edge_squares(side)
        ends = [square for square in edge if layout[square] == CORRIDOR]
        if ends and ends != edge[1:-1]:
            wrong = next(square for square in edge if (square in ends) != (square in edge[1:-1]))
            middle = " and ".join(map(square_name, edge[1:-1]))
            return Finding(
                f'the corridor at the {name} edge of "{tile.name}" would not meet the next tile\'s',
                grid / wrong[1],
                hint=f"On that edge, make {middle} corridor and no other square, or none at all.",
            )
    if not any(layout.opens):
        hint = "Make the two middle squares of an edge corridor, with dots."
        return Finding(f'no corridor leads onto "{tile.name}"', grid, hint=hint)
    corridor = layout.squares(CORRIDOR)
    joined = reachable({square: layout.links[square] for square in corridor}, corridor[:1])
    if apart := [square for square in corridor if square not in joined]:
        ends_apart = f"{square_name(corridor[0])} and {square_name(apart[0])}"
        hint = "Join them with dots. Squares that touch only at a corner are not joined."
        return Finding(
            f'the corridors at {ends_apart} of "{tile.name}" do not meet', grid / apart[0][1], (), hint
        )
    return None


@check("sealed-room", Severity.ERROR)
def sealed_room(content: Content[Box]) -> Iterator[Finding]:
    """No door leads into a room, or into some part of it.

    A wall stands between a room and the corridor, except beside the squares marked d. Nobody can walk into
    a room that has no such square beside the corridor.

    Bad:   grid: [x..x, r..x, r..x, x..x]
    Good:  grid: [x..x, d..x, r..x, x..x]
    """
    for tile in content.box.tiles.values():
        if sealed := _sealed_squares(tile.grid):
            yield Finding(
                f'nobody can enter the room at {square_name(sealed[0])} of "{tile.name}"',
                tile.at / "grid" / sealed[0][1],
                hint="Give it a door: write d for a square of the room that is beside the corridor.",
            )


def _sealed_squares(layout: Layout) -> list[tuple[int, int]]:
    """A tile with no corridor has a fault of its own."""
    entered = reachable(layout.links, layout.squares(CORRIDOR))
    return [square for square in layout.squares(INDOORS) if square not in entered] if entered else []


@check("roomless-tile", Severity.ERROR)
def roomless_tile(content: Content[Box]) -> Iterator[Finding]:
    """A tile has cards or a lock, and no room.

    Cards are dealt into a room, and a lock is a bar across its door. Neither has a place on a bare corridor.

    Bad:   {cards: 2, grid: [x..x, x..x, x..x, x..x]}
    Good:  {cards: 2, grid: [x..x, d..x, r..x, x..x]}
    """
    for tile in content.box.tiles.values():
        if (tile.cards or tile.locked) and tile.role != "exit" and not tile.grid.squares(INDOORS):
            key, has = ("cards", "has cards") if tile.cards else ("locked", "is locked")
            hint = f'Draw a room with r and d, or remove "{key}".'
            yield Finding(f'"{tile.name}" {has}, but has no room', tile.at / key, hint=hint)
