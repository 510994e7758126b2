"""The parts of the table that an adventure can depend on, as the explorer keeps them."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import comb
from typing import NamedTuple

from questwright.adventures.explorer.scene import ExploredScene
from questwright.adventures.explorer.states import Staging
from questwright.adventures.explorer.trial import Trial
from questwright.games.monster_hunter.model import Box, Quest, TimeCard
from questwright.games.monster_hunter.model.symbols import MOST_POTIONS
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.records import Located
from questwright.rules.counters import Variable

MIXED_STOCK = "a condition asks for a resource that the players may have paid or carved"
STOCK_CAP = "a loop pays more resources than are counted"
_MOST_ASIDE = 200
_ROUNDS_OF_PAYING = 4
"""A stock is counted high enough to make each of its payments this many times."""


class Stock(NamedTuple):
    """What is known of a count that the campaign decides. A fresh campaign has the least."""

    least: int = 0
    most: int | None = None
    capped: bool = False


def stock(resource: str) -> Variable:
    return Variable("stock", resource, Stock())


def fact(name: str, about: str) -> Variable:
    """Something that the campaign decides, which is unknown until a rule asks."""
    return Variable(name, about, None)


TRACKS, POTIONS, START = Variable("tracks"), Variable("potions"), Variable("start")
QUEST = Variable("quest")
"""Its place among the adventure's quests."""
ANY_RESOURCE = stock("")
_ASIDE, _DISCARDED = Variable("aside"), Variable("discarded")


class Cost(NamedTuple):
    """What one way through an entry costs and gives."""

    spent: int = 0
    """Time cards that leave the deck."""
    added: int = 0
    """Time cards that are shuffled in."""
    need: int = 0
    """How many the deck must hold beforehand."""
    gains: frozenset[str] = frozenset()
    pays: frozenset[str] = frozenset()


class _Part:
    __slots__ = ("_trial",)

    def __init__(self, trial: Trial) -> None:
        self._trial = trial

    def _gains(self, what: str) -> None:
        self._trial.notes = self._trial.notes._replace(gains=self._trial.notes.gains | {what})

    def _pays(self, what: str) -> None:
        self._trial.notes = self._trial.notes._replace(pays=self._trial.notes.pays | {what})


class _Time(_Part):
    __slots__ = ()

    @property
    def aside_count(self) -> int:
        return int(self._trial.read(_ASIDE))

    def has_discarded(self, count: int) -> bool:
        self._trial.known.note_at_least(_DISCARDED, count)
        return bool(self._trial.read(_DISCARDED) >= count)

    def _spend(self, count: int) -> None:
        cost: Cost = self._trial.notes
        spent = cost.spent + count
        self._trial.notes = cost._replace(spent=spent, need=max(cost.need, spent - cost.added))

    def _pile(self, count: int) -> None:
        """The pile is counted only as far as any rule asks."""
        most = self._trial.known.facts.get(_DISCARDED, 0)
        self._trial.change(_DISCARDED, lambda discarded: min(most, discarded + count))

    def discard(self, count: int) -> None:
        self._spend(count)
        self._pile(count)

    def set_aside(self, count: int) -> None:
        self._spend(count)
        self._trial.change(_ASIDE, lambda aside: min(_MOST_ASIDE, aside + count))

    def clear_aside(self) -> None:
        self._pile(self.aside_count)
        self._trial.change(_ASIDE, lambda _: 0)

    def shuffle_in(self, card: TimeCard) -> None:
        if self._trial.read(Variable("red", card.id)) < card.copies:
            self._trial.change(Variable("red", card.id), lambda copies: copies + 1)
            self._trial.notes = self._trial.notes._replace(added=self._trial.notes.added + 1)

    def was_shuffled_in(self, card: str) -> bool:
        return bool(self._trial.read(Variable("red", card)))


class _Tracks(_Part):
    """Only their number: random choices are blind to the values, so the pool is a random hand."""

    __slots__ = ("_supply",)

    def __init__(self, trial: Trial, supply: int) -> None:
        super().__init__(trial)
        self._supply = supply

    def __len__(self) -> int:
        return int(self._trial.read(TRACKS))

    def gain(self, count: int) -> int:
        taken = min(count, self._supply - len(self))
        if taken < count:  # Only a loop that gains tokens empties the supply.
            self._gains("track tokens")
        self._trial.change(TRACKS, lambda held: held + taken)
        return taken

    def discard(self, count: int) -> None:
        self._trial.change(TRACKS, lambda held: max(0, held - count))

    def sift(self, count: int, rule: Located) -> None:
        self._trial.known.step(count)
        kept = self._trial.script.fork([comb(count, kept) / 2**count for kept in range(count + 1)])
        for token in range(count):
            self._trial.answer("choice", rule.at, token >= kept)
        self.discard(count - kept)


class _Party(_Part):
    __slots__ = ()

    @property
    def potions(self) -> int:
        return int(self._trial.read(POTIONS))

    def add_potions(self, count: int) -> None:
        (self._gains if count > 0 else self._pays)("potions")
        self._trial.change(POTIONS, lambda held: max(0, min(MOST_POTIONS, held + count)))

    def keep_potions(self, most: int) -> None:
        self._pays("potions")
        self._trial.change(POTIONS, lambda held: min(held, most))

    def has(self, resource: str, count: int) -> bool:
        trial, variable = self._trial, stock(resource)
        trial.known.note_at_least(variable, count)
        held: Stock = trial.read(variable)
        if held.least >= count or (held.most is not None and held.most < count):
            return held.least >= count
        if held.capped:
            trial.give_up(STOCK_CAP)
        enough = bool(trial.script.fork([1, 0]))
        if enough:
            trial.answer("needs", variable, count)
        trial.change(
            variable, lambda _: held._replace(least=count) if enough else held._replace(most=count - 1)
        )
        return enough

    def has_any(self, count: int) -> bool:
        return self.has("", count)

    def gain(self, hunters: Sequence[object], resources: Mapping[str, int]) -> None:
        self._gains("resources")
        for resource, count in resources.items():
            self._add(stock(resource), count * len(hunters))
            self._add(ANY_RESOURCE, count * len(hunters))

    def pay(self, resource: str, count: int) -> None:
        values = self._trial.values
        if ANY_RESOURCE in values and values.get(stock(resource), Stock()).least < count:
            self._trial.give_up(MIXED_STOCK)
        self._pay(stock(resource), count)
        self._add(ANY_RESOURCE, -count)

    def pay_any(self, count: int) -> None:
        def perhaps_paid(held: Stock) -> Stock:
            if held.least:
                self._trial.give_up(MIXED_STOCK)
            return Stock(max(0, held.least - count), held.most)

        self._pay(ANY_RESOURCE, count)
        for variable in self._trial.known.tracked:
            if variable.name == "stock" and variable != ANY_RESOURCE:
                self._trial.change(variable, perhaps_paid)

    def _pay(self, variable: Variable, count: int) -> None:
        self._pays("resources")
        self._trial.known.note_at_least(_Payment(variable, self._trial.rule), count)
        self._add(variable, -count)

    def _add(self, variable: Variable, change: int) -> None:
        def after(held: Stock) -> Stock:
            self._trial.answer("changes", variable, change)
            cap, least = self._cap(variable), max(0, held.least + change)
            most = None if held.most is None or held.most + change >= cap else max(0, held.most + change)
            return Stock(min(cap, least), most, held.capped or least >= cap)

        self._trial.change(variable, after)

    def _cap(self, variable: Variable) -> int:
        """Return the count past which a stock is only known to be large."""
        facts = self._trial.known.facts
        payments = [(each.stock, count) for each, count in facts.items() if isinstance(each, _Payment)]
        paid = sum(count for paid_from, count in payments if variable in (paid_from, ANY_RESOURCE))
        return facts.get(variable, 0) + _ROUNDS_OF_PAYING * paid

    def _is_so(self, variable: Variable) -> bool:
        known = self._trial.read(variable)
        if known is None:
            known = bool(self._trial.script.fork([1, 0]))
            self._trial.answer("fact", variable, known)
            self._trial.change(variable, lambda _: known)
        return bool(known)

    def has_completed(self, quest: str) -> bool:
        return self._is_so(fact("completed", quest))

    def wears(self, monster: str) -> bool:
        return self._is_so(fact("wears", monster))

    def wields(self, monster: str) -> bool:
        return self._is_so(fact("wields", monster))


class _Payment(NamedTuple):
    stock: Variable
    rule: object


class _Figure(NamedTuple):
    id: str
    seat: int


class _ExploredHunt(ExploredScene[Hunter], Hunt):
    """It has no monster and no board, and its hunters have nothing but their seats."""

    _quests: Sequence[Quest]

    @property
    def quest(self) -> Quest:  # type: ignore[override]
        return self._quests[int(self.trial.read(QUEST))]

    @property
    def start(self) -> int:  # type: ignore[override]
        return int(self.trial.read(START))

    def note_potion(self) -> None:
        """Its hunters have no abilities."""


def staging(box: Box, quests: Sequence[Quest], party_size: int) -> Staging:
    figures: list[Hunter] = [_Figure(str(seat), seat) for seat in range(party_size)]  # type: ignore[misc]
    tracks = partial(_Tracks, supply=len(box.token_values("track")))

    def scene(trial: Trial) -> _ExploredHunt:
        parts = {"time": _Time(trial), "tracks": tracks(trial), "party": _Party(trial)}
        return _ExploredHunt(trial, figures, box=box, hunters=figures, _quests=quests, **parts)

    return Staging(scene, Cost())
