"""A monster's sheet: physiology, behaviours and rewards."""

from questwright.games.monster_hunter.model import Behaviour, Monster, Physiology
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.markers import marker_section, markers_of
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.sheets.document import (
    Blocks,
    Emphasis,
    Facts,
    Heading,
    Icon,
    Inline,
    Panel,
    Paragraph,
    Picture,
    Sheet,
    Strong,
    Table,
    joined,
)


def monster_sheet(monster: Monster, words: HuntWording) -> Sheet:
    box = words.box
    physiologies = sorted(box.physiologies_of[monster.id], key=lambda card: card.type)
    behaviours = sorted(box.behaviours_of[monster.id], key=lambda c: (c.deck or "", bool(c.track), c.numbers))
    header = ["number", "behaviour", "target", "actions", "hunters-answer"]
    body: Blocks = [
        Picture(monster.art, monster.name) if monster.art else None,
        Heading(words.say("physiology"), 2),
        *(_physiology(card, words) for card in physiologies),
        # Three physiologies nearly fill a page, and would leave room for only a few behaviours.
        Heading(words.say("behaviour-deck"), 2, new_page=len(physiologies) > 2),
        Table([words.say(key) for key in header], [_behaviour(card, words) for card in behaviours], "rlcll"),
        *marker_section(markers_of(monster.id, box), words),
        Heading(words.say("rewards"), 2),
        _rewards(physiologies, words),
        Paragraph(words.say("rewards-how"), "note"),
    ]
    summary = joined([monster.species and [monster.species, "."], monster.flavour], " ")
    return Sheet(
        f"monster-{monster.id}",
        monster.name,
        body,
        summary=summary,
        group=words.say("group-monsters"),
        emblem=words.emblem(monster.id),
    )


def _physiology(card: Physiology, words: HuntWording) -> Panel:
    resistances = [
        card_parts.resistances(card, ELEMENTS),
        card_parts.GAP * 3,
        card_parts.resistances(card, AILMENTS),
    ]
    rows = [card_parts.part_row(part, words) for part in card.parts]
    return Panel(
        [
            Icon(card.type),
            " ",
            words.say(f"type-{card.type}"),
            card_parts.GAP,
            card_parts.counted_icon("health", card.health),
        ],
        [
            Facts(
                [
                    (words.say("resistances"), resistances),
                    (words.say("special-rule"), card_parts.special(card.special, words)),
                ]
            ),
            Table(card_parts.part_header(words), rows, "llccl", (2.2, 1.6, 0.8, 0.8, 8)),
        ],
        aside=card_parts.numbers(card.numbers),
    )


def _behaviour(card: Behaviour, words: HuntWording) -> list[Inline]:
    role = card_parts.behaviour_role(card, words)
    actions = joined([card_parts.action(symbol) for symbol in card.actions], " \u2002→\u2002 ")
    return [
        card_parts.numbers(card.numbers) or f"×{card.copies}",
        [Strong(card.name), role and ["\n", Emphasis(role)]],
        [Icon(card.target), card.part and [" ", Icon(card.part)]],
        joined([card_parts.wind_up(card, words), actions, card_parts.behaviour_note(card, words)], "\n"),
        card_parts.opening(card.hunter_turns, card.attack_cards),
    ]


def _rewards(physiologies: list[Physiology], words: HuntWording) -> Table:
    tables = [{row.roll: row for row in card.rewards} for card in physiologies]
    rows = [
        [
            Strong(roll),
            *(
                joined(
                    [card_parts.reward(table[roll], words), card_parts.break_reward(table[roll])],
                    card_parts.GAP,
                )
                if roll in table
                else None
                for table in tables
            ),
        ]
        for roll in sorted({roll for table in tables for roll in table})
    ]
    return Table([Icon("die"), *(words.say(f"type-{card.type}") for card in physiologies)], rows, "r")
