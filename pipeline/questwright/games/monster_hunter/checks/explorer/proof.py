"""What `smoke` reports of the adventures."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from questwright.adventures.explorer.gaps import gaps_as_json, reasons
from questwright.bundle import Bundle
from questwright.game import Proof
from questwright.games.monster_hunter.checks.explorer.exploration import (
    Exploration,
    StartFigures,
    explore_adventure,
)
from questwright.games.monster_hunter.model import Box
from questwright.records import Json


@lru_cache(maxsize=1)
def explore(bundle: Bundle) -> Sequence[Exploration]:
    """Explore the adventures that the pack wrote or has quests in, or all if there are none of those."""
    box, own = bundle.view(Box, "en"), bundle.pack.id
    played = [adventure for adventure in box.adventures.values() if box.quests_of[adventure.id]]
    owned = [each for each in played if own in (each.pack, *(quest.pack for quest in box.quests_of[each.id]))]
    return [explore_adventure(box, adventure) for adventure in owned or played]


def prove(bundle: Bundle) -> Proof:
    explorations = explore(bundle)
    return Proof(
        [finding for each in explorations for finding in each.findings],
        [line for each in explorations for line in _summary(each)],
        {"adventures": [_as_json(each) for each in explorations]},
    )


def shown(figures: StartFigures) -> list[str]:
    """Return the least time, the range of track tokens, and the chances of each band and of no hunt."""
    chances = [*figures.chances.values(), max(0, 1 - sum(figures.chances.values()))]
    tracks = f"{figures.tracks[0]}-{figures.tracks[1]}" if figures.tracks else "-"
    return [
        "-" if figures.least_time is None else str(figures.least_time),
        tracks,
        *(f"{each:.1%}" for each in chances),
    ]


def _summary(exploration: Exploration) -> Iterator[str]:
    verdict = f"incomplete, as {' and '.join(reasons(exploration.gaps))}" if exploration.gaps else "complete"
    yield f"Explored {exploration.adventure.id}: {exploration.states:,} states, {verdict}."
    width = max(len(figures.quest.id) for figures in exploration.figures)
    rows = [["quest", "start", "time", "tracks", "low", "middle", "high", "no hunt"]]
    rows += [[figures.quest.id, str(figures.entry), *shown(figures)] for figures in exploration.figures]
    yield from (f"  {name.ljust(width)}{''.join(cell.rjust(8) for cell in cells)}" for name, *cells in rows)


def _as_json(exploration: Exploration) -> Json:
    return {
        "id": exploration.adventure.id,
        **gaps_as_json(exploration.gaps),
        "states": exploration.states,
        "starts": [
            {
                "quest": figures.quest.id,
                "entry": figures.entry,
                "least-time": figures.least_time,
                "tracks": figures.tracks and {"min": figures.tracks[0], "max": figures.tracks[1]},
                "chances": {band: round(chance, 12) for band, chance in figures.chances.items()},
            }
            for figures in exploration.figures
        ],
    }
