"""Drawings that sheets and cards share: minimaps and arcs."""

from collections.abc import Collection

from questwright.games.monster_hunter.model import Quest
from questwright.games.monster_hunter.model.board import FACINGS, NODES, NUMBERS, SIDE
from questwright.games.monster_hunter.model.symbols import ARCS
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.sheets.drawing import (
    ALERT,
    INK,
    MUTED,
    RULE,
    TINT,
    WHITE,
    Circle,
    Drawing,
    Group,
    Label,
    Line,
    Path,
    Polygon,
    Rect,
    Shape,
    Style,
    Symbol,
)

_CELL, _EDGE = 9.0, 4.5


def _centre(node: int) -> tuple[float, float]:
    return _EDGE + (node % SIDE + 0.5) * _CELL, _EDGE + (node // SIDE + 0.5) * _CELL


def minimap(quest: Quest, words: HuntWording) -> Drawing:
    layout, side = quest.map, SIDE * _CELL
    shapes: list[Shape] = [Rect(_EDGE, _EDGE, side, side, Style(TINT, INK, 0.4), 2)]
    for line in range(SIDE):
        middle, first, last = _EDGE + (line + 0.5) * _CELL, _EDGE + _CELL / 2, _EDGE + side - _CELL / 2
        shapes += [
            Line([(middle, first), (middle, last)], Style(None, RULE, 0.2)),
            Line([(first, middle), (last, middle)], Style(None, RULE, 0.2)),
            Label(middle, 2, "ABCDEF"[line], 3, colour=MUTED),
            Label(2, middle, str(line + 1), 3, colour=MUTED),
        ]
    shapes += [Circle(*_centre(node), 0.8, Style(RULE, None)) for node in NODES]
    occupied = {*layout.hunters, layout.monster["at"]}
    for name in layout.hunters:
        x, y = _centre(NUMBERS[name])
        shapes += [Circle(x, y, 3.6, Style(WHITE, INK)), Symbol(x, y, "hunter", 5)]
    x, y = _centre(NUMBERS[layout.monster["at"]])
    arrow = Polygon([(0, -6.6), (2.6, -3.1), (-2.6, -3.1)], Style(ALERT, INK))
    shapes += [
        Group([arrow], x, y, 45 * FACINGS.index(layout.monster["facing"])),
        Circle(x, y, 4, Style(WHITE, ALERT, 0.7)),
        Symbol(x, y, words.emblem(quest.monster), 6.2),
    ]
    for kind, names in layout.terrain.items():
        for name in names:
            x, y = _centre(NUMBERS[name])
            shapes.append(
                Symbol(x + 2.8, y + 2.8, kind, 3.8) if name in occupied else Symbol(x, y, kind, 6.6)
            )
    terrain = [f"{words.say(f'icon-{kind}')}: {', '.join(names)}." for kind, names in layout.terrain.items()]
    facing = words.say(f"facing-{layout.monster['facing']}")
    alt = words.say("map-alt", at=layout.monster["at"], facing=facing, hunters=", ".join(layout.hunters))
    return Drawing(side + _EDGE + 2.5, side + _EDGE + 2.5, shapes, " ".join([alt, *terrain]))


def attacked_arcs(arcs: Collection[str], monster: str, words: HuntWording) -> Drawing:
    """Draw a monster's base, facing up, with the arcs that an attack hits filled in."""
    shapes: list[Shape] = [
        Group(
            [
                Path(
                    "M0 0L-7.07 -7.07A10 10 0 0 1 7.07 -7.07Z",
                    Style(ALERT if arc in arcs else WHITE, INK, 0.4),
                )
            ],
            12,
            14,
            90 * turn,
        )
        for turn, arc in enumerate(ARCS)
    ]
    shapes += [Circle(12, 14, 5.6, Style(WHITE, INK, 0.4)), Symbol(12, 14, words.emblem(monster), 8.8)]
    shapes.append(Polygon([(12, 0.4), (14.2, 3.4), (9.8, 3.4)], Style(INK, None)))
    return Drawing(24, 25, shapes, ", ".join(words.say(f"icon-arc-{arc}") for arc in arcs))
