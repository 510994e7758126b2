"""Monsters' statistics at each level, and their decks."""

from collections.abc import Callable, Iterator

from questwright.games.gloomhaven.model.monsters import LEVELS, MonsterCard, MonsterDeck, MonsterType, Stats
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.document import (
    Block,
    Columns,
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

STAT_ICONS = ("health", "move", "attack", "range")


def monster_sheet(wording: Wording) -> Sheet:
    fill, box = wording.fill, wording.box
    by_level: dict[str, Callable[[int], int]] = {
        "icon-trap": tables.trap_damage,
        "icon-hazardous": tables.hazard_damage,
        "gold-per-coin": tables.GOLD_PER_COIN.__getitem__,
        "bonus-xp": tables.bonus_experience,
    }
    body: list[Block | None] = [
        Table(
            [fill("level"), *LEVELS],
            [[fill(key), *map(figure, LEVELS)] for key, figure in by_level.items()],
            "l" + "c" * 8,
        ),
        Paragraph(
            joined(map(wording.term, (*STAT_ICONS, "target", "shield", "pierce", "retaliate", "shuffle"))),
            "note",
        ),
        *(_monster(wording, each) for each in box.monsters.values()),
        Heading(fill("monster-decks")) if box.monster_decks else None,
        *(_deck(wording, each) for each in box.monster_decks.values()),
    ]
    return Sheet(
        "monsters", fill("monsters"), body, summary=fill("monsters-summary"), emblem="monster", dense=True
    )


def ranks(type_: MonsterType) -> list[tuple[str, Stats]]:
    if type_.boss:
        return [("boss", type_.normal)]
    return [("normal", type_.normal), *([("elite", type_.elite)] if type_.elite else [])]


def stat_row(wording: Wording, type_: MonsterType, stats: Stats, level: int) -> list[Inline]:
    """Return health, move, attack, range, and the other traits as icons."""
    health = wording.fill("boss-health", stats.health[level]) if type_.boss else stats.health[level]
    move, attack = (each[level] if each else "–" for each in (stats.move, stats.attack))
    return [health, move, attack, stats.range[level] or "–", joined(_traits(wording, stats, level), " ")]


def _traits(wording: Wording, stats: Stats, level: int) -> Iterator[Inline]:
    if stats.targets[level] > 1:
        yield [Icon("target"), stats.targets[level]]
    for icon, values in (("shield", stats.shield), ("pierce", stats.pierce), ("retaliate", stats.retaliate)):
        yield [Icon(icon), values[level]] if values[level] else None
    if stats.retaliate[level] and stats.retaliate_range[level] > 1:
        yield ["(", Icon("range"), stats.retaliate_range[level], ")"]
    yield from map(Icon, stats.inflict)
    yield wording.fill("advantage") if stats.advantage else None


def nature(wording: Wording, type_: MonsterType) -> Inline:
    immune = [wording.fill("immune"), " ", joined(wording.conditions(type_.immune))] if type_.immune else None
    flying = wording.term("flying") if type_.flying else None
    return joined(
        [
            flying,
            immune,
            wording.fill("boss-note") if type_.boss else None,
            *wording.lasting(type_.abilities),
        ],
        " · ",
    )


def _monster(wording: Wording, type_: MonsterType) -> Panel:
    fill = wording.fill
    columns = [
        [
            Table(
                [fill(rank), *map(Icon, STAT_ICONS), ""],
                [[Strong(n), *stat_row(wording, type_, stats, n)] for n in LEVELS],
                "cccccl",
            )
        ]
        for rank, stats in ranks(type_)
    ]
    deck = Link(wording.box.monster_decks[type_.deck].name, f"deck/{type_.deck}")
    body = [
        Picture(type_.art, plain(type_.name), 35) if type_.art else None,
        Paragraph(type_.story, "story") if type_.story else None,
        Paragraph(
            joined(
                [
                    [fill("deck"), ": ", deck],
                    [fill("standees"), ": ", type_.standees],
                    nature(wording, type_),
                ],
                " · ",
            )
        ),
        Columns(columns),
    ]
    return Panel(type_.name, body, anchor=type_.id)


def card_lines(wording: Wording, card: MonsterCard) -> list[Inline]:
    return [card.text] if card.text else wording.abilities(card.do, monster=True)


def _deck(wording: Wording, deck: MonsterDeck) -> Panel:
    rows: list[list[Inline]] = [
        [
            Strong(card.initiative),
            joined(
                [
                    card.name,
                    f"×{card.copies}" if card.copies > 1 else None,
                    Icon("shuffle") if card.shuffle else None,
                ],
                " ",
            ),
            joined(card_lines(wording, card), "; "),
        ]
        for card in sorted(deck.cards, key=lambda card: card.initiative)
    ]
    header = [wording.fill("initiative"), wording.fill("name"), wording.fill("abilities")]
    return Panel(deck.name, [Table(header, rows, "cll", (1, 2.2, 6))], anchor=f"deck/{deck.id}")
