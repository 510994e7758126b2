"""An editor reads YAML before its schema, so it takes `1984` for a number where `check` takes text."""

import copy

from questwright.records import Json
from questwright.schema.subschemas import subschemas


def with_unquoted_text(schema: Json) -> Json:
    """Return a schema that also admits a number wherever text may stand, as a value or as a key."""
    schema = copy.deepcopy(schema)
    for steps, node in list(subschemas(schema)):
        if not isinstance(node, dict) or "not" in steps[-1:] or "if" in steps[-1:]:
            continue
        types = [node["type"]] if isinstance(node.get("type"), str) else node.get("type", [])
        if "string" in types and not {"integer", "number"} & set(types):
            node["type"] = [*types, "number"]
        if "enum" in node:
            node["enum"] = [
                *node["enum"],
                *(each for each in _as_numbers(node["enum"]) if each not in node["enum"]),
            ]
        keys = list(node.get("properties", ()))
        if (
            _as_numbers(keys)
            and node.get("additionalProperties") is False
            and "patternProperties" not in node
        ):
            del node["additionalProperties"]
            node["propertyNames"] = {"enum": [*keys, *_as_numbers(keys)]}
        if _as_numbers(needed := node.get("required", [])):
            node["required"] = [key for key in needed if not _as_numbers([key])]
            node.setdefault("minProperties", len(needed))
    return schema


def _as_numbers(words: list[Json]) -> list[int]:
    return [int(word) for word in words if isinstance(word, str) and word.isascii() and word.isdecimal()]
