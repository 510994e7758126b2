"""A sheet as the JSON that both its templates read, with links resolved and room shared out.

Each node has a `type`, and `tall`, an estimate of its height. Only what is far shorter than a page is
kept in one piece, so nothing can run off the page.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from questwright.sheets import document as doc
from questwright.sheets import measures, tables
from questwright.sheets.anchors import anchor_id
from questwright.sheets.flows import Node, balanced, room_to_start, total
from questwright.sheets.inline import Inline, Link, Verbatim, joined, printable
from questwright.sheets.materials import Materials, Span
from questwright.sheets.measures import CELL_INSET, GUTTER, PANEL_INSET, Page, height_of, shares
from questwright.sheets.metrics import most_width, shortened
from questwright.sheets.pictures import Room
from questwright.sheets.svg import to_svg
from questwright.sheets.typesetter import MM_PER_POINT

_HEADING_SCALES = {1: 1.75, 2: 1.3, 3: 1.08}
_TITLE_SCALE, _COVER_SCALE = 2.4, 3.4
_UNLIMITED = 1000
"""The room of a cell whose column has no width yet."""
_INDENT = 7.0
_WORDS = re.compile(r"([^ \n]+)")


class Composer:
    """Composes one sheet. `anchors` holds those of every sheet, by its id."""

    def __init__(
        self, sheet: doc.Sheet, paper: str, materials: Materials, anchors: Mapping[str, set[str]]
    ) -> None:
        self._sheet, self._materials, self._anchors = sheet, materials, anchors
        self._page = Page.of(sheet, paper)
        self._placed: set[str] = set()
        self._headings: list[Node] = []
        self.icons: set[str] = set()
        self.drawings: dict[str, str] = {}
        """Each drawing as an element for the HTML page, by the name of its file."""

    def compose(self) -> Node:
        sheet, page, pack = self._sheet, self._page, self._materials.pack
        title_room = page.across - (30 if sheet.cover else 20)
        title = self._text(sheet.title, title_room, _COVER_SCALE if sheet.cover else _TITLE_SCALE)
        emblem = (
            self._text(doc.Icon(sheet.emblem), page.across) if sheet.emblem in self._materials.icons else []
        )
        source = joined([pack.name, Verbatim(pack.origin) if pack.origin else None], " · ")
        is_the_pack = sheet.title == pack.name  # Then a cover or a footer does not say its name twice.
        footer = [
            self._materials.plain(each) for each in (source, pack.credits, "" if is_the_pack else sheet.title)
        ]
        line = page.across / (measures.FOOTER_POINTS * MM_PER_POINT) / 1.15
        short = [
            shortened(" ".join(words.split()), line * share)
            for words, share in zip(footer, (0.55, 1.9, 0.36), strict=True)
        ]
        return {
            "page": asdict(page)
            | {"gutter": GUTTER, "inset": PANEL_INSET, "cell": CELL_INSET, "small": measures.FOOTER_POINTS},
            "scales": {"title": _TITLE_SCALE, "cover": _COVER_SCALE, "headings": [*_HEADING_SCALES.values()]},
            "name": self._materials.plain(sheet.title),
            "title": title,
            "summary": self._text(sheet.summary, title_room, 1.3),
            "emblem": emblem[0] if emblem else None,
            "cover": sheet.cover,
            "book": sheet.book,
            "pack": [] if is_the_pack else self._text(pack.name, title_room, 1.4),
            "source": self._text(source, title_room),
            "credits": self._text(pack.credits, title_room),
            "footer": short,
            "colophon": short[:2] != [" ".join(words.split()) for words in footer[:2]],
            "contents": self._materials.words.say("sheet-contents"),
            "body": self._blocks(sheet.body, page.across, top=True),
            "headings": self._headings,
        }

    def _text(self, text: Inline, width: float, scale: float = 1) -> list[Span]:
        spans = []
        for run in self._materials.runs(text):
            # Typst 0.15 fails on a link that breaks at a soft hyphen, and long words break here without one.
            span = self._materials.span(run._replace(text=run.text.replace("\u00ad", "")))
            span |= self._link(run.link) if run.link else {}
            if run.icon:
                self.icons.add(run.icon)
            spans.append(span)
        return self._breakable(self._materials.directed(spans), width, scale)

    def _breakable(self, spans: list[Span], width: float, scale: float) -> list[Span]:
        """Give each word that may be wider than its column a span of its own, with the width to `fit`."""
        room, result = width / (self._page.em * scale), []
        for span in spans:
            parts = _WORDS.split(span.get("text", ""))
            if any(len(word) * 1.5 > room and most_width(word) > room for word in parts[1::2]):
                for index, part in enumerate(parts):
                    fit = {"fit": width} if index % 2 and most_width(part) > room else {}
                    if part:
                        result.append(span | {"text": part} | fit)
            else:
                result.append(span)
        return result

    def _link(self, link: Link) -> Span:
        sheet = link.sheet or self._sheet.id
        if sheet not in self._anchors:
            return {}
        known = link.anchor in self._anchors[sheet]
        if sheet == self._sheet.id:
            return {"to": anchor_id(link.anchor)} if known else {}
        return {"href": f"{sheet}.html" + (f"#{anchor_id(link.anchor)}" if known else "")}

    def _anchor(self, anchor: str) -> str:
        """Return the id of an anchor's first use, and nothing for a repeat."""
        if not anchor or anchor in self._placed:
            return ""
        self._placed.add(anchor)
        return anchor_id(anchor)

    def _tall(self, spans: Sequence[Span], width: float, scale: float = 1) -> float:
        return height_of(spans, width, self._page.em * scale)

    def _short(self, tall: float) -> bool:
        return tall < self._page.down * 0.45

    def _blocks(self, blocks: doc.Blocks, width: float, top: bool = False) -> list[Node]:
        nodes: list[Node] = []
        for block in blocks:
            new_page = isinstance(block, doc.PageBreak) or (isinstance(block, doc.Heading) and block.new_page)
            if new_page and top and nodes:
                nodes.append({"type": "page-break", "tall": 0})
            if block is not None:
                nodes += self._block(block, max(width, 2 * self._page.em))
        while nodes and nodes[-1]["type"] == "page-break":
            nodes.pop()
        if top:
            self._keep_leads(nodes)
        return nodes

    def _keep_leads(self, nodes: Sequence[Node]) -> None:
        """A line that only introduces a section moves to the next page with what it introduces."""
        for heading, lead, following in zip(nodes, nodes[1:], nodes[2:], strict=False):
            introduces = heading["type"] == "heading" and lead["type"] == "paragraph"
            if introduces and lead["tall"] < 4 * self._page.em:
                lead["sticky"] = following["type"] not in ("heading", "page-break")

    def _block(self, block: doc.Block, width: float) -> list[Node]:
        match block:
            case doc.Table():
                return self._tables(block, width) if block.rows else []
            case doc.Facts(pairs):
                return self._facts(pairs, width)
            case doc.Panel():
                return [self._panel(block, width)]
            case doc.Columns(columns, widths):
                weights = widths if len(widths) == len(columns) else [1] * len(columns)
                rooms = shares(weights, width, GUTTER)
                stacks = [self._blocks(*each) for each in zip(columns, rooms, strict=True)]
                return [self._row(stacks, rooms)] if any(stacks) else []
            case doc.Grid(cells, across):
                return self._grid(cells, max(1, across), width)
            case doc.Flow(body, across):
                return self._flow(body, max(1, across), width)
            case doc.Figure() | doc.Picture():
                return [self._figure(block, width)]
            case _:
                return self._lines(block, width)

    def _lines(self, block: doc.Block, width: float) -> list[Node]:
        match block:
            case doc.Heading(words, level, anchor):
                text = self._text(words, width - _INDENT * 2, _HEADING_SCALES[level])
                name = self._anchor(anchor) or f"_h{len(self._headings)}"
                tall = self._tall(text, width, _HEADING_SCALES[level]) + 6
                heading = {"type": "heading", "text": text, "level": level, "id": name, "tall": tall}
                self._headings.append(heading)
                return [heading]
            case doc.Paragraph(words, style):
                room = width - (_INDENT if style in ("story", "alert") else 0)
                if text := self._text(words, room):
                    tall = self._tall(text, room) + 2
                    return [{"type": "paragraph", "text": text, "style": style, "tall": tall}]
            case doc.Bullets(listed, numbered):
                if items := [text for item in listed if (text := self._text(item, width - _INDENT))]:
                    tall = sum(self._tall(item, width - _INDENT) + 1 for item in items)
                    return [{"type": "bullets", "items": items, "numbered": numbered, "tall": tall}]
            case doc.Contents(depth):
                return [{"type": "contents", "depth": max(1, depth), "tall": self._page.down}]
            case doc.WritingLines(count, label) if count > 0:
                text = self._text(label, width)
                tall = count * 7 + self._tall(text, width)
                return [{"type": "lines", "count": count, "text": text, "tall": tall}]
        return []

    def _facts(self, pairs: Sequence[tuple[Inline, Inline]], width: float) -> list[Node]:
        rows = [[self._text(cell, _UNLIMITED) for cell in pair] for pair in pairs]
        if not (rows := [row for row in rows if row[1]]):
            return []
        left = min(width * 0.42, measures.needs([label for label, _ in rows], self._page.em)[1] + 1)
        return [{"type": "facts", **self._cells(rows, [left, width - left], 1)}]

    def _tables(self, table: doc.Table, width: float) -> list[Node]:
        count = max(1, len(table.header), *map(len, table.rows))
        rows = [
            [self._text(cell, _UNLIMITED) for cell in row] + [[]] * (count - len(row))
            for row in (table.header, *table.rows)
        ]
        wanted = [measures.needs(column, self._page.em * tables.SCALE) for column in zip(*rows, strict=True)]
        nodes = []
        for part in tables.table_parts(wanted, table.widths, width):
            node = self._cells(
                [[row[index] for index in part.columns] for row in rows], part.widths, part.scale
            )
            header = node["rows"].pop(0)
            node["header"] = header if any(header["cells"]) else None
            node["align"] = [table.align[index : index + 1] or "l" for index in part.columns]
            node["narrow"] = tables.fits_a_phone([wanted[index] for index in part.columns])
            nodes.append({"type": "table", "given": part.given, **node})
        return nodes

    def _cells(self, rows: Sequence[Sequence[list[Span]]], widths: Sequence[float], scale: float) -> Node:
        rooms, made, whole = [width - 2 * CELL_INSET for width in widths], [], 0.0
        for row in rows:
            pairs = list(zip(row, rooms, strict=True))
            tall = max(self._tall(cell, room, scale) for cell, room in pairs) + 2
            cells = [self._breakable(cell, room, scale) for cell, room in pairs]
            made.append({"cells": cells, "tall": tall, "keep": self._short(tall * 2)})
            whole += tall
        return {
            "rows": made,
            "widths": widths,
            "scale": scale,
            "tall": whole,
            "keep": self._short(whole),
        }

    def _figure(self, block: doc.Figure | doc.Picture, width: float) -> Node:
        most = self._page.down * 0.8  # The sheet's title, or a heading and a caption, may share the page.
        if isinstance(block, doc.Picture):
            across, down, alt, caption = width, min(block.height, most), block.alt, []
            file = self._materials.asset(block.asset, Room(across, down, whole=True))
        else:
            drawing = block.drawing
            file, alt, caption = (
                self._materials.drawing(drawing),
                drawing.alt,
                self._text(block.caption, width),
            )
            self.drawings[file] = to_svg(drawing, self._materials.icons, standalone=False)
            self.icons |= self._materials.icons_in(drawing)
            scale = min(1, width / drawing.width, most / drawing.height)
            across, down = drawing.width * scale, drawing.height * scale
        sizes = {"width": across, "height": down, "tall": down + 3 + self._tall(caption, width)}
        return {"type": "figure", "file": file, "alt": printable(alt), "caption": caption, **sizes}

    def _panel(self, panel: doc.Panel, width: float) -> Node:
        room = width - 2 * PANEL_INSET if panel.framed else width
        name = self._anchor(panel.anchor)
        head = {key: self._text(getattr(panel, key), room - 3, 1.15) for key in ("badge", "title", "aside")}
        body = self._blocks(panel.body, room)
        tall = self._tall([span for spans in head.values() for span in spans], room, 1.15) + 9 + total(body)
        looks = {"framed": panel.framed, "keep": self._short(tall)}
        # Heights here are estimates, so the template measures a panel that may or may not fit a page.
        looks["measure"] = not looks["keep"] and tall < self._page.down * 1.2
        looks["sticky"] = bool(body) and self._short(tall - total(body))
        looks["boxed"] = len(measures.letters(head["badge"])) <= 12
        return {
            "type": "panel",
            "id": name,
            "number": self._materials.plain(panel.badge),
            **head,
            **looks,
            "body": body,
            "width": width,
            "tall": tall,
        }

    def _row(self, stacks: Sequence[list[Node]], widths: Sequence[float]) -> Node:
        tall = max(map(total, stacks))
        return {"type": "row", "stacks": stacks, "widths": widths, "tall": tall, "keep": self._short(tall)}

    def _grid(self, cells: doc.Blocks, across: int, width: float) -> list[Node]:
        rooms = shares([1] * across, width, GUTTER)
        stacks = [stack for cell in cells if (stack := self._blocks([cell], rooms[0]))]
        stacks += [[]] * (-len(stacks) % across)
        return [self._row(stacks[start : start + across], rooms) for start in range(0, len(stacks), across)]

    def _flow(self, blocks: doc.Blocks, across: int, width: float) -> list[Node]:
        rooms = shares([1] * across, width, GUTTER)
        body = self._blocks(blocks, rooms[0])
        if (row := self._row(balanced(body, across), rooms))["tall"] < self._page.down * 0.6:
            return [row | {"keep": True}] if body else []
        start = min(room_to_start(body, across), self._page.down * 0.9)
        return [{"type": "flow", "body": body, "across": across, "start": start, "tall": total(body)}]
