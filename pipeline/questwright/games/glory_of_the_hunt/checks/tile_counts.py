"""Whether the box holds the tiles that it should."""

from collections import Counter
from collections.abc import Collection, Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.diagnostics.reports import counted
from questwright.games.glory_of_the_hunt.checks.tile_grids import first_mismatch
from questwright.games.glory_of_the_hunt.model.box import Box, Tile
from questwright.games.glory_of_the_hunt.model.layout import CENTRE, CORRIDOR, WAY_OUT, square_name
from questwright.link.content import Content
from questwright.records import MANIFEST


@check("tile-count", Severity.ERROR)
def tile_count(content: Content[Box]) -> Iterator[Finding]:
    """A tile set does not hold the stated number of tiles of some shape.

    The mix of shapes decides how far the map spreads and how much loot it holds, and players count their
    box against it. A tile's shape is read from its grid. Home and the Exit are not counted.

    Bad:   counts: {crossroads: 4}      # with one crossroads tile that has copies: 3
    Good:  counts: {crossroads: 4}      # with copies: 4
    """
    every = content.box.tiles.values()
    if content.in_doubt("tiles") or content.in_doubt("tiles", "tile-set") or not _shapes_are_sure(every):
        return
    for tile_set in content.box.tile_sets.values():
        tiles = [tile for tile in every if tile.tile_set == tile_set.id and not tile.role]
        stated, found = Counter(tile_set.counts), Counter[str]()
        for tile in tiles:
            found[tile.grid.shape] += tile.copies
        if wrong := [shape for shape in {**stated, **found} if found[shape] != stated[shape]]:
            has = ", and ".join(f"{counted(found[s], f'{s} tile')} instead of {stated[s]}" for s in wrong)
            yield Finding(
                f'"{tile_set.name}" has {has}',
                tile_set.at / "counts" / wrong[0] if wrong[0] in stated else tile_set.at / "counts",
                related=[tile for tile in tiles if tile.grid.shape in wrong],
                hint="Change the count, or the copies or the grid of a tile.",
            )


def _shapes_are_sure(tiles: Collection[Tile]) -> bool:
    """A faulty grid or a missing role is reported already, and would be counted as the wrong shape."""
    roles = {tile.role for tile in tiles}
    return roles >= {"home", "exit"} and not any(map(first_mismatch, tiles))


@check("home-and-exit", Severity.ERROR, breaks_engine=True)
def home_and_exit(content: Content[Box]) -> Iterator[Finding]:
    """There is not exactly one Home tile and one Exit tile, or one of them cannot do its job.

    The Hunters start on the four centre squares of Home, which must be corridor. They leave by the squares
    marked e, which the Exit must have and no other tile may.

    Bad:   {role: exit, grid: [xxxx, x..x, x..x, x..x]}
    Good:  {role: exit, grid: [xeex, x..x, x..x, x..x]}
    """
    tiles = content.box.tiles.values()
    for role in ("home", "exit"):
        found = [tile for tile in tiles if tile.role == role]
        if (count := sum(tile.copies for tile in found)) > 1:
            *earlier, last = sorted(found, key=lambda tile: tile.pack == content.pack)
            hint = 'A game has one. To use your own, give it the id of the other and "replaces: true".'
            yield Finding(f"there are {count} {role.capitalize()} tiles", last.at / "role", earlier, hint)
        elif not count and not content.in_doubt("tiles") and not any(map(_unmarked_exit, tiles)):
            hint = f'Give one tile "role: {role}", or add "extends: [glory-of-the-hunt]" here.'
            yield Finding(f"there is no {role.capitalize()} tile", MANIFEST / "id", hint=hint)
    for tile in tiles:
        yield from _unfit_for_role(tile)


def _unmarked_exit(tile: Tile) -> bool:
    return tile.role != "exit" and bool(tile.grid.squares(WAY_OUT))


def _unfit_for_role(tile: Tile) -> Iterator[Finding]:
    grid, way_out = tile.at / "grid", tile.grid.squares(WAY_OUT)
    if tile.role == "exit" and not way_out:
        yield Finding(f'"{tile.name}" has no way out', grid, hint="Mark a square or two with e.")
    if _unmarked_exit(tile):
        hint = 'Use d for a door, or give the tile "role: exit".'
        yield Finding(f'"{tile.name}" has a way out, but is not the Exit', grid / way_out[0][1], hint=hint)
    if tile.role == "home" and (bad := [square for square in CENTRE if tile.grid[square] != CORRIDOR]):
        message = f'no Hunter can start on {square_name(bad[0])} of "{tile.name}"'
        yield Finding(message, grid / bad[0][1], hint="Make the four centre squares corridor, with dots.")
