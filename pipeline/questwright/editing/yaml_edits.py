"""Edits to a YAML text that keep its comments, order, quotes and layout."""

import re
from dataclasses import replace

from questwright.editing import yaml_styles as styles
from questwright.editing.changes import (
    Change,
    EditError,
    Insert,
    Put,
    Remove,
    Reword,
    TextEdit,
    changed,
    end_of_line,
    find_words,
    line_end_of,
    line_start,
    nested,
)
from questwright.editing.yaml_nodes import Form, Node, dash_before, yaml_tree
from questwright.records import Json
from questwright.schema.values import untyped
from questwright.sources.model import Plain, Steps
from questwright.sources.yaml_writer import WIDTH, to_yaml

_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_LINE_END = re.compile(r"\r*\n|\r|")
_GAP = re.compile(r"\s*")


class YamlText:
    """A change below an anchor reaches its aliases too, and one below an alias writes that alias out.

    `Reword` alone goes through an alias, to the original.
    """

    def __init__(self, text: str, file: str) -> None:
        self._text, self._file, self._root = text, file, yaml_tree(text, file)

    def edits(self, change: Change) -> list[TextEdit]:
        line_end = line_end_of(self._text)
        edits = [self._reworded(change)] if isinstance(change, Reword) else self._edits(change)
        return [replace(edit, text=edit.text.replace("\n", line_end)) for edit in edits]

    def _edits(self, change: Put | Insert | Remove) -> list[TextEdit]:
        if self._root is None:
            gap = "\n" if self._text and self._text[-1] not in "\r\n" else ""
            return [TextEdit(len(self._text), len(self._text), gap + to_yaml(changed({}, change)))]
        node, holder, steps = self._root, None, change.steps
        while steps and node.form is (Form.LIST if isinstance(steps[0], int) else Form.MAPPING):
            inner = node.own(steps[0])
            if len(steps) == 1 and isinstance(change, Insert):
                return self._added(node, holder, steps[0], change.value)
            if inner is None:
                return self._at_missing(node, holder, replace(change, steps=steps))
            if len(steps) == 1 and isinstance(change, Remove):
                return self._removed(node, holder, inner)
            node, holder, steps = inner, node, steps[1:]
        return self._replaced(node, holder, changed(_value_of(node), replace(change, steps=steps)))

    def _at_missing(self, node: Node, holder: Node | None, change: Put | Insert | Remove) -> list[TextEdit]:
        step, rest = change.steps[0], change.steps[1:]
        merged = node.original(step)
        if merged and isinstance(change, Remove) and not rest:
            return self._replaced(node, holder, changed(_value_of(node), change))
        if merged:
            return self._added(node, holder, step, changed(_value_of(merged), replace(change, steps=rest)))
        if isinstance(change, Remove):
            return []
        before = change.before if isinstance(change, Put) and not rest else None
        return self._added(node, holder, step, nested(rest, change.value), before)

    def _column(self, offset: int) -> int:
        return offset - line_start(self._text, offset)

    def _is_bare_pair(self, node: Node) -> bool:
        return node.form is Form.MAPPING and node.flow and self._text[node.start] != "{"

    def _replaced(self, node: Node, holder: Node | None, value: Json) -> list[TextEdit]:
        quote = node.style if node.style in ("'", '"') else ""
        if node.style in (">", "|") and isinstance(value, str) and styles.can_be_block(value):
            return self._block_text(node, holder, value)
        if self._text.startswith("!", node.outer_start):
            node = replace(node, start=node.outer_start)  # The old value's tag goes with it.
        if holder is None:
            whole = to_yaml(value).rstrip() if node.is_block and value and isinstance(value, dict) else None
            return [TextEdit(node.start, node.end, whole or styles.in_brackets(value))]
        if node.in_brackets and not isinstance(value, str):
            written = styles.in_brackets(value, bare_pair=self._is_bare_pair(node))
        elif node.in_brackets or quote or (node.flow and len(styles.in_brackets(value)) < WIDTH):
            written = styles.on_one_line(value, in_brackets=node.in_brackets, quote=quote)
        else:
            return self._replaced_in_block(node, holder, value)
        return [TextEdit(node.start, node.end, f" {written}" if node.start == node.end else written)]

    def _replaced_in_block(self, node: Node, holder: Node, value: Json) -> list[TextEdit]:
        column = self._column(holder.start)
        if node.key:
            written = styles.after_key(value, column, len(node.key.value))
        else:
            written = styles.after_dash(value, self._column(node.start) - len("- "), node)
        start, line_end = node.start, end_of_line(self._text, node.end)
        if node.key and node.is_block:
            start = self._text.index(":", node.key.end) + 1
            if anchor := re.match(r"&\S+", self._text[node.outer_start : node.start]):
                written = f" {anchor[0]}{written}"
        elif written.startswith("\n"):
            start = len(self._text[:start].rstrip())
        elif node.start < node.end:
            written = written[1:]
        # A comment after the old value must not become part of a text that is written below.
        first, newline, rest = written.partition("\n")
        if newline and not node.is_block and line_end > node.end:
            return [TextEdit(start, node.end, first), TextEdit(line_end, line_end, newline + rest)]
        return [TextEdit(start, node.end, written)]

    def _block_text(self, node: Node, holder: Node | None, value: str) -> list[TextEdit]:
        head_end = end_of_line(self._text, node.start)
        lines = [line for line in self._text[head_end : node.end].splitlines() if line.strip()]
        indent = self._column(holder.start) + 2 if holder else 2
        if lines:
            indent = len(lines[0]) - len(lines[0].lstrip(" "))
        width = max(WIDTH, *map(len, lines)) if len(lines) > 1 else WIDTH
        return [TextEdit(head_end, node.end, "\n" + styles.block_lines(value, node.style, indent, width))]

    def _added(
        self, node: Node, holder: Node | None, step: str | int, value: Json, before: str | None = None
    ) -> list[TextEdit]:
        keys = [item.key.value for item in node.items if item.key]
        position = keys.index(before) if before in keys else len(node.items)
        if isinstance(step, int):
            position = min(step, position)
        if node.flow and not node.items:
            return self._replaced(node, holder, nested((step,), value))
        if node.flow:
            return self._added_in_brackets(node, step, position, value)
        column = self._column(node.start)
        if isinstance(step, str):
            written, gap = styles.pair(step, value, column), "\n"
        else:
            written = "-" + styles.after_dash(value, column, node.items[max(position - 1, 0)])
            gap = "\n\n" if self._has_blank_lines(node) else "\n"
        if position == 0:
            return [TextEdit(node.start, node.start, f"{written}{gap}{' ' * column}")]
        after = end_of_line(self._text, node.items[position - 1].end)
        return [TextEdit(after, after, f"{gap}{' ' * column}{written}")]

    def _has_blank_lines(self, node: Node) -> bool:
        if len(node.items) == 1:
            return len(node.items[0].items) > 2 and node.items[0].is_block
        return bool(_BLANK_LINE.search(self._text, node.items[-2].end, node.items[-1].first))

    def _added_in_brackets(self, node: Node, step: str | int, position: int, value: Json) -> list[TextEdit]:
        written = styles.in_brackets(value, bare_pair=any(map(self._is_bare_pair, node.items)))
        if isinstance(step, str):
            written = f"{styles.in_brackets(step)}: {styles.in_brackets(value)}"
        if self._is_bare_pair(node):
            opening, closing = ("{", f", {written}}}") if position else (f"{{{written}, ", "}")
            return [TextEdit(node.start, node.start, opening), TextEdit(node.end, node.end, closing)]
        last = node.items[-1].first
        before = self._text[line_start(self._text, last) : last]
        comma = f",\n{before}" if before.isspace() else ", "
        if position < len(node.items):
            start = node.items[position].first
            return [TextEdit(start, start, written + comma)]
        return [TextEdit(node.items[-1].end, node.items[-1].end, comma + written)]

    def _removed(self, node: Node, holder: Node | None, item: Node) -> list[TextEdit]:
        if item.key and item.key.value != "<<" and node.own("<<"):
            return self._replaced(node, holder, changed(_value_of(node), Remove((item.key.value,))))
        if len(node.items) == 1:
            return self._replaced(node, holder, [] if node.form is Form.LIST else {})
        position = next(index for index, each in enumerate(node.items) if each is item)
        if node.flow:
            return self._removed_in_brackets(node, position)
        text = self._text
        start = item.first if item.key else dash_before(text, node, position)
        first, end = line_start(text, start), end_of_line(text, item.end)
        if text[first:start].strip():
            # It shares its line with a dash, so what follows moves up to that line.
            return [TextEdit(start, _after(_GAP, text, end), "")]
        if position == 0:
            return [TextEdit(first, line_start(text, _after(_GAP, text, end)), "")]
        above = end_of_line(text, len(text[:first].rstrip()))
        if above > end_of_line(text, node.items[position - 1].end):
            return [TextEdit(first, _after(_LINE_END, text, end), "")]
        return [TextEdit(above, end, "")]

    def _removed_in_brackets(self, node: Node, position: int) -> list[TextEdit]:
        item, text = node.items[position], self._text
        if position + 1 < len(node.items):
            return [TextEdit(item.first, _after(_GAP, text, text.index(",", item.end) + 1), "")]
        before = node.items[position - 1].end
        if "#" in text[before : item.first]:
            return [TextEdit(item.first, _after(re.compile(r"(\s*,)?"), text, item.end), "")]
        return [TextEdit(before, item.end, "")]

    def _find(self, steps: Steps) -> Node:
        node = self._root
        for step in steps:
            node = node.original(step) if node else None
        if node is None:
            raise EditError(f"{self._file} has no value at {'/'.join(map(str, steps))}.")
        return node

    def _reworded(self, change: Reword) -> TextEdit:
        found = self._find(change.steps)
        node = found.key if change.on_key and found.key else found
        node = node.target or node
        new = change.applied_to(change.within or node.value)
        quote = node.style if node.style in ("'", '"') else ""
        start = end_of_line(self._text, node.start) if node.style in (">", "|") else node.start
        end = len(node.value) if change.end is None else change.end
        span = find_words(self._text[start : node.end], change.within or node.value, change.start, end)
        if span and re.fullmatch(r"\w[\w ’'-]*", change.words) and not (quote and quote in change.words):
            return TextEdit(start + span[0], start + span[1], change.words)
        written = styles.on_one_line(new, in_brackets=node.in_brackets, quote=quote)
        return TextEdit(node.start, node.end, written)


def _after(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset


def _value_of(node: Node) -> Json:
    if node.target:
        return _value_of(node.target)
    if node.form is Form.LIST:
        return [_value_of(item) for item in node.items]
    if node.form is not Form.MAPPING:
        return node.value if node.style else untyped(Plain(node.value))
    own = {item.key.value: _value_of(item) for item in node.items if item.key}
    merged = own.pop("<<", [])
    for other in merged if isinstance(merged, list) else [merged]:
        own |= {key: value for key, value in other.items() if key not in own}
    return own
