"""Where a character would like to stand, and the few hexes that stand for all that a move reaches."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.rules.board import Board
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character
from questwright.games.gloomhaven.verbs.move import Move

HARM = 3.5
"""The cost of entering a trap or hazardous terrain."""
_ENDS = 9
_OUT_OF_IT = 5
"""The range at which an enemy no longer bears on where to stand."""
T = TypeVar("T")
Rating = Callable[[Hex], float]
"""What something is worth to one who stands in a hex."""


class Remembered(dict[Hex, T]):
    """A function of a hex that is worked out once for each."""

    def __init__(self, function: Callable[[Hex], T]) -> None:
        self._function = function

    def __missing__(self, hex_: Hex) -> T:
        value = self[hex_] = self._function(hex_)
        return value


@lru_cache(maxsize=64)
def _steps_from(board: Board, goals: frozenset[Hex], first: int, obstacles: frozenset[Hex]) -> dict[Hex, int]:
    steps, waiting = dict.fromkeys(goals, first), list(goals)
    for here in waiting:
        for there in board.adjacent[here]:
            if there not in steps and there not in obstacles:
                steps[there] = steps[here] + 1
                waiting.append(there)
    return steps


class Ends(NamedTuple):
    hexes: list[Hex]
    places: list[float]
    """What it is worth to end the turn in each."""
    costs: list[float]
    """Of the harm on the way to each."""


class Footing:
    def __init__(self, fight: Fight, character: Character) -> None:
        self.fight, self.me = fight, character
        self.enemies = fight.targets(character)
        self.doors = fight.unlocked_doors
        self.ranges = [fight.board.distances(each) for each in self.enemies]
        self.place: Rating = Remembered(self._rate_place).__getitem__
        self._situation = Remembered(self._two_nearest).__getitem__
        self._ends: dict[tuple[Hex, int, bool], Ends] = {}
        self._treasures = {each.hex.hex: 12 if each.goal else 3 for each in fight.treasures}
        self._steps = self._steps_to_go()
        self._threats = Counter([near for each in self.enemies for near in fight.board.adjacent[each]])
        self._fear = 0.3 if character.health * 2 > character.max_health else 1.0

    def ends(self, move: Move) -> Ends:
        """Return the best hex of each situation that a move reaches, and of those the best few."""
        if (key := (self.me.hex, move.hexes, move.jump)) not in self._ends:
            place = self.place
            harms = self.fight.ground(self.me, move.jump).harms(self.me.hex, move.hexes, self.doors)
            worth = (lambda end: place(end) - HARM * harms[end]) if any(harms.values()) else place
            ranked = sorted(harms, key=worth)
            kinds = dict(zip(map(self._situation, ranked), ranked, strict=True))
            hexes = sorted(kinds.values(), key=place, reverse=True)[:_ENDS]
            self._ends[key] = Ends(hexes, list(map(place, hexes)), [HARM * harms[each] for each in hexes])
        return self._ends[key]

    def _two_nearest(self, hex_: Hex) -> tuple[int, int]:
        """Return the range to the two nearest enemies. Hexes that agree in that are much alike."""
        first = second = _OUT_OF_IT
        for ranges in self.ranges:
            steps = ranges.get(hex_, _OUT_OF_IT)
            if steps < first:
                first, second = steps, first
            elif steps < second:
                second = steps
        return first, second

    def _rate_place(self, hex_: Hex) -> float:
        """Rate a hex to end the turn in: near the next thing to do, on loot, and not surrounded."""
        if hex_ in self.doors:
            return -6.0 if self.enemies else 1.0
        steps = self._steps.get(hex_, 20)
        worth = -1.0 * steps
        if self.enemies:
            worth = -0.5 * (steps - 2) if steps > 2 else 0.0
        if hex_ in self.fight.coins or hex_ in self._treasures:
            worth += 0.6 * (hex_ in self.fight.coins) + self._treasures.get(hex_, 0)
        return worth - self._threats[hex_] * self._fear if hex_ in self._threats else worth

    def _steps_to_go(self) -> Mapping[Hex, int]:
        fight, floor = self.fight, self.fight.board.adjacent
        loot = [each for each in fight.treasures if each.hex.hex in floor]
        goals = [each.hex.hex for each in loot if each.goal and not self.enemies]
        goals = goals or [each.hex for each in fight.figures if each.hostile]
        if not goals and (ahead := [each for door in self.doors for each in around(door) if each in floor]):
            return _steps_from(fight.board, frozenset(ahead), 1, frozenset(fight.obstacles))
        if not goals and fight.locked:
            others = [each.hex for each in fight.standing if each is not self.me]
            goals = [
                each.hex for each in fight.layout.map.plates if each.hex in floor and each.hex not in others
            ]
        goals = goals or [each.hex.hex for each in loot]
        return _steps_from(fight.board, frozenset(goals), 0, frozenset(fight.obstacles))
