"""How hunters and the monster move, and whom the monster targets."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from questwright.games.monster_hunter.model.board import (
    ADJACENT,
    DISTANCE,
    NAMES,
    NUMBERS,
    arcs_holding,
    facing_towards,
    step,
)
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.hunters import threat
from questwright.games.monster_hunter.rules.party import Hunter


class Stride(NamedTuple):
    hunter: Hunter
    left: int
    """The nodes that the hunter may still move."""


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
        distance, left = DISTANCE[hunt.monster.node], nodes - moved
        now = distance[hunter.node]
        nearest = now + 1 if direction == "away" else 1
        farthest = within if direction == "away" else within + left - 1
        if direction == "towards":
            farthest = min(farthest, now - 1)
        options = {
            NAMES[node]: node for node in ADJACENT[hunter.node] if nearest <= distance[node] <= farthest
        }
        if not options or (moved >= at_least and now <= within):
            options["stop"] = -1
        if (node := hunt.table.decide(hunter.seat, "step", options, Stride(hunter, left))) < 0:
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
    for _ in range(nodes):
        if direction in ("left", "right"):
            beside = step(monster.node, monster.facing + (2 if direction == "right" else -2))
            ways = [] if beside is None else [beside]
        else:
            distance = DISTANCE[target.node]
            wanted = distance[monster.node] + (-1 if direction == "towards" else 1)
            ways = [node for node in ADJACENT[monster.node] if distance[node] == wanted]
        if not ways:
            break
        _land(hunt, hunt.table.decide(None, "monster-step", _named(ways), target))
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
