"""Faults whose place is known but not yet looked up, and looking those up in one pass over each file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from questwright.diagnostics import Check, Diagnostic, Place, Severity
from questwright.sources.model import Source, Spot


class Fault(NamedTuple):
    check: Check
    message: str
    spot: Spot
    hint: str | None = None
    related: Sequence[Spot] = ()
    pack: str = ""
    """The pack whose content is at fault."""
    names: Sequence[str] = ()
    """What an `allow` may call the records concerned."""


def placed(faults: Iterable[tuple[Fault, Severity]]) -> list[Diagnostic]:
    faults = list(faults)
    by_source: dict[Source, list[Spot]] = defaultdict(list)
    for fault, _ in faults:
        for spot in (fault.spot, *fault.related):
            by_source[spot.source].append(spot)
    for source, spots in by_source.items():
        if unplaced := [spot for spot in spots if spot[1:] not in source.places]:
            find = source.locator()
            source.places |= {spot[1:]: find(spot) for spot in unplaced}
    return [
        Diagnostic(f.check.name, severity, f.message, _place(f.spot), f.hint, tuple(map(_place, f.related)))
        for f, severity in faults
    ]


def _place(spot: Spot) -> Place:
    return spot.source.places[spot[1:]]


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Sort by place, and drop repeats, such as those of a value that an alias uses twice."""
    return sorted(
        dict.fromkeys(diagnostics),
        key=lambda d: (d.file, d.place.worksheet or "", d.line, d.column, d.check, d.message),
    )
