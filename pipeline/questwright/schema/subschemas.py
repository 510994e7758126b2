"""The schemas inside a schema, and the work that following them can take."""

from collections import Counter
from collections.abc import Callable, Iterator

from questwright import limits
from questwright.records import Json
from questwright.sources.model import Steps

_NAMED = ("properties", "patternProperties", "definitions", "$defs", "dependencies", "dependentSchemas")
_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependencies", "dependentSchemas")
_ANY_MEMBER = ("additionalProperties", "patternProperties", "propertyNames", "unevaluatedProperties")
_ANY_ITEM = ("items", "additionalItems", "contains", "prefixItems", "unevaluatedItems")
MEMBERS = ("properties", *_ANY_MEMBER, *_ANY_ITEM)
_ALL = tuple(dict.fromkeys((*_NAMED, *_IN_PLACE, *_ANY_MEMBER, *_ANY_ITEM)))
_OTHERS = ""


def children(node: Json, keywords: tuple[str, ...]) -> Iterator[tuple[Steps, Json]]:
    for keyword in keywords:
        value = node.get(keyword) if isinstance(node, dict) else None
        if isinstance(value, list):
            yield from (((keyword, index), inner) for index, inner in enumerate(value))
        elif isinstance(value, dict) and keyword in _NAMED:
            yield from (((keyword, name), inner) for name, inner in value.items())
        elif value is not None:
            yield (keyword,), value


def subschemas(node: Json, steps: Steps = ()) -> Iterator[tuple[Steps, Json]]:
    """Yield a schema and each one inside it, with its path."""
    yield steps, node
    for more, inner in children(node, _ALL):
        yield from subschemas(inner, (*steps, *more))


def pointer_to(steps: Steps) -> str:
    return "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in steps)


def in_place(node: Json, target: Callable[[str], Json]) -> list[Json]:
    """Return the schemas that apply to the same value as this one."""
    inner = [each for _, each in children(node, _IN_PLACE)]
    inner += [target(node["$ref"])] if "$ref" in node else []
    return [each for each in inner if isinstance(each, dict)]


def too_costly(nodes: list[Json], target: Callable[[str], Json]) -> Json:
    """Return a schema that could apply too many others to one value, as `$ref`s that double at each step do.

    Each of the nodes must come after those that apply in its place.
    """
    parts = [
        (
            id(node),
            [id(inner) for inner in in_place(node, target)],
            [(steps[1], id(inner)) for steps, inner in children(node, ("properties",))]
            + [(_OTHERS, id(inner)) for _, inner in children(node, (*_ANY_MEMBER, *_ANY_ITEM))],
        )
        for node in nodes
    ]
    cost: dict[int, int] = {}
    for _ in range(limits.NESTING):
        here: dict[int, int] = {}
        below: dict[int, Counter[str | int]] = {}
        deeper: dict[int, int] = {}
        for node, (key, same, members) in zip(nodes, parts, strict=True):
            here[key], own = 1 + sum(here[inner] for inner in same), Counter[str | int]()
            for inner in same:
                own.update(below[inner])
            for name, inner in members:
                own[name] += cost.get(inner, 0)
            named = max((count for name, count in own.items() if name != _OTHERS), default=0)
            below[key], deeper[key] = own, max(here[key], named + own[_OTHERS])
            if deeper[key] > limits.SCHEMA_BRANCHES:
                return node
        if deeper == cost:
            break
        cost = deeper
    return None
