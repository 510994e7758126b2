"""Every record by kind and id, with the packs merged."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from questwright.diagnostics import did_you_mean
from questwright.link.checks import DUPLICATE_ID, UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding
from questwright.link.items import Item
from questwright.link.manifest import Manifest
from questwright.schema.catalog import Kind
from questwright.sources.model import Steps
from questwright.sources.model import slug as slug

_HINTED = 20
"""A hint for `replaces` reads every id, so only the first faults get one."""


class Index:
    def __init__(self) -> None:
        self.records: dict[str, dict[str, Item]] = defaultdict(dict)
        self.spare: list[Item] = []
        """Records with no id, or with one that another has."""
        self.replaced: dict[Item, Item] = {}
        self._removed: set[tuple[str, str]] = set()
        self.misnamed: set[tuple[str, str]] = set()
        """What the ids of broken records may have been meant to be."""
        self.faults: list[SourceFinding] = []
        self.ambiguous: set[Item] = set()
        """Records in which two parts have one local id."""
        self._locals: dict[tuple[Item, str], dict[str, Steps]] = {}
        self._by_field: dict[str, dict[str, Item]] = {}
        self._parts: dict[tuple[Item, Steps], str] = {}

    def __iter__(self) -> Iterator[Item]:
        for items in self.records.values():
            yield from items.values()

    def add(self, item: Item, *, bases_whole: bool) -> None:
        known, noun = self.records[item.kind.name], item.kind.noun
        earlier, replaces = known.get(item.id), item.get("replaces")
        self._add_locals(item)
        if not item.record.valid:
            self.misnamed.add((item.kind.name, slug(item.id)))
        if earlier and (earlier.pack == item.pack or not replaces):
            hint = "Give one of them another id."
            if item.written is not None:
                hint = "Change one. If repeats are meant, write id: [] for this kind in pack.yaml."
            if earlier.pack != item.pack:
                hint = f'Give it another id, or add "replaces: true" to change the one in {earlier.pack}.'
            message = f'another {noun} already has the id "{item.id}"'
            self.faults.append(SourceFinding(DUPLICATE_ID, message, item.at("id"), hint, [earlier.at("id")]))
        elif item.id:
            if earlier:
                self.replaced[item] = earlier
            elif replaces is True and bases_whole:
                message = f'no extended pack has the {noun} "{item.id}" that this replaces'
                near = did_you_mean(item.id, known) if len(self.faults) < _HINTED else None
                self.faults.append(
                    SourceFinding(UNKNOWN_REFERENCE, message, item.at("id"), near or 'Remove "replaces".')
                )
            known[item.id] = item
            return
        self.spare.append(item)

    def named_by(self, target: str) -> dict[str, Item]:
        """Return the records of a kind by id or, for a target such as `cards.title`, by that field."""
        kind, _, key = target.partition(".")
        if not key:
            return self.records[kind]
        if target not in self._by_field:
            values = ((item.get(f"{key}_") or item.get(key), item) for item in self.records[kind].values())
            self._by_field[target] = {str(value): item for value, item in values if value is not None}
        return self._by_field[target]

    def remove_inherited(self, pack: Manifest, kinds: Mapping[str, Kind], *, bases_whole: bool) -> None:
        """Leave out what a pack `removes`, before its own records are added. Two packs may remove one."""
        for kind, ids in pack.get("removes", {}).items():
            if kind not in kinds:
                at, hint = pack.at("removes", kind, on_key=True), did_you_mean(kind, kinds)
                self.faults.append(SourceFinding(UNKNOWN_REFERENCE, f'no kind of record "{kind}"', at, hint))
                continue
            known = self.records[kind]
            for position, name in enumerate(ids):
                if known.pop(name, None):
                    self._removed.add((kind, name))
                elif bases_whole and (kind, name) not in self._removed:
                    message = f'no extended pack has the {kinds[kind].noun} "{name}" that this removes'
                    near = did_you_mean(name, known) if len(self.faults) < _HINTED else None
                    at = pack.at("removes", kind, position)
                    self.faults.append(SourceFinding(UNKNOWN_REFERENCE, message, at, near))

    def locals(self, item: Item, noun: str) -> dict[str, Steps]:
        """Return where each part of a record with a local id, such as an entry, stands."""
        return self._locals.get((item, noun), {})

    def names(self, item: Item, steps: Steps) -> list[str]:
        """Return the record's id, and `id/local` for the part of it that holds a place."""
        parts = (self._parts.get((item, steps[:end])) for end in range(len(steps) + 1))
        return [item.id, *(f"{item.id}/{part}" for part in parts if part)]

    def _add_locals(self, item: Item) -> None:
        for marked in item.record.annotated:
            if noun := marked.shape.notes.get("x-id"):
                name = self._parts[item, marked.steps[:-1]] = str(marked.value)
                own = self._locals.setdefault((item, noun), {})
                if (first := own.setdefault(name, marked.steps)) != marked.steps:
                    message = f'the {item.kind.noun} "{item.id}" has {noun} {name} twice'
                    at, hint = item.at(*marked.steps), "Change one of them."
                    self.faults.append(SourceFinding(DUPLICATE_ID, message, at, hint, [item.at(*first)]))
                    self.ambiguous.add(item)
