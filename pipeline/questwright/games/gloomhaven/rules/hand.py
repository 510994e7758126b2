"""Where a character's cards go: the active area, the discard pile and the lost pile."""

from collections.abc import Iterable

from questwright.games.gloomhaven.model.mercenaries import AbilityCard
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Character, Figure


def by_id(cards: Iterable[AbilityCard]) -> dict[str, AbilityCard]:
    return {card.id: card for card in sorted(cards, key=lambda card: card.id)}


def pick(fight: Fight, character: Character, question: str, cards: Iterable[AbilityCard]) -> AbilityCard:
    return fight.table.decide(character.seat, question, by_id(cards))


def take(fight: Fight, character: Character, card: AbilityCard) -> AbilityCard:
    """Pick a card up from wherever it lies. Leaving the active area ends its bonuses and its summons."""
    if any(card is each for each, _ in character.active):
        _end(fight, character, card)
        tidy(fight, character)
    for pile in (character.hand, character.played, character.discarded, character.lost):
        pile[:] = [each for each in pile if each is not card]
    return card


def lose(fight: Fight, character: Character, card: AbilityCard) -> None:
    character.lost.append(take(fight, character, card))
    fight.table.emit("card-lost", figure=character, card=card.name)


def _end(fight: Fight, character: Character, card: AbilityCard) -> None:
    fight.end_bonuses(character, (each for each in character.bonuses if each.card is card))
    for summon in fight.summons_of(character):
        if summon.card is card:
            summon.on_map = False
            fight.figures.remove(summon)
            fight.table.emit("dismissed", figure=summon)


def tidy(fight: Fight, character: Character) -> None:
    """Put away each active card that has no bonus or summon left."""
    working = [each.card for each in character.bonuses] + [each.card for each in fight.summons_of(character)]
    for card, action in list(character.active):
        if not any(card is each for each in working):
            character.active.remove((card, action))
            (character.lost if action.lost else character.discarded).append(card)


def use_charge(fight: Fight, figure: Figure, bonus: Bonus) -> None:
    fight.use_charge(figure, bonus)
    if bonus.charges == 0 and isinstance(figure, Character):
        tidy(fight, figure)


def gather_discards(fight: Fight, character: Character) -> None:
    """Before a rest, let the player take up active cards that count as discarded. A rest needs two."""
    optional = [card for card, action in character.active if not action.lost]
    for index, card in enumerate(optional):
        can_stay = len(character.discarded) + len(optional) - index > 2
        options = {"leave": False, "take": True} if can_stay else {"take": True}
        if fight.table.decide(character.seat, "take-active-card", options, card):
            character.discarded.append(take(fight, character, card))


def exhaust(fight: Fight, character: Character, why: str) -> None:
    """Take a character off the map. Hit points, money and the bless and curse cards in the deck stay."""
    for card in [*character.hand, *character.played, *character.pile(lost=False), *character.pile(lost=True)]:
        character.lost.append(take(fight, character, card))
    for figure in [*fight.summons_of(character), character]:
        figure.on_map = False
        fight.figures.remove(figure)
    fight.end_bonuses(character, character.bonuses)
    for other in fight.characters:
        other.sheet.exhaustions_seen += other is not character
    fight.table.tally("exhaustions", why)
    fight.table.emit("exhausted", figure=character, why=why)
