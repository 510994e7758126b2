"""A card's side as the JSON that its templates read."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from questwright.records import Json
from questwright.sheets.cards import model, outlines
from questwright.sheets.cards.graphics import Graphics
from questwright.sheets.cards.model import INK, Form, Frame, Size, is_pale, mix
from questwright.sheets.cards.text_boxes import ComposedText, TextComposer
from questwright.sheets.drawing import Point
from questwright.sheets.materials import Materials
from questwright.sheets.pictures import Room

_CUT_COLOUR, _SAFE_COLOUR, _BOX_COLOUR = "#e0001b", "#0072e0", "#e000c4"
_PATTERNS = get_args(model.Pattern)
_TOUCHING = 0.01


@dataclass(frozen=True, slots=True)
class Finish:
    """What the options of a print run change on every side."""

    bleed: float = 0
    low_ink: bool = False
    """There are no fills, and what was pale on dark becomes dark."""
    guides: bool = False


class Turn(NamedTuple):
    degrees: float
    about: Point


@dataclass(eq=False)
class ComposedSide:
    """A side without its imprints, which differ from copy to copy."""

    size: Size
    form: Form
    elements: list[dict[str, Json]] = field(default_factory=list)
    words: list[ComposedText] = field(default_factory=list)
    imprints: list[tuple[model.Imprint, Sequence[Turn]]] = field(default_factory=list)
    key: str = ""
    """The same for sides that look the same."""


class SideComposer:
    def __init__(self, materials: Materials, finish: Finish) -> None:
        self.materials, self._finish = materials, finish
        self.graphics = Graphics(materials, finish.low_ink)
        self._texts = TextComposer(materials, self.graphics, finish.low_ink)

    def side(self, side: model.Side, size: Size, form: Form) -> ComposedSide:
        composed, boxes = ComposedSide(size, form), []
        for element, turns in _flattened(side):
            made: list[dict[str, Json]] = []
            match element:
                case model.Shape():
                    made = self._shape(element, composed, turns)
                case model.Picture():
                    made = self._picture(element, size, turns)
                case model.TextBox():
                    composed.words.append(self.words(element, turns))
                    composed.elements.append(composed.words[-1].element)
                case model.Imprint():
                    composed.imprints.append((element, turns))
            composed.elements += [each | {"turns": turns} for each in made]
            if self._finish.guides and not isinstance(element, model.Shape):
                boxes.append(
                    _guide([_after(turns, at) for at in outlines.corners(element.frame)], _BOX_COLOUR)
                )
        if self._finish.guides:
            safe = _guide(outlines.safe_area(form, size), _SAFE_COLOUR, dashed=True)
            composed.elements += [*boxes, safe, _guide(outlines.outline(form, size), _CUT_COLOUR)]
        imprints = [(each.frame, each.colour, each.align, turns) for each, turns in composed.imprints]
        composed.key = json.dumps([size, form, composed.elements, imprints])
        return composed

    def words(self, box: model.TextBox, turns: Sequence[Turn]) -> ComposedText:
        composed = self._texts.compose(box)
        composed.element["turns"] = turns
        return composed

    def _shape(self, shape: model.Shape, side: ComposedSide, turns: Sequence[Turn]) -> list[dict[str, Json]]:
        frame, fill, stroke, form = shape.frame, shape.fill, shape.stroke, shape.form
        if form == side.form and frame == Frame(0, 0, *side.size) and not stroke:
            form = "rectangle"  # A token's ground runs on past its cut.
        edges = _edges(frame, side.size, turns)
        if self._finish.low_ink:
            if form in _PATTERNS or any(edges):
                return []
            fill, stroke = None, stroke or fill
            if stroke and is_pale(stroke):
                stroke = mix(stroke, INK, 0.35)
        bleed = self._finish.bleed if form == "rectangle" or form in _PATTERNS else 0
        looks = {"fill": fill, "stroke": stroke, "radius": shape.radius, "thickness": shape.thickness}
        return [{"type": form, "frame": frame, "reach": [bleed if edge else 0 for edge in edges], **looks}]

    def _picture(self, picture: model.Picture, size: Size, turns: Sequence[Turn]) -> list[dict[str, Json]]:
        """The cut shows the whole of a picture, and only its outermost pixels go on into the bleed."""
        art = picture.graphic if isinstance(picture.graphic, model.Art) else None
        own_bleed = art.bleed if art else 0
        room = Room(*picture.frame.inset(-own_bleed)[2:])
        if not (graphic := self.graphics.file(picture.graphic, room)):
            return []
        bleed = self._finish.bleed if art and not art.whole else 0
        reach = [bleed if edge else 0 for edge in _edges(picture.frame, size, turns)]
        made = {"type": "picture", "frame": picture.frame, "reach": reach, "bleed": own_bleed, **graphic}
        lacking = [max(0, length - own_bleed) for length in reach]
        if any(lacking):
            made["edges"] = {"file": self.materials.edges(graphic["file"], room, lacking), "reach": lacking}
        return [made]


def _flattened(
    side: model.Side, turns: Sequence[Turn] = ()
) -> Iterator[tuple[model.Element, Sequence[Turn]]]:
    """Yield each element with the turns that it makes, the innermost first."""
    for element in side:
        if isinstance(element, model.Turned):
            yield from _flattened(element.elements, (Turn(element.degrees, element.frame.middle), *turns))
        else:
            yield element, turns


def _after(turns: Sequence[Turn], point: Point) -> Point:
    for degrees, about in turns:
        point = outlines.turned(point, degrees, about)
    return point


def _edges(frame: Frame, size: Size, turns: Sequence[Turn]) -> list[bool]:
    """Say for the left, top, right and bottom of a frame whether it lies on the card's edge, or past it."""
    x, y = frame.middle
    middles = ((frame.x, y), (x, frame.y), (frame.x + frame.width, y), (x, frame.y + frame.height))
    inside = Frame(0, 0, *size).inset(_TOUCHING)
    return [not inside.holds(*_after(turns, middle)) for middle in middles]


def _guide(points: Sequence[Point], colour: str, dashed: bool = False) -> dict[str, Json]:
    return {"type": "guide", "points": points, "stroke": colour, "dashed": dashed, "turns": ()}
