"""Diagnostics with the record and the field that each is about."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from questwright.diagnostics import Diagnostic, Place, reports
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.records import At, Json
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.model import Source
from questwright.steps.check import Checked


@dataclass(frozen=True, slots=True)
class Fault:
    diagnostic: Diagnostic
    at: At | None
    """A kind, an id, and then the steps to the value as it is written."""
    part: Json = None
    """The local id of the part of the record that holds it, such as an entry's number."""
    game: Json = None
    """The `setup`, `seed` and `keys` of a game that leads to it."""

    def to_json(self) -> Json:
        found = self.diagnostic
        return {
            "severity": found.severity,
            "text": reports.as_text(found),
            "check": found.check,
            "message": found.message,
            "hint": found.hint,
            "place": str(found.place),
            "excerpt": found.place.excerpt,
            "at": self.at,
            "part": self.part,
            "game": self.game,
        }


def faults_of(checked: Checked, diagnostics: Sequence[Diagnostic]) -> list[Fault]:
    addresses = _addresses(checked.linker) if checked.linker and diagnostics else {}
    return [Fault(each, *addresses.get(each.place, (None, None))) for each in diagnostics]


def _addresses(linker: Linker) -> dict[Place, tuple[At, Json]]:
    """Each source remembers the places that it has been asked for, so go back from those."""
    found: dict[Place, tuple[At, Json]] = {}
    for (steps, _, _), place in list(linker.own.source.places.items()):
        found[place] = At((MANIFEST_FILE, linker.own.id, *steps)), None
    in_source: dict[Source, dict[object, Item]] = defaultdict(dict)
    for item in linker.index:
        if item.source.places:
            in_source[item.source][item.steps] = item
    for source, items in in_source.items():
        for (steps, _, _), place in list(source.places.items()):
            holders = (items.get(steps[:end]) for end in range(len(steps), -1, -1))
            if holder := next(filter(None, holders), None):
                inner = steps[len(holder.steps) :]
                part = linker.index.names(holder, inner)[-1].removeprefix(holder.id)[1:]
                found[place] = At((holder.kind.name, holder.id, *inner)), part or None
    return found
