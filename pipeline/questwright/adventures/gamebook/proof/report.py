"""What `smoke` reports of a gamebook."""

from collections.abc import Iterator, Sequence

from questwright.adventures.explorer.gaps import Gap, gaps_as_json, reasons
from questwright.adventures.explorer.states import TOO_LARGE
from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.gamebook.proof.exploration import Exploration, explore
from questwright.adventures.gamebook.proof.faults import Faults, route
from questwright.adventures.gamebook.proof.paths import Step, best_path, places_on
from questwright.adventures.gamebook.wording import entry_name
from questwright.bundle import Bundle
from questwright.diagnostics.reports import counted
from questwright.game import Proof
from questwright.records import Json


def prove(bundle: Bundle) -> Proof:
    explorations = explore(bundle.view(Gamebook))
    summary, figures = list[str](), []
    for exploration in explorations:
        paths = {start: best_path(exploration.walk.starts[start]) for start in exploration.chances}
        for adventure in exploration.adventures:
            starts = {
                start: paths.get(start, [])
                for start in exploration.walk.starts
                if start.adventure == adventure
            }
            summary += _summary(exploration, adventure, starts)
            figures.append(_as_json(exploration, adventure, starts))
    return Proof([fault for each in explorations for fault in Faults(each)], summary, {"adventures": figures})


def _states(exploration: Exploration, adventure: str) -> int:
    tables = exploration.walk.tables
    return sum(table.states for stop, table in tables.items() if stop.place.adventure == adventure)


def _summary(exploration: Exploration, adventure: str, starts: dict[Place, list[Step]]) -> Iterator[str]:
    verdict = f"incomplete, as {' and '.join(reasons(exploration.gaps))}" if exploration.gaps else "complete"
    yield f"Explored {adventure}: {counted(_states(exploration, adventure), 'state')}, {verdict}."
    if Gap(TOO_LARGE) in exploration.gaps:
        yield from _why_too_large(exploration, adventure)
    for start, path in starts.items():
        if path:
            best, random = map(_percent, exploration.chances[start])
            yield f"  Chance of winning from entry {start.number}: {best} at best, {random} at random."
            yield f"  The best route: {route(path)}."
        elif not exploration.gaps:
            yield f"  From entry {start.number}, no win is possible."


def _why_too_large(exploration: Exploration, adventure: str) -> Iterator[str]:
    place, spread = exploration.walk.widest()
    varying = sorted((name for name in spread if spread[name] > 1), key=lambda name: -spread[name])
    if varying and place.adventure == adventure:
        named = ", ".join(f"{name} ({spread[name]} values)" for name in varying[:4])
        more = f" and {len(varying) - 4} more" if len(varying) > 4 else ""
        yield f"  At {entry_name(exploration.walk.book, place)}, these can all still matter: {named}{more}."
        yield '  A lower "max" helps, and so does asking for an item sooner after it is found.'


def _percent(chance: float) -> str:
    """Never round a chance to a certainty."""
    if chance < 0.001:
        return f"1 in {1 / chance:,.0f}" if chance > 1e-15 else "almost none"
    return "over 99.9%" if 0.999 < chance < 1 - 1e-12 else f"{chance:.1%}"


def _as_json(exploration: Exploration, adventure: str, starts: dict[Place, list[Step]]) -> Json:
    return {
        "id": adventure,
        **gaps_as_json(exploration.gaps),
        "states": _states(exploration, adventure),
        "starts": [_start_as_json(exploration, start, path) for start, path in starts.items()],
    }


def _start_as_json(exploration: Exploration, start: Place, path: Sequence[Step]) -> Json:
    figures: dict[str, Json] = {"entry": start.number, "win-chance": None, "best-route": None}
    if chance := exploration.chances.get(start):
        # The last digits are rounding, which may differ between machines.
        figures["win-chance"] = {name: float(f"{each:.13g}") for name, each in chance._asdict().items()}
    if path:
        figures["best-route"] = [{"adventure": name, "entry": number} for name, number in places_on(path)]
    return figures
