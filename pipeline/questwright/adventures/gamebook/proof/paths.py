"""Paths through the states: to a fault, to a win, and as a real game that `replay` can tell."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from questwright.adventures.gamebook.model import WIN, Place
from questwright.adventures.gamebook.proof.courses import Fork, Tree
from questwright.adventures.gamebook.proof.forking import Move
from questwright.adventures.gamebook.proof.tables import Landing, State
from questwright.adventures.gamebook.proof.walk import Walk
from questwright.adventures.gamebook.reader import Reader
from questwright.adventures.playing import StuckError
from questwright.table import Decision, Setup, Table
from questwright.table.runner import OutOfKeys


class Step(NamedTuple):
    state: State
    way: int | None
    """None where the path stops on coming to the state."""


def path_to(state: State, way: int | None = None) -> list[Step]:
    """Return the path by which the walk first came to a state."""
    path = [Step(state, way)]
    while earlier := _step_before(path[-1].state):
        path.append(earlier)
    return path[::-1]


def _step_before(state: State) -> Step | None:
    row, column = state.cell
    for block, way, landing in state.block.came_by:
        rows, columns = np.flatnonzero(landing.rows == row), np.flatnonzero(landing.columns == column)
        if not len(rows) or not len(columns):
            continue
        if block is None:
            return None
        for own_row, own_column in np.argwhere(block.reached[rows[:, None], columns])[:1]:
            return Step(State(block, int(rows[own_row]), int(columns[own_column])), way)
    return None


def best_path(start: Landing) -> list[Step]:
    """Return a path to a win by the best choices, and the likeliest dice that leave a win possible."""
    first = start.table.state_at(start.rows[0], start.columns[0])
    if first is None or start.table.hopeless[first.cell]:
        return []
    path, seen = [Step(first, None)], {first}
    untried = [_best_ways(first.block.tree, first)]
    while path:
        state, way = path[-1].state, next(untried[-1], None)
        if way is None:
            del path[-1], untried[-1]
            continue
        path[-1] = Step(state, way)
        if state.block.ways[way].to == WIN:
            break
        onward = state.after(way)
        if onward and onward not in seen and not onward.block.table.hopeless[onward.cell]:
            seen.add(onward)
            path.append(Step(onward, None))
            untried.append(_best_ways(onward.block.tree, onward))
    return path


def _best_ways(tree: Tree, state: State) -> Iterator[int]:
    if not isinstance(tree, Fork):
        yield tree
    elif tree.chosen:
        yield from _best_ways(tree.branches[state.block.best[tree][state.row, state.column]], state)
    else:
        for number in np.argsort(tree.chances, kind="stable")[::-1]:
            yield from _best_ways(tree.branches[number], state)


def places_on(path: Sequence[Step]) -> list[Place]:
    *earlier, last = (step.state.block.table.stop for step in path)
    return [*(stop.place for stop in earlier if not stop.excess), last.place]


def droppable(walk: Walk, state: State, way: int) -> frozenset[str]:
    """Return the items of which a way out of a stop with an excess drops one."""
    table = state.block.table
    position = walk.things_carried(table, state.block.rows[[state.row]])[0, way]
    name = table.rows.variables[position].name
    if name in walk.book.luggage:
        return frozenset([name])
    return frozenset(walk.book.luggage.keys() - {variable.name for variable in table.rows.variables})


def as_game(walk: Walk, path: Sequence[Step]) -> tuple[Setup, list[str]]:
    """Return the set-up and the keys of a real game, with seed 0, that follows a path."""
    moves: list[Move] = []
    for state, way in path:
        if way is not None and state.block.table.stop.excess:
            moves.append(droppable(walk, state, way))
        elif way is not None:
            moves += walk.course(state).moves[way]
    start, dice = places_on(path)[0], [move for move in moves if isinstance(move, int)]
    table = Table(0)
    table.player = _Follower([move for move in moves if not isinstance(move, int)])
    with suppress(OutOfKeys, StuckError):
        Reader(walk.book, table, dice).read_from(start)
    fixed = {"dice": ",".join(map(str, dice))} if dice else {}
    return {"quest": start.adventure, "start": str(start.number), **fixed}, table.keys


class _Follower:
    def __init__(self, choices: Sequence[str | frozenset[str]]) -> None:
        self._choices = deque(choices)

    def decide(self, decision: Decision) -> str:
        if not self._choices:
            raise OutOfKeys(decision)
        choice = self._choices.popleft()
        if isinstance(choice, str):
            return choice
        return next(key for key, item in decision.options.items() if item in choice)
