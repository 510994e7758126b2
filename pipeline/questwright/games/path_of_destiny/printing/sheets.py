"""Every sheet, and those that list the cards."""

from collections.abc import Iterator

from questwright.adventures.graphs import reachable
from questwright.games.path_of_destiny.model.box import ActionCard, Box, Character, General, Tale, TaleCard
from questwright.games.path_of_destiny.model.lasting import worded
from questwright.games.path_of_destiny.model.terms import COLOURS, SYMBOLS
from questwright.games.path_of_destiny.printing import mats, rulebook, wording
from questwright.phrasebook import Phrasebook
from questwright.sheets.document import (
    Block,
    Bullets,
    Contents,
    Flow,
    Heading,
    Icon,
    Inline,
    Link,
    Panel,
    Paragraph,
    Sheet,
    Strong,
    Table,
    joined,
    phrase,
)
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import plain


def all_sheets(box: Box, words: Phrasebook) -> Iterator[Sheet]:
    yield rulebook.rulebook(box, words)
    yield from (_tale_book(box, tale, words) for tale in box.tales.values())
    yield _card_reference(box, words)
    yield from mats.all_mats(box, words)


def _tale_book(box: Box, tale: Tale, words: Phrasebook) -> Sheet:
    told = reachable({card.id: card.leads_to for card in box.tale_cards.values()}, [tale.start])
    cards = [card for card in box.tale_cards.values() if card.id in told]
    cards.sort(key=lambda card: (card.id != tale.start, card.numbers))
    nodes = [
        Node(
            card.id,
            "\n".join([*map(str, card.numbers[:1]), plain(card.name)]),
            "start" if card.id == tale.start else "plain" if card.leads_to else "end",
        )
        for card in cards
    ]
    edges = [Edge(card.id, card.next) for card in cards if card.next]
    edges += [
        Edge(card.id, path.goto, words.say(f"icon-{path.symbol}")) for card in cards for path in card.paths
    ]
    body: list[Block] = [
        Flow([_passage(box, card, words) for card in cards]),
        Heading(words.say("tale-map"), new_page=True),
        draw_graph(nodes, edges, words.say("tale-map"), words),
    ]
    summary, group = words.say("tale-summary"), words.say("group-reference")
    return Sheet(f"tale-{tale.id}", tale.name, body, summary=summary, group=group, emblem="tale")


def _passage(box: Box, card: TaleCard, words: Phrasebook) -> Panel:
    def read(card_id: str) -> Inline:
        label = wording.tale_card_label(box.tale_cards[card_id])
        return phrase(words, "read-card", card=Link(label, card_id))

    bonus = worded(card.do, words, card.text)
    ways = [
        joined([Strong([wording.named(path.symbol, words), "."]), path.prompt, read(path.goto)], " ")
        for path in card.paths
    ]
    body = [
        Paragraph(card.story, "story"),
        Paragraph([Strong(words.say("bonus")), " ", bonus]) if bonus else None,
        Bullets(ways) if ways else Paragraph(read(card.next) if card.next else words.say("the-end")),
    ]
    return Panel(card.name, body, badge=card.numbers[0] if card.numbers else None, anchor=card.id)


def _card_reference(box: Box, words: Phrasebook) -> Sheet:
    characters = [*box.team("hunt"), *box.team("heroes")]
    body: list[Block] = [Contents(1), Heading(words.say("generals"))]
    for general in box.generals_in_order:
        body += _general(box, general, words)
    body += [*_side_quests(box, words), *_naglfar(box, words), Heading(words.say("characters"))]
    body += [_character(box, character, words) for character in characters]
    body += [Heading(words.say("main-deck")), _deck_figures(box.cards_of(None), words)]
    body.append(_action_cards(box, None, words))
    summary, group = words.say("reference-summary"), words.say("group-reference")
    return Sheet("cards", words.say("reference"), body, summary=summary, group=group, emblem="ability")


def _general(box: Box, general: General, words: Phrasebook) -> list[Block]:
    traits = [[c.name, c.passive.worded(words)] for c in box.traits.values() if c.general == general.id]
    weak = [[c.name, worded(c.do, words, c.text)] for c in box.weaknesses.values() if c.general == general.id]
    return [
        Heading([Icon(general.colour), " ", general.name], 2),
        Table([words.say("trait"), words.say("effect")], traits, widths=[1, 2.6]),
        Table([words.say("weakness"), words.say("effect")], weak, widths=[1, 2.6]),
    ]


def _side_quests(box: Box, words: Phrasebook) -> list[Block]:
    rows: list[list[Inline]] = [
        [
            [Icon(quest.team), " ", quest.name],
            *(
                [wording.goal(quest, goal, words), " ", Strong([goal.points, "\u00a0", Icon("vp")])]
                for goal in (quest.front, quest.back)
            ),
        ]
        for quest in sorted(box.side_quests.values(), key=lambda quest: quest.team)
    ]
    sides = [wording.heroes_for(back, box.rules["rules"], words) for back in (False, True)]
    return [Heading(words.say("side-quests")), Table([words.say("card"), *sides], rows)] if rows else []


def _naglfar(box: Box, words: Phrasebook) -> list[Block]:
    sextants = [
        [card.name, worded(card.immediate.do, words, card.immediate.text), card.permanent.worded(words)]
        for card in box.sextants.values()
    ]
    demands = [
        [card.name, wording.icons(card.colours), worded(card.do, words, card.text)]
        for card in box.naglfar_cards.values()
    ]
    tables: list[Block] = [
        Table(
            [words.say(key) for key in ("icon-sextant", "sextant-immediate", "sextant-permanent")], sextants
        ),
        Table([words.say(key) for key in ("naglfar-card", "colours", "otherwise")], demands),
    ]
    return [Heading(words.say("icon-naglfar")), *tables] if sextants or demands else []


def _character(box: Box, character: Character, words: Phrasebook) -> Panel:
    abilities = [
        [each.name, wording.unlock(position, box.rules["rules"], words), worded(each.do, words, each.text)]
        for position, each in enumerate(character.abilities)
    ]
    header = [words.say(key) for key in ("icon-ability", "unlocked", "effect")]
    return Panel(
        character.name,
        [Table(header, abilities, "lcl", [3, 2.4, 5.6]), _action_cards(box, character.id, words)],
        aside=words.say("initiative", place=character.initiative),
    )


def _action_cards(box: Box, character: str | None, words: Phrasebook) -> Table:
    cards = [card for card in box.action_cards.values() if card.character == character]
    cards.sort(key=lambda card: (card.multicoloured, COLOURS.index(card.colours[0]), card.numbers))
    rows: list[list[Inline]] = [
        [
            [card.name, f" ×{card.copies}" if card.copies > 1 else ""],
            wording.icons(card.colours),
            wording.icons(card.symbols),
            worded(card.do, words, card.text),
        ]
        for card in cards
    ]
    header = [words.say(key) for key in ("card", "colours", "symbols", "effect")]
    return Table(header, rows, "lccl", [3, 1.2, 1.2, 5.6])


def _deck_figures(cards: list[ActionCard], words: Phrasebook) -> Table:
    """Return how the Symbols are spread over the colours."""
    rows: list[list[Inline]] = []
    for colour in COLOURS:
        own = [card for card in cards if colour in card.colours]
        counts = [sum(card.symbols.count(symbol) for card in own) for symbol in SYMBOLS]
        rows.append([wording.named(colour, words), len(own), *counts])
    header = [words.say("colours"), words.say("cards"), *(wording.named(symbol, words) for symbol in SYMBOLS)]
    return Table(header, rows, "lccccc")
