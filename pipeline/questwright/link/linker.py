"""A pack and those it extends, read, merged and cross-referenced."""

import base64
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from questwright.diagnostics import Finding, did_you_mean
from questwright.diagnostics.checks import address
from questwright.link.changes import Change
from questwright.link.checks import CONFLICTING_PACKS, DUPLICATE_ID, UNKNOWN_REFERENCE
from questwright.link.content import Unresolved
from questwright.link.faults import SourceFinding
from questwright.link.index import Index
from questwright.link.items import Contents, Item, Memory, read_items
from questwright.link.layouts import LayoutFile, Layouts
from questwright.link.looks import looks_of
from questwright.link.manifest import Manifest
from questwright.link.numbering import Numbering
from questwright.link.references import Resolver
from questwright.link.shorthand import Shorthand
from questwright.link.texts import text_faults
from questwright.records import MANIFEST, NOWHERE, At, Json
from questwright.schema.catalog import Catalog
from questwright.schema.checks import SCHEMA
from questwright.schema.values import Annotated
from questwright.sources.model import SourceAt


class Linker:
    """`packs` come in order, each after those it extends."""

    def __init__(
        self,
        packs: Sequence[Manifest],
        catalog: Catalog,
        icons: Collection[str],
        memory: Memory | None = None,
        change: Change | None = None,
        mapped: Mapping[Manifest, Contents] | None = None,
    ) -> None:
        self.packs, self.own, self.catalog = packs, packs[-1], catalog
        self.index, self.unresolved, self.read = Index(), Unresolved(), Contents()
        self.assets: dict[str, Json] = {}
        self._loaded: dict[tuple[str, str, str], str | Finding] = {}
        self._layouts = Layouts(packs)
        self.read.diagnostics += self._layouts.diagnostics
        self.faults = [*self._manifest_faults(), *self._conflicts(), *self._layouts.faults]
        read = [
            read_items(pack, catalog, memory, self._layouts.paths_in(pack), (mapped or {}).get(pack))
            for pack in packs
        ]
        self.own_files = read[-1]
        self.shorthand = Shorthand((item for each in read for item in each.items), catalog.sentences)
        for pack, contents in zip(packs, read, strict=True):
            self.shorthand.write_out(contents, pack)
            if change:
                change.apply(pack, contents)
            whole = not self.read.unread
            self.read.add(contents)
            self.index.remove_inherited(pack, catalog.kinds, bases_whole=whole)
            for item in contents.items:
                self.index.add(item, bases_whole=whole)
        self._note_unresolved()
        items = [*self.index, *self.index.spare]
        written = [pack.record.value.get("icons") for pack in packs]
        icons = {*icons, *(name for names in written if isinstance(names, dict) for name in names)}
        self.numbering = Numbering(packs, self.index, catalog.kinds)
        dangling = list(Resolver(self.index, catalog.kinds, self.read.unread, self.unresolved).faults(items))
        # An adopted schema may also list the ids that a reference can name. One fault is enough.
        named = {fault.at for fault in dangling}
        self.faults += [
            *(fault for fault in self.read.faults if fault.check is not SCHEMA or fault.at not in named),
            *self.index.faults,
            *dangling,
            *text_faults(items, packs, icons),
            *self.numbering.faults(self.unresolved.unreadable_kinds),
            *self._asset_faults(items),
        ]
        if any(pack.get("constraints") for pack in packs):
            from questwright.link.constraints import constraint_faults

            self.faults += constraint_faults(
                packs, self.index, catalog.kinds, self.unresolved.unreadable_kinds
            )
        used = {written.replace("\\", "/").removeprefix("./") for _, written, _ in self._loaded}
        self.own_files.skipped = [name for name in self.own_files.skipped if name not in used]

    def records(self) -> dict[str, list[Json]]:
        """Return the valid records of each kind as the bundle holds them."""
        origins = {pack.id: pack.get("origin") for pack in self.packs}
        content: dict[str, list[Json]] = {}
        for kind, items in sorted(self.index.records.items()):
            for _, item in sorted(items.items()):
                if item.record.valid and item not in self.index.ambiguous:
                    record = {**item.record.value, "pack": item.pack}
                    record.pop("replaces", None)
                    if origins[item.pack]:
                        record.setdefault("origin", origins[item.pack])
                    if "numbers" in record:
                        record["copies"] = len(record["numbers"])
                        if code := self.numbering.set_of(item):
                            record["set"] = code
                    content.setdefault(kind, []).append(record)
        return content

    def pack_info(self) -> Json:
        info = {key: self.own.get(key) for key in ("id", "name", "language", "origin", "credits")}
        sets = self.numbering.sets.items()
        info["extends"] = [pack.id for pack in self.packs[:-1]]
        info["sets"] = [{"code": code} | ({"total": each.total} if each.total else {}) for code, each in sets]
        info |= looks_of(self.packs) | {"layouts": self._layouts.by_kind}
        return {key: value for key, value in info.items() if value}

    def trace_finding(self, finding: Finding) -> SourceFinding:
        """Trace a finding from its address in the content to its source."""
        assert finding.check
        at, pack, names = self.trace(address(finding.at))
        related = [self.trace(address(where)) for where in finding.related]
        if any(other == self.own.id for _, other, _ in related):
            pack = self.own.id
        at = at._replace(on_key=finding.on_key)
        return SourceFinding(
            finding.check, finding.message, at, finding.hint, [r[0] for r in related], pack, names
        )

    def trace(self, at: At) -> tuple[SourceAt, str, list[str]]:
        """Return where an address was written, in which pack, and what an `allow` may call it."""
        if len(at) > 1 and (item := self.index.records.get(str(at[0]), {}).get(str(at[1]))):
            return item.at(*at[2:]), item.pack, self.index.names(item, at[2:])
        steps = at[2:] if at[:2] == MANIFEST else ()
        if steps[:1] == ("layouts",):
            pack, written_at = self._layouts.trace(str(steps[1]), steps[2:])
            return written_at, pack, []
        return self.own.at(*steps), self.own.id, []

    def _manifest_faults(self) -> Iterator[SourceFinding]:
        seen: dict[str, Manifest] = {}
        for pack in self.packs:
            if (first := seen.setdefault(pack.id, pack)) is not pack:
                message = f'this pack builds on another with the id "{pack.id}"'
                yield SourceFinding(
                    DUPLICATE_ID, message, pack.at("id"), "Give it its own id.", [first.at("id")]
                )
            for position, base in enumerate(pack.bases):
                if base.get("game") != pack.get("game"):
                    message = f'"{base.id}" is a pack for {base.get("game")}, not for {pack.get("game")}'
                    yield SourceFinding(SCHEMA, message, pack.at("extends", position))
            for kind in pack.get("layouts", {}).keys() - self.catalog.kinds.keys():
                at, hint = pack.at("layouts", kind, on_key=True), did_you_mean(kind, self.catalog.kinds)
                yield SourceFinding(UNKNOWN_REFERENCE, f'no kind of card "{kind}"', at, hint)

    def _conflicts(self) -> Iterator[SourceFinding]:
        """Each clash is reported once, in the first pack that merges both."""
        merged: dict[Manifest, set[str]] = {}
        for pack in self.packs:
            merged[pack] = {pack.id}.union(*(merged[base] for base in pack.bases))
        clashes = {
            frozenset((pack.id, other)): (pack, position, other)
            for pack in self.packs
            for position, other in enumerate(pack.get("conflicts", ()))
            if other != pack.id and other in merged[self.own]
        }
        for both, (pack, position, other) in clashes.items():
            merger = next(each for each in self.packs if both <= merged[each])
            message = f'the pack "{pack.id}" cannot be merged with "{other}"'
            hint, said = "Build on only one of them.", pack.at("conflicts", position)
            yield SourceFinding(CONFLICTING_PACKS, message, merger.at("extends"), hint, [said])

    def _note_unresolved(self) -> None:
        for text in self.read.unread:
            named = {kind for kind in self.catalog.kinds if kind in text}
            self.unresolved.unreadable_kinds |= named or self.catalog.kinds.keys()
        self.unresolved.unreadable_kinds |= set(self.read.meant_kinds)
        for item in self.index:
            if not item.record.valid or item in self.index.ambiguous:
                self.unresolved.broken.setdefault(item.kind.name, []).append(item.record.value)
        for item in self.index.spare:
            self.unresolved.broken.setdefault(item.kind.name, []).append(item.record.value)

    def _asset_faults(self, items: Iterable[Item]) -> Iterator[SourceFinding]:
        packs = {pack.id: pack for pack in self.packs}
        owners: list[tuple[Manifest, Item | Manifest | LayoutFile]] = [(pack, pack) for pack in self.packs]
        owners += [(file.pack, file) for file in self._layouts.files]
        for pack, owner in owners + [(packs[item.pack], item) for item in items]:
            for marked in owner.record.annotated:
                if "x-asset" in marked.shape.notes and not marked.on_key:
                    if isinstance(found := self._asset(pack, marked), str):
                        marked.holder[marked.steps[-1]] = found
                    else:
                        assert found.check
                        yield SourceFinding(found.check, found.message, owner.at(*marked.steps), found.hint)

    def _asset(self, pack: Manifest, marked: Annotated) -> str | Finding:
        import hashlib

        from questwright.link.assets import AssetError, load_asset

        key = (pack.id, marked.value, marked.shape.notes["x-asset"])
        if key not in self._loaded:
            try:
                media_type, data = load_asset(pack.folder, marked.value, key[2])
            except AssetError as error:
                self._loaded[key] = error.check.found(error.message, NOWHERE, hint=error.hint)
            else:
                digest = self._loaded[key] = hashlib.sha256(data).hexdigest()
                self.assets[digest] = {"type": media_type, "data": base64.b64encode(data).decode()}
        return self._loaded[key]
