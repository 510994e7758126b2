"""Card numbers: unique within a set, inside their kind's range, and none missing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from questwright import limits
from questwright.diagnostics import did_you_mean
from questwright.link.checks import (
    CARD_OUT_OF_RANGE,
    DUPLICATE_CARD_NUMBER,
    MISSING_CARD_NUMBER,
    UNKNOWN_REFERENCE,
)
from questwright.link.faults import SourceFinding
from questwright.link.index import Index
from questwright.link.items import Item
from questwright.link.manifest import Manifest
from questwright.schema.catalog import Kind
from questwright.schema.checks import SCHEMA
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.runs import runs_of

_RUNS_SHOWN = 8


@dataclass(slots=True)
class _Set:
    total: int | None = None
    ranges: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    cards: dict[int, Item] = field(default_factory=dict)
    worded: dict[str, str] = field(default_factory=dict)
    """Ranges as messages give them."""


class Numbering:
    def __init__(self, packs: Sequence[Manifest], index: Index, kinds: Mapping[str, Kind]) -> None:
        self._packs, self._index, self._kinds = packs, index, kinds
        self.sets: dict[str, _Set] = {}
        self._default: dict[str, str] = {}
        self._free: dict[tuple[str, str], str | None] = {}
        for pack in packs:
            codes = [written["code"] for written in pack.get("sets", ())]
            inherited = (self._default.get(base.id) for base in pack.bases)
            self._default[pack.id] = next(filter(None, [*codes, *inherited]), "")
            for written in pack.get("sets", ()):
                merged = self.sets.setdefault(written["code"], _Set())
                merged.total = written.get("total", merged.total)
                for kind, numbers in written.get("ranges", {}).items():
                    merged.ranges[kind].update(numbers)

    def set_of(self, item: Item) -> str:
        """Return the code that a card names, or that of the card it replaces, or its pack's first."""
        if isinstance(own := item.get("set"), str):
            return own
        earlier = self._index.replaced.get(item)
        return self.set_of(earlier) if earlier else self._default[item.pack]

    def faults(self, unreadable_kinds: set[str]) -> Iterator[SourceFinding]:
        yield from self._unknown_kinds()
        if any(pack.lacks("sets") for pack in self._packs):
            return
        sets, doubtful = {"": _Set(), **self.sets}, set(unreadable_kinds)
        clashes: list[tuple[Item, Item, list[int]]] = []
        numbered, printed = [], 0
        for item in sorted(self._index, key=self._written_order):
            numbers, code = _numbers(item), self.set_of(item)
            copies = item.get("copies")
            printed += len(numbers) or (copies if type(copies) is int else 0)
            if fault := _too_many(item, numbers, printed):
                yield fault
                if fault.check is LIMIT_EXCEEDED:
                    return
            if numbers and code not in sets:
                hint = did_you_mean(code, self.sets) or 'List it under "sets" in pack.yaml.'
                yield SourceFinding(UNKNOWN_REFERENCE, f'no set "{code}"', item.at("set"), hint)
            elif numbers:
                numbered.append((item, code, numbers))
                clashes += _claim(sets[code].cards, item, numbers)
                continue
            if numbers or not item.record.valid:
                doubtful.add(item.kind.name)
        for first, later, numbers in clashes:
            doubtful |= {first.kind.name, later.kind.name}
            yield self._duplicate(first, later, numbers)
        for item, code, numbers in numbered:
            if fault := self._out_of_range(item, code, numbers):
                doubtful.add(item.kind.name)
                yield fault
        yield from self._missing(doubtful | {item.kind.name for item in self._index.spare})

    def _written_order(self, item: Item) -> tuple[int, str, object]:
        return (
            list(self._default).index(item.pack),
            item.source.file,
            [(isinstance(step, str), step) for step in item.steps],
        )

    def _unknown_kinds(self) -> Iterator[SourceFinding]:
        cards = [name for name, kind in self._kinds.items() if "numbers" in kind.shape.keys]
        for pack in self._packs:
            for position, written in enumerate(pack.get("sets", ())):
                for kind in written.get("ranges", {}).keys() - cards:
                    at = pack.at("sets", position, "ranges", kind, on_key=True)
                    hint = did_you_mean(kind, cards) or f"The kinds of card are: {', '.join(cards)}."
                    yield SourceFinding(UNKNOWN_REFERENCE, f'no kind of card "{kind}"', at, hint)

    def _free_hint(self, item: Item) -> str | None:
        key = (self.set_of(item), item.kind.name)
        if key not in self._free and key[0]:
            card_set = self.sets[key[0]]
            free = sorted(card_set.ranges.get(key[1], set()) - card_set.cards.keys())
            verb = "is" if len(free) == 1 else "are"
            self._free[key] = f"In this range, {runs_of(free, _RUNS_SHOWN)} {verb} free." if free else None
        return self._free.get(key)

    def _duplicate(self, first: Item, later: Item, numbers: list[int]) -> SourceFinding:
        cards = f"card {numbers[0]} is" if len(numbers) == 1 else f"cards {runs_of(numbers, _RUNS_SHOWN)} are"
        owners = (
            f"given twice to {_name(first)}" if first is later else f"both {_name(first)} and {_name(later)}"
        )
        hint = self._free_hint(later) or "Give one of them a number that no other card has."
        at, related = later.at("numbers"), [] if first is later else [first.at("numbers")]
        return SourceFinding(
            DUPLICATE_CARD_NUMBER, f"{cards} {owners}", at, hint, related, later.pack, [first.id, later.id]
        )

    def _out_of_range(self, item: Item, code: str, numbers: list[int]) -> SourceFinding | None:
        card_set = self.sets.get(code, _Set())
        allowed, total = card_set.ranges.get(item.kind.name), card_set.total
        if total and (outside := [number for number in numbers if number > total]):
            rule = f"{code} ends at {total}"
        elif allowed and (outside := [number for number in numbers if number not in allowed]):
            if item.kind.name not in card_set.worded:
                card_set.worded[item.kind.name] = runs_of(sorted(allowed), _RUNS_SHOWN)
            rule = f"{item.kind.name} in {code} are {card_set.worded[item.kind.name]}"
        else:
            return None
        message = f"{_name(item)} is numbered {runs_of(outside, _RUNS_SHOWN)}, but {rule}"
        hint = self._free_hint(item) or 'Change the number, or the set under "sets" in pack.yaml.'
        return SourceFinding(CARD_OUT_OF_RANGE, message, item.at("numbers"), hint, (), item.pack, [item.id])

    def _missing(self, doubtful: set[str]) -> Iterator[SourceFinding]:
        """A kind in doubt is passed over: the fault that is reported explains its gaps."""
        pack = self._packs[-1]
        for position, written in enumerate(pack.get("sets", ())):
            for kind, numbers in written.get("ranges", {}).items():
                missing = [number for number in numbers if number not in self.sets[written["code"]].cards]
                if missing and kind in self._kinds and kind not in doubtful:
                    word = "number" if len(missing) == 1 else "numbers"
                    message = f"no {self._kinds[kind].noun} has the {word} {runs_of(missing, _RUNS_SHOWN)}"
                    at, hint = (
                        pack.at("sets", position, "ranges", kind),
                        "Add the card, or change the range.",
                    )
                    yield SourceFinding(MISSING_CARD_NUMBER, message, at, hint, (), pack.id, [kind])


def _numbers(item: Item) -> list[int]:
    passed = any(
        marked.steps == ("numbers",) and "x-card-numbers" in marked.shape.notes
        for marked in item.record.annotated
    )
    return list(item.get("numbers")) if passed else []


def _too_many(item: Item, numbers: list[int], printed: int) -> SourceFinding | None:
    copies = item.get("copies")
    if type(copies) is int and copies > limits.COPIES:
        return SourceFinding(LIMIT_EXCEEDED, f"this is more than {limits.COPIES:,} copies", item.at("copies"))
    if type(copies) is int and copies > 0 and numbers and copies != len(numbers):
        message = f"there are {copies} copies, but numbers for {len(numbers)}"
        return SourceFinding(SCHEMA, message, item.at("copies"), 'A card with numbers needs no "copies".')
    if printed > limits.CARDS:
        return SourceFinding(
            LIMIT_EXCEEDED, f"with this, there are more than {limits.CARDS:,} cards", item.at()
        )
    return None


def _claim(cards: dict[int, Item], item: Item, numbers: list[int]) -> list[tuple[Item, Item, list[int]]]:
    shared: dict[Item, list[int]] = defaultdict(list)
    for number in numbers:
        if number in cards:
            shared[cards[number]].append(number)
        else:
            cards[number] = item
    return [(first, item, taken) for first, taken in shared.items()]


def _name(item: Item) -> str:
    name = item.get("name")
    words = next(iter(name.values()), None) if isinstance(name, dict) else name
    return f'"{words}" ({item.id})' if isinstance(words, str) else f'"{item.id}"'
