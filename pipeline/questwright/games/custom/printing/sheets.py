"""A reference sheet for each kind: a table where its records are short, and panels where they are not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from questwright.bundle import Bundle
from questwright.games.custom.model.links import LinkGraph, Stop
from questwright.games.custom.printing.wording import Field, Wording, is_card, is_picture
from questwright.records import At, Json
from questwright.schema.catalog import Kind
from questwright.schema.walk import id_key, is_text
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
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import Inline, Strong, Verbatim, joined, plain
from questwright.sources.runs import runs_of

_COLUMNS = 5
_CELL = 40
"""The most characters in a cell of a table."""


def sheets(bundle: Bundle, language: str) -> Iterator[Sheet]:
    wording = Wording(bundle, language)
    graph = LinkGraph(wording.catalog, wording.records)
    for name, kind in wording.catalog.kinds.items():
        if records := wording.records[name]:
            cards = sum(record.get("copies", 1) for record in records) if is_card(kind.shape) else 0
            count = wording.words.plural("card-count" if cards else "records", cards or len(records))
            body = [*_graphs(wording, graph, name), *_listing(wording, kind, records)]
            yield Sheet(name, name.replace("-", " ").capitalize(), body, summary=count)


def _listing(wording: Wording, kind: Kind, records: Sequence[Json]) -> list[Block]:
    rows = [
        {f.key: f for f in wording.fields(each, kind.shape, At((kind.name, each["id"])))} for each in records
    ]
    labels = {key: row[key].label for key in kind.shape.keys for row in rows if key in row}
    cells = [{key: wording.inline(f.value, f.shape, f.at) for key, f in row.items()} for row in rows]
    short = all(len(plain(cell)) <= _CELL for row in cells for cell in row.values())
    if short and len(labels) <= _COLUMNS and not any(is_picture(f) for row in rows for f in row.values()):
        card = is_card(kind.shape)
        header: list[Inline] = [
            wording.words.say("name"),
            *map(Verbatim, labels.values()),
            *[wording.words.say("cards")] * card,
        ]
        lines: list[list[Inline]] = [
            [Strong(wording.name(kind.name, record)), *map(row.get, labels), *[_numbers(record)] * card]
            for record, row in zip(records, cells, strict=True)
        ]
        return [Table(header, lines)]
    blocks: list[Block] = []
    for record, row in zip(records, rows, strict=True):
        name, body = wording.name(kind.name, record), _blocks(wording, list(row.values()))
        aside = _numbers(record) if is_card(kind.shape) else None
        if any(isinstance(block, Panel) for block in body):
            blocks += [Heading(joined([name, aside], " · "), 2, record["id"]), *body]
        else:
            blocks.append(Panel(name, body, aside=aside, anchor=record["id"]))
    return blocks if any(_parts(field) for row in rows for field in row.values()) else [Grid(blocks)]


def _numbers(record: Json) -> Inline:
    if "numbers" in record:
        return Verbatim(f"{record.get('set', '')} {runs_of(record['numbers'])}".strip())
    return f"×{record.get('copies', 1)}"


def _parts(field: Field) -> bool:
    """Say whether a field is a list of things that each take a line."""
    items = field.value if isinstance(field.value, list) else ()
    return any(isinstance(item, dict) and "x-text" not in field.shape.item(0).notes for item in items)


def _blocks(wording: Wording, fields: list[Field]) -> list[Block]:
    pictures: list[Block] = [Picture(f.value, f.label, 30) for f in fields if is_picture(f)]
    facts: list[tuple[Inline, Inline]] = []
    prose: list[Block] = []
    for field in fields:
        words = wording.inline(field.value, field.shape, field.at)
        if is_text(field.value, field.shape) and not field.shape.get("title"):
            prose.append(Paragraph(words, "story" if field.shape.get("x-card") == "flavour" else "body"))
        elif _parts(field) and len(field.at) == 3 and (key := id_key(field.shape.item(0))):
            prose += [_part(wording, field, index, key) for index in range(len(field.value))]
        elif _parts(field):
            items = (wording.inline(v, field.shape.item(i), field.at / i) for i, v in enumerate(field.value))
            prose += [Paragraph(Strong(Verbatim(field.label))), Bullets(list(items))]
        else:
            facts.append((Verbatim(field.label), words))
    return [*pictures, *([Facts(facts)] if facts else []), *prose]


def _part(wording: Wording, field: Field, index: int, key: str) -> Panel:
    value, shape = field.value[index], field.shape.item(index)
    own = list(wording.fields(value, shape, field.at / index)) if isinstance(value, dict) else []
    noun = shape.member(key).notes["x-id"].replace("-", " ").capitalize()
    title: Inline = [
        Verbatim(f"{noun} "),
        [wording.inline(f.value, f.shape, f.at) for f in own if f.key == key],
    ]
    return Panel(title, _blocks(wording, [each for each in own if each.key != key]))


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
        nodes = [Node(name, _label(wording, graph, stop), _look(graph, stop)) for stop, name in names.items()]
        edges = [Edge(names[stop], names[target]) for stop, target in pairs]
        title = joined([wording.words.say("links"), record and Verbatim(record)], " · ")
        yield Heading(title, 2)
        yield draw_graph(
            nodes, edges, plain(title), wording.words, caption=wording.words.say("links-caption")
        )


def _label(wording: Wording, graph: LinkGraph, stop: Stop) -> str:
    return stop.part or plain(wording.name(stop.kind, graph.values[stop]))


def _look(graph: LinkGraph, stop: Stop) -> Literal["start", "end", "plain"]:
    return "start" if stop in graph.starts else "end" if stop in graph.ends else "plain"
