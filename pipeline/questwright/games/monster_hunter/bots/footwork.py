"""Where to stand: in reach of a soft part, out of harm's way, and drawing the monster off the weak."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf

from questwright.games.monster_hunter.bots import danger, worth
from questwright.games.monster_hunter.model import Physiology
from questwright.games.monster_hunter.model.board import ADJACENT, DISTANCE, NODES, SIDE, arcs_holding
from questwright.games.monster_hunter.model.symbols import BUSH_COVER
from questwright.games.monster_hunter.rules import hunters, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.movement import Stride
from questwright.games.monster_hunter.rules.party import Hunter

# Costs, in slots of the stamina board.
_OUT_OF_REACH = 2.0
"""For each node too far from the monster, with an attack to play."""
_WAY_BACK = 1.2
"""For each node more than a walk from where the next attack can be played."""
_ARMOUR_NOW = 0.3
_ARMOUR_LATER = 0.05
_POND = 0.2
_SHARED_NODE = 0.4
_HAZARD = 0.7
_EFFORT = 0.02
_NO_PART = 9


def armour_by_node(hunt: Hunt, hunter: Hunter) -> Sequence[int]:
    """Return the armour of the softest part that can be attacked from each node."""
    monster = hunt.monster
    if hunt.abilities.about("monster-armour"):
        armours = [wounds.part_armour(hunt, part, hunter) for part in monster.parts]
    else:
        armours = [part.card.armour + part.extra_armour for part in monster.parts]
    return _softest(monster.physiology, tuple(armours), monster.node, monster.facing)


@lru_cache(maxsize=2048)
def _softest(monster: Physiology, armours: tuple[int, ...], origin: int, facing: int) -> Sequence[int]:
    parts = list(zip(monster.parts, armours, strict=False))
    arcs = [arcs_holding(origin, facing, node) for node in NODES]
    softest = {
        each: min([armour for part, armour in parts if not each.isdisjoint(part.arcs)], default=_NO_PART)
        for each in dict.fromkeys(arcs)
    }
    return [softest[each] for each in arcs]


def _exposure(hunt: Hunt, hunter: Hunter, coming: danger.Forecast) -> float:
    """Weigh an attack on a hunter, who takes the hit or dodges, whichever costs less."""
    hit = danger.of_the_next_hit(hunt, hunter, coming)
    if hit <= 1:
        return hit
    cards = danger.cards_to_dodge(hunter, coming.dodge)
    if hunt.turn and hunt.turn.hunter is hunter:  # The time card will free a slot, and fill the hand.
        most = hunters.usable_slots(hunter) + 1
    else:
        most = min(hunters.usable_slots(hunter), len(hunter.hand))
    return min(hit, cards) if cards <= most else hit


def best_node(hunt: Hunt, hunter: Hunter, nodes: Sequence[int], reach: int | None) -> int:
    """Pick among nodes, which may include the hunter's own. `reach` is that of an attack to play at once."""
    distances, terrain = DISTANCE[hunt.monster.node], hunt.terrain
    armours, coming = armour_by_node(hunt, hunter), danger.forecast(hunt)
    sign = 1 if coming.farthest else -1
    own_harm, threat = _exposure(hunt, hunter, coming), hunt.abilities.value("threat", hunter.threat, hunter)

    # The rival is whom the monster would go for if this hunter were not there.
    rival, rival_rank, taken = None, (-SIDE, 0), []
    for other in hunt.hunters:
        if other is not hunter and other.node >= 0:
            taken.append(other.node)
            if (rank := (sign * distances[other.node], hunters.threat(hunt, other))) > rival_rank:
                rival, rival_rank = other, rank
    rival_harm = 0.0
    if rival and (chance := coming.as_target[distances[rival.node]]):
        rival_harm = chance * _exposure(hunt, rival, coming)

    if reach is None:
        farthest, too_far, per_armour = _usual_reach(hunter) + 1, _WAY_BACK, _ARMOUR_LATER
    else:
        farthest, too_far, per_armour = reach, _OUT_OF_REACH, _ARMOUR_NOW
    hazards = _hazards(hunt, nodes) if hunt.box.markers else ()
    best, least = nodes[0], inf
    for node in nodes:
        distance, ground = distances[node], terrain.get(node)
        if too_far * (distance - farthest) >= least:
            continue
        if (sign * distance, threat - BUSH_COVER if ground == "bush" else threat) > rival_rank:
            cost = own_harm * coming.as_target[distance]
        else:
            cost = rival_harm + own_harm * coming.as_bystander[distance]
        cost += per_armour * armours[node]
        if distance > farthest:
            cost += too_far * (distance - farthest)
        if node in taken:
            cost += _SHARED_NODE
        if node != hunter.node:
            cost += _POND if ground == "pond" else _EFFORT
        if node in hazards:
            cost += _HAZARD
        if cost < least:
            best, least = node, cost
    return best


def _usual_reach(hunter: Hunter) -> int:
    """Return the shortest range in hand, as the strongest cards tend to have it."""
    return min([card.range for card in hunter.hand if card.range], default=1)


def _hazards(hunt: Hunt, nodes: Sequence[int]) -> list[int]:
    """Take any token on a node for a hazard, unless its own rules do good."""
    return [
        node
        for node in nodes
        for marker in hunt.counters.directly_on(node)
        if sum(worth.at_best(ability.do) for ability in marker.abilities) < 1
    ]


def worth_walking(hunt: Hunt, hunter: Hunter) -> bool:
    """Say whether a hunter who has done attacking has a better node beside them."""
    nodes = [hunter.node, *ADJACENT[hunter.node]]
    if hunt.monster.node in nodes:
        nodes.remove(hunt.monster.node)
    return best_node(hunt, hunter, nodes, None) != hunter.node


def step_with(hunt: Hunt, stride: Stride, options: Mapping[str, int], reach: int | None) -> str:
    keys = {stride.hunter.node if key == "stop" else node: key for key, node in options.items()}
    return keys[best_node(hunt, stride.hunter, list(keys), reach)]


def monster_step(hunt: Hunt, about: object, options: Mapping[str, int]) -> str:
    """Keep the monster off the hunters' nodes, and from standing beside several of them."""
    nodes = [hunter.node for hunter in hunt.hunters if hunter.node >= 0]
    crowding = {
        key: len([each for each in nodes if DISTANCE[node][each] <= 1]) for key, node in options.items()
    }
    return min(crowding, key=crowding.__getitem__)


def room_around(hunt: Hunt, about: object, node: int) -> float:
    return min([DISTANCE[node][hunter.node] for hunter in hunt.hunters if hunter.on_board], default=0)
