"""A card's text box as the JSON that its templates read."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from questwright.records import Json
from questwright.sheets.cards import model
from questwright.sheets.cards.graphics import Graphics
from questwright.sheets.cards.low_ink import darkened
from questwright.sheets.cards.model import INK, Colour, is_pale
from questwright.sheets.inline import Icon, Inline, Run
from questwright.sheets.materials import Materials
from questwright.sheets.metrics import most_width
from questwright.sheets.pictures import Room
from questwright.sheets.typesetter import MM_PER_POINT

_CELL_INSET, _CHIP_GAP, _LABEL_SCALE = 0.7, 1.0, 0.62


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


class TextComposer:
    def __init__(self, materials: Materials, graphics: Graphics, low_ink: bool) -> None:
        self._materials, self._graphics, self._low_ink = materials, graphics, low_ink
        self._widening = 2 if materials.pack.typefaces else 1
        """Widths are estimated for the built-in font, and a pack's own may be far wider."""

    def compose(self, box: model.TextBox) -> ComposedText:
        data: dict[str, Json] = {
            "width": box.frame.width,
            "height": box.frame.height,
            "size": box.size,
            "most": max(box.size, box.max_size),
            "least": min(box.min_size, box.size),
            "valign": box.valign,
            "accent": self._ink(box.accent),
            "shaded": not self._low_ink,
            "spacing": box.gap,
            "inset": _CELL_INSET,
            "gap": _CHIP_GAP,
            "wide": [],
        }
        words = ComposedText(box, {"type": "text", "frame": box.frame, "box": data})
        data["blocks"] = [made for block in box.blocks if (made := self._block(block, words))]
        return words

    def _ink(self, colour: Colour) -> Colour:
        return darkened(colour) if self._low_ink else colour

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
                most = max(height, max_height)
                file = self._graphics.file(graphic, Room(width, most), least=Room(width, height))
                return {"type": "figure", "height": height, "most": most, **file} if file else None
            case model.Space():
                return {"type": "space"}
            case model.Rule():
                return {"type": "rule"}

    def _stats(self, stats: model.Stats, words: ComposedText) -> dict[str, Json]:
        rows = -(-len(stats.items) // max(1, stats.columns))
        across = -(-len(stats.items) // rows)
        room = (words.source.frame.width - _CHIP_GAP * (across - 1)) / across - 2 * _CELL_INSET
        colour = INK if is_pale(words.source.colour) else None
        chips = []
        for stat in stats.items:
            value = stat.value
            if stat.icon:
                value = [Icon(stat.icon), "\u202f", value] if value not in (None, "") else Icon(stat.icon)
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
        spans, align = self._materials.spans(found), line.align or align or box.align
        if align == "start":
            direction = spans[0].get("dir", self._materials.direction) if spans else "ltr"
            align = "right" if direction == "rtl" else "left"
        made = {
            "text": spans,
            "typeface": line.typeface,
            "scale": line.scale * scale,
            "bold": line.bold,
            "italic": line.italic,
            "align": align,
            "colour": colour,
            "halo": is_pale(colour),
        }
        words.runs += found
        em = max(box.min_size, max(box.size, box.max_size) * line.scale * scale) * MM_PER_POINT
        pieces = re.split("[ \n]", "".join(run.text or "MM" for run in found))
        if found and (max(map(most_width, pieces)) * self._widening + 1) * em > room:
            flat = [{"text": "\n"} if "depth" in span else span for span in spans]
            words.element["box"]["wide"].append({"line": made | {"text": flat}, "room": max(room, 0.1)})
            words.wide.append(found)
        return made
