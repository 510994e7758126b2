"""A game that could not be played to its end, as a fault in the content."""

from dataclasses import dataclass

from questwright.diagnostics import Check, Finding, Severity, Stage
from questwright.records import MANIFEST, At
from questwright.table.engine import Engine, Result, Setup
from questwright.table.runner import Bot, Run
from questwright.table.table import EndlessGameError, RuleError, Table

PLAY_FAILURE = Check(
    "play-failure",
    Severity.ERROR,
    """A game stopped before its end: the rules had no legal step, or the table was in an illegal state.

    Players would be stuck at the same point. The diagnostic points at the content that was last in play,
    and names a log that `questwright replay` runs up to the failure. If that content is sound, the fault
    is the engine's: please report it with the log.

    Bad:   a card that asks the players to choose, and leaves them nothing to choose from
    Good:  the same card with an option that is always allowed
    """,
    stage=Stage.SMOKE,
)

ENDLESS_GAME = Check(
    "endless-game",
    Severity.ERROR,
    """A game took far more turns and decisions than any real one could, and was stopped.

    Content that undoes the game's clock, or two cards that set each other off, can keep players at the
    table for ever. `questwright replay` runs the log and shows what repeats.

    Bad:   every card of the deck that times the game puts itself back
    Good:  some of them are discarded
    """,
    stage=Stage.SMOKE,
)

CHECKS = (ENDLESS_GAME, PLAY_FAILURE)


@dataclass(frozen=True, slots=True)
class Failure:
    problem: str
    at: At
    endless: bool
    setup: Setup
    seed: int
    keys: tuple[str, ...]
    bot: str = "sensible"

    def finding(self, hint: str | None = None) -> Finding:
        check = ENDLESS_GAME if self.endless else PLAY_FAILURE
        game = ", ".join(filter(None, [f"seed {self.seed}", describe_setup(self.setup)]))
        return check.found(f"{self.problem} ({game})", self.at, hint=hint)


def describe_setup(setup: Setup) -> str:
    return ", ".join(f"{name} {value}" for name, value in setup.items() if value)


def failure_of(error: Exception, setup: Setup, seed: int, table: Table, bot: str = "sensible") -> Failure:
    """Blame an exception on the content that it names, or else on what was last in play."""
    if isinstance(error, RuleError):
        problem, at = str(error), error.at or table.focus
    else:
        problem, at = f"the engine could not play this: {type(error).__name__}: {error}", table.focus
    endless = isinstance(error, EndlessGameError)
    return Failure(problem, at or MANIFEST, endless, setup, seed, tuple(table.keys), bot)


def attempt(engine: Engine, setup: Setup, seed: int, bot: Bot, audit: bool) -> tuple[Result | Failure, Table]:
    """Play one game with bots, whatever happens in it."""
    run = None
    try:
        run = Run(engine, setup, seed, bot, audit=audit)
        return run.play(), run.table
    except Exception as error:
        table = run.table if run else Table(seed, max_steps=engine.max_steps)
        return failure_of(error, setup, seed, table, bot), table
