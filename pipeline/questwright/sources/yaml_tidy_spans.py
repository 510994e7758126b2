"""Where each value stands in a text that `read_tidy` has accepted, as the full parser would place it."""

import re

from questwright.sources.positions import Span
from questwright.sources.yaml_tidy import IN_BRACKETS, LINE


def tidy_span(text: str) -> Span:
    outer: list[tuple[int, Span]] = []
    root = holder = waiting = Span(0, 0)
    margin = -1
    for line in LINE.finditer(text):
        indent, dashes, key, rest, _ = line.groups()
        column, at = len(indent), line.end(1)
        if waiting.start == waiting.end and (column > margin or (column == margin and dashes)):
            outer.append((margin, holder))
            holder, margin = waiting, column
            holder.start, holder.end = at, len(text)
        while column < margin or (column == margin and not dashes and text[holder.start] == "-"):
            holder.end = at
            margin, holder = outer.pop()
        for depth in range(1, len(dashes) // 2 + bool(key)):
            outer.append((margin, holder))
            holder = _add(holder, Span(at + 2 * depth, len(text)))
            margin += 2
        start, end = line.span(4)
        value = _bracketed(text, start, end) if rest.startswith(("[", "{")) else Span(start, end)
        waiting = _add(holder, value, line if key else None, 3)
    return root


def _add(holder: Span, value: Span, keyed: re.Match[str] | None = None, group: int = 1) -> Span:
    """Put a value at the end of a list, or under the key that a group has matched."""
    if holder.inner is None:
        holder.inner = {}
    if keyed:
        value.key = keyed.span(group)
    holder.inner[keyed[group].strip('"') if keyed else len(holder.inner)] = value
    return value


def _bracketed(text: str, start: int, end: int) -> Span:
    outer: list[tuple[Span, Span]] = []
    holder = whole = Span(start, end)
    for piece in IN_BRACKETS.finditer(text, start, end):
        key, _, closers, opener = piece.groups()
        value = item = Span(*piece.span(4 if opener else 2))
        if key and text[holder.start] == "[":  # One pair with no braces, as in [goto: 8].
            item = _add(holder, Span(piece.start(), value.end))
        _add(holder if item is value else item, value, piece if key else None)
        if opener:
            outer.append((holder, item))
            holder = value
        for after in range(piece.start(3) + 1, piece.end(3) + 1) if closers else ():
            holder.end = after
            holder, item = outer.pop()
            item.end = after
    assert whole.inner
    return whole.inner[0]
