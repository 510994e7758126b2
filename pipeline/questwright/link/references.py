"""Resolving every reference that the schemas declare."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from questwright.diagnostics import Suggester
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.content import Unresolved
from questwright.link.faults import SourceFinding
from questwright.link.index import Index
from questwright.link.items import SEARCHED, Item
from questwright.records import At, Json
from questwright.schema.catalog import Kind
from questwright.schema.shapes import Shape
from questwright.schema.values import Annotated
from questwright.sources.model import slug


class Resolver:
    """Says nothing of a name that a file with a syntax error, or a broken record, may be meant to hold."""

    def __init__(
        self,
        index: Index,
        kinds: Mapping[str, Kind],
        unread: Sequence[str],
        unresolved: Unresolved,
    ) -> None:
        self._index, self._kinds, self._unresolved = index, kinds, unresolved
        searched = unread if sum(map(len, unread)) <= SEARCHED else [""]
        self._unread = [f"-{slug(text)}-" if text else "" for text in searched]
        self._nameless = {item.kind.name for item in index.spare if not item.id}
        self._suggester = cache(
            lambda targets: Suggester(name for each in targets for name in index.named_by(each))
        )
        self._local_hints = cache(self._local_range)
        self._lost_an_id = cache(lambda i: not i.record.valid and _lost_an_id(i.record.value, i.kind.shape))
        self._may_be_unread = cache(lambda name: any(not t or f"-{slug(name)}-" in t for t in self._unread))

    def faults(self, items: Iterable[Item]) -> Iterator[SourceFinding]:
        for item in items:
            for marked in item.record.annotated:
                notes = marked.shape.notes
                if "x-text" not in notes and (target := notes.get("x-ref")):
                    local = isinstance(target, str) and "/" in target and not item.written
                    fault = self._local(item, marked, target) if local else self._record(item, marked, target)
                    if fault:
                        yield fault

    def _record(self, item: Item, marked: Annotated, target: str | list[str]) -> SourceFinding | None:
        targets, name = (target,) if isinstance(target, str) else tuple(target), str(marked.value)
        for each in targets:
            if name in self._index.named_by(each):
                return None
        kinds = [each.partition(".")[0] for each in targets]
        if not all(kind in self._kinds for kind in kinds):
            return None  # That is reported in pack.yaml.
        self._dangle(item, marked)
        excused = any(kind in self._nameless or (kind, name) in self._index.misnamed for kind in kinds)
        if excused or self._may_be_unread(name):
            return None
        noun = " or ".join(self._kinds[kind].noun for kind in kinds)
        hint = (
            self._suggester(targets).hint(name)
            or (item.written and f"Correct it, or add it to the {kinds[0]}.")
            or f'Add it under "{kinds[0]}:", or extend the pack that has it.'
        )
        return SourceFinding(
            UNKNOWN_REFERENCE, f'no {noun} "{name}"', item.at(*marked.steps, on_key=marked.on_key), hint
        )

    def _local(self, item: Item, marked: Annotated, target: str) -> SourceFinding | None:
        kind, _, noun = target.partition("/")
        name, scope, owner_noun = str(marked.value), marked.shape.get("x-scope"), self._kinds[kind].noun
        owner_id = str(item.get(scope)) if scope else item.id
        owner = item if item.kind.name == kind else None
        if scope:
            owner = self._index.records[kind].get(owner_id)
        if owner and name in self._index.locals(owner, noun):
            return None
        self._dangle(item, marked)
        at = item.at(*marked.steps, on_key=marked.on_key)
        if owner is None and not scope:
            message = (
                f"this {item.kind.noun} cannot lead to {noun} {name}: it is not part of any {owner_noun}"
            )
            return SourceFinding(UNKNOWN_REFERENCE, message, at)
        if owner is None:
            scope_kind = item.kind.shape.member(scope).notes.get("x-ref")
            scope_known = not isinstance(scope_kind, str) or owner_id in self._index.records[scope_kind]
            later = isinstance(marked.steps[-1], int) and marked.steps[-1] > 0
            doubtful = kind in self._nameless or (kind, owner_id) in self._index.misnamed
            if not scope_known or doubtful or kind in self._unresolved.unreadable_kinds or later:
                return None
            hint = f'Add one under "{kind}:" with the id {owner_id}.'
            return SourceFinding(
                UNKNOWN_REFERENCE, f'no {owner_noun} "{owner_id}" to hold {noun} {name}', at, hint
            )
        if owner in self._index.ambiguous or self._lost_an_id(owner):
            return None
        message = f'no {noun} {name} in the {owner_noun} "{owner.id}"'
        return SourceFinding(UNKNOWN_REFERENCE, message, at, self._local_hint(owner, noun, name))

    def _local_range(self, owner: Item, noun: str) -> tuple[str, Suggester | None]:
        names = self._index.locals(owner, noun)
        if not all(name.isdecimal() for name in names):
            return "", Suggester(names)
        plural = noun.removesuffix("y") + "ies" if noun.endswith("y") else noun + "s"
        return f"{plural} run from {min(map(int, names))} to {max(map(int, names))}." if names else "", None

    def _local_hint(self, owner: Item, noun: str, name: str) -> str | None:
        extent, suggester = self._local_hints(owner, noun)
        if suggester:
            return suggester.hint(name)
        swapped = (name[:i] + name[i + 1] + name[i] + name[i + 2 :] for i in range(len(name) - 1))
        doubled = (name[:i] + name[i + 1 :] for i in range(len(name) - 1) if name[i] == name[i + 1])
        near = next((n for n in (*swapped, *doubled) if n in self._index.locals(owner, noun)), None)
        return f"{extent} Did you mean {near}?" if near else extent or None

    def _dangle(self, item: Item, marked: Annotated) -> None:
        address = (item.kind.name, item.id, *marked.steps)
        self._unresolved.dangling.update(At(address[:end]) for end in range(1, len(address) + 1))
        self._unresolved.dangling_fields.add((item.kind.name, marked.steps[0]))


def _lost_an_id(value: Json, shape: Shape) -> bool:
    """Say whether some part of a broken record lacks a usable local id."""
    if isinstance(value, list):
        return any(_lost_an_id(item, shape.item(index)) for index, item in enumerate(value))
    for key in shape.keys:
        member = shape.member(key)
        inner = value.get(key) if isinstance(value, dict) else None
        if "x-id" in member.notes:
            return not shape.shapes.validator(member.nodes[0]).is_valid(inner)
        holds_ids = any("x-id" in member.item(0).member(name).notes for name in member.item(0).keys)
        if holds_ids and (not isinstance(inner, list) or _lost_an_id(inner, member)):
            return True
    return False
