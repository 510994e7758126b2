"""Checks on a scenario's map."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from questwright.adventures.graphs import reachable
from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.diagnostics.reports import counted
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.model.hexes import Hex, around
from questwright.games.gloomhaven.model.maps import PARTY_SIZES, Map
from questwright.games.gloomhaven.model.places import hexes_of
from questwright.games.gloomhaven.rules.layout import Layout
from questwright.games.gloomhaven.verbs.bonuses import SummonMonster
from questwright.link.content import Content
from questwright.records import Located, within

_TERRAIN = {
    "obstacle": "an obstacle",
    "trap": "a trap",
    "hazardous": "hazardous terrain",
    "difficult": "difficult terrain",
}


class _Thing(NamedTuple):
    what: str
    hex: Hex
    written: Located


def _maps(content: Content[Box]) -> Iterator[tuple[Scenario, Map]]:
    return ((each, each.map) for each in content.box.in_order() if each.map)


def _overlays(map_: Map) -> list[_Thing]:
    things = [
        _Thing(_TERRAIN[kind], h, p)
        for kind, patches in map_.terrain.items()
        for p in patches
        for h in p.hexes
    ]
    things += [_Thing("an obstacle with hit points", each.hex.hex, each.hex) for each in map_.objectives]
    return things + [_Thing("a treasure", each.hex.hex, each.hex) for each in map_.treasures]


def _starts(map_: Map) -> list[_Thing]:
    return [_Thing("a start hex", each, patch) for patch in map_.starts for each in patch.hexes]


def _once_each(findings: Iterator[Finding]) -> Iterator[Finding]:
    """A block of hexes is one thing to put right."""
    return iter({id(each.at): each for each in reversed(list(findings))}.values())


@check("illegal-hex", Severity.ERROR, breaks_engine=True)
def illegal_hex(content: Content[Box]) -> Iterator[Finding]:
    """A figure or a tile is off the floor, or a figure starts where it may not stand.

    The map cannot be set up as written. Only a flying monster may start on an obstacle, a trap or hazardous
    terrain, and nothing may be in a wall or a closed door.

    Bad:   {rooms: [hexes: [A1-D4]], obstacles: [B2], monsters: [{monster: rat, hex: B2}]}
    Good:  {rooms: [hexes: [A1-D4]], obstacles: [B2], monsters: [{monster: rat, hex: B3}]}
    """
    for _, map_ in _maps(content):
        yield from _once_each(_illegal(content.box, map_))


def _illegal(box: Box, map_: Map) -> Iterator[Finding]:
    layout, walls = Layout(map_), hexes_of(map_.walls)
    monsters = [
        (_Thing(f'the monster "{each.monster}"', each.hex.hex, each.hex), each) for each in map_.monsters
    ]
    lying = [_Thing("a coin", each, patch) for patch in map_.coins for each in patch.hexes]
    lying += [_Thing("a pressure plate", each.hex, each) for each in map_.plates]
    for what, hex_, written in [*_overlays(map_), *lying, *_starts(map_), *(thing for thing, _ in monsters)]:
        if hex_ not in layout.room_of:
            where = "a door" if hex_ in layout.doors else "a wall" if hex_ in walls else "in no room"
            yield Finding(f"{what} is in {hex_}, which is {where}", written)
    unsafe = {
        each.hex: each for each in _overlays(map_) if each.what not in ("difficult terrain", "a treasure")
    }
    walkers = [
        t for t, each in monsters if each.monster in box.monsters and not box.monsters[each.monster].flying
    ]
    for what, hex_, written in [*_starts(map_), *walkers]:
        if hex_ in unsafe and hex_ in layout.room_of:
            yield Finding(
                f"{what} is in {hex_}, which is {unsafe[hex_].what}", written, [unsafe[hex_].written]
            )


@check("hex-used-twice", Severity.ERROR, breaks_engine=True)
def hex_used_twice(content: Content[Box]) -> Iterator[Finding]:
    """A hex is in two rooms, holds two tiles, or has two figures set up in it.

    There is room for one. Two monsters may share a hex if no party size has both.

    Bad:   monsters: [{monster: rat, hex: B2}, {monster: bat, hex: B2}]
    Good:  monsters: [{monster: rat, hex: B2}, {monster: bat, hex: B3}]
    """
    for _, map_ in _maps(content):
        yield from _once_each(_overlaps(map_))


def _overlaps(map_: Map) -> Iterator[Finding]:
    floor = Layout(map_).room_of
    rooms = [
        _Thing(f"in room {number}", each, patch)
        for number, room in enumerate(map_.rooms, 1)
        for patch in room.hexes
        for each in patch.hexes
    ]
    layers = [rooms, _overlays(map_)]
    for size in PARTY_SIZES:
        set_up = [each for each in map_.monsters if each.rank(size) != "none" and not each.round]
        things = [
            _Thing(f'the place of a "{m.monster}" ({size} characters)', m.hex.hex, m.hex) for m in set_up
        ]
        things += [_Thing(f'the place of "{each.name}"', each.hex.hex, each.hex) for each in map_.objectives]
        layers.append(_starts(map_) + things)
    for index, layer in enumerate(layers):
        for first, second in repeats(layer, key=lambda thing: thing.hex):
            harmless = first.what == second.what and (
                index == 0 or first.what in (*_TERRAIN.values(), "a start hex")
            )
            if first.hex in floor and not harmless:
                yield Finding(
                    f"{first.hex} is both {first.what} and {second.what}", second.written, [first.written]
                )


@check("rooms-not-connected", Severity.ERROR, breaks_engine=True)
def rooms_not_connected(content: Content[Box]) -> Iterator[Finding]:
    """A door leads nowhere, a room is in pieces, or characters cannot walk to a room.

    What is in that room could never be reached. Rooms that touch have a wall between them, so each needs a
    door: a hex of its own that touches both.

    Bad:   {rooms: [hexes: [A1-C3], hexes: [E1-G3]], doors: [D5]}
    Good:  {rooms: [hexes: [A1-C3], hexes: [E1-G3]], doors: [D2]}
    """
    for _, map_ in _maps(content):
        if not any(_overlaps(map_)):
            yield from _gaps(map_, Layout(map_))


def _gaps(map_: Map, layout: Layout) -> Iterator[Finding]:
    if stray := [each for each in map_.doors if len(layout.rooms_beside(each.hex)) < 2]:
        for door in stray:
            touched = counted(len(layout.rooms_beside(door.hex)), "room")
            yield Finding(f"the door in {door.hex} touches {touched}, and should join two", door)
        return
    board, obstacles = layout.whole(), set(hexes_of(map_.obstacles))
    steps = {here: [each for each in near if each not in obstacles] for here, near in board.adjacent.items()}
    starts = [each for each in layout.starts if each in layout.room_of]
    walked = {layout.room_of.get(each) for each in reachable(steps, starts)}
    for number, room in enumerate(map_.rooms):
        own = {each for each, owner in layout.room_of.items() if owner == number}
        inside = {here: own.intersection(around(here)) for here in own}
        if apart := own - reachable(inside, sorted(own)[:1]):
            message = f"this room is in pieces: {min(apart)} is cut off from {min(own)}"
            yield Finding(
                message, room.at / "hexes", hint="Join the pieces, or make each a room with a door."
            )
        elif starts and number not in walked:
            hint = "Add a door that touches it and another room, and leave a way to it free of obstacles."
            yield Finding(
                "characters cannot walk from their start to this room", room.at / "hexes", hint=hint
            )


@check("too-few-start-hexes", Severity.ERROR, breaks_engine=True)
def too_few_start_hexes(content: Content[Box]) -> Iterator[Finding]:
    """A map has fewer than four start hexes.

    A party of four could not be set up.

    Bad:   starts: [A1-A3]
    Good:  starts: [A1-A4]
    """
    for _, map_ in _maps(content):
        if (count := len(hexes_of(map_.starts))) < max(PARTY_SIZES):
            message = (
                f"this map has {counted(count, 'start hex', 'start hexes')}, and four characters need four"
            )
            yield Finding(message, map_.at / "starts")


@check("goal-not-on-map", Severity.ERROR)
def goal_not_on_map(content: Content[Box]) -> Iterator[Finding]:
    """A scenario's goal names something that its map lacks, or takes longer than its round limit.

    It would be won in the first round, or never.

    Bad:   goal: {loot: true}      # and no treasure has goal: true
    Good:  goal: {loot: true}      # with treasures: [{hex: C4, goal: true}]
    """
    for scenario, map_ in _maps(content):
        goal = scenario.goal
        if content.dangles(scenario):
            continue
        if goal.loot and not any(each.goal for each in map_.treasures):
            yield Finding('the goal is to loot, and no treasure has "goal: true"', goal.at / "loot")
        if goal.destroy and all(each.protect for each in map_.objectives):
            yield Finding(
                "the goal is to destroy, and the map has no objective to destroy", goal.at / "destroy"
            )
        if (goal.survive or 0) > (scenario.round_limit or 99):
            yield Finding(
                "the round limit comes before this round", goal.at / "survive", [scenario.at / "round-limit"]
            )
        present = {size: {m.monster for m in map_.monsters if m.rank(size) != "none"} for size in PARTY_SIZES}
        for index, name in enumerate(goal.kill):
            if size := next((size for size in PARTY_SIZES if name not in present[size]), None):
                yield Finding(f'the map has no "{name}" for {size} characters', goal.at / "kill" / index)
        if goal.kill_all and (size := next((size for size in PARTY_SIZES if not present[size]), None)):
            yield Finding(f"the goal is to kill all enemies, and there are none for {size} characters", map_)


@check("too-few-standees", Severity.WARNING)
def too_few_standees(content: Content[Box]) -> Iterator[Finding]:
    """One room has more monsters of a type than the type has standees.

    Those left over are not set up, so the room is easier than it was drawn.

    Bad:   seven rats in a room, with standees: 6
    Good:  seven rats in a room, with standees: 10
    """
    for _, map_ in _maps(content):
        rooms = Layout(map_).room_of
        reported = set()
        for size in PARTY_SIZES:
            counts: Counter[tuple[str, int | None]] = Counter()
            for each in (each for each in map_.monsters if each.rank(size) != "none" and not each.round):
                counts[key := (each.monster, rooms.get(each.hex.hex))] += 1
                type_ = content.box.monsters.get(each.monster)
                if type_ and counts[key] > type_.standees and key not in reported:
                    reported.add(key)
                    have = counted(type_.standees, "standee")
                    yield Finding(
                        f'"{type_.id}" has {have}, too few for this room with {size} characters',
                        each,
                        [type_],
                    )


@check("no-elite-stats", Severity.ERROR)
def no_elite_stats(content: Content[Box]) -> Iterator[Finding]:
    """A monster is set up or summoned as an elite, and has no elite statistics.

    Players would have no numbers for it. A boss is never elite.

    Bad:   {monster: rat, hex: B2, ranks: [normal, elite, elite]}      # the rat has only `normal`
    Good:  the same, and the rat has `elite: {health: 6, move: 3, attack: 2}`
    """
    box = content.box
    elites: list[tuple[str, Located]] = [
        *(
            (each.monster, each)
            for _, map_ in _maps(content)
            for each in map_.monsters
            if "elite" in each.ranks
        ),
        *((each.monster, each) for each in within(box.monster_decks, SummonMonster) if each.elite),
    ]
    for name, written in dict(reversed(elites)).items():
        if (type_ := box.monsters.get(name)) and (type_.boss or not type_.elite):
            why = "is a boss, which is never elite" if type_.boss else "has no elite statistics"
            yield Finding(f'"{name}" {why}', written, [type_])
