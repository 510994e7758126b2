"""Every value in a valid record, with its shape."""

from collections.abc import Iterator
from typing import NamedTuple

from questwright.records import Json
from questwright.schema.shapes import Shape
from questwright.sources.model import Steps


class Visit(NamedTuple):
    steps: Steps
    shape: Shape
    value: Json


def settled(value: Json, shape: Shape) -> Shape:
    """Return the shape with only the branches that apply to a value of a bundle."""
    if not shape.branches:
        return shape
    # Expanding shorthand can take a value out of every branch; then all of them describe it.
    narrowed = shape.narrowed(value)
    return narrowed if narrowed.types else shape


def is_text(value: Json, shape: Shape) -> bool:
    words = list(value.values()) if isinstance(value, dict) else [value]
    return "x-text" in shape.notes and bool(words) and all(isinstance(each, str) for each in words)


def fields(value: dict[str, Json], shape: Shape) -> list[str]:
    """Return an object's keys in the order of its schema, then any others sorted."""
    return [*(key for key in shape.keys if key in value), *sorted(value.keys() - set(shape.keys))]


def walk(value: Json, shape: Shape, steps: Steps = ()) -> Iterator[Visit]:
    """Yield a value before those in it. A key that is a reference is yielded as a value is."""
    shape = settled(value, shape)
    yield Visit(steps, shape, value)
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from walk(item, shape.item(index), (*steps, index))
    elif isinstance(value, dict) and "x-text" not in shape.notes:
        for key in fields(value, shape):
            if shape.names and "x-ref" in shape.names.notes:
                yield Visit((*steps, key), shape.names, key)
            yield from walk(value[key], shape.member(key), (*steps, key))


def thawed(value: Json) -> Json:
    """Return a bundle's read-only value as plain lists and dictionaries."""
    if isinstance(value, tuple | list):
        return [thawed(item) for item in value]
    return {key: thawed(item) for key, item in value.items()} if hasattr(value, "items") else value


def label(key: str, shape: Shape) -> str:
    """Return what to call a field in print: its title, or its key as words."""
    title = shape.nodes[0].get("title") if shape.nodes else None
    return title or key.replace("-", " ").replace("_", " ").capitalize()


def id_key(shape: Shape) -> str | None:
    """Return the field that names an object within its record, if it has one."""
    return next((key for key in shape.keys if "x-id" in shape.member(key).notes), None)
