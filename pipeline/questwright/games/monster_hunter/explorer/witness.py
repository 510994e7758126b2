"""Playing a path that was found on the sketch through the real engine, to confirm it and record it."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping
from typing import Any

from questwright.games.monster_hunter.effects.flow import Roll
from questwright.games.monster_hunter.explorer.quantities import ANY_RESOURCE, POTIONS, Quantity
from questwright.games.monster_hunter.explorer.sketch import Answer
from questwright.games.monster_hunter.explorer.states import States
from questwright.games.monster_hunter.model import Quest
from questwright.games.monster_hunter.play.engine import HuntEngine
from questwright.games.monster_hunter.play.match import Outing
from questwright.games.monster_hunter.play.setup import completed_before
from questwright.games.monster_hunter.rules.gathering import StuckError
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Party
from questwright.games.monster_hunter.rules.tracks import Sifting
from questwright.records import At
from questwright.table import Decision, RuleError, Setup, SetupError, Table


class _Guided(Hunt):
    """Chooses and rolls as the answers say. Where they are silent, anything will do."""

    def __init__(self, party: Party, answers: Iterable[Answer]) -> None:
        super().__init__(party)
        self.dice: list[int] = []
        self._answers: dict[object, deque[int]] = defaultdict(deque)
        for answer in answers:
            self._answers[answer.about].append(answer.value)

    def roll_for(self, roll: Roll) -> int:
        result = self._answers[roll.at].popleft() if self._answers[roll.at] else roll.dice
        self.dice += [result] if roll.dice == 1 else [result // 2, result - result // 2]
        return result

    def decide(self, decision: Decision) -> str:
        about = decision.about.rule if isinstance(decision.about, Sifting) else decision.about
        waiting, keys = self._answers[getattr(about, "at", None)], list(decision.options)
        if not waiting and len(self.table.keys) > 10_000:
            raise RuleError("the game has left the path")
        return keys[min(waiting.popleft(), len(keys) - 1) if waiting else 0]


def _brought(
    states: States, quest: Quest, known: Mapping[Quantity, Any], answers: list[Answer]
) -> dict[str, str]:
    """Return the settings for what the path assumes of the campaign."""
    box, changes, needs = states.box, Counter[Any](), Counter[Any]()
    facts = {Quantity("completed", done): True for done in completed_before(box, quest)}
    for kind, about, value in answers:
        if kind == "changes":
            changes[about] += value
        elif kind == "needs":
            needs[about] = max(needs[about], value - changes[about])
        elif kind == "fact" and isinstance(about, Quantity):
            facts[about] = bool(value)
    others = needs.pop(ANY_RESOURCE, 0) - needs.total()
    inventory = {stock.of: count for stock, count in needs.items() if count > 0}
    if others > 0:
        unasked = (name for name in box.resources if Quantity("stock", name) not in states.plan.stocks)
        inventory |= dict.fromkeys(list(unasked)[:1], others)
    settings = {
        "potions": str(known.get(POTIONS) or ""),
        "inventory": ",".join(f"{name}:{count}" for name, count in inventory.items()),
        "wearing": ",".join(fact.of for fact, holds in facts.items() if holds and fact.kind == "wears"),
    }
    completed = [fact.of for fact, holds in facts.items() if holds and fact.kind == "completed"]
    unusual = {"completed": ",".join(completed)} if completed != completed_before(box, quest) else {}
    return {name: value for name, value in settings.items() if value} | unusual


def confirm(
    engine: HuntEngine,
    states: States,
    quest: Quest,
    start: int,
    state: int,
    answers: list[Answer],
    stuck_at: At,
) -> tuple[Setup, list[str]] | None:
    """Return the set-up and keys of a real game, with seed 0, that gets stuck where the path does."""
    known = dict(zip(states.plan.all, states.keys[state][2], strict=True))
    chosen = {"mode": "gathering", "quest": quest.id, "start": str(start + 1), "players": str(states.hunters)}
    try:
        setup = engine.set_up(chosen | _brought(states, quest, known, answers))
        outing = Outing(engine.words, setup, table := Table(0, max_steps=engine.max_steps))
        table.player = outing.single = guided = _Guided(outing.party, answers)
        outing.play()
    except StuckError as error:
        if error.at == stuck_at:
            return {**setup, **({"dice": ",".join(map(str, guided.dice))} if guided.dice else {})}, table.keys
    except (SetupError, RuleError):
        pass
    return None
