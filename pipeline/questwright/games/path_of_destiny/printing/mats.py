"""Playmats and tokens, drawn at the size at which they are used."""

from collections.abc import Iterator, Sequence
from math import ceil

from questwright.games.path_of_destiny.model.box import Box, General, Rules
from questwright.games.path_of_destiny.model.terms import MOST_PLAYERS, SYMBOLS
from questwright.games.path_of_destiny.printing.wording import INKS
from questwright.phrasebook import Phrasebook
from questwright.sheets.cards.model import mix
from questwright.sheets.document import Block, Figure, Sheet
from questwright.sheets.drawing import (
    INK,
    MUTED,
    TINT,
    WHITE,
    Circle,
    Drawing,
    Group,
    Label,
    Rect,
    Shape,
    Style,
    Symbol,
)
from questwright.sheets.inline import plain

_MAT_WIDTH, _MAT_HEIGHT = 252, 150
_SPACE = Style(WHITE, INK)
_MARKED = Style(TINT, INK, 0.5)
_TOKEN, _TOKENS_ACROSS, _TOKENS_OF_A_SYMBOL = 15.5, 12, 24

Token = tuple[str, str]
"""An icon and its label."""


def all_mats(box: Box, words: Phrasebook) -> Iterator[Sheet]:
    def sheet(name: str, emblem: str, body: Sequence[Block], landscape: bool = False) -> Sheet:
        title, summary, group = (words.say(key) for key in (name, f"{name}-summary", "group-table"))
        return Sheet(
            name, title, body, summary=summary, group=group, emblem=emblem, landscape=landscape, dense=True
        )

    rules = box.rules["rules"]
    yield sheet("generals-playmat", "dire", [Figure(_generals(box, words))], landscape=True)
    yield sheet("playmat", "vp", [Figure(_main(rules, words))], landscape=True)
    yield sheet("experience-tracks", "experience", [Figure(_experience(rules, words))] * MOST_PLAYERS)
    yield sheet("tokens", "destiny", [Figure(row) for row in _token_rows(_tokens(box, rules), words)])


def _generals(box: Box, words: Phrasebook) -> Drawing:
    generals = box.generals_in_order
    width = _MAT_WIDTH / len(generals)
    columns = [
        Group(_column(general, width - 3, words), width * i + 1.5) for i, general in enumerate(generals)
    ]
    return Drawing(_MAT_WIDTH, _MAT_HEIGHT, columns, words.say("generals-playmat"))


def _column(general: General, width: float, words: Phrasebook) -> list[Shape]:
    """The Banner, then the spaces down to the start, then the General's name."""
    ink, name_height = INKS[general.colour], 14
    spaces = [([("banner", ""), ("vp", f"+{general.banner}")], False)]
    for space in reversed(general.track):
        bonuses = [("experience", space.experience), ("vp", space.points)]
        marks = [("dire", "")] if space.dire else []
        marks += [(icon, f"+{amount}") for icon, amount in bonuses if amount]
        spaces.append((marks, space.dire))
    height = (_MAT_HEIGHT - name_height - 3) / (len(spaces) + 1)
    shapes: list[Shape] = [Rect(0, 0.5, width, _MAT_HEIGHT - 1, Style(mix(ink, WHITE, 0.88), ink, 0.6), 3)]
    for row, (marks, dire) in enumerate([*spaces, ([], False)]):
        top = 2 + height * row
        if row:
            style = Style(mix(ink, WHITE, 0.6), ink, 1) if dire else Style(WHITE, ink, 0.4)
            shapes.append(Rect(3, top + 1, width - 6, height - 2, style, 3))
        shapes += _marks(marks, width / 2, top + height / 2)
    bottom = _MAT_HEIGHT - name_height
    return [
        *shapes,
        Label(width / 2, bottom - 1 - height / 2, words.say("start"), 4.5, colour=MUTED, italic=True),
        Rect(0, bottom, width, name_height - 0.5, Style(ink, ink, 0.6), 3),
        Symbol(8, bottom + 6.8, general.colour, 8),
        Label(
            width / 2 + 5, bottom + 6.8, plain(general.name), 6, colour=WHITE, bold=True, max_width=width - 18
        ),
    ]


def _marks(marks: Sequence[Token], middle: float, y: float) -> Iterator[Shape]:
    widths = [18 if label else 12 for _, label in marks]
    left = middle - sum(widths) / 2
    for (icon, label), width in zip(marks, widths, strict=True):
        if label:
            yield Label(left + 8, y, label, 5.5, "end", bold=True)
        yield Symbol(left + width - 5.5, y, icon, 9)
        left += width


def _main(rules: Rules, words: Phrasebook) -> Drawing:
    """The Victory Point track above; below it the Initiative track, and the spots along the edge."""
    cell = _MAT_WIDTH / 20 - 0.05
    shapes: list[Shape] = [Label(0, 3, words.say("icon-vp"), 4.5, "start", bold=True)]
    for points in range(100):
        x, y = 0.5 + cell * (points % 20), 7 + cell * (points // 20)
        shapes.append(Rect(x, y, cell, cell, _SPACE if points % 5 else _MARKED))
        shapes.append(Label(x + cell / 2, y + cell / 2, str(points), 4.5, bold=not points % 5))
    shapes.append(Label(0, 78, words.say("initiative-track"), 4.5, "start", bold=True))
    for place in range(MOST_PLAYERS):
        shapes += [Circle(12 + 26 * place, 94, 11, _MARKED), Label(12 + 26 * place, 94, str(place + 1), 8)]
    for side in range(2):
        left = 140 + 57 * side
        shapes += [Rect(left, 83, 54, 22, _MARKED, 3), Symbol(left + 8, 94, "destiny", 10)]
        shapes.append(Label(left, 78, words.say(f"path-{side + 1}"), 4.5, "start", bold=True, max_width=54))
    spots = max(row.spots for row in rules.players.values())
    width = _MAT_WIDTH / spots
    shapes.append(Label(0, 113, words.say("pool"), 4.5, "start", bold=True))
    for spot in range(spots):
        middle = width * (spot + 0.5)
        shapes.append(Rect(width * spot + 0.5, 118, width - 2, 31, _MARKED, 3))
        shapes.append(Label(middle, 130, str(spot + 1), 10, bold=True))
        if len(counts := [str(n) for n, row in rules.players.items() if row.spots > spot]) < MOST_PLAYERS:
            shapes.append(
                Label(
                    middle, 142, words.say("with-players", counts=", ".join(counts)), 3.5, max_width=width - 4
                )
            )
    return Drawing(_MAT_WIDTH, _MAT_HEIGHT, shapes, words.say("playmat"))


def _experience(rules: Rules, words: Phrasebook) -> Drawing:
    track, across, width, height = rules.experience, 17, 10.9, 13
    shapes: list[Shape] = []
    for space in range(track.length + 1):
        x, y = 0.5 + width * (space % across), 0.5 + height * (space // across)
        unlocks, points = space in track.unlocks, track.points.get(space)
        shapes.append(Rect(x, y, width, height, _MARKED if unlocks or points else _SPACE))
        shapes.append(Label(x + 1, y + 3, str(space), 3.6, "start", bold=True))
        if unlocks:
            shapes.append(Symbol(x + width - 2.8, y + 3, "ability", 4.4))
        if points:
            shapes += [Label(x + 5, y + 9.3, str(points), 3.6, "end"), Symbol(x + 7.7, y + 9.3, "vp", 4.4)]
    rows = ceil((track.length + 1) / across)
    return Drawing(width * across + 1, height * rows + 1, shapes, words.say("icon-experience"))


def _tokens(box: Box, rules: Rules) -> list[Token]:
    abilities = sorted((len(character.abilities) for character in box.characters.values()), reverse=True)
    wounds = max((monster.wound_limit for monster in box.monsters.values()), default=0)
    tokens: list[Token] = [(symbol, "") for symbol in SYMBOLS for _ in range(_TOKENS_OF_A_SYMBOL)]
    tokens += [("ability", "")] * sum(abilities[:MOST_PLAYERS])
    tokens += [("experience", "")] * MOST_PLAYERS + [("experience", f"+{rules.draft.extra_experience}")]
    if rules.experience.second_marker:
        tokens += [("experience", f"+{rules.experience.length}")] * MOST_PLAYERS
    tokens += [("destiny", str(turn)) for turn in range(1, rules.turns + 1)]
    tokens += [("heroes", ""), ("hunt", "")]
    tokens += [(general.colour, plain(general.name)) for general in box.generals_in_order]
    tokens += [(character.team, plain(character.name)) for character in box.characters.values()]
    if box.ships or box.naglfar_cards:
        tokens.append(("naglfar", ""))
    if box.monsters:
        tokens.append(("monster-die", ""))
    return tokens + [("wound", "")] * (wounds * MOST_PLAYERS // 2)


def _token_rows(tokens: Sequence[Token], words: Phrasebook) -> Iterator[Drawing]:
    """Yield strips of two rows, so that a page can break between them."""
    for first in range(0, len(tokens), 2 * _TOKENS_ACROSS):
        strip = tokens[first : first + 2 * _TOKENS_ACROSS]
        shapes: list[Shape] = []
        for position, (icon, label) in enumerate(strip):
            x, y = 0.2 + _TOKEN * (position % _TOKENS_ACROSS), 0.2 + _TOKEN * (position // _TOKENS_ACROSS)
            shapes.append(Rect(x, y, _TOKEN, _TOKEN, Style(TINT, MUTED, 0.2)))
            shapes.append(
                Symbol(x + _TOKEN / 2, y + (5.8 if label else _TOKEN / 2), icon, 8.5 if label else 11)
            )
            if label:
                shapes.append(Label(x + _TOKEN / 2, y + 12.7, label, 2.6, bold=True, max_width=_TOKEN - 0.6))
        height = _TOKEN * ceil(len(strip) / _TOKENS_ACROSS)
        yield Drawing(_TOKEN * _TOKENS_ACROSS + 0.4, height + 0.4, shapes, words.say("tokens"))
