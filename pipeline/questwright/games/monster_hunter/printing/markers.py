"""The markers that rules place: their rules, and tokens to cut out."""

from collections.abc import Iterable, Iterator

from questwright.games.monster_hunter.model import Box, Marker
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.records import within
from questwright.rules.tokens import PlaceTokens
from questwright.rules.wording import capitalised
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    INK,
    WHITE,
    Colour,
    Emblem,
    Frame,
    Paragraph,
    Picture,
    PrintedCard,
    Shape,
    Side,
    Size,
    TextBox,
)
from questwright.sheets.document import Block, Heading, Table
from questwright.sheets.inline import Icon, Inline, Strong, joined

_TOKEN = Size(24, 24)
_USUAL_SUPPLY = 8
"""How many to print of a marker whose supply has no limit."""
_NAMED_COLOURS = {
    "black": INK,
    "white": WHITE,
    "red": standard.RED,
    "orange": standard.RUST,
    "yellow": standard.GOLD,
    "green": standard.GREEN,
    "blue": standard.BLUE,
    "purple": standard.PURPLE,
}
"""A token whose id has one of these words has that colour."""


def markers_of(monster: str, box: Box) -> list[Marker]:
    """Return the markers that a monster's cards place, with their sorts and their common names."""
    cards = [*box.physiologies_of[monster], *box.behaviours_of[monster]]
    placed = {effect.token for effect in within(cards, PlaceTokens)}
    placed |= {sort for name in placed for sort in box.markers[name].sorts}
    return [each for each in box.markers.values() if placed & {each.id, *each.sorts}]


def marker_name(marker: Marker, words: HuntWording) -> Inline:
    icon = _icon(marker, words)
    return [[Icon(icon), "\u00a0"] if icon else None, Strong(capitalised(marker.name))]


def marker_rule(marker: Marker, words: HuntWording) -> Inline:
    sorts = words.listing((words.box.markers[sort].name for sort in marker.sorts), "or")
    meaning = words.fill("marker-sorts", sorts=sorts) if marker.sorts else None
    return joined([meaning, words.abilities(marker.abilities, marker.text)], " ")


def marker_section(markers: Iterable[Marker], words: HuntWording) -> list[Block]:
    rows: list[list[Inline]] = [
        [
            marker_name(marker, words),
            marker.supply or (None if marker.sorts else words.say("no-limit")),
            marker_rule(marker, words),
        ]
        for marker in markers
    ]
    header = [words.say(key) for key in ("marker", "supply", "rules")]
    return [Heading(words.say("markers"), 2), Table(header, rows, "lc", (3, 2, 11))] if rows else []


def marker_tokens(words: HuntWording) -> Iterator[PrintedCard]:
    markers = [marker for marker in words.box.markers.values() if not marker.sorts]
    for index, marker in enumerate(markers):
        named = (_NAMED_COLOURS[word] for word in marker.id.split("-") if word in _NAMED_COLOURS)
        side = _token(marker, next(named, standard.COLOURS[index % len(standard.COLOURS)]), words)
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


def _token(marker: Marker, colour: Colour, words: HuntWording) -> Side:
    whole, icon = Frame(0, 0, *_TOKEN), _icon(marker, words)
    name = Paragraph(marker.name, bold=True, typeface="title")
    room = Frame(6, 13, 12, 6) if icon else Frame(4.5, 7, 15, 10)
    return (
        *standard.ground(_TOKEN, colour),
        Shape(whole.inset(2.8), standard.PAPER, INK, "ellipse"),
        *([Picture(Frame(8.25, 5, 7.5, 7.5), Emblem(icon))] if icon else []),
        TextBox(room, [name], "title", 11, 3, align="center", valign="middle"),
    )


def _icon(marker: Marker, words: HuntWording) -> str | None:
    """Return the icon that has the marker's id, or else that of a common name for it."""
    common = [each.id for each in words.box.markers.values() if marker.id in each.sorts]
    return next((name for name in (marker.id, *common) if name in words.icons), None)
