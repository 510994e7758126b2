"""The table as plain text. Under version 2 of the rules, `overview` draws the hunting phase."""

import textwrap
from collections.abc import Hashable, Iterable, Iterator

from questwright.games.monster_hunter.model.board import FACINGS, NAMES, NODES, SIDE
from questwright.games.monster_hunter.model.symbols import FAINTS_TO_FAIL, FULL_HEALTH
from questwright.games.monster_hunter.rules import hunters
from questwright.games.monster_hunter.rules.campaign import Campaign
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.markers import MONSTER
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter

TERRAIN = {"bush": '"', "rock": "#", "pond": "~"}
_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def draw(hunt: Hunt, campaign: Campaign | None, seat: int | None) -> str:
    lines = [f"Day {campaign.day} of {campaign.days or 'any number'}"] if campaign else []
    if hunt.under_way:
        faints = f"faints {hunt.faints}/{FAINTS_TO_FAIL}" if hunt.hunting else f"track tokens {_tracks(hunt)}"
        lines.append(f"Time cards {len(hunt.time)}, potions {hunt.party.potions}, {faints}")
    if hunt.under_way and hunt.hunting:
        lines += [*_board(hunt), *_monster(hunt), *markers(hunt)]
        for number, hunter in enumerate(hunt.hunters, 1):
            lines += _hunter(hunt, number, hunter, seat)
    else:
        lines += [line for hunter in hunt.hunters for line in _belongings(hunt, hunter)]
    return "\n".join(part for line in lines for part in textwrap.wrap(line, 80, subsequent_indent="     "))


def _tracks(hunt: Hunt) -> str:
    shown = " ".join([*map(str, hunt.tracks.revealed), *"?" * len(hunt.tracks.hidden)])
    return f"{len(hunt.tracks)} ({shown})" if shown else "0"


def cell(hunt: Hunt, node: int) -> str:
    figures = "".join(str(number) for number, hunter in enumerate(hunt.hunters, 1) if hunter.node == node)
    if node == hunt.monster.node:
        figures = f"M-{_POINTS[hunt.monster.facing]}{figures}"  # Hunters are there only as they leap.
    return TERRAIN.get(hunt.terrain.get(node, ""), "") + figures or "."


def _board(hunt: Hunt) -> Iterator[str]:
    yield "   " + "".join(letter.center(7) for letter in "ABCDEF")
    for row in range(SIDE):
        cells = [cell(hunt, node).center(7) for node in range(row * SIDE, (row + 1) * SIDE)]
        yield f" {row + 1} {''.join(cells)}" + {0: '   " bush', 1: "   # rock", 2: "   ~ pond"}.get(row, "")


def _monster(hunt: Hunt) -> Iterator[str]:
    monster = hunt.monster
    marks = [*monster.ailments, *(f"{count} {symbol} token" for symbol, count in (+monster.tokens).items())]
    if monster.enraged:
        marks.append("enraged")
    place = f"{NAMES[monster.node]} facing {FACINGS[monster.facing]}"
    yield ", ".join(
        [f"M  {monster.name}: health {monster.health}/{monster.physiology.health}", place, *marks]
    )
    parts = (f"{p.key} {'broken' if p.broken else f'{p.tokens}/{p.card.break_}'}" for p in monster.parts)
    yield f"   Break: {', '.join(parts)}"
    yield from next_behaviour(hunt)


def next_behaviour(hunt: Hunt) -> Iterator[str]:
    monster = hunt.monster
    if monster.coming or (monster.revealed and monster.behaviours.cards[-1:] == [monster.revealed]):
        yield f"   Next behaviour: {(monster.coming or monster.behaviours.cards[-1:])[0].name}"
    elif monster.behaviours.cards:  # The back of the next card is there for all to see.
        coming = monster.behaviours.cards[-1]
        yield f"   Next behaviour: {coming.target} hunter" + (f", {coming.part}" if coming.part else "")


def holder_name(holder: Hashable) -> str:
    match holder:
        case Part():
            return f"the {holder.key}"
        case Hunter():
            return holder.name
        case int():
            return NAMES[holder]
    return f"the {holder}"


def markers(hunt: Hunt) -> Iterator[str]:
    piles = [
        f"{count} {marker.name} on {holder_name(holder)}"
        for holder in (MONSTER, *hunt.monster.parts, *hunt.hunters, *NODES)
        for marker, count in hunt.counters.directly_on(holder).items()
    ]
    if piles:
        yield f"   Tokens: {', '.join(piles)}"


def hunter_line(hunt: Hunt, number: int, hunter: Hunter, resistances: Iterable[str] = ()) -> str:
    state = [
        "fainted" if hunter.fainted else f"health {hunter.health}/{FULL_HEALTH}",
        f"armour {hunters.armour(hunt, hunter)}",
        *resistances,
        f"threat {hunters.threat(hunt, hunter)}",
        f"damage cards {len(hunter.damage_deck)}",
        *hunter.ailments,
    ]
    return f"{number}  {hunter.name}: {', '.join(state)}"


def stamina_board(hunter: Hunter) -> str:
    slots = [card.name if face_up else "(face down)" for card, face_up in hunter.stamina]
    return f"Stamina: {' | '.join(slots + ['_'] * hunter.free_slots)}"


def _hunter(hunt: Hunt, number: int, hunter: Hunter, seat: int | None) -> Iterator[str]:
    yield hunter_line(hunt, number, hunter) + ("" if hunter.token_up else ", has had a turn")
    yield f"   {stamina_board(hunter)}"
    if seat == hunter.seat:
        yield f"   Hand: {', '.join(f'{card.name} ({card.agility})' for card in hunter.hand)}"


def _belongings(hunt: Hunt, hunter: Hunter) -> Iterator[str]:
    yield (
        f"{hunter.name}: health {hunter.health}/{FULL_HEALTH}; {', '.join(gear.name for gear in hunter.gear)}"
    )
    if held := sorted((+hunter.inventory).items()):
        yield f"   {', '.join(f'{count} {hunt.box.resources[resource].name}' for resource, count in held)}"
