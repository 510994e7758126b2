"""A game's schemas as one document, and the kinds of record that they describe."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from questwright.records import Json
from questwright.schema.shapes import Shape, Shapes
from questwright.shipped import data_folder

DRAFT = "http://json-schema.org/draft-07/schema#"
_SUFFIX = ".schema.json"
_EVERY_RECORD = ("id", "replaces", "origin")


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    name: str
    noun: str
    schema: Json
    shapes: Shapes

    @property
    def shape(self) -> Shape:
        return self.shapes.of([self.schema])


class Catalog:
    """Schemas by the stem of their file. Those that start with `_`, and `common`, are not kinds."""

    def __init__(self, schemas: Mapping[str, Json]) -> None:
        self.definitions = {stem: _joined(schema, stem, {}) for stem, schema in schemas.items()}
        shapes = Shapes(self.definitions)
        self.kinds = {
            stem: Kind(stem, schema.get("title", stem), schema, shapes)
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
        manifest = {name: _joined(_shipped(stem), stem, names) for stem, name in names.items()}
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


@cache
def game_catalog(folder: Path | None) -> Catalog:
    files = sorted(folder.glob(f"*{_SUFFIX}")) if folder else []
    catalog = Catalog({"common": _shipped("common")} | {_stem(file.name): _read(file) for file in files})
    for kind in catalog.kinds.values():
        own = kind.schema.get("properties", {})
        shared = (*_EVERY_RECORD, "set") if "numbers" in own else _EVERY_RECORD
        added = {key: {"$ref": f"#/definitions/common/definitions/{key}"} for key in shared}
        kind.schema["properties"] = {"id": added.pop("id"), **own, **added}
        kind.schema["required"] = list(dict.fromkeys(["id", *kind.schema.get("required", ())]))
    return catalog


@cache
def core_kind(name: str) -> Kind:
    """Return the schema of `pack` or `bundle`."""
    return Catalog({stem: _shipped(stem) for stem in ("common", "layout", name)}).kinds[name]


def _shipped(stem: str) -> Json:
    return _read(data_folder("schemas") / f"{stem}{_SUFFIX}")


def _read(file: Path) -> Json:
    return json.loads(file.read_bytes())


def _stem(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(_SUFFIX)


def _joined(node: Json, stem: str, renamed: Mapping[str, str]) -> Json:
    """Copy a schema with its references pointing into the one document."""
    if isinstance(node, list):
        return [_joined(item, stem, renamed) for item in node]
    if not isinstance(node, dict):
        return node
    copy = {
        key: _joined(value, stem, renamed) for key, value in node.items() if key not in ("$schema", "$id")
    }
    if isinstance(reference := node.get("$ref"), str):
        file, _, pointer = reference.partition("#")
        target = _stem(file) or stem
        copy["$ref"] = f"#/definitions/{renamed.get(target, target)}{pointer}"
    return copy
