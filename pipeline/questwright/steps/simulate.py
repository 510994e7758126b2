"""Playing series of games for `simulate`: one, one for each quest, or one for each value of a field."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from questwright.errors import QuestwrightError
from questwright.game import engine_for
from questwright.steps.target import Target
from questwright.steps.varying import VariedField
from questwright.table.engine import Setup, SetupError
from questwright.table.failures import Failure
from questwright.table.runner import Bot
from questwright.table.simulation.aim import Search
from questwright.table.simulation.report import Report, report_on
from questwright.table.simulation.sweep import Aim, Point, Sweep
from questwright.table.simulation.workers import Plan, play_series

_GAMES_FOR_A_WORKER = 100
"""With fewer, a process takes longer to start than it saves."""


class _Stopped(Exception):
    pass


@dataclass(slots=True)
class Simulator:
    """Every series has the same seeds. None is played after a failure or Ctrl-C."""

    chosen: Setup
    games: int
    seed: int
    bot: Bot
    audit: bool
    jobs: int | None
    progress: Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
    interrupted: bool = False
    failure: tuple[Failure, Target] | None = None
    """A game that broke, and the content that it was played on."""

    def one_series(self, target: Target, old: Target | None) -> Report:
        if old and old.game.id != target.game.id:
            raise QuestwrightError(f"{old.name} is content for another game, so the two cannot be compared.")
        return self._play("Playing", target, self.chosen, self.games, old=old)

    def every_quest(self, target: Target) -> Sweep:
        engine = target.engine()
        quests = engine.quests(self.chosen) or {target.bundle.pack.id: {}}
        for settings in quests.values():
            if named := sorted(settings.keys() & self.chosen.keys()):
                raise SetupError(f"--all plays every {named[0]}, so leave out the one that is named.")
            engine.set_up({**self.chosen, **settings})
        points = []
        for quest, settings in quests.items():
            points.append(Point(quest, self._play(quest, target, {**self.chosen, **settings}, self.games)))
            if self._stopped:
                break
        return Sweep(points, interrupted=self.interrupted)

    def each_value(self, target: Target, path: str, texts: Sequence[str]) -> Sweep:
        field = VariedField(target, path)
        versions = {text: field.set_to(text) for text in texts}
        points = []
        for text, version in versions.items():
            points.append(Point(field.value_in(version), self._play(text, version, self.chosen, self.games)))
            if self._stopped:
                break
        return Sweep(points, path, field.value_in(target), interrupted=self.interrupted)

    def aim(self, target: Target, path: str, wanted: float) -> Sweep:
        field = VariedField(target, path)
        now = field.value_in(target)
        if type(now) is not int:
            hint = field.misspelling or f"List the values to try instead: --vary {path}=A,B."
            raise QuestwrightError(f"--aim starts from a whole number, and {path} holds none. {hint}")
        tried: dict[int, Point] = {}

        def play(value: int, games: int, seed: int | None = None) -> Point:
            return Point(
                value, self._play(f"Trying {value}", field.set_to(str(value)), self.chosen, games, seed)
            )

        def win_rate(value: int, games: int) -> float:
            tried[value] = play(value, games)
            if self._stopped:
                raise _Stopped
            return tried[value].report.balance.win_rate.value

        aim = None
        with suppress(_Stopped):
            value = Search(wanted, win_rate, lambda value: field.allows(str(value))).nearest(now, self.games)
            fresh = play(value, 2 * self.games, self.seed + 1)
            aim = None if self._stopped else Aim(wanted, fresh)
        return Sweep([tried[value] for value in sorted(tried)], path, now, aim, self.interrupted)

    @property
    def _stopped(self) -> bool:
        return self.interrupted or self.failure is not None

    def _play(
        self,
        label: str,
        target: Target,
        chosen: Setup,
        games: int,
        seed: int | None = None,
        old: Target | None = None,
    ) -> Report:
        engine, old_engine = target.engine(), old.engine() if old else None
        setup = engine.set_up(chosen)
        if old_engine:
            old_engine.set_up(setup)
        seed = self.seed if seed is None else seed
        plan = Plan(
            engine_for, target.bundle, setup, games, seed, self.bot, self.audit, old.bundle if old else None
        )
        jobs = self.jobs or max(1, min(os.cpu_count() or 1, 16, games // _GAMES_FOR_A_WORKER))
        with self.progress(label, games) as advance:
            series, self.interrupted = play_series(plan, jobs, advance)
        if series.failure:
            self.failure = series.failure, old if old and series.failed_on_old else target
        return report_on(plan, series, self.interrupted, engine, old_engine)
