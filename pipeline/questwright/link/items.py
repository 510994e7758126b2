"""The records of a pack's files, each validated on its own."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import Any

from questwright import limits
from questwright.diagnostics import Diagnostic, Finding, Place, Suggester
from questwright.diagnostics.checks import address
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding, traced
from questwright.link.manifest import Manifest
from questwright.link.origins import Mention, Origin, origin_of
from questwright.link.source_maps import SourceMap, source_maps
from questwright.records import Json
from questwright.schema.catalog import Catalog, Kind
from questwright.schema.checks import SCHEMA
from questwright.schema.shapes import Shape
from questwright.schema.validation import Validated, validate
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.files import ADVENTURES, ENTRIES, is_spreadsheet, read_source
from questwright.sources.holders import Held, held_records
from questwright.sources.model import Reading, Row, Source, SourceAt, SourceError, Steps, fault, fold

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
    written: Mapping[str, Steps] | None = None
    """Where the source has the keys that it calls something else."""
    own_shape: Shape | None = None
    """What its owner's schema says of a record that `sources` maps, by the source's own keys."""
    faults: Sequence[SourceFinding] = ()
    raw: Json = None
    """As it was read, if it is invalid. It may yet be valid with its sentences and names written out."""
    origins: Mapping[Steps, Origin] | None = None
    mentions: Sequence[Mention] = ()
    named: Container[Steps] = ()
    """The references of the long form that were written as names."""

    def get(self, key: str) -> Json:
        return self.record.value.get(key) if isinstance(self.record.value, dict) else None

    @property
    def id(self) -> str:
        """Empty if the record has none."""
        written = self.get("id")
        return str(written) if isinstance(written, str | int) else ""

    def at(self, *steps: str | int, on_key: bool = False, needle: str = "") -> SourceAt:
        if self.origins:
            steps, sentence = origin_of(steps, self.origins)
            on_key, needle = on_key and not sentence, sentence or needle
        if self.written and steps and steps[0] in self.written:
            steps = (*self.written[str(steps[0])], *steps[1:])
        return SourceAt(self.source, (*self.steps, *steps), on_key, needle)

    def traced(self, finding: Finding) -> SourceFinding:
        """Trace a finding whose address starts inside the record."""
        assert finding.check
        at = self.at(*address(finding.at), on_key=finding.on_key)
        return SourceFinding(finding.check, finding.message, at, finding.hint, (), self.pack, [self.id])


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
    notes: list[str] = field(default_factory=list)
    """What the summary says of how files were read."""
    entry_tables: list[Reading] = field(default_factory=list)
    headers: list[tuple[Source, Held]] = field(default_factory=list)
    """Adventures with no entries of their own, which a table may give them."""

    def take_faults_of(self, reading: Reading, pack: str = "") -> None:
        self.diagnostics += reading.faults
        self.faults += [traced(finding, SourceAt(reading.source), pack) for finding in reading.warnings]
        self.aliased += [reading.aliased] if reading.aliased else []
        self.notes += reading.notes

    def add(self, other: "Contents") -> None:
        for name in self.__slots__:
            getattr(self, name).extend(getattr(other, name))


Memory = dict[object, tuple[object, Any]]
"""What each file held when it was last read, so that a watcher validates only what has changed."""


def read_items(
    pack: Manifest,
    catalog: Catalog,
    memory: Memory | None = None,
    layouts: Container[str] = (),
    mapped: Contents | None = None,
) -> Contents:
    """Read a pack's source files. If `sources` gives kinds with schemas of their own, those are `mapped`."""
    contents, listing = mapped or Contents(), pack.listing
    for name, source_map in _files_to_read(pack, contents, with_kinds=mapped is None):
        if name in layouts:
            continue
        try:
            data = pack.read(name, pack.shown(name))
        except SourceError as error:
            contents.add(Contents(diagnostics=[error.diagnostic], unread=[""], files=[name]))
            continue
        known = {} if memory is None else memory
        key = (pack.folder / name, source_map.kind)
        stamp = (data, pack.id, pack.get("language"), pack.get("encoding"), catalog, source_map)
        if key not in known or known[key][0] != stamp:
            known[key] = (stamp, _read_file(data, name, pack, catalog, source_map))
        contents.add(known[key][1])
        if excess := excess_of(len(contents.items), contents):
            found = fault(LIMIT_EXCEEDED, f"with this file, {excess}", Place(pack.shown(name)))
            return Contents(diagnostics=[found], unread=[""])
    _join_entries(pack, catalog, contents)
    read = dict.fromkeys([*contents.files, *(name for name in listing.sources if name in layouts)])
    others = listing.sources if pack.get("sources") else listing.skipped + listing.schemas
    contents.files = list(read)
    contents.skipped = sorted({*contents.skipped, *others} - read.keys())
    return contents


def _join_entries(pack: Manifest, catalog: Catalog, contents: Contents) -> None:
    records: Iterable[tuple[Source, Held]] = contents.headers
    if contents.entry_tables:
        from questwright.link.entries import EntryTables

        tables = EntryTables(contents.entry_tables, contents.headers, catalog.kinds[ADVENTURES], pack.id)
        records = tables.records()
        contents.faults += tables.faults
        contents.meant_kinds += [ADVENTURES] if tables.faults else []
    for source, held in records:
        _add_item(held, catalog.kinds[ADVENTURES], source, pack, contents)


def _files_to_read(pack: Manifest, contents: Contents, with_kinds: bool) -> Iterator[tuple[str, SourceMap]]:
    listing = pack.listing
    for source_map in source_maps(pack) or [SourceMap(("**",))]:
        names = source_map.select(listing.sources)
        contents.diagnostics += [listing.strays[name] for name in source_map.select(listing.strays)]
        if source_map.at and not names:
            message = f"no file matches {' or '.join(source_map.files)}"
            hint = Suggester(listing.sources).hint(source_map.files[0])
            hint = (
                hint
                or "Give its path from the folder of pack.yaml, with * for any name and ** for any folders."
            )
            contents.faults.append(
                SourceFinding(UNKNOWN_REFERENCE, message, source_map.key_at("files"), hint)
            )
        if with_kinds:
            contents.faults += source_map.keys_for_custom_games()
        if with_kinds or not source_map.kind:
            yield from ((name, source_map) for name in names)


def excess_of(records: int, contents: Contents) -> str | None:
    if records > limits.RECORDS:
        return f"the pack has more than {limits.RECORDS:,} records"
    if sum(contents.aliased) > limits.ALIAS_VALUES:
        return f"aliases add more than {limits.ALIAS_VALUES:,} values to the pack"
    return None


def searchable_text(data: bytes, name: str) -> str:
    """Return what to search for names that an unreadable file may hold. Nothing stands for any name."""
    if len(data) > SEARCHED or name.lower().endswith(".xlsx"):
        return ""
    text = data.replace(b"\0", b"").decode("latin-1")
    return f"{name} {text}".lower()


def _read_file(data: bytes, name: str, pack: Manifest, catalog: Catalog, source_map: SourceMap) -> Contents:
    contents, kind = Contents(files=[name]), source_map.kind
    if kind and kind not in (*catalog.kinds, ENTRIES):
        hint = Suggester(catalog.kinds).hint(kind)
        contents.faults.append(
            SourceFinding(SCHEMA, f'there is no kind "{kind}"', source_map.key_at("kind"), hint)
        )
        return replace(contents, unread=[""])
    readings = read_source(
        data, pack.shown(name), catalog.kinds, pack.get("encoding"), kind, source_map.worksheet
    )
    if source_map.worksheet and not readings:
        contents.faults.append(source_map.missing_worksheet([]))
    for reading in readings:
        if isinstance(reading, SourceError):
            contents.diagnostics.append(reading.diagnostic)
        elif isinstance(reading.value, dict) and not kind and _is_no_source(reading.value.keys(), catalog):
            return Contents(skipped=[name])
        else:
            contents.take_faults_of(reading, pack.id)
            if _is_table_of_entries(reading, catalog):
                contents.entry_tables.append(reading)
            elif kind in catalog.kinds and not is_spreadsheet(name):
                held = held_records(reading.value, source_map.records, catalog.kinds[kind].shape.keys)
                _validate(held, catalog.kinds[kind], reading.source, pack, contents)
            elif not _take_records(reading, pack, catalog, contents):
                reading.whole = False
            if reading.whole:
                continue
        contents.unread.append(searchable_text(data, name))
    return contents


def _is_table_of_entries(reading: Reading, catalog: Catalog) -> bool:
    has_entries = ADVENTURES in catalog.kinds and ENTRIES in catalog.kinds[ADVENTURES].shape.keys
    return (
        has_entries and ENTRIES not in catalog.kinds and bool(reading.headings) and ENTRIES in reading.value
    )


def _is_no_source(keys: Set[str], catalog: Catalog) -> bool:
    """A bundle, or a layout that no kind uses at present."""
    layout_keys = {"extends", "size", "form", "colours", "face", "back"} - catalog.kinds.keys()
    return keys >= {"sha256", "format"} or (bool(keys) and keys <= layout_keys)


def _take_records(reading: Reading, pack: Manifest, catalog: Catalog, contents: Contents) -> bool:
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
        held = (Held((kind.name, index), raw) for index, raw in enumerate(records))
        _validate(held, kind, source, pack, contents)
    return whole


def _validate(held: Iterable[Held], kind: Kind, source: Source, pack: Manifest, contents: Contents) -> None:
    for steps, raw, key in held:
        if key is not None and isinstance(raw, dict):
            raw = {"id": key} | raw
        if kind.name == ADVENTURES and isinstance(raw, dict) and ENTRIES not in map(fold, raw):
            contents.headers.append((source, Held(steps, raw)))
        else:
            _add_item(Held(steps, raw), kind, source, pack, contents)


def _add_item(held: Held, kind: Kind, source: Source, pack: Manifest, contents: Contents) -> None:
    item = Item(kind, pack.id, source, held.steps, validate(held.value, kind, pack.get("language", "en")))
    contents.items.append(item)
    if item.record.faults:
        item.faults = [
            item.traced(replace(each, hint=_hint(each, held.value))) for each in item.record.faults
        ]
        item.raw = None if item.record.valid else held.value
        contents.faults += item.faults


def _hint(finding: Finding, raw: Json) -> str | None:
    """An unknown column is one fault, so its hint must not differ from row to row."""
    stray_column = isinstance(raw, Row) and finding.on_key and len(address(finding.at)) == 1
    if stray_column and not (finding.hint or "").startswith("Did you mean"):
        return "To keep notes in this column, start its heading with #."
    return finding.hint
