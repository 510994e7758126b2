"""Whether the box holds enough to play, and what its list of components says."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.games.path_of_destiny.model.box import Box
from questwright.games.path_of_destiny.model.terms import PAIR
from questwright.link.content import Content
from questwright.records import MANIFEST

_CARDS_OF_A_RECORD = {"monsters": 2}


@check("incomplete-box", Severity.ERROR, breaks_engine=True)
def incomplete_box(content: Content[Box]) -> Iterator[Finding]:
    """A Path of Destiny pack lacks its rules, a Tale, a Hero or the Wild Hunt's character.

    No game can be set up without them. A pack that only adds cards takes them from the pack that it extends.

    Bad:   a pack of new Action cards alone
    Good:  the same pack with extends: [wild-hunt]
    """
    box = content.box
    needs = [
        ("rules", "rules", bool(box.rules)),
        ("tales", "Tale", bool(box.tales)),
        ("characters", "Hero", bool(box.team("heroes"))),
        ("characters", "character with team: hunt", bool(box.team("hunt"))),
    ]
    if lacking := [noun for kind, noun, there in needs if not there and not content.in_doubt(kind)]:
        hint = "Add what is missing, or build on the shipped box with extends: [wild-hunt]."
        yield Finding(f"this pack has no {', no '.join(lacking)}", MANIFEST / "id", hint=hint)


@check("main-deck-size", Severity.WARNING)
def main_deck_size(content: Content[Box]) -> Iterator[Finding]:
    """The Main deck can run out with the most players that the pack can seat.

    Hands, Timelines and the Pool would hold every card, and someone would have none to draft.

    Bad:   20 Action cards without a character, and four Heroes
    Good:  90 of them
    """
    box = content.box
    if content.in_doubt("action-cards") or not (rules := box.rules.get("rules")):
        return
    players = min(max(rules.players), len(box.team("heroes")) + 1)
    each = max(rules.starting_hand.values()) + rules.carry_over.timeline_cards + PAIR * rules.turns
    needed = players * each + PAIR * rules.players[players].spots
    size = sum(card.copies for card in box.action_cards.values() if not card.character)
    if size < needed:
        message = f"{players} players can hold {needed} cards of the Main deck at once, and it has {size}"
        hint = 'Add Action cards without a "character", or more copies of those there are.'
        yield Finding(message, rules.players[players].at, [MANIFEST / "id"], hint, on_key=True)


@check("naglfar-piles", Severity.ERROR)
def naglfar_piles(content: Content[Box]) -> Iterator[Finding]:
    """There are too few Broken Sextant cards or Naglfar cards to set the ship up.

    Naglfar would leave the Generals early, or follow a player through a Chapter with no card to match.

    Bad:   two Broken Sextant cards      # with sextants: 3
    Good:  four of them
    """
    box = content.box
    sextants = sum(card.copies for card in box.sextants.values())
    for ship in box.ships.values():
        if sextants < ship.sextants and not content.in_doubt("sextants"):
            message = f"{ship.name} takes {ship.sextants} Broken Sextant cards, and the box has {sextants}"
            yield Finding(message, ship.at / "sextants", hint='Add some under "sextants", or deal fewer.')
    for rules in box.rules.values():
        for monster in box.monsters.values():
            count = sum(card.copies for card in box.naglfar_cards.values() if card.monster == monster.id)
            if 0 < count < rules.chapters and not content.in_doubt("naglfar-cards", "monster", monster.id):
                message = f"{monster.name} has Naglfar cards for {count} of the {rules.chapters} Chapters"
                yield Finding(message, monster.at / "id", hint="One is revealed in each Chapter.")


@check("component-count", Severity.WARNING)
def component_count(content: Content[Box]) -> Iterator[Finding]:
    """The list of components gives a count of cards that the box does not hold.

    Players who check their box against the list will think that it is wrong.

    Bad:   {name: Tale cards, count: 23, cards: tale-cards}      # with 22 Tale cards
    Good:  {name: Tale cards, count: 22, cards: tale-cards}
    """
    for component in content.box.components.values():
        if (kind := component.cards) and not content.in_doubt(kind):
            cards = [c for c in content.records.get(kind, ()) if component.in_set in (None, c.get("set"))]
            count = sum(card.get("copies", 1) for card in cards) * _CARDS_OF_A_RECORD.get(kind, 1)
            if count != component.count:
                message = f'the list has {component.count} of "{component.name}", and the box has {count}'
                yield Finding(message, component.at / "count", hint="Change the count, or the cards.")
