"""The fault that validation finds."""

from questwright.diagnostics import Check, Severity

SCHEMA = Check(
    "schema",
    Severity.ERROR,
    """A value is missing, misspelt or of the wrong sort.

    Each kind of record has a fixed set of fields. Anything else would be ignored in play and in print.

    Bad:   gain-potions: two
    Good:  gain-potions: 2
    """,
    breaks_engine=True,
)
