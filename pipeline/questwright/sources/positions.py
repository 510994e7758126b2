"""From a value's offsets in a text to its line and column."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from questwright.diagnostics import Place
from questwright.sources.model import SourceAt, Steps

_EXCERPT = 160


class Lines:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text)), len(self.text) + 1]

    def place(self, start: int, end: int | None = None) -> Place:
        start = min(start, len(self.text))
        line = bisect_right(self._starts, start)
        first, last = self._starts[line - 1], self._starts[line] - 1
        left = first if start - first < _EXCERPT - 40 else start - 40
        right = min(last, left + _EXCERPT)
        width = max(1, min(end or start, right) - start)
        return Place(self.file, line, start - first + 1, width, self.text[left:right], left - first + 1)


@dataclass(slots=True)
class Span:
    """Where a value stands, and the key before it, if it has one."""

    start: int
    end: int
    inner: "dict[str | int, Span] | None" = None
    key: tuple[int, int] | None = None


def locate(lines: Lines, root: Span, at: SourceAt) -> Place:
    span = root
    for step in at.steps:
        if not span.inner or step not in span.inner:
            break
        span = span.inner[step]
    if at.needle and (found := lines.text.find(at.needle, span.start, span.end)) >= 0:
        return lines.place(found, found + len(at.needle))
    if span.key:
        starts_below = span.inner is not None and lines.text.find("\n", span.key[1], span.start) >= 0
        if at.on_key or starts_below or span.start == span.end:
            return lines.place(*span.key)
    return lines.place(span.start, span.end)


def span_at(root: Span, steps: Steps) -> Span | None:
    span = root
    for step in steps:
        if not span.inner or step not in span.inner:
            return None
        span = span.inner[step]
    return span


def steps_at(span: Span, offset: int) -> Steps:
    """Return the steps to the innermost value that holds an offset, or whose key does."""
    # A block ends where the next one starts, so the later one is tried first.
    for step, inner in reversed((span.inner or {}).items()):
        if (inner.key[0] if inner.key else inner.start) <= offset <= inner.end:
            return (step, *steps_at(inner, offset))
    return ()
