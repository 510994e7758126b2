"""The player cards, the deck and the map tiles."""

from collections.abc import Iterator, Sequence

from questwright.games.glory_of_the_hunt.model.box import Box, DeckCard, Hunter, Item, Monster, Tile
from questwright.games.glory_of_the_hunt.model.dice import STATS, needed
from questwright.games.glory_of_the_hunt.model.layout import ROCK, WIDTH
from questwright.games.glory_of_the_hunt.printing.profiles import health, starting_kit, traits
from questwright.games.glory_of_the_hunt.printing.tile_art import (
    FLOOR_COLOUR,
    INCH,
    ROCK_COLOUR,
    SIDE,
    tile_drawing,
)
from questwright.games.glory_of_the_hunt.printing.wording import attack_text, card_kind, card_rules, titled
from questwright.phrasebook import Phrasebook
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    INK,
    LARGE,
    TILE,
    WHITE,
    Art,
    Element,
    Frame,
    Imprint,
    Paragraph,
    Picture,
    PrintedCard,
    Shape,
    Stat,
    TextBox,
)
from questwright.sheets.inline import Icon, Inline

_COLOURS = {
    "melee": standard.SLATE,
    "ranged": standard.TEAL,
    "thrown": standard.RUST,
    "gear": standard.BLUE,
    "consumable": standard.GREEN,
    "key": standard.GOLD,
    "trap": standard.RED,
    "event": standard.PURPLE,
}
_HUNTER_COLOURS = (
    standard.BLUE,
    standard.RUST,
    standard.GREEN,
    standard.SLATE,
    standard.PURPLE,
    standard.TEAL,
)
_NAME_PLATE = Frame(2, SIDE - 11.5, 21.4, 9.5)
_NUMBER_PLATE = Frame(SIDE - INCH, SIDE - 6.6, INCH - 1.5, 4.4)
_CORRIDOR_ENDS = (
    Frame(INCH, 0, 2 * INCH, 1),
    Frame(SIDE - 1, INCH, 1, 2 * INCH),
    Frame(INCH, SIDE - 1, 2 * INCH, 1),
    Frame(0, INCH, 1, 2 * INCH),
)
"""Strips along each side, which carry a corridor on into the bleed."""


def cards(box: Box, words: Phrasebook) -> Iterator[PrintedCard]:
    for hunter in box.hunters.values():
        turn = (min(hunter.numbers, default=0) - 1) % len(_HUNTER_COLOURS)
        colour = _HUNTER_COLOURS[turn] if hunter.numbers else standard.colour_for(hunter.id)
        kit = [titled(words, words.say(place), items) for place, items in starting_kit(box, hunter)]
        yield _player_card(words, hunter, "hunter", colour, kit)
    for monster in box.monsters.values():
        attacks = [[Icon(a.mode), " ", titled(words, a.name, attack_text(words, a))] for a in monster.attacks]
        yield _player_card(
            words,
            monster,
            "monster",
            standard.RED,
            [titled(words, words.say("move"), f"{monster.move}"), *attacks],
        )
    yield from (_deck_card(words, card) for card in box.deck)
    yield from (_tile(words, tile) for tile in box.tiles.values())


def _player_card(
    words: Phrasebook, who: Hunter | Monster, kind: str, colour: str, body: Sequence[Inline]
) -> PrintedCard:
    label, hp = health(words, who)
    face = standard.face(
        who.name,
        size=LARGE,
        colour=colour,
        subtitle=words.say(kind),
        icon=kind,
        art=who.art,
        stats=[
            Stat(who.stat(stat), f"{words.say(stat)}\n{needed(who.within_limits(who.stat(stat)))}", stat)
            for stat in STATS
        ],
        body=[*body, *traits(words, who)],
        flavour=who.story,
        foot=[[Icon("hp"), " ", titled(words, label, hp)]],
    )
    back = standard.back(who.name, size=LARGE, colour=colour, icon=kind, subtitle=words.say(kind))
    return PrintedCard.of(who, who.name, face, back, size=LARGE)


def _deck_card(words: Phrasebook, card: DeckCard) -> PrintedCard:
    """Loot, traps and events share one back, or a trap would give itself away."""
    kind = card_kind(card)
    foot = words.plural("hands", card.hands) if isinstance(card, Item) else words.say("resolve-and-discard")
    face = standard.face(
        card.name,
        colour=_COLOURS[kind],
        subtitle=words.say(kind),
        icon=kind,
        art=card.art,
        body=card_rules(words, card),
        flavour=card.story,
        foot=[foot],
    )
    back = standard.back(words.say("card-back"), colour=standard.RUST, icon="loot")
    return PrintedCard.of(card, card.name, face, back)


def _tile(words: Phrasebook, tile: Tile) -> PrintedCard:
    whole, on_rock = Frame(0, 0, *TILE), tile.art or tile.grid[WIDTH - 1, WIDTH - 1] == ROCK
    face: list[Element] = [
        Shape(whole, ROCK_COLOUR),
        *(
            Shape(end, FLOOR_COLOUR)
            for end, opens in zip(_CORRIDOR_ENDS, tile.grid.opens, strict=True)
            if opens
        ),
    ]
    if tile.art:
        face += [Picture(whole, Art(tile.art)), Shape(_NUMBER_PLATE, ROCK_COLOUR, radius=1)]
    face += [
        Picture(whole, tile_drawing(tile, words, floors=not tile.art)),
        Shape(_NAME_PLATE, standard.PAPER, INK, radius=1, thickness=0.2),
        TextBox(_NAME_PLATE.inset(0.6), [Paragraph(tile.name)], "title", 8, align="center", valign="middle"),
        Imprint(Frame(SIDE / 2, SIDE - 6, SIDE / 2 - 2.5, 3.2), WHITE if on_rock else INK, "right"),
    ]
    back = standard.back(words.say("tile-back"), size=TILE, colour=standard.SLATE, icon="tile")
    return PrintedCard.of(tile, tile.name, tuple(face), back, size=TILE)
