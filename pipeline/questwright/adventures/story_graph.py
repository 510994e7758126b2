"""An adventure drawn as a graph, with its faults marked."""

from collections.abc import Callable, Collection, Iterable, Iterator

from questwright.adventures.graphs import reachable
from questwright.adventures.model import Adventure, Entry
from questwright.diagnostics import Finding
from questwright.diagnostics.checks import address
from questwright.records import At
from questwright.rules import Effects, Wording, every
from questwright.rules.flow import Branch
from questwright.rules.language import destinations
from questwright.sheets.document import Block
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import plain


def story_graph(
    adventure: Adventure,
    starts: Collection[int],
    findings: Iterable[Finding],
    words: Wording,
    cost: Callable[[Effects], str],
) -> Block:
    """`cost` words what some effects cost, for a label. An ending's label is the phrase `ending-NAME`."""
    holding_faults = {
        At(at[:end]) for at in (address(each.at) for each in findings) for end in range(len(at) + 1)
    }
    reached, nodes, edges = reachable(adventure.links, starts), [], list[Edge]()
    for number, entry in adventure.by_number.items():
        endings = [
            words.say(f"ending-{to}") for to in dict.fromkeys(adventure.links[number]) if isinstance(to, str)
        ]
        label = "\n".join(filter(None, [str(number), cost(entry.do), *endings]))
        story = plain(entry.story)[:200]
        if entry.at in holding_faults or number not in reached:
            nodes.append(Node(str(number), label, "fault", story))
        elif number in starts:
            nodes.append(Node(str(number), label, "start", story))
        else:
            nodes.append(Node(str(number), label, "end" if endings else "plain", story))
        edges += _edges(entry, holding_faults, words, cost)
    return draw_graph(nodes, list(dict.fromkeys(edges)), words.say("report-graph"), words.phrases)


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
