"""The campaign as a graph, and a record to keep of it."""

import textwrap
from collections.abc import Iterator

from questwright.adventures.graphs import reachable
from questwright.games.gloomhaven.checks.unlocking import Source, givers, one_way_links
from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.printing.scenarios import BOOK, links
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.document import (
    Block,
    Boxes,
    Facts,
    Heading,
    Inline,
    Paragraph,
    Sheet,
    Strong,
    Table,
    WritingLines,
    joined,
)
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import plain

_SIDE_BY_SIDE = 7
"""How many small, unconnected stories share a picture."""


def campaign_sheet(wording: Wording) -> Sheet:
    fill, box = wording.fill, wording.box
    given = givers(box)
    progress: list[list[Inline]] = [
        [Boxes(), Boxes(), links(wording, [each.id], BOOK), wording.requirements(each.requires)]
        for each in box.in_order()
    ]
    upgrades = {name for each in box.achievements.values() for name in each.upgrades}
    achievements: list[list[Inline]] = [
        [
            Boxes(1 + len(each.upgrades)),
            each.name,
            fill(f"scope-{each.scope}"),
            joined(
                [*(_title(one) for one in given.get(("achievements", each.id), ())), each.awarded_elsewhere]
            ),
        ]
        for each in sorted(box.achievements.values(), key=lambda each: (each.scope, each.name.casefold()))
        if each.id not in upgrades
    ]
    steps = zip(tables.PROSPERITY, tables.PROSPERITY[1:], strict=False)
    track: list[Inline] = [
        [Boxes(high - low), "\xa0", Strong(level)] for level, (low, high) in enumerate(steps, 2)
    ]
    rows = joined((joined(track[start : start + 3], "\u2003") for start in range(0, len(track), 3)), "\n")
    body: list[Block | None] = [
        *_graphs(wording),
        Heading(fill("progress")),
        Facts([(fill("prosperity-level"), rows)]),
        WritingLines(1, fill("reputation-track")),
        Table([fill("unlocked"), fill("completed"), fill("scenario"), fill("requires")], progress, "ccll"),
        Heading(fill("achievements")) if achievements else None,
        Table(["", fill("name"), "", fill("awarded-by")], achievements),
        Heading(fill("regions")) if box.regions else None,
        Facts(
            [
                (
                    region.name,
                    joined([region.story, links(wording, _in(wording, region.id), BOOK)], " ") or "–",
                )
                for region in box.regions.values()
            ]
        ),
    ]
    return Sheet("campaign", fill("campaign"), body, summary=fill("campaign-summary"), emblem="road")


def _in(wording: Wording, region: str) -> list[str]:
    return [each.id for each in wording.box.in_order() if region in each.regions]


def _title(source: Source) -> str:
    return source.title if isinstance(source, Scenario) else source.name


def _graph(wording: Wording) -> tuple[dict[str, Node], list[Edge]]:
    box, given = wording.box, givers(wording.box)
    nodes: dict[str, Node] = {}
    faults = {(source.id, target.id) for source, target, _ in one_way_links(box)}
    edges = [Edge(*pair, look="fault") for pair in sorted(faults)]
    for each in box.in_order():
        narrow = textwrap.fill(plain(each.name), 13, break_long_words=False)
        label = plain(each.name) if each.number is None else f"{each.number}\n{narrow}"
        tip = plain(wording.requirements(each.requires))
        nodes[each.id] = Node(
            each.id, label, "start" if each.start else "end" if each.finale else "plain", tip
        )
        for source in given.get(("scenarios", each.id), ()):
            name = source.id if isinstance(source, Scenario) else "/".join(map(str, source.at))
            if not isinstance(source, Scenario):
                nodes[name] = Node(name, plain(source.name), "faded")
            if (name, each.id) not in faults:
                direct = isinstance(source, Scenario) and each.id in source.unlocks
                edges.append(Edge(name, each.id, look="plain" if direct else "dashed"))
    return nodes, edges


def _graphs(wording: Wording) -> Iterator[Block]:
    """Each story that hangs together is drawn by itself, so that a long campaign stays legible."""
    nodes, edges = _graph(wording)
    touching: dict[str, list[str]] = {name: [] for name in nodes}
    for edge in edges:
        touching[edge.source].append(edge.target)
        touching[edge.target].append(edge.source)
    stories: list[set[str]] = []
    placed: set[str] = set()
    for name in nodes:
        if name not in placed:
            stories.append(reachable(touching, [name]))
            placed |= stories[-1]
    main = [each for each in stories if len(each) > 4 or any(nodes[name].look == "start" for name in each)]
    side = sorted((each for each in stories if each not in main), key=len, reverse=True)
    rows = [set().union(*side[start : start + _SIDE_BY_SIDE]) for start in range(0, len(side), _SIDE_BY_SIDE)]
    if nodes:
        yield Paragraph(wording.fill("graph-key"), "note")
    alt = wording.say("graph-alt")
    for index, names in enumerate([*main, *rows]):
        if index == len(main) and main:
            yield Heading(wording.fill("side-stories"))
        inside = [edge for edge in edges if edge.source in names]
        figure = draw_graph(
            [node for name, node in nodes.items() if name in names], inside, alt, wording.phrases
        )
        if index == 0 or not isinstance(figure, Paragraph):
            yield figure
