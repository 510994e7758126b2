"""YAML as plain values. Nothing is guessed: unquoted values stay as typed until a schema reads them."""

import json
import re
from functools import partial
from sys import intern
from typing import Any

from ruamel.yaml import events as yaml

from questwright import limits
from questwright.records import Json
from questwright.sources.checks import DUPLICATE_KEY, LIMIT_EXCEEDED, SYNTAX
from questwright.sources.excess import too_deep, too_many_values
from questwright.sources.model import (
    CutText,
    Locator,
    Plain,
    Reading,
    Source,
    SourceAt,
    SourceError,
    Steps,
    fault,
)
from questwright.sources.positions import Lines, Span, locate
from questwright.sources.text import decode_text
from questwright.sources.yaml_events import Events, parse

_CUT = re.compile(r"[ \t]+#[^\s#].*| # \d.*")
_KNOWN_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_STARTS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


def read_yaml(data: bytes, file: str, encoding: str | None = None, *, aliases: bool = True) -> Reading:
    lines, source = (
        Lines(file, decode_text(data, file, encoding)),
        Source(file, partial(_locator, data, file, encoding)),
    )
    builder = parse(lines, partial(_Builder, lines, aliases))
    reading = Reading(source, builder.root, whole=not builder.repeated, aliased=builder.aliased)
    if builder.repeated or builder.split:
        find = source.locator()
        for steps, key in builder.repeated:
            again = lines.place(key.start_mark.index, key.end_mark.index)
            message, hint = f'the key "{key.value}" is given twice', "Keep one, or join their values."
            reading.faults.append(
                fault(DUPLICATE_KEY, message, again, hint, [find(SourceAt(source, steps, True))])
            )
        for steps, whole in builder.split.items():
            hint = f"Quote the text: {json.dumps(whole, ensure_ascii=False)}"
            message = "inside braces, a comma ends the text"
            reading.faults.append(fault(SYNTAX, message, find(SourceAt(source, steps)), hint))
    return reading


class _Builder:
    """Values from events, counting their depth and what aliases add to them."""

    def __init__(self, lines: Lines, aliases: bool, events: Events) -> None:
        self.root: Json = None
        self.repeated: list[tuple[Steps, Any]] = []
        self.split: dict[Steps, str] = {}
        self._lines, self._aliases = lines, aliases
        self._events = events
        self._steps: list[str | int] = []
        self._anchors: dict[str, tuple[Json, tuple[int, int, int] | None]] = {}
        self.aliased = self._aliased_characters = self._records = self._values = 0
        self._comments = " #" in lines.text or "\t#" in lines.text
        for event in events:
            if type(event) is yaml.DocumentStartEvent:
                value = self._value(next(events))
                if type(value) is not str and value == "":
                    continue
                if self.root is None:
                    self.root = value
                else:
                    hint = "Remove the --- line, or move what follows it to a file of its own."
                    raise self._error("a second document starts here", event, hint)

    def _value(self, event: Any) -> Json:
        kind = type(event)
        value: Json
        self._values += 1
        if self._values > limits.VALUES:
            raise too_many_values(self._lines, event.start_mark.index)
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else Plain(event.value)
            if (
                self._comments
                and not event.style
                and (cut := _CUT.match(self._lines.text, event.end_mark.index))
            ):
                value = CutText(value)
                value.rest = cut[0].rstrip()
        elif kind is yaml.AliasEvent:
            return self._alias(event)
        elif len(self._steps) >= limits.NESTING:
            raise too_deep(self._lines, event.start_mark.index)
        else:
            value = self._mapping(event) if kind is yaml.MappingStartEvent else self._list()
        if event.ctag is not None:
            value = self._tagged(event, value)
        if event.anchor is not None:
            self._anchors[event.anchor] = (value, None)
        return value

    def _list(self) -> Json:
        items: list[Json] = []
        steps = self._steps
        of_records = len(steps) == 1
        steps.append(0)
        for event in self._events:
            if type(event) is yaml.SequenceEndEvent:
                break
            steps[-1] = len(items)
            items.append(self._value(event))
            self._records += 1 if of_records else 0
            if self._records > limits.RECORDS:
                message = f"this file has more than {limits.RECORDS:,} records"
                raise SourceError(LIMIT_EXCEEDED, message, self._lines.place(event.start_mark.index))
        steps.pop()
        return items

    def _mapping(self, start: Any) -> Json:
        mapping: dict[str, Json] = {}
        merged: list[dict[str, Json]] = []
        steps, events = self._steps, self._events
        steps.append("")
        for event in events:
            if type(event) is not yaml.ScalarEvent:
                if type(event) is yaml.MappingEndEvent:
                    break
                raise self._error(
                    "a key must be a word or a number", event, "If this is text, put it in quotes."
                )
            if event.anchor is not None or event.ctag is not None:
                self._value(event)
            key = steps[-1] = intern(str(event.value))
            after = next(events)
            value = self._value(after)
            if start.flow_style and value == "" and self._rejoin(mapping, event, after):
                continue
            if key == "<<" and not event.style:
                merged += self._to_merge(value, event)
            elif key in mapping:
                self.repeated.append((tuple(steps), event))
            else:
                mapping[key] = value
        steps.pop()
        for other in merged:
            mapping |= {key: value for key, value in other.items() if key not in mapping}
        return mapping

    def _rejoin(self, mapping: dict[str, Json], key: Any, after: Any) -> bool:
        """Take a key with no colon as the rest of the text before it: {prompt: Wait, then run}."""
        before = next(reversed(mapping), None)
        has_colon = ":" in self._lines.text[key.end_mark.index : after.end_mark.index]
        if before is None or has_colon or not isinstance(mapping[before], Plain):
            return False
        if re.fullmatch(r"\d+|true|false", mapping[before]) or re.match(r"[a-z-]+:\S", key.value):
            return False
        mapping[before] = self.split[(*self._steps[:-1], before)] = Plain(f"{mapping[before]}, {key.value}")
        return True

    def _to_merge(self, value: Json, event: Any) -> list[dict[str, Json]]:
        others = value if isinstance(value, list) else [value]
        if not all(isinstance(other, dict) for other in others):
            raise self._error("<< can only merge keys and values", event, "Write <<: *name.")
        return others

    def _alias(self, event: Any) -> Json:
        if not self._aliases:
            raise self._error("an alias cannot be used", event, "Text that starts with * needs quotes.")
        if event.anchor not in self._anchors:
            hint = "Text that starts with * needs quotes. An anchor must be complete before it is used."
            raise self._error(f"no anchor &{event.anchor} comes before this", event, hint)
        value, size = self._anchors[event.anchor]
        values, characters, depth = size = size or _measure(value)
        self._anchors[event.anchor] = (value, size)
        self.aliased += values
        self._aliased_characters += characters
        if len(self._steps) + depth > limits.NESTING:
            raise too_deep(self._lines, event.start_mark.index)
        if self.aliased > limits.ALIAS_VALUES or self._aliased_characters > limits.ALIAS_CHARACTERS:
            message = (
                f"aliases add more than {limits.ALIAS_VALUES:,} values "
                f"or {limits.ALIAS_CHARACTERS // 2**20} MB of text to this file"
            )
            raise SourceError(LIMIT_EXCEEDED, message, self._lines.place(event.start_mark.index))
        return value

    def _tagged(self, event: Any, value: Json) -> Json:
        if not (known := _KNOWN_TAGS.fullmatch(str(event.tag))):
            raise self._error("a value that starts with ! is read as a tag", event, "Put the text in quotes.")
        if isinstance(value, str):
            return str(value) if known[1] == "str" else Plain(value)
        return value

    def _error(self, message: str, event: Any, hint: str) -> SourceError:
        return SourceError(
            SYNTAX, message, self._lines.place(event.start_mark.index, event.end_mark.index), hint
        )


def _measure(value: Json) -> tuple[int, int, int]:
    """Count values, characters and depth."""
    if isinstance(value, str):
        return 1, len(value), 0
    sizes = [_measure(item) for item in ([*value, *value.values()] if isinstance(value, dict) else value)]
    values, characters, depths = zip((0, 0, 0), *sizes, strict=True)
    return 1 + sum(values), sum(characters), 1 + max(depths)


def _locator(data: bytes, file: str, encoding: str | None) -> Locator:
    lines = Lines(file, decode_text(data, file, encoding))
    return partial(locate, lines, yaml_spans(lines))


def yaml_spans(lines: Lines) -> Span:
    return parse(lines, _root_span)


def _root_span(events: Events) -> Span:
    for event in events:
        if type(event) in _STARTS:
            return _span(event, events, {})
    return Span(0, 0)


def _span(event: Any, events: Events, anchors: dict[str, Span]) -> Span:
    span = Span(event.start_mark.index, event.end_mark.index)
    if type(event) is yaml.AliasEvent:
        span.inner = anchors[event.anchor].inner if event.anchor in anchors else None
        return span
    if type(event) in _STARTS:
        inner: dict[str | int, Span] = {}
        span.inner = inner
        merged: list[Span] = []
        while type(item := next(events)) not in _ENDS:
            if type(event) is yaml.SequenceStartEvent:
                inner[len(inner)] = _span(item, events, anchors)
                continue
            if type(item) is not yaml.ScalarEvent:  # No step leads here, and reading the file refuses it.
                _span(item, events, anchors)
                _span(next(events), events, anchors)
                continue
            value = _span(next(events), events, anchors)
            value.key = (item.start_mark.index, item.end_mark.index)
            if item.value == "<<" and value.inner:
                merged += value.inner.values() if 0 in value.inner else [value]
            inner.setdefault(item.value, value)
        for other in merged:
            inner |= {key: value for key, value in (other.inner or {}).items() if key not in inner}
        span.end = item.end_mark.index
    if event.anchor is not None:
        anchors[event.anchor] = span
    return span
