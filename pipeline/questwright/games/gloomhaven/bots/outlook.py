"""What abilities and hexes are worth to a character, in rough points of damage."""

from collections.abc import Iterable, Sequence
from typing import Any

from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action
from questwright.games.gloomhaven.rules.aiming import area_hits, in_range
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure, Monster
from questwright.games.gloomhaven.verbs.attack import Attack
from questwright.games.gloomhaven.verbs.bonuses import Consume, Empower, Retaliate, Shield, Summon
from questwright.games.gloomhaven.verbs.move import Move
from questwright.games.gloomhaven.verbs.support import Affect, Heal, Loot, Recover
from questwright.rules import Effect

HARM = 3.5
"""The cost of entering a trap or hazardous terrain."""
_CONDITIONS = {"stun": 2.5, "disarm": 2.0, "wound": 1.5, "strengthen": 1.0, "invisible": 1.0}
_KILL = 2.5
_ENDS = 9


def conditions_worth(conditions: Iterable[str]) -> float:
    return sum(_CONDITIONS.get(each, 0.7) for each in conditions)


def card_worth(card: AbilityCard) -> float:
    """Rate a card away from any map, to decide which to keep."""
    worth = float(card.from_level)
    for action in (card.top, card.bottom):
        amounts = (
            a.damage if isinstance(a, Attack) else a.hexes if isinstance(a, Move) else 1.5 for a in action.do
        )
        worth += min(3.0, sum(amounts) / 2) if action.lost else sum(amounts)
    return worth


class Outlook:
    """Made for one decision, so it may remember what it works out."""

    def __init__(self, fight: Fight, character: Character) -> None:
        self.fight, self.me = fight, character
        self.enemies = fight.targets(character)
        self._worths: dict[tuple[int, Hex], float] = {}
        self._moves: dict[tuple[int, bool], list[tuple[Hex, float]]] = {}
        self._places: dict[Hex, float] = {}
        self._doors = fight.closed_doors
        self._steps: dict[Hex, int] | None = None

    def turn(self, actions: Sequence[Action]) -> float:
        """Rate some actions, performed in this order."""
        return self.plan([each for action in actions for each in action.do], self.me.hex) + self.extra(
            actions
        )

    def extra(self, actions: Sequence[Action]) -> float:
        """Lasting bonuses are worth more, and a lost card costs more while there is much left to do."""
        fight, me = self.fight, self.me
        work = sum(each.health for each in fight.monsters) + 7 * len(fight.waiting) + 15 * len(self._doors)
        cards = len(me.hand) + len(me.played) + len(me.discarded)
        lasting = sum(
            min(action.charges or 5, 5) for action in actions if action.charges or action.persistent
        )
        loss = cards if fight.scenario.goal.survive else min(0.9 * cards, work / 5)
        return lasting * min(1, work / 40) - sum(action.lost for action in actions) * (1 + loss)

    def plan(self, abilities: Sequence[Effect[Any]], here: Hex, moved: bool = False) -> float:
        total = 0.0
        for index, ability in enumerate(abilities):
            if not isinstance(ability, Move):
                total += self._worth(ability, here)
            elif moved:
                total += 0.1 * ability.hexes
            elif self.me.able("immobilize"):
                rest, ends = abilities[index + 1 :], self._ends(ability)
                return total + max(self.plan(rest, end, True) - cost for end, cost in ends)
        return total + self._place(here)

    def _ends(self, move: Move) -> list[tuple[Hex, float]]:
        """Return a few hexes that stand for all that a move reaches, each with the harm on the way."""
        if (key := (move.hexes, move.jump)) not in self._moves:
            routes = self.fight.ground(self.me, move.jump).routes(self.me.hex, move.hexes, self._doors)
            ranges = [self.fight.board.distances(each) for each in self.enemies]
            kinds = {}
            for end in sorted(routes, key=lambda end: self._place(end) - HARM * routes[end].harm):
                nearest = sorted(min(5, each.get(end, 5)) for each in ranges)[:2]
                kinds[tuple(nearest)] = (end, HARM * routes[end].harm)
            self._moves[key] = sorted(kinds.values(), key=lambda pair: -self._place(pair[0]))[:_ENDS]
        return self._moves[key]

    def _place(self, hex_: Hex) -> float:
        """Rate a hex to end the turn in: near the next thing to do, on loot, and not surrounded."""
        if hex_ not in self._places:
            fight, me = self.fight, self.me
            if hex_ in self._doors:
                self._places[hex_] = -6.0 if self.enemies else 1.0
                return self._places[hex_]
            steps = self._steps_to_go().get(hex_, 20)
            worth = -0.5 * max(0, steps - 2) if self.enemies else -1.0 * steps
            worth += 0.6 * (hex_ in fight.coins) + sum(
                3 + 9 * t.goal for t in fight.treasures if t.hex.hex == hex_
            )
            threats = sum(each in self.enemies for each in fight.board.adjacent[hex_])
            self._places[hex_] = worth - threats * (0.3 if me.health * 2 > me.max_health else 1.0)
        return self._places[hex_]

    def _steps_to_go(self) -> dict[Hex, int]:
        if self._steps is None:
            fight, floor = self.fight, self.fight.board.adjacent
            loot = [each for each in fight.treasures if each.hex.hex in floor]
            ahead = [each for door in self._doors for each in around(door) if each in floor]
            goals = [each.hex.hex for each in loot if each.goal and not self.enemies] or [
                each.hex for each in fight.monsters
            ]
            steps = dict.fromkeys(goals, 0) or dict.fromkeys(ahead, 1) or {each.hex.hex: 0 for each in loot}
            waiting = list(steps)
            for here in waiting:
                for there in floor[here]:
                    if there not in steps and there not in fight.obstacles:
                        steps[there] = steps[here] + 1
                        waiting.append(there)
            self._steps = steps
        return self._steps

    def _worth(self, ability: Effect[Any], here: Hex) -> float:
        if (key := (id(ability), here)) not in self._worths:
            self._worths[key] = 0 if here in self._doors else self._rate(ability, here)
        return self._worths[key]

    def _rate(self, ability: Effect[Any], here: Hex) -> float:
        fight, board = self.fight, self.fight.board
        match ability:
            case Attack():
                return self._attack(ability, here) if self.me.able("disarm") else 0
            case Heal(amount, range_):
                near = [each for each in fight.allies(self.me) if board.reaches(here, each.hex, range_)]
                return max(healing(each, amount) for each in (self.me, *near))
            case Affect():
                return self._affect(ability, here)
            case Shield(amount) | Retaliate(amount) | Empower(amount):
                return 0.6 * amount * sum(board.distance(each, here) <= 2 for each in self.enemies)
            case Summon():
                return (ability.health + 2 * (ability.attack or 0)) * (0.9 if self.enemies else 0.2)
            case Loot(range_):
                spots = [
                    *fight.coins.elements(),
                    *(each.hex.hex for each in fight.treasures for _ in range(5)),
                ]
                return 0.7 * sum(board.reaches(here, each, range_) for each in spots)
            case Recover(pile, count):
                return min(count, len(self.me.pile(pile == "lost"))) * (3 if pile == "lost" else 1)
            case Consume(element, inner):
                return sum(self._worth(each, here) for each in inner) if element in fight.elements else 0
        return 0.2

    def _affect(self, ability: Affect, here: Hex) -> float:
        side = [
            each.hex for each in (self.enemies.values() if ability.hostile else self.fight.allies(self.me))
        ]
        count = (
            1
            if ability.who == "self"
            else sum(self.fight.board.reaches(here, h, ability.range) for h in side)
        )
        each = ability.damage + conditions_worth(ability.conditions) + 0.3 * (ability.push + ability.pull)
        sign = -1 if ability.compulsory else 1
        return sign * each * (min(count, 1) if ability.single else count)

    def _attack(self, attack: Attack, here: Hex) -> float:
        if attack.consume and attack.consume.element in self.fight.elements:
            attack = attack.plus(attack.consume)
        board, reach = self.fight.board, attack.reach
        span = max(1, reach.range) + len(reach.area)
        worth = {
            h: self.blow(attack, each, here)
            for h, each in self.enemies.items()
            if board.distance(h, here) <= span
        }
        if not worth:
            return 0
        singles = sorted((worth[each] for each in in_range(board, here, reach, worth)), reverse=True)
        areas = (sum(worth[each] for each in group) for group in area_hits(board, here, reach, worth))
        return max(areas, default=0) + sum(singles[: reach.singles])

    def blow(self, attack: Attack, target: Figure, here: Hex) -> float:
        shield = max(0, sum(each.shield for each in target.bonuses) - attack.pierce)
        damage: float = max(0, attack.damage + ("poison" in target.conditions) - shield)
        if attack.range and target.hex in self.fight.board.adjacent[here]:
            damage *= 0.7
        if damage >= target.health:
            return target.health + _KILL
        fresh = (each for each in attack.inflict if each not in (*target.conditions, *target.immune))
        wanted = 1.5 * (isinstance(target, Monster) and target.type.id in self.fight.scenario.goal.kill)
        return 0.2 + damage * (1 + 1 / target.health) + conditions_worth(fresh) + wanted


def healing(figure: Figure, amount: int) -> float:
    regained = 0 if "poison" in figure.conditions else min(amount, figure.max_health - figure.health)
    cured = sum(each in figure.conditions for each in ("poison", "wound"))
    need = 1.2 if figure.health * 2 <= figure.max_health else 0.6
    return (regained * need + 1.5 * cured) * (1 if isinstance(figure, Character) else 0.4)
