"""Why an exploration is incomplete, and where."""

from collections.abc import Collection
from typing import NamedTuple

from questwright.records import NOWHERE, At, Json
from questwright.sources.runs import runs_of


class Gap(NamedTuple):
    """Something that the explorer could not follow."""

    reason: str
    entry: int | None = None
    at: At = NOWHERE


def reasons(gaps: Collection[Gap]) -> list[str]:
    """Word each reason once, with the entries where it arose."""
    worded = []
    for reason in sorted({gap.reason for gap in gaps}):
        entries = sorted({gap.entry for gap in gaps if gap.reason == reason and gap.entry is not None})
        noun = "entry" if len(entries) == 1 else "entries"
        worded.append(f"{reason} ({noun} {runs_of(entries)})" if entries else reason)
    return worded


def gaps_as_json(gaps: Collection[Gap]) -> dict[str, Json]:
    return {
        "complete": not gaps,
        "incomplete-because": sorted({gap.reason for gap in gaps}),
        "incomplete-at": [
            {"reason": gap.reason, "entry": gap.entry, "at": list(gap.at)} for gap in gaps if gap.at
        ],
    }
