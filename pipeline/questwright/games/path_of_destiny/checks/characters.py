"""Characters and their cards."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.path_of_destiny.model.box import Box
from questwright.link.content import Content


@check("starting-hand", Severity.ERROR)
def starting_hand(content: Content[Box]) -> Iterator[Finding]:
    """A character has more or fewer starting cards than the rules deal.

    Players draft as many cards as they play, so the difference would last the whole game.

    Bad:   five Action cards with character: wild-hunt      # with starting-hand: {heroes: 5, hunt: 6}
    Good:  six of them
    """
    box = content.box
    for rules in box.rules.values():
        for character in box.characters.values():
            cards = [card for card in box.action_cards.values() if card.character == character.id]
            count, wanted = sum(card.copies for card in cards), rules.starting_hand[character.team]
            if count != wanted and not content.in_doubt("action-cards", "character", character.id):
                message = f"{character.name} should have {wanted} starting cards, and has {count}"
                hint = f"They are the Action cards with character: {character.id}."
                own = [card.at / "character" for card in cards if card.pack != character.pack]
                yield Finding(message, character.at / "id", own, hint)


@check("initiative-tie", Severity.ERROR)
def initiative_tie(content: Content[Box]) -> Iterator[Finding]:
    """Two characters have the same place in the starting Initiative order.

    Their players would not know who drafts first.

    Bad:   [{id: geralt, initiative: 70}, {id: lambert, initiative: 70}]
    Good:  [{id: geralt, initiative: 70}, {id: lambert, initiative: 75}]
    """
    characters = sorted(content.box.characters.values(), key=lambda each: each.pack == content.pack)
    for first, later in repeats(characters, key=lambda each: each.initiative):
        message = f"{first.name} and {later.name} both have Initiative {later.initiative}"
        yield Finding(message, later.at / "initiative", [first.at / "initiative"], "Any free number will do.")


@check("locked-ability", Severity.WARNING)
def locked_ability(content: Content[Box]) -> Iterator[Finding]:
    """No space of the Experience track unlocks an Ability.

    It is printed on the character's board and can never be used.

    Bad:   a fourth Ability      # with unlocks: [0, 4, 8]
    Good:  a fourth Ability      # with unlocks: [0, 4, 8, 12]
    """
    for rules in content.box.rules.values():
        markers = rules.experience.markers_at(rules.experience.length)
        for character in content.box.characters.values():
            for ability in character.abilities[markers:]:
                message = f'{character.name} can never unlock "{ability.name}"'
                hint = f"The Experience track unlocks {markers} for each character."
                yield Finding(message, ability.at / "name", [rules.experience.at / "unlocks"], hint)
