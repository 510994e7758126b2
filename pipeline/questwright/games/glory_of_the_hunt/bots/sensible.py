"""A bot for any seat. It counts the face-down cards and tiles, and never looks at one."""

from collections.abc import Callable

from questwright.games.glory_of_the_hunt.bots import hunter, kit, monster
from questwright.games.glory_of_the_hunt.bots.odds import Scores
from questwright.games.glory_of_the_hunt.rules.combat import DEFENCES
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.table import Chance, Decision


def _defend(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {way: me.stat(DEFENCES[way]) for way in decision.options}


_Judge = Callable[[Hunt, Figure, Decision], Scores]
_HUNTER: dict[str, _Judge] = {
    "deploy": lambda hunt, me, decision: dict.fromkeys(decision.options, 0),
    "place": hunter.place,
    "move": hunter.move,
    "act": hunter.act,
    "defend": _defend,
    "free-action": hunter.free_action,
    "accept-member": hunter.accept_member,
    "make-room": kit.make_room,
    "discard": kit.part_with,
    "give": kit.give,
    "ask-for": lambda hunt, me, decision: {"nothing": 0},
    "accept-trade": kit.accept_trade,
}
_MONSTER: dict[str, _Judge] = {
    "deploy": monster.deploy,
    "place": monster.place,
    "move": monster.move,
    "act": monster.act,
    "defend": _defend,
}


class SensibleBot:
    """Scores the options of each decision from the table alone, and draws lots among the best."""

    def __init__(self, hunt: Hunt, chance: Chance) -> None:
        self._hunt, self._chance = hunt, chance

    def decide(self, decision: Decision) -> str:
        assert decision.seat is not None
        me = self._hunt.figures[decision.seat]
        scores = (_HUNTER if me.is_hunter else _MONSTER)[decision.question](self._hunt, me, decision)
        best = max(scores.values())
        return self._chance.pick([key for key, score in scores.items() if score == best])
