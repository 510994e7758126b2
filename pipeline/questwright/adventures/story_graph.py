"""An adventure drawn as a graph, with its faults marked."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from textwrap import shorten

from questwright.adventures.graphs import forwards, reachable
from questwright.adventures.model import Adventure, Entry
from questwright.diagnostics import Finding
from questwright.diagnostics.checks import address
from questwright.records import At
from questwright.rules import Effects, Wording, every
from questwright.rules.flow import Branch
from questwright.rules.language import Destination, destinations
from questwright.sheets.document import Block, Heading, Paragraph
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import plain
from questwright.sources.runs import runs_of

_ENTRIES_IN_A_PART, _ROWS_IN_A_PART = 28, 14
_LONGEST_TITLE = 24


def story_graph(
    adventure: Adventure,
    starts: Collection[int],
    findings: Iterable[Finding],
    words: Wording,
    cost: Callable[[Effects], str],
) -> Block:
    """`cost` words what some effects cost, for a label. An ending's label is the phrase `ending-NAME`."""
    nodes, edges = _nodes_and_edges(adventure, starts, findings, words, cost)
    return draw_graph(nodes, edges, words.say("report-graph"), words.phrases)


def story_graph_in_parts(adventure: Adventure, starts: Sequence[int], words: Wording) -> Iterator[Block]:
    """Draw as many entries together as can be read on a page. Links to other parts end in faded boxes."""
    nodes, edges = _nodes_and_edges(adventure, starts, (), words, lambda _: "")
    by_id = {node.id: _with_title(node, adventure.by_number[int(node.id)]) for node in nodes}
    parts = _parts(adventure, starts)
    part_of = {str(entry): number for number, part in enumerate(parts, 1) for entry in part}
    for number, part in enumerate(parts, 1):
        own = [edge for edge in edges if part_of[edge.source] == number and edge.target in part_of]
        boxes = [by_id[str(entry)] for entry in part]
        for target in dict.fromkeys(edge.target for edge in own if part_of[edge.target] != number):
            boxes.append(
                Node(target, f"{target}\n{words.say('graph-in-part', part=part_of[target])}", "faded")
            )
        if len(parts) > 1:
            yield Heading(words.say("graph-part", part=number, parts=len(parts)), 2, new_page=number > 1)
            yield Paragraph(runs_of(sorted(part)), "note")
        yield draw_graph(boxes, own, words.say("report-graph"), words.phrases)


def _with_title(node: Node, entry: Entry) -> Node:
    number, _, endings = node.label.partition("\n")
    title = shorten(plain(entry.title), _LONGEST_TITLE, placeholder="…")
    return replace(node, label="\n".join(filter(None, [number, title, endings])))


def _parts(adventure: Adventure, starts: Sequence[int]) -> list[list[int]]:
    """Cut the story wherever a page would get too full or too tall."""
    parts: list[list[int]] = [[]]
    rows: dict[Destination, int] = {}
    for entry in forwards(adventure.links, [*starts, *adventure.by_number]):
        if len(parts[-1]) == _ENTRIES_IN_A_PART or rows.get(entry, 1) > _ROWS_IN_A_PART:
            parts.append([])
            rows = {}
        parts[-1].append(int(entry))
        for target in adventure.links[entry]:
            rows[target] = max(rows.get(target, 1), rows.get(entry, 1) + 1)
    return parts


def _nodes_and_edges(
    adventure: Adventure,
    starts: Collection[int],
    findings: Iterable[Finding],
    words: Wording,
    cost: Callable[[Effects], str],
) -> tuple[list[Node], list[Edge]]:
    holding_faults = {
        At(at[:end]) for at in (address(each.at) for each in findings) for end in range(len(at) + 1)
    }
    reached, nodes, edges = reachable(adventure.links, starts), [], list[Edge]()
    for number, entry in adventure.by_number.items():
        endings = [_ending(to, words) for to in dict.fromkeys(adventure.links[number]) if isinstance(to, str)]
        label = "\n".join(filter(None, [str(number), cost(entry.do), *endings]))
        story = plain(entry.story)[:200]
        if entry.at in holding_faults or number not in reached:
            nodes.append(Node(str(number), label, "fault", story))
        elif number in starts:
            nodes.append(Node(str(number), label, "start", story))
        else:
            nodes.append(Node(str(number), label, "end" if endings else "plain", story))
        edges += _edges(entry, holding_faults, words, cost)
    return nodes, list(dict.fromkeys(edges))


def _ending(destination: str, words: Wording) -> str:
    phrase = f"ending-{destination}"
    return words.say(phrase) if phrase in words.phrases else f"→ {destination}"


def _edges(
    entry: Entry, holding_faults: Collection[At], words: Wording, cost: Callable[[Effects], str]
) -> Iterator[Edge]:
    ways = [((*entry.on_start, *entry.do), "", "", False)]
    for option in entry.options:
        condition = plain(option.if_.describe(words)) if option.if_ else ""
        ways.append((option.do, cost(option.do), condition, option.at in holding_faults))
    for effects, price, condition, faulty in ways:
        label = "\n".join(filter(None, [price, condition]))
        branches = any(isinstance(rule, Branch) and rule.destinations() for rule in every(effects))
        for target in destinations(effects):
            if faulty:
                yield Edge(str(entry.number), str(target), label, "fault")
            else:
                yield Edge(
                    str(entry.number), str(target), label, "dashed" if condition or branches else "plain"
                )
