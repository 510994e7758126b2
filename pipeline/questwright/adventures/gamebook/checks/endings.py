"""What `smoke` finds by exploring every state of a gamebook."""

from questwright.adventures.checks import IMPOSSIBLE_OPTION, STUCK_STATE
from questwright.diagnostics import Check, Severity, Stage

__all__ = ["DOOMED_PATH", "IMPOSSIBLE_OPTION", "STUCK_STATE", "UNREACHABLE_ENDING"]

UNREACHABLE_ENDING = Check(
    "unreachable-ending",
    Severity.WARNING,
    """No reader can come to an ending, whatever they choose and roll.

    Every path to it has a condition that is never met there. `replay` tells a path that comes as near as any.

    Bad:   the only way to "end: win" asks for 20 gold, and the book holds 12
    Good:  it asks for 10
    """,
    stage=Stage.SMOKE,
)
DOOMED_PATH = Check(
    "doomed-path",
    Severity.WARNING,
    """A reader can come to an entry from which no win is possible, and go on reading and choosing.

    They have lost and do not know it. Many books do this on purpose, and allow it in pack.yaml. Only the
    entry at which hope is first lost is reported.

    Bad:   the key can be left behind in entry 4, and the only exit, in entry 90, needs it
    Good:  the exit can also be forced, or the reader can go back for the key
    """,
    stage=Stage.SMOKE,
)
