"""What a quest needs in order to be set up."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.monster_hunter.model import Box, Map
from questwright.games.monster_hunter.model.board import NUMBERS
from questwright.link.content import Content
from questwright.records import At


@check("missing-physiology", Severity.ERROR, breaks_engine=True)
def missing_physiology(content: Content[Box]) -> Iterator[Finding]:
    """A quest does not have exactly one physiology card.

    A quest takes its monster's card of its own type, unless it names one with `physiology`.

    Bad:   a quest with type: tempered, and physiologies only for assigned and investigation
    Good:  a physiology with the same monster and type
    """
    box = content.box
    for quest in box.quests.values():
        if quest.monster not in box.monsters or content.in_doubt("physiologies", "monster", quest.monster):
            continue
        name = box.monsters[quest.monster].name
        cards = [card for card in box.physiologies_of[quest.monster] if card.type == quest.type]
        if named := box.physiologies.get(quest.physiology or ""):
            if named.monster != quest.monster:
                yield Finding(f'"{named.id}" is not a physiology card of {name}', quest.at / "physiology")
        elif not quest.physiology and not cards:
            hint = f'Add one under "physiologies:", with monster: {quest.monster} and type: {quest.type}.'
            yield Finding(f"{name} has no {quest.type} physiology card", quest.at / "type", hint=hint)
        elif not quest.physiology and len(cards) > 1:
            hint = f'Say which this quest uses, as in "physiology: {cards[0].id}".'
            yield Finding(
                f"{name} has {len(cards)} {quest.type} physiology cards", quest.at / "type", cards, hint
            )


@check("starting-points", Severity.WARNING)
def starting_points(content: Content[Box]) -> Iterator[Finding]:
    """A quest has an unusual number of starting points.

    An assigned quest uses only its first. Investigations take theirs in order, and with fewer than four
    the players meet the same opening twice.

    Bad:   {type: investigation, starts: [2]}
    Good:  {type: investigation, starts: [2, 3, 4, 5]}
    """
    for quest in content.box.quests.values():
        if quest.type == "assigned" and len(quest.starts) > 1:
            yield Finding("an assigned quest uses only its first starting point", quest.at / "starts")
        elif quest.type != "assigned" and len(set(quest.starts)) < 4:
            message = (
                "four investigations need four different starting points, and this has "
                f"{len(set(quest.starts))}"
            )
            yield Finding(message, quest.at / "starts")


@check("time-limit", Severity.ERROR)
def time_limit(content: Content[Box]) -> Iterator[Finding]:
    """A time limit is more than the blue time cards can fill.

    The time deck is that many blue cards. Red cards join it only when an adventure says so.

    Bad:   time-limit: 50      # with 45 blue cards
    Good:  time-limit: 45
    """
    box = content.box
    limits = [(quest.time_limit, quest.at) for quest in box.quests.values()]
    limits += [(arena.time_limit, arena.at) for arena in box.arena_quests.values() if arena.time_limit]
    blue = len(box.blue_cards)
    if content.in_doubt("time-cards"):
        return
    for limit, at in limits if blue else limits[:1]:
        if limit > blue:
            hint = (
                "Lower it, or add blue cards."
                if blue
                else "Extend a box that has them, such as ancient-forest."
            )
            message = f"a time limit of {limit} needs as many blue time cards, and there are {blue}"
            yield Finding(message, at / "time-limit", hint=hint)


def _terrain(layout: Map) -> list[tuple[str, str, At]]:
    tokens = layout.terrain.items()
    return [
        (node, kind, layout.at / "terrain" / kind / i)
        for kind, nodes in tokens
        for i, node in enumerate(nodes)
    ]


@check("off-board", Severity.ERROR, breaks_engine=True)
def off_board(content: Content[Box]) -> Iterator[Finding]:
    """A quest's map names a node that the board does not have, or starts a hunter on the monster.

    The board is 6 by 6, from A1 at the top left to F6, and no hunter may share the monster's node.

    Bad:   hunters: [A6, G6]
    Good:  hunters: [A6, F6]
    """
    for quest in content.box.quests.values():
        layout = quest.map
        starts = [(node, layout.at / "hunters" / index) for index, node in enumerate(layout.hunters)]
        monster = (layout.monster["at"], layout.at / "monster" / "at")
        for node, at in [monster, *starts, *((node, at) for node, _, at in _terrain(layout))]:
            if node not in NUMBERS:
                yield Finding(
                    f"{node} is not on the board", at, hint="Columns run from A to F, and rows from 1 to 6."
                )
        for node, at in starts:
            if node == monster[0] and node in NUMBERS:
                yield Finding(f"hunters cannot start on {node}, where the monster does", at, [monster[1]])


@check("terrain-overlap", Severity.ERROR)
def terrain_overlap(content: Content[Box]) -> Iterator[Finding]:
    """A node of a quest's map holds two terrain tokens.

    A node has room for one, so players cannot set the map up.

    Bad:   terrain: {bush: [C2], pond: [C2]}
    Good:  terrain: {bush: [C2], pond: [C3]}
    """
    for quest in content.box.quests.values():
        for (node, first, earlier), (_, second, at) in repeats(
            _terrain(quest.map), key=lambda token: token[0]
        ):
            what = f"both a {first} and a {second}" if first != second else f"a {first} twice"
            yield Finding(f'{node} is {what} in "{quest.id}"', at, [earlier], "Move one, or remove it.")
