"""The markers that rules place: their rules for a monster's sheet, and tokens to cut out."""

from collections.abc import Iterator

from questwright.games.monster_hunter.model import Marker
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.records import within
from questwright.rules.tokens import PlaceTokens
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import Frame, Paragraph, PrintedCard, Shape, Size, TextBox
from questwright.sheets.document import Block, Facts, Heading
from questwright.sheets.inline import Inline, joined

_TOKEN = Size(24, 24)
_USUAL_SUPPLY = 8
"""How many to print of a marker whose supply has no limit."""


def marker_rules(monster: str, words: HuntWording) -> list[Block]:
    """Return a section on the markers that a monster places, if it places any."""
    box = words.box
    cards = [*box.physiologies_of[monster], *box.behaviours_of[monster]]
    placed = {effect.token for effect in within(cards, PlaceTokens)}
    markers = [each for each in box.markers.values() if placed & {each.id, *each.sorts}]
    facts = [(marker.name, _rule(marker, words)) for marker in markers]
    return [Heading(words.say("markers"), 2), Facts(facts)] if facts else []


def _rule(marker: Marker, words: HuntWording) -> Inline:
    sorts = words.listing(words.box.markers[sort].name for sort in marker.sorts)
    supply = f"×{marker.supply}" if marker.supply else None
    return joined([supply, sorts, words.abilities(marker.abilities, marker.text)], " · ") or "–"


def marker_tokens(words: HuntWording) -> Iterator[PrintedCard]:
    markers = [marker for marker in words.box.markers.values() if not marker.sorts]
    for index, marker in enumerate(markers):
        whole, colour = Frame(0, 0, *_TOKEN), standard.COLOURS[index % len(standard.COLOURS)]
        name = Paragraph(marker.name, bold=True, typeface="title")
        side = (
            *standard.ground(_TOKEN, colour),
            Shape(whole.inset(2), standard.PAPER, form="ellipse"),
            TextBox(Frame(3.5, 6, 17, 12), [name], "title", 11, 3, align="center", valign="middle"),
        )
        yield PrintedCard(
            kind="markers",
            record=marker.id,
            name=marker.name,
            face=side,
            back=side,
            size=_TOKEN,
            form="ellipse",
            copies=marker.supply or _USUAL_SUPPLY,
            at=marker.at,
        )
