"""A project's own JSON Schemas, wherever they lie and whatever their draft, joined into one document."""

import copy
import posixpath
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from urllib.parse import quote, unquote, urlsplit

import jsonschema_rs

from questwright import limits
from questwright.diagnostics import Check, Finding
from questwright.records import At, Json
from questwright.schema.catalog import core_kind, shipped_schema
from questwright.schema.checks import INVALID_SCHEMA, UNKNOWN_KEYWORD
from questwright.schema.drafts import upgrade
from questwright.schema.mistakes import loops_in
from questwright.schema.shapes import Shape, Shapes
from questwright.schema.subschemas import pointer_to, subschemas
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.model import Steps

_COMMON = "common.schema.json"
_OTHER_KEYWORDS = ("id", "$vocabulary", "$recursiveRef", "$recursiveAnchor", "$dynamicRef", "$dynamicAnchor")
_TOOLS_KEYWORDS = ("comment", "example", "enumNames", "markdownDescription", "nullable")
"""These check nothing, and are no slips."""


class ExternalSchema:
    """The schema that `reference` names, such as `schemas/all.json#/definitions/card`, with all that it uses.

    `read` gives any of the pack's `files`. The address of a finding starts with a file's name. If one is an
    error, the schema allows anything, so that the records can still be read.
    """

    def __init__(self, reference: str | None, files: Sequence[str], read: Callable[[str], Json]) -> None:
        self._files, self._read = files, read
        self.documents: dict[str, Json] = {}
        self.findings: list[Finding] = []
        self.shapes, self.root = Shapes({}, newer=True), dict[str, Json]()
        if not reference:
            return
        file, _, fragment = reference.partition("#")
        self._load(file)
        if target := self._target(file, f"#{fragment}", ()):
            self._join({"$ref": target})

    @property
    def is_usable(self) -> bool:
        return bool(self.root)

    def record_node(self, path: str, id_fields: Sequence[str] = ()) -> Json:
        """Return the schema of one record, though this may be of a list, or of a file with `path` in it."""
        shape = self.shapes.of([self.root])
        for key in path.split(".") if path else ():
            holder = shape.item(0) if shape.item(0).nodes else shape
            if not holder.member(key).nodes or holder.member(key).types - {"array", "object"}:
                return self.record_node("", id_fields)
            shape = holder.member(key)
        if len(shape.keys) <= 2 and not set(id_fields) & set(shape.keys):
            inner = [shape.item(0), _any_member(shape)] if not shape.keys else []
            shape = next((each for each in inner if each.nodes and each.types <= {"object"}), shape)
        return shape.nodes[0] if shape.nodes else self.root

    def _load(self, file: str) -> None:
        if file in self.documents:
            return
        written = self._read(file) if file in self._files else shipped_schema("common")
        document = self.documents[file] = copy.deepcopy(written)
        self.findings += _misspelt_keywords(file, document)
        upgrade(document)

    def _join(self, root: Json) -> None:
        done: set[str] = set()
        while waiting := [file for file in self.documents if file not in done]:
            for file in waiting:
                done.add(file)
                for steps, node in subschemas(self.documents[file]):
                    if isinstance(node, dict) and isinstance(node.get("$ref"), str):
                        node["$ref"] = self._target(file, node["$ref"], (*steps, "$ref"))
        nodes = [node for each in self.documents.values() for _, node in subschemas(each)]
        for node in nodes:
            for label in (
                ("$id", "id", "$schema", "$anchor", "$recursiveRef") if isinstance(node, dict) else ()
            ):
                node.pop(label, None)
        shapes = Shapes(self.documents, newer=True)
        if len(nodes) > limits.SCHEMA_PARTS:
            message = f"this schema has more than {limits.SCHEMA_PARTS:,} parts"
            self._refuse(LIMIT_EXCEEDED, message, (next(iter(self.documents)),))
        if self._is_sound():
            self.findings += loops_in(shapes, self.documents)
        if self._is_sound():
            try:
                shapes.validator(root)
                self.shapes, self.root = shapes, root
            except jsonschema_rs.ValidationError as error:
                steps = tuple(error.instance_path[1:])
                at = steps if steps and steps[0] in self.documents else (next(iter(self.documents)),)
                self._refuse(INVALID_SCHEMA, f'JSON Schema does not allow this value for "{at[-1]}"', at)

    def _is_sound(self) -> bool:
        return all(finding.check is UNKNOWN_KEYWORD for finding in self.findings)

    def _refuse(self, check: Check, message: str, steps: Steps, hint: str | None = None) -> None:
        self.findings.append(check.found(message, At(steps), hint=hint))

    def _target(self, file: str, reference: str, steps: Steps) -> str:
        """Return a `$ref` of one file as it reads in the joined document."""
        address, _, fragment = reference.partition("#")
        if address and (inner := self._named(file, address)) is not None:
            other, fragment = file, pointer_to(inner) + fragment
        elif not (other := self._file_for(file, address) if address else file):
            message, hint = f'"{address}" is not a file of this pack', "Copy it into the pack's folder."
            self._refuse(INVALID_SCHEMA, message, (file, *steps), hint)
            return ""
        self._load(other)
        fragment = unquote(fragment)
        if fragment and not fragment.startswith("/") and (inner := self._named(other, fragment)) is not None:
            fragment = pointer_to(inner)
        if fragment.rstrip("/") not in {pointer_to(each) for each, _ in subschemas(self.documents[other])}:
            self._refuse(INVALID_SCHEMA, f'{other} has no definition at "{fragment}"', (file, *steps))
            return ""
        return "#" + quote(pointer_to(("definitions", other)) + fragment.rstrip("/"), safe="/~$")

    def _named(self, file: str, name: str) -> Steps | None:
        """Find the part of a file that has an id or an anchor."""
        for steps, node in subschemas(self.documents[file]):
            labels = ("$id", "id", "$anchor", "$dynamicAnchor") if isinstance(node, dict) else ()
            if any(str(node.get(label)).strip("#") == name for label in labels):
                return steps
        return None

    def _file_for(self, file: str, address: str) -> str:
        """A web address stands for the pack's file whose path ends most like it. Nothing is fetched."""
        path = unquote(urlsplit(address).path) if "[" not in address else address
        if (beside := posixpath.normpath(posixpath.join(posixpath.dirname(file), path))) in self._files:
            return beside
        name = posixpath.basename(path)
        endings = (name, f"{name}.json", f"{name}.schema.json")
        namesakes = [each for each in self._files if posixpath.basename(each) in endings]
        if not namesakes:
            return _COMMON if name == _COMMON else ""

        from rapidfuzz.distance import Postfix, Prefix

        def likeness(each: str) -> tuple[int, int]:
            return Postfix.similarity(each, path), Prefix.similarity(each, file)

        return max(namesakes, key=likeness)


def _any_member(shape: Shape) -> Shape:
    """Return the shape of the values in a mapping by id."""
    patterns = shape.get("patternProperties") or {}
    return shape.shapes.of([*patterns.values(), shape.get("additionalProperties")][:1])


@cache
def _keywords() -> list[str]:
    return [*core_kind("kind").shape.keys, *_OTHER_KEYWORDS, *_TOOLS_KEYWORDS]


def _misspelt_keywords(file: str, schema: Json) -> Iterator[Finding]:
    """A keyword that is like no other belongs to some tool, and JSON Schema lets it be."""
    for steps, node in subschemas(schema):
        for key in node if isinstance(node, dict) else ():
            if key not in _keywords() and not key.startswith(("x-", "_")) and (meant := _keyword_like(key)):
                message = f'"{key}" is not a keyword of JSON Schema, so it checks nothing'
                hint = f'Did you mean "{meant}"?'
                yield UNKNOWN_KEYWORD.found(message, At((file, *steps, key)), hint=hint, on_key=True)


def _keyword_like(key: str) -> str | None:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    keywords = [keyword for keyword in _keywords() if not keyword.startswith("x-")]
    best = process.extractOne(
        key, keywords, scorer=OSA.normalized_similarity, processor=str.lower, score_cutoff=0.7
    )
    return best[0] if best else {"min": "minimum", "max": "maximum"}.get(key)
