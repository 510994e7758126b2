"""Playing all of a pack's content a few times, to see what breaks and what never comes up."""

from collections import Counter
from dataclasses import dataclass, field

from questwright.records import At
from questwright.table.engine import Engine, Setup, SetupError
from questwright.table.failures import Failure, attempt, describe_setup
from questwright.table.runner import BOTS
from questwright.table.seeds import game_seed

_FEWEST_ROUNDS = 3
_MOST_ROUNDS = 100
_PATIENCE = 15
"""The rounds that may pass with nothing new seen."""
_STEP_BUDGET = 100_000
"""No further whole game starts past this many steps. It is not a time, so every machine plays the same."""
_SHORT_ROUNDS = 12
"""The rounds that set-ups for part of a game, which cost little, get after that."""


@dataclass(slots=True)
class Trial:
    """What came of the games."""

    setups: int = 0
    steps: int = 0
    games: Counter[str] = field(default_factory=Counter)
    """By bot."""
    whole_games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)
    """The first failure at each address."""
    unseen: dict[At, str] = field(default_factory=dict)
    skipped: Counter[At] = field(default_factory=Counter)
    unplayed: list[str] = field(default_factory=list)


def try_content(engine: Engine, seed: int, rounds: int | None = None) -> Trial:
    """Play each of the engine's smoke set-ups with each bot, round after round.

    Without a count of `rounds`, play goes on while some content is unseen and the budget lasts.
    """
    trial = Trial(unseen=_own_content(engine), unplayed=list(engine.unplayed()))
    waiting = _setups(engine, trial)
    trial.setups = len(waiting)
    last_find = short_rounds = 0
    for finished in range(1, (rounds or _MOST_ROUNDS) + 1):
        unseen_before = len(trial.unseen)
        waiting = [setup for setup in waiting if _plays_soundly(engine, setup, seed, trial)]
        if rounds:
            continue
        if len(trial.unseen) < unseen_before:
            last_find = finished
        if trial.steps > _STEP_BUDGET:
            waiting = [setup for setup in waiting if not engine.is_whole_game(setup)]
            short_rounds += 1
        enough = last_find + _PATIENCE if trial.unseen else _FEWEST_ROUNDS
        if finished >= enough or short_rounds > _SHORT_ROUNDS:
            break
    return trial


def _plays_soundly(engine: Engine, setup: Setup, seed: int, trial: Trial) -> bool:
    """Play one game with each bot, up to the first failure."""
    for bot in BOTS:
        outcome, table = attempt(engine, setup, game_seed(seed, trial.games.total()), bot, audit=True)
        trial.steps += table.steps
        trial.games[bot] += 1
        trial.skipped.update(table.skipped)
        for at in table.seen:
            trial.unseen.pop(at, None)
        if isinstance(outcome, Failure):
            if all(outcome.at != earlier.at for earlier in trial.failures):
                trial.failures.append(outcome)
            return False
        if engine.is_whole_game(setup):
            trial.whole_games[bot] += 1
            trial.wins[bot] += outcome.won
    return True


def _setups(engine: Engine, trial: Trial) -> list[Setup]:
    setups = []
    for chosen in engine.smoke_setups():
        try:
            setups.append(engine.set_up(chosen))
        except SetupError as error:
            trial.unplayed.append(f"{describe_setup(chosen) or 'The game'} cannot be set up: {error}")
    return setups


def _own_content(engine: Engine) -> dict[At, str]:
    bundle = engine.bundle
    inherited = {
        (kind, record["id"])
        for kind, records in bundle.content.items()
        for record in records
        if record.get("pack", bundle.pack.id) != bundle.pack.id
    }
    return {at: name for at, name in engine.coverage().items() if at[:2] not in inherited}
