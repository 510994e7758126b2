"""A scene in which effects go every way that they can."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, cast

from questwright.adventures.explorer.forks import Answer, every_script
from questwright.adventures.explorer.trial import Trial
from questwright.adventures.verbs import Leave
from questwright.records import Located
from questwright.rules import Condition, Effect, Scene
from questwright.rules.counters import Counters
from questwright.rules.dice import Dice, chances
from questwright.rules.language import Destination
from questwright.rules.scene import Actor
from questwright.table import Table

MANUAL = "the engine cannot run a manual rule"
BEYOND_THE_COPY = "a rule uses a part of the table that is not explored"


class Outcome(NamedTuple):
    """How things stand after some effects."""

    values: tuple[Any, ...]
    notes: Any
    links: tuple[int, ...]
    left_for: Destination | None = None


class Odds(NamedTuple):
    chance: float
    answers: tuple[Answer, ...]
    """Those of one of the ways to the outcome."""


class ExploredScene(Scene[Actor]):
    """A game puts this before its own scene, and gives it the parts of the table that adventures depend on.

    Those parts keep their state in the trial. A rule that reaches for any other part meets an
    `AttributeError`, which is how it is known that the rule cannot be followed.
    """

    def __init__(self, trial: Trial, everyone: Sequence[Actor] = (), **parts: object) -> None:
        own = {"table": cast(Table, trial), "counters": Counters(trial), "links": (), "_roll": (0, None)}
        vars(self).update(own | parts, trial=trial, everyone=everyone, actors=everyone, _known_odds={})

    trial: Trial
    _known_odds: dict[Hashable, tuple[object, dict[Outcome, Odds]]]

    def __setattr__(self, name: str, value: object) -> None:
        if name not in ("actors", "links", "_roll"):  # Anything else would be state that no outcome holds.
            raise AttributeError(name)
        vars(self)[name] = value

    def outcome(self, left_for: Destination | None = None) -> Outcome:
        return Outcome(tuple(self.trial.values.values()), self.trial.notes, self.links, left_for)

    def restore(self, outcome: Outcome) -> None:
        self.trial.values = dict(zip(self.trial.values, outcome.values, strict=True))
        self.trial.notes, self.links = outcome.notes, outcome.links

    def run(self, effects: Iterable[Effect[Any]]) -> None:
        """Fork once, over the different outcomes of all the effects, so that ways that end alike are one."""
        trial, followed = self.trial, [effect for effect in effects if effect.affects_path]
        script, rule, before = trial.script, trial.rule, self.outcome()
        key = (tuple(map(id, followed)), before, self._roll[0], id(self._roll[1]), tuple(self.actors))
        if key not in self._known_odds:
            odds = {before: Odds(1.0, ())}
            for effect in followed:
                odds = self._after(effect, odds)
            self._known_odds[key] = (followed, odds)  # Holding the effects keeps their ids their own.
        odds = self._known_odds[key][1]
        trial.script, trial.rule = script, rule
        trial.known.step(len(odds))
        outcome = list(odds)[script.fork([each.chance for each in odds.values()])]
        script.answers += odds[outcome].answers
        self.restore(outcome)
        if outcome.left_for is not None:
            raise Leave(outcome.left_for)

    def _after(self, effect: Effect[Any], odds: dict[Outcome, Odds]) -> dict[Outcome, Odds]:
        after: dict[Outcome, Odds] = {}
        for before, (chance, answers) in odds.items():
            for script in every_script():
                self.trial.script = script
                outcome = before if before.left_for is not None else self._apply(effect, before)
                first = after.get(outcome) or Odds(0.0, (*answers, *script.answers))
                after[outcome] = Odds(first.chance + chance * script.chance, first.answers)
        return after

    def _apply(self, effect: Effect[Any], before: Outcome) -> Outcome:
        self.trial.known.step()
        self.trial.rule = effect.at
        self.restore(before)
        try:
            effect.apply(self)
        except Leave as leave:
            return self.outcome(leave.destination)
        except AttributeError:
            self.trial.give_up(BEYOND_THE_COPY)
        return self.outcome()

    def holds_for(self, actor: Actor | None, condition: Condition[Any]) -> bool:
        self.trial.rule = condition.at
        try:
            return super().holds_for(actor, condition)
        except AttributeError:
            self.trial.give_up(BEYOND_THE_COPY)
            return True

    @property
    def rolled(self) -> int:
        total, rule = self._roll
        if rule:
            self.trial.known.note_at_least(("exact roll", rule.at), 1)
        return total

    def roll(self, dice: Dice, rule: Located, alike: Sequence[Collection[int]] = ()) -> int:
        """Take one total for each group that is alike, unless some effect has asked what was rolled."""
        groups = [] if ("exact roll", rule.at) in self.trial.known.facts else alike
        chance_of: dict[int, float] = {}
        for total, chance in chances(dice).items():
            group = next((group for group in groups if total in group), [total])
            first = next(each for each in dice.totals if each in group)
            chance_of[first] = chance_of.get(first, 0) + chance
        total = list(chance_of)[self.trial.script.fork(list(chance_of.values()))]
        self.trial.answer("roll", rule.at, total)
        return total

    def skip(self, rule: Located, words: str) -> None:
        self.trial.give_up(MANUAL)
