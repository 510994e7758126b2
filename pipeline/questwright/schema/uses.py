"""The kinds that a custom game takes from the core, with `uses` in `pack.yaml`."""

from collections.abc import Mapping

from questwright.records import Json
from questwright.schema.catalog import schemas_in
from questwright.shipped import data_folder

ADVENTURES = "_uses-adventures"
"""Stands, empty, among the schemas of a pack that uses adventures. So its bundle says so too."""


def with_used_kinds(schemas: Mapping[str, Json]) -> dict[str, Json]:
    """Return a pack's schemas with the kinds that it uses, to which its own of the same name add fields."""
    used = schemas_in(data_folder("schemas") / "gamebook") if ADVENTURES in schemas else {}
    return {**schemas, **{stem: _extended(schema, schemas.get(stem)) for stem, schema in used.items()}}


def _extended(core: Json, own: Json) -> Json:
    """A field that the core has keeps its meaning, and takes only a title and annotations from the pack."""
    if not isinstance(own, dict):
        return core
    merged = {key: value for key, value in own.items() if key.startswith("x-")} | core
    merged |= {key: own[key] for key in ("title", "definitions", "$defs") if key in own and key not in core}
    if "items" in core:
        merged["items"] = _extended(core["items"], own.get("items"))
    if "properties" in core:
        merged = own | merged
        fields, required = own.get("properties", {}), own.get("required", [])
        merged["properties"] = {
            **{key: _extended(field, fields.get(key)) for key, field in core["properties"].items()},
            **{key: field for key, field in fields.items() if key not in core["properties"]},
        }
        merged["required"] = list(dict.fromkeys([*core.get("required", ()), *required]))
    return merged
