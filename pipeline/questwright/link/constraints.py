"""Rules across records, as `constraints` in pack.yaml declares them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath

from questwright.diagnostics import Check, did_you_mean, repeats
from questwright.link.checks import (
    GAP_IN_SEQUENCE,
    MISNAMED_FILE,
    REPEATED_VALUE,
    UNKNOWN_REFERENCE,
    WRONG_TOTAL,
)
from questwright.link.faults import SourceFinding
from questwright.link.index import Index
from questwright.link.items import Item
from questwright.link.manifest import Manifest
from questwright.records import Json
from questwright.schema.catalog import Kind
from questwright.schema.checks import SCHEMA
from questwright.sources.model import SourceAt, fold, slug
from questwright.sources.paths import as_tuple

THE_FILE = "$file"
_FIELD_KEYS = ("unique", "no-gaps", "sum", "file-name", "within")


def constraint_faults(
    packs: Sequence[Manifest], index: Index, kinds: Mapping[str, Kind], unreadable_kinds: Collection[str]
) -> Iterator[SourceFinding]:
    for pack in packs:
        for position, written in enumerate(pack.get("constraints", ())):
            at, kind = pack.at("constraints", position), written["kind"]
            if kind not in kinds:
                message, hint = f'there is no kind "{kind}"', did_you_mean(kind, kinds)
                yield SourceFinding(UNKNOWN_REFERENCE, message, _below(at, "kind"), hint)
                continue
            items = [*index.records[kind].values(), *(item for item in index.spare if item.kind.name == kind)]
            items.sort(key=lambda item: (item.source.file, [str(step).zfill(9) for step in item.steps]))
            yield from _Constraint(
                written, at, kinds[kind], items, index, kind not in unreadable_kinds
            ).faults()


@dataclass(slots=True)
class _Constraint:
    written: Json
    at: SourceAt
    kind: Kind
    items: list[Item]
    index: Index
    is_whole: bool
    """False if a file that could not be read may hold more of these records."""

    def faults(self) -> Iterator[SourceFinding]:
        if unknown := list(self._unknown_fields()):
            yield from unknown
            return
        if "unique" in self.written:
            yield from self._repeats(as_tuple(self.written["unique"]))
        if "no-gaps" in self.written and self.is_whole:
            yield from self._gaps(self.written["no-gaps"])
        if ("count-equals" in self.written or "sum" in self.written) and self.is_whole:
            yield from self._totals(self.written.get("count-equals") or self.written["equals"])
        if "file-name" in self.written:
            yield from self._file_names(self.written["file-name"])

    def _unknown_fields(self) -> Iterator[SourceFinding]:
        for key in _FIELD_KEYS:
            for name in as_tuple(self.written.get(key, [])):
                if name != THE_FILE and self.items and not _key(self.kind, name):
                    message, hint = (
                        f'no {self.kind.noun} has a field "{name}"',
                        did_you_mean(name, self.kind.shape.keys),
                    )
                    yield SourceFinding(UNKNOWN_REFERENCE, message, _below(self.at, key), hint)

    def _values(self, item: Item, names: Sequence[str]) -> tuple[str, ...] | None:
        values = [item.source.file if name == THE_FILE else item.get(_key(self.kind, name)) for name in names]
        return None if None in values else tuple(map(str, values))

    def _groups(self) -> dict[tuple[str, ...], list[Item]]:
        groups, within = defaultdict(list), as_tuple(self.written.get("within", []))
        for item in self.items:
            if (group := self._values(item, within)) is not None:
                groups[group].append(item)
        return groups

    def _among(self, group: tuple[str, ...]) -> str:
        within = zip(as_tuple(self.written.get("within", [])), group, strict=True)
        return "".join(
            " in this file" if name == THE_FILE else f' of {name} "{value}"' for name, value in within
        )

    def _repeats(self, names: Sequence[str]) -> Iterator[SourceFinding]:
        key = _key(self.kind, names[-1])
        for group, items in self._groups().items():
            given = [(values, item) for item in items if (values := self._values(item, names))]
            for (values, first), (_, later) in repeats(given, key=lambda pair: pair[0]):
                if first.id != later.id:
                    what = " and ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))
                    message = f"another {self.kind.noun}{self._among(group)} already has {what}"
                    yield _fault(REPEATED_VALUE, message, later, key, "Change one of them.", first.at(key))

    def _gaps(self, name: str) -> Iterator[SourceFinding]:
        key = _key(self.kind, name)
        for group, items in self._groups().items():
            numbered = [(str(item.get(key)), item) for item in items if item.get(key) is not None]
            if not all(len(number) < 16 and number.isdecimal() for number, _ in numbered):
                continue
            by_number = {int(number): item for number, item in numbered}
            if len(by_number) < len(numbered) and "unique" in self.written:
                continue  # The repeat is reported, and explains the gap.
            start = [self.written["from"] - 1] if "from" in self.written else []
            for before, after in pairwise([*start, *sorted(by_number)]):
                if after > before + 1:
                    missing = f"{before + 1}" if after == before + 2 else f"{before + 1} to {after - 1}"
                    message = f"no {self.kind.noun}{self._among(group)} has {name} {missing}"
                    yield _fault(GAP_IN_SEQUENCE, message, by_number[after], key, "Add it, or renumber.")

    def _totals(self, name: str) -> Iterator[SourceFinding]:
        within, summed = _key(self.kind, as_tuple(self.written["within"])[0]), self.written.get("sum")
        marks = (each for item in self.items for each in item.record.annotated if each.steps == (within,))
        target: Json = next((each.shape.notes.get("x-ref") for each in marks), None)
        if not isinstance(target, str) or "/" in target:
            if self.items:
                message, hint = '"within" must name a reference to one kind', 'Declare it under "refs".'
                yield SourceFinding(SCHEMA, message, _below(self.at, "within"), hint)
            return
        owners, totals, strays = self.index.named_by(target), defaultdict[str, float](int), 0.0
        for item in self.items:
            amount = item.get(_key(self.kind, summed)) or 0 if summed else 1
            if type(amount) not in (int, float):
                amount = float("nan")
            totals[str(item.get(within))] += amount
            if str(item.get(within)) not in owners and (
                item.get(within) is not None or not item.record.valid
            ):
                strays += amount
        for owner_name, owner in owners.items():
            key = _key(owner.kind, name)
            if not key:
                at = _below(self.at, "equals" if summed else "count-equals")
                near = did_you_mean(name, owner.kind.shape.keys)
                yield SourceFinding(UNKNOWN_REFERENCE, f'no {owner.kind.noun} has a field "{name}"', at, near)
                return
            stated, total = owner.get(key), round(totals[owner_name], 9)
            # A record whose reference is wrong, which is reported, may be the one that is lacking.
            if type(stated) in (int, float) and (stated < total or stated > total + strays):
                found = (
                    f'the "{summed}" of its {self.kind.name} adds up to'
                    if summed
                    else f"its {self.kind.name} number"
                )
                message = f'"{name}" of the {owner.kind.noun} "{owner.id}" is {stated}, but {found} {total}'
                yield _fault(
                    WRONG_TOTAL,
                    message,
                    owner,
                    key,
                    f"Change it, or look for a {self.kind.noun} too many or few.",
                )

    def _file_names(self, name: str) -> Iterator[SourceFinding]:
        key, seen = _key(self.kind, name), set()
        for item in self.items:
            path, value = PurePosixPath(item.source.file), str(item.get(key))
            is_prose = not value.replace("_", "").replace("-", "").isalnum() or value != value.lower()
            matches = path.stem == value or (is_prose and slug(path.stem) == slug(value))
            if item.get(key) is not None and not matches and (path, value) not in seen:
                seen.add((path, value))
                message = f'this file is called {path.name}, but its {name} is "{value}"'
                yield _fault(MISNAMED_FILE, message, item, key, f'Rename the file, or change "{name}".')


def _key(kind: Kind, name: str) -> str:
    """Return the bundle's key for a field as the author writes it, or nothing."""
    keys = kind.shape.keys
    if f"{name}_" in keys:
        return f"{name}_"
    return name if name in keys else next((key for key in keys if fold(key) == fold(name)), "")


def _fault(check: Check, message: str, item: Item, key: str, hint: str, *related: SourceAt) -> SourceFinding:
    return SourceFinding(check, message, item.at(key), hint, related, item.pack, [item.id])


def _below(at: SourceAt, key: str) -> SourceAt:
    return at._replace(steps=(*at.steps, key))
