"""A schema as the fields of a form. Fields name each other by position, since a schema may be recursive."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice

from questwright.editing.sentences import sort_of_rules
from questwright.editing.written import own_fields
from questwright.link.items import Item
from questwright.records import Json
from questwright.schema.shapes import Shape, Shapes
from questwright.schema.walk import label
from questwright.sources.paths import as_tuple

_KEYWORDS = ("description", "minimum", "maximum", "minItems", "maxItems", "x-scope", "x-id", "x-board")
_TYPES = {
    str: ["string"],
    int: ["number", "string"],
    float: ["number", "string"],
    bool: ["boolean"],
    list: ["array"],
}
_ANYTHING = Shapes({}).of([])
_SAMPLED = 40
_USUAL_SHARE = 1 / 3
_RARELY_WANTED = ("replaces", "origin", "set")


class Form:
    """The record is field 0. `others` are records of its kind, from which a new one learns what is usual."""

    def __init__(self, shape: Shape, others: Iterable[Item]) -> None:
        self.fields: list[Json] = []
        self._positions: dict[Shape, int] = {}
        self._seen = Counter[tuple[Shape, str | None]]()
        self._examples: dict[tuple[Shape, str], list[Json]] = defaultdict(list)
        for item in islice(others, _SAMPLED):
            self._count(item.record.value, shape)
        self._add(shape)

    def add_unlisted(self, records: Iterable[Item]) -> None:
        """An adopted kind need have no schema, so offer the fields that its records have."""
        members = self.fields[0]["members"]
        known = {member["key"] for member in members}
        for item in islice(records, _SAMPLED):
            for key, value in own_fields(item).items():
                if key not in known and value is not None:
                    known.add(key)
                    self.fields.append({"types": _TYPES.get(type(value), []), "members": []})
                    members.append(
                        {
                            "key": key,
                            "label": label(key, _ANYTHING),
                            "field": len(self.fields) - 1,
                            "usual": True,
                        }
                    )

    def refer(self, references: Mapping[str, Json], art: str) -> None:
        """Give their widgets to the fields that `refs` and `art` name in pack.yaml."""
        for member in self.fields[0]["members"]:
            if member["key"] == art:
                self.fields.append({"types": ["string"], "widget": "art"})
                member["field"] = len(self.fields) - 1
            if targets := references.get(member["key"]):
                own = dict(self.fields[member["field"]])
                if "array" in own["types"]:
                    self.fields.append({"types": ["string"], "ref": as_tuple(targets)})
                    own["item"] = len(self.fields) - 1
                else:
                    own["ref"] = as_tuple(targets)
                self.fields.append(own)
                member["field"] = len(self.fields) - 1

    def _count(self, value: Json, shape: Shape) -> None:
        if isinstance(value, list):
            for item in value[:_SAMPLED]:
                self._count(item, shape.item(0))
        elif isinstance(value, dict) and shape.keys:
            self._seen[shape, None] += 1
            for key in value.keys() & set(shape.keys):
                if value[key] != shape.defaults.get(key):
                    self._seen[shape, key] += 1
                if (example := _as_example(value[key], shape.member(key))) is not None:
                    self._examples[shape, key].append(example)
                self._count(value[key], shape.member(key))

    def _add(self, shape: Shape) -> int:
        if shape not in self._positions:
            self._positions[shape] = len(self.fields)
            self.fields.append({})  # The fields inside it come after it.
            self.fields[self._positions[shape]] = self._described(shape)
        return self._positions[shape]

    def _described(self, shape: Shape) -> Json:
        field = {key.removeprefix("x-"): shape.get(key) for key in _KEYWORDS if shape.get(key) is not None}
        field["types"] = sorted(shape.types)
        if "x-text" in shape.notes:
            return field | {"widget": "text"}
        if "x-card-numbers" in shape.notes:
            return field | {"widget": "numbers"}
        if shape.notes.get("x-asset") == "image":
            return field | {"widget": "art"}
        if "x-ref" in shape.notes:
            field["ref"] = as_tuple(shape.notes["x-ref"])
        if sort := sort_of_rules(shape):
            field["rules"] = sort
        choices = [
            each
            for node in shape.nodes
            for each in node.get("enum", [node["const"]] if "const" in node else [])
        ]
        if choices:
            field["choices"] = [each for at, each in enumerate(choices) if each not in choices[:at]]
        if shape.item(0).nodes:
            field["item"] = self._add(shape.item(0))
        return field | self._members(shape)

    def _members(self, shape: Shape) -> Json:
        required, seen = set(_required(shape)), self._seen
        members = [
            {
                "key": key,
                "label": label(key, shape.member(key)),
                "field": self._add(shape.member(key)),
                "required": key in required,
                "usual": key not in _RARELY_WANTED
                and seen[shape, key] >= max(1, _USUAL_SHARE * seen[shape, None]),
                "default": shape.defaults.get(key),
                "example": max(found, key=found.count) if (found := self._examples[shape, key]) else None,
            }
            for key in shape.keys
        ]
        field: Json = {"members": members, "single": shape.get("maxProperties") == 1}
        open_ended = [*(node.get("additionalProperties") for node in shape.nodes)]
        open_ended += [inner for node in shape.nodes for inner in node.get("patternProperties", {}).values()]
        if others := [node for node in open_ended if isinstance(node, dict)]:
            field["other"] = self._add(shape.shapes.of(others))
        if shape.names:
            field["names"] = self._add(shape.names)
        return field


def _as_example(value: Json, shape: Shape) -> Json:
    """A new record starts with the others' numbers and the bare pieces of their map, never their words."""
    if shape.get("x-board") and isinstance(value, dict):
        return {key: each for key, each in value.items() if key in _required(shape)}
    return value if type(value) is int and "x-id" not in shape.notes else None


def _required(shape: Shape) -> Iterable[str]:
    """What only one branch of a schema requires may be absent."""
    branches = [node[key] for node in shape.nodes for key in ("then", "else") if key in node]
    branches += [each for node in shape.nodes for key in ("anyOf", "oneOf") for each in node.get(key, ())]
    optional = {id(node) for node in shape.shapes.flattened(branches)}
    return (key for node in shape.nodes if id(node) not in optional for key in node.get("required", ()))
