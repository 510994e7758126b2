"""Whom an attack can reach from a hex."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from questwright.games.gloomhaven.model.hexes import Hex, Shape, around, coverings, orientations
from questwright.games.gloomhaven.rules.board import Board


@dataclass(frozen=True, slots=True)
class Reach:
    """The part of an attack that decides whom it can hit."""

    range: int = 0
    """0 is melee."""
    targets: int = 1
    """An area counts as one."""
    area: Shape = ()
    """In a melee attack, as offsets from the attacker."""

    @property
    def singles(self) -> int:
        """How many enemies may be picked one by one."""
        return self.targets - bool(self.area)


def in_range(board: Board, origin: Hex, reach: Reach, enemies: Collection[Hex]) -> list[Hex]:
    within = board.within(origin, reach.range or 1)
    return [enemy for enemy in enemies if enemy in within]


def area_hits(board: Board, origin: Hex, reach: Reach, enemies: Collection[Hex]) -> list[tuple[Hex, ...]]:
    """Return each group of enemies that the area can cover. Only those in line of sight are attacked."""
    if not reach.area:
        return []
    seen = [each for each in enemies if board.sees(origin, each)]
    if reach.range:
        within = _within(board, origin, reach.range)
        laid = [cells for enemy in seen for cells in _over(enemy, reach.area) if not within.isdisjoint(cells)]
    else:
        laid = _beside(origin, reach.area)
    groups = dict.fromkeys([cells.intersection(seen) for cells in laid])
    return [tuple(each for each in seen if each in group) for group in groups if group]


@lru_cache(maxsize=4096)
def _within(board: Board, origin: Hex, range_: int) -> set[Hex]:
    """Range is never counted through a wall, but the one hex of an area that is in range may be one."""
    found = {origin}
    for here, steps in board.distances(origin).items():
        if steps >= range_:
            break
        found.update(board.adjacent[here], board.solid.intersection(around(here)))
    return found


@lru_cache(maxsize=4096)
def _over(target: Hex, area: Shape) -> tuple[frozenset[Hex], ...]:
    return tuple(frozenset(target.plus(offset) for offset in shape) for shape in coverings(area))


@lru_cache(maxsize=4096)
def _beside(attacker: Hex, area: Shape) -> list[frozenset[Hex]]:
    return [frozenset(attacker.plus(offset) for offset in shape) for shape in orientations(area)]
