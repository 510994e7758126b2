"""A YAML text as a tree that knows where each value stands and in which style."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from ruamel.yaml import events as yaml

from questwright.editing.changes import end_of_line
from questwright.sources.positions import Lines
from questwright.sources.yaml_events import Events, parse

_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s+#.*)*\s*)*")


class Form(Enum):
    SCALAR = auto()
    ALIAS = auto()
    LIST = auto()
    MAPPING = auto()


@dataclass(slots=True)
class Node:
    """`start` comes after any anchor or tag, and `end` straight after the last character of the value."""

    form: Form
    outer_start: int
    start: int
    end: int
    in_brackets: bool
    """True inside a list or a mapping that is written with brackets."""
    flow: bool = False
    style: str = ""
    """A scalar's quote, `>` or `|`."""
    value: str = ""
    items: list["Node"] = field(default_factory=list)
    key: "Node | None" = None
    target: "Node | None" = None
    """What an alias repeats."""

    @property
    def is_block(self) -> bool:
        return self.form in (Form.LIST, Form.MAPPING) and not self.flow

    @property
    def first(self) -> int:
        """Where it starts, with its key."""
        return self.key.outer_start if self.key else self.outer_start

    def own(self, step: str | int) -> "Node | None":
        """Return an item, or the value of a key that is written here."""
        if isinstance(step, int):
            return self.items[step] if self.form is Form.LIST and step < len(self.items) else None
        return next((item for item in self.items if item.key and item.key.value == step), None)

    def original(self, step: str | int) -> "Node | None":
        """As `own`, but look through aliases and merges."""
        holder = self.target or self
        found, merge = holder.own(step), holder.own("<<")
        if found or not merge:
            return found
        merged = merge.items if merge.form is Form.LIST else [merge]
        return next(filter(None, (each.original(step) for each in merged)), None)


def yaml_tree(text: str, file: str) -> Node | None:
    """Return None for a text with no value. Raises `SourceError` if it cannot be read."""

    def root(events: Events) -> Node | None:
        documents = [
            _node(text, next(events), events, {}, False)
            for event in events
            if type(event) is yaml.DocumentStartEvent
        ]
        return next((each for each in documents if each.start < each.end), None)

    return parse(Lines(file, text), root)


def _node(text: str, event: Any, events: Events, anchors: dict[str, Node], in_brackets: bool) -> Node:
    outer_start, end = event.start_mark.index, event.end_mark.index
    if type(event) is yaml.AliasEvent:
        return Node(Form.ALIAS, outer_start, outer_start, end, in_brackets, target=anchors.get(event.anchor))
    marked = (event.anchor is not None or event.ctag is not None) and _ANCHOR_AND_TAG.match(text, outer_start)
    node = Node(Form.SCALAR, outer_start, min(marked.end(), end) if marked else outer_start, end, in_brackets)
    if type(event) is yaml.ScalarEvent:
        node.style, node.value = event.style or "", event.value
        if node.style in (">", "|"):
            node.end = end_of_line(text, node.start + len(text[node.start : end].rstrip()))
    else:
        node.form = Form.LIST if type(event) is yaml.SequenceStartEvent else Form.MAPPING
        node.flow = bool(event.flow_style)
        _fill(text, node, events, anchors)
    if event.anchor is not None:
        anchors[event.anchor] = node
    return node


def _fill(text: str, node: Node, events: Events, anchors: dict[str, Node]) -> None:
    while type(event := next(events)) not in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
        item = _node(text, event, events, anchors, node.flow)
        if node.form is Form.MAPPING:
            key, item = item, _node(text, next(events), events, anchors, node.flow)
            item.key = key
        node.items.append(item)
    if node.flow and text[node.start] in "[{":
        node.end = event.end_mark.index
    else:
        node.end = node.items[-1].end
        if node.form is Form.MAPPING:
            node.start = node.items[0].first
        else:
            node.start = _first_dash(text, node.start, node.items[0].outer_start)


def _first_dash(text: str, start: int, first_item: int) -> int:
    """The parser starts a list that is not indented below its key after the dash."""
    dash = re.compile(r"-(?:\s+#.*)*\s*\Z").search(text, max(0, start - 1), first_item)
    return dash.start() if dash else start


def dash_before(text: str, holder: Node, position: int) -> int:
    """Find the dash of an item in a block list."""
    if position == 0:
        return holder.start
    dash = re.compile(r"(?<=[\r\n]) *(-)").search(text, holder.items[position - 1].end)
    assert dash
    return dash.start(1)
