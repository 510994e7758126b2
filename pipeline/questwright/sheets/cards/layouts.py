"""A pack's own card designs, laid over the game's. See schemas/layout.schema.json."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from questwright.diagnostics import Finding, did_you_mean
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.records import MANIFEST, At, Json, Text
from questwright.sheets.cards import model
from questwright.sheets.cards.model import (
    INK,
    WHITE,
    Colour,
    Element,
    Frame,
    PrintedCard,
    Side,
    Size,
    TextBox,
)
from questwright.sheets.checks import TEXT_OVERFLOW
from questwright.sheets.inline import Inline, joined
from questwright.sheets.materials import Materials

_LANGUAGE = re.compile(r"[a-z]{2}(-[A-Za-z0-9]{2,8})*")
_WORDED = ("text", "field", "part", "imprint")


class Layouts:
    def __init__(self, materials: Materials) -> None:
        bundle = materials.bundle
        self._layouts, self._languages = materials.pack.layouts, bundle.languages(materials.language)
        self._records = (
            {(kind, record["id"]): record for kind, records in bundle.content.items() for record in records}
            if self._layouts
            else {}
        )
        self._names: dict[At, tuple[str, set[str]]] = {}
        """For each part or field that a layout names, those that its cards have."""
        self._off_card: dict[At, Size] = {}

    def apply(self, card: PrintedCard) -> PrintedCard:
        if (layout := self._layouts.get(card.kind)) is None:
            return card
        size = Size(*layout.get("size", card.size))
        face, back = (
            self._side(layout[name], MANIFEST / "layouts" / card.kind / name, card, own, size)
            if name in layout
            else tuple(_stretched(element, card.size, size) for element in own)
            for name, own in (("face", card.face), ("back", card.back))
        )
        return replace(card, face=face, back=back, size=size)

    def findings(self) -> Iterator[Finding]:
        """Yield what was wrong with the layouts of the cards so far."""
        for at, (name, known) in self._names.items():
            if name not in known:
                hint = did_you_mean(name, known) or f"They have: {', '.join(sorted(known)) or 'none'}."
                yield UNKNOWN_REFERENCE.found(
                    f'no card of {at[3]} has a {at[-1]} "{name}"', at / "name", hint=hint
                )
        for at, size in self._off_card.items():
            message = (
                f"this {at[-1]} runs over the edge of the card, which is {size.width:g} by {size.height:g} mm"
            )
            yield TEXT_OVERFLOW.found(message, at / "at", hint="Its place is [left, top, width, height].")

    def _side(self, written: Iterable[Json], at: At, card: PrintedCard, own: Side, size: Size) -> Side:
        side: list[Element] = []
        verbs = [next(iter(element.items())) for element in written]
        has_art = any(verb == "art" for verb, _ in verbs)
        for index, (verb, given) in enumerate(verbs):
            frame, here = Frame(*given["at"]), at / index / verb
            if verb in _WORDED and (
                frame.x + frame.width > size.width + 0.01 or frame.y + frame.height > size.height + 0.01
            ):
                self._off_card[here] = size
            colour = given.get("colour") or _legible_on(side, frame)
            if verb == "shape":
                looks = {key: given[key] for key in ("fill", "stroke", "form", "radius") if key in given}
                side.append(model.Shape(frame, **looks))
            elif verb in ("image", "art"):
                asset = given["file"] if verb == "image" else self._record(card)[0].get("art")
                if isinstance(asset, str) and frame.width and frame.height:
                    side.append(model.Picture(frame, model.Art(asset, given.get("fit") == "contain")))
            elif verb == "imprint":
                side.append(model.Imprint(frame, colour, given.get("align", "left")))
            elif verb == "part":
                side += [
                    _styled(box, given, colour) for box in self._part(given["name"], here, card, own, has_art)
                ]
            else:
                words = self._field(given["name"], here, card) if verb == "field" else None
                words = (
                    words
                    if verb == "field"
                    else Text.from_json(given["words"], here / "words", self._languages)
                )
                line = model.Paragraph(
                    words, bold=given.get("bold", False), italic=given.get("italic", False)
                )
                side.append(_styled(TextBox(frame, [line], given.get("name", "text")), given, colour))
        return tuple(side)

    def _part(self, name: str, at: At, card: PrintedCard, own: Side, has_art: bool) -> list[TextBox]:
        boxes = [each for each in (*own, *card.face, *card.back) if isinstance(each, TextBox) and each.name]
        self._names.setdefault(at, (name, set()))[1].update(box.name for box in boxes)
        return [
            replace(box, blocks=[block for block in box.blocks if not (has_art and _is_illustration(block))])
            for box in boxes
            if box.name == name
        ][:1]

    def _record(self, card: PrintedCard) -> tuple[Json, At]:
        """Return the record, or the part of one, that a card shows."""
        whole: Json = self._records.get((str(card.at[0]), card.at[1]), {}) if len(card.at) > 1 else {}
        value = whole
        try:
            for step in card.at[2:]:
                value = value[step]
        except (LookupError, TypeError):
            return whole, At(card.at[:2])
        return (value, card.at) if isinstance(value, Mapping) else (whole, At(card.at[:2]))

    def _field(self, name: str, here: At, card: PrintedCard) -> Inline:
        value, at = self._record(card)
        known, path = self._names.setdefault(here, (name, set()))[1], ""
        for key in name.split("."):
            if not isinstance(value, Mapping):
                return None
            known.update(path + each for each in value)
            value, at, path = value.get(key), at / key, f"{path}{key}."
        return self._shown(value, at)

    def _shown(self, value: Json, at: At) -> Inline:
        if isinstance(value, Mapping):
            if value and all(
                _LANGUAGE.fullmatch(key) and isinstance(each, str) for key, each in value.items()
            ):
                return Text.from_json(value, at, self._languages)
            return joined([key, " ", self._shown(each, at / key)] for key, each in value.items())
        if isinstance(value, tuple):
            return joined(self._shown(each, at / index) for index, each in enumerate(value))
        if isinstance(value, bool):
            return "✓" * value
        return None if value is None else Text(str(value), at)


def _styled(box: TextBox, given: Json, colour: Colour) -> TextBox:
    return replace(
        box,
        frame=Frame(*given["at"]),
        colour=colour,
        size=given.get("size", box.size),
        min_size=given.get("min-size", box.min_size),
        align=given.get("align", box.align),
        valign=given.get("valign", box.valign),
    )


def _is_illustration(block: model.Block) -> bool:
    return isinstance(block, model.Figure) and isinstance(block.graphic, model.Art | model.Emblem)


def _legible_on(below: Iterable[Element], frame: Frame) -> Colour:
    """Return white where the topmost shape under the middle of a frame is dark, and else ink."""
    x, y, colour = frame.x + frame.width / 2, frame.y + frame.height / 2, INK
    for shape in below:
        left, top, width, height = shape.frame
        if (
            isinstance(shape, model.Shape)
            and shape.fill
            and 0 <= x - left <= width
            and 0 <= y - top <= height
        ):
            colour = INK if model.is_pale(shape.fill) else WHITE
    return colour


def _stretched(element: Element, old: Size, new: Size) -> Element:
    across, down = new.width / old.width, new.height / old.height
    x, y, width, height = element.frame
    frame = Frame(x * across, y * down, width * across, height * down)
    if width == height and width < min(old):  # A medallion stays round.
        side = min(frame.width, frame.height)
        frame = Frame(frame.x + (frame.width - side) / 2, frame.y + (frame.height - side) / 2, side, side)
    return replace(element, frame=frame)
