"""The kinds that a pack's own schemas describe."""

import copy
import json
from collections.abc import Mapping
from functools import lru_cache

from questwright.errors import DamagedFileError
from questwright.records import Json
from questwright.schema.catalog import Catalog, catalog_of, shipped_schema
from questwright.schema.drafts import is_newer, upgrade
from questwright.schema.mistakes import mistakes
from questwright.schema.subschemas import subschemas
from questwright.schema.uses import with_used_kinds

_SHARED_FIELDS = ("id", "replaces", "origin", "numbers", "set", "copies", "art")


def for_bundle(schemas: Mapping[str, Json]) -> dict[str, Json]:
    """Return sound schemas with the order of their fields written down, since a bundle sorts keys."""
    copied = copy.deepcopy(dict(schemas))
    for schema in copied.values():
        for _, node in subschemas(schema):
            if isinstance(node, dict) and "properties" in node:
                wanted = [key for key in node.get("x-order", ()) if key in node["properties"]]
                node["x-order"] = list(dict.fromkeys([*wanted, *node["properties"]]))
    return copied


def pack_catalog(schemas: Mapping[str, Json]) -> Catalog:
    """Return the catalog of schemas as a bundle holds them. Equal schemas give the same object."""
    return _catalog(json.dumps(schemas, sort_keys=True))


@lru_cache(maxsize=4)
def _catalog(text: str) -> Catalog:
    schemas = json.loads(text)
    if found := mistakes(schemas):
        raise DamagedFileError(f"the bundle's schemas are damaged: {found[0].message}.")
    schemas = with_used_kinds(schemas)
    newer = any(map(is_newer, schemas.values()))
    for schema in schemas.values():
        upgrade(schema)
        for _, node in subschemas(schema):
            if isinstance(node, dict) and (own := node.get("properties")):
                node["properties"] = {key: own[key] for key in node.get("x-order", ()) if key in own} | own
    for name, kind in Catalog({"common": shipped_schema("common"), **schemas}).kinds.items():
        _close(schemas[name], kind.shape.keys)
    return catalog_of(schemas, newer=newer)


def _close(schema: Json, keys: list[str]) -> None:
    """Let a record have only the fields that are named, and give the shared ones their usual meaning."""
    properties = {key: {} for key in keys} | schema.get("properties", {})
    shared = {
        key: {"$ref": f"common.schema.json#/definitions/{key}"} for key in _SHARED_FIELDS if key in properties
    }
    schema |= {"type": "object", "additionalProperties": False, "properties": properties}
    schema["allOf"] = [*schema.get("allOf", ()), {"properties": shared}]
