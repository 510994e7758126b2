"""The board: 6 by 6 nodes, numbered in rows from the top left. A diagonal step counts as one."""

from functools import cache

from questwright.games.monster_hunter.model.symbols import ARCS

SIDE = 6
NODES = range(SIDE * SIDE)
NAMES = tuple(f"{'ABCDEF'[node % SIDE]}{node // SIDE + 1}" for node in NODES)
NUMBERS = {name: node for node, name in enumerate(NAMES)}
FACINGS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
DISTANCE = tuple(
    tuple(max(abs(a % SIDE - b % SIDE), abs(a // SIDE - b // SIDE)) for b in NODES) for a in NODES
)
ADJACENT = tuple(tuple(b for b in NODES if DISTANCE[a][b] == 1) for a in NODES)


def step(node: int, facing: int) -> int | None:
    """Return the next node in a direction, or None at the edge."""
    across, down = STEPS[facing % 8]
    x, y = node % SIDE + across, node // SIDE + down
    return y * SIDE + x if 0 <= x < SIDE and 0 <= y < SIDE else None


def _offset(node: int, other: int) -> tuple[int, int]:
    return other % SIDE - node % SIDE, other // SIDE - node // SIDE


@cache
def facing_towards(node: int, target: int) -> int:
    """Return the one of the eight facings that points most nearly at a target."""
    x, y = _offset(node, target)
    return max(range(8), key=lambda f: (x * STEPS[f][0] + y * STEPS[f][1]) / (2**0.5 if f % 2 else 1))


@cache
def arcs_holding(node: int, facing: int, other: int) -> frozenset[str]:
    """Return the arcs of a monster that hold another node. A node on a boundary is in both."""
    x, y = _offset(node, other)
    across, down = STEPS[facing]
    ahead, right = x * across + y * down, y * across - x * down
    inside = (ahead >= abs(right), right >= abs(ahead), -ahead >= abs(right), -right >= abs(ahead))
    return frozenset(arc for arc, holds in zip(ARCS, inside, strict=True) if holds)
