"""A validator's complaints in an author's words."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from questwright.diagnostics import Suggester, did_you_mean
from questwright.records import Json
from questwright.schema.shapes import Shape
from questwright.sources.model import Steps

_TYPES = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
    "null": "empty",
}
_BOUNDS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be more than {}",
    "exclusiveMaximum": "be less than {}",
    "multipleOf": "be a multiple of {}",
    "minLength": "have at least {} characters",
    "maxLength": "have at most {} characters",
    "minItems": "have at least {} items",
    "maxItems": "have at most {} items",
    "minProperties": "have at least {} keys",
    "maxProperties": "have at most {} keys",
    "uniqueItems": "not list anything twice",
}
_LISTED = 16
_NUMERIC = re.compile(r"[-+]?[0-9][0-9.,\s]{0,20}")


class Complaint(NamedTuple):
    steps: Steps
    message: str
    hint: str | None = None
    on_key: bool = False
    lacks: bool = False
    """The value is sound but for a missing field."""


def complaints(errors: Iterable[Any], value: Json, shape: Shape, noun: str) -> list[Complaint]:
    """Return one complaint for each fault of a value that the errors describe."""
    by_place: dict[Steps, list[Any]] = {}
    for error in errors:
        by_place.setdefault(_steps(error, value), []).append(error)
    found: list[Complaint] = []
    for steps, here in by_place.items():
        inner = value
        for step in steps:
            inner = inner[step]
        found += _at(steps, here, inner, shape.at(steps), _subject(steps, noun))
    return found


def _steps(error: Any, value: Json) -> Steps:
    """The validator's path gives a key such as 05 or +5 as the number 5, and leaves out an empty one."""
    first: Steps | None = None
    for steps, end in _ways(error.instance_path, value):
        if end == error.instance:
            return steps
        first = steps if first is None else first
    return first or ()


def _ways(path: Sequence[str | int], value: Json) -> Iterator[tuple[Steps, Json]]:
    if not path:
        yield (), value
    for step in _meant(path[0], value) if path else ():
        yield from (((step, *rest), end) for rest, end in _ways(path[1:], value[step]))
    if isinstance(value, dict) and "" in value:
        yield from ((("", *rest), end) for rest, end in _ways(path, value[""]))


def _meant(step: str | int, value: Json) -> Iterator[str | int]:
    if isinstance(value, list) and step in range(len(value)):
        yield step
    elif isinstance(value, dict):
        if str(step) in value:
            yield str(step)
        if isinstance(step, int):
            yield from filter(re.compile(rf"(\+0*|0+){step}").fullmatch, value)


def _subject(steps: Steps, noun: str) -> str:
    keys = [step for step in steps if isinstance(step, str)]
    if not keys:
        return f"this {noun}"
    return f'this item of "{keys[-1]}"' if isinstance(steps[-1], int) else f'"{keys[-1]}"'


def _at(steps: Steps, errors: list[Any], value: Json, shape: Shape, subject: str) -> Iterator[Complaint]:
    meant = set()
    for error in errors:
        if error.kind.name == "additionalProperties":
            free = Suggester(key for key in shape.keys if key not in value)
            for key in error.kind.value:
                meant.add(free.nearest(key.partition(":")[0]))
                yield Complaint(
                    (*steps, key), _unknown(key, shape, subject), _key_hint(key, free, shape), True
                )
        elif error.kind.name == "propertyNames" and shape.names:
            key = error.kind.value.instance
            must, hint = _must(error.kind.value, key, shape.names)
            yield Complaint((*steps, key), f"the key {_shown(key)} must {must}", hint, True)
    wanted = (error.kind.value for error in errors if error.kind.name == "required")
    if missing := [key for key in dict.fromkeys(wanted) if key not in meant]:
        needs = _any_of([f'"{key}"' for key in missing], "and")
        about = shape.member(missing[0]).get("description")
        yield Complaint(steps, f"{subject} needs {needs}", about and f"{missing[0]}: {about}", lacks=True)
    rest = [e for e in errors if e.kind.name not in ("additionalProperties", "propertyNames", "required")]
    if rest and not (meant and rest[0].kind.name == "maxProperties"):
        yield _on_value(steps, min(rest, key=lambda e: e.kind.name != "type"), value, shape, subject)


def _unknown(key: str, shape: Shape, subject: str) -> str:
    if shape.get("maxProperties") == 1 and shape.get("title"):
        return f"there is no {shape.get('title')} {_shown(key)}"
    return f"{subject} has no field {_shown(key)}"


def _key_hint(key: str, free: Suggester, shape: Shape) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if len(shape.keys) > _LISTED:
        return free.hint(key) or "The reference in the docs lists them all."
    return free.hint(key) or f"It may have: {', '.join(shape.keys)}."


def _on_value(steps: Steps, error: Any, value: Json, shape: Shape, subject: str) -> Complaint:
    name = error.kind.name
    if name == "maxProperties" and error.kind.value == 1:
        first, second, *_ = value
        message = f'"{first}" and "{second}" must be two items'
        return Complaint((*steps, second), message, "Give each its own line, starting with a dash.", True)
    must, hint = _must(error, value, shape)
    if value is None or value == "":
        return Complaint(steps, f"{subject} is empty", f"It must {must}." if name != "minLength" else None)
    if name == "type" and isinstance(value, list | dict) and "string" in shape.types:
        hint = "Text that starts with a bracket, or that holds a colon, needs quotes."
    elif (
        name == "type"
        and isinstance(value, str)
        and shape.types & {"integer", "number"}
        and _NUMERIC.fullmatch(value)
    ):
        hint = "Write a number with no quotes and no thousands mark, and with a point before any decimals."
    elif name == "type" and isinstance(value, str) and value in shape.keys:
        hint = f"Give it a value, as in {value}: …"
    given = "" if isinstance(value, list | dict) else f", not {_shown(value)}"
    return Complaint(steps, f"{subject} must {must}{given}", hint)


def _must(error: Any, value: Json, shape: Shape) -> tuple[str, str | None]:
    name, bound = error.kind.name, error.kind.value
    if options := shape.get("enum"):
        words = [option if isinstance(option, str) else json.dumps(option) for option in options]
        hint = did_you_mean(value, words) if isinstance(value, str) else None
        return shape.get("x-must") or f"be {_any_of(words)}", hint
    if must := shape.get("x-must"):
        return must, None
    if name == "type":
        wanted = ["string"] if "x-text" in shape.notes else [kind for kind in _TYPES if kind in bound]
        return f"be {_any_of([_TYPES[kind] for kind in wanted])}", None
    if name == "const":
        return f"be {json.dumps(bound)}", None
    if name in _BOUNDS:
        empty = bound == 1 and name in ("minLength", "minItems", "minProperties")
        return "not be empty" if empty else _BOUNDS[name].format(bound), None
    return "have one of the forms that it allows", shape.get("description")


def _any_of(words: list[str], joiner: str = "or") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _shown(value: Json) -> str:
    if isinstance(value, str) and len(value) > 60:
        value = value[:60] + "…"
    return json.dumps(value, ensure_ascii=False)
