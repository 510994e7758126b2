"""The map and the player cards in 80 columns. Everything but the face-down cards and tiles is open."""

import textwrap
from collections.abc import Iterator, Mapping

from questwright.diagnostics.reports import counted
from questwright.games.glory_of_the_hunt.model.dice import STATS
from questwright.games.glory_of_the_hunt.model.layout import (
    CORRIDOR,
    DOOR,
    ROCK,
    ROOM,
    WAY_OUT,
    WIDTH,
    Layout,
    Square,
)
from questwright.games.glory_of_the_hunt.rules.board import Laid
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt

_COLUMNS, _TILES_ACROSS = 80, 8
_MARKS = {ROCK: "##", CORRIDOR: " .", ROOM: " :", DOOR: " +", WAY_OUT: " >"}
_LOCKED_MARKS = _MARKS | {DOOR: " =", WAY_OUT: "=>"}
_LEGEND = [
    "## rock   . corridor   : room   + door   = locked   > way out",
    "7:B3 is tile 7, second square from the left, third from the top.",
]


def draw(hunt: Hunt) -> str:
    piles = f"{counted(len(hunt.tiles), 'tile')} in the pile, {counted(len(hunt.cards), 'card')} in the deck"
    notes = [
        f"Round {hunt.round}: {piles}.",
        *(line for figure in hunt.order for line in _player_card(hunt, figure)),
        *(line for laid in hunt.board.laid.values() for line in _cards_on(laid)),
    ]
    wrapped = (line for note in notes for line in textwrap.wrap(note, _COLUMNS, subsequent_indent=" " * 5))
    return "\n".join([*_map(hunt), *_LEGEND, "", *wrapped])


def tile_rows(layout: Layout, locked: bool, figures: Mapping[Square, str] | None = None) -> list[str]:
    marks, figures = _LOCKED_MARKS if locked else _MARKS, figures or {}
    return ["".join(figures.get((x, y)) or marks[layout[x, y]] for x in range(WIDTH)) for y in range(WIDTH)]


def _mark(figure: Figure) -> str:
    return f"H{figure.seat + 1}" if figure.is_hunter else "MM"


def _map(hunt: Hunt) -> Iterator[str]:
    """A map too wide for the terminal is drawn in strips, from west to east."""
    laid = hunt.board.laid
    columns = sorted({x for x, _ in laid})
    for start in range(0, len(columns), _TILES_ACROSS):
        strip = columns[start : start + _TILES_ACROSS]
        if start:
            yield "Further east:"
        rows = [y for x, y in laid if x in strip]
        for y in range(min(rows), max(rows) + 1):
            blocks = [_block(hunt, laid[x, y]) if (x, y) in laid else [" " * 8] * 5 for x in strip]
            yield from (" ".join(parts).rstrip() for parts in zip(*blocks, strict=True))
        yield ""


def _block(hunt: Hunt, laid: Laid) -> list[str]:
    figures = {
        square: _mark(figure)
        for square in laid.layout.links
        for figure in hunt.figures
        if figure.in_play and laid.on_map(square) in figure.squares
    }
    return [f"{laid.number:<8}", *tile_rows(laid.layout, laid.tile.needs_key, figures)]


def _player_card(hunt: Hunt, figure: Figure) -> Iterator[str]:
    title = f"{_mark(figure)} {figure}"
    if figure.state == "dead":
        yield f"{title}: dead"
        return
    where = f"at {hunt.board.names[figure.square]}" if figure.in_play else figure.state
    mates = ", ".join(_mark(member) for member in figure.team if member is not figure)
    facts = [
        f"{figure.hp}/{figure.max_hp} HP",
        f"{figure.glory} GP ({figure.score} with {mates})" if mates else f"{figure.glory} GP",
    ]
    if figure.burning_for:
        facts.append(f"On Fire for {counted(figure.burning_for, 'turn')}")
    if figure.flammable:
        facts.append("Flammable")
    yield f"{title}, {where}: {', '.join(facts)}"
    yield "   " + ", ".join(f"{stat.capitalize()} {figure.stat(stat)}" for stat in STATS)
    for place, items in (("Hands", figure.hands), ("Inventory", figure.inventory)):
        if items:
            yield f"   {place}: {', '.join(item.name for item in items)}"


def _cards_on(laid: Laid) -> Iterator[str]:
    for pile, place in ((laid.open_pile, ""), (laid.locked_pile, ", behind the lock")):
        hidden = [f"{counted(len(pile.face_down), 'card')} face down"] if pile.face_down else []
        if cards := [*hidden, *(item.name for item in pile.face_up)]:
            yield f"Tile {laid.number}{place}: {', '.join(cards)}"
