"""A stand-in for the table, on which the engine's effects run once for each way that they can go."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import Any, NamedTuple, TypeVar, cast

from questwright.games.monster_hunter.effects import Effect
from questwright.games.monster_hunter.effects.base import Measured
from questwright.games.monster_hunter.effects.flow import Roll
from questwright.games.monster_hunter.effects.gathering import Gain, GainPotions, RollRewards
from questwright.games.monster_hunter.explorer.quantities import (
    ANY_RESOURCE,
    ASIDE,
    DISCARDED,
    POTIONS,
    QUEST,
    START,
    TRACKS,
    Quantities,
    Quantity,
    played,
)
from questwright.games.monster_hunter.model import Box, TimeCard
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.records import At, Located

T = TypeVar("T")
MANUAL = "the engine cannot run a manual rule"
MIXED_STOCK = "a condition asks for a resource that the players may have paid or carved"
STOCK_CAP = "a loop pays more resources than are counted"
_MOST_ASIDE = 200


class Stock(NamedTuple):
    """What is known of a count that the campaign decides. A fresh campaign has the least."""

    least: int = 0
    most: int | None = None
    capped: bool = False


class Answer(NamedTuple):
    """What a real game must choose, roll or have brought, in order to go one way."""

    kind: str
    about: At | Quantity
    value: int


class _Figure(NamedTuple):
    id: str
    seat: int


class Trial:
    """One way through an entry. It follows a script of forks, and takes the first way at each new one."""

    def __init__(self, script: Sequence[int]) -> None:
        self._script = script
        self.forks: list[int] = []
        """How many ways there were at each."""
        self.chance = 1.0
        self.answers: list[Answer] = []
        self.spent = self.added = self.need = 0
        """Time cards discarded and shuffled in, and how many the deck must hold beforehand."""
        self.option: At | None = None
        self.marks: set[str] = set()
        """Such as `gains potions` and `spends potions`."""
        self.doubts: set[str] = set()

    def fork(self, chances: Sequence[float]) -> int:
        way = self._script[len(self.forks)] if len(self.forks) < len(self._script) else 0
        self.forks.append(len(chances))
        self.chance *= chances[way]
        return way

    def decide(self, seat: int | None, question: str, options: Mapping[str, T], about: Any = None) -> T:
        way = self.fork([1 / len(options)] * len(options))
        if len(options) > 1:
            self.answers.append(Answer("choice", about.at, way))
        return list(options.values())[way]

    def emit(self, kind: str, /, **facts: Any) -> None:
        if kind == "option":
            self.option = facts["option"].at

    def saw(self, content: Located) -> None:
        """Coverage is of no interest here."""


class _Part:
    def __init__(self, trial: Trial, values: dict[Quantity, Any], plan: Quantities) -> None:
        self._trial, self._values, self._plan = trial, values, plan


class _Time(_Part):
    @property
    def aside_count(self) -> int:
        return int(self._values.get(ASIDE, 0))

    @property
    def discarded_count(self) -> int:
        return int(self._values.get(DISCARDED, 0))

    def _spend(self, count: int) -> None:
        trial = self._trial
        trial.spent += count
        trial.need = max(trial.need, trial.spent - trial.added)

    def _pile(self, count: int) -> None:
        self._values[DISCARDED] = min(self._plan.caps[DISCARDED], self.discarded_count + count)

    def discard(self, count: int) -> None:
        self._spend(count)
        self._pile(count)

    def set_aside(self, count: int) -> None:
        self._spend(count)
        self._values[ASIDE] = min(_MOST_ASIDE, self.aside_count + count)

    def clear_aside(self) -> None:
        self._pile(self.aside_count)
        self._values[ASIDE] = 0

    def shuffle_in(self, card: TimeCard) -> None:
        if self._values[red := Quantity("red", card.id)] < card.copies:
            self._values[red] += 1
            self._trial.added += 1

    def was_shuffled_in(self, card: str) -> bool:
        return bool(self._values[Quantity("red", card)])


class _Tracks(_Part):
    """Only their number: random choices are blind to the values, so the pool is a random hand."""

    supply = 0

    def __len__(self) -> int:
        return int(self._values[TRACKS])

    def gain(self, count: int) -> int:
        if (room := self.supply - len(self)) < count:
            self._trial.marks.add("gains track tokens")
        self._values[TRACKS] += min(room, count)
        return min(room, count)

    def discard(self, count: int) -> None:
        self._values[TRACKS] = max(0, len(self) - count)

    def sift(self, count: int, rule: Located) -> None:
        kept = self._trial.fork([comb(count, kept) / 2**count for kept in range(count + 1)])
        self._trial.answers += [Answer("choice", rule.at, token >= kept) for token in range(count)]
        self._values[TRACKS] -= count - kept


class _Party(_Part):
    @property
    def potions(self) -> int:
        return int(self._values[POTIONS])

    @potions.setter
    def potions(self, count: int) -> None:
        self._values[POTIONS] = count

    def has(self, resource: str, count: int) -> bool:
        stock: Stock = self._values[quantity := Quantity("stock", resource)]
        if stock.least >= count or (stock.most is not None and stock.most < count):
            return stock.least >= count
        if stock.capped:
            self._trial.doubts.add(STOCK_CAP)
        if enough := self._trial.fork([1, 0]):
            self._trial.answers.append(Answer("needs", quantity, count))
        self._values[quantity] = stock._replace(least=count) if enough else stock._replace(most=count - 1)
        return bool(enough)

    def has_any(self, count: int) -> bool:
        return self.has(ANY_RESOURCE.of, count)

    def _shift(self, quantity: Quantity, change: int) -> None:
        if quantity in self._values:
            stock, cap = self._values[quantity], self._plan.caps[quantity]
            least = max(0, stock.least + change)
            most = None if stock.most is None or stock.most + change >= cap else max(0, stock.most + change)
            self._values[quantity] = Stock(min(cap, least), most, stock.capped or least >= cap)
            self._trial.answers.append(Answer("changes", quantity, change))

    def gain(self, hunters: Sequence[object], resources: Mapping[str, int]) -> None:
        for resource, count in resources.items():
            self._shift(Quantity("stock", resource), count * len(hunters))
            self._shift(ANY_RESOURCE, count * len(hunters))

    def pay(self, resource: str, count: int) -> None:
        stock = self._values.get(quantity := Quantity("stock", resource), Stock())
        if ANY_RESOURCE in self._values and stock.least < count:
            self._trial.doubts.add(MIXED_STOCK)
        self._shift(quantity, -count)
        self._shift(ANY_RESOURCE, -count)

    def pay_any(self, count: int) -> None:
        self._shift(ANY_RESOURCE, -count)
        for quantity in self._plan.stocks:
            if quantity != ANY_RESOURCE and (stock := self._values[quantity]).least:
                self._values[quantity] = Stock(max(0, stock.least - count), stock.most)
                self._trial.doubts.add(MIXED_STOCK)

    def _fact(self, quantity: Quantity) -> bool:
        if self._values[quantity] is None:
            self._values[quantity] = bool(self._trial.fork([1, 0]))
            self._trial.answers.append(Answer("fact", quantity, self._values[quantity]))
        return bool(self._values[quantity])

    def has_completed(self, quest: str) -> bool:
        return self._fact(Quantity("completed", quest))

    def wears(self, monster: str) -> bool:
        return self._fact(Quantity("wears", monster))


class Sketch(Hunt):
    """Each part of the table is replaced by one with the same methods, over `values`."""

    def __init__(
        self, box: Box, plan: Quantities, hunters: int, values: dict[Quantity, Any], trial: Trial
    ) -> None:
        self.box, self._plan, self._values, self._trial = box, plan, values, trial
        tracks = _Tracks(trial, values, plan)
        tracks.supply = sum(token.copies for token in box.tokens.values() if token.type == "track")
        self.table, self.tracks = cast(Any, trial), cast(Any, tracks)
        self.time, self.party = cast(Any, _Time(trial, values, plan)), cast(Any, _Party(trial, values, plan))
        self.hunters = self.actors = cast(Any, [_Figure(str(seat), seat) for seat in range(hunters)])
        self.rolled = 0
        if QUEST in values:
            self.quest, self.start = box.quests[values[QUEST]], values[START]

    def run(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            matters = self._plan.matters(effect)
            for rule in () if matters and effect.compound else played([effect]):
                self._mark(rule)
            if matters and isinstance(effect, RollRewards):
                self._trial.doubts.add(MIXED_STOCK)
            elif matters:
                effect.apply(self)

    def _mark(self, rule: object) -> None:
        if isinstance(rule, Gain | GainPotions | RollRewards):
            self._trial.marks.add("gains potions" if isinstance(rule, GainPotions) else "gains resources")
        elif isinstance(rule, Effect) and rule.verb in ("pay", "pay-any", "discard-potions", "keep-potions"):
            self._trial.marks.add("spends potions" if "potions" in rule.verb else "spends resources")

    def roll_for(self, roll: Roll) -> int:
        exact = any(isinstance(rule, Measured) and rule.amount == "rolled" for rule in played([roll]))
        ways: dict[object, list[int]] = {}
        for result in roll.results:
            row = next((row.at for row in roll.rows if row.first <= result <= row.last), None)
            ways.setdefault(result if exact else row, []).extend(
                [result] * (1 if roll.dice == 1 else 6 - abs(result - 7))
            )
        groups = list(ways.values())
        result = groups[self._trial.fork([len(group) / 6**roll.dice for group in groups])][0]
        self._trial.answers.append(Answer("roll", roll.at, result))
        return result

    def skip(self, rule: Located, words: str) -> None:
        self._trial.doubts.add(MANUAL)
