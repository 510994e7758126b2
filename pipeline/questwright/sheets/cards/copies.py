"""The cards that come off the printer: one for each number or copy, each with its own imprint."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from questwright.records import MANIFEST, Text
from questwright.sheets.cards.model import Paragraph, PrintedCard, TextBox
from questwright.sheets.cards.sides import ComposedSide, SideComposer
from questwright.sheets.cards.text_boxes import ComposedText
from questwright.sheets.inline import Inline, Verbatim, joined
from questwright.sheets.materials import Materials

IMPRINT = "imprint"
_IMPRINT_SIZE, _LEAST_IMPRINT_SIZE = 6.0, 4.0


@dataclass(frozen=True, slots=True, eq=False)
class PrintedSide:
    """One side of one copy."""

    design: ComposedSide
    imprints: Sequence[ComposedText]
    key: tuple[str, str]
    """The same for sides that look the same."""


@dataclass(frozen=True, slots=True, eq=False)
class Copy:
    """The copies of a card with no numbers are one object, so work on them need be done only once."""

    card: PrintedCard
    number: int | None
    face: PrintedSide
    back: PrintedSide


def copies_of(cards: Iterable[PrintedCard], composer: SideComposer) -> Iterator[Copy]:
    for card in cards:
        sides = [composer.side(side, card.size, card.form) for side in (card.face, card.back)]
        for number in card.numbers or [None]:
            line = _imprint(card, number, composer.materials)
            face, back = (_printed_side(design, line, composer) for design in sides)
            yield from [Copy(card, number, face, back)] * (1 if card.numbers else card.copies)


def distinct(copies: Iterable[Copy]) -> list[Copy]:
    return list(dict.fromkeys(copies))


def in_box_order(copies: Iterable[Copy]) -> list[Copy]:
    """Sort by set and number, so that a deck's cards lie together. Those with no number follow, unsorted."""
    return sorted(copies, key=lambda c: (1, "", 0) if c.number is None else (0, c.card.set or "", c.number))


def changed(copies: Iterable[Copy], old: Iterable[Copy]) -> Iterator[Copy]:
    """Yield the copies that no card of an earlier printing can stand in for."""
    printed = Counter((copy.face.key, copy.back.key) for copy in old)
    for copy in copies:
        printed[key := (copy.face.key, copy.back.key)] -= 1
        if printed[key] < 0:
            yield copy


def _imprint(card: PrintedCard, number: int | None, materials: Materials) -> Inline:
    pack = materials.pack
    parts: list[Inline] = []
    if card.origin:
        parts.append(
            Verbatim(Text(card.origin, (MANIFEST if card.origin == pack.origin else card.at) / "origin"))
        )
    card_set = next((each for each in pack.sets if each.code == card.set), None)
    if card.set:
        parts.append(Verbatim(Text(card.set, card_set.at / "code" if card_set else card.at)))
    if number is not None:
        parts.append(f"{number}/{card_set.total}" if card_set and card_set.total else number)
    return joined(parts, " · ")


def _printed_side(design: ComposedSide, line: Inline, composer: SideComposer) -> PrintedSide:
    imprints = []
    for place, turns in design.imprints if line else ():
        box = TextBox(
            place.frame,
            [Paragraph(line)],
            IMPRINT,
            size=_IMPRINT_SIZE,
            min_size=_LEAST_IMPRINT_SIZE,
            colour=place.colour,
            align=place.align,
            valign="middle",
        )
        imprints.append(composer.words(box, turns))
    return PrintedSide(design, imprints, (design.key, json.dumps([words.key for words in imprints])))
