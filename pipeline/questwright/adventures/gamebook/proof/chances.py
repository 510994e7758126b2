"""The chance of winning from every state, with the best choices and with random ones."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

import numpy as np

from questwright.adventures.gamebook.model import WIN, Place
from questwright.adventures.gamebook.proof.courses import Tree
from questwright.adventures.gamebook.proof.tables import Array, Block, StateTable
from questwright.adventures.gamebook.proof.walk import Walk

BEST, RANDOM = 0, 1
"""A table's chances are two matrices, in this order."""
_BYTES_FOR_A_CELL = 16
_CELLS_IN_A_BAND = 16_000
"""As many as stay in a processor's cache."""


class WinChance(NamedTuple):
    best: float
    random: float


def win_chances(walk: Walk) -> dict[Place, WinChance]:
    """Return the chances from each start, and fill in each table's `hopeless` and each block's `best`."""
    known: dict[StateTable, Array] = {}
    wanted = Counter({table: len(table.arrivals) for table in walk.tables.values()})
    for region in walk.needs.regions:
        tables = walk.tables_in(region)
        walk.budget.hold(sum(table.size for table in tables) * (_BYTES_FOR_A_CELL + 1))
        if tables and (len(region) > 1 or region[0] in walk.book.links[region[0]]):
            from questwright.adventures.gamebook.proof.loops import chances_in_loop

            known |= chances_in_loop(tables, known, walk.budget)
        else:
            for table in tables:
                walk.budget.make_room(table.size * _BYTES_FOR_A_CELL)
                known[table] = _chances_in(table, known)
        for table in tables:
            table.hopeless = known[table][BEST] == 0
        for landing in (
            each for table in tables for block in table.blocks for each in block.landings if each
        ):
            wanted[landing.table] -= 1
            if not wanted[landing.table]:
                walk.budget.hold(-known.pop(landing.table).nbytes)
    return {
        place: WinChance(*start.gather(known[start.table]).ravel().tolist())
        for place, start in walk.starts.items()
    }


def _chances_in(table: StateTable, known: Mapping[StateTable, Array]) -> Array:
    chances = np.zeros((2, *table.shape))
    for _, same_rows in groupby(table.blocks, lambda block: id(block.rows)):
        blocks = list(same_rows)
        rows, columns = blocks[0].rows, np.concatenate([block.columns for block in blocks])
        side_by_side, left = np.empty((2, len(rows), len(columns))), 0
        for block in blocks:
            right = left + len(block.columns)
            for band in _bands(len(rows), len(block.columns)):
                side_by_side[:, band, left:right] = _chances_of(block.tree, block, band, known)
            left = right
        # To pick columns out is several times as quick as to put them in their places.
        order = np.zeros(table.shape[1], np.intp)
        order[columns] = np.arange(len(columns))
        for band in _bands(len(rows), len(columns)):
            chances[:, rows[band]] = side_by_side[:, band].take(order, axis=2, mode="clip")
    return chances


def _bands(rows: int, columns: int) -> Iterator[slice]:
    height = max(1, _CELLS_IN_A_BAND // columns)
    return (slice(top, top + height) for top in range(0, rows, height))


def _chances_of(tree: Tree, block: Block, band: slice, known: Mapping[StateTable, Array]) -> Array:
    """Return the chances for a band of a block's rows."""
    if isinstance(tree, int):
        if landing := block.landings[tree]:
            return landing.gather(known[landing.table], band)
        return np.full((2, 1, 1), float(block.ways[tree].to == WIN))
    total = np.zeros((2, *block.reached[band].shape))
    if tree.chosen and tree not in block.best:
        block.best[tree] = np.zeros(block.reached.shape, np.min_scalar_type(len(tree.branches)))
    for number, (chance, branch) in enumerate(zip(tree.chances, tree.branches, strict=True)):
        onward = _chances_of(branch, block, band, known)
        if tree.chosen:
            if number:
                np.putmask(block.best[tree][band], onward[BEST] > total[BEST], number)
            np.maximum(total[BEST], onward[BEST], out=total[BEST])
            total[RANDOM] += chance * onward[RANDOM]
        else:
            total += chance * onward
    return total
