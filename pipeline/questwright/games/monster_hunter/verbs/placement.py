"""Every rule in a box, with the place in which it is played."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from questwright.adventures.verbs import ADVENTURE
from questwright.games.monster_hunter.model import Behaviour, Box
from questwright.games.monster_hunter.model.vocabulary import DOWNTIME, HUNT
from questwright.games.monster_hunter.verbs.behaviours import AddBehaviour, Enrage, NextBehaviour
from questwright.rules import Rule, every

R = TypeVar("R", bound=Rule)


def outermost_rules(box: Box) -> Iterator[tuple[str, Sequence[Rule]]]:
    for adventure in box.adventures.values():
        for entry in adventure.entries:
            yield ADVENTURE, entry.rules
    for activity in box.downtime.values():
        yield DOWNTIME, activity.do
    lists: list[Sequence[Rule]] = []
    for physiology in box.physiologies.values():
        lists += [(*part.do, *part.abilities) for part in physiology.parts]
        lists += [physiology.special.abilities] if physiology.special else []
    lists += [(*card.do, *card.abilities) for card in box.behaviours.values()]
    lists += [marker.abilities for marker in box.markers.values()]
    lists += [hunter.special.abilities for hunter in box.hunters.values() if hunter.special]
    lists += [card.do for card in box.time_cards.values()]
    lists += [card.do for card in box.palicoes.values()]
    lists += [(*card.do, *card.abilities) for card in box.attack_cards.values()]
    lists += [gear.abilities for gear in (*box.weapons.values(), *box.armour.values())]
    lists += [each.bonus.abilities for each in box.armour_sets.values() if each.bonus]
    yield from ((HUNT, rules) for rules in lists)


@lru_cache(maxsize=1)
def _by_class(box: Box) -> dict[type, list[Rule]]:
    found: dict[type, list[Rule]] = defaultdict(list)
    for _, rules in outermost_rules(box):
        for rule in every(rules):
            found[type(rule)].append(rule)
    return found


def all_of(box: Box, kind: type[R]) -> list[R]:
    """Return the box's rules of one class, at any depth."""
    lists = [rules for each, rules in _by_class(box).items() if issubclass(each, kind)]
    return [rule for rules in lists for rule in rules if isinstance(rule, kind)]


def idle_behaviours(box: Box) -> list[Behaviour]:
    """Return the special and rage cards that no rule brings into play."""
    called = {each.name for each in all_of(box, AddBehaviour)}
    called |= {each.name for each in all_of(box, NextBehaviour)}
    piles = ("special",) if all_of(box, Enrage) else ("special", "rage")
    return [card for card in box.behaviours.values() if card.deck in piles and card.id not in called]
