"""A record's fields as print needs them: found by name, and worded by what their schema says of them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from questwright.bundle import Bundle
from questwright.records import At, Json, Text, best_language
from questwright.schema.catalog import Catalog
from questwright.schema.shapes import Shape
from questwright.schema.walk import is_text, label, settled, thawed
from questwright.sources.model import fold

_TITLES = ("name", "title")


class Field(NamedTuple):
    """A record, or a value in one."""

    value: Json
    shape: Shape
    at: At

    @property
    def key(self) -> str:
        return str(self.at[-1])

    @property
    def is_empty(self) -> bool:
        return self.value is None or self.value is False or self.value in ("", [], {})

    @property
    def is_text(self) -> bool:
        return is_text(self.value, self.shape)

    @property
    def is_picture(self) -> bool:
        return "x-asset" in self.shape.notes and isinstance(self.value, str)

    def member(self, key: str) -> "Field":
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return Field(value, settled(value, self.shape.member(key)), self.at / key)

    def items(self) -> list["Field"]:
        """Return the items of a list, or else the value alone."""
        if not isinstance(self.value, list):
            return [self]
        return [
            Field(item, settled(item, self.shape.item(index)), self.at / index)
            for index, item in enumerate(self.value)
        ]


class Fields:
    """The records of a bundle, in one language."""

    def __init__(self, bundle: Bundle, catalog: Catalog, language: str) -> None:
        self.catalog = catalog
        self._bundle, self._languages = bundle, bundle.languages(language)
        self._records: dict[str, dict[str, Field]] = {}

    def records(self, kind: str) -> Mapping[str, Field]:
        if kind not in self._records:
            known = self.catalog.kinds.get(kind)
            shape = known.shape if known else self.catalog.shapes.of([])
            self._records[kind] = {
                record["id"]: Field(record, settled(record, shape), At((kind, record["id"])))
                for record in thawed(self._bundle.content.get(kind, ()))
            }
        return self._records[kind]

    def at(self, address: At) -> Field:
        """Return the record at an address, or the deepest object on the way to it."""
        nothing = Field({}, self.catalog.shapes.of([]), address)
        field = found = (
            self.records(str(address[0])).get(str(address[1]), nothing) if address[1:] else nothing
        )
        for step in address[2:]:
            if isinstance(field.value, list) and isinstance(step, int) and step < len(field.value):
                field = field.items()[step]
            else:
                field = field.member(str(step))
            if isinstance(field.value, dict):
                found = field
        return found

    def referred_to(self, field: Field) -> Field | None:
        target = field.shape.notes.get("x-ref", ())
        for kind in [target] if isinstance(target, str) else target:
            if record := self.records(kind).get(str(field.value)):
                return record
        return None

    def follow(self, field: Field, path: str) -> Field | None:
        """Return the field that a dotted name leads to, however it is capitalised."""
        for name in [path] if self._key_for(field, path) else path.split("."):
            field = self.referred_to(field) or field
            if not (key := self._key_for(field, name)):
                return None
            field = field.member(key)
        return field

    def names_beside(self, field: Field, path: str) -> Iterator[str]:
        """Yield the names that there are along a dotted one, as suggestions."""
        names = path.split(".")
        for depth in range(len(names)):
            above = ".".join(names[:depth])
            if holder := self.follow(field, above) if above else field:
                keys = _keys(self.referred_to(holder) or holder)
                yield from (f"{above}.{key}" if above else key for key in keys)

    def text(self, field: Field) -> Text:
        """Return a text in the reader's language, a reference by its name, or any other value as printed."""
        if field.is_text:
            return Text.from_json(field.value, field.at, self._languages)
        if record := self.referred_to(field):
            return self.name(record)
        labels = field.shape.get("x-labels") or {}
        written = str(field.value)
        return Text(self._translated(labels.get(written), written), field.at)

    def original(self, field: Field) -> str:
        """Return a value as its author typed it, whichever language is being printed."""
        if field.is_text:
            return Text.from_json(field.value, field.at, self._bundle.languages(None))
        return str(field.value).lower() if isinstance(field.value, bool) else str(field.value)

    def title_of(self, record: Field) -> Field | None:
        """Return the field that a record is called by."""
        for field in map(record.member, _title_keys(record.shape)):
            plain = isinstance(field.value, str | int) and not field.shape.notes
            if not field.is_empty and (field.is_text or plain):
                return field
        return None

    def name(self, record: Field) -> Text:
        if title := self.title_of(record):
            return self.text(title)
        words = record.value["id"].replace("-", " ").replace("_", " ")
        return Text(words[:1].upper() + words[1:], record.at / "id")

    def label(self, key: str, shape: Shape) -> str:
        """Return what to call a field in the reader's language."""
        return self.translated_title(shape) or label(key, shape)

    def translated_title(self, shape: Shape) -> str:
        return self._translated(shape.nodes[0].get("x-title") if shape.nodes else None, "")

    def _translated(self, words: str | Mapping[str, str] | None, otherwise: str) -> str:
        if isinstance(words, str):
            return words
        # What the schema says without a language is in the pack's own, and so comes before English.
        language = best_language(words or {}, self._languages[:2])
        return words[language] if words and language else otherwise

    def _key_for(self, field: Field, name: str) -> str | None:
        keys = _keys(field)
        return name if name in keys else next((key for key in keys if fold(key) == fold(name)), None)


@lru_cache(maxsize=256)
def _title_keys(shape: Shape) -> list[str]:
    marked = [key for key in shape.keys if shape.member(key).get("x-card") == "title"]
    return [*marked, *(key for title in _TITLES for key in shape.keys if fold(key) == title)]


def _keys(field: Field) -> list[str]:
    return [*field.shape.keys, *(field.value if isinstance(field.value, dict) else ())]
