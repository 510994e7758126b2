"""A validator's errors in an author's words."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from questwright.diagnostics import Finding, Suggester, did_you_mean
from questwright.records import At, Json
from questwright.schema.failures import Failure, failures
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
_FORMATS = {
    "date": "a date, such as 2024-01-31",
    "time": "a time, such as 18:30:00Z",
    "date-time": "a date and time, such as 2024-01-31T18:30:00Z",
    "email": "an email address",
    "uri": "a web address, such as https://example.org/page",
    "uuid": "a UUID",
    "regex": "a regular expression",
}
_RULES = {
    "oneOf": "fit only one of the forms that its schema gives",
    "not": "not have a form that its schema rules out",
    "falseSchema": "be left out",
    "contains": "have an item of the sort that its schema asks for",
}
_LISTED = 16
_NUMERIC = re.compile(r"[-+]?[0-9][0-9.,\s]{0,20}")


class MissingField(Finding):
    """A finding about an object whose other fields may all be sound."""


def worded(errors: Iterable[Any], value: Json, shape: Shape, noun: str) -> list[Finding]:
    """Return one finding for each fault that the errors describe, with its address inside the value."""
    by_place: dict[Steps, list[Failure]] = {}
    for error in failures(errors):
        by_place.setdefault(_steps(error, value), []).append(error)
    found: list[Finding] = []
    for steps, here in by_place.items():
        inner = value
        for step in steps:
            inner = inner[step]
        found += _findings_at(At(steps), here, inner, shape.at(steps), _subject(steps, noun))
    return found


def _steps(error: Failure, value: Json) -> Steps:
    """The validator's path gives a key such as 05 or +5 as the number 5, and leaves out an empty one."""
    first: Steps | None = None
    for steps, end in _paths(error.path, value):
        if end == error.value:
            return steps
        first = steps if first is None else first
    return first or ()


def _paths(path: Sequence[str | int], value: Json) -> Iterator[tuple[Steps, Json]]:
    if not path:
        yield (), value
    for step in _possible_steps(path[0], value) if path else ():
        yield from (((step, *rest), end) for rest, end in _paths(path[1:], value[step]))
    if isinstance(value, dict) and "" in value:
        yield from ((("", *rest), end) for rest, end in _paths(path, value[""]))


def _possible_steps(step: str | int, value: Json) -> Iterator[str | int]:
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


def _findings_at(at: At, errors: list[Failure], value: Json, shape: Shape, subject: str) -> Iterator[Finding]:
    meant = set()
    for error in errors:
        if error.keyword == "additionalProperties":
            free = Suggester(key for key in shape.keys if key not in value)
            for key in error.bound:
                meant.add(free.nearest(key.partition(":")[0]))
                yield Finding(
                    _unknown(key, shape, subject), at / key, hint=_key_hint(key, free, shape), on_key=True
                )
        elif error.keyword == "propertyNames" and shape.names:
            key = error.bound.value
            must, hint = _must(error.bound, key, shape.names)
            yield Finding(f"the key {_shown(key)} must {must}", at / key, hint=hint, on_key=True)
    wanted = (error.bound for error in errors if error.keyword == "required")
    if missing := [key for key in dict.fromkeys(wanted) if key not in meant]:
        needs = _any_of([f'"{key}"' for key in missing], "and")
        about = shape.member(missing[0]).get("description")
        yield MissingField(f"{subject} needs {needs}", at, hint=about and f"{missing[0]}: {about}")
    rest = [e for e in errors if e.keyword not in ("additionalProperties", "propertyNames", "required")]
    if rest and not (meant and rest[0].keyword == "maxProperties"):
        yield _on_value(at, min(rest, key=lambda e: e.keyword != "type"), value, shape, subject)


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


def _on_value(at: At, error: Failure, value: Json, shape: Shape, subject: str) -> Finding:
    name = error.keyword
    if name == "maxProperties" and error.bound == 1:
        first, second, *_ = value
        message = f'"{first}" and "{second}" must be two items'
        return Finding(
            message, at / second, hint="Give each its own line, starting with a dash.", on_key=True
        )
    must, hint = _must(error, value, shape)
    if value is None or value == "":
        return Finding(f"{subject} is empty", at, hint=f"It must {must}." if name != "minLength" else None)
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
    return Finding(f"{subject} must {must}{given}", at, hint=hint)


def _must(error: Failure, value: Json, shape: Shape) -> tuple[str, str | None]:
    name, bound = error.keyword, error.bound
    if name == "maxLength":  # `x-must` describes the form, which a long value may well have.
        return _BOUNDS[name].format(bound), f"It has {len(value):,}."
    only_options = None if shape.branches else shape.get("enum")
    if options := bound if name == "enum" else only_options:
        words = list(dict.fromkeys(each if isinstance(each, str) else json.dumps(each) for each in options))
        hint = did_you_mean(value, words) if isinstance(value, str) else None
        return shape.get("x-must") or f"be {_any_of(words)}", hint
    if must := shape.get("x-must"):
        return must, None
    if name == "type":
        wanted = ["string"] if "x-text" in shape.notes else [kind for kind in _TYPES if kind in bound]
        return f"be {_any_of([_TYPES[kind] for kind in wanted])}", None
    if name == "format":
        return f"be {_FORMATS.get(bound, f'in the form that is called {bound}')}", None
    if name == "pattern":
        return f"match the pattern {bound}", shape.get("description")
    if name in _RULES:
        return _RULES[name], shape.get("description")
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
