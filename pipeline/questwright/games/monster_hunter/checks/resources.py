"""Resources that are misnamed, or asked for and never given."""

from collections import defaultdict
from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, Suggester, check
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.verbs.conditions import Has, ShuffledIn
from questwright.games.monster_hunter.verbs.downtime import SwapResources
from questwright.games.monster_hunter.verbs.gathering import Gain, Pay, ShuffleIn
from questwright.games.monster_hunter.verbs.placement import all_of
from questwright.link.content import Content
from questwright.link.twins import near_twins
from questwright.records import At

_GIVERS = ("adventures", "physiologies", "time-cards", "downtime")


def _gains(box: Box) -> list[tuple[str, At]]:
    return [(resource, gain.at / resource) for gain in all_of(box, Gain) for resource in gain.resources]


def _rewards(box: Box) -> set[str]:
    return {row.resource for card in box.physiologies.values() for row in card.rewards}


def _requests(box: Box) -> list[tuple[str, At]]:
    asked = [(resource, has.at / resource) for has in all_of(box, Has) for resource in has.resources]
    asked += [(resource, pay.at / resource) for pay in all_of(box, Pay) for resource in pay.resources]
    gear = (*box.weapons.values(), *box.armour.values())
    return asked + [(resource, each.at / "cost" / resource) for each in gear for resource in each.cost]


@check("unobtainable", Severity.WARNING)
def unobtainable(content: Content[Box]) -> Iterator[Finding]:
    """A condition or a recipe asks for something that nothing gives.

    The option can never be chosen, or the equipment never forged. Often the name is written two ways.

    Bad:   if: {has: {electrode: 1}}
    Good:  if: {has: {tobi-kadachi-electrode: 1}}
    """
    box = content.box
    if any(content.in_doubt(kind) or content.dangles(At((kind,))) for kind in _GIVERS):
        return
    given = _rewards(box) | {resource for resource, _ in _gains(box)}
    if all_of(box, SwapResources):
        given |= {resource.id for resource in box.resources.values() if resource.common}
    suggester, by_last_word = Suggester(given), {name.rpartition("-")[2]: name for name in sorted(given)}
    for resource, at in _requests(box):
        if resource in box.resources and resource not in given:
            longer = by_last_word.get(resource)
            hint = f'Did you mean "{longer}"?' if longer else suggester.hint(resource)
            hint = hint or "Add it to a reward table or an adventure."
            message = f'"{box.resources[resource].name}" is asked for, but nothing gives it'
            yield Finding(message, at, hint=hint, on_key=True)
    shuffled = {effect.name for effect in all_of(box, ShuffleIn)}
    for condition in all_of(box, ShuffledIn):
        if condition.name in box.time_cards and condition.name not in shuffled:
            yield Finding(
                f"nothing shuffles {box.time_cards[condition.name].name} into the time deck", condition
            )


@check("similar-name", Severity.WARNING)
def similar_name(content: Content[Box]) -> Iterator[Finding]:
    """A resource that is given once, or only by one monster, is named almost as a common one is.

    It is probably that one, misspelt, and hunters who gain it will find no use for it.

    Bad:   gain: {firecell-ore: 1}        # everywhere else it is firecell-stone
    Good:  gain: {firecell-stone: 1}
    """
    box, uses = content.box, defaultdict[str, list[At]](list)
    if any(content.in_doubt(kind) for kind in _GIVERS):
        return
    for resource, at in _gains(box):
        uses[resource].append(at)
    asked = {resource for resource, _ in _requests(box)}
    settled = _rewards(box) | asked
    rare, usual = {}, {}
    for each in box.resources.values():
        if each.pack == content.pack and each.id not in settled and len(uses[each.id]) <= 1:
            rare[str(each.name)] = each
        else:
            usual[str(each.name)] = each
    givers = defaultdict[str, set[str]](set)
    for card in box.physiologies.values():
        for row in card.rewards:
            givers[row.resource].add(card.monster)
    carved = {
        name: each
        for name, each in usual.items()
        if each.pack == content.pack
        and len(givers[each.id]) == 1
        and not uses[each.id]
        and each.id not in asked
    }
    slips = near_twins(carved, usual.keys() - carved.keys(), only_slips=True)
    for name, twin in (near_twins(rare, usual) | slips).items():
        odd, meant = rare.get(name) or carved[name], usual[twin]
        hint = f"If they are one resource, write {meant.id}, and remove {odd.id}."
        places = [*uses[odd.id], odd.at / "name", meant.at / "name"]
        yield Finding(
            f'"{name}" is very like "{twin}"', places[0], places[1:], hint, on_key=bool(uses[odd.id])
        )
