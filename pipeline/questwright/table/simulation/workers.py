"""Sharing games out among processes. The results come back in order, however many there are."""

import contextlib
import gc
import multiprocessing
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any

from questwright.bundle import Bundle
from questwright.errors import QuestwrightError
from questwright.table.engine import Engine, Result, Setup
from questwright.table.failures import Failure, attempt
from questwright.table.runner import Bot
from questwright.table.seeds import game_seed
from questwright.table.simulation.totals import Series
from questwright.table.table import Table

_LARGEST_BATCH = 20
_BATCHES_AHEAD = 8
"""For each worker, how far the work may run ahead of the oldest unfinished batch. It bounds memory."""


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

    def play(self, batch: range) -> Series:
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
        gc.collect(0)  # A finished game is full of cycles, and the command line collects seldom.
        return series


def play_series(plan: Plan, jobs: int, progress: Callable[[int], None]) -> tuple[Series, bool]:
    """Play the plan's games up to the first failure or Ctrl-C, and say whether it was Ctrl-C."""
    size = max(1, min(_LARGEST_BATCH, plan.games // 100))
    batches = (range(first, min(first + size, plan.games)) for first in range(0, plan.games, size))
    jobs = min(jobs, plan.games)
    total = Series()
    parts = _here(plan, batches) if jobs == 1 else _in_workers(plan, batches, jobs)
    try:
        with contextlib.closing(parts):
            for part in parts:
                total = total + part  # One assignment, so Ctrl-C never leaves a batch half counted.
                progress(part.new.games)
                if part.failure:
                    break
    except KeyboardInterrupt:
        return total, True
    return total, False


def _here(plan: Plan, batches: Iterator[range]) -> Generator[Series, None, None]:
    yield from map(_BatchRunner(plan).play, batches)


def _in_workers(plan: Plan, batches: Iterator[range], jobs: int) -> Generator[Series, None, None]:
    # Spawning is all that Windows has. Using it everywhere keeps one way of working.
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        with _deaf_to_ctrl_c():
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_work, args=(theirs,), daemon=True)
                worker.start()
                theirs.close()
                workers.append(worker)
                pipes.append(ours)
        for pipe in pipes:
            pipe.send(plan)
        yield from _in_order(pipes, batches)
    except (EOFError, OSError) as error:
        raise QuestwrightError("a worker process stopped or could not start. Try fewer --jobs.") from error
    finally:
        for worker in workers:
            worker.terminate()
        for worker, pipe in zip(workers, pipes, strict=False):
            worker.join()
            pipe.close()


def _in_order(pipes: list[Any], batches: Iterator[range]) -> Iterator[Series]:
    free = pipes * 2  # Each worker has its next batch in hand, and so never waits.
    done: dict[int, Series] = {}
    sent = given = 0
    while True:
        while free and sent - given < _BATCHES_AHEAD * len(pipes) and (batch := next(batches, None)):
            free.pop().send((sent, batch))
            sent += 1
        if given == sent:
            return
        ready: list[Any] = wait(pipes, timeout=0.2)  # On Windows, Ctrl-C does not end a wait.
        for pipe in ready:
            number, series = pipe.recv()
            done[number] = series
            free.append(pipe)
        while given in done:
            yield done.pop(given)
            given += 1


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError, OSError):  # The parent has gone.
        runner = _BatchRunner(pipe.recv())
        while True:
            number, batch = pipe.recv()
            pipe.send((number, runner.play(batch)))


@contextlib.contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started meanwhile inherit this, and so print no traceback if Ctrl-C comes as they load."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
