"""A very long sheet as several PDFs. Typst needs some megabytes for each page of a document."""

from collections.abc import Iterator
from itertools import pairwise

from questwright.records import Json
from questwright.sheets.flows import Node

MOST_PAGES = 150


def volumes(sheet: Node) -> list[Node]:
    """Cut a composed sheet before chapters that start a page. Each volume has the cover and contents."""
    bodies: list[list[Node]] = [[]]
    filled, most = 0.0, MOST_PAGES * sheet["page"]["height"]
    for chapter in _chapters(sheet["body"]):
        tall = sum(node["tall"] / node.get("across", 1) for node in chapter)
        if filled and filled + tall > most:
            bodies.append([node for node in bodies[0] if node["type"] == "contents"])
            filled = 0
        bodies[-1] += chapter
        filled += tall
    if len(bodies) == 1:
        return [sheet]
    return [_volume(sheet, body, f" {number}/{len(bodies)}") for number, body in enumerate(bodies, 1)]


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
