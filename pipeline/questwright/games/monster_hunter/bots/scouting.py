"""Choosing a way through an adventure: towards the monster, and picking up what lies on the way."""

import heapq
from collections import defaultdict
from functools import lru_cache

from questwright.adventures.model import Adventure, Option
from questwright.games.monster_hunter.model.symbols import MOST_POTIONS
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.verbs.actors import EachHunter, OneHunter, SomeHunters
from questwright.games.monster_hunter.verbs.gathering import DiscardTime, Gain, GainPotions, Pay
from questwright.rules import Effect, Effects
from questwright.rules.flow import Branch, Choose, May, Roll
from questwright.rules.language import Destination, destinations

_WORTH = {
    "discard-time": -1.0,
    "set-time-aside": -1.0,
    "gain-tracks": 0.2,
    "gain-potions": 2.5,
    "discard-potions": -2.5,
    "damage-hunter": -0.6,
    "dull": -0.3,
    "heal-hunter": 0.2,
    "damage-monster": 0.4,
    "gain": 0.6,
    "pay": -0.6,
    "pay-any": -0.5,
}
"""In time cards, for each unit."""
_LOST = 99.0


def worth(hunt: Hunt, effects: Effects) -> float:
    return sum(_worth(hunt, effect) for effect in effects)


def _worth(hunt: Hunt, effect: Effect[Hunt]) -> float:
    unit = _WORTH.get(effect.verb, 0.1)
    if isinstance(effect, Roll):
        return sum(worth(hunt, row.do) for row in effect.rows) / len(effect.rows)
    if isinstance(effect, Choose):
        return max(worth(hunt, choice) for choice in effect.choices)
    if isinstance(effect, Branch):
        return (worth(hunt, effect.then) + worth(hunt, effect.else_)) / 2
    if isinstance(effect, May | EachHunter | SomeHunters | OneHunter):
        return worth(hunt, effect.do)
    if isinstance(effect, Gain | Pay):
        return unit * sum(effect.resources.values())
    if isinstance(effect, GainPotions):
        return unit * min(effect.count, MOST_POTIONS - hunt.party.potions)
    count = getattr(effect, "count", None)
    return unit * (count if isinstance(count, int) else 3)


def promise(hunt: Hunt, way: Option | Destination) -> float:
    """Weigh what an option gives against the way that is left, and hurry more as time passes."""
    adventure = hunt.box.adventures[hunt.quest.monster]
    left = _way_left(adventure)
    targets = (destinations(way.do) if isinstance(way, Option) else [way]) or [-1]
    hurry = 0.4 + hunt.time.discarded_count / 8
    gain = worth(hunt, way.do) if isinstance(way, Option) else 0
    if gain > 0 and hunt.rules.careful_bot and any(_visited(hunt, adventure, target) for target in targets):
        gain = 0  # Otherwise a loop that costs nothing would be worth going round for ever.
    return gain - hurry * sum(left.get(target, _LOST) for target in targets) / len(targets)


def _visited(hunt: Hunt, adventure: Adventure, target: Destination) -> bool:
    """Say whether the players have read an entry, on this quest or an earlier one."""
    entry = adventure.by_number.get(target) if isinstance(target, int) else None
    return entry is not None and entry.at in hunt.table.seen


@lru_cache(maxsize=16)
def _way_left(adventure: Adventure) -> dict[Destination, float]:
    """Estimate the time from each entry to the hunt, as players who know the adventure would."""
    sources: dict[Destination, list[tuple[float, int]]] = defaultdict(list)
    for entry in adventure.entries:
        for effects in [entry.do, *((*entry.do, *option.do) for option in entry.options if not option.if_)]:
            amounts = [each.count for each in effects if isinstance(each, DiscardTime)]
            for target in destinations(effects):
                sources[target].append((0.5 + sum(n for n in amounts if isinstance(n, int)), entry.number))
        for target in destinations(entry.effects):
            sources[target].append((5, entry.number))
    left: dict[Destination, float] = {"hunt": 0}
    waiting = sorted(sources["hunt"])
    while waiting:
        time, number = heapq.heappop(waiting)
        if number not in left:
            left[number] = time
            for cost, source in sources[number]:
                heapq.heappush(waiting, (time + cost, source))
    return left
