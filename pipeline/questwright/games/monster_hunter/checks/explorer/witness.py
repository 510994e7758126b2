"""Playing a path that the explorer found through the real engine, to confirm it and record it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from questwright.adventures.explorer.forks import Answer
from questwright.adventures.explorer.paths import Guide
from questwright.adventures.explorer.states import Edge, StateGraph
from questwright.adventures.playing import StuckError
from questwright.games.monster_hunter.checks.explorer.table_copy import ANY_RESOURCE, POTIONS, fact, stock
from questwright.games.monster_hunter.model import Box, Quest
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.outing import MOST_STEPS, Outing
from questwright.games.monster_hunter.rules.party import Party
from questwright.games.monster_hunter.rules.setup import completed_before, set_up
from questwright.records import Located
from questwright.rules.counters import Variable
from questwright.rules.dice import Dice
from questwright.table import RuleError, Setup, SetupError, Table


class _GuidedHunt(Hunt):
    def __init__(self, party: Party, guide: Guide) -> None:
        super().__init__(party)
        self._guide = guide

    def roll(self, dice: Dice, rule: Located, alike: Sequence[Collection[int]] = ()) -> int:
        return self._guide.roll(dice, rule)


def _assumed(
    box: Box, quest: Quest, at_start: Mapping[Variable, Any], answers: Sequence[Answer]
) -> dict[str, str]:
    """Return the settings for what a path assumes of the campaign."""
    changes, needs = Counter[Any](), Counter[Any]()
    facts = {fact("completed", done): True for done in completed_before(box, quest)}
    for kind, about, value in answers:
        if kind == "changes":
            changes[about] += value
        elif kind == "needs":
            needs[about] = max(needs[about], value - changes[about])
        elif kind == "fact" and isinstance(about, Variable):
            facts[about] = bool(value)
    others = needs.pop(ANY_RESOURCE, 0) - needs.total()
    inventory = {variable.of: count for variable, count in needs.items() if count > 0}
    if others > 0:
        unasked = [name for name in box.resources if stock(name) not in at_start]
        inventory |= dict.fromkeys(unasked[:1], others)
    true = [variable for variable, holds in facts.items() if holds]
    settings = {
        "potions": str(at_start.get(POTIONS) or ""),
        "inventory": ",".join(f"{name}:{count}" for name, count in inventory.items()),
        "wearing": ",".join(str(each.of) for each in true if each.name == "wears"),
        "wielding": ",".join(str(each.of) for each in true if each.name == "wields"),
    }
    completed = [str(each.of) for each in true if each.name == "completed"]
    unusual = {"completed": ",".join(completed)} if completed != completed_before(box, quest) else {}
    return {name: value for name, value in settings.items() if value} | unusual


def confirm(
    box: Box, graph: StateGraph, state: int, path: Sequence[Edge], quest: Quest, start: int, hunters: int
) -> tuple[Setup, list[str]] | None:
    """Return the set-up and keys of a real game, with seed 0, that gets stuck where a path does."""
    at_start = dict(zip(graph.known.tracked, graph.states[state].values, strict=True))
    answers = [answer for edge in path for answer in edge.way.answers]
    chosen = {"mode": "gathering", "quest": quest.id, "start": str(start + 1), "players": str(hunters)}
    table, guide = Table(0, max_steps=MOST_STEPS), Guide(answers)
    try:
        setup = set_up(box, chosen | _assumed(box, quest, at_start, answers), quest.pack)
        outing = Outing(box, setup, table)
        table.player, outing.single = guide, _GuidedHunt(outing.party, guide)
        outing.play()
    except StuckError as error:
        if (expected := path[-1].way.stuck) and error.at == expected.at:
            dice = {"dice": ",".join(map(str, guide.dice))} if guide.dice else {}
            return {**setup, **dice}, table.keys
    except (SetupError, RuleError):
        pass
    return None
