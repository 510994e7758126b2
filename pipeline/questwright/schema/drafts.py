"""Schemas of drafts 4 to 2020-12, rewritten to mean the same in draft 2019-09, which can say what all do."""

import re

from questwright.records import Json
from questwright.schema.subschemas import subschemas

NOTES = ("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "definitions")
"""Keywords that check nothing."""
_NEWER_KEYWORDS = re.compile(
    "prefixItems|unevaluated(Items|Properties)|dependent(Required|Schemas)|m..Contains"
)


def is_newer(schema: Json) -> bool:
    """Say whether a schema is of draft 2019-09 or later, by its own word or by its keywords."""
    if isinstance(schema, dict) and re.search("2019|2020", str(schema.get("$schema"))):
        return True
    nodes = (node for _, node in subschemas(schema) if isinstance(node, dict))
    return any(_NEWER_KEYWORDS.fullmatch(key) for node in nodes for key in node)


def ignored_beside_reference(node: Json) -> list[str]:
    """Return the keywords that drafts 4 to 7 pass over because the node has a `$ref`."""
    return [key for key in node if "$ref" in node and key not in NOTES and not key.startswith(("x-", "$"))]


def upgrade(schema: Json) -> None:
    """Rewrite a schema in place."""
    is_older = isinstance(schema, dict) and bool(re.search("draft-0", str(schema.get("$schema"))))
    for _, node in list(subschemas(schema)):
        if not isinstance(node, dict):
            continue
        for key in ignored_beside_reference(node) if is_older else ():
            del node[key]
        for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
            if isinstance(node.get(exclusive), bool) and node.pop(exclusive) and bound in node:
                node[exclusive] = node.pop(bound)
        if "prefixItems" in node:
            node["additionalItems"], node["items"] = node.get("items", True), node.pop("prefixItems")
        if "$dynamicRef" in node:
            node["$ref"] = node.pop("$dynamicRef")
        _gather_required(node)


def _gather_required(node: Json) -> None:
    """Many schemas of draft 4 still mark a field with draft 3's `"required": true`."""
    if isinstance(node.get("required"), bool):
        del node["required"]
    members = node.get("properties")
    for key, member in members.items() if isinstance(members, dict) else ():
        needed = node.get("required", [])
        if isinstance(member, dict) and member.get("required") is True and isinstance(needed, list):
            node["required"] = needed if key in needed else [*needed, key]
