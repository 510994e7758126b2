"""One card or one page at a time, for an author who is watching it change."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from questwright import work
from questwright.bundle.model import FORMAT, Bundle
from questwright.diagnostics import Finding
from questwright.records import At, Json, Text
from questwright.sheets.anchors import anchor_id, anchors_of
from questwright.sheets.book import write_sheets
from questwright.sheets.cards.copies import Copy, copies_of, in_box_order
from questwright.sheets.cards.fitting import fit
from questwright.sheets.cards.images import card_images
from questwright.sheets.cards.model import PrintedCard
from questwright.sheets.document import Heading, Panel, Sheet
from questwright.sheets.drawing import Drawing
from questwright.sheets.typesetter import open_typesetter
from questwright.steps.cards import CardOptions, composer_for, designs_of
from questwright.steps.check import Checked
from questwright.steps.printed import Printed
from questwright.steps.printing import known_paper, materials_for, proofread
from questwright.steps.target import Target

Images = dict[str, dict[str, bytes]]
"""The sides of each card that has been drawn, by what it looks like."""
_IMAGES_KEPT = 1500


class Excerpt(NamedTuple):
    sheet: Sheet
    anchor: str
    """Where to open it."""
    alone: bool = False
    """True if all else has been taken off the sheet."""


def draft_of(checked: Checked) -> Target | None:
    """Return the sound records of a pack that has errors. Printing them may still fail."""
    linker = checked.linker
    if linker is None or checked.game is None:
        return None
    content = linker.records()
    while lacking := _lacking_a_record(checked, content):
        content = {
            kind: [r for r in records if (kind, r["id"]) not in lacking] for kind, records in content.items()
        }
    schemas = {"schemas": checked.schemas} if checked.schemas else {}
    parts = {"pack": linker.pack_info(), "content": content, "assets": linker.assets, **schemas}
    return Target(Bundle({"format": FORMAT, "game": checked.game.id, **parts}), checked.game, checked.name)


def _lacking_a_record(checked: Checked, content: dict[str, list[Json]]) -> set[tuple[str, str]]:
    assert checked.linker
    kept = {(kind, record["id"]) for kind, records in content.items() for record in records}
    lacking = set()
    for kind, record_id in kept:
        for marked in checked.linker.index.records[kind][record_id].record.annotated:
            targets = marked.shape.notes.get("x-ref", ())
            kinds = [targets] if isinstance(targets, str) else targets
            if kinds and all(each in checked.linker.catalog.kinds for each in kinds):  # noqa: SIM102
                if "x-text" not in marked.shape.notes and not {(k, str(marked.value)) for k in kinds} & kept:
                    lacking.add((kind, record_id))
    return lacking


def card_faults(target: Target, language: str | None) -> list[Finding]:
    """Return what printing the cards would find, without printing them."""
    composer = composer_for(target, CardOptions(language=language))
    cards, findings = designs_of(target, composer.materials)
    copies: list[Copy] = []
    for done, card in enumerate(cards, 1):
        copies += copies_of([card], composer)
        work.current().progress("Cards", done, len(cards))
    with open_typesetter(composer.materials) as typesetter:
        findings += [*fit(in_box_order(copies), typesetter), *composer.graphics.findings()]
        return list(proofread(Printed("cards", findings=findings), target, typesetter).findings)


class Previews:
    """Versions of a pack may share `images`, so that a card that looks the same is drawn once."""

    def __init__(self, target: Target, paper: str, language: str | None, images: Images) -> None:
        self.target, self._paper, self._language, self._images = target, paper, language, images

    @cached_property
    def cards(self) -> dict[tuple[str, str], PrintedCard]:
        """By kind and record."""
        cards, _ = designs_of(self.target, materials_for(self.target, self._language))
        return {(card.kind, card.record): card for card in cards}

    def card_sides(self, card: PrintedCard, dpi: int) -> dict[str, bytes]:
        """Return an image of the `face`, and of any `back`."""
        composer = composer_for(self.target, CardOptions(language=self._language, png_dpi=dpi))
        copy: Copy = next(copies_of([replace(card, copies=1)], composer))
        pack = composer.materials.pack
        looks = (copy.face.key, copy.back.key, dpi, composer.materials.language, pack.typefaces, pack.fonts)
        key = hashlib.sha256(repr(looks).encode()).hexdigest()
        if (sides := self._images.get(key)) is None:
            with open_typesetter(composer.materials) as typesetter:
                fit([copy], typesetter)
                images = card_images([copy], dpi, 0, typesetter)
            if len(self._images) >= _IMAGES_KEPT:
                self._images.clear()
            sides = self._images[key] = {name.split(".")[-2]: image for name, image in images.items()}
        return sides

    @cached_property
    def sheets(self) -> list[Sheet]:
        language = materials_for(self.target, self._language).language
        return list(self.target.game.sheets(self.target.bundle, language))

    def excerpt(self, at: At, anchor: str) -> Excerpt | None:
        """Return the panel with an anchor, or else the sheet that has most of the texts at an address."""
        counts = Counter[int]()
        for position, sheet in enumerate(self.sheets):
            for block in _nodes(sheet.body) if anchor in anchors_of(sheet) else ():
                if isinstance(block, Panel | Heading) and block.anchor == anchor and _is_about(block, at):
                    if isinstance(block, Heading):
                        return Excerpt(sheet, anchor_id(anchor))
                    return Excerpt(replace(sheet, body=[block], cover=False), "", alone=True)
            counts[position] = _texts_at(sheet, at) + 100 * _texts_at(sheet.title, at)
        best = max(counts, key=counts.__getitem__, default=0)
        return Excerpt(self.sheets[best], "") if counts[best] else None

    def sheet_files(self, sheet: Sheet, *, pdf: bool, paper: str | None = None) -> Mapping[str, bytes]:
        with open_typesetter(materials_for(self.target, self._language)) as typesetter:
            return write_sheets(
                [sheet], self.target.game.name, known_paper(paper or self._paper), typesetter, pdf
            )


def _is_about(block: Panel | Heading, at: At) -> bool:
    """Records of two kinds may have one id. A part's anchor names its record, and may head no text at all."""
    return "/" in block.anchor or bool(_texts_at(block, at))


def _texts_at(node: object, at: At) -> int:
    return len({each.at for each in _nodes(node) if isinstance(each, Text) and each.at[: len(at)] == at})


def _nodes(root: object) -> Iterator[object]:
    """Yield a part of a sheet, and every block and text in it."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple | list):
            waiting += node
        elif node is not None and type(node) not in (str, int):
            yield node
            waiting += [getattr(node, name) for name in _parts_of(type(node))]  # type: ignore[arg-type]


@cache
def _parts_of(sort: type) -> list[str]:
    return [each.name for each in fields(sort)] if is_dataclass(sort) and sort is not Drawing else []
