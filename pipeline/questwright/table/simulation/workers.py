"""Playing a series of games in batches, which workers share."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from questwright.bundle import Bundle
from questwright.table.engine import Engine, Result, Setup
from questwright.table.failures import Failure, attempt
from questwright.table.runner import Bot
from questwright.table.seeds import game_seed
from questwright.table.simulation.totals import Series
from questwright.table.table import Table
from questwright.workers import open_workers

_LARGEST_BATCH = 20


@dataclass(frozen=True, slots=True)
class Plan:
    """The games to play. It is sent to each worker, so all of it can be pickled."""

    engine_for: Callable[[Bundle], Engine | None]
    bundle: Bundle
    setup: Setup
    games: int
    seed: int = 0
    bot: Bot = "sensible"
    audit: bool = False
    old_bundle: Bundle | None = None


class _BatchRunner:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        bundles = [plan.bundle, plan.old_bundle] if plan.old_bundle else [plan.bundle]
        engines = [engine for engine in map(plan.engine_for, bundles) if engine]
        self._engines = [(engine, engine.set_up(plan.setup)) for engine in engines]

    def __call__(self, batch: range) -> Series:
        series = self._play(batch)
        # A finished game is full of cycles, and the command line collects seldom. None may be in use now.
        gc.collect(0)
        return series

    def _play(self, batch: range) -> Series:
        plan, series = self._plan, Series()
        for index in batch:
            played: list[tuple[Result, Table]] = []
            for engine, setup in self._engines:
                outcome, table = attempt(engine, setup, game_seed(plan.seed, index), plan.bot, plan.audit)
                if isinstance(outcome, Failure):
                    series.failure, series.failed_on_old = outcome, bool(played)
                    return series
                played.append((outcome, table))
            series.new.count(*played[0])
            if plan.old_bundle:
                series.compare(*played)
        return series


def play_series(plan: Plan, jobs: int, progress: Callable[[int], None]) -> tuple[Series, bool]:
    """Play the plan's games up to the first failure or Ctrl-C, and say whether it was Ctrl-C."""
    size = max(1, min(_LARGEST_BATCH, plan.games // 100))
    batches = (range(first, min(first + size, plan.games)) for first in range(0, plan.games, size))
    jobs = min(jobs, plan.games)
    total = Series()
    try:
        with open_workers(jobs if jobs > 1 else 0, partial(_BatchRunner, plan)) as play:
            for part in play(batches):
                total = total + part  # One assignment, so Ctrl-C never leaves a batch half counted.
                progress(part.new.games)
                if part.failure:
                    break
    except KeyboardInterrupt:
        return total, True
    return total, False
