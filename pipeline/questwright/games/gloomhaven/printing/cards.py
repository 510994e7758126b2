"""Every card of a Gloomhaven pack."""

from collections import Counter
from collections.abc import Iterator, Sequence

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.abilities import Area, Handicap
from questwright.games.gloomhaven.model.campaign import BattleGoal, Event, PersonalQuest
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action, Item, Modifier, one_by_one
from questwright.games.gloomhaven.model.monsters import LEVELS, MonsterDeck, MonsterType
from questwright.games.gloomhaven.printing.drawings import draw_area
from questwright.games.gloomhaven.printing.events import outcome_text
from questwright.games.gloomhaven.printing.mercenaries import item_use, on_retiring
from questwright.games.gloomhaven.printing.monsters import STAT_ICONS, card_lines, nature, ranks, stat_row
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.records import At, Record, within
from questwright.rules import Effects
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    INK,
    MINI,
    POKER,
    TAROT,
    WHITE,
    Block,
    Colour,
    Figure,
    Frame,
    Imprint,
    Monogram,
    Paragraph,
    PrintedCard,
    Rule,
    Shape,
    Side,
    Table,
    TextBox,
    mix,
)
from questwright.sheets.inline import Icon, Inline, Strong, joined, plain

_WIDE = MINI.turned()
_MONSTER_COLOURS = (
    standard.RED,
    standard.MOSS,
    standard.NAVY,
    standard.WINE,
    standard.UMBER,
    *standard.COLOURS[4:7],
)
_CLASS_COLOURS = (standard.BLUE, standard.RUST, standard.GREEN, standard.PURPLE, standard.TEAL, standard.GOLD)


def all_cards(box: Box, language: str) -> Iterator[PrintedCard]:
    wording = Wording.of(box, language)
    for index, class_ in enumerate(box.classes.values()):
        colour = _CLASS_COLOURS[index % len(_CLASS_COLOURS)]
        yield from (_ability_card(wording, card, colour) for card in box.cards_of(class_.id))
        own = [
            card
            for deck in box.modifier_decks.values()
            if deck.for_ == "characters"
            for card in one_by_one(deck.cards)
        ]
        own += [card for perk in class_.perks for card in one_by_one(perk.add) * perk.boxes]
        yield from _modifiers(wording, class_, class_.name, own, colour)
    for deck in box.modifier_decks.values():
        if deck.for_ != "characters" or not box.classes:
            yield from _modifiers(wording, deck, deck.name, one_by_one(deck.cards), standard.SLATE, deck.for_)
        else:
            spare = sum(item.minus_ones * item.copies for item in box.items.values())
            spare += 4 * max(
                (each.minus_ones for each in within([box.scenarios, box.events], Handicap)), default=0
            )
            yield from _modifiers(
                wording, deck, wording.fill("extra-card"), [Modifier(-1, at=deck.at)] * spare, standard.SLATE
            )
    yield from (_stat_card(wording, each) for each in box.monsters.values())
    yield from (card for deck in box.monster_decks.values() for card in _monster_cards(wording, deck))
    yield from (_item(wording, each) for each in box.items.values())
    yield from (_event(wording, each) for each in box.events.values())
    yield from (_quest(wording, each) for each in box.personal_quests.values())
    yield from (_battle_goal(wording, each) for each in box.battle_goals.values())


def _rules(wording: Wording, lines: Sequence[Inline], abilities: Effects) -> list[Block]:
    areas = [
        draw_area(each, plain(wording.fill("area", len(each.shape)))) for each in within(abilities, Area)
    ]
    return [
        *(Paragraph(line, align="center") for line in lines),
        *(Figure(each, min(9, each.height), 15) for each in areas),
    ]


def _ability_card(wording: Wording, card: AbilityCard, colour: Colour) -> PrintedCard:
    """The two halves lie above and below the initiative, with the basic action that each may be instead."""
    edge, class_ = mix(colour, INK, 0.4), wording.box.classes[card.class_]

    def half(name: str, top: float, action: Action) -> Side:
        panel = Frame(3, top, 57, 32)
        blocks = _rules(wording, wording.action(action), action.do)
        return (
            Shape(panel, standard.PAPER, edge, radius=2),
            TextBox(
                Frame(5, top + (3 if name == "bottom" else 1), 53, 28),
                blocks,
                name,
                10,
                valign="middle",
                max_size=14,
                gap=1,
            ),
        )

    def chip(x: float, width: float, words: Inline, size: float) -> Side:
        frame = Frame(x, 43.5, width, 7)
        text = TextBox(
            frame.inset(0.4), [Paragraph(words, bold=True)], "", size, align="center", valign="middle"
        )
        return Shape(frame, mix(colour, WHITE, 0.85), edge, radius=3.5), text

    heading = [
        Paragraph(card.name, bold=True, typeface="title"),
        Paragraph([class_.name, " · ", wording.fill("level-of", level=card.level)], 0.6, italic=True),
    ]
    face = (
        *standard.ground(POKER, colour),
        TextBox(Frame(4, 2.2, 55, 10), heading, "title", 12, colour=WHITE, align="center", valign="middle"),
        *half("top", 12.5, card.top),
        *half("bottom", 49.5, card.bottom),
        *chip(5, 13, ["▲", Icon("attack"), 2], 8),
        *chip(24, 15, f"{card.initiative:02}", 15),
        *chip(45, 13, ["▼", Icon("move"), 2], 8),
        Imprint(Frame(3, 82.3, 57, 3.2), WHITE),
    )
    back = standard.back(class_.name, colour=colour, icon=Monogram.of(class_.name), mark="mercenary")
    return PrintedCard.of(card, card.name, face, back, group=card.class_)


def _part(
    whole: Record, number: int, name: str, sides: tuple[Side, Side], copies: int, at: At
) -> PrintedCard:
    face, back = sides
    return PrintedCard(
        kind=str(whole.at[0]),
        record=f"{whole.id}/{number}",
        name=name,
        face=face,
        back=back,
        size=_WIDE,
        copies=copies,
        origin=whole.origin,
        group=whole.id,
        at=at,
    )


def _modifiers(
    wording: Wording, whole: Record, name: Inline, cards: Sequence[Modifier], colour: Colour, use: str = ""
) -> Iterator[PrintedCard]:
    """Each class has a standard deck of its own. All have one back, since they are shuffled together."""
    back = standard.back(wording.fill("modifier"), size=_WIDE, colour=standard.SLATE)
    token = "bless" if use == "bless" else "curse" if use.endswith("curse") else None
    for number, (card, copies) in enumerate(Counter(cards).items(), 1):
        good = card.value == "x2" or (isinstance(card.value, int) and card.value > 0)
        ink = standard.GREEN if good else INK if card.value == 0 else standard.RED
        marks = wording.modifier_extras(card)
        marks += [wording.term(token or "shuffle")] if token or isinstance(card.value, str) else []
        value = wording.modifier_value(card)
        blocks = [
            Paragraph(value, 3 if marks else 5.5, bold=True, colour=ink),
            *([Paragraph(joined(marks))] if marks else []),
        ]
        face = (
            *standard.ground(_WIDE, colour),
            TextBox(
                Frame(4, 2, 55, 5.5),
                [Paragraph(name, bold=True, typeface="title")],
                "title",
                8,
                colour=WHITE,
                align="center",
                valign="middle",
            ),
            Shape(Frame(4, 8, 55, 26.5), standard.PAPER, mix(colour, INK, 0.4), radius=4),
            TextBox(Frame(6, 9, 51, 24.5), blocks, "body", 10, align="center", valign="middle"),
            Imprint(Frame(3, 35.3, 57, 3.2), WHITE),
        )
        yield _part(whole, number, f"{plain(name)} {value}", (face, back), copies, card.at)


def _deck_colour(wording: Wording, deck: str) -> Colour:
    """A monster's statistics have the colour of its ability deck."""
    position = list(wording.box.monster_decks).index(deck)
    return _MONSTER_COLOURS[position % len(_MONSTER_COLOURS)]


def _stat_card(wording: Wording, type_: MonsterType) -> PrintedCard:
    tables = [
        Table(
            [[Strong(level), *stat_row(wording, type_, stats, level)] for level in LEVELS],
            (2.4, 2 if type_.boss else 1, 1, 1, 1, 3),
            [wording.fill(rank), *map(Icon, STAT_ICONS), ""],
            ("center",) * 5 + ("start",),
            0.95,
        )
        for rank, stats in ranks(type_)
    ]
    deck = wording.box.monster_decks[type_.deck].name
    colour, emblem = _deck_colour(wording, type_.deck), Monogram.of(type_.name)
    subtitle = [wording.fill("deck"), ": ", deck]
    face = standard.face(
        type_.name,
        size=TAROT,
        colour=colour,
        subtitle=subtitle,
        icon=emblem,
        body=[nature(wording, type_), *tables],
    )
    back = standard.face(
        type_.name, size=TAROT, colour=colour, icon=emblem, art=type_.art, flavour=type_.story or ""
    )
    return PrintedCard.of(type_, type_.name, face, back, size=TAROT, group=type_.deck)


def _monster_cards(wording: Wording, deck: MonsterDeck) -> Iterator[PrintedCard]:
    colour = _deck_colour(wording, deck.id)
    back = standard.back(deck.name, size=_WIDE, colour=colour, icon=Monogram.of(deck.name))
    for number, card in enumerate(deck.cards, 1):
        face = standard.face(
            card.name or deck.name,
            size=_WIDE,
            colour=colour,
            subtitle=deck.name,
            corner=[card.initiative, "\u202f", Icon("shuffle")] if card.shuffle else card.initiative,
            body=_rules(wording, card_lines(wording, card), card.do),
        )
        yield _part(deck, number, card.name or deck.name, (face, back), card.copies, card.at)


def _item(wording: Wording, item: Item) -> PrintedCard:
    use = item_use(wording, item)
    face = standard.face(
        item.name,
        size=MINI,
        colour=standard.GOLD,
        art=item.art,
        icon=item.slot,
        body=_rules(wording, wording.item(item), item.do),
        flavour=item.story or "",
        foot=[joined([[Icon("coin"), "\xa0", item.cost], use], "  ")],
    )
    back = standard.back(wording.fill("items"), size=MINI, colour=standard.GOLD, icon="loot")
    return PrintedCard.of(item, item.name, face, back, size=MINI)


def _event(wording: Wording, event: Event) -> PrintedCard:
    """The party chooses from the face, and only then reads the back."""
    colour = standard.TEAL if event.deck == "city" else standard.GREEN
    choices: list[Block] = [Paragraph(event.story, italic=True), Rule()]
    outcomes: list[Block] = []
    for letter, option in zip("AB", event.options, strict=True):
        title = Strong(wording.fill("option", letter=letter))
        choices.append(Paragraph([title, ". ", option.prompt]))
        outcomes += [Rule(), Paragraph(title)] if outcomes else [Paragraph(title)]
        outcomes += [Paragraph(outcome_text(wording, option, each)) for each in option.outcomes]
    subtitle = joined(
        [wording.fill(f"icon-{event.deck}"), wording.fill("locked") if event.locked else None], " · "
    )
    face = standard.face(
        event.name, size=TAROT, colour=colour, subtitle=subtitle, icon=event.deck, art=event.art, body=choices
    )
    back = standard.face(event.name, size=TAROT, colour=colour, body=outcomes)
    return PrintedCard.of(event, event.name, face, back, size=TAROT, group=event.deck)


def _quest(wording: Wording, quest: PersonalQuest) -> PrintedCard:
    body = [Strong(wording.quest(quest)), on_retiring(wording, quest)]
    face = standard.face(
        quest.name, colour=standard.PURPLE, icon="quest", art=quest.art, body=body, flavour=quest.story or ""
    )
    back = standard.back(wording.fill("icon-quest"), colour=standard.PURPLE, icon="quest")
    return PrintedCard.of(quest, quest.name, face, back)


def _battle_goal(wording: Wording, goal: BattleGoal) -> PrintedCard:
    face = standard.face(
        goal.name,
        size=MINI,
        colour=standard.RUST,
        icon="quest",
        art=goal.art,
        body=[wording.battle_goal(goal)],
    )
    back = standard.back(wording.fill("battle-goal"), size=MINI, colour=standard.RUST, icon="quest")
    return PrintedCard.of(goal, goal.name, face, back, size=MINI)
