"""The hunters' cards. A starting card has a hexagonal badge, and a forged one a square badge."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from questwright.games.monster_hunter.model import (
    Armour,
    AttackCard,
    DamageCard,
    ForgeReference,
    Gear,
    Palico,
    Weapon,
)
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.rules import Voice
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    LARGE,
    MINI,
    Block,
    Emblem,
    Paragraph,
    PrintedCard,
    Side,
    Stat,
    Stats,
    Table,
)
from questwright.sheets.inline import Emphasis, Icon, Inline, Strong, joined, plain

_RARITY = (standard.SLATE, standard.GOLD, standard.GREEN, standard.PURPLE, standard.RED)
_FORGE_LINES = 42
"""About the most lines on one side of a forge reference, with half a line between rows."""
_FORGE_COLUMNS = (16, 48)
"""About the most characters on a line of each of its columns."""
_HUNTERS = {
    "great-sword": standard.RED,
    "sword-and-shield": standard.BLUE,
    "dual-blades": standard.PURPLE,
    "bow": standard.GREEN,
    "long-sword": standard.WINE,
    "hammer": standard.UMBER,
    "hunting-horn": standard.GOLD,
    "lance": standard.NAVY,
    "gunlance": standard.RUST,
    "switch-axe": standard.SLATE,
    "charge-blade": standard.TEAL,
    "insect-glaive": standard.MOSS,
}


def _colour(hunter: str, words: HuntWording) -> str:
    return _HUNTERS.get(words.box.hunters[hunter].icon) or standard.colour_for(hunter)


def _gear_face(
    gear: Gear, icon: str, subtitle: Inline, body: Sequence["Block | Inline"], words: HuntWording
) -> Side:
    values = {"armour": gear.armour, **gear.resistances}
    return standard.face(
        gear.name,
        colour=_RARITY[gear.rarity - 1],
        subtitle=subtitle,
        icon=icon,
        badge="hexagon" if gear.starting else "rectangle",
        art=gear.art,
        stats=[
            Stat(value, words.say(f"icon-{name}"), name)
            for name, value in values.items()
            if value or not body
        ],
        body=[card_parts.own_rule(words, (), gear.abilities, gear.text), *body],
        flavour=gear.flavour or "",
        foot=[
            [
                [Icon("star")] * gear.rarity,
                " ",
                Emphasis(words.say("starting-set")) if gear.starting else None,
            ]
        ],
    )


def weapon(card: Weapon, words: HuntWording) -> PrintedCard:
    hunter = words.box.hunters[card.hunter]
    piles: list[Inline] = [
        [f"{count}×", Icon("damage-card"), value] for value, count in card.damage_deck.items()
    ]
    deck = Stats([Stat(pile) for pile in piles], columns=3, scale=1.15)
    body: list[Block | Inline] = [deck, card_parts.deviation(card, words), card_parts.swaps(card, words)]
    body += [Paragraph(card_parts.class_rule(hunter, words), 0.85)] if card.starting else []
    face = _gear_face(card, hunter.icon, hunter.name, body, words)
    back = standard.back(words.say("icon-weapon"), colour=_colour(hunter.id, words), icon=hunter.icon)
    return PrintedCard.of(card, card.name, face, back, group=hunter.id)


def armour(card: Armour, words: HuntWording) -> PrintedCard:
    box = words.box
    group = box.armour_sets[card.armour_set] if card.armour_set else None
    bonus = card_parts.special(group.bonus, words.voiced(Voice.YOUR)) if group else None
    owner = box.hunters[card.hunter].name if card.hunter else group.name if group else None
    body: list[Inline] = [[Emphasis(words.say("set-bonus")), " ", bonus]] if bonus else []
    face = _gear_face(
        card, f"armour-{card.slot}", joined([owner, words.say(f"icon-{card.slot}")], " · "), body, words
    )
    back = standard.back(words.say("icon-armour"), icon=f"armour-{card.slot}")
    return PrintedCard.of(card, card.name, face, back, group=card.hunter or card.armour_set)


def attack_card(card: AttackCard, words: HuntWording) -> PrintedCard:
    hunter, colour, bar = (
        words.box.hunters[card.hunter],
        _colour(card.hunter, words),
        card_parts.stamina_icon(card),
    )
    figures = [
        Stat(value, words.say(f"icon-{icon}"), icon) for icon, value in card_parts.attack_figures(card)
    ]
    symbols = card_parts.attack_symbols(card)
    face = standard.face(
        card.name,
        colour=colour,
        icon=hunter.icon,
        badge="hexagon" if card.starting else "rectangle",
        art=card.art,
        body=[
            Paragraph(symbols, 2, bold=True, align="center") if symbols else None,
            card_parts.own_rule(words, card.do, card.abilities, card.text),
            Stats([Stat(card.agility, words.say("icon-agility"), "agility"), *figures]),
        ],
        foot=[Paragraph([Icon(bar), " ", words.say(f"icon-{bar}")], 0.9)],
    )
    back = standard.back(words.say("attack-card"), colour=colour, icon=hunter.icon)
    return PrintedCard.of(card, card.name, face, back, group=hunter.id)


def damage_card(card: DamageCard, icon: str, words: HuntWording) -> PrintedCard:
    if icon == "damage-card":
        colour, title = standard.RUST, words.say("damage-card")
    else:
        colour, title = standard.TEAL, words.say(f"icon-{icon}")
    value = Paragraph(card.value, 5, bold=True, align="center")
    face = standard.face(title, size=MINI, colour=colour, art=card.art, picture=Emblem(icon), body=[value])
    back = standard.back(title, size=MINI, colour=colour, icon=icon)
    return PrintedCard.of(card, f"{title} {card.value}", face, back, size=MINI)


def palico(card: Palico, words: HuntWording) -> PrintedCard:
    face = standard.face(
        card.name,
        colour=standard.GOLD,
        icon="palico",
        art=card.art,
        body=[card_parts.own_rule(words, card.do, (), card.text)],
        flavour=card.flavour or "",
        foot=[Paragraph(words.say("palico-how"), 0.65, italic=True)],
    )
    return PrintedCard.of(
        card, card.name, face, standard.back(words.say("icon-palico"), colour=standard.GOLD, icon="palico")
    )


def forge_reference(card: ForgeReference, words: HuntWording) -> Iterator[PrintedCard]:
    """Weapons come first and then armour, each on as many sides as it needs. Further cards have no number."""
    box = words.box
    hunter, title = box.hunters[card.hunter], words.say("forge-reference")
    colour = _colour(hunter.id, words)
    weapons = _sidefuls([_forge_row(box.weapons[name], words) for name in card.weapons])
    armour = _sidefuls([_forge_row(box.armour[name], words) for name in card.armour])
    lists = [(hunter.icon, rows) for rows in weapons] + [("armour", rows) for rows in armour]
    sides = [
        standard.face(
            title,
            size=LARGE,
            colour=colour,
            subtitle=hunter.name,
            icon=icon,
            corner=f"{page}/{len(lists)}" if len(lists) > 2 else None,
            body=[Table(rows, (1, 2.6), scale=0.9)],
        )
        for page, (icon, rows) in enumerate(lists, 1)
    ]
    cover = standard.back(title, size=LARGE, colour=colour, icon=hunter.icon, subtitle=hunter.name)
    pairs = zip_longest(sides[::2] or [cover], sides[1::2], fillvalue=cover)
    for page, (face, back) in enumerate(pairs, 1):
        printed = PrintedCard.of(card, f"{title}, {hunter.name}", face, back, size=LARGE, group=hunter.id)
        yield printed if page == 1 else replace(printed, record=f"{card.id}/{page}", numbers=())


def _forge_row(gear: Gear, words: HuntWording) -> list[Inline]:
    return [Strong(gear.name), card_parts.recipe(gear, words)]


def _sidefuls(rows: Sequence[list[Inline]]) -> list[list[list[Inline]]]:
    """Share rows evenly among as few sides as will hold them."""
    heights = [max(map(_lines_in, row, _FORGE_COLUMNS)) + 0.5 for row in rows]
    even_share = sum(heights) / max(1, math.ceil(sum(heights) / _FORGE_LINES))
    sides: list[list[list[Inline]]] = [[]]
    filled = 0.0
    for row, height in zip(rows, heights, strict=True):
        if sides[-1] and (filled >= even_share or filled + height > _FORGE_LINES + 2):
            sides.append([])
            filled = 0
        sides[-1].append(row)
        filled += height
    return sides if rows else []


def _lines_in(cell: Inline, width: int) -> int:
    return sum(max(1, len(textwrap.wrap(line, width))) for line in plain(cell).split("\n"))
