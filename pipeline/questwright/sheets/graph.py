"""Drawing a directed graph: an adventure, a campaign, a forge tree. Graphviz only places things."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from questwright.phrasebook import Phrasebook
from questwright.sheets.document import Figure, Paragraph
from questwright.sheets.drawing import (
    ACCENT,
    ALERT,
    INK,
    MUTED,
    TINT,
    WHITE,
    Drawing,
    Group,
    Label,
    Path,
    Point,
    Polygon,
    Rect,
    Shape,
    Style,
)
from questwright.sheets.inline import Inline
from questwright.sheets.metrics import text_width, wrapped

MOST_NODES = 200
MOST_EDGES = 500
"""Past these a graph cannot be read on a page, and its layout takes minutes."""
_MOST_ROUTING = 2_000_000
"""A few seconds of work. Graphviz curves an arrow in a time that is the cube of the rows that it passes."""

_MM = 25.4 / 72
_NODE_TEXT, _EDGE_TEXT, _LEADING = 3.4, 2.7, 1.15
_MARGIN = 1.5
_LOOKS = {
    "plain": Style(WHITE, INK),
    "start": Style("#dcebdd", ACCENT, 0.8),
    "end": Style(TINT, INK),
    "fault": Style("#fbe3df", ALERT, 0.8, dash=(1.6, 0.8)),
    "faded": Style(WHITE, MUTED, dash=(0.6, 0.6)),
}


@dataclass(frozen=True, slots=True)
class Node:
    """A box. Looks differ in black and white too: a start is round, an end doubled, a fault dashed."""

    id: str
    label: str
    """Plain text, whose first line is bold. Long lines are wrapped."""
    look: Literal["plain", "start", "end", "fault", "faded"] = "plain"
    tip: str = ""


@dataclass(frozen=True, slots=True)
class Edge:
    """An arrow. One whose ends are not both nodes is left out."""

    source: str
    target: str
    label: str = ""
    look: Literal["plain", "dashed", "fault"] = "plain"


def draw_graph(
    nodes: Sequence[Node],
    edges: Sequence[Edge],
    alt: str,
    words: Phrasebook,
    *,
    caption: Inline = None,
    direction: Literal["down", "right"] = "down",
) -> Figure | Paragraph:
    """Return the graph as a figure, or a note that says why there is none and how to get it."""
    if len(nodes) > MOST_NODES or len(edges) > MOST_EDGES:
        sizes = {"nodes": len(nodes), "edges": len(edges), "most_nodes": MOST_NODES, "most_edges": MOST_EDGES}
        return Paragraph(words.say("graph-too-large", **sizes), "note")
    try:
        import pygraphviz
    except ImportError:
        return Paragraph(words.say("graph-needs-extra"), "note")
    graph = pygraphviz.AGraph(directed=True, strict=False)
    graph.graph_attr.update(rankdir="TB" if direction == "down" else "LR", nodesep="0.14", ranksep="0.22")
    graph.graph_attr.update(nslimit="8", mclimit="1" if len(edges) < 200 else "0.3")
    known = {node.id for node in nodes}
    edges = [edge for edge in edges if edge.source in known and edge.target in known]
    if _routing(pygraphviz.AGraph(directed=True), edges) > _MOST_ROUTING:
        graph.graph_attr.update(splines="line", nslimit="1")
    return Figure(_laid_out(graph, nodes, edges, alt), caption)


def _routing(trial: Any, edges: Sequence[Edge]) -> int:
    """Estimate the work of curving the arrows, from a layout that only sorts the boxes into rows."""
    names: dict[str, int] = {}
    pairs = [[names.setdefault(end, len(names)) for end in (edge.source, edge.target)] for edge in edges]
    if len(pairs) * len(names) ** 3 <= _MOST_ROUTING:
        return 0
    trial.graph_attr.update(splines="none", nslimit="0", mclimit="0.01")
    trial.node_attr.update(label="", shape="box", fixedsize="true")
    trial.add_edges_from(pairs)
    trial.layout(prog="dot")
    heights = [float(trial.get_node(name).attr["pos"].split(",")[1]) for name in names.values()]
    rows = {height: row for row, height in enumerate(sorted(set(heights)))}
    return sum(abs(rows[heights[source]] - rows[heights[target]]) ** 3 for source, target in pairs)


def _laid_out(graph: Any, nodes: Sequence[Node], edges: Sequence[Edge], alt: str) -> Drawing:
    # Graphviz sees numbered empty boxes, so no author's text reaches it and no system font sways it.
    names = {node.id: f"n{index}" for index, node in enumerate(nodes)}
    for node in nodes:
        width, height = _node_size(node)
        size = {"width": f"{width / 25.4:.3f}", "height": f"{height / 25.4:.3f}"}
        graph.add_node(names[node.id], label="", shape="box", fixedsize="true", **size)
    for index, edge in enumerate(edges):
        width, height = _size(_edge_lines(edge), _EDGE_TEXT)
        box = f'WIDTH="{math.ceil(width / _MM) + 4}" HEIGHT="{math.ceil(height / _MM) + 1}"'
        room = f'<<TABLE BORDER="0" CELLPADDING="0" CELLSPACING="0" {box}><TR><TD></TD></TR></TABLE>>'
        label = {"label": room} if edge.label.strip() else {}
        graph.add_edge(names[edge.source], names[edge.target], key=str(index), arrowsize="0.6", **label)
    if not nodes:
        return Drawing(1, 1, (), alt)
    graph.layout(prog="dot")
    left, bottom, right, top = map(float, graph.graph_attr["bb"].split(","))

    def point(text: str) -> Point:
        x, y = map(float, text.split(",")[-2:])
        return (x - left) * _MM + _MARGIN, (top - y) * _MM + _MARGIN

    shapes: list[Shape] = []
    for index, edge in enumerate(edges):
        placed = graph.get_edge(names[edge.source], names[edge.target], key=str(index)).attr
        if spline := (placed.get("pos") or "").replace("\\\n", "").split():
            shapes += _arrow(edge, point(spline[0]), [point(each) for each in spline[1:]])
        if placed.get("lp"):
            colour = ALERT if edge.look == "fault" else INK
            shapes += _lines(_edge_lines(edge), *point(placed["lp"]), _EDGE_TEXT, colour)
    shapes += [_box(node, *point(graph.get_node(names[node.id]).attr["pos"])) for node in nodes]
    return Drawing((right - left) * _MM + 2 * _MARGIN, (top - bottom) * _MM + 2 * _MARGIN, shapes, alt)


def _node_lines(label: str) -> list[str]:
    return wrapped(label, 10, 5)


def _edge_lines(edge: Edge) -> list[str]:
    return wrapped(edge.label, 9, 4)


def _size(lines: Sequence[str], text_size: float) -> tuple[float, float]:
    return max(map(text_width, lines), default=0) * text_size, len(lines) * text_size * _LEADING


def _node_size(node: Node) -> tuple[float, float]:
    width, height = _size(_node_lines(node.label), _NODE_TEXT)
    return max(9, width * 1.08 + 5), max(7, height + 3)


def _box(node: Node, x: float, y: float) -> Group:
    width, height = _node_size(node)
    radius = 3.5 if node.look == "start" else 0.8
    shapes: list[Shape] = [Rect(-width / 2, -height / 2, width, height, _LOOKS[node.look], radius)]
    if node.look == "end":
        shapes.append(Rect(0.7 - width / 2, 0.7 - height / 2, width - 1.4, height - 1.4, Style(), 0.4))
    heading = _node_lines(node.label.partition("\n")[0])
    colour = MUTED if node.look == "faded" else INK
    shapes += _lines(_node_lines(node.label), 0, 0, _NODE_TEXT, colour, bold_lines=len(heading))
    return Group(shapes, x, y, title=node.tip)


def _lines(
    lines: Sequence[str], x: float, y: float, size: float, colour: str, bold_lines: int = 0
) -> list[Shape]:
    first = y - (len(lines) - 1) * size * _LEADING / 2
    return [
        Label(x, first + index * size * _LEADING, line, size, colour=colour, bold=index < bold_lines)
        for index, line in enumerate(lines)
    ]


def _arrow(edge: Edge, tip: Point, curve: Sequence[Point]) -> list[Shape]:
    colour = ALERT if edge.look == "fault" else MUTED
    stroke = Style(
        None, colour, 0.6 if edge.look == "fault" else 0.3, () if edge.look == "plain" else (1.2, 0.8)
    )
    start, *controls = (f"{x:.2f} {y:.2f}" for x, y in curve)
    x, y = curve[-1]
    across, down = (tip[1] - y) * 0.38, (x - tip[0]) * 0.38
    head = Polygon([tip, (x + across, y + down), (x - across, y - down)], Style(colour, colour))
    return [Path(f"M{start}C{' '.join(controls)}", stroke), head]
