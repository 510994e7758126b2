"""Links that lead everywhere from a start, and from everywhere to an end."""

from collections.abc import Iterator

from questwright.adventures.graphs import reachable, reaching, traps
from questwright.diagnostics import Finding, Severity, check
from questwright.games.custom.model.links import LinkGraph
from questwright.link.content import Content
from questwright.records import At
from questwright.schema.pack_schemas import pack_catalog


def _graph(content: Content[None]) -> LinkGraph | None:
    graph = LinkGraph(pack_catalog(content.schemas), content.records)
    doubtful = any(content.in_doubt(kind) or content.dangles(At((kind,))) for kind in graph.kinds)
    return None if doubtful else graph


@check("unreachable-record", Severity.WARNING)
def unreachable_record(content: Content[None]) -> Iterator[Finding]:
    """No chain of `x-link` fields leads from a start to a record, or to a part of one.

    Players will never see it.

    Bad:   [{id: gate, start: true, paths: [mill]}, {id: mill}, {id: cave}]
    Good:  [{id: gate, start: true, paths: [mill]}, {id: mill, paths: [cave]}, {id: cave}]
    """
    if graph := _graph(content):
        reached = reachable(graph.links, graph.starts)
        for stop in graph.must_be_reached():
            if stop not in reached:
                hint = "Link to it, or mark it as a start."
                yield Finding(f"no path from a start leads to {graph.name(stop)}", graph.at[stop], hint=hint)


@check("no-way-to-end", Severity.ERROR)
def no_way_to_end(content: Content[None]) -> Iterator[Finding]:
    """No chain of `x-link` fields leads from a record, or from a part of one, to an `x-end`.

    Players who come here cannot finish. Only the place where they stick is reported, not those before it.

    Bad:   [{id: gate, start: true, paths: [mill]}, {id: mill}]
    Good:  [{id: gate, start: true, paths: [mill]}, {id: mill, end: true}]
    """
    if not (graph := _graph(content)):
        return
    order = {stop: place for place, stop in enumerate(graph.must_end())}
    for group in traps({stop: graph.links[stop] for stop in order}, reaching(graph.links, graph.ends)):
        stop, hint = min(group, key=order.__getitem__), "Give it a link onwards, or mark it as an end."
        yield Finding(f"no path leads from {graph.name(stop)} to an end", graph.at[stop], hint=hint)
