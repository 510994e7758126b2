"""The cards that are shuffled, dealt and read."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from questwright.games.path_of_destiny.model.box import ActionCard, Box, SideQuest, TaleCard, Trait, Weakness
from questwright.games.path_of_destiny.model.lasting import worded
from questwright.games.path_of_destiny.printing import boards, wording
from questwright.games.path_of_destiny.printing.wording import INKS
from questwright.phrasebook import Phrasebook
from questwright.records import Card
from questwright.sheets import drawing
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    POKER,
    TAROT,
    WHITE,
    Block,
    Element,
    Emblem,
    Paragraph,
    PrintedCard,
    Rule,
    Side,
    Table,
    mix,
)
from questwright.sheets.inline import Icon, Inline, Strong, Verbatim, joined, phrase

C = TypeVar("C", bound=Card)

_TALE = "#33405c"
_MEDALLION = 22
"""The width of a Symbol on an Action card, in millimetres."""


def all_cards(box: Box, words: Phrasebook) -> Iterator[PrintedCard]:
    yield from (_tale_card(box, card, words) for card in _by_number(box.tale_cards))
    yield from (_action_card(box, card, words) for card in _by_number(box.action_cards))
    yield from (_generals_card(box, card, words) for card in _by_number(box.traits))
    yield from (_generals_card(box, card, words) for card in _by_number(box.weaknesses))
    for quest in _by_number(box.side_quests):
        sides = (_quest_side(box, quest, back, words) for back in (False, True))
        yield PrintedCard.of(quest, quest.name, *sides, group=quest.team)
    yield from _naglfar_cards(box, words)
    yield from boards.all_boards(box, words)


def _by_number(cards: Mapping[str, C]) -> list[C]:
    return sorted(cards.values(), key=lambda card: (card.set or "", card.numbers))


def _rule(text: Inline) -> list[Block]:
    return [Paragraph(text, align="center")] if text else []


def _action_card(box: Box, card: ActionCard, words: Phrasebook) -> PrintedCard:
    """Starting cards share the Main deck's back, as they share a hand with its cards."""
    ground, pattern, *rest = standard.face(
        card.name,
        colour=INKS[card.colours[0]],
        subtitle=box.characters[card.character].name if card.character else "",
        icon=card.colours[0],
        corner=wording.icons(card.colours[1:2]) or None,
        art=card.art,
        picture=_symbols(card, words) if card.symbols else None,
        body=_rule(worded(card.do, words, card.text)),
        flavour=card.flavour or "",
        foot=[[wording.icons(card.colours), "  |  " if card.symbols else "", wording.icons(card.symbols)]],
    )
    back = standard.back(words.say("action-card"), colour=standard.SLATE, icon="destiny")
    return PrintedCard.of(
        card, card.name, (ground, pattern, *_stripes(card), *rest), back, group=card.character
    )


def _stripes(card: ActionCard) -> Iterator[Element]:
    """Yield a share of the frame for each colour after the first."""
    width = POKER.width / len(card.colours)
    for position, colour in enumerate(card.colours[1:], 1):
        yield from standard.ground(POKER, INKS[colour], start=width * position)


def _symbols(card: ActionCard, words: Phrasebook) -> drawing.Drawing:
    across, ink = min(2, len(card.symbols)), INKS[card.colours[0]]
    names = [words.say(f"icon-{symbol}") for symbol in card.symbols]
    cell, style = _MEDALLION + 4, drawing.Style(mix(ink, WHITE, 0.88), ink, 0.6)
    shapes: list[drawing.Shape] = []
    for position, symbol in enumerate(card.symbols):
        x = cell * (position % across + 0.5 + (2 - across) / 2)
        y = (cell + 4) * (position // across) + cell / 2
        shapes += [
            drawing.Circle(x, y, _MEDALLION / 2, style),
            drawing.Symbol(x, y, symbol, _MEDALLION * 0.66),
            drawing.Label(x, y + cell / 2 + 1, names[position], 3.2, bold=True, max_width=cell),
        ]
    return drawing.Drawing(2 * cell, (cell + 4) * ((len(names) + 1) // 2), shapes, ", ".join(names))


def _tale_card(box: Box, card: TaleCard, words: Phrasebook) -> PrintedCard:
    def read(card_id: str) -> Inline:
        return phrase(words, "read-card", card=Strong(wording.tale_card_label(box.tale_cards[card_id])))

    body: list[Block] = [Paragraph(card.story, italic=True)]
    if bonus := worded(card.do, words, card.text):
        body += [Rule(), Paragraph([Strong(words.say("bonus")), " ", bonus])]
    if card.paths:
        rows: list[list[Inline | Paragraph]] = [
            [Paragraph(Icon(path.symbol), 2), joined([path.prompt, read(path.goto)], "\n")]
            for path in card.paths
        ]
        body.append(Table(rows, [1, 4.5], align=["center", "start"]))
    else:
        body += [Rule(), *_rule(read(card.next) if card.next else Strong(words.say("the-end")))]
    number = card.numbers[0] if card.numbers else None
    face = standard.face(
        card.name,
        size=TAROT,
        colour=_TALE,
        subtitle=words.say("chapter" if card.paths else "interlude" if card.next else "ending"),
        corner=number,
        art=card.art,
        icon="destiny" if card.paths else "tale",
        body=body,
    )
    back = standard.back(
        words.say("icon-tale"),
        size=TAROT,
        colour=_TALE,
        icon=None if number else "tale",
        corner=number,
        subtitle=Verbatim(card.set or "") if number else card.name,
    )
    return PrintedCard.of(card, card.name, face, back, size=TAROT)


def _generals_card(box: Box, card: Trait | Weakness, words: Phrasebook) -> PrintedCard:
    if isinstance(card, Trait):
        noun, icon, rule = "trait", "dire", card.passive.worded(words)
    else:
        noun, icon, rule = "weakness", "weakness", worded(card.do, words, card.text)
    general = box.generals[card.general]
    face = standard.face(
        card.name,
        colour=INKS[general.colour],
        subtitle=[general.name, " · ", words.say(noun)],
        icon=general.colour,
        art=card.art,
        picture=Emblem(icon),
        body=_rule(rule),
        flavour=card.flavour or "",
        foot=[Paragraph(words.say(f"{noun}-when"), 0.62)],
    )
    back = standard.back(words.say(noun), colour=INKS[general.colour], icon=icon, subtitle=general.name)
    return PrintedCard.of(card, card.name, face, back, group=general.id)


def _quest_side(box: Box, quest: SideQuest, back: bool, words: Phrasebook) -> Side:
    goal = quest.back if back else quest.front
    return standard.face(
        quest.name,
        colour=standard.RUST if quest.team == "heroes" else standard.PURPLE,
        subtitle=[words.say("icon-side-quest"), " · ", words.say(f"icon-{quest.team}")],
        icon=quest.team,
        art=quest.art,
        picture=Emblem("side-quest"),
        body=[
            *_rule(wording.goal(quest, goal, words)),
            Paragraph([goal.points, " ", Icon("vp")], 1.7, bold=True, align="center"),
        ],
        flavour=quest.flavour or "",
        foot=[Paragraph(wording.heroes_for(back, box.rules["rules"], words), 0.8)],
    )


def _naglfar_cards(box: Box, words: Phrasebook) -> Iterator[PrintedCard]:
    for sextant in _by_number(box.sextants):
        body: list[Block] = [
            Paragraph(words.say("sextant-immediate"), bold=True, align="center"),
            *_rule(worded(sextant.immediate.do, words, sextant.immediate.text)),
            Rule(),
            Paragraph(words.say("sextant-permanent"), bold=True, align="center"),
            *_rule(sextant.permanent.worded(words)),
        ]
        noun, ink = words.say("icon-sextant"), standard.TEAL
        face = standard.face(
            sextant.name, colour=ink, subtitle=noun, icon="sextant", art=sextant.art, body=body
        )
        yield PrintedCard.of(sextant, sextant.name, face, standard.back(noun, colour=ink, icon="sextant"))
    for card in _by_number(box.naglfar_cards):
        body = [
            *_rule(words.say("naglfar-match")),
            Paragraph(wording.icons(card.colours), 2.4, align="center"),
            Rule(),
            *_rule([Strong(words.say("otherwise")), " ", worded(card.do, words, card.text)]),
        ]
        noun, ink = words.say("icon-naglfar"), standard.PURPLE
        face = standard.face(card.name, colour=ink, subtitle=noun, icon="naglfar", art=card.art, body=body)
        back = standard.back(noun, colour=ink, icon="naglfar")
        yield PrintedCard.of(card, card.name, face, back, group=card.monster)
