"""The graph that `x-link`, `x-start` and `x-end` describe. Its nodes are records and their parts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from questwright.adventures.graphs import reachable
from questwright.records import At, Json
from questwright.schema.catalog import Catalog
from questwright.schema.shapes import Shape
from questwright.schema.subschemas import MEMBERS, children
from questwright.schema.walk import Visit, id_key, walk

Sort = tuple[str, str]
"""A kind, and the noun of a part of it or nothing."""


class Stop(NamedTuple):
    kind: str
    record: str
    noun: str = ""
    part: str = ""

    @property
    def sort(self) -> Sort:
        return self.kind, self.noun


@dataclass(slots=True)
class _Sorts:
    """What the schemas let each sort of node do."""

    leads: dict[Sort, set[Sort]] = field(default_factory=lambda: defaultdict(set))
    start: set[Sort] = field(default_factory=set)
    end: set[Sort] = field(default_factory=set)


class LinkGraph:
    def __init__(self, catalog: Catalog, records: Mapping[str, Sequence[Json]]) -> None:
        self._catalog, self._sorts = catalog, _sorts(catalog)
        targets = {sort for sorts in self._sorts.leads.values() for sort in sorts}
        self._roots = self._sorts.leads.keys() - targets - self._sorts.start
        self.kinds = sorted({kind for kind, _ in (*targets, *self._sorts.leads)})
        self.at: dict[Stop, At] = {}
        self.values: dict[Stop, Json] = {}
        self.links: dict[Stop, list[Stop]] = defaultdict(list)
        self.starts: set[Stop] = set()
        self.ends: set[Stop] = set()
        self._members = targets | self._sorts.leads.keys()
        for kind in self.kinds:
            for record in records.get(kind, ()):
                self._add(kind, record)
        self.links = {stop: [to for to in self.links[stop] if to in self.at] for stop in self.at}

    def must_be_reached(self) -> list[Stop]:
        """Return the nodes of every sort that the schemas give a way into."""
        sorts = reachable(self._sorts.leads, self._roots | self._sorts.start)
        return [stop for stop in self.at if stop.sort in sorts]

    def must_end(self) -> list[Stop]:
        return [stop for stop in self.at if stop.sort in self._sorts.end]

    def name(self, stop: Stop) -> str:
        whole = f'the {self._catalog.kinds[stop.kind].noun} "{stop.record}"'
        return f"{stop.noun} {stop.part} of {whole}" if stop.noun else whole

    def _add(self, kind: str, record: Json) -> None:
        holders: dict[tuple[str | int, ...], Stop] = {}
        for visit in walk(record, self._catalog.kinds[kind].shape):
            steps, shape, value = visit
            key = id_key(shape) if steps and isinstance(value, dict) else None
            if not steps or (key and key in value):
                noun, part = (shape.member(key).notes["x-id"], str(value[key])) if key else ("", "")
                stop = holders[steps] = Stop(kind, record["id"], noun, part)
                if stop.sort in self._members:
                    self.at[stop], self.values[stop] = At((kind, record["id"], *steps, key or "id")), value
                if stop.sort in self._roots:
                    self.starts.add(stop)
                continue
            holder = holders[steps] = holders[steps[:-1]]
            if shape.get("x-link"):
                self.links[holder] += _targets(visit, record)
            if value is True and shape.get("x-start"):
                self.starts.add(holder)
            if value is True and shape.get("x-end"):
                self.ends.add(holder)


def _sorts_named(shape: Shape) -> list[Sort]:
    target = shape.notes["x-ref"]
    return [name.partition("/")[::2] for name in ([target] if isinstance(target, str) else target)]


def _targets(visit: Visit, record: Json) -> Iterator[Stop]:
    for kind, noun in _sorts_named(visit.shape):
        owner = str(record.get(visit.shape.get("x-scope") or "id"))
        yield Stop(kind, owner, noun, str(visit.value)) if noun else Stop(kind, str(visit.value))


def _sorts(catalog: Catalog) -> _Sorts:
    sorts, seen = _Sorts(), set[tuple[int, Sort]]()
    waiting = [(node, (name, ""), True) for name, kind in catalog.kinds.items() for node in kind.shape.nodes]
    while waiting:
        node, sort, top = waiting.pop()
        shape = catalog.shapes.of([node])
        if not top and (key := id_key(shape)):
            sort = (sort[0], shape.member(key).notes["x-id"])
        if not shape.nodes or (id(node), sort) in seen:
            continue
        seen.add((id(node), sort))
        if shape.get("x-link"):
            sorts.leads[sort].update(_sorts_named(shape))
        sorts.start.update([sort] if shape.get("x-start") else ())
        sorts.end.update([sort] if shape.get("x-end") else ())
        waiting += [(inner, sort, False) for each in shape.nodes for _, inner in children(each, MEMBERS)]
    return sorts
