"""The exact chance of each scoutfly band, when every choice is made at random."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from questwright.adventures.explorer.dependencies import Dependencies
from questwright.adventures.explorer.states import ENDED, StateGraph
from questwright.adventures.graphs import strongly_connected
from questwright.games.monster_hunter.checks.explorer.table_copy import TRACKS
from questwright.games.monster_hunter.checks.explorer.walks import EDGES_IN_A_STEP, walk
from questwright.games.monster_hunter.model import ScoutflyLevel
from questwright.games.monster_hunter.model.symbols import BANDS

Step = tuple[int, int, int, int]
"""A target state, or `-1 - tracks` for the hunt; then the time cards spent, added and needed."""


@lru_cache(maxsize=4)
def _sums(tokens: tuple[int, ...], most: int) -> list[Counter[int]]:
    """For each size of hand up to the most, count the hands of track tokens that give each sum."""
    hands = [Counter({0: 1})] + [Counter[int]() for _ in range(most)]
    for value in tokens:
        for size in range(most, 0, -1):
            for total, ways in hands[size - 1].items():
                hands[size][total + value] += ways
    return hands


def band_chances(
    tokens: Sequence[int], level: ScoutflyLevel, by_count: Mapping[int, float], known: Dependencies
) -> dict[str, float]:
    """Turn the chance of each number of tokens into the chance of each band."""
    chances, most = dict.fromkeys(BANDS, 0.0), max(by_count, default=0)
    spread = max(tokens, default=0) - min(tokens, default=0)
    known.step(len(tokens) * most * (most * spread // 2 + 1) // (4 * EDGES_IN_A_STEP))
    for size, chance in sorted(by_count.items()):
        sums = _sums(tuple(tokens), most)[size]
        hands = sums.total()
        for total, ways in sums.items():
            chances[level.band(total)] += chance * (ways / hands)
    return chances


def _steps_from(graph: StateGraph, start: int, limit: int) -> dict[int, dict[Step, float]]:
    reached = walk(graph, [start], limit).times
    steps: dict[int, dict[Step, float]] = {}
    waiting = [start]
    while waiting:
        if (state := waiting.pop()) not in steps:
            own = steps[state] = defaultdict[Step, float](float)
            for target, way in graph.edges.get(state, ()):
                cost = (way.notes.spent, way.notes.added, way.notes.need)
                if way.chance and target == ENDED:
                    own[-1 - way.values[TRACKS], *cost] += way.chance
                elif way.chance and target in reached:
                    own[target, *cost] += way.chance
                    waiting.append(target)
    return steps


def _open_up(loop: list[int], steps: dict[int, dict[Step, float]], known: Dependencies) -> None:
    """Replace the free steps inside a loop by the ways out of it, by Gauss-Jordan elimination."""
    for state in loop:
        own = steps[state]
        stay = own.pop((state, 0, 0, 0), 0.0)
        steps[state] = own = (
            {step: chance / (1 - stay) for step, chance in own.items()} if stay < 1 - 1e-12 else {}
        )
        known.step(len(loop) // EDGES_IN_A_STEP)
        for other in loop:
            if through := steps[other].pop((state, 0, 0, 0), 0.0):
                known.step(len(own) // EDGES_IN_A_STEP)
                for step, chance in own.items():
                    steps[other][step] = steps[other].get(step, 0.0) + through * chance


def arrivals(graph: StateGraph, start: int, limit: int) -> dict[int, float]:
    """Return the chance of reaching the hunt with each number of track tokens."""
    steps = _steps_from(graph, start, limit)
    free = {state: [step[0] for step in own if not step[1]] for state, own in steps.items()}
    order = []
    for loop in strongly_connected(free):
        _open_up(loop, steps, graph.known)
        order += loop
    order.reverse()
    rank = {state: place for place, state in enumerate(order)}
    ranked = [
        [(rank.get(step[0], step[0]), *step[1:], chance) for step, chance in steps[state].items()]
        for state in order
    ]
    # The chance of standing somewhere: by time spent, then by the state's rank and the cards shuffled in.
    standing: dict[int, dict[tuple[int, int], float]] = defaultdict(dict, {0: {(rank[start], 0): 1.0}})
    arrived: dict[int, float] = defaultdict(float)
    while standing:
        now = standing.pop(spent := min(standing))
        waiting = sorted(now)
        graph.known.step(sum(len(ranked[place]) for place, _ in waiting) // (2 * EDGES_IN_A_STEP))
        while waiting:
            place, extra = here = heapq.heappop(waiting)
            mass, left = now[here], limit + extra - spent
            for target, cost, added, need, chance in ranked[place]:
                if need > left:
                    continue
                if target < 0:
                    arrived[-1 - target] += mass * chance
                    continue
                then, there = standing[spent + cost] if cost else now, (target, extra + added)
                if there in then:
                    then[there] += mass * chance
                else:
                    then[there] = mass * chance
                    if not cost:
                        heapq.heappush(waiting, there)
    return arrived
