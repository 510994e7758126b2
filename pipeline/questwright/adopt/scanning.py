"""Reading every file of a folder, and sorting it into records, schemas and the rest."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from questwright import limits
from questwright.adopt.batches import batches_in, is_schema
from questwright.adopt.model import Batch
from questwright.adopt.passing_over import TOOL_FOLDERS, is_in_translation_folder, reason_for_file
from questwright.adopt.worksheets import batch_of
from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.schema.values import untyped
from questwright.sources.files import is_spreadsheet, read_document, read_grids
from questwright.sources.folder import list_sources
from questwright.sources.model import SourceError
from questwright.sources.text import read_bytes

MOST_FILES = 20_000
MOST_BYTES = 32 * 2**20
EMPTY = "empty files"
_OTHER_FORMATS = (".jsonl", ".ndjson", ".json5", ".jsonc", ".toml", ".xml", ".sqlite", ".db")
_OTHER_SPREADSHEETS = (".ods", ".xls", ".xlsm", ".xlsb", ".numbers")


@dataclass(slots=True)
class Scan:
    batches: list[Batch] = field(default_factory=list)
    schemas: dict[str, Json] = field(default_factory=dict)
    passed_over: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Files and worksheets, by the reason."""
    unreadable: dict[str, SourceError] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    records: int = 0

    def count(self, records: int) -> None:
        self.records += records
        if self.records > limits.RECORDS:
            raise too_much(f"{limits.RECORDS:,} records or rows")


def scan_folder(folder: Path, only: str | None, encoding: str | None) -> Scan:
    """Read the folder, or `only` one of its files."""
    scan = Scan()
    if only:
        _read_all(scan, folder, [only], encoding)
        return scan
    listing = list_sources(folder, enters=lambda name: name.rpartition("/")[2] not in TOOL_FOLDERS)
    names = {*listing.sources, *listing.schemas}
    has_originals = not all(map(is_in_translation_folder, filter(_may_be_data, listing.sources)))
    wanted = []
    for name in sorted(names):
        if has_originals and is_in_translation_folder(name):
            scan.passed_over["translations"].append(name)
        elif "schema" not in name.lower() and (reason := reason_for_file(name, names)):
            scan.passed_over[reason].append(name)
        else:
            wanted.append(name)
    _read_all(scan, folder, wanted, encoding)
    for name in listing.skipped:
        if name.lower().endswith(_OTHER_SPREADSHEETS):
            scan.passed_over["spreadsheets that must first be saved as xlsx"].append(name)
        elif name.lower().endswith(_OTHER_FORMATS):
            scan.passed_over["formats that are not read"].append(name)
        elif name.endswith("/"):
            scan.passed_over["folders of other tools or packs"].append(name)
    return scan


def _may_be_data(name: str) -> bool:
    return "schema" not in name.lower() and not reason_for_file(name, ())


def _read_all(scan: Scan, folder: Path, names: list[str], encoding: str | None) -> None:
    if len(names) > MOST_FILES:
        raise too_much(f"{MOST_FILES:,} data files")
    sizes = [(folder / name).stat().st_size for name in names]
    if sum(size for size in sizes if size <= limits.FILE_BYTES) > MOST_BYTES:
        raise too_much(f"{MOST_BYTES // 2**20} MB of data files")
    for name in names:
        _read(scan, folder, name, encoding)


def too_much(limit: str) -> QuestwrightError:
    return QuestwrightError(
        f"there are more than {limit} here, so nothing was written. Adopt a smaller folder."
    )


def _read(scan: Scan, folder: Path, name: str, encoding: str | None) -> None:
    try:
        data = read_bytes(folder / name, name)
        if is_spreadsheet(name):
            for grid in read_grids(data, name, encoding):
                scan.count(sum(map(any, grid.rows)))
                found = batch_of(name, grid)
                if isinstance(found, str):
                    scan.passed_over[found].append(
                        f'"{grid.worksheet}" in {name}' if grid.worksheet else name
                    )
                else:
                    scan.batches.append(found)
                    scan.notes += found.notes
            return
        document = read_document(data, name, encoding).value
    except SourceError as error:
        scan.unreadable[name] = error
        return
    if is_schema(name, document):
        scan.schemas[name] = document if name.lower().endswith(".json") else untyped(document)
    elif batches := list(batches_in(name, document)):
        scan.count(sum(len(batch.records) for batch in batches))
        scan.batches += batches
    elif document in (None, []):
        scan.passed_over[EMPTY].append(name)
    else:
        scan.passed_over["files with no records"].append(name)
