"""The faults that validation finds."""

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

INVALID_SCHEMA = Check(
    "invalid-schema",
    Severity.ERROR,
    """A JSON Schema that the pack brings has a mistake.

    A misspelt keyword would check nothing, and a reference to nowhere cannot be followed. No record is
    checked until the schemas are sound.

    Bad:   "cost": {"type": "integer", "minimun": 0}
    Good:  "cost": {"type": "integer", "minimum": 0}
    """,
    breaks_engine=True,
)

UNKNOWN_KEYWORD = Check(
    "unknown-keyword",
    Severity.WARNING,
    """A schema that `sources` names has a keyword that is nearly one of JSON Schema's.

    Validators pass over keywords that they do not know, so the rule that was meant is never checked.

    Bad:   "cost": {"type": "integer", "minimun": 0}
    Good:  "cost": {"type": "integer", "minimum": 0}
    """,
)
