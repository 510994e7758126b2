"""Sheets for the hunters' side: each hunter with their forge, armour, Palicoes and damage cards."""

from collections.abc import Iterable, Sequence
from itertools import compress

from questwright.games.monster_hunter.model import Armour, AttackCard, DamageCard, HunterClass, Weapon
from questwright.games.monster_hunter.model.symbols import SLOTS
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.markers import marker_section
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.rules import Voice
from questwright.sheets.document import (
    Block,
    Blocks,
    Columns,
    Emphasis,
    Heading,
    Icon,
    Inline,
    Link,
    Panel,
    Paragraph,
    Picture,
    Sheet,
    Strong,
    Table,
    joined,
)
from questwright.sheets.inline import plain


def hunter_sheet(hunter: HunterClass, words: HuntWording) -> Sheet:
    box = words.box
    in_lines = [name for card in box.forge_references_of[hunter.id] for name in card.weapons]
    places = {name: place for place, name in enumerate(in_lines)}
    weapons = sorted(box.weapons_of[hunter.id], key=lambda each: (each.numbers, places.get(each.id, 0)))
    cards = sorted(box.attack_cards_of[hunter.id], key=lambda card: card.numbers)
    forged = [weapon for weapon in weapons if not weapon.starting]
    forgeable = _forgeable(hunter, words)
    rule, lender = card_parts.class_rule(hunter, words), box.lender(hunter.id)
    body: list[Block | None] = [
        Picture(hunter.art, hunter.name) if hunter.art else None,
        Panel(words.say("class-rule"), [Paragraph(rule)]) if rule else None,
        Heading(words.say("starting-set"), 2),
        Paragraph(words.fill("borrows", name=box.hunters[lender].name)) if lender != hunter.id else None,
        _weapons([weapon for weapon in weapons if weapon.starting], words),
        _armour([piece for piece in box.armour_of[hunter.id] if piece.starting], words),
        _attacks([card for card in cards if card.starting], words),
    ]
    if forged or forgeable:
        body += [
            Heading(words.say("forge-reference"), 2),
            _weapons(forged, words),
            _attacks([card for card in cards if not card.starting], words),
            Paragraph([Strong(words.say("armour-to-forge")), " ", joined(forgeable)]) if forgeable else None,
        ]
    group = words.say("group-hunters")
    return Sheet(
        f"hunter-{hunter.id}", hunter.name, body, summary=hunter.flavour, group=group, emblem=hunter.icon
    )


def _forgeable(hunter: HunterClass, words: HuntWording) -> list[Inline]:
    """Name the armour that a hunter can forge: a set where they can forge all of it, and else each piece."""
    box = words.box
    pieces = [box.armour[name] for card in box.forge_references_of[hunter.id] for name in card.armour]
    lacking = {piece.armour_set for piece in box.armour.values() if piece not in pieces}
    names = (
        box.armour_sets[piece.armour_set].name
        if piece.armour_set and piece.armour_set not in lacking
        else piece.name
        for piece in pieces
    )
    return [Link(name, sheet="armour") for name in dict.fromkeys(names)]


def _header(words: HuntWording, *keys: str) -> list[Inline]:
    return [words.say(key) for key in ("number", *keys)]


def _table(header: Sequence[Inline], rows: list[list[Inline]], align: str, widths: Sequence[float]) -> Table:
    """Return a table without the columns in which no row has anything. The last takes their room."""
    used = [any(plain(row[column]) for row in rows) for column in range(len(header))]
    *first, _ = list(compress(widths, used)) or [0]
    return Table(
        list(compress(header, used)),
        [list(compress(row, used)) for row in rows],
        "".join(compress(align, used)),
        [*first, sum(widths) - sum(first)],
    )


def _weapons(weapons: Iterable[Weapon], words: HuntWording) -> Table:
    rows: list[list[Inline]] = [
        [
            card_parts.numbers(weapon.numbers),
            [Strong(weapon.name), "\n", [Icon("star")] * weapon.rarity],
            joined(
                [
                    card_parts.damage_deck(weapon.damage_deck),
                    card_parts.protection(weapon),
                    card_parts.deviation(weapon, words),
                ],
                "\n",
            ),
            joined(
                [
                    card_parts.swaps(weapon, words),
                    card_parts.own_rule(words, (), weapon.abilities, weapon.text),
                ],
                " ",
            ),
            card_parts.recipe(weapon, words),
        ]
        for weapon in weapons
    ]
    header = _header(words, "icon-weapon", "damage-deck", "rules", "cost")
    return _table(header, rows, "r", (1.1, 3.2, 3.9, 4.8, 4.8))


def _armour(pieces: Iterable[Armour], words: HuntWording) -> Table:
    rows: list[list[Inline]] = [
        [
            card_parts.numbers(piece.numbers),
            [Icon(f"armour-{piece.slot}"), " ", Strong(piece.name)],
            card_parts.protection(piece) or "–",
            card_parts.own_rule(words, (), piece.abilities, piece.text),
            card_parts.recipe(piece, words),
        ]
        for piece in sorted(pieces, key=lambda piece: (piece.numbers, SLOTS.index(piece.slot)))
    ]
    header = _header(words, "icon-armour", "protection", "rules", "cost")
    return _table(header, rows, "r", (1.6, 3.6, 2.1, 4.6, 4.6))


def _attacks(cards: Iterable[AttackCard], words: HuntWording) -> Table:
    rows: list[list[Inline]] = [
        [
            card_parts.numbers(card.numbers),
            [Icon(card_parts.stamina_icon(card)), " ", Strong(card.name), f" ×{card.copies}"],
            card.agility,
            card_parts.attack_symbols(card),
            joined(
                [card_parts.counted_icon(*figure) for figure in card_parts.attack_figures(card)],
                card_parts.GAP,
            ),
            card_parts.own_rule(words, card.do, card.abilities, card.text),
        ]
        for card in cards
    ]
    header = [*_header(words, "attack-card"), Icon("agility"), words.say("actions"), "", words.say("rules")]
    return _table(header, rows, "rlc", (1.6, 4.4, 0.8, 2.4, 2.8, 4.2))


def armour_sheet(words: HuntWording) -> Sheet:
    box = words.box
    by_set: dict[str | None, list[Armour]] = {}
    for piece in sorted(box.armour.values(), key=lambda piece: piece.numbers):
        if not piece.starting:
            by_set.setdefault(piece.armour_set, []).append(piece)
    body: list[Block | None] = []
    for name, pieces in by_set.items():
        group = box.armour_sets[name] if name else None
        bonus = card_parts.special(group.bonus, words.voiced(Voice.YOUR)) if group else None
        rules = Paragraph([words.say("set-bonus"), " ", bonus]) if bonus else None
        body.append(
            Panel(group.name if group else words.say("other-armour"), [_armour(pieces, words), rules])
        )
    return Sheet(
        "armour",
        words.say("icon-armour"),
        body,
        summary=words.say("armour-summary"),
        group=words.say("group-hunters"),
        emblem="armour",
    )


def supplies_sheet(words: HuntWording) -> Sheet:
    box = words.box
    palicoes: list[list[Inline]] = [
        [
            card_parts.numbers(card.numbers),
            [Strong(card.name), "\n", Emphasis(card.flavour)],
            card_parts.own_rule(words, card.do, (), card.text),
        ]
        for card in sorted(box.palicoes.values(), key=lambda card: card.numbers)
    ]
    tokens: list[list[Inline]] = [
        [words.say(f"token-{token.type}"), token.value, token.copies] for token in box.tokens.values()
    ]
    body: Blocks = [
        Heading(words.say("palicoes"), 2),
        Paragraph(words.say("palico-how")),
        _table(_header(words, "icon-palico", "rules"), palicoes, "r", (1, 6, 8)),
        Columns(
            [
                [Heading(words.say("damage-cards"), 3), _values(box.damage_cards.values(), words)],
                [Heading(words.say("elemental-cards"), 3), _values(box.elemental_cards.values(), words)],
                [
                    Heading(words.say("tokens"), 3),
                    Table(["", words.say("value"), words.say("copies")], tokens, "lcc"),
                ],
            ]
        ),
        *marker_section(box.markers.values(), words),
    ]
    return Sheet("supplies", words.say("supplies"), body, group=words.say("group-hunters"), emblem="palico")


def _values(cards: Iterable[DamageCard], words: HuntWording) -> Table:
    by_value: dict[int, list[DamageCard]] = {}
    for card in sorted(cards, key=lambda card: card.value):
        by_value.setdefault(card.value, []).append(card)
    rows: list[list[Inline]] = [
        [
            joined(card_parts.numbers(card.numbers) for card in alike),
            value,
            sum(card.copies for card in alike),
        ]
        for value, alike in by_value.items()
    ]
    return _table(_header(words, "value", "copies"), rows, "rcc", (3, 2, 2))
