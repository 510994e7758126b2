"""A schema for a kind that has none. It allows all that the records hold now, and catches later slips."""

from collections import Counter, defaultdict

from questwright.adopt.model import Form, FoundKind
from questwright.link.mapped.records import name_field, noun_of
from questwright.records import Json
from questwright.schema.catalog import DRAFT
from questwright.sources.model import Cell

_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}
_ENOUGH_TO_REQUIRE = 10
_DEEPEST = 8


def infer_schema(kind: FoundKind) -> Json:
    is_table = kind.first.form is Form.TABLE
    schema = {"$schema": DRAFT, "title": noun_of(kind.name), "type": "object"}
    return schema | (
        _columns(kind) if is_table else _members(kind.records, 0) | {"additionalProperties": False}
    )


def _columns(kind: FoundKind) -> dict[str, Json]:
    """A designer adds columns and leaves cells empty as they go, so only the types are held."""
    rows = [each.value for batch in kind.batches for each in batch.held]
    properties = {}
    for key in kind.keys:
        column = _describe([record[key] for record in kind.records if key in record], 0)
        cells: list[Cell] = [row[key] for row in rows if key in row]
        is_formatted = any(cell.shown not in ("", cell) for cell in cells)
        if is_formatted or key in (name_field(dict.fromkeys(kind.keys)), *(kind.id or ())):
            column = {"type": "string"}
        if key == kind.copies:
            column = {"description": "How many of this card there are."}
        if any(key in batch.calculated for batch in kind.batches):
            column = {"description": "A calculation, which is not printed.", "x-card": "hidden"}
        properties[key] = column
    return {"properties": properties}


def _describe(values: list[Json], depth: int) -> dict[str, Json]:
    types = sorted({_TYPES.get(type(value), "null") for value in values})
    if "number" in types and "integer" in types:
        types.remove("integer")
    if types in ([], ["null"]) or depth > _DEEPEST:
        return {}
    schema: dict[str, Json] = {"type": types[0] if len(types) == 1 else types}
    if items := [item for value in values if isinstance(value, list) for item in value]:
        schema["items"] = _describe(items, depth + 1)
    objects = [value for value in values if isinstance(value, dict)]
    if any(objects) and is_keyed_by_data(objects):
        schema["additionalProperties"] = _describe(
            [item for each in objects for item in each.values()], depth + 1
        )
    elif any(objects):
        schema |= _members(objects, depth + 1)
    return schema


def _members(objects: list[dict[str, Json]], depth: int) -> dict[str, Json]:
    members = defaultdict(list)
    for each in objects:
        for key, value in each.items():
            members[key].append(value)
    always = [key for key, values in members.items() if len(values) == len(objects) >= _ENOUGH_TO_REQUIRE]
    properties = {key: _describe(values, depth) for key, values in members.items()}
    return {"required": always, "properties": properties} if always else {"properties": properties}


def is_keyed_by_data(objects: list[dict[str, Json]]) -> bool:
    """Say whether objects' keys are values, such as ids or numbers, and not the names of fields."""
    counts = Counter(key for each in objects for key in each)
    are_rare = len(counts) > 8 and 2 * max(counts.values()) <= len(objects)
    return len(counts) > 60 or are_rare or all(key.isdecimal() for key in counts)
