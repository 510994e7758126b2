"""A card's side as the JSON that its templates read."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from questwright.records import Json
from questwright.sheets.cards import model
from questwright.sheets.cards.low_ink import lightened
from questwright.sheets.cards.model import INK, Colour, Frame, Size, is_pale, mix
from questwright.sheets.inline import Icon, Inline, Run
from questwright.sheets.materials import Materials
from questwright.sheets.metrics import most_width
from questwright.sheets.typesetter import MM_PER_POINT

_CELL_INSET, _CHIP_GAP, _LABEL_SCALE = 0.7, 1.0, 0.68


@dataclass(eq=False)
class ComposedText:
    """A text box, whose `element` gets its `fit` once it is measured."""

    source: model.TextBox
    element: dict[str, Json]
    runs: list[Run] = field(default_factory=list)
    wide: list[list[Run]] = field(default_factory=list)
    """The lines with a word that may be too wide, in the order of the element's `wide`."""

    @cached_property
    def key(self) -> str:
        return json.dumps(self.element["box"])


@dataclass(eq=False)
class ComposedSide:
    """A side without its imprints, which differ from copy to copy."""

    size: Size
    elements: list[dict[str, Json]]
    words: list[ComposedText]
    imprints: list[model.Imprint]
    key: str
    """The same for sides that look the same."""


class SideComposer:
    """Turns sides into JSON. In low ink there are no fills, and what was pale on dark becomes dark."""

    def __init__(self, materials: Materials, low_ink: bool = False) -> None:
        self._materials, self._low_ink = materials, low_ink

    def side(self, side: model.Side, size: Size) -> ComposedSide:
        elements, words, imprints = [], [], []
        for element in side:
            match element:
                case model.Shape():
                    elements += self._shape(element, size)
                case model.Picture(frame, graphic):
                    bleeds = isinstance(graphic, model.Art) and not graphic.whole
                    placed = {"type": "picture", "frame": frame, "edges": _edges(frame, size, bleeds)}
                    elements += [placed | drawn] if (drawn := self._graphic(graphic)) else []
                case model.TextBox():
                    words.append(self.words(element))
                    elements.append(words[-1].element)
                case model.Imprint():
                    imprints.append(element)
        key = json.dumps([size, elements, [(each.frame, each.colour, each.align) for each in imprints]])
        return ComposedSide(size, elements, words, imprints, key)

    def words(self, box: model.TextBox) -> ComposedText:
        least = min(box.min_size, box.size)
        data: dict[str, Json] = {"width": box.frame.width, "height": box.frame.height, "wide": []}
        words = ComposedText(box, {"type": "text", "frame": box.frame, "box": data})
        data |= {"size": box.size, "least": least, "valign": box.valign, "accent": self._ink(box.accent)}
        data |= {"shaded": not self._low_ink, "inset": _CELL_INSET, "gap": _CHIP_GAP}
        data["blocks"] = [made for block in box.blocks if (made := self._block(block, words))]
        return words

    def _ink(self, colour: Colour) -> Colour:
        return INK if self._low_ink and is_pale(colour) else colour

    def _shape(self, shape: model.Shape, size: Size) -> list[dict[str, Json]]:
        frame, fill, stroke = shape.frame, shape.fill, shape.stroke
        if self._low_ink:
            if shape.form == "lattice" or any(_edges(frame, size, True)):
                return []
            fill, stroke = None, stroke or fill
            stroke = stroke and (mix(stroke, INK, 0.35) if is_pale(stroke) else stroke)
        edges = _edges(frame, size, shape.form in ("rectangle", "lattice"))
        looks = {"fill": fill, "stroke": stroke, "radius": shape.radius, "thickness": shape.thickness}
        return [{"type": shape.form, "frame": frame, "edges": edges, **looks}]

    def _graphic(self, graphic: model.Graphic) -> dict[str, Json] | None:
        match graphic:
            case model.Art(sha256, whole):
                return {"file": self._materials.asset(sha256), "fit": "contain" if whole else "cover"}
            case model.Emblem(icon, colour):
                if icon not in self._materials.icons:
                    return None
                return {
                    "file": self._materials.icon(icon, self._ink(colour)),
                    "fit": "contain",
                    "emblem": True,
                }
            case _:
                drawing = lightened(graphic) if self._low_ink else graphic
                return {"file": self._materials.drawing(drawing), "fit": "contain"}

    def _block(self, block: model.Block, words: ComposedText) -> dict[str, Json] | None:
        width = words.source.frame.width
        match block:
            case model.Paragraph():
                line = self._line(block, words, width)
                return {"type": "line", **line} if line["text"] else None
            case model.Stats(items):
                return self._stats(block, words) if items else None
            case model.Table(rows):
                return self._table(block, words) if rows else None
            case model.Figure(graphic, height, max_height):
                drawn = self._graphic(graphic)
                return drawn and {
                    "type": "figure",
                    "height": height,
                    "most": max(height, max_height),
                    **drawn,
                }
            case model.Rule():
                return {"type": "rule"}

    def _stats(self, stats: model.Stats, words: ComposedText) -> dict[str, Json]:
        rows = -(-len(stats.items) // max(1, stats.columns))
        across = -(-len(stats.items) // rows)
        room = (words.source.frame.width - _CHIP_GAP * (across - 1)) / across - 2 * _CELL_INSET
        colour = INK if is_pale(words.source.colour) else None
        chips = []
        for stat in stats.items:
            value = (
                [Icon(stat.icon), "\u202f" * (stat.value not in (None, "")), stat.value]
                if stat.icon
                else stat.value
            )
            lines = (
                model.Paragraph(value, stats.scale, bold=True, align="center", colour=colour),
                model.Paragraph(stat.label, _LABEL_SCALE, align="center", colour=colour),
            )
            chips.append([made for line in lines if (made := self._line(line, words, room))["text"]])
        return {"type": "stats", "across": across, "chips": chips}

    def _table(self, table: model.Table, words: ComposedText) -> dict[str, Json]:
        count = max(1, len(table.header), *map(len, table.rows))
        weights = [*table.widths, *[1] * count][:count]
        rooms = [words.source.frame.width * weight / sum(weights) - 2 * _CELL_INSET for weight in weights]
        aligns: list[model.Align] = [*table.align, *[words.source.align] * count]

        def row(cells: Sequence[Inline | model.Paragraph], heading: bool) -> list[Json]:
            made = []
            for cell, room, align in zip([*cells, *[""] * count], rooms, aligns, strict=False):
                given = cell if isinstance(cell, model.Paragraph) else model.Paragraph(cell, bold=heading)
                made.append(self._line(given, words, room, table.scale, align))
            return made

        header = row(table.header, True) if table.header else []
        rows = [row(cells, False) for cells in table.rows]
        return {"type": "table", "widths": weights, "header": header, "rows": rows}

    def _line(
        self,
        line: model.Paragraph,
        words: ComposedText,
        room: float,
        scale: float = 1,
        align: model.Align | None = None,
    ) -> dict[str, Json]:
        box, found = words.source, self._materials.runs(line.words)
        colour = self._ink(line.colour or box.colour)
        made = {
            "text": self._materials.spans(found),
            "scale": line.scale * scale,
            "bold": line.bold,
            "italic": line.italic,
            "align": line.align or align or box.align,
            "colour": colour,
            "halo": is_pale(colour),
        }
        words.runs += found
        em = max(box.min_size, box.size * line.scale * scale) * MM_PER_POINT
        pieces = "".join(run.text or "MM" for run in found).split(" ")
        if found and (max(map(most_width, pieces)) + 1) * em > room:
            words.element["box"]["wide"].append({"line": made, "room": max(room, 0.1)})
            words.wide.append(found)
        return made


def _edges(frame: Frame, size: Size, bleeds: bool) -> list[int]:
    """Say for the left, top, right and bottom whether something runs on into the bleed."""
    gaps = (frame.x, frame.y, size.width - frame.x - frame.width, size.height - frame.y - frame.height)
    return [int(bleeds and gap < 0.01) for gap in gaps]
