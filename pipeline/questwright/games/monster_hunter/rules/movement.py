"""How hunters and the monster move, and whom the monster targets."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from questwright.games.monster_hunter.model.board import (
    ADJACENT,
    DISTANCE,
    NAMES,
    NUMBERS,
    SIDE,
    arcs_holding,
    facing_towards,
    step,
)
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.hunters import threat
from questwright.games.monster_hunter.rules.party import Hunter


class Stride(NamedTuple):
    """What is left of a hunter's move."""

    hunter: Hunter
    left: int
    """The nodes that the hunter may still move."""
    direction: str = "any"
    at_least: int = 0
    """The nodes that they must still move."""
    within: int = 99
    """The distance from the monster at which they must end, if that can be done."""

    def after_a_step(self) -> "Stride":
        return Stride(self.hunter, self.left - 1, self.direction, max(0, self.at_least - 1), self.within)

    def steps(self, node: int, monster: int) -> Mapping[str, int]:
        """Return the nodes that may come after one, and `stop` as -1 if the hunter may stay."""
        _, left, direction, at_least, within = self
        now = DISTANCE[monster][node]
        nearest = now + 1 if direction == "away" else 1
        farthest = within if direction == "away" else within + left - 1
        if direction == "towards":
            farthest = min(farthest, now - 1)
        return _steps(node, monster, nearest, min(farthest, SIDE), not at_least and now <= within)


class Chase(NamedTuple):
    """What is left of the monster's move."""

    target: Hunter
    direction: str
    left: int

    def steps(self, node: int) -> Mapping[str, int]:
        return _monster_steps(node, self.target.node, self.direction)


@cache
def _steps(node: int, monster: int, nearest: int, farthest: int, may_stop: bool) -> Mapping[str, int]:
    distance = DISTANCE[monster]
    options = _named(near for near in ADJACENT[node] if nearest <= distance[near] <= farthest)
    if may_stop or not options:
        options["stop"] = -1
    return options


@cache
def _monster_steps(node: int, target: int, direction: str) -> Mapping[str, int]:
    if direction in ("left", "right"):
        beside = step(node, facing_towards(node, target) + (2 if direction == "right" else -2))
        return _named([] if beside is None else [beside])
    distance = DISTANCE[target]
    wanted = distance[node] + (-1 if direction == "towards" else 1)
    return _named(near for near in ADJACENT[node] if distance[near] == wanted)


def _named(nodes: Iterable[int]) -> dict[str, int]:
    return {NAMES[node]: node for node in nodes}


def enter(hunt: Hunt, hunter: Hunter, node: int) -> None:
    hunter.node = node
    if hunt.terrain.get(node) == "pond" and not hunt.abilities.switched("ignore-ponds", hunter):
        hunter.damage_deck.discard(*hunter.damage_deck.deal(1))
        hunt.table.emit("pond", hunter=hunter)
    hunt.abilities.fire("hunter-enters", hunter)


def place_hunter(hunt: Hunt, hunter: Hunter) -> None:
    """Put a hunter on a starting node, or beside the only one if the monster stands there."""
    starts = [NUMBERS[name] for name in hunt.quest.map.hunters]
    free = [node for node in starts if node != hunt.monster.node] or ADJACENT[starts[0]]
    enter(hunt, hunter, hunt.table.decide(hunter.seat, "place", _named(free), Stride(hunter, 1)))


def move_hunter(
    hunt: Hunt, hunter: Hunter, nodes: int, direction: str = "any", *, at_least: int = 0, within: int = 99
) -> None:
    """Move node by node, up to `nodes`, ending `within` a distance of the monster if that can be done."""
    for moved in range(nodes):
        stride = Stride(hunter, nodes - moved, direction, max(0, at_least - moved), within)
        options = stride.steps(hunter.node, hunt.monster.node)
        if (node := hunt.table.decide(hunter.seat, "step", options, stride)) < 0:
            return
        hunter.deeds.add("moved")
        enter(hunt, hunter, node)
        if hunter.fainted:
            return


def choose_target(hunt: Hunt, symbol: str) -> Hunter | None:
    """The closest or farthest hunter; then the highest threat; then the players' choice."""
    distance, sign = DISTANCE[hunt.monster.node], -1 if symbol == "closest" else 1
    ranks = [((sign * distance[hunter.node], threat(hunt, hunter)), hunter) for hunter in hunt.standing]
    if not ranks:
        return None
    best = max(rank for rank, _ in ranks)
    return hunt.table.decide(None, "target", {hunter.id: hunter for rank, hunter in ranks if rank == best})


def find_target(hunt: Hunt) -> Hunter | None:
    """Return the monster's target, choosing one if it has none or that hunter has fainted."""
    monster = hunt.monster
    if not monster.target or monster.target.fainted:
        monster.target = choose_target(hunt, monster.behaviour.target if monster.behaviour else "closest")
        if monster.target:
            hunt.table.emit("target", hunter=monster.target)
    return monster.target


def move_monster(hunt: Hunt, target: Hunter, direction: str, nodes: int) -> None:
    monster = hunt.monster
    monster.facing = facing_towards(monster.node, target.node)
    for moved in range(nodes):
        chase = Chase(target, direction, nodes - moved)
        if not (ways := chase.steps(monster.node)):
            break
        _land(hunt, hunt.table.decide(None, "monster-step", ways, chase))
        if target.fainted:
            break
        monster.facing = facing_towards(monster.node, target.node)
    hunt.table.emit("monster-moves")


def leap_to(hunt: Hunt, terrain: str) -> None:
    """Place the monster on the farthest node with some terrain, without turning it."""
    distance = DISTANCE[hunt.monster.node]
    if nodes := sorted(node for node, kind in hunt.terrain.items() if kind == terrain):
        most = max(distance[node] for node in nodes)
        farthest = _named(node for node in nodes if distance[node] == most)
        place_monster(hunt, hunt.table.decide(None, "monster-step", farthest))


def place_monster(hunt: Hunt, node: int) -> None:
    """Put the monster on a node as if it had moved there, without turning it."""
    _land(hunt, node)
    hunt.table.emit("monster-moves")


def _land(hunt: Hunt, node: int) -> None:
    monster = hunt.monster
    monster.node = node
    for hunter in hunt.hunters:
        if hunter.node == monster.node:
            options = _named(_ways_clear(hunt, hunter))
            enter(hunt, hunter, hunt.table.decide(hunter.seat, "leap", options, Stride(hunter, 1)))
    hunt.abilities.fire("monster-enters")


def _ways_clear(hunt: Hunt, hunter: Hunter) -> Sequence[int]:
    """A hunter on the monster's node leaps into its front arc, or anywhere if that is off the board."""
    node, facing = hunt.monster.node, hunt.monster.facing
    if hunt.abilities.switched("trample", hunter) and (straight := step(node, facing)) is not None:
        return [straight]
    return [near for near in ADJACENT[node] if "front" in arcs_holding(node, facing, near)] or ADJACENT[node]
