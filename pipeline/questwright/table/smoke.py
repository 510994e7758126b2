"""Playing all of a pack's content a few times, to see what breaks and what never comes up."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from questwright import work
from questwright.records import At
from questwright.table.engine import Engine, Setup, SetupError
from questwright.table.failures import Failure, describe_setup
from questwright.table.runner import BOTS
from questwright.table.smoke_games import EngineFor, Played, SmokeGames, open_games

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


@contextlib.contextmanager
def prepare_smoke(
    engine: Engine, engine_for: EngineFor, seed: int, rounds: int | None, workers: int
) -> Iterator[Callable[[], Trial]]:
    """Start any workers that are needed, and give the function that plays.

    It plays each of the engine's smoke set-ups with each bot, round after round. Without a count of `rounds`,
    play goes on while some content is unseen and the budget lasts.
    """
    trial = Trial(unseen=_own_content(engine), unplayed=list(engine.unplayed()))
    setups = _setups(engine, trial)
    with open_games(engine, engine_for, setups, seed, workers) as games:
        yield lambda: _play_rounds(games, trial, rounds)


def _play_rounds(games: SmokeGames, trial: Trial, rounds: int | None) -> Trial:
    waiting = list(range(len(games.setups)))
    whole = {place for place in waiting if games.engine.is_whole_game(games.setups[place])}
    last_find = short_rounds = 0
    for finished in range(1, (rounds or _MOST_ROUNDS) + 1):
        unseen_before = len(trial.unseen)
        played = zip(waiting, games.play_round(waiting), strict=True)
        waiting = [place for place, pair in played if _count(pair, place in whole, trial)]
        if len(trial.unseen) < unseen_before:
            last_find = finished
        enough = rounds or (last_find + _PATIENCE if trial.unseen else _FEWEST_ROUNDS)
        work.current().progress("Playing", finished, max(finished, enough))
        if not rounds and trial.steps > _STEP_BUDGET:
            waiting = [place for place in waiting if place not in whole]
            short_rounds += 1
        if finished >= enough or short_rounds > _SHORT_ROUNDS:
            break
    work.current().progress("Playing", 1, 1)
    return trial


def _count(games: Sequence[Played], whole: bool, trial: Trial) -> bool:
    """Add the games of one set-up to the trial, and say whether they were sound."""
    for bot, game in zip(BOTS, games, strict=False):
        trial.steps += game.steps
        trial.games[bot] += 1
        trial.skipped.update(game.skipped)
        for at in game.seen:
            trial.unseen.pop(at, None)
        if game.failure:
            if all(game.failure.at != earlier.at for earlier in trial.failures):
                trial.failures.append(game.failure)
            return False
        if whole:
            trial.whole_games[bot] += 1
            trial.wins[bot] += game.won
    return True


def _setups(engine: Engine, trial: Trial) -> list[Setup]:
    setups = []
    for chosen in engine.smoke_setups():
        try:
            setups.append(engine.set_up(chosen))
        except SetupError as error:
            trial.unplayed.append(f"{describe_setup(chosen) or 'The game'} cannot be set up: {error}")
    trial.setups = len(setups)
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
