"""The checks that take too long for every keystroke: playing the pack, and printing it."""

import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from questwright import work
from questwright.cache import Cache
from questwright.errors import QuestwrightError
from questwright.game import Witness
from questwright.records import Json
from questwright.steps.previews import card_faults
from questwright.steps.render import make_sheets
from questwright.steps.smoke import judged, playing, proof_of
from questwright.steps.target import Target
from questwright.studio.faults import Fault, faults_of

_QUIET_SECONDS = 0.7
"""How long the pack must rest first, so that the card in view is drawn before this work starts."""


def failure_in_words(error: Exception) -> str:
    if isinstance(error, QuestwrightError):
        return str(error)
    return f"Questwright has failed ({error!r}). The fault is not in your content: please report it."


class _Outdated(BaseException):
    pass


class Review:
    """Works on the latest sound version, in a thread. What a stage found stands until it has run again."""

    def __init__(self, announce: Callable[[], None], stop: threading.Event) -> None:
        self._announce, self._stop = announce, stop
        self._waiting = threading.Event()
        self._turn, self._requests = threading.Condition(), 0
        self._wanted: tuple[Target, str, str | None] | None = None
        self._done: object = None
        self._found: dict[str, list[Fault]] = {}
        self.figures: Mapping[str, Json] = {}
        """Those of `smoke`."""
        self.failure = ""
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def faults(self) -> list[Fault]:
        by_diagnostic = {each.diagnostic: each for found in list(self._found.values()) for each in found}
        return list(by_diagnostic.values())

    @property
    def busy(self) -> bool:
        return self._done is not self._wanted

    def begin(self, target: Target, paper: str, language: str | None) -> None:
        self._wanted, self.failure = (target, paper, language), ""
        self._waiting.set()

    def fail(self, error: Exception) -> None:
        self.failure = failure_in_words(error)
        self._announce()

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """The work pauses meanwhile, since Python runs one thread at a time and an author is waiting."""
        with self._turn:
            self._requests += 1
        try:
            yield
        finally:
            with self._turn:
                self._requests -= 1
                self._turn.notify_all()

    def _work(self) -> None:
        with tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True) as folder:
            cache = Cache(Path(folder))
            while not self._stop.is_set():
                if not self._waiting.wait(_QUIET_SECONDS / 4):
                    continue
                self._waiting.clear()
                if not (self._done and self._waiting.wait(_QUIET_SECONDS)):
                    with work.using(work.Work(cache=cache, progress=self._give_way)), suppress(_Outdated):
                        self._run_stages()
                    cache.trim()

    def _give_way(self, *progress: object) -> None:
        """Wait a little for requests that are under way, and stop if there is a newer version."""
        with self._turn:
            self._turn.wait_for(lambda: not self._requests, _QUIET_SECONDS)
        if self._waiting.is_set() or self._stop.is_set():
            raise _Outdated

    def _run_stages(self) -> None:
        wanted = self._wanted
        assert wanted
        for stage in (self._play, self._print_sheets, self._print_cards):
            self._give_way()
            try:
                self._found[stage.__name__] = stage(*wanted)
            except Exception as error:  # The page must say so, and the other stages must still run.
                self.failure = failure_in_words(error)
            self._announce()
        self._done = wanted
        self._announce()

    def wait_until_stopped(self) -> None:
        self._thread.join(2)

    def _play(self, target: Target, paper: str, language: str | None) -> list[Fault]:
        assert target.checked
        proof = proof_of(target)
        self.figures = proof.figures
        with playing(target, 0) as play:
            trial = play()
        witnesses = [each for each in proof.findings if isinstance(each, Witness)]
        witnesses += [Witness(each.finding(), each.setup, each.seed, each.keys) for each in trial.failures]
        games = {found: each for each in witnesses for found in target.diagnose([each.finding])}
        faults = faults_of(target.checked, judged(target, proof, trial, None).diagnostics)
        return [replace(fault, witness=games.get(fault.diagnostic)) for fault in faults]

    def _print_sheets(self, target: Target, paper: str, language: str | None) -> list[Fault]:
        assert target.checked
        printed = make_sheets(target, paper, language, pdf=False)
        return faults_of(target.checked, target.diagnose(printed.findings))

    def _print_cards(self, target: Target, paper: str, language: str | None) -> list[Fault]:
        assert target.checked
        return faults_of(target.checked, target.diagnose(card_faults(target, language)))
