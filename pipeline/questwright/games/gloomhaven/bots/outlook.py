"""What abilities and hexes are worth to a character, in rough points of damage."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from operator import add, sub
from typing import Any

from questwright.games.gloomhaven.bots.footing import Footing, Rating, Remembered
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action
from questwright.games.gloomhaven.rules.aiming import area_hits
from questwright.games.gloomhaven.rules.board import FAR
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure, Monster
from questwright.games.gloomhaven.verbs.attack import Attack
from questwright.games.gloomhaven.verbs.bonuses import Consume, Empower, Retaliate, Shield, Summon
from questwright.games.gloomhaven.verbs.commands import Control, Grant, Slay
from questwright.games.gloomhaven.verbs.move import Move
from questwright.games.gloomhaven.verbs.support import Affect, Drain, Heal, Loot, Recover
from questwright.rules import Effect

_CONDITIONS = {"stun": 2.5, "disarm": 2.0, "wound": 1.5, "strengthen": 1.0, "invisible": 1.0}
_KILL = 2.5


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


def circumstances(fight: Fight, me: Character) -> object:
    """Return all that ratings depend on and that can change while a character moves or waits to choose."""
    figures = [(each is me or each.hex, each.health, *each.conditions) for each in fight.figures]
    lying = fight.coins.total(), len(fight.treasures), len(fight.traps), len(fight.obstacles), *fight.elements
    piles = len(me.pile(lost=False)), len(me.pile(lost=True))
    return me, fight.round, me.acted, fight.board, len(fight.locked), figures, lying, piles


class Outlook:
    """It remembers what it works out, so it serves only for as long as `circumstances` stay the same."""

    def __init__(self, fight: Fight, character: Character) -> None:
        self.fight, self.me = fight, character
        self._footing = Footing(fight, character)
        self.enemies, self._doors, self._place = (
            self._footing.enemies,
            self._footing.doors,
            self._footing.place,
        )
        self._ratings: dict[int, Rating] = {}
        """What each ability is worth in each hex, by the ability's identity."""
        self._plans: dict[tuple[object, ...], float] = {}

    def forget(self) -> None:
        """Let go of all that is remembered. It refers back to the outlook, so it would linger in memory."""
        vars(self._footing).clear()
        vars(self).clear()

    def turn(self, actions: Sequence[Action]) -> float:
        """Rate some actions, performed in this order."""
        abilities = [each for action in actions for each in action.do]
        return self.plan(abilities) + self.extra(actions)

    def extra(self, actions: Sequence[Action]) -> float:
        """Lasting bonuses are worth more, and a lost card costs more while there is much left to do."""
        lasting = lost = 0
        for action in actions:
            lost += action.lost
            if action.charges or action.persistent:
                lasting += min(action.charges or 5, 5)
        if not (lasting or lost):
            return 0
        me, work = self.me, self._work
        cards = len(me.hand) + len(me.played) + len(me.discarded)
        loss = cards if self.fight.scenario.goal.survive else min(0.9 * cards, work / 5)
        return lasting * min(1, work / 40) - lost * (1 + loss)

    @cached_property
    def _work(self) -> int:
        fight = self.fight
        return sum(each.health for each in fight.monsters) + 7 * len(fight.waiting) + 15 * len(self._doors)

    def plan(self, abilities: Sequence[Effect[Any]]) -> float:
        """Rate abilities that start where the character stands, with the best end for their first move."""
        here, total = self.me.hex, 0.0
        for index, ability in enumerate(abilities):
            if type(ability) is not Move:
                total += self._rating(ability)(here)
            elif self.me.able("immobilize"):
                return total + self._best_end(ability, abilities[index + 1 :])
        return total + self._place(here)

    def _best_end(self, move: Move, rest: Sequence[Effect[Any]]) -> float:
        key = (self.me.hex, move.hexes, move.jump, *map(id, rest))
        if key not in self._plans:
            ends = self._footing.ends(move)
            worths: Iterable[float] = repeat(0.0)
            for ability in rest:
                worths = map(add, worths, map(self._rating(ability), ends.hexes))
            self._plans[key] = max(map(sub, map(add, worths, ends.places), ends.costs))
        return self._plans[key]

    def after_moving(self, abilities: Sequence[Effect[Any]]) -> Rating:
        """Return what abilities are worth in each hex that a move may end in."""
        if not abilities:
            return self._place
        ratings, place = [self._rating(each) for each in abilities], self._place

        def worth(here: Hex) -> float:
            total = 0.0
            for rating in ratings:
                total += rating(here)
            return total + place(here)

        return worth

    def _rating(self, ability: Effect[Any]) -> Rating:
        if (rating := self._ratings.get(id(ability))) is None:
            if isinstance(ability, Move):
                return lambda here: 0.1 * ability.hexes
            worths = Remembered(self._rate(ability))
            for door in self._doors:
                worths[door] = 0
            rating = self._ratings[id(ability)] = worths.__getitem__
        return rating

    def _rate(self, ability: Effect[Any]) -> Rating:
        fight, board, me = self.fight, self.fight.board, self.me
        worth = 0.2
        match ability:
            case Attack():
                return self._attack(ability)
            case Affect():
                return self._affect(ability)
            case Heal(amount, range_):
                own, allies = (
                    healing(me, amount),
                    {each.hex: healing(each, amount) for each in fight.allies(me)},
                )
                return lambda here: max(
                    [own, *(allies[each] for each in board.within(here, range_) & allies.keys())]
                )
            case Shield(amount) | Retaliate(amount) | Empower(amount):
                return lambda here: (
                    0.6 * amount * sum([each.get(here, FAR) <= 2 for each in self._footing.ranges])
                )
            case Loot(range_):
                spots = [*fight.coins.elements(), *(each.hex.hex for each in fight.treasures * 5)]
                return lambda here: 0.7 * sum(map(board.within(here, range_).__contains__, spots))
            case Grant() | Control() | Slay():
                targets = {each.hex: self.command(ability, each) for each in ability.candidates(fight, me)}
                return lambda here: max(
                    (targets[each] for each in board.within(here, ability.range) & targets.keys()), default=0
                )
            case Consume(element, inner, otherwise):
                ratings = [self._rate(each) for each in (inner if element in fight.elements else otherwise)]
                return lambda here: sum(rating(here) for rating in ratings)
            case Drain():
                worth = healing(me, 2) if self.enemies else 0
            case Summon():
                worth = (ability.health + 2 * (ability.attack or 0)) * (0.9 if self.enemies else 0.2)
            case Recover(pile, count):
                worth = min(count, len(me.pile(pile == "lost"))) * (3 if pile == "lost" else 1)
        return lambda here: worth

    def command(self, ability: Grant | Control | Slay, figure: Figure) -> float:
        """Rate a kill, or the attacks that a figure could be made to make from about where it stands."""
        if isinstance(ability, Slay):
            return figure.health + _KILL
        board, steps, worth = self.fight.board, 0, 0.3
        nearest = min(
            (board.distance(figure.hex, each) for each in self.enemies if each != figure.hex), default=FAR
        )
        for each in ability.do:
            if isinstance(each, Move):
                steps += each.hexes
            elif isinstance(each, Attack) and nearest <= steps + (each.range or 1):
                worth += each.damage + (2 if ability.adds else 0)
        return worth

    def _affect(self, ability: Affect) -> Rating:
        board = self.fight.board
        side = set(self.enemies) if ability.hostile else {each.hex for each in self.fight.allies(self.me)}
        each = ability.damage + conditions_worth(ability.conditions) + 0.3 * (ability.push + ability.pull)
        worth, most = -each if ability.compulsory else each, 1 if ability.single else len(side)
        if ability.who == "self":
            return lambda here: worth
        return lambda here: worth * min(most, len(board.within(here, ability.range) & side))

    def _attack(self, attack: Attack) -> Rating:
        if not (self.enemies and self.me.able("disarm")):
            return lambda here: 0
        if attack.consume and attack.consume.element in self.fight.elements:
            attack = attack.plus(attack.consume)
        board, reach, enemies = self.fight.board, attack.reach, self.enemies
        singles, range_, hexes = reach.singles, reach.range or 1, frozenset(enemies)
        span = range_ + len(reach.area)
        clear = Remembered(lambda hex_: blow(self.fight, attack, enemies[hex_], False))
        close = (
            Remembered(lambda hex_: blow(self.fight, attack, enemies[hex_], True)) if attack.range else clear
        )

        def worth(here: Hex) -> float:
            total, beside = 0.0, board.adjacent[here]
            if singles and (hit := board.within(here, range_) & hexes):
                blows = [close[each] if each in beside else clear[each] for each in hit]
                total = max(blows) if singles == 1 else sum(sorted(blows, reverse=True)[:singles])
            if not reach.area:
                return total
            ranges = board.distances(here)
            near = [each for each in enemies if ranges.get(each, FAR) <= span]
            groups = area_hits(board, here, reach, near) if near else ()
            areas = (
                sum(close[each] if each in beside else clear[each] for each in group) for group in groups
            )
            return max(areas, default=0) + total

        return worth


def blow(fight: Fight, attack: Attack, target: Figure, adjacent: bool) -> float:
    shield = max(0, sum(each.shield for each in target.bonuses) - attack.pierce)
    damage: float = max(0, attack.damage + ("poison" in target.conditions) - shield)
    if attack.range and adjacent:
        damage *= 0.7
    if damage >= target.health:
        return target.health + _KILL
    fresh = (each for each in attack.inflict if each not in (*target.conditions, *target.immune))
    wanted = 1.5 * (isinstance(target, Monster) and target.type.id in fight.scenario.goal.kill)
    return 0.2 + damage * (1 + 1 / target.health) + conditions_worth(fresh) + wanted


def healing(figure: Figure, amount: int) -> float:
    regained = 0 if "poison" in figure.conditions else min(amount, figure.max_health - figure.health)
    cured = sum(each in figure.conditions for each in ("poison", "wound"))
    need = 1.2 if figure.health * 2 <= figure.max_health else 0.6
    return (regained * need + 1.5 * cured) * (1 if isinstance(figure, Character) else 0.4)
