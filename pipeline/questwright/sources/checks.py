"""The faults that reading a file can find."""

from questwright.diagnostics import Check, Severity

SYNTAX = Check(
    "syntax",
    Severity.ERROR,
    """A file cannot be read as YAML, JSON or a spreadsheet.

    Text that holds a colon, or a comma inside braces, or that starts with a bracket, needs quotes. YAML and
    JSON files must be saved as UTF-8 or UTF-16, or in the `encoding` that pack.yaml names.

    Bad:   {prompt: Wait, then run}
    Good:  {prompt: "Wait, then run"}
    """,
    breaks_engine=True,
)

DUPLICATE_KEY = Check(
    "duplicate-key",
    Severity.ERROR,
    """A key is given twice in one place, or two columns have one name.

    Only one of the values can count, and the other would be lost.

    Bad:   {name: Ore, name: Bone}
    Good:  {name: Ore}
    """,
    breaks_engine=True,
)

LIMIT_EXCEEDED = Check(
    "limit-exceeded",
    Severity.ERROR,
    """A file or a pack is larger than Questwright reads.

    The limits are far above real use. They keep a slip or a stranger's pull request from stalling a machine.

    Bad:   numbers: 1-9000000
    Good:  numbers: 1-9
    """,
    breaks_engine=True,
)

OUTSIDE_PACK = Check(
    "outside-pack",
    Severity.ERROR,
    """A path or a symbolic link leads out of the pack's folder.

    A pack reads only its own files, so it builds the same everywhere and is safe to check.

    Bad:   art: ../pictures/ore.png
    Good:  art: pictures/ore.png
    """,
    breaks_engine=True,
)

CUT_BY_COMMENT = Check(
    "cut-by-comment",
    Severity.WARNING,
    """A # in unquoted text starts a comment, and the rest of the line is lost.

    The card would be printed with half its sentence. To write a real comment, put a space after the #.

    Bad:   story: Add card #545 to the deck
    Good:  story: "Add card #545 to the deck"
    """,
)

ABOVE_HEADINGS = Check(
    "above-headings",
    Severity.WARNING,
    """A row that looks like a record stands above a spreadsheet's headings.

    Only the rows below the headings are read. Sorting a whole sheet often moves the headings down.

    Bad:   ash,Ash / id,name / oak,Oak      # three rows
    Good:  id,name / ash,Ash / oak,Oak
    """,
)
