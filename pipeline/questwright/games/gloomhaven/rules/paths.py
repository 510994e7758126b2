"""Where a figure can move, and at what cost."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.rules.board import Board

Gait = Literal["walk", "jump", "fly"]
Cost = tuple[int, int]
"""The negative hexes entered, then the movement spent. Any detour is better than one more trap."""


class Route(NamedTuple):
    harm: int
    movement: int
    hexes: tuple[Hex, ...]
    """Those entered, in order."""


@dataclass(frozen=True, slots=True)
class Ground:
    """The board as it is for one figure that is about to move."""

    board: Board
    gait: Gait
    obstacles: Container[Hex]
    negative: Container[Hex]
    """Traps and hazardous terrain."""
    difficult: Container[Hex]
    enemies: Container[Hex]
    allies: Container[Hex]

    def can_pass(self, hex_: Hex) -> bool:
        return self.gait != "walk" or not (hex_ in self.obstacles or hex_ in self.enemies)

    def can_stop(self, hex_: Hex) -> bool:
        return not (hex_ in self.enemies or hex_ in self.allies) and (
            self.gait == "fly" or hex_ not in self.obstacles
        )

    def entering(self, hex_: Hex) -> Cost:
        if self.gait != "walk":
            return 0, 1
        return int(hex_ in self.negative), 1 + (hex_ in self.difficult)

    def landing(self, hex_: Hex) -> Cost:
        """Return what it adds to end a move in a hex: a jump touches the ground only there."""
        if self.gait != "jump":
            return 0, 0
        return int(hex_ in self.negative), int(hex_ in self.difficult)

    def costs_from(self, start: Hex) -> dict[Hex, Cost]:
        """Return the least cost of ending in each hex where the figure may stop, however far it is."""
        costs = {}
        for there, (harm, movement) in self._spread(start, (0, 0), backwards=False).items():
            if there == start:
                costs[there] = (0, 0)
            elif self.can_stop(there):
                more_harm, more_movement = self.landing(there)
                costs[there] = (harm + more_harm, movement + more_movement)
        return costs

    def costs_to(self, goal: Hex) -> dict[Hex, Cost]:
        """Return the least cost of going on from each hex to end in `goal`."""
        return self._spread(goal, self.landing(goal), backwards=True) | {goal: (0, 0)}

    def _spread(self, origin: Hex, first: Cost, backwards: bool) -> dict[Hex, Cost]:
        settled: dict[Hex, Cost] = {}
        waiting = [(first, origin)]
        adjacent = self.board.adjacent
        while waiting:
            cost, here = heappop(waiting)
            if here in settled:
                continue
            settled[here] = cost
            if backwards and not self.can_pass(here):
                continue
            for there in adjacent[here]:
                if there not in settled and (backwards or self.can_pass(there)):
                    harm, movement = self.entering(here if backwards else there)
                    heappush(waiting, ((cost[0] + harm, cost[1] + movement), there))
        return settled

    def routes(self, start: Hex, movement: int, doors: Container[Hex] = ()) -> Mapping[Hex, Route]:
        """Return the safest way to each hex that this much movement reaches. A closed door ends a route."""
        best = {start: Route(0, 0, ())}
        cheapest: dict[Hex, int] = {}
        waiting: list[tuple[int, int, tuple[Hex, ...]]] = [(0, 0, (start,))]
        while waiting:
            harm, spent, path = heappop(waiting)
            here = path[-1]
            if cheapest.get(here, movement + 1) <= spent:
                continue
            cheapest[here] = spent
            more_harm, more_movement = self.landing(here)
            if here not in best and self.can_stop(here) and spent + more_movement <= movement:
                best[here] = Route(harm + more_harm, spent + more_movement, path[1:])
            if here in doors:
                continue
            for there in (*self.board.adjacent[here], *(door for door in around(here) if door in doors)):
                more_harm, more_movement = self.entering(there)
                if spent + more_movement <= movement and self.can_pass(there):
                    heappush(waiting, (harm + more_harm, spent + more_movement, (*path, there)))
        return dict(sorted(best.items()))
