"""Checks on locked doors and pressure plates."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.verbs.triggers import DoorEffect, LockDoor, Pressed
from questwright.link.content import Content
from questwright.records import within


@check("door-rule", Severity.ERROR)
def door_rule(content: Content[Box]) -> Iterator[Finding]:
    """A scenario names a door or a pressure plate that its map lacks, or no rule opens a locked door.

    The rule would never do anything, or what is behind the door would be out of reach.

    Bad:   {map: {doors: [D2], locked: [D2]}}
    Good:  the same, with special-rules: [{when: turn-end, if: {pressed: B4}, do: [open-door: D2]}]
    """
    box = content.box
    for scenario in box.in_order():
        if not (map_ := scenario.map):
            continue
        doors, plates = ({each.hex for each in spots} for spots in (map_.doors, map_.plates))
        effects = list(within(scenario.special_rules, DoorEffect))
        for spot in (*map_.locked, *(each.door for each in effects)):
            if spot.hex not in doors:
                yield Finding(f"there is no door in {spot.hex}", spot, hint='Name one of the map\'s "doors".')
        for test in within(scenario.special_rules, Pressed):
            if test.plate.hex not in plates:
                yield Finding(
                    f"there is no pressure plate in {test.plate.hex}", test, hint='Add it to "plates".'
                )
        if map_.locked:
            effects += within(
                [box.monsters[each.monster] for each in map_.monsters if each.monster in box.monsters],
                DoorEffect,
            )
        opened = {each.door.hex for each in effects if not isinstance(each, LockDoor)}
        for spot in map_.locked:
            if spot.hex in doors - opened:
                hint = 'Add a special rule with "open-door" or "unlock-door".'
                yield Finding(f"no rule opens the locked door in {spot.hex}", spot, hint=hint)
