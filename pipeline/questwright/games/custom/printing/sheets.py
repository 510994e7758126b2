"""A reference sheet for each kind: a table where its records are short, and panels where they are not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from questwright.bundle import Bundle
from questwright.games.custom.model.links import LinkGraph, Stop
from questwright.games.custom.printing.wording import Wording, is_prose
from questwright.records import Json
from questwright.schema.catalog import Kind
from questwright.schema.walk import id_key
from questwright.sheets.document import (
    Block,
    Bullets,
    Facts,
    Grid,
    Heading,
    Panel,
    Paragraph,
    Picture,
    Sheet,
    Table,
)
from questwright.sheets.fields import Field
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import Inline, Strong, Verbatim, joined, plain
from questwright.sources.runs import runs_of

_COLUMNS = 5
_CELL = 40
"""The most characters in a cell of a table."""


def sheets(bundle: Bundle, language: str) -> Iterator[Sheet]:
    wording = Wording(bundle, language)
    kinds = wording.catalog.kinds
    graph = LinkGraph(
        wording.catalog, {k: [each.value for each in wording.records(k).values()] for k in kinds}
    )
    for name, kind in kinds.items():
        if records := wording.in_order(name):
            cards = sum(record.value.get("copies", 1) for record in records) if wording.is_card(kind) else 0
            count = wording.words.plural("card-count" if cards else "records", cards or len(records))
            title = wording.translated_title(kind.shape) or name.replace("-", " ")
            body = [*_graphs(wording, graph, name), *_listing(wording, kind, records)]
            yield Sheet(name, Verbatim(title[0].upper() + title[1:]), body, summary=count)


def _listing(wording: Wording, kind: Kind, records: Sequence[Field]) -> list[Block]:
    rows = [list(wording.members(record)) for record in records]
    if table := _table(wording, kind, records, rows):
        return [table]
    blocks: list[Block] = []
    for record, row in zip(records, rows, strict=True):
        name, body, anchor = wording.heading(record), _blocks(wording, row), record.value["id"]
        aside = _numbers(record.value) if wording.is_card(kind) else None
        if any(isinstance(block, Panel) for block in body):
            blocks += [Heading(joined([name, aside], " · "), 2, anchor), *body]
        else:
            blocks.append(Panel(name, body, aside=aside, anchor=anchor))
    return blocks if any(_has_parts(field) for row in rows for field in row) else [Grid(blocks)]


def _table(
    wording: Wording, kind: Kind, records: Sequence[Field], rows: Sequence[Sequence[Field]]
) -> Table | None:
    """Return the records as a table, if they have few fields and all are short."""
    found = {field.key: field for row in rows for field in row}
    columns = [found[key] for key in kind.shape.keys if key in found]
    if len(columns) > _COLUMNS or any(field.is_picture for field in columns):
        return None
    cells = [{field.key: wording.inline(field) for field in row} for row in rows]
    if any(len(plain(cell)) > _CELL for row in cells for cell in row.values()):
        return None
    title = wording.title_of(records[0])
    has_label = title and title.shape.get("title")
    header = [wording.label_of(title) if title and has_label else wording.words.say("name")]
    header += map(wording.label_of, columns)
    lines: list[list[Inline]] = [
        [Strong(wording.heading(record)), *(row.get(column.key) for column in columns)]
        for record, row in zip(records, cells, strict=True)
    ]
    if wording.is_card(kind):
        header.append(wording.words.say("cards"))
        lines = [[*line, _numbers(record.value)] for line, record in zip(lines, records, strict=True)]
    return Table(header, lines)


def _numbers(record: Json) -> Inline:
    if "numbers" in record:
        return Verbatim(f"{record.get('set', '')} {runs_of(record['numbers'])}".strip())
    return f"×{record.get('copies', 1)}"


def _has_parts(field: Field) -> bool:
    """Say whether a field is a list of things that each take a line."""
    items = field.items() if isinstance(field.value, list) else ()
    return any(isinstance(item.value, dict) and not item.is_text for item in items)


def _blocks(wording: Wording, fields: Sequence[Field]) -> list[Block]:
    pictures: list[Block] = [Picture(f.value, plain(wording.label_of(f)), 30) for f in fields if f.is_picture]
    facts: list[tuple[Inline, Inline]] = []
    prose: list[Block] = []
    for field in fields:
        if is_prose(field):
            is_flavour = field.shape.get("x-card") == "flavour"
            prose.append(Paragraph(wording.inline(field), "story" if is_flavour else "body"))
        elif _has_parts(field) and len(field.at) == 3 and (key := id_key(field.shape.item(0))):
            prose += [_part(wording, item, key) for item in field.items()]
        elif _has_parts(field):
            items = [wording.inline(item) for item in field.items()]
            prose += [Paragraph(Strong(wording.label_of(field))), Bullets(items)]
        else:
            facts.append((wording.label_of(field), wording.inline(field)))
    return [*pictures, *([Facts(facts)] if facts else []), *prose]


def _part(wording: Wording, part: Field, key: str) -> Panel:
    own = list(wording.members(part)) if isinstance(part.value, dict) else []
    noun = part.shape.member(key).notes.get("x-id", "").replace("-", " ").capitalize()
    title = [Verbatim(f"{noun} "), wording.inline(part.member(key))]
    return Panel(title, _blocks(wording, [field for field in own if field.key != key]))


def _graphs(wording: Wording, graph: LinkGraph, kind: str) -> Iterator[Block]:
    """Draw the links from a kind's records in one picture, and those within a record in its own."""
    groups: dict[str, list[tuple[Stop, Stop]]] = defaultdict(list)
    for stop, targets in graph.links.items():
        for target in dict.fromkeys(targets) if stop.kind == kind else ():
            groups[stop.record if target.noun and target.kind == kind else ""].append((stop, target))
    for record, pairs in groups.items():
        names = {
            stop: str(i) for i, stop in enumerate(dict.fromkeys(stop for pair in pairs for stop in pair))
        }
        nodes = [Node(name, _label(wording, stop), _look(graph, stop)) for stop, name in names.items()]
        edges = [Edge(names[stop], names[target]) for stop, target in pairs]
        title = joined([wording.words.say("links"), record and Verbatim(record)], " · ")
        yield Heading(title, 2)
        yield draw_graph(
            nodes, edges, plain(title), wording.words, caption=wording.words.say("links-caption")
        )


def _label(wording: Wording, stop: Stop) -> str:
    return stop.part or plain(wording.heading(wording.records(stop.kind)[stop.record]))


def _look(graph: LinkGraph, stop: Stop) -> Literal["start", "end", "plain"]:
    return "start" if stop in graph.starts else "end" if stop in graph.ends else "plain"
