"""A reader whose dice and choices follow a script, so that an entry can be run every way."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from questwright.adventures.explorer.forks import Script, every_script
from questwright.adventures.explorer.gaps import Gap
from questwright.adventures.explorer.scene import MANUAL
from questwright.adventures.gamebook.model import Gamebook
from questwright.adventures.gamebook.proof.budget import EFFECT, RUN, Budget
from questwright.adventures.gamebook.reader import Reader
from questwright.adventures.verbs import Leave
from questwright.records import At, Located
from questwright.rules import every
from questwright.rules.counters import Store, Variable
from questwright.rules.dice import Dice, chances
from questwright.rules.language import Destination, Rule
from questwright.table import Table

T = TypeVar("T")
Values: TypeAlias = tuple[int, ...]
Move: TypeAlias = int | str | frozenset[str]
"""The face of a die, the key of an option, or the items of which one is to be dropped."""


class Question(NamedTuple):
    """A choice, and how things stand when it is put."""

    at: At
    keys: tuple[str, ...]
    values: Values


class Forking(NamedTuple):
    """One fork that a run has passed. With no question, it is a roll."""

    taken: int
    chances: tuple[float, ...]
    question: Question | None


@dataclass
class Sightings:
    """What has happened in any run."""

    content: set[At] = field(default_factory=set)
    """Entries, options and endings."""
    gained: set[str] = field(default_factory=set)
    gaps: set[Gap] = field(default_factory=set)


class _Standing(NamedTuple):
    """How things stand between two rounds."""

    left: int
    values: Values
    left_for: Destination | None = None


class _Odds(NamedTuple):
    chance: float
    moves: tuple[Move, ...]


class _Tracked(Store):
    """Holds only what the entry touches and can still matter."""

    def read(self, variable: Variable) -> Any:
        return self.values[variable]

    def change(self, variable: Variable, how: Callable[[Any], Hashable]) -> None:
        if variable in self.values:
            self.values[variable] = how(self.values[variable])


class ForkingReader(Reader):
    """It is its own table, too."""

    def __init__(self, book: Gamebook, budget: Budget) -> None:
        super().__init__(book, cast(Table, self), store=_Tracked())
        self.budget, self.sightings = budget, Sightings()
        self._rounds: dict[tuple[At, _Standing], dict[_Standing, _Odds]] = {}
        self._fights: dict[tuple[At, _Standing], dict[_Standing, _Odds]] = {}
        self._totals: dict[object, dict[int, float]] = {}
        self.begin(Script(), {})

    def begin(self, script: Script, values: dict[Variable, int]) -> None:
        self._script, self.store.values = script, values
        self.moves: list[Move] = []
        self.forkings: list[Forking] = []

    def values(self) -> Values:
        return tuple(self.store.values.values())

    def tracks(self, name: str) -> bool:
        return self.counters.variable(name) in self.store.values

    def _fork(self, odds: Sequence[float], question: Question | None = None) -> int:
        if len(odds) == 1:
            return 0
        taken = self._script.fork(odds)
        self.forkings.append(Forking(taken, tuple(odds), question))
        return taken

    def roll(self, dice: Dice, rule: Located, alike: Sequence[Collection[int]] = ()) -> int:
        key = (rule.at, *alike)
        if key not in self._totals:
            exact = isinstance(rule, Rule) and _asks_what_was_rolled(rule)
            self._totals[key] = _grouped(dice, () if exact else alike)
        totals = self._totals[key]
        total = list(totals)[self._fork(list(totals.values()))]
        self.moves += dice.faces_for(total)
        return total

    def contest(self, dice: Dice, own: int, other: int, rule: Located) -> int:
        leads = _contest(dice, own - other)
        lead = list(leads)[self._fork([odds.chance for odds in leads.values()])]
        self.moves += leads[lead].moves
        return lead

    def repeat(self, one_round: Callable[[int], int], left: int, rule: Located) -> None:
        """Fork once, over the ways in which all the rounds can end."""
        first = _Standing(left, self.values())
        if (rule.at, first) not in self._fights:
            outer = self._script, self.moves, self.forkings
            self._fights[rule.at, first] = self._last_standings(one_round, first, rule.at)
            self._script, self.moves, self.forkings = outer
        ends = self._fights[rule.at, first]
        end = list(ends)[self._fork([odds.chance for odds in ends.values()])]
        self.moves += ends[end].moves
        self.store.values = dict(zip(self.store.values, end.values, strict=True))
        if end.left_for is not None:
            raise Leave(end.left_for)

    def _last_standings(
        self, one_round: Callable[[int], int], first: _Standing, at: At
    ) -> dict[_Standing, _Odds]:
        ended: dict[_Standing, _Odds] = {}
        going = {first: _Odds(1.0, ())}
        while going:
            earlier, going = going, {}
            for before, so_far in earlier.items():
                self.budget.spend(EFFECT + len(so_far.moves) / 50)
                if (at, before) not in self._rounds:
                    self._rounds[at, before] = self._next_standings(one_round, before)
                for after, odds in self._rounds[at, before].items():
                    onward = _Odds(so_far.chance * odds.chance, so_far.moves + odds.moves)
                    _add(going if after.left else ended, after, onward)
        return ended

    def _next_standings(self, one_round: Callable[[int], int], before: _Standing) -> dict[_Standing, _Odds]:
        """A round that changes nothing is played again, so the others share its chance."""
        found: dict[_Standing, _Odds] = {}
        for script in every_script():
            self.budget.spend(RUN)
            self.begin(script, dict(zip(self.store.values, before.values, strict=True)))
            try:
                after = _Standing(one_round(before.left), self.values())
            except Leave as leave:
                after = _Standing(0, self.values(), leave.destination)
            if after != before:
                _add(found, after, _Odds(script.chance, tuple(self.moves)))
        total = sum(odds.chance for odds in found.values())
        return {after: _Odds(odds.chance / total, odds.moves) for after, odds in found.items()}

    def skip(self, rule: Located, words: str) -> None:
        self.sightings.gaps.add(Gap(MANUAL, self.place.number, rule.at))

    # What rules ask of a `Table`.

    def decide(self, seat: int | None, question: str, options: Mapping[str, T], about: Located) -> T:
        keys = tuple(options)
        key = keys[0]
        if len(keys) > 1:
            key = keys[self._fork([1 / len(keys)] * len(keys), Question(about.at, keys, self.values()))]
            self.moves.append(key)
        return options[key]

    def emit(self, kind: str, /, **facts: Any) -> None:
        if kind == "option":
            self.saw(facts["option"])
        elif kind == "changed" and facts["by"] > 0:
            self.sightings.gained.add(facts["name"])

    def saw(self, content: Located) -> None:
        self.sightings.content.add(content.at)

    def step(self) -> None:
        self.budget.spend(EFFECT)


def _add(odds_of: dict[T, _Odds], outcome: T, odds: _Odds) -> None:
    """Add to an outcome's chance, keeping the first moves that were found for it."""
    earlier = odds_of.get(outcome)
    odds_of[outcome] = _Odds(earlier.chance + odds.chance, earlier.moves) if earlier else odds


def _asks_what_was_rolled(rule: Rule) -> bool:
    return any(inner.uses_roll for inner in every(rule.parts()))


def _grouped(dice: Dice, alike: Sequence[Collection[int]]) -> dict[int, float]:
    """Return the chance of each group of totals, under its lowest. A total in no group stands alone."""
    chance_of: dict[int, float] = {}
    lowest: dict[int, int] = {}
    for total in dice.totals:
        group = next((number for number, group in enumerate(alike) if total in group), None)
        first = total if group is None else lowest.setdefault(group, total)
        chance_of[first] = chance_of.get(first, 0) + chances(dice)[total]
    return chance_of


@cache
def _contest(dice: Dice, advantage: int) -> dict[int, _Odds]:
    leads: dict[int, _Odds] = {}
    for own, own_chance in chances(dice).items():
        for other, other_chance in chances(dice).items():
            lead = (own + advantage > other) - (own + advantage < other)
            _add(
                leads, lead, _Odds(own_chance * other_chance, (*dice.faces_for(own), *dice.faces_for(other)))
            )
    return leads
