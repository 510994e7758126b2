"""One side of one card, laid out: each element of the layout given its frame and its content."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from questwright.diagnostics import Finding, did_you_mean
from questwright.link.texts import UNKNOWN_ICON
from questwright.records import At, Text
from questwright.sheets.cards import layout_model as written
from questwright.sheets.cards import model
from questwright.sheets.cards.layout_data import CardData
from questwright.sheets.cards.model import INK, WHITE, Colour, Frame, Side, Size, TextBox
from questwright.sheets.checks import TEXT_OVERFLOW
from questwright.sheets.icons import Icons
from questwright.sheets.inline import BLANK, Filled, Inline
from questwright.sheets.typesetter import MM_PER_POINT

_ICON_GAP = 0.08
"""As a share of an icon's height."""
_SHIFTS = {"start": 0, "left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class SideLayout:
    """`own` is the game's design of this side. Faults go into `findings`, once for each cause."""

    def __init__(
        self, data: CardData, own: Side, size: Size, icons: Icons, findings: dict[At | str, Finding]
    ) -> None:
        self._data, self._own, self._size, self._icons, self._findings = data, own, size, icons, findings
        self._shapes: list[model.Shape] = []
        self._has_art = False

    def laid_out(self, elements: Sequence[written.Element]) -> Side:
        self._has_art = _places_art(elements)
        whole = Frame(0, 0, *self._size)
        return tuple(made for each in elements if self._prints(each) for made in self._placed(each, whole))

    def _prints(self, element: written.Element) -> bool:
        if not self._data.shows(element):
            return False
        match element:
            case written.Group():
                return any(map(self._prints, element.of))
            case written.Icons():
                return bool(self._data.icons(element))
            case written.Image():
                return self._picture(element) is not None
            case written.Lettering():
                return bool(self._picture(element) or self._text_box(element, Frame(0, 0, 0, 0)))
        return True

    def _placed(self, element: written.Element, room: Frame) -> list[model.Element]:
        frame = room
        if element.place:
            x, y, width, height = element.place
            frame = Frame(room.x + x, room.y + y, width, height)
        if isinstance(element, written.Lettering | written.Imprint) and not self._picture(element):
            self._check_on_card(element, frame)
        if not element.rotate:
            return self._content(element, frame)
        upright = frame.turned() if element.rotate % 180 == 90 else frame
        return [model.Turned(upright, element.rotate, tuple(self._content(element, upright)))]

    def _content(self, element: written.Element, frame: Frame) -> list[model.Element]:
        if art := self._picture(element):
            return [model.Picture(frame, art)] if frame.width and frame.height else []
        match element:
            case written.Shape():
                fill, stroke = self._data.colour(element.fill), self._data.colour(element.stroke)
                shape = model.Shape(frame, fill, stroke, element.form, element.radius, element.thickness)
                self._shapes.append(shape)
                return [shape]
            case written.Imprint():
                return [model.Imprint(frame, self._ink(element.colour, frame), element.align)]
            case written.Icons():
                return list(self._icon_row(element, frame))
            case written.Lettering():
                return [box] if (box := self._text_box(element, frame)) else []
            case written.Row():
                return list(self._row(element, frame))
            case written.Stack():
                return list(self._stack(element, frame))
            case written.Group():
                return [
                    made for each in filter(self._prints, element.of) for made in self._placed(each, frame)
                ]
        return []

    def _picture(self, element: written.Element) -> model.Art | None:
        asset: str | None
        if isinstance(element, written.Image):
            asset = self._data.chosen(element.file) if element.file else self._data.art
        elif isinstance(element, written.FieldValue):
            field = self._data.field(element.name)
            asset = field.value if field and field.is_picture else None
        else:
            return None
        return model.Art(str(asset), element.fit == "contain", element.bleed) if asset else None

    def _text_box(self, element: written.Lettering, frame: Frame) -> TextBox | None:
        if isinstance(element, written.Part):
            if not (box := self._data.part(element.name, self._own)):
                return None
            blocks = [block for block in box.blocks if not (self._has_art and _is_illustration(block))]
        else:
            if not (words := self._words(element)):
                return None
            blocks = [model.Paragraph(words, bold=element.bold, italic=element.italic)]
            box = TextBox(
                frame, blocks, str(element.name) if isinstance(element, written.FieldValue) else "text"
            )
        if typeface := element.typeface:
            blocks = [replace(b, typeface=typeface) if isinstance(b, model.Paragraph) else b for b in blocks]
        return replace(
            box,
            frame=frame,
            blocks=blocks,
            colour=self._ink(element.colour, frame),
            size=element.size or box.size,
            max_size=0,
            min_size=element.min_size or box.min_size,
            align=element.align or box.align,
            valign=element.valign or box.valign,
        )

    def _words(self, element: written.Lettering) -> Inline:
        if isinstance(element, written.FieldValue):
            return self._data.words(self._data.field(element.name))
        assert isinstance(element, written.Words)
        if not (template := element.template):
            return element.words
        names = [Text(name, template.at) for name in BLANK.findall(template) if name]
        values: dict[str, Inline] = {name: self._data.words(self._data.field(name)) for name in names}
        return Filled(template, values) if not values or any(values.values()) else None

    def _icon_row(self, element: written.Icons, frame: Frame) -> Iterator[model.Element]:
        icons, colour = self._data.icons(element), self._ink(element.colour, frame)
        side = min(frame.height, frame.width / _icon_row_width(len(icons)))
        left = frame.x + (frame.width - side * _icon_row_width(len(icons))) * _SHIFTS[element.align]
        for index, (name, words) in enumerate(icons if side else ()):
            square = Frame(
                left + index * side * (1 + _ICON_GAP), frame.y + (frame.height - side) / 2, side, side
            )
            if name in self._icons:
                yield model.Picture(square, model.Emblem(name, colour))
                continue
            if name:
                hint = did_you_mean(name, self._icons) or "Add it under icons in pack.yaml."
                self._findings.setdefault(name, UNKNOWN_ICON.found(f"no icon [{name}]", words, hint=hint))
            line, points = model.Paragraph(words, bold=True), max(2, 0.9 * side / MM_PER_POINT)
            yield TextBox(square, [line], "icon", points, 1, colour, align="center", valign="middle")

    def _row(self, row: written.Row, frame: Frame) -> Iterator[model.Element]:
        shown = [each for each in row.of if self._prints(each)]
        widths = [
            frame.height * _icon_row_width(len(self._data.icons(each)))
            if each.width is None and isinstance(each, written.Icons)
            else each.width
            for each in shown
        ]
        slots = _slots(widths, frame.width, row.gap, _SHIFTS[row.align])
        for each, (start, width) in zip(shown, slots, strict=True):
            yield from self._placed(each, frame._replace(x=frame.x + start, width=width))

    def _stack(self, stack: written.Stack, frame: Frame) -> Iterator[model.Element]:
        """Neighbouring texts with no height share one slot, in which each starts where the last one ends."""
        pieces: list[list[written.Element]] = []
        for each in filter(self._prints, stack.of):
            if pieces and self._flows(each) and self._flows(pieces[-1][-1]):
                pieces[-1].append(each)
            else:
                pieces.append([each])
        slots = _slots([piece[0].height for piece in pieces], frame.height, stack.gap, _SHIFTS[stack.valign])
        for piece, (start, height) in zip(pieces, slots, strict=True):
            slot = frame._replace(y=frame.y + start, height=height)
            made = [each for element in piece for each in self._placed(element, slot)]
            boxes = [each for each in made if isinstance(each, TextBox)]
            yield from [_flowed(boxes, stack)] if self._flows(piece[0]) else made

    def _flows(self, element: written.Element) -> bool:
        placed = element.height is not None or element.place or element.rotate
        return isinstance(element, written.Lettering) and not placed and not self._picture(element)

    def _ink(self, choice: written.NameChoice | None, frame: Frame) -> Colour:
        """The default is white where the top shape under the frame's middle is dark, and else black."""
        if colour := self._data.colour(choice):
            return colour
        for shape in reversed(self._shapes):
            if shape.fill and shape.frame.holds(*frame.middle):
                return INK if model.is_pale(shape.fill) else WHITE
        return INK

    def _check_on_card(self, element: written.Element, frame: Frame) -> None:
        width, height = self._size
        if frame.x + frame.width > width + 0.01 or frame.y + frame.height > height + 0.01:
            message = (
                f"this {element.at[-1]} runs over the edge of the card, which is {width:g} by {height:g} mm"
            )
            hint = "Its place is [left, top, width, height]."
            self._findings[element.at] = TEXT_OVERFLOW.found(message, element.at / "at", hint=hint)


def _slots(
    lengths: Sequence[float | None], room: float, gap: float, shift: float
) -> Iterator[tuple[float, float]]:
    """Yield where each neighbour starts and how long it is. Those with no length share what is left."""
    room = max(0, room - gap * (len(lengths) - 1))
    fixed, sharers = sum(filter(None, lengths)), lengths.count(None)
    squeeze, spare = min(1, room / fixed) if fixed else 1, max(0, room - fixed)
    start = 0 if sharers else spare * shift
    for length in lengths:
        taken = spare / sharers if length is None else length * squeeze
        yield start, taken
        start += taken + gap


def _flowed(boxes: Sequence[TextBox], stack: written.Stack) -> TextBox:
    size = max(box.size for box in boxes)
    blocks = [
        replace(
            block,
            scale=block.scale * box.size / size,
            colour=block.colour or box.colour,
            align=block.align or box.align,
        )
        if isinstance(block, model.Paragraph)
        else block
        for box in boxes
        for block in box.blocks
    ]
    least = min(box.min_size for box in boxes)
    name = boxes[0].name if len(boxes) == 1 else "stack"
    return replace(
        boxes[0], blocks=blocks, name=name, size=size, min_size=least, valign=stack.valign, gap=stack.gap
    )


def _icon_row_width(count: int) -> float:
    """In icon heights."""
    return count + _ICON_GAP * (count - 1)


def _places_art(elements: Sequence[written.Element]) -> bool:
    return any(
        _places_art(each.of) if isinstance(each, written.Group) else each.at[-1] == "art" for each in elements
    )


def _is_illustration(block: model.Block) -> bool:
    return isinstance(block, model.Figure) and isinstance(
        block.graphic, model.Art | model.Emblem | model.Monogram
    )
