"""Sentences and names, written out as the rules and ids that they stand for.

Only a record that is invalid as it stands, or that refers to no id, is looked at again. The rest of the
pipeline sees the long form, and `Item.origins` leads from there back to what the author wrote.
"""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from questwright.diagnostics import Finding
from questwright.diagnostics.checks import address
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding
from questwright.link.items import Contents, Item
from questwright.link.manifest import Manifest
from questwright.link.names import Directory
from questwright.link.origins import Mention, Origin
from questwright.records import At, Json
from questwright.schema.checks import SCHEMA
from questwright.schema.shapes import Shape
from questwright.schema.validation import validate
from questwright.schema.values import TypedRecord
from questwright.sources.model import Steps

Span = tuple[int, int]


class Expansion(NamedTuple):
    """What a text means."""

    rules: Sequence[Json]
    spans: Mapping[Steps, Span]
    """The sentence of each rule that has one of its own, by its steps in `rules`."""
    mentions: Sequence[tuple[int, int, str, str | int]]
    faults: Sequence[Finding]
    """The address of each is its span."""


class Sentences(Protocol):
    """A game's grammar, with the names of one pack's records."""

    def expand(self, text: str, sort: str, kind: str, record: Json, steps: Steps) -> Expansion:
        """Read a text that stands at some steps of a record, as an `effect`, `condition` or `ability`."""

    def voice_at(self, kind: str, record: Json, steps: Steps) -> Any:
        """Return whom the rules at some steps of a record concern."""

    def wording(self, rules: Sequence[Json], sort: str, voice: Any, box: object) -> str:
        """Return the sentences of some rules in the long form."""

    def completions(self, text: str, sort: str, voice: Any) -> tuple[int, list[str]]:
        """Return where the last sentence of a text starts, and whole sentences that could take its place."""


SentencesFor = Callable[[Mapping[str, Mapping[str, Json]]], Sentences]
"""Takes every record, by kind and id."""


class Shorthand:
    def __init__(self, items: Iterable[Item], sentences_for: SentencesFor | None) -> None:
        self.directory, self._sentences_for = Directory(items), sentences_for

    @cached_property
    def sentences(self) -> Sentences | None:
        by_kind = self.directory.by_id.items()
        records = {
            kind: {key: item.record.value for key, item in own.items() if key} for kind, own in by_kind
        }
        return self._sentences_for(records) if self._sentences_for else None

    def write_out(self, contents: Contents, pack: Manifest) -> None:
        """Replace the records that have shorthand, and their faults. The old items are not changed."""
        outdated: set[int] = set()
        faults: list[SourceFinding] = []
        for place, item in enumerate(contents.items):
            if item.written is None and (item.raw is not None or self._has_name(item)):
                rewriting = _Rewriting(self, item)
                if longhand := rewriting.item(pack.get("language", "en")):
                    contents.items[place] = longhand
                    faults += longhand.faults
                    outdated.update(map(id, item.faults))
        contents.faults = [fault for fault in contents.faults if id(fault) not in outdated] + faults

    def _has_name(self, item: Item) -> bool:
        for marked in item.record.annotated:
            if (kinds := _kinds(marked.shape)) and not self.directory.has_id(kinds, str(marked.value)):
                return True
        return False


def _kinds(shape: Shape) -> Sequence[str]:
    """Return the kinds whose ids may stand somewhere."""
    target = shape.notes.get("x-ref")
    if not target or "x-text" in shape.notes:
        return ()
    if isinstance(target, str):
        return () if "/" in target or "." in target else (target,)
    return list(target)


def _as_written(item: Item) -> Json:
    if item.raw is not None:
        return TypedRecord(item.raw, item.kind.shape).value
    value = copy.deepcopy(item.record.value)
    for marked in item.record.annotated:
        if marked.shape.notes.keys() & {"x-asset", "x-card-numbers"} and not marked.on_key:
            holder = value
            for step in marked.steps[:-1]:
                holder = holder[step]
            holder[marked.steps[-1]] = marked.value
    return value


def _sentence_in(value: Json) -> str | None:
    """YAML takes "Choose one: this or that." for a key and a value. No verb has a capital and a space."""
    if isinstance(value, dict) and len(value) == 1:
        [(key, rest)] = value.items()
        return f"{key}: {rest}" if isinstance(rest, str) and " " in key and key[0].isupper() else None
    return value if isinstance(value, str) and value else None


class _Rewriting:
    """One record on its way to the long form. `steps` lead to a value there, and `source` as written."""

    def __init__(self, shorthand: Shorthand, item: Item) -> None:
        self._shorthand, self._item, self._value = shorthand, item, _as_written(item)
        self._origins: dict[Steps, Origin] = {}
        self._mentions: list[Mention] = []
        self._named: set[Steps] = set()
        self._faults: list[SourceFinding] = []
        self._refused: set[Steps] = set()
        self._changed = False
        if item.raw is not None:
            self._refused.update(steps for steps, _ in TypedRecord(item.raw, item.kind.shape).unreadable)

    def item(self, language: str) -> Item | None:
        """Return None if the record has no shorthand."""
        old = self._item
        value = self._rewritten(self._value, old.kind.shape, (), ())
        if not self._changed:
            return None
        record = validate(value, old.kind, language)
        new = replace(old, record=record, raw=None, origins=self._origins, mentions=self._mentions)
        new.named = self._named
        record.valid = record.valid and not self._refused
        faults = [new.traced(found) for found in record.faults if not self._is_refused(found)]
        # Faults such as a cell that is not YAML were found as the values were typed, and only then.
        new.faults = [*(fault for fault in old.faults if fault.check is not SCHEMA), *self._faults, *faults]
        return new

    def _is_refused(self, found: Finding) -> bool:
        steps = address(found.at)
        return any(steps[:end] in self._refused for end in range(len(steps) + 1))

    def _rewritten(self, value: Json, shape: Shape, steps: Steps, source: Steps | None) -> Json:
        """`source` is None inside what a sentence stands for."""
        if "x-text" in shape.notes:
            return value
        if source is not None and (text := _sentence_in(value)):
            if "array" in shape.types and shape.item(0).get("x-sentences"):
                return self._expanded(text, shape.item(0), steps, 0, source)
            if shape.get("x-sentences"):
                return self._expanded(text, shape, steps, None, source)[0]
        if isinstance(value, list):
            return self._list(value, shape, steps, source)
        if isinstance(value, dict):
            return self._object(value, shape, steps, source)
        return self._id(value, shape, steps) if isinstance(value, str) else value

    def _list(self, written: list[Json], shape: Shape, steps: Steps, source: Steps | None) -> list[Json]:
        items: list[Json] = []
        for place, value in enumerate(written):
            inner, own = shape.item(place), None if source is None else (*source, place)
            if own and inner.get("x-sentences") and (text := _sentence_in(value)):
                items += self._expanded(text, inner, steps, len(items), own)
                continue
            if own and len(items) != place:
                self._origins[*steps, len(items)] = Origin(own)
            items.append(self._rewritten(value, inner, (*steps, len(items)), own))
        return items

    def _object(self, written: dict[str, Json], shape: Shape, steps: Steps, source: Steps | None) -> Json:
        members: dict[str, Json] = {}
        for name, value in written.items():
            key, own = name, None if source is None else (*source, name)
            if shape.names:
                key = self._id(name, shape.names, (*steps, name), on_key=True)
            if key != name and (key in written or key in members):
                self._refuse((*steps, name), f'"{name}" is here twice', "Keep one of them.", on_key=True)
                continue
            if key != name and own:
                self._origins[*steps, key] = Origin(own)
            members[key] = self._rewritten(value, shape.member(key), (*steps, key), own)
        return members

    def _id(self, written: str, shape: Shape, steps: Steps, *, on_key: bool = False) -> str:
        directory, kinds = self._shorthand.directory, _kinds(shape)
        if not kinds or directory.has_id(kinds, written):
            return written
        named = directory.named(kinds, written, self._item)
        if len(named) > 1:
            hint = f"Write the id of the one that you mean: {', '.join(item.id for item in named[:10])}."
            self._refuse(steps, f'{len(named)} records are named "{written}"', hint, on_key=on_key)
        self._changed = self._changed or bool(named)
        if not named:
            return written
        self._named.add((*steps[:-1], named[0].id) if on_key else steps)
        return named[0].id

    def _refuse(self, steps: Steps, message: str, hint: str, *, on_key: bool) -> None:
        item = replace(self._item, origins=self._origins)
        self._faults.append(
            item.traced(UNKNOWN_REFERENCE.found(message, At(steps), hint=hint, on_key=on_key))
        )
        self._refused.add(steps)

    def _expanded(
        self, text: str, shape: Shape, steps: Steps, first: int | None, source: Steps
    ) -> list[Json]:
        """Return the rules of a text. They will stand from the place `first` of a list, or else alone."""
        item, sentences = self._item, self._shorthand.sentences
        if not sentences:
            return [text]
        self._changed = True
        rules, spans, mentions, faults = sentences.expand(
            text, shape.get("x-sentences"), item.kind.name, self._value, source
        )

        def place_of(inner: Steps) -> Steps:
            return (*steps, *inner[1:]) if first is None else (*steps, first + int(inner[0]), *inner[1:])

        if first is None and len(rules) > 1:
            faults = [*faults, SCHEMA.found("only one rule may stand here", At((0, len(text))))]
        for found in faults:
            start, end = map(int, address(found.at))
            at = item.at(*source, needle=_needle(text[start:end]))
            self._faults.append(item.traced(found)._replace(at=at))
        if faults:
            self._refused.add(place_of((0,)))
            return [text]
        for inner, (start, end) in spans.items():
            self._origins[place_of(inner)] = Origin(source, _needle(text[start:end]))
        self._mentions += [Mention(source, text, *mention) for mention in mentions]
        return [self._rewritten(rule, shape, place_of((n,)), None) for n, rule in enumerate(rules)]


def _needle(sentence: str) -> str:
    """Return as much of a sentence as stands on its first line."""
    return sentence.partition("\n")[0]
