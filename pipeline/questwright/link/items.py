"""The records of a pack's files, each validated on its own."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from pathlib import Path

from questwright import limits
from questwright.diagnostics import Diagnostic, Finding, Place, Suggester
from questwright.diagnostics.checks import address
from questwright.link.faults import SourceFinding, traced
from questwright.link.manifest import Manifest
from questwright.records import Json
from questwright.schema.catalog import Catalog, Kind
from questwright.schema.checks import SCHEMA
from questwright.schema.validation import Validated, validate
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.files import read_source
from questwright.sources.folder import shown
from questwright.sources.model import Reading, Row, Source, SourceAt, SourceError, Steps, fault

SEARCHED = 2**19
"""Past this many bytes of unreadable text, it is taken to hold any name that is missing."""


@dataclass(eq=False, slots=True)
class Item:
    """A record with where it was written."""

    kind: Kind
    pack: str
    source: Source
    steps: Steps
    record: Validated

    def get(self, key: str) -> Json:
        return self.record.value.get(key) if isinstance(self.record.value, dict) else None

    @property
    def id(self) -> str:
        """Empty if the record has none."""
        written = self.get("id")
        return str(written) if isinstance(written, str | int) else ""

    def at(self, *steps: str | int, on_key: bool = False, needle: str = "") -> SourceAt:
        return SourceAt(self.source, (*self.steps, *steps), on_key, needle)


@dataclass(slots=True)
class Contents:
    """What some files hold."""

    items: list[Item] = field(default_factory=list)
    faults: list[SourceFinding] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """The text of files that could not be read whole; empty for one that is not text."""
    meant_kinds: list[str] = field(default_factory=list)
    """The kinds that misspelt ones were probably meant to be."""
    files: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    aliased: list[int] = field(default_factory=list)
    """How many values aliases add, for each file that has any."""

    def add(self, other: "Contents") -> None:
        for name in self.__slots__:
            getattr(self, name).extend(getattr(other, name))


Memory = dict[Path, tuple[object, Contents]]
"""What each file held when it was last read, so that a watcher validates only what has changed."""


def read_items(
    pack: Manifest, catalog: Catalog, memory: Memory | None = None, layouts: Container[str] = ()
) -> Contents:
    listing = pack.listing()
    contents = Contents(diagnostics=listing.faults, skipped=sorted(listing.skipped + listing.schemas))
    language = pack.get("language", "en")
    folder = shown(pack.folder)
    within = set(folder.split("/")) <= {".", ".."}
    for name in listing.sources:
        if name in layouts:
            contents.files.append(name)
            continue
        path = pack.folder / name
        try:
            data = pack.read(name, file := shown(path) if within else f"{folder}/{name}")
        except SourceError as error:
            contents.add(Contents(diagnostics=[error.diagnostic], unread=[""], files=[name]))
            continue
        stamp = (data, pack.id, language, catalog)
        if memory is None:
            contents.add(_read_file(data, name, file, pack.id, language, catalog))
        else:
            if path not in memory or memory[path][0] != stamp:
                memory[path] = (stamp, _read_file(data, name, file, pack.id, language, catalog))
            contents.add(memory[path][1])
        if excess := _excess(contents):
            found = fault(LIMIT_EXCEEDED, f"with this file, {excess}", Place(file))
            return Contents(diagnostics=[found], unread=[""])
    return contents


def _excess(contents: Contents) -> str | None:
    if len(contents.items) > limits.RECORDS:
        return f"the pack has more than {limits.RECORDS:,} records"
    if sum(contents.aliased) > limits.ALIAS_VALUES:
        return f"aliases add more than {limits.ALIAS_VALUES:,} values to the pack"
    return None


def _read_file(data: bytes, name: str, file: str, pack: str, language: str, catalog: Catalog) -> Contents:
    contents = Contents(files=[name])
    for reading in read_source(data, file, catalog.kinds):
        if isinstance(reading, SourceError):
            contents.diagnostics.append(reading.diagnostic)
        elif isinstance(reading.value, dict) and reading.value.keys() >= {"sha256", "format"}:
            return Contents(skipped=[name])
        else:
            contents.diagnostics += reading.faults
            contents.aliased += [reading.aliased] if reading.aliased else []
            if _take_records(reading, pack, language, catalog, contents) and reading.whole:
                continue
        searchable = len(data) <= SEARCHED and not name.lower().endswith(".xlsx")
        text = data.replace(b"\0", b"").decode("latin-1") if searchable else None
        contents.unread.append("" if text is None else f"{name} {text}".lower())
    return contents


def _take_records(reading: Reading, pack: str, language: str, catalog: Catalog, contents: Contents) -> bool:
    """Validate each record, and say whether all could be found."""
    source, before = reading.source, len(contents.faults)
    if not isinstance(reading.value, dict | None):
        hint = (
            f"Start it with a kind, as in {next(iter(catalog.kinds), 'cards')}:, and list the records below."
        )
        contents.faults.append(
            SourceFinding(SCHEMA, "this file does not say what kind its records are", SourceAt(source), hint)
        )
        return False
    lists = []
    for name, records in (reading.value or {}).items():
        if name == "$schema":
            continue
        if name not in catalog.kinds:
            nearest = Suggester(catalog.kinds).nearest(name)
            contents.meant_kinds += [nearest] if nearest else catalog.kinds
            hint = f'Did you mean "{nearest}"?' if nearest else f"The kinds are: {', '.join(catalog.kinds)}."
            contents.faults.append(
                SourceFinding(SCHEMA, f'there is no kind "{name}"', SourceAt(source, (name,), True), hint)
            )
        elif isinstance(records, list):
            lists.append((catalog.kinds[name], records))
        elif records not in ("", "null", "~", None):
            hint = "Start each record with a dash."
            contents.faults.append(
                SourceFinding(SCHEMA, f'"{name}" must be a list', SourceAt(source, (name,)), hint)
            )
    whole = len(contents.faults) == before
    if len(contents.items) + sum(len(records) for _, records in lists) > limits.RECORDS:
        message = f"this file has more than {limits.RECORDS:,} records"
        contents.diagnostics.append(fault(LIMIT_EXCEEDED, message, Place(source.file)))
        return False
    for kind, records in lists:
        for index, raw in enumerate(records):
            item = Item(kind, pack, source, (kind.name, index), validate(raw, kind, language))
            contents.items.append(item)
            for finding in item.record.faults:
                worded = replace(finding, hint=_hint(finding, raw))
                contents.faults.append(traced(worded, item.at(), pack, [item.id]))
    return whole


def _hint(finding: Finding, raw: Json) -> str | None:
    """An unknown column is one fault, so its hint must not differ from row to row."""
    stray_column = isinstance(raw, Row) and finding.on_key and len(address(finding.at)) == 1
    if stray_column and not (finding.hint or "").startswith("Did you mean"):
        return "To keep notes in this column, start its heading with #."
    return finding.hint
