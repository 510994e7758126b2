"""Edits to a JSON text that keep its order, indentation and escapes."""

import json
import re
from dataclasses import replace

from questwright.editing.changes import (
    Change,
    EditError,
    Insert,
    Put,
    Remove,
    Reword,
    TextEdit,
    changed,
    find_words,
    line_end_of,
    line_start,
    nested,
)
from questwright.records import Json
from questwright.sources.files import spans_in
from questwright.sources.positions import Span, span_at


class JsonText:
    def __init__(self, text: str, file: str) -> None:
        self._text, self._file, self._root = text, file, spans_in(text, file)
        indented = re.search(r"[\r\n]([ \t]+)\S", text)
        self._indent = indented[1] if indented else "  "
        self._ascii = text.isascii() and "\\u" in text

    def edits(self, change: Change) -> list[TextEdit]:
        if isinstance(change, Reword):
            return [self._reworded(change)]
        if not self._text.strip():
            whole = self._written(changed(None, change), 0, spread=True)
            return [TextEdit(0, len(self._text), whole + line_end_of(self._text))]
        span, steps = self._root, change.steps
        while steps and span.inner and self._text[span.start] == ("[" if isinstance(steps[0], int) else "{"):
            inner = span.inner.get(steps[0])
            if isinstance(change, Remove):
                if inner is None or len(steps) == 1:
                    return [self._removed(span, steps[0])] if inner else []
            elif inner is None or (len(steps) == 1 and isinstance(change, Insert)):
                before = change.before if isinstance(change, Put) and len(steps) == 1 else None
                return [self._added(span, steps[0], nested(steps[1:], change.value), before)]
            assert inner
            span, steps = inner, steps[1:]
        old = self._text[span.start : span.end]
        value = changed(json.loads(old), replace(change, steps=steps))
        return [TextEdit(span.start, span.end, self._written(value, span.start, spread="\n" in old))]

    def _margin(self, offset: int) -> str:
        before = self._text[line_start(self._text, offset) : offset]
        return before[: len(before) - len(before.lstrip())]

    def _written(self, value: Json, offset: int, *, spread: bool) -> str:
        lines = json.dumps(value, ensure_ascii=self._ascii, indent=self._indent if spread else None)
        return lines.replace("\n", line_end_of(self._text) + self._margin(offset))

    def _added(self, holder: Span, step: str | int, value: Json, before: str | None) -> TextEdit:
        assert holder.inner
        items = list(holder.inner.values())
        last = items[-1]
        gap = self._text[len(self._text[: _first(last)].rstrip()) : _first(last)]
        if len(items) == 1 and not gap:
            gap = " "
        neighbour_spread = "\n" in self._text[last.start : last.end] or isinstance(step, str)
        written = self._written(value, _first(last), spread="\n" in gap and neighbour_spread)
        if last.key:
            written = self._written(step, 0, spread=False) + self._text[last.key[1] : last.start] + written
        if following := holder.inner.get(step if before is None else before):
            return TextEdit(_first(following), _first(following), f"{written},{gap}")
        return TextEdit(last.end, last.end, f",{gap}{written}")

    def _removed(self, holder: Span, step: str | int) -> TextEdit:
        assert holder.inner
        items, position = list(holder.inner.values()), list(holder.inner).index(step)
        if len(items) == 1:
            return TextEdit(holder.start + 1, holder.end - 1, "")
        if position + 1 < len(items):
            return TextEdit(_first(items[position]), _first(items[position + 1]), "")
        return TextEdit(items[position - 1].end, items[position].end, "")

    def _reworded(self, change: Reword) -> TextEdit:
        span = span_at(self._root, change.steps)
        if span is None:
            raise EditError(f"{self._file} has no value at {'/'.join(map(str, change.steps))}.")
        start, end = span.key if change.on_key and span.key else (span.start, span.end)
        written = self._text[start:end]
        old = change.within or str(json.loads(written))
        new = change.applied_to(old)
        if not written.startswith('"'):
            return TextEdit(start, end, new if re.fullmatch("0|[1-9][0-9]*", new) else json.dumps(new))
        if found := find_words(written, old, change.start, len(old) if change.end is None else change.end):
            return TextEdit(
                start + found[0], start + found[1], self._written(change.words, 0, spread=False)[1:-1]
            )
        return TextEdit(start, end, self._written(new, 0, spread=False))


def _first(span: Span) -> int:
    return span.key[0] if span.key else span.start
