"""The hunt at a glance: the board, with the monster's parts and resistances beside it, and the hunters."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from questwright.games.monster_hunter.model.board import SIDE
from questwright.games.monster_hunter.model.symbols import ELEMENTS, FAINTS_TO_FAIL
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.rules import hunters, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.terminal import hands, tabletop

_WIDTH = 80
_CELL = 5


def draw(hunt: Hunt, seat: int | None, words: HuntWording) -> str:
    board = list(_board(hunt))
    indent = len(board[0]) + 1
    beside = [part for line in _monster(hunt) for part in _wrapped(line, _WIDTH - indent)]
    lines = [f"{left:{indent}}{right}".rstrip() for left, right in zip_longest(board, beside, fillvalue="")]
    below = list(tabletop.markers(hunt))
    for number, hunter in enumerate(hunt.hunters, 1):
        below += _hunter(hunt, number, hunter)
    seated = [hunter for hunter in hunt.hunters if hunter.seat == seat]
    for hunter in [each for each in seated if hunt.turn and each is hunt.turn.hunter] or seated:
        for place, card in enumerate(hands.in_full(hunter, words)):
            below.append(f"{'' if place else 'Hand:':5} {card}")
    return "\n".join(lines + [part for line in below for part in _wrapped(line, _WIDTH)])


def _wrapped(line: str, width: int) -> list[str]:
    return textwrap.wrap(line, width, subsequent_indent=" " * 9)


def _board(hunt: Hunt) -> Iterator[str]:
    yield " " + "".join(letter.center(_CELL) for letter in "ABCDEF")
    for row in range(SIDE):
        cells = [tabletop.cell(hunt, node).center(_CELL) for node in range(row * SIDE, (row + 1) * SIDE)]
        yield f"{row + 1}{''.join(cells)}"
    if kinds := dict.fromkeys(hunt.terrain.values()):
        yield "  " + "  ".join(f"{tabletop.TERRAIN[kind]} {kind}" for kind in kinds)


def _monster(hunt: Hunt) -> Iterator[str]:
    monster = hunt.monster
    yield f"Time cards {len(hunt.time)}, potions {hunt.party.potions}, faints {hunt.faints}/{FAINTS_TO_FAIL}"
    state = [f"{monster.name}: health {monster.health}/{monster.physiology.health}"]
    state += dict.fromkeys(monster.ailments)
    yield ", ".join([*state, "enraged"] if monster.enraged else state)
    for part in monster.parts:
        breaking = "broken" if part.broken else f"break {part.tokens}/{part.card.break_}"
        armour = wounds.part_armour(hunt, part, hunt.turn.hunter if hunt.turn else hunt.hunters[0])
        yield f"{part.key.capitalize()} ({'/'.join(part.card.arcs)}): armour {armour}, {breaking}"
    yield from (line.strip() for line in tabletop.next_behaviour(hunt))
    yield from _resistances(hunt)


def _resistances(hunt: Hunt) -> Iterator[str]:
    """Show those that matter: to what the hunters' decks inflict, or with tokens on them."""
    monster, cards = hunt.monster, hunt.box.attack_cards
    inflicted = {cards[name].inflicts for hunter in hunt.hunters for name in hunter.deck_list}
    shown = [
        f"{symbol} immune" if isinstance(needed, str) else f"{symbol} {monster.tokens[symbol]}/{needed}"
        for symbol, needed in monster.physiology.resistances.items()
        if symbol in inflicted or monster.tokens[symbol]
    ]
    if shown:
        yield f"Resistances: {', '.join(shown)}"


def _hunter(hunt: Hunt, number: int, hunter: Hunter) -> Iterator[str]:
    resisted = {element: hunters.resistance(hunt, hunter, element) for element in ELEMENTS}
    resistances = [f"resists {element} {amount}" for element, amount in resisted.items() if amount]
    yield tabletop.hunter_line(hunt, number, hunter, resistances)
    turn = "" if hunter.token_up else "Has had a turn. "
    yield f"   {turn}{tabletop.stamina_board(hunter)}"
