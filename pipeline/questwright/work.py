"""How long work is done: with how many jobs, what cache and what show of progress. None changes a result."""

import contextlib
import os
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field

from questwright.cache import Cache


@dataclass(frozen=True, slots=True)
class Work:
    jobs: int = 1
    cache: Cache = field(default_factory=Cache)
    progress: Callable[[str, int, int], None] = lambda task, done, total: None


# It is not passed down as an argument, because it must reach through the methods of a plug-in's game.
_CURRENT = ContextVar("work", default=Work())  # noqa: B039


def current() -> Work:
    return _CURRENT.get()


@contextlib.contextmanager
def using(work: Work) -> Iterator[None]:
    token = _CURRENT.set(work)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


MOST_JOBS = 60
"""Windows can wait for little more than this many processes at once."""
