"""Finding the mistakes in schemas that a pack brings, before any record is checked against them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from urllib.parse import unquote

from questwright import limits
from questwright.diagnostics import Finding, did_you_mean
from questwright.diagnostics.checks import address
from questwright.records import At, Json
from questwright.schema.catalog import Catalog, core_kind, shipped_schema, stem_of
from questwright.schema.checks import INVALID_SCHEMA
from questwright.schema.drafts import ignored_beside_reference, is_newer
from questwright.schema.shapes import Shapes, matcher
from questwright.schema.subschemas import in_place, pointer_to, subschemas, too_costly
from questwright.schema.uses import with_used_kinds
from questwright.schema.walk import walk
from questwright.schema.wording import worded
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.model import Steps

_NAME = re.compile(r"_?[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*")
TAKEN_NAMES = ("common", "index", "format")


def mistakes(schemas: Mapping[str, Json]) -> list[Finding]:
    """Return findings whose addresses start with a schema's name.

    Each stage relies on the one before, so only the first that finds anything reports.
    """
    if found := list(_of_form(schemas)):
        return found
    checker = _SchemaChecker(with_used_kinds(schemas))
    for stage in (checker.size, checker.keywords, checker.loops, checker.meaning):
        if found := list(stage()):
            return found
    return []


def _mistake(steps: Steps, message: str, hint: str | None = None, on_key: bool = False) -> Finding:
    return INVALID_SCHEMA.found(message, At(steps), hint=hint, on_key=on_key)


def _within(steps: Steps, findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        yield replace(finding, at=At((*steps, *address(finding.at))), check=INVALID_SCHEMA)


def _of_form(schemas: Mapping[str, Json]) -> Iterator[Finding]:
    kind = core_kind("kind")
    for stem, schema in schemas.items():
        if stem in TAKEN_NAMES or len(stem) > 60 or not _NAME.fullmatch(stem):
            hint = "Name the file for its kind in lower case, as in magic-items.schema.json."
            yield _mistake((stem,), f'a kind cannot be called "{stem}"', hint)
        errors = kind.shapes.validator(kind.schema).iter_errors(schema)
        yield from _within((stem,), worded(errors, schema, kind.shape, kind.noun))


class _SchemaChecker:
    def __init__(self, schemas: Mapping[str, Json]) -> None:
        self._schemas = schemas
        self._catalog = Catalog({"common": shipped_schema("common"), **schemas}, newer=True)
        self._joined = {stem: self._catalog.definitions[stem] for stem in schemas}
        self._nodes = [
            (stem, steps, node)
            for stem, schema in self._joined.items()
            for steps, node in subschemas(schema)
            if isinstance(node, dict)
        ]
        self._pointers = {
            stem: {pointer_to(steps) for steps, _ in subschemas(schema)}
            for stem, schema in self._catalog.definitions.items()
        }
        self._parts = {node["x-id"] for _, _, node in self._nodes if "x-id" in node}

    def size(self) -> Iterator[Finding]:
        if len(self._nodes) > limits.SCHEMA_PARTS:
            stem, steps, _ = self._nodes[limits.SCHEMA_PARTS]
            message = f"the pack's schemas have more than {limits.SCHEMA_PARTS:,} parts"
            yield LIMIT_EXCEEDED.found(message, At((stem, *steps)))

    def keywords(self) -> Iterator[Finding]:
        for stem, schema in self._schemas.items():
            for steps, node in subschemas(schema):
                if isinstance(node, dict):
                    found = [*self._reference(stem, node), *self._annotations(node), *_patterns(node)]
                    found += _record_rules(node) if not steps and stem in self._catalog.kinds else ()
                    yield from _within((stem, *steps), found)

    def _reference(self, stem: str, node: Json) -> Iterator[Finding]:
        if "$ref" not in node:
            return
        file, _, pointer = node["$ref"].partition("#")
        target = stem_of(file) or stem
        if ":" in file or target not in self._pointers:
            hint = did_you_mean(file, [f"{name}.schema.json" for name in self._pointers])
            message = f'"{file}" is not a schema of this pack'
            yield _mistake(("$ref",), message, hint or "Copy it into the pack's schemas folder.")
        elif unquote(pointer) not in self._pointers[target] or not re.fullmatch(r"[\w/$~.-]*", pointer, re.A):
            message = f'{target}.schema.json has no definition at "{pointer}"'
            hint = did_you_mean(pointer, self._pointers[target] - {pointer})
            yield _mistake(("$ref",), message, hint or "Name definitions with letters, digits and hyphens.")
        if not is_newer(self._schemas[stem]):
            for key in ignored_beside_reference(node):
                hint = 'Write "allOf": [{"$ref": …}] in place of the $ref.'
                yield _mistake((key,), f'beside "$ref", "{key}" would be ignored', hint, on_key=True)

    def _annotations(self, node: Json) -> Iterator[Finding]:
        kinds, target = self._catalog.kinds, node.get("x-ref", [])
        for name in [target] if isinstance(target, str) else target:
            kind, slash, noun = name.partition("/") if isinstance(target, str) else (name, "", "")
            if kind not in kinds:
                hint = did_you_mean(kind, kinds) or f"The kinds are: {', '.join(kinds)}."
                yield _mistake(("x-ref",), f'there is no kind "{kind}"', hint)
            elif slash and noun not in self._parts:
                yield _mistake(("x-ref",), f'no field has "x-id": "{noun}"', did_you_mean(noun, self._parts))
        needs: dict[str, tuple[str, ...]] = {
            "x-asset": ("string",),
            "x-start": ("boolean",),
            "x-end": ("boolean",),
        }
        for key, types in (needs | dict.fromkeys(("x-ref", "x-id"), ("string", "integer"))).items():
            if key in node and node.get("type") not in types:
                yield _mistake((key,), f'"{key}" needs "type": "{types[0]}" beside it', on_key=True)
        for key in ("x-link", "x-scope"):
            if key in node and "x-ref" not in node:
                yield _mistake((key,), f'"{key}" needs an "x-ref" beside it', on_key=True)

    def loops(self) -> Iterator[Finding]:
        return loops_in(self._catalog.shapes, self._joined)

    def meaning(self) -> Iterator[Finding]:
        shapes = self._catalog.shapes
        for stem, steps, node in self._nodes:
            if "default" in node:
                value, shape = node["default"], shapes.of([node])
                found = worded(shapes.validator(node).iter_errors(value), value, shape, "default")
                if not found and any(v.shape.notes.keys() - {"x-text"} for v in walk(value, shape)):
                    found = [_mistake((), "a reference, a picture or a card number cannot have a default")]
                yield from _within((stem, *steps, "default"), found)
            of_kind = stem in self._catalog.kinds
            of_field = of_kind and len(steps) == 2 and steps[0] == "properties"
            if "x-deck" in node and not (
                of_field if isinstance(node["x-deck"], dict) else of_kind and not steps
            ):
                hint = 'Give a number at the top of a kind, or {"value": number} on one of its fields.'
                yield _mistake((stem, *steps, "x-deck"), '"x-deck" counts nothing here', hint)
        for stem, kind in self._catalog.kinds.items():
            yield from _within((stem,), _fields(kind.schema, kind.shape.keys))
            for name in kind.shape.defaults.keys() & {"id", "numbers", "art", "replaces", "set"}:
                yield _mistake((stem, "properties", name), f'"{name}" cannot have a default')
            copies = kind.shape.defaults.get("copies", 1)
            if type(copies) is not int or not 0 < copies <= limits.COPIES:
                message = f'the default of "copies" must be from 1 to {limits.COPIES:,}'
                yield _mistake((stem, "properties", "copies", "default"), message)


def _fields(schema: Json, keys: list[str]) -> Iterator[Finding]:
    if "pack" in keys:
        message = 'a field cannot be called "pack": the bundle uses that name'
        yield _mistake(("properties", "pack"), message, on_key=True)
    for index, name in enumerate(schema.get("required", ())):
        if name not in (*keys, "id", "origin"):
            message = f'"{name}" is required, but is not among the properties'
            yield _mistake(("required", index), message, did_you_mean(name, keys))


def _record_rules(node: Json) -> Iterator[Finding]:
    if node.get("type", "object") != "object":
        hint = "A schema describes one record, not the list of them."
        yield _mistake(("type",), 'a kind must have "type": "object"', hint)
    for key in ("$ref", "patternProperties", "additionalProperties"):
        if node.get(key):
            hint = 'List its fields under "properties", or take them in with "allOf".'
            yield _mistake((key,), f'a kind cannot have "{key}" at its top', hint, on_key=True)


def _patterns(node: Json) -> Iterator[Finding]:
    patterns: dict[Steps, str] = {
        ("patternProperties", each): each for each in node.get("patternProperties", ())
    }
    for steps, pattern in (patterns | ({("pattern",): node["pattern"]} if "pattern" in node else {})).items():
        try:
            matcher(pattern)
        except ValueError:
            hint = "Look for a bracket that is not closed. Look-around and back-references are not read."
            yield _mistake(steps, "this is not a usable regular expression", hint, on_key=len(steps) > 1)


def loops_in(shapes: Shapes, schemas: Mapping[str, Json]) -> Iterator[Finding]:
    """Find a `$ref` that never ends, or that would take too long to follow."""
    target = shapes.target
    places = {id(node): (stem, steps) for stem in schemas for steps, node in subschemas(schemas[stem])}
    nodes = {
        id(node): node
        for schema in shapes.definitions.values()
        for _, node in subschemas(schema)
        if isinstance(node, dict)
    }
    links = {key: [id(inner) for inner in in_place(node, target)] for key, node in nodes.items()}
    try:
        order = [nodes[key] for key in TopologicalSorter(links).static_order()]
    except CycleError as loop:
        stem, steps = next(places[key] for key in loop.args[1] if "$ref" in nodes[key])
        yield _mistake((stem, *steps, "$ref"), "this reference leads back to itself")
        return
    chain: dict[int, int] = {}
    for node in order:
        chain[id(node)] = 1 + max((chain[inner] for inner in links[id(node)]), default=0)
    deep = next((node for node in order if chain[id(node)] > limits.NESTING), None)
    if costly := deep or too_costly(order, target):
        stem, steps = places[id(costly)]
        message = "this schema takes in too many others"
        hint = f"The limits are {limits.SCHEMA_BRANCHES:,} for one value, and {limits.NESTING} in a chain."
        yield LIMIT_EXCEEDED.found(message, At((stem, *steps)), hint=hint)
