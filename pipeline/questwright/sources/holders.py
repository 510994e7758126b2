"""Finding the records in a file that holds one, a list of them, or a mapping of them by id."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from questwright.records import Json
from questwright.sources.model import Steps
from questwright.sources.paths import values_at

NAME_FIELDS = ("name", "title", "card-name", "card-title", "card", "label")
"""What a record's name is usually called, as `fold` spells it."""


class Held(NamedTuple):
    steps: Steps
    value: Json
    key: str | None = None
    """Its key in a mapping by id."""


def held_records(document: Json, path: str, fields: Collection[str]) -> Iterator[Held]:
    """Yield the records at a path. An object with a record's `fields` is one record."""
    for steps, value in values_at(document, path) if document is not None else ():
        in_list = bool(steps) and isinstance(steps[-1], int)
        if not in_list and is_mapping_by_id(value, fields):
            yield from (Held((*steps, key), item, key) for key, item in value.items() if key != "$schema")
        else:
            yield Held(steps, value)


def is_mapping_by_id(value: Json, fields: Collection[str] = ()) -> bool:
    if not isinstance(value, dict):
        return False
    # One id among many may be the name of a field by chance.
    as_fields = [item for key, item in value.items() if key in fields or key in ("id", "name")]
    if 2 * len(as_fields) > len(value) or not all(isinstance(item, dict) for item in as_fields):
        return False
    items = [item for key, item in value.items() if key != "$schema"]
    return sum(isinstance(item, dict) for item in items) > 2 * len(items) / 3
