"""A gamebook's counters, items and adventures, as typed records."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from questwright.adventures.graphs import reachable, strongly_connected
from questwright.adventures.model import Adventure, Entry
from questwright.records import Record, Text
from questwright.rules import EffectList, Rule, Vocabulary, every
from questwright.rules.counters import Bounds
from questwright.rules.language import Destination

WIN, LOSE, OTHER = ENDINGS = ("win", "lose", "other")
VOCABULARY = Vocabulary(
    lists={
        "effects": EffectList("Effects, in order.", most=500),
        "any-effects": EffectList("Effects, in order, or none.", least=0, most=500),
    }
)
"""`verbs` fills it."""
_ONWARD = "adventure "


class Place(NamedTuple):
    """An entry of an adventure."""

    adventure: str
    number: int


def into_adventure(adventure: str) -> Destination:
    return _ONWARD + adventure


def adventure_entered(destination: Destination) -> str | None:
    """Undo `into_adventure`."""
    if isinstance(destination, str) and destination.startswith(_ONWARD):
        return destination.removeprefix(_ONWARD)
    return None


@dataclass(frozen=True, kw_only=True)
class Counter(Record):
    name: Text
    text: Text | None = None
    start: int | None = None
    min: int = 0
    max: int | None = None
    at_zero: str | None = None

    @property
    def bounds(self) -> Bounds:
        start = max(self.min, 0) if self.start is None else self.start
        return Bounds(start, self.min, 9999 if self.max is None else self.max)


@dataclass(frozen=True, kw_only=True)
class Item(Record):
    name: Text
    text: Text | None = None
    codeword: bool = False
    start: int = 0
    max: int | None = None

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.start, 0, 1 if self.codeword else self.max or 99)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Story(Adventure):
    """An adventure of a gamebook."""

    name: Text | None = None
    introduction: Text | None = None
    art: str | None = None
    starts: tuple[int, ...] = ()
    carry: int | None = None

    @property
    def first(self) -> int:
        """Where a reader begins who comes from another adventure, or names no start."""
        return self.starts[0] if self.starts else min(self.by_number)


@dataclass(frozen=True, eq=False)
class Gamebook:
    vocabulary: ClassVar[Vocabulary] = VOCABULARY
    adventures: Mapping[str, Story]
    counters: Mapping[str, Counter]
    items: Mapping[str, Item]

    @cached_property
    def holdings(self) -> Mapping[str, Counter | Item]:
        """All that a reader can gain and lose."""
        return {**self.items, **self.counters}

    @cached_property
    def bounds(self) -> Mapping[str, Bounds]:
        """The carrying limit is bound enough for what it counts."""
        own = {name: each.bounds for name, each in self.holdings.items()}
        return own | {name: Bounds(item.start, 0, item.max) for name, item in self.luggage.items()}

    @cached_property
    def luggage(self) -> Mapping[str, Item]:
        """The items that count towards a carrying limit. With no limit anywhere, none does."""
        if not any(story.carry for story in self.adventures.values()):
            return {}
        return {name: item for name, item in self.items.items() if not item.codeword}

    @cached_property
    def entries(self) -> Mapping[Place, Entry]:
        return {
            Place(story.id, number): entry
            for story in self.adventures.values()
            for number, entry in story.by_number.items()
        }

    @cached_property
    def links(self) -> Mapping[Place, Sequence[Place]]:
        """The entries to which each can lead, whatever its conditions say."""
        links = {}
        for place in self.entries:
            onward = (self.follow(place, to) for to in self.adventures[place.adventure].links[place.number])
            links[place] = [to for to in dict.fromkeys(onward) if isinstance(to, Place)]
        return links

    def follow(self, source: Place, destination: Destination) -> Place | str:
        """Return the entry to which a link leads, or the ending."""
        if isinstance(destination, int):
            return Place(source.adventure, destination)
        if story := self.adventures.get(adventure_entered(destination) or ""):
            return Place(story.id, story.first)
        return destination

    @cached_property
    def _sequels(self) -> Mapping[str, Sequence[str]]:
        """The other adventures into which each leads."""
        sequels: dict[str, list[str]] = {name: [] for name in self.adventures}
        for source, onward in self.links.items():
            sequels[source.adventure] += [to.adventure for to in onward if to.adventure != source.adventure]
        return sequels

    @cached_property
    def volumes(self) -> Sequence[Sequence[Story]]:
        """The groups of adventures that lead into each other. Each is one book, in the order of reading."""
        neighbours = defaultdict(list)
        for name, sequels in self._sequels.items():
            for sequel in sequels:
                neighbours[name].append(sequel)
                neighbours[sequel].append(name)
        in_order = [
            self.adventures[name]
            for circle in reversed(list(strongly_connected(self._sequels)))
            for name in sorted(circle, key=lambda name: (not self.adventures[name].starts, name))
        ]
        groups = dict.fromkeys(frozenset(reachable(neighbours, [name])) for name in self.adventures)
        return [[story for story in in_order if story.id in group] for group in groups]

    @cached_property
    def starts(self) -> Sequence[Place]:
        """Where a reader can begin. An adventure that another leads into has only the starts it names."""
        entered = {sequel for sequels in self._sequels.values() for sequel in sequels}
        starts = []
        for stories in self.volumes:
            for story in stories:
                begins = story is stories[0] or story.id not in entered
                starts += [Place(story.id, n) for n in story.starts or ([story.first] if begins else [])]
        return starts

    def rules(self) -> Iterator[Rule]:
        return every(rule for entry in self.entries.values() for rule in entry.rules)
