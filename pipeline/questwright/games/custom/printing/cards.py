"""A default card for each record of a kind that has `numbers` or `copies`."""

from collections import defaultdict
from collections.abc import Iterator

from questwright.bundle import Bundle
from questwright.games.custom.printing.wording import Field, Wording, is_card, is_picture
from questwright.records import At, Card, Json, decode
from questwright.schema.catalog import Kind
from questwright.schema.walk import is_text
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import LARGE, MINI, POKER, TAROT, PrintedCard, Stat
from questwright.sheets.inline import Inline, Strong, Verbatim, joined, plain

_SIZES = {"poker": POKER, "mini": MINI, "tarot": TAROT, "large": LARGE}


def cards(bundle: Bundle, language: str) -> Iterator[PrintedCard]:
    wording = Wording(bundle, language)
    kinds = [kind for kind in wording.catalog.kinds.values() if is_card(kind.shape)]
    for index, kind in enumerate(kinds):
        colour = standard.PALETTE[(5 + 3 * index) % len(standard.PALETTE)]
        yield from (_card(wording, kind, record, colour) for record in wording.records[kind.name])


def _place(field: Field) -> str:
    if is_picture(field):
        return "hidden" if field.shape.get("x-card") == "hidden" else "art"
    if place := field.shape.get("x-card"):
        return str(place)
    if type(field.value) in (int, float) and not field.shape.notes:
        return "stat"
    return "subtitle" if isinstance(field.value, str) and field.shape.get("enum") else "body"


def _card(wording: Wording, kind: Kind, record: Json, colour: str) -> PrintedCard:
    at, name = At((kind.name, record["id"])), wording.name(kind.name, record)
    placed: dict[str, list[Field]] = defaultdict(list)
    for field in wording.fields(record, kind.shape, at):
        placed[_place(field)].append(field)

    def words(field: Field) -> Inline:
        return wording.inline(field.value, field.shape, field.at)

    def line(field: Field) -> Inline:
        if field.value is True:
            return Strong(Verbatim(field.label))
        bare = is_text(field.value, field.shape) and not field.shape.get("title")
        return words(field) if bare else [Strong(wording.labelled(field)), words(field)]

    size, noun = (
        _SIZES[kind.schema.get("x-card-size", "poker")],
        Verbatim(kind.noun[0].upper() + kind.noun[1:]),
    )
    face = standard.face(
        name,
        size=size,
        colour=colour,
        subtitle=joined([noun, *map(words, placed["subtitle"])], " · "),
        corner=joined(map(words, placed["corner"]), "/") or None,
        art=next((field.value for field in placed["art"]), None),
        stats=[Stat(words(field), Verbatim(field.label)) for field in placed["stat"]],
        body=[line(field) for field in placed["body"]],
        flavour=joined(map(words, placed["flavour"]), "\n"),
    )
    back = standard.back(noun, size=size, colour=colour)
    shared = {key: record[key] for key in ("id", "origin", "numbers", "set", "copies") if key in record}
    return PrintedCard.of(decode(Card, shared, at), plain(name), face, back, size=size)
