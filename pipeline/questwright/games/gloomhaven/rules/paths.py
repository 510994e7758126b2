"""Where a figure can move, and at what cost."""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.rules.board import FAR, Board

Gait = Literal["walk", "jump", "fly"]
Cost = tuple[int, int]
"""The negative hexes entered, then the movement spent. Any detour is better than one more trap."""
_NONE: Set[Hex] = frozenset()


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
    obstacles: Set[Hex]
    negative: Set[Hex]
    """Traps and hazardous terrain."""
    difficult: Set[Hex]
    enemies: Collection[Hex]
    allies: Collection[Hex]

    @property
    def barred(self) -> Set[Hex]:
        """The hexes that it cannot pass through."""
        return {*self.obstacles, *self.enemies} if self.gait == "walk" else _NONE

    @property
    def taken(self) -> Set[Hex]:
        """The hexes that it cannot stop in."""
        figures = {*self.enemies, *self.allies}
        return figures if self.gait == "fly" else figures.union(self.obstacles)

    def _felt(self, gait: Gait) -> tuple[Set[Hex], Set[Hex]]:
        """Return the negative and the difficult hexes if it has this gait, and none if not.

        A walk feels each hex that it enters, and a jump only the one that it lands in.
        """
        return (self.negative, self.difficult) if self.gait == gait else (_NONE, _NONE)

    def costs_from(self, start: Hex) -> dict[Hex, Cost]:
        """Return the least cost of ending in each hex where the figure may stop, however far it is."""
        adjacent, taken = self.board.adjacent, self.taken
        negative, difficult = self._felt("walk")
        hard_landing, slow_landing = self._felt("jump")
        costs: dict[Hex, Cost] = {}
        # Entering a hex costs the same from every side, so the first way that is found is the cheapest.
        found, waiting = {start, *self.barred}, [(0, 0, start)]
        while waiting:
            harm, spent, here = heappop(waiting)
            if here == start:
                costs[here] = (0, 0)
            elif here not in taken:
                costs[here] = (harm + (here in hard_landing), spent + (here in slow_landing))
            for there in adjacent[here]:
                if there not in found:
                    found.add(there)
                    heappush(waiting, (harm + (there in negative), spent + 1 + (there in difficult), there))
        return costs

    def costs_to(self, goal: Hex) -> dict[Hex, Cost]:
        """Return the least cost of going on from each hex to end in `goal`."""
        adjacent, barred = self.board.adjacent, self.barred
        negative, difficult = self._felt("walk")
        hard_landing, slow_landing = self._felt("jump")
        costs = {goal: (0, 0)}
        waiting = [
            (
                int(goal in negative or goal in hard_landing),
                1 + (goal in difficult or goal in slow_landing),
                goal,
            )
        ]
        while waiting:
            harm, spent, here = heappop(waiting)
            for there in () if here in barred else adjacent[here]:
                if there not in costs:
                    costs[there] = (harm, spent)
                    heappush(waiting, (harm + (there in negative), spent + 1 + (there in difficult), there))
        return costs

    def harms(self, start: Hex, movement: int, doors: Collection[Hex] = ()) -> dict[Hex, int]:
        """Return the `harm` of each of the `routes`, which is much less work than finding them."""
        adjacent, barred, taken = self.board.with_doors(doors), self.barred, self.taken
        negative, difficult = self._felt("walk")
        hard_landing, slow_landing = self._felt("jump")
        safest = {start: 0}
        # Shorter ways are tried first, so a later way into a hex is worth following only if it is safer.
        by_length: list[list[tuple[Hex, int]]] = [[(start, 0)], *([] for _ in range(movement))]
        for spent in range(movement):
            for here, harm in by_length[spent]:
                for there in adjacent[here]:
                    if safest.get(there, FAR) <= harm or there in barred:
                        continue
                    total, more = spent + 1 + (there in difficult), harm + (there in negative)
                    if total <= movement and more < safest.get(there, FAR):
                        safest[there] = more
                        by_length[total].append((there, more))
        too_far = {each for each, _ in by_length[-1] if each in slow_landing} if slow_landing else _NONE
        ends = (safest.keys() - taken - too_far) | {start}
        return {end: safest[end] + (end in hard_landing and end != start) for end in sorted(ends)}

    def routes(self, start: Hex, movement: int, doors: Collection[Hex] = ()) -> Mapping[Hex, Route]:
        """Return the safest way to each hex that this much movement reaches. A closed door ends a route."""
        adjacent, barred, taken = self.board.with_doors(doors), self.barred, self.taken
        negative, difficult = self._felt("walk")
        hard_landing, slow_landing = self._felt("jump")
        best = {start: Route(0, 0, ())}
        # Safer ways are tried first, so a later way into a hex is worth following only if it is shorter.
        shortest = {start: 0}
        waiting: list[tuple[int, int, tuple[Hex, ...]]] = [(0, 0, (start,))]
        while waiting:
            harm, spent, path = heappop(waiting)
            here = path[-1]
            if here not in best and here not in taken and spent + (here in slow_landing) <= movement:
                best[here] = Route(harm + (here in hard_landing), spent + (here in slow_landing), path[1:])
            if spent == movement:
                continue
            for there in adjacent[here]:
                total = spent + 2 if there in difficult else spent + 1
                if total < shortest.get(there, movement + 1) and there not in barred:
                    shortest[there] = total
                    heappush(waiting, (harm + (there in negative), total, (*path, there)))
        return dict(sorted(best.items()))
