"""The records of one mapped file."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from questwright.link.items import Contents, searchable_text
from questwright.link.mapped.records import MappedRecord, RecordReader
from questwright.sources.files import is_spreadsheet, read_document
from questwright.sources.grid import Grid
from questwright.sources.holders import held_records
from questwright.sources.model import Reading, Source, SourceError, fold
from questwright.sources.tables import ROWS, find_headings, read_table, with_errors_marked


@dataclass(slots=True)
class MappedFile:
    contents: Contents
    """All but the records, which become items once their kinds are known."""
    records: list[tuple[Source, MappedRecord]] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    worksheets: list[str] = field(default_factory=list)
    """All of the workbook's."""
    worksheets_read: list[str | None] = field(default_factory=list)


def read_mapped(
    data: bytes,
    name: str,
    file: str,
    reader: RecordReader,
    read_grids: Callable[[bytes, str, str | None], list[Grid]],
    encoding: str | None,
) -> MappedFile:
    """`name` is the file's path in its pack, and `file` its name in messages."""
    result = MappedFile(Contents(files=[name]))
    try:
        if is_spreadsheet(name):
            grids = read_grids(data, file, encoding)
            result.worksheets = [grid.worksheet for grid in grids if grid.worksheet]
            grids = _worksheets(grids, reader, result)
            result.worksheets_read = [grid.worksheet for grid in grids]
            readings = [_table(grid, reader) for grid in grids]
        else:
            readings = [read_document(data, file, encoding)]
    except SourceError as error:
        result.contents.diagnostics.append(error.diagnostic)
        readings = []
    known = {*reader.shape.keys, *reader.map.fields}
    stem, is_json = PurePosixPath(name).stem, name.lower().endswith(".json")
    for reading in readings:
        result.contents.take_faults_of(reading)
        result.headings += reading.headings
        path = ROWS if is_spreadsheet(name) else reader.map.records or _list_named(reading, reader, known)
        for held in held_records(reading.value, path, known):
            result.records.append((reading.source, reader.read(held, stem, is_json=is_json)))
    if not readings or not all(reading.whole for reading in readings):
        result.contents.unread.append(searchable_text(data, f"{reader.map.kind} {name}"))
    return result


def _list_named(reading: Reading, reader: RecordReader, known: set[str]) -> str:
    """Return the kind's name if the file lists its records under that, as Questwright's own files do."""
    value, kind = reading.value, reader.map.kind
    return (
        kind
        if isinstance(value, dict) and isinstance(value.get(kind), list) and not known & value.keys()
        else ""
    )


def _worksheets(grids: list[Grid], reader: RecordReader, result: MappedFile) -> list[Grid]:
    """Return the worksheet that is named, else the one called as the kind is, else all that show."""
    wanted = reader.map.worksheet
    named = [grid for grid in grids if grid.worksheet == wanted]
    named = named or [grid for grid in grids if fold(grid.worksheet or "") == fold(wanted or reader.map.kind)]
    if named or not wanted:
        return named or [grid for grid in grids if not grid.hidden]
    result.contents.faults.append(reader.map.missing_worksheet(result.worksheets))
    return []


def _table(grid: Grid, reader: RecordReader) -> Reading:
    shape, grid = reader.shape, with_errors_marked(grid)
    expected = [*shape.keys, *reader.map.fields]
    if grid.unusable and (top := find_headings(grid.rows, expected)) is not None:
        # A designer's own calculations may fail, as in a division by zero, and no card shows them.
        hidden = {fold(key) for key in shape.keys if shape.member(key).get("x-card") == "hidden"}
        unusable = {at: why for at, why in grid.unusable.items() if fold(grid.text(top, at[1])) not in hidden}
        grid = replace(grid, unusable=unusable)
    nested = [key for key in shape.keys if shape.member(key).types & {"object", "array"}]
    return read_table(grid, expected, nested)
