"""What must hold at the end of every turn."""

from collections import Counter
from collections.abc import Iterator

from questwright.games.gloomhaven.model.mercenaries import DeckUse
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Obstacle, Summoned
from questwright.games.gloomhaven.rules.party import Party

_SUPPLIES: tuple[DeckUse, ...] = ("bless", "character-curse", "monster-curse")


def party_faults(party: Party) -> Iterator[str]:
    for sheet in party.members:
        if sheet.gold < 0 or sheet.xp < tables.EXPERIENCE[sheet.level - 1]:
            yield f"{sheet} has lost more gold or experience than the rules allow"
        if len({item.id for item in sheet.items}) < len(sheet.items):
            yield f"{sheet} owns two copies of an item"
        for item in sheet.items:
            if party.copies_left(item) < 0:
                yield f"the party owns more copies of {item.name} than there are"


def fight_faults(fight: Fight) -> Iterator[str]:
    yield from _figures(fight)
    yield from _cards(fight)
    yield from _modifiers(fight)


def _figures(fight: Fight) -> Iterator[str]:
    for hex_, count in Counter(each.hex for each in fight.figures).items():
        if count > 1:
            yield f"{count} figures stand in {hex_}"
    for each in fight.figures:
        if each.hex not in fight.board.adjacent or (
            each.hex in fight.obstacles and not (each.flying or isinstance(each, Obstacle))
        ):
            yield f"{each} stands in {each.hex}, where no figure can"
        if not (each.on_map and 0 < each.health <= each.max_health):
            yield f"{each} is on the map with {each.health} of {each.max_health} hit points"
        if isinstance(each, Summoned) and not each.owner.on_map:
            yield f"{each} has outlasted its summoner"
    if max(Counter((each.type.id, each.number) for each in fight.monsters).values(), default=0) > 1:
        yield "two monsters share a standee"


def _cards(fight: Fight) -> Iterator[str]:
    for each in fight.characters:
        held = [card.id for card in (*each.hand, *each.played, *each.pile(False), *each.pile(True))]
        if not len(held) == len(set(held)) == each.sheet.class_.hand_size:
            yield f"{each} has {len(held)} ability cards, of which {len(set(held))} differ"
    for name, deck in fight.monster_decks.items():
        source = fight.box.monster_decks[name]
        if len(deck) + len(deck.discards) + (name in fight.monster_cards) != sum(
            c.copies for c in source.cards
        ):
            yield f"the deck {source.name} has gained or lost a card"


def _modifiers(fight: Fight) -> Iterator[str]:
    decks = [fight.monster_modifiers, *(each.modifiers for each in fight.characters)]
    if any(len(each.deck) + len(each.deck.discards) != each.size + len(each.borrowed) for each in decks):
        yield "a modifier deck has gained or lost a card"
    for source in fight.box.modifier_decks.values():
        supply = fight.supplies[source.for_]
        lent = sum(home is supply for each in decks for _, home in each.borrowed)
        if source.for_ in _SUPPLIES and len(supply) + lent != sum(card.copies for card in source.cards):
            yield f"the deck {source.name} has gained or lost a card"
