"""`--jobs` and `--no-cache`, and the progress bar of the commands that have them."""

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from questwright import work
from questwright.cache import FOLDER, Cache
from questwright.steps.edition import edition

_JOBS = click.option(
    "--jobs",
    type=click.IntRange(1, work.MOST_JOBS),
    envvar="QUESTWRIGHT_JOBS",
    help="How many cores to use. It changes no result.  [default: all]",
)
_NO_CACHE = click.option("--no-cache", is_flag=True, help=f"Neither read nor write OUT/{FOLDER}.")


def long_running(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command that has `--out` the two options, and run it as they say."""

    @functools.wraps(command)
    def run(out: Path, jobs: int | None, no_cache: bool, **others: Any) -> None:
        cache = Cache() if no_cache else Cache(out / FOLDER, edition())
        with work.using(work.Work(jobs or work.all_cores(), cache)):
            try:
                command(out=out, **others)
            finally:
                cache.trim()

    return _JOBS(_NO_CACHE(run))


@contextlib.contextmanager
def progress_bars(pack: str) -> Iterator[None]:
    """On a terminal, show a bar for each task that reports its progress."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        bars.add_task(pack, total=None)
        bar_for = functools.cache(lambda task: bars.add_task(f"  {task}"))

        def show(task: str, done: int, total: int) -> None:
            bars.update(bar_for(task), completed=done, total=total)

        with work.using(replace(work.current(), progress=show)):
            yield
