"""Adventures from tables named `entries`, which have a row for each option."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from questwright.diagnostics import Place
from questwright.link.faults import SourceFinding
from questwright.records import Json
from questwright.schema.catalog import Kind
from questwright.schema.checks import SCHEMA
from questwright.sources.files import ENTRIES
from questwright.sources.grid import CELL, first_cell
from questwright.sources.holders import Held
from questwright.sources.model import Locator, Plain, Reading, Row, Source, SourceAt, fold, slug

ADVENTURE, NUMBER, OPTIONS = "adventure", "number", "options"


@dataclass(slots=True)
class _Adventure:
    table: Reading
    name: str
    """Its id or its name, as the table has it."""
    entries: list[Row] = field(default_factory=list)


class EntryTables:
    """Joins the tables' entries to the `headers`: adventures that were written elsewhere, with no entries."""

    def __init__(
        self, tables: Sequence[Reading], headers: Sequence[tuple[Source, Held]], kind: Kind, pack: str
    ) -> None:
        self.faults: list[SourceFinding] = []
        self._headers, self._kind, self._pack = headers, kind, pack
        entry = kind.shape.member(ENTRIES).item(0)
        self._entry_keys = set(map(fold, entry.keys))
        self._option_keys = set(map(fold, entry.member(OPTIONS).item(0).keys))
        self._adventures = [adventure for table in tables for adventure in self._read(table)]

    def records(self) -> Iterator[tuple[Source, Held]]:
        waiting = list(self._headers)
        for adventure in self._adventures:
            header = next((each for each in waiting if _is_called(each[1].value, adventure.name)), None)
            if header:
                waiting.remove(header)
                source, (steps, fields, _) = header
            else:
                source, steps, fields = adventure.table.source, (), self._fields_for(adventure.name)
            joined = Source(source.file, partial(_locator, adventure, header))
            yield joined, Held(steps, type(fields)({**fields, ENTRIES: adventure.entries}))
        yield from waiting

    def _fields_for(self, name: str) -> Json:
        own_id = slug(name) or self._pack
        is_title = name and own_id != name and "name" in self._kind.shape.keys
        return {"id": Plain(own_id), "name": Plain(name)} if is_title else {"id": Plain(own_id)}

    def _read(self, table: Reading) -> list[_Adventure]:
        by_name: dict[str, _Adventure] = {}
        name = ""
        for row in table.value[ENTRIES]:
            cells = Row({fold(heading): cell for heading, cell in row.items()})
            written = cells.pop(ADVENTURE, name)
            name = written if isinstance(written, str) else name
            if cells:
                self._add(by_name.setdefault(slug(name), _Adventure(table, name)), cells)
        return [adventure for adventure in by_name.values() if adventure.entries]

    def _add(self, adventure: _Adventure, cells: Row) -> None:
        entry = adventure.entries[-1] if adventure.entries else Row()
        option = Row({key: cell for key, cell in cells.items() if key in self._option_keys})
        own = Row({key: cell for key, cell in cells.items() if key not in option})
        changed = [key for key in own if own[key] != entry.get(key)]
        if NUMBER in own and changed:
            adventure.entries.append(entry := own)
            if (
                option.keys() <= self._entry_keys
            ):  # With no prompt and no condition, the rules are the entry's.
                entry |= option
                return
        elif not entry:
            self._refuse(adventure, cells, "this row has no number")
            return
        elif misplaced := [key for key in changed if key in self._entry_keys]:
            self._refuse(
                adventure, own[misplaced[0]], f'"{misplaced[0]}" belongs in the first row of an entry'
            )
        else:
            option |= {key: own[key] for key in changed}
        if option and isinstance(entry.setdefault(OPTIONS, []), list):
            entry[OPTIONS].append(option)
        elif option:
            self._refuse(
                adventure, option, f'this entry has "{OPTIONS}" in a column, so it can have none in rows'
            )

    def _refuse(self, adventure: _Adventure, cells: Json, message: str) -> None:
        hint = "Start each entry with a number. A row with none is one more option of the entry above."
        at = SourceAt(adventure.table.source, (CELL, first_cell(cells).row, first_cell(cells).column))
        self.faults.append(SourceFinding(SCHEMA, message, at, hint))


def _is_called(header: Json, name: str) -> bool:
    """A table that names no adventure belongs to the first that lacks entries."""
    names = [value for key, value in header.items() if fold(key) in ("id", "name") and isinstance(value, str)]
    return not name or slug(name) in map(slug, names)


def _locator(adventure: _Adventure, header: tuple[Source, Held] | None) -> Locator:
    in_table, start = adventure.table.source.locator(), len(header[1].steps) if header else 0
    in_header = header[0].locator() if header else None
    top = in_table(SourceAt(adventure.table.source)).line - 1

    def find(at: SourceAt) -> Place:
        steps = at.steps[start:]
        if in_header and steps[:1] != (ENTRIES,):
            return in_header(at)
        value: Json = adventure.entries
        if steps[:1] != (ENTRIES,) and adventure.name:
            value = adventure.name
        for step in steps[1:]:
            if isinstance(value, list) and isinstance(step, int):
                value = value[step]
            elif isinstance(value, Row):
                inner = [cell for key, cell in value.items() if fold(key) == fold(str(step))]
                if not inner:
                    break
                value = inner[0]
        cell = first_cell(value)
        is_heading = at.on_key and len(steps) in (3, 5) and value is cell
        return in_table(SourceAt(at.source, (CELL, top if is_heading else cell.row, cell.column)))

    return find
