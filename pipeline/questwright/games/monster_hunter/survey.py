"""Every rule in a box, with the phase in which it is played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from questwright.games.monster_hunter.effects import Effects, Phase, every
from questwright.games.monster_hunter.effects.base import AnyRule
from questwright.games.monster_hunter.effects.flow import (
    BeginHunt,
    Branch,
    Choose,
    EachHunter,
    Goto,
    Manual,
    OneHunter,
    Roll,
)
from questwright.games.monster_hunter.model import Box, Entry

R = TypeVar("R", bound=AnyRule)
_LINKS = (Goto, BeginHunt)


def rules_of(entry: Entry) -> list[AnyRule]:
    return [*entry.effects, *(option.if_ for option in entry.options if option.if_)]


def outermost_rules(box: Box) -> Iterator[tuple[Phase, Sequence[AnyRule]]]:
    for adventure in box.adventures.values():
        for entry in adventure.entries:
            yield Phase.GATHERING, rules_of(entry)
    for activity in box.downtime.values():
        yield Phase.DOWNTIME, activity.do
    lists: list[Sequence[AnyRule]] = []
    for physiology in box.physiologies.values():
        lists += [(*part.do, *part.abilities) for part in physiology.parts]
        lists += [physiology.special.abilities] if physiology.special else []
    lists += [card.do for card in box.behaviours.values()]
    lists += [card.do for card in box.time_cards.values()]
    lists += [card.do for card in box.palicoes.values()]
    lists += [(*card.do, *card.abilities) for card in box.attack_cards.values()]
    lists += [gear.abilities for gear in (*box.weapons.values(), *box.armour.values())]
    lists += [each.bonus.abilities for each in box.armour_sets.values() if each.bonus]
    yield from ((Phase.HUNTING, rules) for rules in lists)


@lru_cache(maxsize=1)
def _by_class(box: Box) -> dict[type, list[AnyRule]]:
    found: dict[type, list[AnyRule]] = defaultdict(list)
    for _, rules in outermost_rules(box):
        for rule in every(rules):
            found[type(rule)].append(rule)
    return found


def all_of(box: Box, kind: type[R]) -> list[R]:
    """Return the box's rules of one class, at any depth."""
    lists = [rules for each, rules in _by_class(box).items() if issubclass(each, kind)]
    return [rule for rules in lists for rule in rules if isinstance(rule, kind)]


def exits(effects: Iterable[AnyRule]) -> list[int | None]:
    """Return the entries that effects can lead to, with None for the hunt."""
    found: list[int | None] = []
    for effect in effects:
        if isinstance(effect, Goto):
            found.append(effect.entry)
        elif isinstance(effect, BeginHunt):
            found.append(None)
        elif isinstance(effect, Manual):
            found += effect.links
        elif inner := effect.parts():
            found += exits(inner)
    return found


def leaves(effects: Effects, *, surely: bool) -> bool:
    """Say whether effects lead out of their entry. Unless `surely`, conditions are taken to hold."""
    for effect in reversed(effects):
        if isinstance(effect, _LINKS) or (effect.compound and _every_way_leaves(effect, surely)):
            return True
        if not surely and isinstance(effect, Manual) and effect.links:
            return True
    return False


def _every_way_leaves(effect: AnyRule, surely: bool) -> bool:
    if isinstance(effect, Roll):
        return all(leaves(row.do, surely=surely) for row in effect.rows)
    if isinstance(effect, Choose):
        return all(leaves(choice, surely=surely) for choice in effect.choices)
    if isinstance(effect, Branch):
        return (all if surely else any)(leaves(side, surely=surely) for side in (effect.then, effect.else_))
    return isinstance(effect, EachHunter | OneHunter) and leaves(effect.do, surely=surely)
