"""Any value of a bundle as words, by what its schema says of it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from questwright.bundle import Bundle
from questwright.phrasebook import Phrasebook
from questwright.records import At, Json, Text
from questwright.schema.brought import brought_catalog
from questwright.schema.shapes import Shape
from questwright.schema.walk import fields, is_text, label, settled, thawed
from questwright.sheets.inline import Inline, Link, Verbatim, joined

_NOT_LISTED = ("id", "name", "pack", "origin", "numbers", "set", "copies")


class Field(NamedTuple):
    key: str
    label: str
    value: Json
    shape: Shape
    at: At


class Wording:
    def __init__(self, bundle: Bundle, language: str) -> None:
        self.catalog = brought_catalog(bundle.schemas)
        self.words = Phrasebook(Path(__file__).parent.parent / "phrases", language=language)
        self.records = {kind: thawed(bundle.content.get(kind, ())) for kind in self.catalog.kinds}
        self._by_id = {(kind, record["id"]): record for kind, each in self.records.items() for record in each}
        self._languages = bundle.languages(language)

    def name(self, kind: str, record: Json) -> Inline:
        at, name = At((kind, record["id"])), record.get("name")
        shape = settled(record, self.catalog.kinds[kind].shape).member("name")
        if is_text(name, shape):
            return Text.from_json(name, at / "name", self._languages)
        if isinstance(name, str | int) and not shape.notes:
            return Verbatim(Text(str(name), at / "name"))
        return Verbatim(Text(record["id"].replace("-", " ").capitalize(), at / "id"))

    def fields(self, value: Json, shape: Shape, at: At) -> Iterator[Field]:
        """Yield the fields of a record or of an object in it that have something to print."""
        shape = settled(value, shape)
        for key in fields(value, shape):
            inner, member = value[key], shape.member(key)
            empty = inner is None or inner is False or inner in ("", [], {})
            if not empty and not (len(at) == 2 and key in _NOT_LISTED):
                yield Field(key, label(key, member), inner, settled(inner, member), at / key)

    def labelled(self, field: Field) -> Inline:
        return Verbatim(self.words.say("labelled", label=field.label))

    def inline(self, value: Json, shape: Shape, at: At) -> Inline:
        shape = settled(value, shape)
        if is_text(value, shape):
            return Text.from_json(value, at, self._languages)
        if isinstance(value, list):
            separator = "; " if any(isinstance(item, dict | list) for item in value) else ", "
            return joined(
                (self.inline(item, shape.item(i), at / i) for i, item in enumerate(value)), separator
            )
        if isinstance(value, dict):
            separator = ", " if shape.names else " · "
            return joined((self._member(field, shape) for field in self.fields(value, shape, at)), separator)
        if isinstance(value, bool):
            return self.words.say("yes" if value else "no")
        if value is None or "x-asset" in shape.notes:
            return None
        return self._reference(str(value), shape) or Verbatim(Text(str(value), at))

    def _member(self, field: Field, holder: Shape) -> Inline:
        words = self.inline(field.value, field.shape, field.at)
        if holder.names and (name := self._reference(field.key, holder.names)):
            return [words, "\u00a0×\u00a0", name] if type(field.value) is int else [name, " (", words, ")"]
        if field.value is True:
            return Verbatim(field.label)
        return words if is_text(field.value, field.shape) else words and [self.labelled(field), words]

    def _reference(self, name: str, shape: Shape) -> Inline:
        target = shape.notes.get("x-ref", ())
        for kind in [target] if isinstance(target, str) else target:
            if record := self._by_id.get((kind, name)):
                return Link(self.name(kind, record), name, kind)
        return None


def is_picture(field: Field) -> bool:
    return "x-asset" in field.shape.notes and isinstance(field.value, str)


def is_card(shape: Shape) -> bool:
    return "numbers" in shape.keys or "copies" in shape.keys
