"""The chances in entries that lead back to each other, as the solution of linear equations.

Each state, and each further fork within its entry, is an unknown. Random play is one system. The best play
is found by policy iteration: solve for some choices, improve them, and stop when none can be improved.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, identity
from scipy.sparse.csgraph import breadth_first_order, connected_components, reverse_cuthill_mckee
from scipy.sparse.linalg import splu

from questwright.adventures.gamebook.model import WIN
from questwright.adventures.gamebook.proof.budget import ARRAY_CALLS, BAND_STEP, EQUATION, Budget
from questwright.adventures.gamebook.proof.courses import Fork, Tree
from questwright.adventures.gamebook.proof.tables import Array, Block, StateTable

_OUT = -1
_NOISE = 1e-12
"""A choice that is better by a smaller share than this is only better by rounding."""
_SMALL_KNOT = 64
"""A knot is a group of unknowns that all depend on each other."""
_SIZE_WORTH_JUDGING = 1000
_BYTES_FOR_A_LINK = 200


class _Links(NamedTuple):
    """From forks to their branches, in parallel arrays."""

    source: Array
    target: Array
    """`_OUT` for a branch that leaves the loop."""
    chance: Array
    branch: Array
    """Its number, or -1 where the dice pick it."""
    best: Array
    """For a branch that leaves, the chance of winning from there. For any other, 0."""
    random: Array


def chances_in_loop(
    tables: Sequence[StateTable], known: Mapping[StateTable, Array], budget: Budget
) -> dict[StateTable, Array]:
    unknowns = _Unknowns(tables, known, budget)
    equations = _Equations(unknowns.count, unknowns.links(), budget)
    best, branches = equations.best_play()
    chances = np.clip([best, equations.random_play()], 0, 1)
    for block, fork, numbers in unknowns.choices:
        block.best[fork] = np.zeros(block.reached.shape, np.min_scalar_type(len(fork.branches)))
        block.best[fork][block.reached] = branches[numbers]
    return {table: chances.take(numbers, axis=1) for table, numbers in unknowns.numbers.items()}


class _Unknowns:
    """Numbers the states and forks of some tables, and lists the links between them."""

    def __init__(
        self, tables: Sequence[StateTable], known: Mapping[StateTable, Array], budget: Budget
    ) -> None:
        self._known, self._budget = known, budget
        self.count = self._link_count = 0
        self.numbers = {table: np.zeros(table.shape, np.int32) for table in tables}
        self.choices: list[tuple[Block, Fork, Array]] = []
        self._parts: list[_Links] = []
        blocks = {block: self._more(np.count_nonzero(block.reached)) for t in tables for block in t.blocks}
        for block, numbers in blocks.items():
            rows, columns = np.nonzero(block.reached)
            self.numbers[block.table][block.rows[rows], block.columns[columns]] = numbers
        for block, numbers in blocks.items():
            self._link(block.tree, numbers, block)

    def links(self) -> _Links:
        return _Links(*map(np.concatenate, zip(*self._parts, strict=True)))

    def _more(self, count: int | np.intp) -> Array:
        self.count += int(count)
        self._budget.make_room(self.count * _BYTES_FOR_A_LINK)
        return np.arange(self.count - count, self.count, dtype=np.int32)

    def _link(self, tree: Tree, sources: Array, block: Block) -> None:
        fork = tree if isinstance(tree, Fork) else Fork(False, (1.0,), (tree,))
        if fork.chosen:
            self.choices.append((block, fork, sources))
        size = len(sources)
        for number, (chance, branch) in enumerate(zip(fork.chances, fork.branches, strict=True)):
            self._link_count += size
            self._budget.spend(ARRAY_CALLS + size * EQUATION)
            self._budget.make_room(self._link_count * _BYTES_FOR_A_LINK)
            targets, wins = np.full(size, _OUT, np.int32), np.zeros((2, size))
            if isinstance(branch, Fork):
                targets = self._more(size)
                self._link(branch, targets, block)
            elif not (landing := block.landings[branch]):
                wins[:] = block.ways[branch].to == WIN
            elif landing.table in self.numbers:
                targets = landing.gather(self.numbers[landing.table])[block.reached]
            else:
                wins = landing.gather(self._known[landing.table])[:, block.reached]
            branches = np.full(size, number if fork.chosen else -1, np.int16)
            self._parts.append(_Links(sources, targets, np.full(size, chance), branches, *wins))


class _Equations:
    def __init__(self, count: int, links: _Links, budget: Budget) -> None:
        self._count, self._links, self._budget = count, links, budget
        self._inside = links.target != _OUT
        # A search backwards from the wins, which count as one more unknown.
        useful = self._inside | (links.best > 0)
        targets = np.where(self._inside, links.target, count)
        backwards = _matrix(np.ones(len(targets)), targets, links.source, useful, count + 1)
        nearer = breadth_first_order(backwards, count)[1][links.source]
        self._hopeful = nearer >= 0
        """The links of unknowns that can win. The others are 0, and would make the system singular."""
        self._towards_a_win = useful & (targets == nearer)

    def random_play(self) -> Array:
        return self._solve(self._links.chance, self._links.random)

    def best_play(self) -> tuple[Array, Array]:
        """Return the chances, and the branch to take at each choice.

        The first choices head for a win, and only a better one replaces one. So play never goes in a circle.
        """
        links, branches = self._links, np.zeros(self._count, np.int16)
        chosen = links.branch >= 0
        first = np.flatnonzero(chosen & self._towards_a_win)
        branches[links.source[first]] = links.branch[first]
        while True:
            weights = np.where(chosen, branches[links.source] == links.branch, links.chance)
            chances = self._solve(weights, links.best)
            offered = np.where(self._inside, chances[links.target], links.best)
            better = np.flatnonzero(chosen & (offered > chances[links.source] * (1 + _NOISE)))
            if not len(better):
                return chances, branches
            better = better[np.argsort(-offered[better], kind="stable")]
            improved, best_of_each = np.unique(links.source[better], return_index=True)
            branches[improved] = links.branch[better[best_of_each]]

    def _solve(self, weights: Array, wins: Array) -> Array:
        """Solve `chances = steps @ chances + at_once`, one group of unknowns after another."""
        links, count = self._links, self._count
        self._budget.spend(10 * ARRAY_CALLS + count * EQUATION)
        used = self._hopeful & self._inside & (weights > 0)
        steps = _matrix(weights, links.source, links.target, used, count)
        knots = connected_components(steps, connection="strong")[1]
        if (knots[links.source[used]] < knots[links.target[used]]).any():
            knots[:] = 0  # SciPy numbers a knot after those that it leads to, but does not promise to.
        order = np.argsort(knots, kind="stable")
        steps = steps[order][:, order]
        at_once = np.bincount(links.source, weights * wins, count)[order]
        chances = np.zeros(count)
        for group, is_one_knot in _groups(np.bincount(knots)):
            rows = steps[group]
            system = (identity(rows.shape[0]) - rows[:, group]).tocsc()
            if is_one_knot:
                self._pay_for_knot(system)
                factors = splu(system, "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
            else:
                factors = splu(system, "NATURAL", diag_pivot_thresh=0, relax=1, panel_size=1)
            chances[group] = factors.solve(at_once[group] + rows @ chances)
        solved = np.zeros(count)
        solved[order] = chances
        return solved

    def _pay_for_knot(self, system: csr_array) -> None:
        """Judge the work beforehand, by how narrow a band round the diagonal the system can be put in."""
        size = system.shape[0]
        self._budget.spend(10 * ARRAY_CALLS + 5 * size * EQUATION)
        if size > _SIZE_WORTH_JUDGING:
            both_ways = (abs(system) + abs(system.T)).tocsr()
            rank = np.argsort(reverse_cuthill_mckee(both_ways, symmetric_mode=True))
            widths = rank - np.minimum.reduceat(rank[both_ways.indices], both_ways.indptr[:-1])
            self._budget.spend(float(np.square(widths, dtype=float).sum()) * BAND_STEP)
            self._budget.make_room(2 * int(widths.sum()))


def _groups(sizes: Array) -> Iterator[tuple[slice, bool]]:
    """Yield each large knot alone, and the small ones between two together."""
    ends, done = np.cumsum(sizes), 0
    for knot in np.flatnonzero(sizes > _SMALL_KNOT):
        start, end = int(ends[knot] - sizes[knot]), int(ends[knot])
        if done < start:
            yield slice(done, start), False
        yield slice(start, end), True
        done = end
    if done < ends[-1]:
        yield slice(done, int(ends[-1])), False


def _matrix(values: Array, rows: Array, columns: Array, kept: Array, size: int) -> csr_array:
    cells = (rows[kept].astype(np.int32), columns[kept].astype(np.int32))
    return csr_array((values[kept], cells), shape=(size, size))
