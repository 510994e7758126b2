"""Moves by destination: every node where a move may end, and the steps that lead there."""

from questwright.games.monster_hunter.model.board import DISTANCE, NAMES, arcs_holding
from questwright.games.monster_hunter.model.symbols import ARCS
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.movement import Chase, Stride
from questwright.games.monster_hunter.terminal.tabletop import TERRAIN
from questwright.table import Choice

_Path = tuple[int, ...]


def node_label(hunt: Hunt, node: int) -> str:
    """Name a node with its terrain's sign, its arcs, its distance from the monster, and its tokens."""
    monster = hunt.monster
    arcs = "/".join(arc for arc in ARCS if arc in arcs_holding(monster.node, monster.facing, node))
    sign = TERRAIN[hunt.terrain[node]] if node in hunt.terrain else ""
    tokens = [marker.name for marker in hunt.counters.directly_on(node)]
    return ", ".join([f"{NAMES[node]}{sign} {arcs} {DISTANCE[monster.node][node]}", *tokens])


def _snags(hunt: Hunt, path: _Path) -> list[int]:
    """Return the nodes that cost something to enter."""
    return [node for node in path if hunt.terrain.get(node) == "pond" or hunt.counters.directly_on(node)]


def _destinations(hunt: Hunt, stride: Stride) -> dict[int, _Path]:
    """Find the way to each node: past the fewest ponds and tokens, and then the shortest."""
    ends: dict[int, _Path] = {}
    reached: dict[int, _Path] = {stride.hunter.node: ()}

    def keep_better(paths: dict[int, _Path], node: int, path: _Path) -> None:
        if node not in paths or len(_snags(hunt, path)) < len(_snags(hunt, paths[node])):
            paths[node] = path

    while reached:
        onward: dict[int, _Path] = {}
        for node, path in reached.items():
            for near in stride.steps(node, hunt.monster.node).values() if stride.left else [-1]:
                if near < 0:
                    keep_better(ends, node, path)
                else:
                    keep_better(onward, near, (*path, near))
        reached, stride = onward, stride.after_a_step()
    return ends


def of_a_hunter(hunt: Hunt, stride: Stride) -> list[Choice]:
    choices = []
    for node, path in sorted(_destinations(hunt, stride).items(), key=lambda end: (bool(end[1]), end[0])):
        steps = [("step", NAMES[each]) for each in path]
        if len(path) < stride.left:
            steps.append(("step", "stop"))
        label = node_label(hunt, node) if path else "Stay"
        if crossed := _snags(hunt, path[:-1]):
            label += f", over {' '.join(NAMES[each] for each in crossed)}"
        choices.append(Choice(label, steps))
    return choices


def of_the_monster(hunt: Hunt, chase: Chase) -> list[Choice]:
    """Offer each node where it ends, or first runs into a hunter."""
    occupied = [hunter.node for hunter in hunt.hunters]
    ends: dict[int, _Path] = {}
    reached: dict[int, _Path] = {hunt.monster.node: ()}
    for _ in range(chase.left):
        onward: dict[int, _Path] = {}
        for node, path in reached.items():
            if not (steps := chase.steps(node)):
                ends[node] = path
            for near in steps.values():
                (ends if near in occupied else onward).setdefault(near, (*path, near))
        reached = onward
    return [
        Choice(
            f"{NAMES[node]}, onto a hunter" if node in occupied else NAMES[node],
            [("monster-step", NAMES[each]) for each in path],
        )
        for node, path in sorted((ends | reached).items())
    ]
