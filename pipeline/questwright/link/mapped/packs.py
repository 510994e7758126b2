"""All that the `sources` of some packs map to kinds."""

import os
import posixpath
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from questwright import limits
from questwright.diagnostics import Finding, Place, did_you_mean
from questwright.diagnostics.checks import address
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding, traced
from questwright.link.items import Contents, Item, Memory, excess_of
from questwright.link.manifest import Manifest
from questwright.link.mapped.files import MappedFile, read_mapped
from questwright.link.mapped.outlines import outline
from questwright.link.mapped.records import ORDER, RecordReader
from questwright.link.source_maps import SourceMap, source_maps
from questwright.records import At, Json
from questwright.schema.catalog import Kind, stem_of
from questwright.schema.external import ExternalSchema
from questwright.schema.values import untyped
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.files import read_document, read_grids
from questwright.sources.folder import inside, list_sources
from questwright.sources.model import Reading, SourceAt, SourceError, fault, fold
from questwright.sources.paths import as_tuple


@dataclass(slots=True)
class _Group:
    """What one item of `sources` gave."""

    reader: RecordReader
    files: list[MappedFile] = field(default_factory=list)

    def values(self) -> list[Json]:
        values = (mapped.record.value for file in self.files for _, mapped in file.records)
        return [value for value in values if isinstance(value, dict)]

    def headings(self) -> list[str]:
        return list(dict.fromkeys(heading for file in self.files for heading in file.headings))


class MappedPack:
    """Reading comes before linking here, since the records say what fields their kinds have."""

    def __init__(self, pack: Manifest, memory: Memory | None = None) -> None:
        self._pack, self._memory, self._encoding = pack, memory, pack.get("encoding")
        listing = pack.listing
        self._names = sorted([*listing.sources, *listing.schemas])
        self._schemas: dict[str, Reading] = {}
        self._grids = cache(read_grids)
        self._contents, self._groups = Contents(), list[_Group]()
        self._record_count = 0
        for source_map in source_maps(pack):
            if source_map.kind:
                self._read_group(source_map, source_map.select(listing.sources))
        self._contents.notes += self._worksheets_left()

    def _worksheets_left(self) -> Iterator[str]:
        files = [file for group in self._groups for file in group.files if file.worksheets]
        read = {(file.contents.files[0], sheet) for file in files for sheet in file.worksheets_read}
        for name, sheets in {file.contents.files[0]: file.worksheets for file in files}.items():
            if left := [sheet for sheet in sheets if (name, sheet) not in read]:
                yield f"{self._pack.shown(name)}: these worksheets are not read: {', '.join(left)}."

    @property
    def kinds(self) -> dict[str, SourceAt]:
        """Each kind, and where pack.yaml names it."""
        return {group.reader.map.kind: group.reader.map.key_at("kind") for group in self._groups}

    def add_outlines(self, schemas: dict[str, Json], kinds: Collection[str]) -> None:
        for group in self._groups:
            own = outline(group.reader, group.values(), group.headings(), kinds)
            schemas.setdefault(group.reader.map.kind, own)
            earlier = schemas[group.reader.map.kind]["properties"]
            earlier |= {key: value for key, value in own["properties"].items() if key not in earlier}

    def contents(self, kinds: Mapping[str, Kind]) -> Contents:
        contents, numbered = Contents(), Counter[tuple[str, str]]()
        contents.add(self._contents)
        order = Counter[str]()
        for group in self._groups:
            kind = kinds[group.reader.map.kind]
            contents.faults += self._unknown_kinds(group, kinds)
            unknown = dict(self._unknown_fields(group))
            contents.faults += unknown.values()
            if unknown.keys() & set(group.reader.map.id or ()):
                contents.unread.append("")
                continue
            for source, mapped in (each for file in group.files for each in file.records):
                record = mapped.record
                if mapped.name is not None:
                    numbered[kind.name, mapped.name] += 1
                    count = numbered[kind.name, mapped.name]
                    record.value["id"] = mapped.name if count == 1 else f"{mapped.name} #{count}"
                if isinstance(record.value, dict):
                    order[kind.name] += 1
                    record.value[ORDER] = order[kind.name]
                item = Item(
                    kind, self._pack.id, source, mapped.steps, record, mapped.written, group.reader.shape
                )
                contents.items.append(item)
                for finding in record.faults:
                    contents.faults.append(traced(finding, item.at(), self._pack.id, [item.id]))
        return contents

    def _read_group(self, source_map: SourceMap, names: list[str]) -> None:
        schema = self._schema(source_map)
        self._groups.append(group := _Group(RecordReader(source_map, schema)))
        if not names:
            self._contents.unread.append("")  # That is reported, and explains any name that is missing.
        for name in names:
            if name in self._schemas or self._record_count > limits.RECORDS:
                continue
            group.files.append(file := self._read_file(name, group.reader, schema))
            self._contents.add(file.contents)
            self._record_count += len(file.records)
            if excess := excess_of(self._record_count, self._contents):
                place = Place(self._pack.shown(name))
                self._contents.diagnostics.append(fault(LIMIT_EXCEEDED, f"with this file, {excess}", place))
                self._contents.unread.append("")
                self._record_count = limits.RECORDS + 1
                group.files.pop()

    def _read_file(self, name: str, reader: RecordReader, schema: ExternalSchema) -> MappedFile:
        file = self._pack.shown(name)
        try:
            data = self._pack.read(name, file)
        except SourceError as error:
            return MappedFile(Contents(diagnostics=[error.diagnostic], unread=[""], files=[name]))
        assert reader.map.at
        key = (self._pack.folder / name, reader.map.at.steps)
        stamp = (data, reader.map, schema.documents, self._encoding)
        if self._memory is not None and key in self._memory and self._memory[key][0] == stamp:
            remembered: MappedFile = self._memory[key][1]
            return remembered
        result = read_mapped(data, name, file, reader, self._grids, self._encoding)
        if self._memory is not None and not result.contents.faults:
            self._memory[key] = (stamp, result)
        return result

    def _schema(self, source_map: SourceMap) -> ExternalSchema:
        """Without `schema`, a kind has the file that is named for it, or no schema."""
        namesakes = (
            name for name in self._names if name.endswith(".json") and stem_of(name) == source_map.kind
        )
        path, mark, fragment = (source_map.schema or next(namesakes, "")).partition("#")
        name = posixpath.normpath(path.replace("\\", "/")) if path else ""
        if name and name not in self._names:
            self._names += _hidden_files(self._pack.folder, name)
        if name and name not in self._names:
            message, hint = f'no file "{path}" in the pack', did_you_mean(name, self._names)
            self._contents.faults.append(
                SourceFinding(UNKNOWN_REFERENCE, message, source_map.key_at("schema"), hint)
            )
            name = ""
        try:
            schema = ExternalSchema(name and name + mark + fragment, self._names, self._read_schema)
            if name and not schema.is_usable:  # It may refer to a folder that has not been listed.
                everything = list_sources(self._pack.folder)
                self._names = sorted({*self._names, *everything.sources, *everything.schemas})
                schema = ExternalSchema(name + mark + fragment, self._names, self._read_schema)
        except SourceError as error:
            self._contents.diagnostics.append(error.diagnostic)
            return ExternalSchema(None, (), self._read_schema)
        self._contents.faults += [self._in_schema(finding) for finding in schema.findings]
        return schema

    def _read_schema(self, name: str) -> Json:
        if name not in self._schemas:
            self._contents.files.append(name)
            file = self._pack.shown(name)
            self._schemas[name] = reading = read_document(self._pack.read(name, file), file, self._encoding)
            self._contents.diagnostics += reading.faults
        value = self._schemas[name].value
        return value if name.endswith(".json") else untyped(value)

    def _in_schema(self, finding: Finding) -> SourceFinding:
        name, *steps = address(finding.at)
        source = self._schemas[str(name)].source if name in self._schemas else self._pack.source
        return traced(replace(finding, at=At(steps)), SourceAt(source), self._pack.id)

    def _unknown_kinds(self, group: _Group, kinds: Mapping[str, Kind]) -> Iterator[SourceFinding]:
        for path, targets in group.reader.refs.items():
            for kind, _, field_name in (str(target).partition(".") for target in as_tuple(targets)):
                at = group.reader.map.key_at("refs", path)
                if kind not in kinds:
                    hint = did_you_mean(kind, kinds) or f"The kinds are: {', '.join(kinds)}."
                    yield SourceFinding(UNKNOWN_REFERENCE, f'there is no kind "{kind}"', at, hint)
                elif field_name and not {field_name, f"{field_name}_"} & set(kinds[kind].shape.keys):
                    message = f'no {kinds[kind].noun} has a field "{field_name}"'
                    yield SourceFinding(
                        UNKNOWN_REFERENCE, message, at, did_you_mean(field_name, kinds[kind].shape.keys)
                    )

    def _unknown_fields(self, group: _Group) -> Iterator[tuple[str, SourceFinding]]:
        reader, source_map, values = group.reader, group.reader.map, group.values()
        written = {
            steps[0]
            for file in group.files
            for _, each in file.records
            for steps in each.written.values()
            if steps
        }
        known = {
            *reader.shape.keys,
            *group.headings(),
            *map(str, written),
            *(key for value in values for key in value),
        }
        if source_map.id == ("id",) and "id" not in written:
            known.discard("id")
        spellings = set(map(fold, group.headings()))
        named = [("id", name) for name in source_map.id or ()] + [("refs", name) for name in source_map.refs]
        for key, name in [*named, ("copies", source_map.copies), ("art", source_map.art)] if values else ():
            if name and not {name, name.partition(".")[0]} & known and fold(name) not in spellings:
                message = f'no {reader.noun} has a field "{name}"'
                at = source_map.key_at(key, name)._replace(on_key=key == "refs")
                yield name, SourceFinding(UNKNOWN_REFERENCE, message, at, did_you_mean(name, known))


def _hidden_files(folder: Path, name: str) -> list[str]:
    """Return the files beside a schema in a folder that is not listed, such as .vscode."""
    holder = folder / posixpath.dirname(name)
    if "\0" in name or not inside(folder, holder) or not os.path.isdir(holder):  # noqa: PTH112
        return []
    files = (path for path in holder.iterdir() if path.is_file() and inside(folder, path))
    return [posixpath.join(posixpath.dirname(name), path.name) for path in files]
