"""The limits that YAML and JSON files share, as faults."""

from questwright import limits
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.model import SourceError
from questwright.sources.positions import Lines


def too_deep(lines: Lines, offset: int) -> SourceError:
    message = f"values are nested more than {limits.NESTING} deep"
    return SourceError(
        LIMIT_EXCEEDED, message, lines.place(offset), "Look for brackets that are never closed."
    )


def too_many_values(lines: Lines, offset: int) -> SourceError:
    message = f"this file has more than {limits.VALUES:,} values"
    return SourceError(LIMIT_EXCEEDED, message, lines.place(offset), "Split it into smaller files.")
