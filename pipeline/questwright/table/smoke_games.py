"""The games of a smoke test. Each is played by a worker, or is remembered from an earlier run."""

import contextlib
import gc
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Self

from questwright import work
from questwright.bundle import Bundle
from questwright.bundle.digests import ContentDigests
from questwright.cache import digest
from questwright.records import At, Json
from questwright.table.engine import Engine, Setup
from questwright.table.failures import Failure, attempt
from questwright.table.runner import BOTS
from questwright.table.seeds import game_seed
from questwright.workers import open_workers

EngineFor = Callable[[Bundle], Engine | None]


class Played(NamedTuple):
    steps: int
    won: bool
    seen: Sequence[At]
    skipped: Mapping[At, int]
    failure: Failure | None = None

    def to_json(self) -> Json:
        return [self.steps, self.won, self.seen, list(self.skipped.items())]

    @classmethod
    def from_stored(cls, stored: Json) -> Self:
        steps, won, seen, skipped = stored
        return cls(steps, won, [At(at) for at in seen], {At(at): count for at, count in skipped})


class _Task(NamedTuple):
    """One game with each bot."""

    setup: Setup
    first_game: int


_Play = Callable[[Iterable[list[_Task]]], Iterator[list[list[Played]]]]


def _play_tasks(engine: Engine, seed: int, tasks: list[_Task]) -> list[list[Played]]:
    played = [list(_play_with_each_bot(engine, seed, task)) for task in tasks]
    gc.collect(0)  # A finished game is full of cycles, and the command line collects seldom.
    return played


def _play_with_each_bot(engine: Engine, seed: int, task: _Task) -> Iterator[Played]:
    for number, bot in enumerate(BOTS, task.first_game):
        outcome, table = attempt(engine, task.setup, game_seed(seed, number), bot, audit=True)
        if isinstance(outcome, Failure):
            yield Played(table.steps, False, list(table.seen), table.skipped, outcome)
            return
        yield Played(table.steps, outcome.won, list(table.seen), table.skipped)


def _worker(engine_for: EngineFor, bundle: Bundle, seed: int) -> Callable[[list[_Task]], list[list[Played]]]:
    engine = engine_for(bundle)
    assert engine
    return partial(_play_tasks, engine, seed)


class SmokeGames:
    def __init__(
        self, engine: Engine, setups: Sequence[Setup], kept: Sequence[Json], play: _Play, batches: int
    ) -> None:
        self.engine, self.setups = engine, setups
        self._kept, self._play, self._batches = kept, play, batches
        self.added_to: set[int] = set()
        self._games = 0

    def play_round(self, places: Sequence[int]) -> list[list[Played]]:
        """Play the set-ups at some places with each bot, up to the first failure of each."""
        numbers = {place: self._games + len(BOTS) * order for order, place in enumerate(places)}
        self._games += len(BOTS) * len(places)
        played = {
            place: [Played.from_stored(game) for game in self._kept[place][str(number)]]
            for place, number in numbers.items()
            if str(number) in self._kept[place]
        }
        missing = [place for place in places if place not in played]
        batches = [missing[start :: self._batches] for start in range(min(self._batches, len(missing)))]
        answers = self._play(
            [_Task(self.setups[place], numbers[place]) for place in batch] for batch in batches
        )
        for batch, answer in zip(batches, answers, strict=True):
            played.update(zip(batch, answer, strict=True))
        for place in missing:
            if not played[place][-1].failure:
                self._kept[place][str(numbers[place])] = [game.to_json() for game in played[place]]
                self.added_to.add(place)
        return [played[place] for place in places]


@contextlib.contextmanager
def open_games(
    engine: Engine, engine_for: EngineFor, setups: Sequence[Setup], seed: int, workers: int
) -> Iterator[SmokeGames]:
    """Each set-up's sound games are kept together, by the content that the set-up can meet."""
    cache, bundle, content = work.current().cache, engine.bundle, ContentDigests(engine.bundle)
    keys = [digest("smoke", seed, dict(setup), content.without(engine.unused_in(setup))) for setup in setups]
    kept = [json.loads(cache.get(key) or "{}") for key in keys]
    workers = min(workers, kept.count({}))
    prepare = partial(_worker, engine_for if workers else lambda _: engine, bundle, seed)
    with open_workers(workers, prepare) as play:
        games = SmokeGames(engine, setups, kept, play, batches=max(1, 2 * workers))
        yield games
    for place in games.added_to:
        cache.put(keys[place], json.dumps(kept[place]).encode())
