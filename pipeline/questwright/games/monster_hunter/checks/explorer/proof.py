"""What `smoke` reports of the adventures."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from questwright import work
from questwright.adventures.explorer.gaps import Gap, gaps_as_json, reasons
from questwright.adventures.model import Adventure
from questwright.bundle import Bundle
from questwright.bundle.digests import ContentDigests
from questwright.cache import digest
from questwright.game import Proof
from questwright.games.monster_hunter.checks.explorer.exploration import (
    Exploration,
    StartFigures,
    explore_adventure,
)
from questwright.games.monster_hunter.model import Box
from questwright.records import At, Json
from questwright.stored_findings import restored_finding, stored_finding


@lru_cache(maxsize=1)
def explore(bundle: Bundle) -> Sequence[Exploration]:
    """Explore the adventures that the pack wrote or has quests in, or all if there are none of those."""
    box, own = bundle.view(Box, "en"), bundle.pack.id
    played = [adventure for adventure in box.adventures.values() if box.quests_of[adventure.id]]
    owned = [each for each in played if own in (each.pack, *(quest.pack for quest in box.quests_of[each.id]))]
    content = ContentDigests(bundle)
    return [_kept_or_explored(box, adventure, content) for adventure in owned or played]


def _kept_or_explored(box: Box, adventure: Adventure, content: ContentDigests) -> Exploration:
    """Behaviours matter only in the hunt, and other adventures not at all."""
    unused = {("behaviours", name) for name in box.behaviours}
    unused |= {("adventures", name) for name in box.adventures if name != adventure.id}

    def as_json() -> Json:
        found = explore_adventure(box, adventure)
        figures = [[f.quest.id, f.entry, f.least_time, f.tracks, f.chances] for f in found.figures]
        return [found.states, found.gaps, figures, list(map(stored_finding, found.findings))]

    key = digest("exploration", content.without(unused))
    states, gaps, figures, findings = work.current().cache.json_for(key, as_json)
    return Exploration(
        adventure,
        states,
        [Gap(reason, entry, At(at)) for reason, entry, at in gaps],
        [
            StartFigures(box.quests[quest], entry, time, tracks and tuple(tracks), chances)
            for quest, entry, time, tracks, chances in figures
        ],
        list(map(restored_finding, findings)),
    )


def prove(bundle: Bundle) -> Proof:
    explorations = explore(bundle)
    return Proof(
        [finding for each in explorations for finding in each.findings],
        [line for each in explorations for line in _summary(each)],
        {"adventures": [_as_json(each) for each in explorations]},
    )


def shown(figures: StartFigures) -> list[str]:
    """Return the least time, the range of track tokens, and the chances of each band and of no hunt."""
    if figures.chances is None:
        return ["?"] * 6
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
    if exploration.gaps:
        return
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
                "chances": figures.chances
                and {band: round(chance, 12) for band, chance in figures.chances.items()},
            }
            for figures in exploration.figures
        ],
    }
