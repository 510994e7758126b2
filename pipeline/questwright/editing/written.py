"""A record as its author wrote it, with each rule as its sentence: what a form shows and gives back."""

import copy
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from questwright.editing.changes import Change, EditError, Put, Remove, differences
from questwright.editing.plans import FileFinder, place_of
from questwright.editing.revision import FileChange, source_text
from questwright.editing.sentences import RuleTexts
from questwright.editing.texts import edited, is_workbook
from questwright.link.items import Item
from questwright.link.mapped.records import ORDER
from questwright.records import Json
from questwright.schema.catalog import core_kind
from questwright.schema.rows import shorthand
from questwright.schema.shapes import Shape
from questwright.schema.values import TypedRecord
from questwright.sources.files import ENTRIES, is_spreadsheet, read_document
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.model import SourceError, Steps
from questwright.steps.check import Checked


class WrittenRecord:
    """`MANIFEST_FILE` as the kind gives pack.yaml, which is edited as a record is."""

    def __init__(self, checked: Checked, kind: str, record_id: str) -> None:
        if checked.linker is None:
            raise EditError("pack.yaml cannot be read, so there are no records to show.")
        self.checked, self.linker, own = checked, checked.linker, checked.linker.own
        if kind == MANIFEST_FILE:
            self.item = Item(core_kind("pack"), own.id, own.source, (), own.record)
        elif item := self.linker.index.records.get(kind, {}).get(record_id):
            self.item = item
        else:
            raise EditError(f'there is no "{record_id}" among the {kind.replace("-", " ")}.')
        self._pack = next(pack for pack in self.linker.packs if pack.id == self.item.pack)
        self._finder = FileFinder(self.linker)
        places = [self.item.at().steps, *([self.item.at(ENTRIES).steps] if self.item.get(ENTRIES) else [])]
        self.files = list(dict.fromkeys(self._finder.file_of(self.item.source, steps) for steps in places))
        """As messages name them. A second is a table of the record's entries."""
        self._is_grid = any(map(is_spreadsheet, self.files))
        self._texts = {
            file: source_text(Path(file).resolve(), self._pack.get("encoding"), {})
            for file in self.files
            if not is_workbook(file)
        }

    @property
    def is_inherited(self) -> bool:
        return self._pack is not self.linker.own

    @property
    def read_only(self) -> str | None:
        """Why it cannot be changed here."""
        if self.is_inherited:
            return f"This {self.item.kind.noun} belongs to the pack {self.item.pack}, which yours builds on."
        if any(map(is_workbook, self.files)):
            place = place_of(self.item.at(ENTRIES) if len(self.files) > 1 else self.item.at())
            where = f'{Path(place.file).name}, worksheet "{place.worksheet}", from cell {place.cell}'
            return f"This {self.item.kind.noun} is in {where}. Change it there, and it changes here."
        return None

    @cached_property
    def shape(self) -> Shape:
        """For an adopted kind, that of the owner's own schema."""
        return self.item.own_shape or self.item.kind.shape

    @cached_property
    def plain(self) -> Json:
        """With the types that the schema gives its values."""
        return self._from_cells() if self._is_grid else self._in(self._texts[self.files[0]].text)

    @cached_property
    def value(self) -> Json:
        return RuleTexts(self.checked).as_sentences(self.item, self.plain)

    def _in(self, text: str) -> Json:
        raw = read_document(text.encode(), self.item.source.file).value
        try:
            for step in self.item.steps:
                raw = raw[step]
        except (LookupError, TypeError):
            raise EditError(f"{self.files[0]} has just changed. Try again.") from None
        if self.item.written is not None and self.files[0].lower().endswith(".json"):
            return raw
        return TypedRecord(raw, self.shape, as_written=self.item.written is not None).value

    def _from_cells(self) -> Json:
        """A row is not one value until it has been read, so take the reader's, less what that has added."""
        item = self.item
        value = copy.deepcopy(item.record.value)
        for marked in item.record.annotated:
            if "x-asset" in marked.shape.notes and not marked.on_key:
                holder = value
                for step in marked.steps[:-1]:
                    holder = holder[step]
                holder[marked.steps[-1]] = marked.value
        if item.written is None:
            return shorthand(value, self.shape, self._pack.get("language", "en"))
        return own_fields(item, value)

    def saved_as(self, new: Json, texts: Mapping[Path, str] | None = None) -> list[FileChange]:
        """Return the changes to its files, starting from any `texts`. Only what differs is written."""
        if self.read_only:
            raise EditError(self.read_only)
        source, changes, saved = self.item.source, list(self._changes(_trimmed(new, self.value))), []
        for name, file in self._texts.items():
            own = [each for each in changes if self._finder.file_of(source, each.steps) == name]
            try:
                text = (texts or {}).get(file.path, file.text)
                text = edited(text, name, own, source, of_entries=name in self._finder.tables)
                if not is_spreadsheet(name):
                    self._in(text)
            except SourceError:
                raise EditError(f"this change would spoil {file.path.name}, so it was not made.") from None
            saved.append(FileChange(file.path, file.encoded(file.text), file.encoded(text)))
        return saved

    def _changes(self, new: Json) -> Iterator[Change]:
        steps, old = self.item.steps, self.value
        if not self._is_grid:
            yield from (self._in_order(change, new) for change in differences(old, new, steps))
            return
        # A cell may be written in any of several ways, so a field that differs is written whole.
        for key in dict.fromkeys([*old, *new]):
            yield from _cell_changes(old.get(key), new.get(key), (*steps, key), self.shape.member(key))

    def _in_order(self, change: Change, new: Json) -> Change:
        """Put a new key where the schema has it among those that are there."""
        steps = change.steps[len(self.item.steps) :]
        if not isinstance(change, Put) or not steps:
            return change
        *inner, key = steps
        for step in inner:
            new = new[step]
        order = self.shape.at(inner).keys
        later = order[order.index(str(key)) + 1 :] if key in order else []
        return replace(change, before=next((each for each in later if each in new and each != "id"), None))


def own_fields(item: Item, value: Json = None) -> dict[str, Json]:
    """Return an adopted record by its source's own keys, without those that a bundle adds."""
    value = item.record.value if value is None else value
    renamed = {key: str(steps[0]) for key, steps in (item.written or {}).items() if len(steps) == 1}
    fields = value.items() if isinstance(value, dict) else ()
    own = {key: each for key, each in fields if key in renamed or key not in (ORDER, "id", "copies", "art")}
    # An id or a count that was made from a field comes first, so that the field's own value wins.
    made = {renamed[key]: each for key, each in own.items() if key in renamed}
    return made | {key: each for key, each in own.items() if key not in renamed}


def _cell_changes(old: Json, new: Json, steps: Steps, shape: Shape) -> Iterator[Change]:
    parts = shape.item(0)
    has_ids = any("x-id" in parts.member(key).notes for key in parts.keys)
    if has_ids and isinstance(old, list) and isinstance(new, list):
        yield from differences(old, new, steps)
    elif old != new:
        yield Remove(steps) if new is None else Put(steps, new)


def _trimmed(new: Json, old: Json) -> Json:
    """Reading drops the spaces round a text, so new ones are not written."""
    if new == old:
        return new
    if isinstance(new, dict):
        return {
            key: _trimmed(each, old.get(key) if isinstance(old, dict) else None) for key, each in new.items()
        }
    if isinstance(new, list):
        return [each if isinstance(old, list) and each in old else _trimmed(each, None) for each in new]
    return new.strip() if isinstance(new, str) else new
