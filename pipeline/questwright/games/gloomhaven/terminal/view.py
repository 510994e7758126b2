"""The map, the figures and the party sheet in 80 columns."""

import textwrap
from collections.abc import Hashable, Iterable, Iterator

from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.rules.fight import STRONG, Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure, Monster, Obstacle, Summoned
from questwright.games.gloomhaven.rules.party import Party
from questwright.games.gloomhaven.terminal.narration import flat, monster_card
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.rules.abilities import worded_abilities
from questwright.sheets.inline import Inline, joined

_WIDTH = 80
_KEY = {
    "#": "obstacle",
    "^": "trap",
    "!": "hazardous",
    "~": "difficult",
    "$": "money",
    "T": "treasure",
    "P": "pressure plate",
    "D": "door",
    "L": "locked door",
}


def _wrapped(lines: Iterable[Inline]) -> list[str]:
    return [part for line in lines for part in textwrap.wrap(flat(line), _WIDTH, subsequent_indent=" " * 6)]


def draw_fight(wording: Wording, fight: Fight, seat: int | None) -> str:
    elements = [
        f"{name} {'strong' if left == STRONG else 'waning'}" for name, left in sorted(fight.elements.items())
    ]
    head: list[Inline] = [
        [fight.scenario.title, f", level {fight.level}, round {fight.round}. ", wording.goal(fight.scenario)],
        f"Elements: {', '.join(elements)}" if elements else None,
        worded_abilities([each for each in fight.scenario.special_rules if not each.manual], wording),
        _tokens(fight, "scenario"),
    ]
    lines: list[Inline] = []
    for character in fight.characters:
        lines += _character(character, character.seat == seat)
        if character.seat == seat:
            goal = character.battle_goal
            lines.append(["    Battle goal: ", goal.name, ". ", wording.battle_goal(goal)] if goal else None)
            lines.append(_tokens(fight, character))
        lines += map(_figure, fight.summons_of(character))
    lines += map(_figure, sorted(fight.monsters, key=lambda each: (each.type.id, each.number)))
    lines += [_figure(each) for each in fight.figures if isinstance(each, Obstacle)]
    for type_ in {each.type.id: each.type for each in fight.monsters}.values():
        lines += [[type_.name, ": ", rule] for rule in wording.lasting(type_.abilities)]
    lines += [
        [fight.box.monster_decks[name].name, " ", monster_card(wording, card)]
        for name, card in fight.monster_cards.items()
    ]
    return "\n".join([*_wrapped(head), *_map(fight), *_wrapped(lines)])


def _tokens(fight: Fight, holder: Hashable) -> Inline:
    counts = [(fight.counters.count(each.id, holder), each.name) for each in fight.box.markers.values()]
    held = joined([f"{count} ", name] for count, name in counts if count)
    return ["    Tokens: ", held] if held else None


def _map(fight: Fight) -> Iterator[str]:
    floor = fight.board.adjacent
    doors = [door for door in fight.closed_doors if any(each in floor for each in around(door))]
    layers: list[tuple[Iterable[Hex], str]] = [
        (fight.obstacles, "#"),
        (fight.difficult, "~"),
        (fight.hazardous, "!"),
        (fight.traps, "^"),
        ([each.hex.hex for each in fight.treasures], "T"),
        (fight.coins, "$"),
        ([each.hex for each in fight.layout.map.plates], "P"),
    ]
    cells = {each: "".join(sign for hexes, sign in layers if each in hexes) or "." for each in floor}
    cells |= {door: "L" if door in fight.locked else "D" for door in doors}
    signs = "".join(cells.values())
    cells |= {each.hex: each.mark for each in fight.figures}
    columns = range(min(each.q for each in cells), max(each.q for each in cells) + 1)
    width = 4 if 3 + 4 * len(columns) <= _WIDTH else 3
    yield ("  " + "".join(chr(ord("A") + column).center(width) for column in columns)).rstrip()
    lines = [each.centre[1] for each in cells]
    for line in range(min(lines) // 2 * 2, max(lines) + 1):
        row = (
            cells.get(Hex.of(column, line // 2), "") if column % 2 == line % 2 else "" for column in columns
        )
        yield (
            f"{'' if line % 2 else line // 2 + 1:>2}" + "".join(cell.center(width) for cell in row)
        ).rstrip()
    key = ", ".join(f"{sign} {name}" for sign, name in _KEY.items() if sign in signs)
    yield from textwrap.wrap(f"B, D, F... are half a row lower. {key}", _WIDTH)


def _figure(figure: Figure) -> str:
    numbers = {
        "shield": sum(each.shield for each in figure.bonuses),
        "retaliate": sum(each.retaliate for each in figure.bonuses),
    }
    stats = []
    if isinstance(figure, Monster | Summoned):
        own = figure.profile
        stats = [
            f"{name} {'-' if n is None else n}" for name, n in (("move", own.move), ("attack", own.attack))
        ]
        if own.range:
            stats.append(f"range {own.range}")
        stats += [f"gives {each}" for each in own.inflict]
    if figure.flying:
        stats.append("flying")
    notes = [*stats, *(f"{name} {n}" for name, n in numbers.items() if n)]
    state = ", ".join([f"{figure.health}/{figure.max_health}", *notes, *map(str.upper, figure.conditions)])
    return f"{figure.mark:<4}{figure} in {figure.hex}: {state}"


def _character(character: Character, own: bool) -> list[Inline]:
    if not character.on_map:
        return [f"{character.mark:<4}{character}: exhausted"]
    piles = f"{len(character.hand) + len(character.played)} cards, {len(character.discarded)} discarded"
    lines: list[Inline] = [
        _figure(character),
        f"    {piles}, {len(character.lost)} lost; {character.coins} money, {character.xp} experience",
    ]
    lists: dict[str, list[Inline]] = {
        "Active": [card.name for card, _ in character.active],
        "Items": [
            [each.item.name, "" if each.state == "ready" else f" ({each.state})"] for each in character.gear
        ],
        "Played": [card.name for card in character.played if own],
        "Hand": [card.name for card in character.hand if own],
    }
    return lines + [[f"    {title}: ", joined(names)] for title, names in lists.items() if names]


def draw_party(wording: Wording, party: Party, seat: int | None) -> str:
    box = party.box
    lists: dict[str, list[Inline]] = {
        "Achievements": [box.achievements[each].name for each in party.achievements],
        "On the bench": [each.name for each in party.bench],
        "Completed": [box.scenarios[each].title for each in party.completed],
    }
    lines: list[Inline] = [f"Prosperity {party.prosperity}, reputation {party.reputation}"]
    lines += [[f"{title}: ", joined(names)] for title, names in lists.items() if names]
    for sheet in party.members:
        lines.append(f"{sheet}: level {sheet.level}, {sheet.xp} experience, {sheet.gold} gold")
        lines.append(["    Items: ", joined(item.name for item in sheet.items)] if sheet.items else None)
        if sheet.quest and sheet.seat == seat:
            done, needed = sheet.quest.goal.progress(party.box, sheet), sheet.quest.goal.count
            lines.append(["    ", sheet.quest.name, f" ({done}/{needed}): ", wording.quest(sheet.quest)])
    return "\n".join(_wrapped(lines))
