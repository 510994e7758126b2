"""Running the slow checks after each save, in another process so that the page never waits for them."""

import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.studio.faults import Fault
from questwright.studio.slow_checks import STAGES, Report, SlowChecks, Task, failure_in_words
from questwright.workers import open_workers

_QUIET_SECONDS = 0.7
"""How long the pack must rest first, so that the work does not start again at each word."""


class Review:
    """What a stage found stands until that stage has run again."""

    def __init__(self, pack: Path, paper: str, language: str | None, announce: Callable[[], None]) -> None:
        self._tasks = [Task(stage, pack, paper, language) for stage in STAGES]
        self._announce = announce
        self._folder = tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True)
        self._stop_sign = Path(self._folder.name, "outdated")
        self._waiting, self._closed = threading.Event(), False
        self._worker, self._worker_lock = ExitStack(), threading.Lock()
        self._ask: Callable[[Iterable[Task]], Iterator[Report]] | None = None
        self._wanted = self._done = 0
        self._reports: dict[str, Report] = {}
        self.failure = ""
        threading.Thread(target=self._work, daemon=True).start()

    @property
    def faults(self) -> list[Fault]:
        found = (fault for report in list(self._reports.values()) for fault in report.faults or ())
        return list({each.diagnostic: each for each in found}.values())

    @property
    def figures(self) -> Mapping[str, Json]:
        return self._reports.get("play", Report()).figures

    @property
    def busy(self) -> bool:
        return self._done != self._wanted

    def begin(self) -> None:
        with suppress(OSError):
            self._stop_sign.touch()
        self._wanted, self.failure = self._wanted + 1, ""
        self._waiting.set()

    def fail(self, error: Exception) -> None:
        self.failure = failure_in_words(error)
        self._announce()

    def close(self) -> None:
        self._closed = True
        self._waiting.set()
        self._stop_worker()
        self._folder.cleanup()

    def _work(self) -> None:
        while self._waiting.wait() and not self._closed:
            self._waiting.clear()
            wanted = self._wanted
            if self._waiting.wait(_QUIET_SECONDS):
                continue
            with suppress(OSError):
                self._stop_sign.unlink()
            for task in self._tasks:
                if wanted == self._wanted:
                    self._run(task)
            self._done = wanted
            self._announce()

    def _run(self, task: Task) -> None:
        try:
            with self._worker_lock:
                if self._closed:
                    return
                prepare = partial(SlowChecks, Path(self._folder.name, "cache"), self._stop_sign)
                ask = self._ask = self._ask or self._worker.enter_context(open_workers(1, prepare))
            [report] = ask([task])
        except (QuestwrightError, ValueError):
            self._stop_worker()
            report = Report(failure="playing and printing the pack stopped short. The next save tries again.")
        if report.faults is not None:
            self._reports[task.stage] = report
        self.failure = report.failure or self.failure
        self._announce()

    def _stop_worker(self) -> None:
        with self._worker_lock:
            self._worker.close()
            self._ask = None
