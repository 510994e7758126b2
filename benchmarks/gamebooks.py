"""Exploring generated gamebooks of 400 entries, 30 items and 3 counters."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.processes import Command, side_by_side

Json = Any
_ENTRIES, _ITEMS, _CODEWORDS = 400, 30, 8


class Style(NamedTuple):
    """How a book is written."""

    about: str
    longest_wait: int
    """The most entries between finding an item and being asked for it."""
    carry: int | None = None
    loops: int = 0
    """The entries that send the reader back to try again."""


STYLES = (
    Style("items asked for up to 120 entries later", 120),
    Style("the same with a carrying limit of 5", 120, carry=5),
    Style("items asked for up to 60 entries later, and 10 loops", 60, loops=10),
)


class Writer:
    """Entries branch and join again. Each item may be passed by, and is asked for twice."""

    def __init__(self, style: Style, seed: int) -> None:
        self._style, self._random = style, Random(seed)
        spots = self._random.sample(range(2, _ENTRIES - 20), _ITEMS + style.loops)
        self._found = {spot: f"item-{number}" for number, spot in enumerate(spots[:_ITEMS])}
        self._loops = spots[_ITEMS:]
        self._asked: dict[int, list[str]] = {}
        for spot, item in self._found.items():
            for _ in range(2):
                later = min(_ENTRIES - 1, spot + self._random.randint(5, style.longest_wait))
                self._asked.setdefault(later, []).append(item)

    def book(self) -> Json:
        entries = [self._entry(number) for number in range(1, _ENTRIES)]
        adventure = {"id": "generated", "entries": [*entries, {"number": _ENTRIES, "do": [{"end": "win"}]}]}
        return {
            "counters": [
                {"id": "stamina", "name": "Stamina", "start": 20, "max": 20, "at-zero": "lose"},
                {"id": "skill", "name": "Skill", "start": 9, "min": 7, "max": 11},
                {"id": "gold", "name": "Gold", "start": 3, "max": 10},
            ],
            "items": [
                {"id": item, "name": item, "codeword": number < _CODEWORDS}
                for number, item in enumerate(self._found.values())
            ],
            "adventures": [adventure | ({"carry": self._style.carry} if self._style.carry else {})],
        }

    def _entry(self, number: int) -> Json:
        def onward() -> Json:
            return {"goto": min(_ENTRIES, number + self._random.randint(1, 8))}

        options = [{"do": [*self._hazard(), {"goto": number + 1}]}, {"do": [onward()]}]
        if item := self._found.get(number):
            options.append({"do": [{"lose": {"stamina": 1}}, {"gain": {item: 1}}, onward()]})
        for item in self._asked.get(number, ()):
            options.append({"if": {"has": {item: 1}}, "do": [{"gain": {"stamina": 2}}, onward()]})
        if number in self._loops:
            options.append({"do": [{"roll": {"1-4": [{"goto": number - 1}], "5-6": [onward()]}}]})
        return {"number": number, "story": "The road goes on.", "options": options}

    def _hazard(self) -> list[Json]:
        wound = {"lose": {"stamina": self._random.randint(1, 4)}}
        fight = {"foe": "Troll", "skill": self._random.randint(6, 10), "stamina": self._random.randint(4, 10)}
        hazards = [
            (50, []),
            (12, [{"roll": {"1-2": [wound], "3-6": []}}]),
            (8, [wound]),
            (6, [{"fight": fight}]),
            (6, [{"test": {"counter": "skill", "pass": [], "fail": [wound]}}]),
            (6, [{"gain": {"gold": self._random.randint(1, 3)}}]),
            (4, [{"may": [{"lose": {"gold": 2}}, {"gain": {"stamina": 4}}]}]),
            (4, [{self._random.choice(["gain", "lose"]): {"skill": 1}}]),
            (4, [{"roll": {"1": [{"end": "lose"}], "2-6": []}}]),
        ]
        weights, effects = zip(*hazards, strict=True)
        return list(self._random.choices(effects, weights)[0])


def write_book(folder: Path, style: Style, seed: int = 0) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    manifest = "format: 1\nid: generated\nname: Generated\ngame: gamebook\n"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    (folder / "book.json").write_text(json.dumps(Writer(style, seed).book()), encoding="utf-8")
    return folder


def explored_books(folder: Path, explore: Command) -> Iterator[tuple[str, str, str, bool]]:
    """`explore` fails unless the pack that is added to it is explored completely."""
    for number, style in enumerate(STYLES):
        [cost] = side_by_side([[*explore, write_book(folder / str(number), style)]], 3)
        met = cost.seconds <= 10 and cost.megabytes <= 1000
        yield f"A gamebook of 400 entries explored completely: {style.about}", str(cost), "10 s, 1 GB", met
