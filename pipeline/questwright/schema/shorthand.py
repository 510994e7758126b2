"""The editors' schema, which unlike that of `check` sees sentences and names before they are written out."""

import copy
from collections.abc import Iterator

from questwright.records import Json
from questwright.schema.shapes import Shapes

_SPLIT_SENTENCE = "^[A-Z].* "
"""The key that YAML makes of the words before a sentence's colon."""


def with_shorthand(schema: Json) -> Json:
    """Return a schema that also admits a text wherever rules may stand, and any name where an id may."""
    schema = copy.deepcopy(schema)
    shapes, nodes = Shapes(schema["definitions"]), list(_nodes(schema))
    for node in nodes:
        holds_rules = isinstance(node.get("items"), dict) and shapes.of([node["items"]]).get("x-sentences")
        if "type" in node and (holds_rules or "x-sentences" in node):
            node["type"] = [node["type"], "string"]
            if "anyOf" in node:
                node["anyOf"].append({"type": "string"})
            if "x-sentences" in node:
                node["patternProperties"] = {_SPLIT_SENTENCE: {"type": "string"}}
                node.get("anyOf", []).append({"propertyNames": {"pattern": _SPLIT_SENTENCE}})
        elif isinstance(node.get("x-ref"), str | list) and "/" not in node["x-ref"]:
            node.pop("pattern", None)
    return schema


def _nodes(value: Json) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _nodes(inner)
