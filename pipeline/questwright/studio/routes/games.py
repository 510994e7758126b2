"""Playtests, odds and simulations."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import asdict

from starlette.responses import Response

from questwright.editing.rename import find_record
from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.steps.playtest import play_up_to, play_up_to_an_entry, traffic_in
from questwright.steps.simulate import Simulator
from questwright.steps.target import Target
from questwright.studio import story
from questwright.studio.open_pack import Progress
from questwright.studio.routes.calls import Call, file_response
from questwright.table import Setup
from questwright.table.simulation.page import as_html

_MOST_GAMES = 20_000


def _target(call: Call) -> Target:
    if not call.pack.latest.checked.bundle:
        raise QuestwrightError("the pack has errors. Mend them, and it can be played.")
    return call.pack.latest.target


def _setup(call: Call) -> Setup:
    return {name: str(value) for name, value in call.get("setup", dict, {}).items() if value != ""}


def settings(call: Call) -> Json:
    engine = _target(call).engine()
    return {"settings": [asdict(each) for each in engine.settings], "quests": engine.quests({})}


def play(call: Call) -> Json:
    """Play from an `entry` of an `adventure`, or else with a `setup` and the `keys` chosen so far."""
    engine, seed = _target(call).engine(), call.get("seed", int, 0)
    if adventure := call.get("adventure", str, ""):
        find_record(call.linker, "adventures", adventure)
        if (there := engine.setup_at(adventure, call.get("entry", int))) is None:
            raise QuestwrightError("no quest uses this adventure yet, so it cannot be played.")
        position = play_up_to_an_entry(engine, there, seed)
    else:
        position = play_up_to(engine, _setup(call), seed, list(map(str, call.get("keys", list, []))))
    return asdict(position) | {"options": list(position.options.items())}


def odds(call: Call) -> Json:
    item = find_record(call.linker, call.get("kind", str), call.get("id", str))
    target = call.pack.latest.target if call.pack.latest.checked.bundle else None
    engine = target.game.engine(target.bundle) if target else None
    if engine is None:
        return None
    traffic = traffic_in(engine, item.id, story.links_of(call.linker, item)["starts"])
    return {
        "exact": None if call.pack.review.busy else story.exact_odds(call.pack.review.figures, item.id),
        "games": traffic.games,
        "entries": traffic.entries,
        "links": [[*link, count] for link, count in traffic.links.items()],
    }


def simulate(call: Call) -> Json:
    """Answer when the games are played, or stopped. Meanwhile the state has their progress."""
    pack, target, games = call.pack, _target(call), call.get("games", int)
    if pack.simulation:
        raise QuestwrightError("a simulation is running already.")
    if not 0 < games <= _MOST_GAMES:
        raise QuestwrightError(f"play from 1 to {_MOST_GAMES:,} games here. The simulate command plays more.")

    @contextlib.contextmanager
    def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
        running = pack.simulation = Progress(label, total)

        def advance(count: int) -> None:
            running.played += count
            pack.announce()
            if running.stopping or call.session.closed.is_set():
                raise KeyboardInterrupt  # As at the terminal, the report then has the games so far.

        yield advance

    simulator = Simulator(_setup(call), games, call.get("seed", int, 0), "sensible", False, None, progress)
    pack.simulation = Progress("Starting", games)
    try:
        result = (
            simulator.every_quest(target)
            if call.get("all", bool, False)
            else simulator.one_series(target, None)
        )
        pack.report, pack.reports = as_html(result).encode(), pack.reports + 1
    finally:
        pack.simulation = None
        pack.announce()
    failure = simulator.failure[0] if simulator.failure else None
    game = failure and {"setup": failure.setup, "seed": str(failure.seed), "keys": failure.keys}
    return {"problem": failure and failure.problem, "game": game}


def stop(call: Call) -> Json:
    if running := call.pack.simulation:
        running.stopping = True
    return {}


def report(call: Call) -> Response:
    return file_response(".html", call.pack.report or None)


ROUTES = {
    "GET /api/settings": settings,
    "POST /api/play": play,
    "GET /api/odds": odds,
    "POST /api/simulate": simulate,
    "POST /api/stop": stop,
    "GET /simulation/index.html": report,
}
