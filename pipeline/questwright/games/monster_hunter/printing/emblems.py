"""A colour and an emblem for each monster: a head in the manner of its species, with horns of its own.

A pack's icon `emblem-<monster id>` takes the place of the drawn one. Shapes are given as their right
half, in the units of an icon: x from the middle, and y from the top.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from questwright.games.monster_hunter.model import Box, Monster
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import Colour, mix
from questwright.sheets.drawing import INK, WHITE, Drawing, Group, Point, Polygon, Shape, Style

Half = Sequence[Point]

_BONE, _EYE = "#f3e7c9", "#ffd84a"
_COLOUR_WORDS = {
    "azure": standard.BLUE,
    "black": standard.SLATE,
    "crimson": standard.RED,
    "gold": standard.GOLD,
    "green": standard.GREEN,
    "pink": standard.WINE,
    "purple": standard.PURPLE,
    "red": standard.RED,
    "silver": standard.SLATE,
}
"""Subspecies are named for their colour."""


@dataclass(frozen=True, slots=True)
class _Build:
    head: Half
    behind: Half
    """A wing, a fin or a ruff."""
    mouth: Half
    fang: Half = ()
    beak: bool = False


_BUILDS = {
    "fanged": _Build(
        head=[(0, 6.5), (4, 6), (7, 9.5), (6.4, 14), (3.6, 19), (2.4, 22), (0, 22.6)],
        behind=[(5, 9), (10.4, 11.5), (8.2, 13), (10, 16.4), (7, 16.4), (7.2, 20), (3, 18)],
        mouth=[(0, 17.6), (3, 17), (1.8, 20.4), (0, 20.8)],
        fang=[(1.2, 17.3), (3.2, 16.9), (2.5, 22.8)],
    ),
    "bird": _Build(
        head=[(0, 6), (3.8, 6.6), (6.4, 10.4), (6, 15), (3.4, 18.4), (0, 19)],
        behind=[(4, 11), (10.6, 14), (7.6, 15), (9.6, 19), (6.2, 17.6), (6, 21.6), (2, 17)],
        mouth=[(0, 13), (3.2, 15.4), (2, 19.6), (0, 23.2)],
        beak=True,
    ),
    "brute": _Build(
        head=[(0, 6.5), (4.6, 6.8), (6.2, 11), (8, 15), (7.6, 20), (4.4, 22.8), (0, 23)],
        behind=[(5, 8.5), (9.4, 10), (10.2, 15), (6, 16)],
        mouth=[(0, 17.2), (5.8, 16.4), (4.8, 20), (0, 20.4)],
        fang=[(2.4, 20.3), (4.7, 20), (4.2, 15.2)],
    ),
    "piscine": _Build(
        head=[(0, 5.8), (4, 7.4), (6.8, 12), (7.2, 17), (4.4, 21), (0, 22)],
        behind=[(5, 11), (11.4, 8.6), (9.8, 12.6), (11.6, 14.8), (9.6, 16.4), (10.4, 20.4), (5, 17)],
        mouth=[(0, 16), (3.4, 16.4), (5.2, 18.6), (2.6, 19.4), (0, 19.6)],
        fang=[(0.8, 16.1), (2.6, 16.3), (1.7, 18.6)],
    ),
    "flying": _Build(
        head=[(0, 7), (3.6, 6.6), (5.8, 10), (5.2, 14), (3, 19), (0, 23)],
        behind=[(4, 13), (9, 7.4), (11.6, 12), (11.2, 20.4), (9, 16.6), (7.2, 20.4), (5.6, 17), (3, 19)],
        mouth=[(0, 18), (2.4, 16.8), (1.5, 19.4), (0, 20.8)],
        fang=[(1, 17.5), (2.4, 16.8), (1.9, 20.2)],
    ),
    "elder": _Build(
        head=[(0, 6.6), (4, 6.4), (6, 10), (5.8, 15), (4, 20), (1.6, 21.4), (0, 23.4)],
        behind=[(4, 9), (11.6, 9), (7.6, 12), (11.8, 15), (7, 15.6), (10, 21), (5, 18.6), (5, 23), (2, 19)],
        mouth=[(0, 17), (3.6, 16.2), (2.6, 19.4), (0, 19.8)],
        fang=[(1.2, 16.7), (3.2, 16.3), (2.2, 19.8)],
    ),
}
_HORNS: Sequence[Sequence[Half]] = (
    [[(1.8, 7.5), (5.6, 0.8), (5.4, 9)]],
    [[(3, 7), (7.6, 5.4), (8.4, 0.8), (10.8, 4.4), (9.6, 8), (5, 10.4)]],
    [[(-1.8, 8), (0, 0.6), (1.8, 8)], [(2.4, 8), (5.6, 2.6), (5.4, 9.4)]],
    [[(2, 7.4), (3.4, 4.4), (2.4, 1), (5, 3.4), (7.6, 0.8), (6.6, 4.6), (9.8, 4.2), (5.2, 8.8)]],
    [[(-2.4, 8), (-1.4, 3.6), (0, 0.6), (1.4, 3.6), (2.4, 8)]],
    [[(2.4, 7.4), (4, 3.4), (8, 2.4), (10.8, 5.6), (9.4, 9.6), (8.4, 6), (6.6, 5.8), (5.4, 9.4)]],
    [
        [(0, 8), (0.4, 2.6), (2.4, 0.8), (3.2, 3.6), (2.2, 8)],
        [(2, 8), (4.6, 3.4), (7.6, 2.6), (7, 5.8), (4.6, 9)],
    ],
    [[(2.6, 7), (10.6, 2.6), (5.4, 9.6)], [(0.6, 7.4), (2.6, 2.4), (3.6, 7.4)]],
)
_MARKINGS: Sequence[Half] = (
    [(0, 7.6), (1.5, 9.4), (0, 12.4)],
    [(0, 9), (3.6, 7.8), (0, 11.2)],
    [(0, 7.2), (1, 7.2), (0.7, 14.6), (0, 15)],
)
_EYE_SHAPE: Half = [(1.5, 13.6), (5, 10.8), (4.4, 13.8)]


def emblem_of(monster: str) -> str:
    """Return the name of a monster's icon."""
    return f"emblem-{monster}"


def colours(box: Box) -> Mapping[str, Colour]:
    named = {
        each: _COLOUR_WORDS[word]
        for each in box.monsters
        for word in each.split("-")
        if word in _COLOUR_WORDS
    }
    wanted = {monster: standard.COLOURS.index(colour) for monster, colour in named.items()}
    wanted |= {monster: _hash(monster) for monster in box.monsters if monster not in named}
    places = _spread(wanted, len(standard.COLOURS))
    return {monster: standard.COLOURS[place] for monster, place in places.items()}


def emblems(box: Box, original: Box) -> dict[str, Drawing]:
    """The species is read from the `original`, so that an emblem is the same in every language."""
    by_build: dict[str, list[str]] = {}
    for monster in original.monsters.values():
        by_build.setdefault(_build_of(monster), []).append(monster.id)
    colour_of = colours(box)
    return {
        emblem_of(monster): _drawn(box.monsters[monster], _BUILDS[build], _HORNS[horns], colour_of[monster])
        for build, alike in by_build.items()
        for monster, horns in _spread({each: _hash(each) for each in alike}, len(_HORNS)).items()
    }


def _spread(wanted: Mapping[str, int], count: int) -> dict[str, int]:
    """Give each the place that it wants, or the next free one, so that a new monster moves few."""
    places: dict[str, int] = {}
    taken: set[int] = set()
    for monster, wish in wanted.items():
        place = wish % count
        while place in taken:
            place = (place + 1) % count
        places[monster] = place
        taken = taken | {place} if len(taken) < count - 1 else set()
    return places


def _hash(words: str) -> int:
    return zlib.crc32(words.encode())


def _build_of(monster: Monster) -> str:
    species = (monster.species or "").lower()
    named = next((build for build in _BUILDS if build in species), None)
    return named or list(_BUILDS)[_hash(monster.id) % len(_BUILDS)]


def _drawn(monster: Monster, build: _Build, horns: Sequence[Half], colour: Colour) -> Drawing:
    hide = mix(colour, WHITE, 0.3)
    marking = _MARKINGS[_hash(monster.id[::-1]) % len(_MARKINGS)]
    shapes: list[Shape] = [
        *_pair(build.behind, Style(mix(colour, WHITE, 0.62), INK, 0.8)),
        *(shape for horn in horns for shape in _pair(horn, Style(_BONE, INK, 0.8))),
        _whole(build.head, Style(hide, INK, 0.9)),
        _whole(marking, Style(mix(colour, INK, 0.35), None)),
        *_pair(_EYE_SHAPE, Style(_EYE, INK, 0.6)),
        _whole(build.mouth, Style(_EYE if build.beak else INK, INK, 0.7)),
        *_pair(build.fang, Style(WHITE, INK, 0.45)),
    ]
    return Drawing(24, 24, [Group(shapes, 12, 0.4, scale=0.97)], monster.name)


def _mirrored(half: Half) -> list[Point]:
    return [(-x, y) for x, y in half]


def _pair(half: Half, style: Style) -> list[Shape]:
    return [Polygon(half, style), Polygon(_mirrored(half), style)] if half else []


def _whole(half: Half, style: Style) -> Shape:
    return Polygon([*half, *reversed(_mirrored(half))], style)
