"""How a monster or a summon picks its focus, where it moves and whom it attacks.

1. Its focus is the enemy that it could attack by entering the fewest negative hexes, then with the least
   movement. Proximity, then initiative, breaks a tie.
2. Of the hexes from which it could attack the focus, it wants the fewest negative hexes on the way, then
   one that it reaches this turn, then no disadvantage against the focus, then the most targets.
3. It picks its other targets as it picks a focus: least movement, then proximity, then initiative.
4. It attacks those from the hex with the fewest disadvantages, then the least movement.
5. If that hex is too far, it moves so as to leave the shortest way there, and no farther than that takes.

Whatever is still tied is for the players to choose.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.rules.aiming import Reach, area_hits, in_range
from questwright.games.gloomhaven.rules.paths import Ground

T = TypeVar("T")
Initiative = tuple[int, ...]
Group = frozenset[Hex]


class Plan(NamedTuple):
    move_to: Hex
    targets: tuple[Hex, ...]
    """The focus comes first."""
    focus: Hex | None


class _Stand(NamedTuple):
    """What an attack from one hex could hit."""

    singles: list[Hex]
    areas: list[tuple[Hex, ...]]
    hit: list[Hex]
    """Each enemy that is in either."""


def least(items: Iterable[T], key: Callable[[T], Any]) -> list[T]:
    """Return all the items that tie for the lowest key."""
    listed = list(items)
    if len(listed) < 2:
        return listed
    values = list(map(key, listed))
    lowest = min(values)
    return [item for value, item in zip(values, listed, strict=True) if value == lowest]


class Planner:
    """One figure's turn. `enemies` are those that it may target, and no `reach` means no attack."""

    def __init__(
        self,
        ground: Ground,
        start: Hex,
        enemies: Mapping[Hex, Initiative],
        movement: int,
        reach: Reach | None,
        muddled: bool = False,
    ) -> None:
        self._ground, self._board, self._start, self._movement = ground, ground.board, start, movement
        self._attacks, self._reach = reach is not None, reach or Reach()
        self._minds_adjacency = self._reach.range > 0 and not muddled
        self._rank = {each: (self._board.distance(start, each), enemies[each]) for each in sorted(enemies)}
        self._costs = ground.costs_from(start)
        self._stands: dict[Hex, _Stand] = {}

    def plans(self, keeping: Hex | None = None) -> list[Plan]:
        """Return every outcome that the rules allow. An earlier focus is kept if it can be hit."""
        kept = keeping is not None and keeping in self._rank and keeping in self._stand(self._start).hit
        found: dict[tuple[Hex, Group], Plan] = {}
        for focus in [keeping] if keeping and kept else self._focuses():
            for plan in self._plans_for(focus):
                found.setdefault((plan.move_to, frozenset(plan.targets)), plan)
        return sorted(found.values()) or [Plan(self._start, (), None)]

    def _stand(self, hex_: Hex) -> _Stand:
        if hex_ not in self._stands:
            board, reach = self._board, self._reach
            singles = in_range(board, hex_, reach, self._rank) if reach.singles else []
            areas = area_hits(board, hex_, reach, self._rank)
            hit = sorted({*singles}.union(*areas)) if areas else singles
            self._stands[hex_] = _Stand(singles, areas, hit)
        return self._stands[hex_]

    def _focuses(self) -> list[Hex]:
        nearest: list[Hex] = []
        lowest = None
        for hex_, cost in sorted(self._costs.items(), key=itemgetter(1)):
            if nearest and cost != lowest:
                break
            lowest = cost
            nearest += self._stand(hex_).hit
        return least(dict.fromkeys(nearest), self._rank.__getitem__)

    def _plans_for(self, focus: Hex) -> Iterator[Plan]:
        costs = self._costs
        near = costs.keys() if self._reach.area else self._board.within(focus, self._reach.range or 1)
        places = [each for each in costs if each in near]
        safe = [each for each in places if costs[each][0] == 0 and costs[each][1] <= self._movement]
        hexes = [each for each in safe if focus in self._stand(each).hit]
        hexes = least(
            hexes or (each for each in places if focus in self._stand(each).hit),
            lambda each: (costs[each][0], costs[each][1] > self._movement, self._hampered(each, [focus])),
        )
        choices = least(
            ((each, group) for each in hexes for group in self._groups(each, focus)),
            lambda choice: (
                -len(choice[1]),
                costs[choice[0]][1],
                sorted(map(self._rank.__getitem__, choice[1])),
            ),
        )
        groups = dict.fromkeys(group for _, group in choices)
        for goal, group in least(
            ((each, group) for group in groups for each in hexes if self._can_attack(each, group)),
            lambda choice: (self._hampered(*choice), costs[choice[0]][1]),
        ):
            if costs[goal][1] > self._movement:
                yield from (Plan(step, (), focus) for step in self._towards(goal))
            else:
                others = sorted(group - {focus}, key=lambda each: (self._rank[each], each))
                yield Plan(goal, (focus, *others) if self._attacks else (), focus)

    def _hampered(self, hex_: Hex, targets: Iterable[Hex]) -> int:
        """Count the targets against which standing here is what gives disadvantage."""
        return sum(each in self._board.adjacent[hex_] for each in targets) if self._minds_adjacency else 0

    def _groups(self, hex_: Hex, focus: Hex) -> Iterator[Group]:
        """Yield the best groups of targets, with the focus among them, for each way to lay the area."""
        stand = self._stand(hex_)
        for area in (*stand.areas, ()):
            certain, spare = {*area, focus}, self._reach.singles - (focus not in area)
            if spare < 0 or (focus not in area and focus not in stand.singles):
                continue
            others = sorted(
                (each for each in stand.singles if each not in certain), key=self._rank.__getitem__
            )
            if spare == 0 or len(others) <= spare:
                yield frozenset([*certain, *others[:spare]])
                continue
            last = self._rank[others[spare - 1]]
            better = [each for each in others if self._rank[each] < last]
            tied = [each for each in others if self._rank[each] == last]
            for picked in combinations(tied, spare - len(better)):
                yield frozenset([*certain, *better, *picked])

    def _can_attack(self, hex_: Hex, group: Group) -> bool:
        stand = self._stand(hex_)
        return any(
            group.issuperset(area)
            and len(rest := group.difference(area)) <= self._reach.singles
            and rest.issubset(stand.singles)
            for area in (*stand.areas, ())
        )

    def _towards(self, goal: Hex) -> list[Hex]:
        costs, onward = self._costs, self._ground.costs_to(goal)
        return least(
            (each for each in costs if costs[each][1] <= self._movement and each in onward),
            lambda each: (costs[each][0] + onward[each][0], onward[each][1], costs[each][1]),
        )
