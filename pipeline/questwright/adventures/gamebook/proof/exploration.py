"""Exploring a gamebook: each group of adventures that lead into each other is one proof."""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from questwright.adventures.explorer.dependencies import OutOfSteps
from questwright.adventures.explorer.gaps import Gap
from questwright.adventures.explorer.states import TOO_LARGE
from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.gamebook.proof.chances import WinChance, win_chances
from questwright.adventures.gamebook.proof.walk import Walk


@dataclass(frozen=True, slots=True)
class Exploration:
    adventures: Sequence[str]
    walk: Walk
    gaps: Sequence[Gap]
    """Why the results are incomplete, if they are."""
    chances: Mapping[Place, WinChance]
    """By start. It is empty if there is a gap."""


@lru_cache(maxsize=1)
def explore(book: Gamebook) -> Sequence[Exploration]:
    thresholds = gc.get_threshold()
    gc.set_threshold(0)  # Nothing made here is garbage, and to look for any takes a quarter of the time.
    try:
        return [_explored(book, [story.id for story in stories]) for stories in book.volumes]
    finally:
        gc.set_threshold(*thresholds)


def _explored(book: Gamebook, adventures: Sequence[str]) -> Exploration:
    walk = Walk(book, [place for place in book.entries if place.adventure in adventures])
    gaps, chances = walk.reader.sightings.gaps, {}
    try:
        for start in book.starts:
            if start.adventure in adventures:
                walk.start_at(start)
        walk.finish()
        if not gaps:
            chances = win_chances(walk)
    except OutOfSteps:
        gaps.add(Gap(TOO_LARGE))
    return Exploration(adventures, walk, sorted(gaps, key=str), chances)
