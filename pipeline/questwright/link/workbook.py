"""A pack's own records as worksheets to write in: rules as sentences, and a row for each option."""

import copy
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from questwright.link.entries import ADVENTURE, NUMBER, OPTIONS
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.records import Json
from questwright.schema.catalog import Kind
from questwright.schema.rows import Cells, cells_of, field_of, shorthand, table_of
from questwright.schema.shapes import Shape
from questwright.sources.files import ADVENTURES, ENTRIES
from questwright.sources.grid_writer import Column
from questwright.sources.model import Steps

_RARELY_WANTED = ("replaces", "origin", "set", ENTRIES, OPTIONS)


class Workbook:
    """`box` is the game's model of the content, in English, which gives sentences their names.

    With `spare_columns`, unused fields have a column too. With `spare_sheets`, unused kinds have a sheet.
    """

    def __init__(
        self, linker: Linker, box: object, *, spare_columns: bool = False, spare_sheets: bool = False
    ) -> None:
        self._linker, self._kinds = linker, linker.catalog.kinds
        self._language, self._spare_columns = linker.own.get("language", "en"), spare_columns
        self._box = box
        self._entry_kinds = self._parts_of_adventures()
        rows: dict[str, list[Cells]] = defaultdict(list)
        for item in linker.own_files.items:
            for name, cells in self._rows(item):
                rows[name].append(cells)
        names = sorted(rows)
        if spare_sheets:
            names += [name for name in [*self._kinds, ENTRIES] if name not in rows and self._keys(name)]
        self.sheets = {name: self._table(name, rows[name]) for name in names}

    def columns(self) -> dict[str, list[Column]]:
        return {name: [self._column(name, each) for each in rows[0]] for name, rows in self.sheets.items()}

    def _parts_of_adventures(self) -> tuple[Kind, Kind] | None:
        """Return an entry and an option as if they were kinds, if the game has them."""
        if ADVENTURES not in self._kinds or ENTRIES in self._kinds:
            return None
        entry = self._kinds[ADVENTURES].shape.member(ENTRIES).item(0)
        option = entry.member(OPTIONS).item(0)
        if NUMBER not in entry.keys or not option.keys or "id" in (*entry.keys, *option.keys):
            return None
        return Kind("", "entry", entry.nodes[0], entry.shapes), Kind(
            "", "option", option.nodes[0], entry.shapes
        )

    def _rows(self, item: Item) -> Iterator[tuple[str, Cells]]:
        record = _with_paths(item)
        write = partial(cells_of, language=self._language, worded=partial(self._sentences, item))
        if item.kind.name != ADVENTURES or not self._entry_kinds or not record.get(ENTRIES):
            yield item.kind.name, write(record, item.kind)
            return
        entry_kind, option_kind = self._entry_kinds
        for place, entry in enumerate(record.pop(ENTRIES)):
            options = entry.pop(OPTIONS) if entry.get(OPTIONS) else []
            first = write(entry, entry_kind, steps=(ENTRIES, place)) | ({} if place else {ADVENTURE: item.id})
            later = [
                write(option, option_kind, steps=(ENTRIES, place, OPTIONS, index))
                for index, option in enumerate(options)
            ]
            has_own_rules = any(field_of(heading)[0] in option_kind.shape.keys for heading in first)
            if (
                later
                and not has_own_rules
                and {field_of(each)[0] for each in later[0]} - {*entry_kind.shape.keys}
            ):
                first |= later.pop(0)
            yield from ((ENTRIES, cells) for cells in (first, *later))
        if len(header := write(record, item.kind)) > 1:
            yield ADVENTURES, header

    def _sentences(self, item: Item, value: Json, shape: Shape, steps: Steps) -> str | None:
        rules, shape = (value, shape.item(0)) if isinstance(value, list) else ([value], shape)
        if not (
            rules and (sort := shape.get("x-sentences")) and (grammar := self._linker.shorthand.sentences)
        ):
            return None
        where = item.kind.name, item.record.value, steps
        text = grammar.wording(rules, sort, grammar.voice_at(*where), self._box)
        back = grammar.expand(text, sort, *where)
        ours, theirs = (
            [shorthand(rule, shape, self._language) for rule in each] for each in (rules, back.rules)
        )
        # A cell that starts otherwise would be taken for YAML.
        return text if text[:1].isupper() and not back.faults and ours == theirs else None

    def _keys(self, name: str) -> list[str]:
        if name in self._kinds:
            keys = ["id", *self._kinds[name].shape.keys]
            return [] if name == ADVENTURES and set(keys) <= {"id", *_RARELY_WANTED} else keys
        if not self._entry_kinds:
            return []
        entry, option = (kind.shape.keys for kind in self._entry_kinds)
        return [ADVENTURE, *(key for key in entry if key not in option), *option]

    def _table(self, name: str, rows: list[Cells]) -> list[list[str]]:
        keys = self._keys(name) or ["id"]
        spare = [key for key in keys if key not in _RARELY_WANTED and "." not in key]
        return table_of(rows, keys, spare if self._spare_columns else keys[:1])

    def _column(self, name: str, heading: str) -> Column:
        kinds = [self._kinds[name]] if name in self._kinds else reversed(self._entry_kinds or ())
        shape = next((found for kind in kinds if (found := kind.shape.at(field_of(heading))).nodes), None)
        if shape is None:
            return Column(
                "The adventure that this row and those below it belong to." if heading == ADVENTURE else ""
            )
        description = shape.get("description") or ""
        shape = shape.item(0) if shape.types == {"array"} else shape
        target = shape.notes.get("x-ref", [])
        targets = [kind for kind in ([target] if isinstance(target, str) else target) if kind in self._kinds]
        records = [item for kind in targets for item in self._linker.index.records[kind].values()]
        is_own = all(item.pack == self._linker.own.id for item in records)
        if len(targets) == 1 and targets[0] in self.sheets and targets[0] != ADVENTURES and is_own:
            return Column(description, ids_in=targets[0])
        listed = [str(each) for each in shape.get("enum") or () if type(each) in (str, int)]
        truths = ["true", "false"] if shape.types == {"boolean"} else []
        return Column(description, sorted(item.id for item in records) or listed or truths)


def _with_paths(item: Item) -> Json:
    """Return a copy of a record with its pictures' paths, where linking has put their hashes."""
    record = copy.deepcopy(item.record.value)
    for marked in item.record.annotated:
        if "x-asset" in marked.shape.notes and not marked.on_key:
            holder = record
            for step in marked.steps[:-1]:
                holder = holder[step]
            holder[marked.steps[-1]] = marked.value
    return record
