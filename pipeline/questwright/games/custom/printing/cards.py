"""A default card for each record of a kind that has `numbers`, `copies` or a layout."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from questwright.bundle import Bundle
from questwright.games.custom.printing.wording import Wording, is_prose
from questwright.link.mapped.records import ORDER
from questwright.records import Card, decode
from questwright.schema.catalog import Kind
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import (
    LARGE,
    MINI,
    POKER,
    TAROT,
    Block,
    Colour,
    Monogram,
    Paragraph,
    PrintedCard,
    Rule,
    Side,
    Size,
    Space,
    Stat,
    Table,
    TextBox,
)
from questwright.sheets.fields import Field
from questwright.sheets.inline import Inline, Strong, Verbatim, joined, plain

_SIZES = {"poker": POKER, "mini": MINI, "tarot": TAROT, "large": LARGE}
_SHORT_VALUE = 40
"""The most characters in a value that is listed with others."""
_MOST_ROWS = 4
"""More short values than this are run together, not set as a table."""
_NEARLY_EMPTY = 100
"""Where no card of a kind has more characters than this, a monogram fills the place of art."""
_SMALLEST_ADOPTED = 4.5
"""Data that was never written to fit this card prints small, rather than not at all."""


@dataclass(frozen=True, slots=True)
class _Deck:
    """What the cards of a kind share."""

    noun: Inline
    size: Size
    colour: Colour
    colours: dict[str, Colour]
    """By the value of the first subtitle, in adopted data."""
    monograms: bool
    long_fields: set[str]
    """Those whose value is long on some card. They keep one place on all."""


def cards(bundle: Bundle, language: str) -> Iterator[PrintedCard]:
    wording = Wording(bundle, language)
    kinds = [kind for kind in wording.catalog.kinds.values() if wording.is_card(kind)]
    for index, kind in enumerate(kinds):
        records = [record for record in wording.in_order(kind.name) if record.value.get("copies", 1)]
        places = [_places(wording, record) for record in records]
        deck = _deck(wording, kind, standard.PALETTE[(5 + 3 * index) % len(standard.PALETTE)], places)
        back = standard.back(deck.noun, size=deck.size, colour=deck.colour)
        for record, placed in zip(records, places, strict=True):
            keys = ("id", "origin", "numbers", "set", "copies")
            card = decode(Card, {key: record.value[key] for key in keys if key in record.value}, record.at)
            face = _face(wording, deck, record, placed)
            yield PrintedCard.of(card, plain(wording.heading(record)), face, back, size=deck.size)


def _places(wording: Wording, record: Field) -> dict[str, list[Field]]:
    """Sort a record's fields by where they go. A printing shows those of its card too."""
    members = list(wording.members(record))
    if original := wording.original_of(record):
        own = [field for field in members if wording.referred_to(field) is not original]
        members = [*(each for each in wording.members(original) if each.key not in record.value), *own]
    placed: dict[str, list[Field]] = defaultdict(list)
    for field in members:
        placed[_place(field)].append(field)
    return placed


def _place(field: Field) -> str:
    place = field.shape.get("x-card")
    if field.is_picture:
        return "hidden" if place == "hidden" else "art"
    if place and place != "title":
        return str(place)
    if type(field.value) in (int, float) and not field.shape.notes:
        return "stat"
    return "subtitle" if isinstance(field.value, str) and field.shape.get("enum") else "body"


def _deck(wording: Wording, kind: Kind, colour: Colour, places: Sequence[dict[str, list[Field]]]) -> _Deck:
    noun = wording.translated_title(kind.shape) or kind.noun
    size = _SIZES[kind.schema.get("x-card-size", "poker")]
    laid_out = Size(*wording.pack.layouts.get(kind.name, {}).get("size", size))
    sorts = dict.fromkeys(_sort(wording, placed) for placed in places if ORDER in kind.shape.keys)
    start = standard.COLOURS.index(colour)
    lengths = (
        sum(len(str(field.value)) for field in placed["body"] + placed["flavour"]) for placed in places
    )
    return _Deck(
        noun=Verbatim(noun[0].upper() + noun[1:]),
        size=laid_out if min(laid_out) >= MINI.width else size,
        colour=colour,
        colours={sort: standard.COLOURS[(start + n) % len(standard.COLOURS)] for n, sort in enumerate(sorts)},
        long_fields={f.key for placed in places for f in placed["body"] if len(str(f.value)) > _SHORT_VALUE},
        monograms=max(lengths, default=0) <= _NEARLY_EMPTY,
    )


def _sort(wording: Wording, placed: dict[str, list[Field]]) -> str:
    return wording.original(placed["subtitle"][0]) if placed["subtitle"] else ""


def _face(wording: Wording, deck: _Deck, record: Field, placed: dict[str, list[Field]]) -> Side:
    adopted, title = ORDER in record.value, wording.heading(record)
    body = (
        _by_weight(wording, deck, placed["body"]) if adopted else [_line(wording, f) for f in placed["body"]]
    )
    subtitles = [None if adopted else deck.noun, *map(wording.inline, placed["subtitle"])]
    face = standard.face(
        title,
        size=deck.size,
        colour=deck.colours.get(_sort(wording, placed), deck.colour),
        subtitle=joined(subtitles, " · "),
        corner=joined(map(wording.inline, placed["corner"]), "/") or None,
        art=next((field.value for field in placed["art"]), None),
        picture=Monogram.of(plain(title)) if deck.monograms else None,
        stats=[Stat(wording.inline(field), wording.label_of(field)) for field in placed["stat"]],
        body=body,
        flavour=joined(map(wording.inline, placed["flavour"]), "\n"),
    )
    if not adopted:
        return face
    return tuple(replace(e, min_size=_SMALLEST_ADOPTED) if isinstance(e, TextBox) else e for e in face)


def _line(wording: Wording, field: Field) -> Inline:
    if field.value is True:
        return Strong(wording.label_of(field))
    words = wording.inline(field)
    return words if is_prose(field) else [Strong(wording.labelled(field)), words]


def _by_weight(wording: Wording, deck: _Deck, fields: Sequence[Field]) -> list[Block | Inline]:
    """Put the rules first, as adopted fields come in any order. Short values follow, and then long ones."""
    rules = [wording.inline(field) for field in fields if is_prose(field)]
    labelled = [field for field in fields if not is_prose(field)]
    short = [field for field in labelled if field.key not in deck.long_fields]
    details: list[Block] = []
    if len(short) <= _MOST_ROWS:
        rows = [[Strong(wording.label_of(field)), wording.inline(field)] for field in short]
        details.append(Table(rows, (2, 3), scale=0.8 if rules else 1))
    else:
        details.append(Paragraph(joined((_line(wording, field) for field in short), "\u00a0· "), 0.75))
    longer = [Paragraph(_line(wording, field), 0.75) for field in labelled if field not in short]
    if not rules:
        return [*details, Space(), *longer]
    return [*rules, Space(), Rule() if longer and not short else None, *details, *longer]
