"""A very long sheet as several PDFs. Typst needs some megabytes for each page of a document."""

import json
from collections.abc import Iterator
from itertools import pairwise

from questwright.records import Json
from questwright.sheets.flows import Node

MOST_PAGES = 150
_MOST_DATA = 650_000
"""Bytes of JSON. Pages that are dense with small things cost more than pages of prose."""
_IN_A_BOOK = 4
"""A book may be this many times as long, since no link leads to another volume."""
_DIVISIBLE = {"table": "rows", "flow": "body"}


def volumes(sheet: Node) -> Iterator[Node]:
    """Cut a composed sheet, between chapters where that is enough. Each volume has the cover and contents."""
    tallest = MOST_PAGES * sheet["page"]["height"]

    def share(nodes: list[Node]) -> float:
        """Return how much of a volume some nodes fill."""
        tall: float = sum(node["tall"] / node.get("across", 1) for node in nodes)
        data = len(json.dumps(nodes, separators=(",", ":")))
        return max(tall / tallest, data / _MOST_DATA) / (_IN_A_BOOK if sheet["book"] else 1)

    bodies: list[list[Node]] = [[]]
    filled = 0.0
    for chapter in _chapters(sheet["body"]):
        for piece in [chapter] if share(chapter) <= 1 else _pieces(chapter, tallest / 16):
            size = share(piece)
            if filled and filled + size > 1:
                bodies.append([node for node in bodies[0] if node["type"] == "contents"])
                filled = 0
            _append(bodies[-1], piece)
            filled += size
    for number, body in enumerate(bodies, 1):
        yield _volume(sheet, body, f" {number}/{len(bodies)}") if len(bodies) > 1 else sheet


def _pieces(chapter: list[Node], tallest: float) -> Iterator[list[Node]]:
    """Yield the smallest parts between which a chapter may be cut. A heading stays with what follows it."""
    headings: list[Node] = []
    for node in chapter:
        if node["type"] in ("heading", "page-break"):
            headings.append(node)
            continue
        for part in _slices(node, tallest):
            yield [*headings, part]
            headings = []
    if headings:
        yield headings


def _slices(node: Node, tallest: float) -> Iterator[Node]:
    """Yield a long table or flow of columns as several, each `continued` but the first."""
    if not (key := _DIVISIBLE.get(node["type"])):
        yield node
        return
    items: list[Node] = []
    tall, continued = 0.0, False
    for item in node[key]:
        if tall > tallest and items[-1].get("type") != "heading":
            yield node | {key: items, "tall": tall, "continued": continued}
            items, tall, continued = [], 0.0, True
        items.append(item)
        tall += item["tall"]
    yield node | {key: items, "tall": tall, "continued": continued}


def _append(body: list[Node], piece: list[Node]) -> None:
    """Add a piece to a volume. Slices that end up together are one again."""
    first = piece[0] if piece else {}
    if first.get("continued") and body and body[-1]["type"] == first["type"]:
        key = _DIVISIBLE[first["type"]]
        body[-1] = body[-1] | {key: body[-1][key] + first[key], "tall": body[-1]["tall"] + first["tall"]}
    else:
        body += piece


def _chapters(body: list[Node]) -> Iterator[list[Node]]:
    start = 0
    for at, (node, following) in enumerate(pairwise(body)):
        if node["type"] == "page-break" and following["type"] == "heading" and following["level"] == 1:
            yield body[start:at]
            start = at
    yield body[start:]


def _volume(sheet: Node, body: list[Node], number: str) -> Node:
    anchors = {node["id"] for node in _objects(body) if "id" in node}
    titles = {"name": sheet["name"] + number, "title": [*sheet["title"], {"text": number}]}
    return sheet | titles | {"body": _linked_within(body, anchors)}


def _objects(value: Json) -> Iterator[Node]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            yield from _objects(inner)


def _linked_within(value: Json, anchors: set[str]) -> Json:
    """Copy nodes, without the links that lead to another volume."""
    if isinstance(value, list):
        return [_linked_within(inner, anchors) for inner in value]
    if not isinstance(value, dict):
        return value
    return {k: _linked_within(v, anchors) for k, v in value.items() if k != "to" or v in anchors}
