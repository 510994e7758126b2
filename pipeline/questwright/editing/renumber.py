"""Changing the numbers of an adventure's entries, and every link to them."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from questwright.diagnostics import did_you_mean
from questwright.editing.changes import EditError
from questwright.editing.plans import (
    Mention,
    Plan,
    file_edits,
    following,
    refuse_inherited,
    refuse_new_errors,
    rewording,
    whole_pack,
)
from questwright.editing.references import Reference, all_references
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.records import MANIFEST
from questwright.schema.walk import is_text, walk
from questwright.sources.model import SourceAt, Steps
from questwright.steps.check import Checked

Moves = Mapping[int, int]
"""The new number for each old one."""
_NUMBER = re.compile(r"(?<![\w.,/+-])[0-9]{1,6}(?![\w%/-]|[.,][0-9])")
_AROUND = 24


class Numbered:
    """A record whose parts have numbers as their ids."""

    def __init__(self, checked: Checked, record_id: str) -> None:
        self._checked, self._linker = checked, whole_pack(checked)
        found = {item.id: (item, noun) for item, noun in _numbered_records(self._linker)}
        if record_id not in found:
            hint = did_you_mean(record_id, found) or f"The adventures are: {', '.join(found) or 'none'}."
            raise EditError(f'there is no adventure "{record_id}". {hint}')
        self._item, self._noun = found[record_id]
        refuse_inherited(self._linker, self._item)
        if self._item in self._linker.index.ambiguous:
            raise EditError(
                f'"{record_id}" has one number twice, so links to it are unclear. Mend that first.'
            )
        parts = self._linker.index.locals(self._item, self._noun)
        self._steps: dict[int, Steps] = {int(number): steps for number, steps in parts.items()}
        owner = (self._item.kind.name, record_id, self._noun)
        self._links = [each for each in all_references(self._linker) if each.target[:3] == owner]

    def compacted(self) -> Moves:
        """Close the gaps, and keep the order."""
        return {old: new for new, old in enumerate(sorted(self._steps), min(1, *self._steps))}

    def swapped(self, old: int, new: int) -> Moves:
        """Move one entry. Another that has the new number takes the old one."""
        return {old: new, new: old} if new in self._steps else {old: new}

    def shuffled(self, seed: int) -> Moves:
        """Deal the numbers out again. The first entry and the starts keep theirs: readers look for them."""
        starts = {int(each.target.part) for each in self._links if self._is_start(each)}
        numbers = sorted(self._steps.keys() - starts - {min(self._steps)})
        chance = random.Random(seed)
        return dict(zip(numbers, sorted(numbers, key=lambda _: chance.random()), strict=True))

    def _is_start(self, link: Reference) -> bool:
        holder = (self._item.kind.name, self._item.id, next(iter(self._steps.values()))[0])
        return link.at[:3] != holder and link.at[:2] != MANIFEST

    def plan(self, moves: Moves) -> Plan:
        self._refuse_clashes(moves)
        moves = {old: new for old, new in moves.items() if old != new}
        links = [each for each in self._links if int(each.target.part) in moves]
        numbers = [rewording(self._item.at(*self._steps[old]), str(new)) for old, new in moves.items()]
        followed = [following(each, str(moves[int(each.target.part)])) for each in links]
        files = file_edits(self._linker, [*numbers, *followed])
        refuse_new_errors(self._checked, files)
        return Plan(self._linker.own.folder, files, len(links), list(self._mentions(moves)))

    def _refuse_clashes(self, moves: Moves) -> None:
        for old in moves.keys() - self._steps.keys():
            raise EditError(f'there is no {self._noun} {old} in "{self._item.id}".')
        taken = Counter(moves.get(old, old) for old in self._steps)
        for old, new in moves.items():
            if taken[new] > 1:
                swap = (
                    f" To swap the two, also move {new}={old}." if new in self._steps.keys() - moves else ""
                )
                raise EditError(f"{self._noun} {old} cannot become {new}: another would have it too.{swap}")

    def _mentions(self, moves: Moves) -> Iterator[Mention]:
        item = self._item
        locate = item.source.locator()
        for steps, shape, value in walk(item.record.value, item.kind.shape):
            if not is_text(value, shape):
                continue
            for text in value.values() if isinstance(value, dict) else [value]:
                for number in _NUMBER.finditer(text):
                    if (old := int(number[0])) in moves:
                        words = text[max(0, number.start() - _AROUND) : number.end() + _AROUND]
                        place = locate(SourceAt(item.source, item.at(*steps).steps, needle=number[0]))
                        yield Mention(place, " ".join(words.split()), old, moves[old])


def _numbered_records(linker: Linker) -> Iterator[tuple[Item, str]]:
    for item in linker.index:
        for marked in item.record.annotated:
            if "x-id" in marked.shape.notes and isinstance(marked.value, int):
                yield item, marked.shape.notes["x-id"]
                break
