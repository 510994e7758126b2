"""Any value of a bundle as words, by what its schema says of it."""

from collections.abc import Iterator
from pathlib import Path

from questwright.bundle import Bundle
from questwright.link.mapped.records import ORDER
from questwright.phrasebook import Phrasebook
from questwright.schema.catalog import Kind
from questwright.schema.pack_schemas import pack_catalog
from questwright.schema.walk import fields
from questwright.sheets.fields import Field, Fields
from questwright.sheets.inline import Inline, Link, Verbatim, joined

_NOT_LISTED = ("id", "name", "pack", "origin", "numbers", "set", "copies", ORDER)


class Wording(Fields):
    def __init__(self, bundle: Bundle, language: str) -> None:
        super().__init__(bundle, pack_catalog(bundle.schemas), language)
        self.words = Phrasebook(Path(__file__).parents[1] / "phrases", language=language)
        self.pack = bundle.pack

    def in_order(self, kind: str) -> list[Field]:
        """Return a kind's records as their rows come, or else by id."""
        return sorted(self.records(kind).values(), key=lambda record: record.value.get(ORDER, 0))

    def is_card(self, kind: Kind) -> bool:
        return "numbers" in kind.shape.keys or "copies" in kind.shape.keys or kind.name in self.pack.layouts

    def heading(self, record: Field) -> Inline:
        title = self.title_of(record)
        if not title and (original := self.original_of(record)):
            return self.heading(original)
        return self.inline(title) if title else Verbatim(self.name(record))

    def original_of(self, record: Field) -> Field | None:
        """Return the card that a record with no name of its own is a printing of."""
        if self.title_of(record) or ORDER not in record.value:
            return None
        others = filter(None, map(self.referred_to, self.members(record)))
        cards = (other for other in others if self.is_card(self.catalog.kinds[str(other.at[0])]))
        return next((card for card in cards if self.title_of(card)), None)

    def members(self, holder: Field) -> Iterator[Field]:
        """Yield the fields of a record, or of an object in it, that have something to print."""
        unlisted: tuple[str, ...] = ()
        if len(holder.at) == 2:
            title = self.title_of(holder)
            unlisted = (*_NOT_LISTED, title.key) if title else _NOT_LISTED
        for key in fields(holder.value, holder.shape):
            if key not in unlisted and not (member := holder.member(key)).is_empty:
                yield member

    def label_of(self, field: Field) -> Inline:
        return Verbatim(self.label(field.key, field.shape))

    def labelled(self, field: Field) -> Inline:
        return Verbatim(self.words.say("labelled", label=self.label(field.key, field.shape)))

    def inline(self, field: Field) -> Inline:
        value = field.value
        if field.is_text:
            return self.text(field)
        if isinstance(value, list):
            separator = "; " if any(isinstance(item, dict | list) for item in value) else ", "
            return joined(map(self.inline, field.items()), separator)
        if isinstance(value, dict):
            separator = ", " if field.shape.names else " · "
            return joined((self._member(member, field) for member in self.members(field)), separator)
        if isinstance(value, bool):
            return self.words.say("yes" if value else "no")
        if value is None or field.is_picture:
            return None
        if link := self._link(field):
            return link
        # Where a pack has markup, any of its strings may use it.
        record = self.records(str(field.at[0]))[str(field.at[1])]
        return self.text(field) if record.value["pack"] in self.pack.markup else Verbatim(self.text(field))

    def _member(self, field: Field, holder: Field) -> Inline:
        words, names = self.inline(field), holder.shape.names
        if names and (name := self._link(Field(field.key, names, field.at))):
            return [words, "\u00a0×\u00a0", name] if type(field.value) is int else [name, " (", words, ")"]
        if field.value is True:
            return self.label_of(field)
        return words if is_prose(field) else words and [self.labelled(field), words]

    def _link(self, field: Field) -> Inline:
        record = self.referred_to(field)
        return Link(self.heading(record), record.value["id"], str(record.at[0])) if record else None


def is_prose(field: Field) -> bool:
    """Say whether a field is a text that prints with no label."""
    return field.is_text and not field.shape.get("title")
