"""Findings traced to their sources, and giving them their places in one pass over each file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from questwright.diagnostics import Check, Diagnostic, Finding, Place, Severity
from questwright.diagnostics.checks import address
from questwright.sources.model import Source, SourceAt


class SourceFinding(NamedTuple):
    check: Check
    message: str
    at: SourceAt
    hint: str | None = None
    related: Sequence[SourceAt] = ()
    pack: str = ""
    """The pack whose content is at fault."""
    names: Sequence[str] = ()
    """What an `allow` may call the records concerned."""


def traced(finding: Finding, holder: SourceAt, pack: str = "", names: Sequence[str] = ()) -> SourceFinding:
    """Trace a finding whose address starts inside some value of a source."""
    assert finding.check
    at = SourceAt(holder.source, (*holder.steps, *address(finding.at)), finding.on_key)
    return SourceFinding(finding.check, finding.message, at, finding.hint, (), pack, names)


def placed(faults: Iterable[tuple[SourceFinding, Severity]]) -> list[Diagnostic]:
    faults = list(faults)
    by_source: dict[Source, list[SourceAt]] = defaultdict(list)
    for fault, _ in faults:
        for at in (fault.at, *fault.related):
            by_source[at.source].append(at)
    for source, addresses in by_source.items():
        if unplaced := [at for at in addresses if at[1:] not in source.places]:
            find = source.locator()
            source.places |= {at[1:]: find(at) for at in unplaced}
    return [
        Diagnostic(f.check.name, severity, f.message, _place(f.at), f.hint, tuple(map(_place, f.related)))
        for f, severity in faults
    ]


def _place(at: SourceAt) -> Place:
    return at.source.places[at[1:]]


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Sort by place, and drop repeats, such as those of a value that an alias uses twice."""
    return sorted(
        dict.fromkeys(diagnostics),
        key=lambda d: (d.file, d.place.worksheet or "", d.line, d.column, d.check, d.message),
    )
