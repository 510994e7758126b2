"""The sensible bot's choices during a scenario."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from questwright.games.gloomhaven.bots.footing import HARM
from questwright.games.gloomhaven.bots.outlook import Outlook, blow, card_worth, circumstances, healing
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action
from questwright.games.gloomhaven.rules.character_turn import Half, basic
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure, Gear, Monster
from questwright.games.gloomhaven.rules.hand import by_id
from questwright.games.gloomhaven.rules.paths import Route
from questwright.games.gloomhaven.verbs.attack import Attack
from questwright.games.gloomhaven.verbs.move import Move
from questwright.table import Decision

_USUAL_MOVE = Action((Move(3),))


def best(decision: Decision, worth: Callable[[Any], float]) -> str:
    """Return the key of the first option that is worth the most."""
    return max(decision.options, key=lambda key: worth(decision.options[key]))


def for_the_group(fight: Fight, decision: Decision) -> str | None:
    """Settle the monsters' ties in the party's favour."""
    options = decision.options
    if decision.question == "monster-turn":
        sign = -1 if isinstance(decision.about, Monster) else 1
        health = {each.hex: each.health for each in fight.figures}
        return best(decision, lambda plan: sign * sum(1 + 1 / health[each] for each in plan.targets))
    if decision.question in ("push", "pull"):
        return min(options, key=lambda key: _harm(fight, options[key]))
    return None


def _harm(fight: Fight, path: Iterable[object]) -> int:
    return sum(each in fight.traps or each in fight.hazardous for each in path)


class Tactics:
    """The characters' decisions. A method is named for the question that it answers."""

    _fight: Fight
    _me: Character
    _decision: Decision

    def __init__(self) -> None:
        self._meant: Sequence[AbilityCard] = ()
        """The two cards that it picked, if it has just been asked for the first."""
        self._latest: tuple[object, Outlook] | None = None

    def answer(self, fight: Fight, seat: int, decision: Decision) -> str | None:
        if decision.question != "second-card":
            self._meant = ()
        if method := getattr(self, decision.question.replace("-", "_"), None):
            self._fight, self._me, self._decision = fight, fight.characters[seat], decision
            return str(method())
        return None

    @property
    def _outlook(self) -> Outlook:
        now = circumstances(self._fight, self._me)
        if not (self._latest and self._latest[0] == now):
            if self._latest:
                self._latest[1].forget()
            self._latest = now, Outlook(self._fight, self._me)
        return self._latest[1]

    def _pair(self, cards: list[AbilityCard]) -> tuple[AbilityCard, AbilityCard]:
        """Pick the best top action after a usual move, and then the bottom that serves it best."""
        turn = self._outlook.turn
        top = max(cards, key=lambda card: turn([_USUAL_MOVE, card.top]))
        upper = max((top.top, basic("attack")), key=lambda action: turn([_USUAL_MOVE, action]))
        others = (card for card in cards if card is not top)
        return top, max(others, key=lambda card: max(turn([card.bottom, upper]), turn([upper, card.bottom])))

    def leading_card(self) -> str:
        me = self._me
        quiet = not self._fight.monsters and len(me.hand) < 4
        if "long-rest" in self._decision.options and quiet and me.health * 2 < me.max_health:
            return "long-rest"
        self._meant = self._pair(list(by_id(me.hand).values()))
        return f"card:{min(self._meant, key=lambda card: card.initiative).id}"

    def second_card(self) -> str:
        pair = self._meant or self._pair(list(by_id([*self._me.hand, *self._me.played]).values()))
        return next(card.id for card in pair if card.id in self._decision.options)

    def action(self) -> str:
        halves = [each for each in self._decision.options.values() if isinstance(each, Half)]
        outlook = self._outlook
        idle = outlook.turn([])

        def worth(option: Half | Gear | None) -> float:
            if option is None:
                return idle
            if isinstance(option, Gear):
                return 99 if outlook.turn([Action(option.item.do)]) - idle >= 2.5 else -99
            then = [each for each in halves if each.card is not option.card and each.top != option.top]
            turns = [[option.action, each.action] for each in then] or [[option.action]]
            return max(map(outlook.turn, turns))

        return best(self._decision, worth)

    def move(self) -> str:
        performance, outlook = self._decision.about, self._outlook
        if performance.figure is not self._me:
            return self._direct(performance.figure)
        sequels = [
            (outlook.after_moving([*performance.upcoming, *each.do]), outlook.extra([each]))
            for each in performance.then or [Action(())]
        ]

        def worth(route: Any) -> float:
            if route is None:
                return -math.inf
            end = route.hexes[-1] if route.hexes else self._me.hex
            plans = [rest(end) + extra for rest, extra in sequels]
            return float(max(plans) - HARM * route.harm - 0.01 * route.movement)

        return best(self._decision, worth)

    def _direct(self, figure: Figure) -> str:
        """Bring a summon or a monster next to an enemy: a summon safely, and a monster through traps."""
        distance, enemies = self._fight.board.distance, self._fight.targets(figure)
        harm = HARM if isinstance(figure, Monster) else -HARM

        def worth(route: Route) -> float:
            end = route.hexes[-1] if route.hexes else figure.hex
            return harm * route.harm - min((distance(each, end) for each in enemies), default=0)

        return best(self._decision, worth)

    def kill(self) -> str:
        return best(self._decision, lambda figure: figure.health if figure else -1)

    def grant(self) -> str:
        command = self._decision.about
        return best(self._decision, lambda figure: self._outlook.command(command, figure) if figure else -1)

    control = grant

    def attack(self) -> str:
        fight, attack = self._fight, self._decision.about
        beside = self._fight.board.adjacent[self._me.hex]
        return best(
            self._decision, lambda group: sum(blow(fight, attack, each, each.hex in beside) for each in group)
        )

    def heal(self) -> str:
        return best(
            self._decision, lambda figure: healing(figure, self._decision.about.amount) if figure else -1
        )

    def push(self) -> str:
        """Unless it hurts, a push waits until the second action, so as not to cost that its target."""
        gain = 0.1 if len(self._me.played) < 2 else -0.1
        return best(self._decision, lambda path: _harm(self._fight, path) + (gain if path else 0))

    def pull(self) -> str:
        return best(self._decision, lambda path: _harm(self._fight, path) + (0.1 if path else 0))

    def damage(self) -> str:
        me, options = self._me, self._decision.options
        if self._decision.about < me.health:
            return "suffer"
        if me.hand:
            return f"lose:{min(me.hand, key=card_worth).id}"
        return "lose-discards" if "lose-discards" in options else "suffer"

    def short_rest(self) -> str:
        me = self._me
        needed = len(me.hand) < 2 and len(me.hand) + len(me.pile(lost=False)) > 2
        return "rest" if needed and self._fight.monsters else "no"

    def use_item(self) -> str:
        item, about = self._decision.about
        if isinstance(about, Move):
            plan, more = self._outlook.plan, about.plus(item.on_move)
            return "use" if plan([more]) > plan([about]) + 0.9 else "keep"
        value = about.damage if isinstance(about, Attack) else about
        return "use" if value >= 3 else "keep"

    def summon_hex(self) -> str:
        distance, enemies = self._fight.board.distance, self._fight.targets(self._me)
        return best(
            self._decision,
            lambda hex_: -min((distance(each, hex_) for each in enemies), default=0) if hex_ else -99_999,
        )

    trap_hex = summon_hex
