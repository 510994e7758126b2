"""Walking the graph of states within a time limit."""

import heapq
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from questwright.adventures.explorer.paths import Trail
from questwright.adventures.explorer.states import ENDED, Edge, StateGraph

EDGES_IN_A_STEP = 8
"""To look at an edge is this much less work than to run an effect."""


class Walk(NamedTuple):
    times: Mapping[int, int]
    """The least time in which each state is reached."""
    endings: list[tuple[Trail, Edge]]
    """Each edge that ends the gathering phase or gets stuck, after the path to it."""


def walk(graph: StateGraph, starts: Iterable[int], limit: int, *, fewest_entries: bool = False) -> Walk:
    """Reach all that a time limit allows: the quickest states first, or the nearest."""
    order, times, endings = count(), dict[int, int](), []
    waiting: list[tuple[int, int, int, int, Trail]] = [(0, next(order), 0, state, state) for state in starts]
    while waiting:
        rank, _, time, state, trail = heapq.heappop(waiting)
        if times.get(state, limit + 1) <= time:
            continue
        times[state] = time
        edges = graph.edges_from(state)
        if not fewest_entries:  # That walk only tells again what another has found.
            graph.known.steps += len(edges) // EDGES_IN_A_STEP
        for edge in edges:
            target, cost = edge.target, edge.way.notes
            if time + cost.need > limit:
                continue
            later = time + cost.spent - cost.added
            if target < 0:
                endings.append((trail, edge))
            elif later < times.get(target, limit + 1):
                heapq.heappush(
                    waiting,
                    (rank + 1 if fewest_entries else later, next(order), later, target, (trail, edge)),
                )
    return Walk(times, endings)


def least_spent(graph: StateGraph, within: Walk) -> int | None:
    """Return the fewest time cards that are discarded on a way to the hunt."""
    waiting, seen = [(0, state) for state in within.times if graph.states[state].starting], set()
    while waiting:
        spent, state = heapq.heappop(waiting)
        if state == ENDED:
            return spent
        if state in within.times and state not in seen:
            seen.add(state)
            for edge in graph.edges.get(state, ()):
                heapq.heappush(waiting, (spent + edge.way.notes.spent, edge.target))
    return None
