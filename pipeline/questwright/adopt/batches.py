"""Finding the records in a JSON or YAML file whose layout is unknown."""

import re
from collections.abc import Iterator

from questwright.adopt.fields import may_be_copies_heading
from questwright.adopt.model import Batch, Form, are_alike, usual
from questwright.records import Json
from questwright.schema.values import untyped
from questwright.sources.holders import NAME_FIELDS, held_records, is_mapping_by_id
from questwright.sources.model import fold
from questwright.sources.paths import ANY_KEY, values_at

_IDENTIFYING = frozenset({"id", "code", "slug", "key", "uuid", *NAME_FIELDS})
_HOLDS_CARDS = re.compile(r"(.*-)?(cards|printings|records)|data", re.IGNORECASE)
_SCHEMA_KEYS = frozenset({"properties", "items", "definitions", "$defs", "allOf", "anyOf", "oneOf", "$ref"})
_DEEPEST = 3


def is_schema(name: str, document: Json) -> bool:
    if not isinstance(document, dict):
        return False
    if "json-schema.org" in str(document.get("$schema")):
        return True
    is_typed = document.get("type") in ("object", "array")
    return bool(_SCHEMA_KEYS & document.keys()) and (is_typed or "schema" in name.lower())


def batches_in(name: str, document: Json) -> Iterator[Batch]:
    is_json = name.lower().endswith(".json")
    declared = document.get("$schema") if isinstance(document, dict) else None
    for path, form in _paths(document, "", 0):
        held = [each for each in held_records(document, path, ()) if isinstance(each.value, dict)]
        if form is Form.ONE:
            held = list(held_records(document, path, document.keys()))
        values = [each.value if is_json else untyped(each.value) for each in held]
        records = [{key: item for key, item in value.items() if key != "$schema"} for value in values]
        if any(records):
            yield Batch(name, form, held, records, path, declared_schema=str(declared or ""))


def _paths(value: Json, path: str, depth: int) -> Iterator[tuple[str, Form]]:
    """Yield each path at which there are records."""
    if _is_list_of_records(value):
        yield path, Form.LIST
        yield from _cards_within(value[0], path, value)
    elif not isinstance(value, dict) or depth > _DEEPEST:
        return
    elif _is_keyed(value):
        records = [item for item in value.values() if isinstance(item, dict)]
        yield path, Form.MAPPING
        yield from _cards_within(records[0], _joined(path, ANY_KEY), records)
    elif not depth and _is_one_record(value):
        yield path, Form.ONE
        yield from _cards_within(value, path, value)
    elif _is_by_category(value):
        yield _joined(path, ANY_KEY), Form.LIST
    else:
        for key, item in value.items():
            if "." not in key:
                yield from _paths(item, _joined(path, key), depth + 1)


def _is_list_of_records(value: Json) -> bool:
    return isinstance(value, list) and 2 * sum(isinstance(item, dict) for item in value) > len(value)


def _is_keyed(value: dict[str, Json]) -> bool:
    if not is_mapping_by_id(value):
        return False
    records = [item for item in value.values() if isinstance(item, dict)]
    if any(is_mapping_by_id(record) for record in records[:3]):
        return False
    keys = usual(records)
    alike = sum(are_alike(frozenset(record), keys) for record in records)
    return alike > 2 * len(records) / 3 and (len(records) > 1 or bool(_IDENTIFYING & set(map(fold, keys))))


def _is_one_record(value: dict[str, Json]) -> bool:
    holders = [item for item in value.values() if any(_paths(item, "", 1))]
    return not holders or bool(_IDENTIFYING & set(map(fold, value))) or len(value) > 5 * len(holders)


def _is_by_category(value: dict[str, Json]) -> bool:
    """Say whether every key, such as a set's name, holds a list of the same sort of record."""
    if len(value) < 3 or not all(item == [] or _is_list_of_records(item) for item in value.values()):
        return False
    keys = [usual(each for each in item if isinstance(each, dict)) for item in value.values() if item]
    return all(len(each) > 2 and are_alike(each, usual(keys)) for each in keys)


def _cards_within(record: Json, path: str, all_records: Json) -> Iterator[tuple[str, Form]]:
    """A set may hold its cards whole. A deck's list of names and counts is only a field."""
    for key in record if isinstance(record, dict) else ():
        if _HOLDS_CARDS.fullmatch(key) and _is_list_of_records(record[key]):
            cards = [card for _, card in values_at(all_records, key) if isinstance(card, dict)]
            if _are_whole_cards(usual(cards)):
                yield _joined(path, key), Form.LIST


def _are_whole_cards(keys: frozenset[str]) -> bool:
    counts = set(filter(may_be_copies_heading, keys))
    details = {key for key in keys - counts if fold(key) not in _IDENTIFYING}
    return len(details) > 1 if counts else len(keys) > 2


def _joined(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key
