"""Time cards, and quests and adventure entries as cards."""

from questwright.adventures.book import linked_rules, worded_option
from questwright.adventures.model import Adventure, Entry
from questwright.games.monster_hunter.model import Quest, TimeCard
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.drawings import minimap
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.rules import Voice
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    LARGE,
    Block,
    Paragraph,
    PrintedCard,
    Rule,
    Side,
    Stat,
    Table,
)
from questwright.sheets.inline import Emphasis, Icon, Inline, joined, plain

_ONE_SIDE = 1500
"""The characters past which an entry's options move to the back."""


def time_card(card: TimeCard, words: HuntWording) -> PrintedCard:
    face = standard.face(
        card.name,
        colour=standard.BLUE if card.gem == "blue" else standard.RED,
        icon=f"gem-{card.gem}",
        art=card.art,
        body=[
            Paragraph(words.say("time-card-steps"), 0.72, colour=standard.MUTED),
            Rule() if card.do or card.text else None,
            words.voiced(Voice.YOUR).rules(card.do, card.text),
        ],
        flavour=card.flavour or "",
    )
    # Red cards are shuffled in among the blue, so all have one back.
    return PrintedCard.of(
        card, card.name, face, standard.back(words.say("time-card"), colour=standard.TEAL, icon="time")
    )


def quest(card: Quest, words: HuntWording) -> PrintedCard:
    title, kind, colour = (
        card_parts.quest_title(card, words),
        card.label or words.say(f"type-{card.type}"),
        words.colour(card.monster),
    )
    stats = [
        Stat(card.time_limit, words.say("time-limit"), "time"),
        Stat(joined(card.starts), words.plural("starting-points", len(card.starts))),
    ]
    header = [words.say("scoutfly-level"), words.say("added-behaviour")]
    face = standard.face(
        title,
        size=LARGE,
        colour=colour,
        subtitle=[Icon(card.type), " ", kind],
        icon=words.emblem(card.monster),
        picture=minimap(card, words),
        stats=stats,
        body=[
            Table(card_parts.scoutfly_rows(card, words), (2, 3), header),
            card.key and [Icon("key"), " ", words.say("key-quest")],
        ],
        flavour=card.flavour or "",
        foot=[[Icon("star")] * card.difficulty] if card.difficulty else [],
    )
    back = standard.back(
        title, size=LARGE, colour=colour, icon=words.emblem(card.monster), subtitle=kind, mark=card.type
    )
    return PrintedCard.of(card, f"{title}, {kind}", face, back, size=LARGE, group=card.monster)


def entry(adventure: Adventure, card: Entry, words: HuntWording) -> PrintedCard:
    monster = words.box.monsters.get(adventure.id)
    name, colour = monster.name if monster else adventure.id, words.colour(adventure.id)
    emblem = words.emblem(adventure.id)
    on_start = linked_rules(words, adventure.id, card.on_start, card.on_start_text)
    story: list[Block | Inline] = [
        on_start and [Emphasis(words.say("if-starting")), " ", on_start],
        card.story and Paragraph(card.story, italic=True),
        linked_rules(words, adventure.id, card.do, card.text),
    ]
    options = [worded_option(words, adventure.id, option) for option in card.options]
    choices: list[Block | Inline] = [Table([[option] for option in options], [1])] if options else []

    def side(body: "list[Block | Inline]") -> Side:
        return standard.face(
            card.title or name,
            size=LARGE,
            colour=colour,
            subtitle=name if card.title else "",
            icon=emblem,
            corner=card.number,
            body=body,
        )

    if len(card.story or "") + len(plain(options)) + 60 * len(options) > _ONE_SIDE and options:
        face, back = side(story), side(choices)
    else:
        face, back = (
            side(story + choices),
            standard.back(name, size=LARGE, colour=colour, corner=card.number, mark=emblem),
        )
    return PrintedCard(
        kind="adventures",
        record=f"{adventure.id}/{card.number}",
        name=f"{name} {card.number}",
        face=face,
        back=back,
        size=LARGE,
        origin=adventure.origin,
        group=adventure.id,
        at=card.at,
    )
