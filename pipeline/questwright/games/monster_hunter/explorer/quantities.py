"""Which quantities an adventure depends on, and from which entries each still matters."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from questwright.adventures.graphs import reaching
from questwright.games.monster_hunter.effects import During, Effect
from questwright.games.monster_hunter.effects import conditions as asks
from questwright.games.monster_hunter.effects import gathering as does
from questwright.games.monster_hunter.effects.base import AnyRule
from questwright.games.monster_hunter.effects.flow import (
    BeginHunt,
    Choose,
    EachHunter,
    Goto,
    Manual,
    May,
    SomeHunters,
)
from questwright.games.monster_hunter.model import Adventure
from questwright.games.monster_hunter.survey import exits, rules_of
from questwright.games.monster_hunter.symbols import PARTY_SIZES


class Quantity(NamedTuple):
    kind: str
    of: str = ""


TRACKS, POTIONS, ASIDE, DISCARDED = map(Quantity, ("tracks", "potions", "aside", "discarded"))
ANY_RESOURCE, QUEST, START = map(Quantity, ("stock", "quest", "start"))
_ROUNDS_OF_PAYING = 4
"""A stock is counted high enough to make each of its payments this many times."""


def played(rules: Iterable[AnyRule]) -> Iterator[AnyRule]:
    """Yield rules at any depth, but not abilities, which wait for the hunt."""
    for rule in rules:
        yield rule
        if not isinstance(rule, During):
            yield from played(rule.parts())


def _reads(rule: AnyRule) -> list[tuple[Quantity, int]]:
    """Return what a rule depends on, each with the largest number that it is compared with."""
    match rule:
        case asks.Has():
            return [(Quantity("stock", resource), count) for resource, count in rule.resources.items()]
        case asks.Potions() | asks.TimeAside() | asks.MoreAsideThanTracks():
            return [(POTIONS if isinstance(rule, asks.Potions) else ASIDE, 0)]
        case asks.TimeDiscarded():
            return [(DISCARDED, max(rule.min or 0, (rule.max or 0) + 1)), (ASIDE, 0)]
        case asks.ShuffledIn() | does.ShuffleIn():
            return [(Quantity("red", rule.name), 0)]
        case asks.Completed() | asks.Wears():
            return [(Quantity(rule.verb, rule.name), 0)]
        case asks.QuestType() | asks.Investigation():
            return [(QUEST, 0), (START, 0)]
        case May() | Choose():
            costs = rule.parts()
            return [pair for cost in costs for pair in _payments(cost)] + [
                (POTIONS, 0) for cost in costs if isinstance(cost, does.DiscardPotions)
            ]
    return []


def _payments(rule: AnyRule) -> list[tuple[Quantity, int]]:
    if isinstance(rule, does.Pay):
        return [(Quantity("stock", resource), count) for resource, count in rule.resources.items()]
    return [(ANY_RESOURCE, rule.count)] if isinstance(rule, does.PayAny) else []


class Quantities:
    def __init__(self, adventure: Adventure) -> None:
        rules = {number: list(played(rules_of(entry))) for number, entry in adventure.by_number.items()}
        links = {number: exits(entry.effects) for number, entry in adventure.by_number.items()}
        readers: dict[Quantity, list[int | None]] = {TRACKS: list(links)}
        self.caps: Counter[Quantity] = Counter()
        """Past its cap, a count is only known to be large."""
        self.paid: Counter[Quantity] = Counter()
        for number, own in rules.items():
            for rule in own:
                for quantity, largest in _reads(rule):
                    readers.setdefault(quantity, []).append(number)
                    self.caps[quantity] = max(self.caps[quantity], largest)
                for quantity, count in _payments(rule):
                    self.paid[quantity] += count
        self.all = list(readers)
        self.stocks = [quantity for quantity in self.all if quantity.kind == "stock"]
        self.caps[ANY_RESOURCE] += _ROUNDS_OF_PAYING * self.paid.total()
        for quantity in set(self.stocks) - {ANY_RESOURCE}:
            self.caps[quantity] += _ROUNDS_OF_PAYING * self.paid[quantity]
        ahead = {quantity: reaching(links, readers[quantity]) for quantity in self.all}
        self.live = {number: [number in ahead[quantity] for quantity in self.all] for number in links}
        """For each entry, whether each quantity can still be read."""
        self.touched = {}
        """For each entry, the places in `all` of what it reads or writes."""
        for number, own in rules.items():
            touched = {
                TRACKS,
                *(q for rule in own for q, _ in _reads(rule)),
                *(q for rule in own for q in self._writes(rule)),
            }
            self.touched[number] = [place for place, quantity in enumerate(self.all) if quantity in touched]
        self._matters: dict[int, bool] = {}
        self.party_sizes = (
            PARTY_SIZES
            if any(self._counts_hunters(r) for own in rules.values() for r in own)
            else PARTY_SIZES[:1]
        )

    def _writes(self, rule: AnyRule) -> list[Quantity]:
        written: list[Quantity] = []
        match rule:
            case does.Gain() | does.Pay():
                written = [ANY_RESOURCE, *(Quantity("stock", resource) for resource in rule.resources)]
            case does.PayAny() | does.RollRewards():
                written = self.stocks
            case does.GainPotions() | does.DiscardPotions() | does.KeepPotions():
                written = [POTIONS]
            case does.DiscardTime() | does.SetTimeAside() | does.ClearTimeAside():
                written = [TRACKS, ASIDE, DISCARDED]
            case (
                does.GainTracks()
                | does.DiscardTracks()
                | does.TryTracks()
                | does.SiftTracks()
                | does.ShuffleIn()
            ):
                written = [TRACKS]
        return [quantity for quantity in written if quantity in self.all]

    def matters(self, effect: Effect) -> bool:
        """Say whether an effect can change where the group goes, or anything that is kept."""
        if id(effect) not in self._matters:
            steering = Goto | BeginHunt | Manual | asks.ManualCondition
            self._matters[id(effect)] = any(
                isinstance(r, steering) or self._writes(r) for r in played([effect])
            )
        return self._matters[id(effect)]

    def _counts_hunters(self, rule: AnyRule) -> bool:
        if isinstance(rule, EachHunter | SomeHunters):
            return self.matters(rule)
        return isinstance(rule, does.Gain) and any(
            self.caps[stock] > PARTY_SIZES[0] for stock in self._writes(rule)
        )
