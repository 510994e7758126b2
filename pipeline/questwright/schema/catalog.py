"""A game's schemas as one document, and the kinds of record that they describe."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from questwright.records import Json
from questwright.schema.shapes import Shape, Shapes
from questwright.shipped import data_folder

DRAFT = "http://json-schema.org/draft-07/schema#"
_SUFFIX = ".schema.json"
_EVERY_RECORD = ("id", "replaces", "origin")


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    noun: str
    schema: Json
    shapes: Shapes

    @cached_property
    def shape(self) -> Shape:
        return self.shapes.of([self.schema])


class Catalog:
    """Schemas by the stem of their file. Those that start with `_`, and `common`, are not kinds."""

    def __init__(self, schemas: Mapping[str, Json], *, newer: bool = False) -> None:
        self.definitions = {stem: _joined(schema, stem, {}) for stem, schema in schemas.items()}
        self.shapes = Shapes(self.definitions, newer=newer)
        self.sentences: Callable[..., Any] | None = None
        """Gives the linker the game's grammar, if rules may be written as sentences."""
        self.kinds = {
            stem: Kind(stem, schema.get("title", stem), schema, self.shapes)
            for stem, schema in sorted(self.definitions.items())
            if stem != "common" and not stem.startswith("_")
        }

    def source_schema(self, title: str) -> Json:
        """Return one self-contained schema for any source file, pack.yaml included."""
        lists = {
            name: {
                "description": kind.schema.get("description", kind.noun),
                "type": ["array", "null"],
                "items": {"$ref": f"#/definitions/{name}"},
            }
            for name, kind in self.kinds.items()
        }
        # No kind has a dot in its name, so these cannot clash with a game's.
        names = {"pack": "pack.yaml", "layout": "pack.layout"}
        manifest = {name: _joined(shipped_schema(stem), stem, names) for stem, name in names.items()}
        return {
            "$schema": DRAFT,
            "title": title,
            "description": "pack.yaml, or a source file: lists of records, by kind.",
            "type": ["object", "null"],
            "if": {"type": "object", "required": ["format"]},
            "then": {"$ref": "#/definitions/pack.yaml"},
            "else": {
                "additionalProperties": False,
                "properties": {"$schema": {"description": "For editors.", "type": "string"}, **lists},
            },
            "definitions": self.definitions | manifest,
        }


def schemas_in(folder: Path) -> dict[str, Json]:
    return {stem_of(file.name): _read(file) for file in sorted(folder.glob(f"*{_SUFFIX}"))}


def catalog_of(schemas: Mapping[str, Json], *, newer: bool = False) -> Catalog:
    """Return a game's kinds, each with the fields that every record has."""
    catalog = Catalog({"common": shipped_schema("common"), **schemas}, newer=newer)
    for kind in catalog.kinds.values():
        own = kind.schema.get("properties", {})
        shared = (*_EVERY_RECORD, "set") if "numbers" in own else _EVERY_RECORD
        added = {key: {"$ref": f"#/definitions/common/definitions/{key}"} for key in shared}
        kind.schema["properties"] = (
            {"id": added["id"]} | own | {k: v for k, v in added.items() if k not in own}
        )
        kind.schema["required"] = list(dict.fromkeys(["id", *kind.schema.get("required", ())]))
    return catalog


@cache
def core_kind(name: str) -> Kind:
    """Return the schema of `pack`, `bundle` or `kind`."""
    return Catalog({stem: shipped_schema(stem) for stem in ("common", "layout", name)}).kinds[name]


def shipped_schema(stem: str) -> Json:
    return _read(data_folder("schemas") / f"{stem}{_SUFFIX}")


def _read(file: Path) -> Json:
    return json.loads(file.read_bytes())


def stem_of(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(_SUFFIX)


def _is_label(key: str, value: Json) -> bool:
    return key in ("$schema", "$id") and isinstance(value, str)


def _joined(node: Json, stem: str, renamed: Mapping[str, str]) -> Json:
    """Copy a schema with its references pointing into the one document."""
    if isinstance(node, list):
        return [_joined(item, stem, renamed) for item in node]
    if not isinstance(node, dict):
        return node
    copy = {key: _joined(value, stem, renamed) for key, value in node.items() if not _is_label(key, value)}
    if isinstance(reference := node.get("$ref"), str):
        file, _, pointer = reference.partition("#")
        target = stem_of(file) or stem
        copy["$ref"] = f"#/definitions/{renamed.get(target, target)}{pointer}"
    return copy
