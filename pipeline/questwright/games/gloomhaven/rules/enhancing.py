"""Buying stickers for the dots on ability cards. A card keeps them for every character of its class."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action, Enhancement
from questwright.games.gloomhaven.rules.party import Mercenary, Party
from questwright.games.gloomhaven.rules.performing import CharacterAbility


class Offer(NamedTuple):
    enhancement: Enhancement
    card: AbilityCard
    """As it would be with the sticker."""


def offers(party: Party, sheet: Mercenary) -> dict[str, Offer]:
    """Return what a character can buy. A class has no more enhanced cards than the prosperity level."""
    enhanced = [card.id for card in party.enhanced.values() if card.class_ == sheet.class_.id]
    found = {}
    for sticker in party.box.enhancements.values():
        if sticker.cost > sheet.gold or (sticker.needs and sticker.needs not in party.achievements):
            continue
        for printed in sheet.pool:
            if printed.id in enhanced or len(enhanced) < party.prosperity:
                card = party.enhanced.get(printed.id, printed)
                for number, top in _with_sticker(card.top, sticker):
                    found[f"{card.id}:top:{number}:{sticker.id}"] = Offer(sticker, replace(card, top=top))
                for number, bottom in _with_sticker(card.bottom, sticker):
                    found[f"{card.id}:bottom:{number}:{sticker.id}"] = Offer(
                        sticker, replace(card, bottom=bottom)
                    )
    return found


def _with_sticker(action: Action, sticker: Enhancement) -> Iterator[tuple[int, Action]]:
    for index, ability in enumerate(action.do):
        if isinstance(ability, CharacterAbility) and (better := ability.enhanced(sticker)):
            yield index + 1, replace(action, do=(*action.do[:index], better, *action.do[index + 1 :]))


def enhance(party: Party, sheet: Mercenary) -> None:
    options: dict[str, Offer | None] = {**offers(party, sheet), "skip": None}
    if offer := party.table.decide(sheet.seat, "enhancement", options):
        party.table.saw(offer.enhancement)
        sheet.gold -= offer.enhancement.cost
        party.enhanced[offer.card.id] = offer.card
