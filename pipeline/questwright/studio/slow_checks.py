"""The checks that take too long for every keystroke: playing the pack, and printing it."""

import gc
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from questwright import work
from questwright.cache import Cache
from questwright.errors import QuestwrightError
from questwright.game import Witness
from questwright.link.items import Memory
from questwright.records import Json
from questwright.sources.folder import shown
from questwright.steps.check import Checked
from questwright.steps.previews import card_faults
from questwright.steps.render import make_sheets
from questwright.steps.smoke import judged, playing, proof_of
from questwright.steps.target import Target
from questwright.steps.watch import check_saved
from questwright.studio.faults import Fault, faults_of


class Task(NamedTuple):
    stage: str
    pack: Path
    paper: str
    language: str | None


@dataclass(frozen=True, slots=True)
class Report:
    faults: list[Fault] | None = None
    """None if the stage did not reach its end."""
    figures: Mapping[str, Json] = field(default_factory=dict)
    """Those of `smoke`."""
    failure: str = ""


def failure_in_words(error: Exception) -> str:
    if isinstance(error, QuestwrightError):
        return str(error)
    return f"Questwright has failed ({error!r}). The fault is not in your content: please report it."


class _Outdated(BaseException):
    pass


class SlowChecks:
    """Runs in a worker process, on the pack as it is on disk. It gives up once `stop_sign` exists."""

    def __init__(self, cache_folder: Path, stop_sign: Path) -> None:
        self._cache, self._stop_sign = Cache(cache_folder), stop_sign
        self._memories: dict[str, Memory] = {}
        self._target: Target | None = None
        gc.set_threshold(500_000)  # As in the commands: little that is made here becomes garbage soon.

    def __call__(self, task: Task) -> Report:
        try:
            if task.stage == next(iter(STAGES)):
                self._cache.trim()
                checked = check_saved(task.pack, self._memories.setdefault(shown(task.pack), {}))
                self._target = Target.of(checked) if checked.bundle else None
            if not self._target or not self._target.checked:
                return Report()
            with work.using(work.Work(cache=self._cache, progress=self._stop_if_outdated)):
                return STAGES[task.stage](self._target, self._target.checked, task)
        except _Outdated:
            return Report()
        except Exception as error:  # The page must say so, and the other stages must still run.
            return Report(failure=failure_in_words(error))

    def _stop_if_outdated(self, *progress: object) -> None:
        if self._stop_sign.exists():
            raise _Outdated


def _play(target: Target, checked: Checked, task: Task) -> Report:
    proof = proof_of(target)
    with playing(target, 0) as play:
        trial = play()
    witnesses = [each for each in proof.findings if isinstance(each, Witness)]
    witnesses += [Witness(each.finding(), each.setup, each.seed, each.keys) for each in trial.failures]
    games = {
        found: {"setup": dict(each.setup), "seed": str(each.seed), "keys": list(each.keys)}
        for each in witnesses
        for found in target.diagnose([each.finding])
    }
    faults = faults_of(checked, judged(target, proof, trial, None).diagnostics)
    return Report([replace(fault, game=games.get(fault.diagnostic)) for fault in faults], proof.figures)


def _print_sheets(target: Target, checked: Checked, task: Task) -> Report:
    printed = make_sheets(target, task.paper, task.language, pdf=False)
    return Report(faults_of(checked, target.diagnose(printed.findings)))


def _print_cards(target: Target, checked: Checked, task: Task) -> Report:
    return Report(faults_of(checked, target.diagnose(card_faults(target, task.language))))


STAGES: dict[str, Callable[[Target, Checked, Task], Report]] = {
    "play": _play,
    "sheets": _print_sheets,
    "cards": _print_cards,
}
