"""The records in which two bundles differ."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from questwright.bundle.changes import Change, Changes
from questwright.bundle.model import Bundle
from questwright.link.mapped.records import ORDER
from questwright.records import NOWHERE, Json, Text
from questwright.schema.catalog import Catalog, core_kind
from questwright.schema.shapes import Shape
from questwright.schema.walk import is_text, thawed


@dataclass(frozen=True, slots=True)
class Difference:
    kind: str
    """`pack` for what pack.yaml says, and `schemas` for one that the pack brings."""
    id: str
    name: str
    status: Literal["added", "removed", "changed"]
    changes: tuple[Change, ...] = ()


def compare(old: Bundle, new: Bundle, catalog: Catalog) -> list[Difference]:
    """`catalog` describes the new bundle."""
    return list(_Comparison(old, new, catalog).differences())


class _Comparison:
    def __init__(self, old: Bundle, new: Bundle, catalog: Catalog) -> None:
        self._old, self._new, self._catalog = old, new, catalog
        self._before, self._after = _records(old), _records(new)
        self._changes = Changes(self._name_of, new.pack.language)

    def differences(self) -> Iterator[Difference]:
        old, new = self._old, self._new
        if changes := tuple(self._changes.between(_info(old), _info(new), core_kind("pack").shape)):
            yield Difference("pack", new.pack.id, new.pack.name, "changed", changes)
        anything, schemas = self._catalog.shapes.of([]), (old.schemas, new.schemas)
        for stem in sorted({*schemas[0], *schemas[1]}):
            pair = (each.get(stem) for each in schemas)
            yield from self._difference("schemas", stem, f"{stem}.schema.json", *pair, shape=anything)
        for kind, name in sorted({*self._before, *self._after}):
            before, after = self._before.get((kind, name)), self._after.get((kind, name))
            if before != after:
                yield from self._difference(
                    kind, name, self._name(kind, name), before, after, shape=self._shape(kind)
                )

    def _difference(self, kind: str, key: str, name: str, *pair: Json, shape: Shape) -> Iterator[Difference]:
        before, after = pair
        if before is None or after is None:
            yield Difference(kind, key, name, "removed" if after is None else "added")
        elif changes := tuple(self._changes.between(before, after, shape)):
            yield Difference(kind, key, name, "changed", changes)

    def _shape(self, kind: str) -> Shape:
        return self._catalog.kinds[kind].shape if kind in self._catalog.kinds else self._catalog.shapes.of([])

    def _name(self, kind: str, key: str) -> str:
        name = (self._after.get((kind, key)) or self._before.get((kind, key)) or {}).get("name")
        if is_text(name, self._shape(kind).member("name")):
            return str(Text.from_json(name, NOWHERE, self._new.languages(None)))
        return name if isinstance(name, str) else key

    def _name_of(self, value: str, shape: Shape) -> str | None:
        target = shape.notes.get("x-ref", ())
        kinds = [target] if isinstance(target, str) else target
        known = (kind for kind in kinds if (kind, value) in self._after or (kind, value) in self._before)
        return next((self._name(kind, value) for kind in known), None)


def _records(bundle: Bundle) -> dict[tuple[str, str], Json]:
    """Leave out what follows from other fields, from which pack holds a record, and from its row."""
    records = {}
    for kind, frozen in bundle.content.items():
        for record in thawed(frozen):
            del record["pack"]
            record.pop(ORDER, None)
            if "numbers" in record:
                record.pop("copies", None)
            records[kind, record["id"]] = record
    return records


def _info(bundle: Bundle) -> Json:
    return json.loads(bundle.to_bytes())["pack"]
