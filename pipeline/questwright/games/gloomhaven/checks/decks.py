"""Checks on the sizes of decks."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.diagnostics.reports import counted
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.mercenaries import DeckUse, one_by_one
from questwright.games.gloomhaven.rules.performing import is_standalone
from questwright.link.content import Content

_MONSTER_CARDS = 8
_SIZES = {"characters": 20, "monsters": 20, "bless": 10, "character-curse": 10, "monster-curse": 10}


@check("modifier-deck-size", Severity.ERROR)
def modifier_deck_size(content: Content[Box]) -> Iterator[Finding]:
    """An attack modifier deck has not 20 cards, or a bless or curse deck not 10.

    The odds of every attack depend on these counts, and ten is the most curses that one side can be given.

    Bad:   {for: monster-curse, cards: [{value: miss, copies: 20}]}
    Good:  {for: monster-curse, cards: [{value: miss, copies: 10}]}
    """
    for deck in content.box.modifier_decks.values():
        if (size := sum(card.copies for card in deck.cards)) != _SIZES[deck.for_]:
            message = f'"{deck.name}" has {counted(size, "card")}, and should have {_SIZES[deck.for_]}'
            yield Finding(message, deck.at / "cards", on_key=True)


@check("modifier-deck-set", Severity.ERROR, breaks_engine=True)
def modifier_deck_set(content: Content[Box]) -> Iterator[Finding]:
    """A pack with a map has not exactly one of each of the five modifier decks.

    A scenario needs a deck for the characters and one for the monsters, the bless cards, and two curse
    decks: the characters' and the monsters' curses are kept apart.

    Bad:   one deck with `for: character-curse`, and none with `for: monster-curse`
    Good:  one of each
    """
    decks = content.box.modifier_decks.values()
    doubled = list(repeats(decks, key=lambda deck: deck.for_))
    for first, second in doubled:
        yield Finding(f'two modifier decks are "for: {first.for_}"', second.at / "for", [first.at / "for"])
    map_ = next((each.map for each in content.box.in_order() if each.map), None)
    missing = [use for use in get_args(DeckUse) if all(deck.for_ != use for deck in decks)]
    if map_ and missing and not doubled and not content.in_doubt("modifier-decks"):
        yield Finding(
            f"this map cannot be played: there is no modifier deck for {', '.join(missing)}",
            map_,
            hint='"questwright init gloomhaven" writes a pack with all five to copy.',
            on_key=True,
        )


@check("monster-deck-size", Severity.ERROR)
def monster_deck_size(content: Content[Box]) -> Iterator[Finding]:
    """A monster's ability deck has not eight cards, or none of them reshuffles it.

    Players count on eight, and a deck that never reshuffles is known by heart after seven rounds.

    Bad:   cards: [{initiative: 30, copies: 7, do: [move: 0, attack: 0]}]
    Good:  the same, and {initiative: 60, shuffle: true, do: [attack: 1]}
    """
    for deck in content.box.monster_decks.values():
        if (size := sum(card.copies for card in deck.cards)) != _MONSTER_CARDS:
            message = f'"{deck.name}" has {counted(size, "card")}, and should have {_MONSTER_CARDS}'
            yield Finding(message, deck.at / "cards", on_key=True)
        elif not any(card.shuffle for card in deck.cards):
            yield Finding(f'no card of "{deck.name}" has "shuffle: true"', deck.at / "cards", on_key=True)


@check("class-short-of-cards", Severity.ERROR, breaks_engine=True)
def class_short_of_cards(content: Content[Box]) -> Iterator[Finding]:
    """A class has fewer cards of level 1 and X than its hand holds.

    A new character could not fill a hand.

    Bad:   hand-size: 10      # with nine cards of level 1
    Good:  hand-size: 9
    """
    for class_ in content.box.classes.values():
        count = sum(card.from_level == 1 for card in content.box.cards_of(class_.id))
        if count < class_.hand_size and not content.in_doubt("ability-cards", "class", class_.id):
            message = (
                f'"{class_.name}" has {counted(count, "starting card")} for a hand of {class_.hand_size}'
            )
            yield Finding(message, class_.at / "hand-size")


@check("perk-removes-too-many", Severity.ERROR)
def perk_removes_too_many(content: Content[Box]) -> Iterator[Finding]:
    """A class's perks together remove more of a modifier card than its deck can hold.

    A player who has ticked the other boxes would have no card to take out.

    Bad:   perks: [{boxes: 3, remove: [{value: -1, copies: 2}]}]      # the deck has five
    Good:  perks: [{boxes: 2, remove: [{value: -1, copies: 2}]}]
    """
    decks = [deck for deck in content.box.modifier_decks.values() if deck.for_ == "characters"]
    for class_ in content.box.classes.values() if len(decks) == 1 else ():
        left = Counter(one_by_one(decks[0].cards))
        left.update(card for perk in class_.perks for card in one_by_one(perk.add) * perk.boxes)
        for perk in class_.perks:
            left.subtract(removed := one_by_one(perk.remove) * perk.boxes)
            if short := next((card for card in removed if left[card] < 0), None):
                yield Finding(f"the perks remove {-left[short]} more of this card than there are", short)
                break


@check("idle-action", Severity.WARNING)
def idle_action(content: Content[Box]) -> Iterator[Finding]:
    """Half of an ability card has nothing but experience and infusions.

    Those come only with another ability of the same action, so playing it does nothing.

    Bad:   bottom: {do: [infuse: fire, xp: 1]}
    Good:  bottom: {do: [move: 1, infuse: fire, xp: 1]}
    """
    for card in content.box.ability_cards.values():
        for action in (card.top, card.bottom):
            if not action.abilities and all(map(is_standalone, action.do)):
                message = (
                    "this action does nothing: experience and infusions need another ability beside them"
                )
                yield Finding(message, action.at / "do")
