"""What `smoke` finds by walking every path of an adventure."""

from questwright.adventures.checks import IMPOSSIBLE_OPTION, STUCK_STATE
from questwright.diagnostics import Check, Severity, Stage

__all__ = ["FREE_LOOP", "IMPOSSIBLE_OPTION", "NO_TIME_TO_HUNT", "STUCK_STATE", "UNREACHABLE_BAND"]

UNREACHABLE_BAND = Check(
    "unreachable-band",
    Severity.WARNING,
    """No path from any starting point of a quest gives one of its scoutfly bands.

    That track behaviour will never be in the deck.

    Bad:   scoutfly-level: {min: 2, max: 40}
    Good:  scoutfly-level: {min: 2, max: 5}
    """,
    stage=Stage.SMOKE,
)
FREE_LOOP = Check(
    "free-loop",
    Severity.WARNING,
    """A loop of entries gains something and costs no time.

    Players can go round it until they have all that they want.

    Bad:   do: [gain: {ancient-bone: 1}, goto: 4]      # in entry 4
    Good:  do: [discard-time: 1, gain: {ancient-bone: 1}, goto: 4]
    """,
    stage=Stage.SMOKE,
)
NO_TIME_TO_HUNT = Check(
    "no-time-to-hunt",
    Severity.WARNING,
    """Every path from a starting point runs out of time before the hunt.

    The quest is lost whatever the players choose.

    Bad:   time-limit: 5      # the quickest path discards 6 cards
    Good:  time-limit: 35
    """,
    stage=Stage.SMOKE,
)
