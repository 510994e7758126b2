"""Sharing tasks out among processes. The answers come back in order, however many there are."""

import contextlib
import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import wait
from typing import Any, TypeVar

from questwright.errors import QuestwrightError

Task = TypeVar("Task")
Answer = TypeVar("Answer")
_TASKS_AHEAD = 8
"""For each worker, how far the work may run ahead of the oldest unfinished task. It bounds memory."""


@contextlib.contextmanager
def open_workers(
    count: int, prepare: Callable[[], Callable[[Task], Answer]]
) -> Iterator[Callable[[Iterable[Task]], Iterator[Answer]]]:
    """Give a function that answers tasks. Each worker calls `prepare` once, for what does its tasks.

    All that passes to and from a worker is pickled. With a count of 0, the tasks are done in this process.
    """
    if not count:
        here = prepare()
        yield lambda tasks: map(here, tasks)
        return
    # Spawning is all that Windows has. Using it everywhere keeps one way of working.
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        with _explained():
            with _deaf_to_ctrl_c():
                for _ in range(count):
                    ours, theirs = context.Pipe()
                    worker = context.Process(target=_work, args=(theirs,), daemon=True)
                    worker.start()
                    theirs.close()
                    workers.append(worker)
                    pipes.append(ours)
            for pipe in pipes:
                pipe.send(prepare)
        yield lambda tasks: _in_order(pipes, tasks)
    finally:
        for worker in workers:
            worker.terminate()
        for worker, pipe in zip(workers, pipes, strict=False):
            worker.join()
            pipe.close()


def _in_order(pipes: list[Any], tasks: Iterable[Any]) -> Iterator[Any]:
    free = pipes * 2  # Each worker has its next task in hand, and so never waits.
    waiting, done = enumerate(tasks), dict[int, Any]()
    sent = given = 0
    while True:
        with _explained():
            while free and sent - given < _TASKS_AHEAD * len(pipes) and (numbered := next(waiting, None)):
                free.pop().send(numbered)
                sent += 1
            if given == sent:
                return
            ready: list[Any] = wait(pipes, timeout=0.2)  # On Windows, Ctrl-C does not end a wait.
            for pipe in ready:
                number, answer = pipe.recv()
                done[number] = answer
                free.append(pipe)
        while given in done:
            yield done.pop(given)
            given += 1


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError, OSError):  # The parent has gone.
        do = pipe.recv()()
        while True:
            number, task = pipe.recv()
            pipe.send((number, do(task)))


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise QuestwrightError("a worker process stopped or could not start. Try fewer --jobs.") from error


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
