"""Records as the rows of a spreadsheet, which read back the same."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence

from questwright.records import Json
from questwright.schema.catalog import Kind
from questwright.schema.shapes import Shape
from questwright.schema.validation import validate
from questwright.schema.walk import fields, is_text, settled
from questwright.sources.grid import YAML_SUFFIX, Grid, read_grid
from questwright.sources.model import Steps, fold
from questwright.sources.runs import runs_of
from questwright.sources.yaml_writer import to_cell, to_flow

Cells = dict[str, str]


Worded = Callable[[Json, Shape, Steps], str | None]
"""Gives the sentences of the rules at some steps of a record, if there are some that read back the same."""


def table_of(
    rows: Sequence[Cells], keys: Sequence[str], always: Collection[str] = ("id",)
) -> list[list[str]]:
    """Put the columns in the order of `keys`. Those in `always` have one even if it is empty."""
    order = {key: index for index, key in enumerate(dict.fromkeys(keys))}
    used = dict.fromkeys(heading for row in rows for heading in row)
    headings = [*used, *(set(always) - {field_of(heading)[0] for heading in used})]
    headings.sort(key=lambda heading: order.get(field_of(heading)[0], len(order)))
    return [headings, *([row.get(heading, "") for heading in headings] for row in rows)]


def field_of(heading: str) -> list[str]:
    return heading.removesuffix(YAML_SUFFIX).split(".")


def cells_of(
    record: Json, kind: Kind, language: str, worded: Worded | None = None, steps: Steps = ()
) -> Cells:
    """Write each field plainly, or as YAML where the plain form would read back as something else."""
    written = shorthand(record, kind.shape, language)
    shape = settled(record, kind.shape)
    by_field = {key: dict(_columns(key, value, shape.member(key))) for key, value in written.items()}
    back = _read_back({h: cell for cells in by_field.values() for h, cell in cells.items()}, kind, language)
    for key, value in written.items():
        if worded and (sentences := worded(record[key], shape.member(key), (*steps, key))):
            by_field[key] = {key: sentences}
        elif key != "id" and (key not in back or not _same(back[key], record[key])):
            by_field[key] = {key + YAML_SUFFIX: to_flow(value)}
    return {heading: cell for cells in by_field.values() for heading, cell in cells.items()}


def _read_back(cells: Cells, kind: Kind, language: str) -> Json:
    reading = read_grid(Grid("", [list(cells), list(cells.values())]), kind.name, top=0)
    return next((validate(row, kind, language).value for row in reading.value[kind.name]), {})


def _same(one: Json, other: Json) -> bool:
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def shorthand(value: Json, shape: Shape, language: str) -> Json:
    """Return a value as an author would write it: plain texts, runs of numbers, and no defaults."""
    shape = settled(value, shape)
    if is_text(value, shape):
        return value[language] if isinstance(value, dict) and value.keys() == {language} else value
    if "x-card-numbers" in shape.notes and isinstance(value, list):
        # Brackets keep a spreadsheet program from taking 1-3 for a date.
        runs = [int(run) if run.isdecimal() else run for run in runs_of(value).split(", ")]
        return value[0] if len(value) == 1 else runs
    if isinstance(value, list):
        return [shorthand(item, shape.item(index), language) for index, item in enumerate(value)]
    if isinstance(value, dict):
        own = (
            k
            for k in fields(value, shape)
            if k not in shape.defaults or not _same(shape.defaults[k], value[k])
        )
        return {key: shorthand(value[key], shape.member(key), language) for key in own}
    return value


def _columns(heading: str, value: Json, shape: Shape) -> Iterator[tuple[str, str]]:
    named = isinstance(value, dict) and ("x-text" in shape.notes or value.keys() <= set(shape.keys))
    if named and value and all(fold(key) == key.lower() and "." not in key for key in value):
        for key, item in value.items():
            yield from _columns(f"{heading}.{key}", item, shape.member(key))
    elif isinstance(value, str) and value.replace("\n", "").isprintable():
        yield heading, value
    else:
        yield heading, to_cell(value)
