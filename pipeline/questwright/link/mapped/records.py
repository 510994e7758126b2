"""One record of someone else's file: validated by its own schema, and put in the form that a bundle holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from questwright.diagnostics.checks import address
from questwright.link.source_maps import SourceMap
from questwright.records import Json
from questwright.schema.checks import SCHEMA
from questwright.schema.external import ExternalSchema
from questwright.schema.shapes import Shape
from questwright.schema.validation import Validated, note_typing_faults
from questwright.schema.values import Annotated, TypedRecord
from questwright.schema.wording import worded
from questwright.sources.holders import NAME_FIELDS, Held
from questwright.sources.model import Cell, Row, Steps, fold
from questwright.sources.paths import THE_KEYS, values_at

ORDER = "source-order"
RESERVED = ("id", "pack", "origin", "replaces", "numbers", "set", "copies", "art", ORDER)
"""Keys that mean something in a bundle. A record's own field of such a name gets a `_` after it there."""
_COUNT = re.compile(r"[x×]? ?([0-9]{1,9})(\.0*)? ?[x×]?", re.IGNORECASE)
_DEEPEST_REFERENCE = 4


@dataclass(slots=True)
class MappedRecord:
    steps: Steps
    record: Validated
    """Its faults have the addresses of the source; its value and annotations, those of the bundle."""
    written: dict[str, Steps]
    """Where each key of the bundle's that the source lacks comes from."""
    name: str | None
    """For a record with no id, what to number."""


class RecordReader:
    def __init__(self, source_map: SourceMap, schema: ExternalSchema) -> None:
        node = schema.record_node(source_map.records, source_map.id or ())
        self.shape, self.noun = schema.shapes.of([node]), noun_of(source_map.kind)
        self.map = source_map = source_map.spelt_as(self.shape.keys)
        self._shapes = schema.shapes
        self._validator = schema.shapes.validator(node)
        self._defaults = schema.shapes.of([node], exact=True).defaults
        self._spelling = {fold(name): name for name in source_map.fields}
        self.refs = dict(_declared_references(self.shape, ())) | dict(source_map.refs)
        self._annotations = {path: self._annotation("x-ref", kinds) for path, kinds in self.refs.items()}
        self._picture = self._annotation("x-asset", "image")
        self._own_meaning = {"id": source_map.id in (None, ("id",)), "copies": source_map.copies == "copies"}
        self._own_meaning["art"] = source_map.art == "art"

    def _annotation(self, keyword: str, value: Json) -> Shape:
        return self._shapes.of([{keyword: value}])

    def key_for(self, field: str) -> str:
        """Return a field's key in the bundle."""
        return f"{field}_" if field in RESERVED and not self._own_meaning.get(field) else field

    def read(self, held: Held, file_stem: str, *, is_json: bool) -> MappedRecord:
        raw = held.value
        if isinstance(raw, Row):
            raw = Row({self._spelling.get(fold(heading), heading): cell for heading, cell in raw.items()})
        elif isinstance(raw, dict) and "$schema" in raw and "$schema" not in self.shape.keys:
            raw = {key: value for key, value in raw.items() if key != "$schema"}
        record = self._validated(raw, is_json)
        mapped = MappedRecord(held.steps, record, {}, None)
        if not isinstance(record.value, dict):
            if record.valid:
                record.refuse(SCHEMA, f"this {self.noun} must be keys with values", ())
            return mapped
        fields = record.value
        record.value = {self.key_for(key): value for key, value in (self._defaults | fields).items()}
        mapped.written = {self.key_for(key): (key,) for key in RESERVED if key in fields}
        self._identify(mapped, fields, held, file_stem)
        self._count(mapped, raw)
        self._annotate(mapped, fields)
        return mapped

    def _validated(self, raw: Json, is_json: bool) -> Validated:
        record = Validated(raw)
        if not is_json:
            typed = TypedRecord(raw, self.shape, as_written=True)
            record.value = typed.value
            note_typing_faults(typed, record)
        if record.valid and not self._validator.is_valid(record.value):
            found = worded(self._validator.iter_errors(record.value), record.value, self.shape, self.noun)
            record.valid = False
            record.faults += [replace(finding, check=SCHEMA) for finding in found]
        return record

    def _identify(self, mapped: MappedRecord, fields: dict[str, Json], held: Held, file_stem: str) -> None:
        names, record = self.map.id, mapped.record
        if names is None and ("id" in fields or (held.key is None and "id" in self.shape.keys)):
            names = ("id",)
        record.value.pop("id", None)
        mapped.written["id"] = ()
        if names:
            parts = [_one(fields, name) for name in names]
            mapped.written["id"] = parts[-1][0]
            for name, (steps, value) in zip(names, parts, strict=True):
                if type(value) not in (str, int, float) or value == "":
                    if record.valid:
                        record.refuse(SCHEMA, f'this {self.noun} needs "{name}", which gives its id', steps)
                    return
            record.value["id"] = "/".join(str(value) for _, value in parts)
        elif names is None and (held.key or not held.steps):
            record.value["id"] = held.key or file_stem
        else:
            field = name_field(fields)
            mapped.name = str(fields[field]) if field and isinstance(fields[field], str | int) else file_stem

    def _count(self, mapped: MappedRecord, raw: Json) -> None:
        steps, given = _one(raw, self.map.copies) if self.map.copies else ((), None)
        record = mapped.record
        record.value.pop("copies", None)
        if given in (None, ""):
            return
        mapped.written["copies"] = steps
        if count := _COUNT.fullmatch(str(given).strip()):
            record.value["copies"] = int(count[1])
        elif not any(address(fault.at) == steps for fault in record.faults):
            hint = "Give 0 for none." if isinstance(given, Cell) else None
            record.refuse(SCHEMA, f'"{self.map.copies}" must be a whole number, not "{given}"', steps, hint)

    def _annotate(self, mapped: MappedRecord, fields: dict[str, Json]) -> None:
        record = mapped.record
        for path, shape in self._annotations.items():
            for steps, value in values_at(fields, path):
                if type(value) in (str, int) and value != "":
                    in_bundle = (self.key_for(str(steps[0])), *steps[1:])
                    record.annotated.append(Annotated(in_bundle, shape, value, None, path.endswith(THE_KEYS)))
        steps, picture = _one(fields, self.map.art) if self.map.art else ((), None)
        record.value.pop("art", None)
        if picture and isinstance(picture, str):
            mapped.written["art"] = steps
            record.annotated.append(Annotated(("art",), self._picture, picture, record.value))


def noun_of(kind: str) -> str:
    """Return what to call one record of a kind."""
    words = fold(kind).replace("-", " ")
    for plural, singular in (("ies", "y"), ("oes", "o"), ("sses", "ss"), ("ches", "ch"), ("xes", "x")):
        if words.endswith(plural):
            return words.removesuffix(plural) + singular
    return words if words.endswith(("ss", "us")) else words.removesuffix("s") or words


def name_field(fields: Mapping[str, object]) -> str | None:
    by_spelling = {fold(key): key for key in fields}
    return next((by_spelling[name] for name in NAME_FIELDS if name in by_spelling), None)


def _one(fields: Json, path: str) -> tuple[Steps, Json]:
    if path in fields:
        return (path,), fields[path]
    return next(values_at(fields, path), ((), None))


def _declared_references(shape: Shape, keys: tuple[str, ...]) -> Iterator[tuple[str, Json]]:
    """Yield the `x-ref`s of a schema as `refs` would give them."""
    for each in (shape, shape.item(0)):
        if keys and isinstance(each.notes.get("x-ref"), str | list):
            yield ".".join(keys), each.notes["x-ref"]
        if each.names and "x-ref" in each.names.notes:
            yield ".".join((*keys, THE_KEYS)), each.names.notes["x-ref"]
        for key in each.keys if len(keys) < _DEEPEST_REFERENCE and each.shapes.has_references else ():
            yield from _declared_references(each.member(key), (*keys, key))
