"""What the schemas say of the value at one place: its types, its members and its annotations."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any
from urllib.parse import unquote

import jsonschema_rs

from questwright.records import Json

ANNOTATIONS = ("x-ref", "x-id", "x-text", "x-card-numbers", "x-asset")
_KEYS_KEPT = 2000
_TYPE_NAMES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


class Shapes:
    """The shapes of one schema document, made when they are first needed.

    The document is of draft 7 or, if it is `newer`, of draft 2019-09.
    """

    def __init__(self, definitions: Json, *, newer: bool = False) -> None:
        self.definitions = definitions
        self._draft: Any = jsonschema_rs.Draft201909Validator if newer else jsonschema_rs.Draft7Validator
        self._made: dict[tuple[int, ...], Shape] = {}
        self._validators: dict[int, Any] = {}

    def of(self, nodes: Sequence[Json], *, exact: bool = False) -> "Shape":
        """Return the shape that allows what any of the nodes does. An `exact` one follows no branch."""
        key = (exact, *map(id, nodes))
        if key not in self._made:
            self._made[key] = Shape(self, list(nodes) if exact else list(self.flattened(nodes)), exact)
        return self._made[key]

    def validator(self, node: Json) -> Any:
        if id(node) not in self._validators:
            schema = {"allOf": [node], "definitions": self.definitions} if "$ref" in repr(node) else node
            self._validators[id(node)] = self._draft(schema, offline=True, validate_formats=True)
        return self._validators[id(node)]

    @cached_property
    def has_references(self) -> bool:
        return "x-ref" in repr(self.definitions)

    @cached_property
    def of_any_definition(self) -> Any:
        """A validator for `{name: value}`. It compiles what kinds share once, and not once for each."""
        members = {name: {"$ref": f"#/definitions/{name}"} for name in self.definitions}
        schema = {"properties": members, "definitions": self.definitions}
        return self._draft(schema, offline=True, validate_formats=True)

    def flattened(self, nodes: Sequence[Json], value: Sequence[Json] = ()) -> Iterator[Json]:
        """Yield the nodes and all that they take in: every branch, or those that apply to a `value`."""
        waiting, seen = list(nodes), set()
        while waiting:
            node = waiting.pop(0)
            if not isinstance(node, dict) or id(node) in seen:
                continue
            seen.add(id(node))
            yield node
            if "$ref" in node:
                waiting.append(self.target(node["$ref"]))
            waiting += node.get("allOf", ())
            choices = [*node.get("anyOf", ()), *node.get("oneOf", ())]
            dependents = node.get("dependencies", {}) | node.get("dependentSchemas", {})
            given = value[0] if value and isinstance(value[0], dict) else dependents
            waiting += [inner for key, inner in dependents.items() if key in given]
            if not value:
                waiting += [*choices, node.get("then"), node.get("else")]
                continue
            waiting += [choice for choice in choices if self.validator(choice).is_valid(value[0])]
            if "if" in node:
                waiting.append(node.get("then" if self.validator(node["if"]).is_valid(value[0]) else "else"))

    def defaults_of(self, node: Json) -> Iterator[Json]:
        """Yield a node's default, and then those behind its `$ref` and `allOf`."""
        if isinstance(node, dict):
            if "default" in node:
                yield node["default"]
            for inner in [self.target(node["$ref"])] if "$ref" in node else node.get("allOf", ()):
                yield from self.defaults_of(inner)

    def target(self, reference: str) -> Json:
        node: Json = {"definitions": self.definitions}
        for step in unquote(reference).split("/")[1:]:
            node = node[int(step) if isinstance(node, list) else step.replace("~1", "/").replace("~0", "~")]
        return node


class Shape:
    """The union of some schema nodes."""

    def __init__(self, shapes: Shapes, nodes: list[Json], exact: bool) -> None:
        self.shapes, self.nodes = shapes, nodes
        self.types = frozenset(name for node in nodes for name in _types(node))
        self.keys = list(dict.fromkeys(key for node in nodes for key in node.get("properties", ())))
        self.notes = {key: node[key] for node in reversed(nodes) for key in ANNOTATIONS if key in node}
        self.branches = not exact and any(map(_has_branches, nodes))
        self.only_text = self.types == {"string"} or "x-text" in self.notes
        self.simple = not (self.branches or self.notes)
        self.members: dict[str | int, Shape] = {}
        """Those that `member` and `item` have made."""
        self.scalars: dict[str, Json] = {}
        """What short unquoted values have been read as."""
        self.positional = any(isinstance(node.get("items"), list) for node in nodes)
        self.defaults = {
            key: default
            for node in nodes
            for key, member in node.get("properties", {}).items()
            for default in islice(shapes.defaults_of(member), 1)
        }

    @cached_property
    def names(self) -> "Shape | None":
        """The shape of an object's keys. It may lead back to this one, so it is made on demand."""
        names = [node["propertyNames"] for node in self.nodes if "propertyNames" in node]
        return self.shapes.of(names) if names else None

    def get(self, keyword: str) -> Json:
        return next((node[keyword] for node in self.nodes if keyword in node), None)

    def member(self, key: str) -> "Shape":
        if (known := self.members.get(key)) is None:
            known = self.shapes.of([inner for node in self.nodes for inner in _members(node, key)])
            if key in self.keys or len(self.members) < _KEYS_KEPT:
                self.members[key] = known
        return known

    def item(self, index: int) -> "Shape":
        index = index if self.positional else 0
        if index not in self.members:
            self.members[index] = self.shapes.of([_item(node, index) for node in self.nodes])
        return self.members[index]

    def at(self, steps: Sequence[str | int]) -> "Shape":
        shape = self
        for step in steps:
            shape = shape.item(step) if isinstance(step, int) else shape.member(step)
        return shape

    def narrowed(self, value: Json) -> "Shape":
        """Return this shape without the branches that do not apply to a value."""
        inner = {id(node) for outer in self.nodes for node in self.shapes.flattened(_branches(outer))}
        roots = [node for node in self.nodes if id(node) not in inner] or self.nodes[:1]
        return self.shapes.of(list(self.shapes.flattened(roots, [value])), exact=True)


def _branches(node: Json) -> list[Json]:
    return [*node.get("anyOf", ()), *node.get("oneOf", ()), *(node[k] for k in ("then", "else") if k in node)]


def _has_branches(node: Json) -> bool:
    """Say whether the choice of a branch can change how a value is read."""
    return any(
        isinstance(one, dict) and one.keys() - {"required", "not", "x-must"} for one in _branches(node)
    )


def _types(node: Json) -> list[str]:
    if "type" in node:
        return [node["type"]] if isinstance(node["type"], str) else list(node["type"])
    values = node.get("enum", [node["const"]] if "const" in node else [])
    return [_TYPE_NAMES[type(value)] for value in values if type(value) in _TYPE_NAMES]


@lru_cache(maxsize=256)
def matcher(pattern: str) -> Callable[[str], bool]:
    """Compile a pattern with an engine that never backtracks. Raises `ValueError` if it cannot."""
    options = jsonschema_rs.RegexOptions()
    return jsonschema_rs.Draft7Validator({"pattern": pattern}, pattern_options=options).is_valid


@lru_cache(maxsize=256)
def _finder(pattern: str) -> Callable[[str], bool]:
    """An adopted schema may look around, which needs the engine that backtracks within a limit."""
    return jsonschema_rs.Draft7Validator({"pattern": pattern}).is_valid


def _members(node: Json, key: str) -> list[Json]:
    found = [inner for pattern, inner in node.get("patternProperties", {}).items() if _finder(pattern)(key)]
    if key in node.get("properties", ()):
        found.append(node["properties"][key])
    return found or [node.get("additionalProperties")]


def _item(node: Json, index: int) -> Json:
    items = node.get("items")
    if isinstance(items, list):
        return items[index] if index < len(items) else node.get("additionalItems")
    return items
