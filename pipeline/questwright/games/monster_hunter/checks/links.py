"""The links between an adventure's entries."""

from collections.abc import Iterator

from questwright.adventures.graphs import reachable, reaching, strongly_connected
from questwright.diagnostics import Finding, Severity, check
from questwright.games.monster_hunter.model import Adventure, Box, Entry
from questwright.games.monster_hunter.survey import exits, leaves
from questwright.link.content import Content

_ADD_A_LINK = 'End it with "goto:" and an entry\'s number, or with "hunt: true".'


def _links(adventure: Adventure) -> dict[int | None, list[int | None]]:
    return {entry.number: exits(entry.effects) for entry in adventure.entries}


@check("unreachable-entry", Severity.WARNING)
def unreachable_entry(content: Content[Box]) -> Iterator[Finding]:
    """No path from a starting point leads to an entry.

    Players will never read it. Most often a link elsewhere has the wrong number.

    Bad:   entries 8 and 9 link only to each other
    Good:  entry 7 has an option with goto: 8
    """
    for adventure in content.box.adventures.values():
        quests, links = content.box.quests_of[adventure.id], _links(adventure)
        targets = {target for each in links.values() for target in each}
        starts = [start for quest in quests for start in quest.starts]
        # A broken link or quest may be what was meant to lead there, and is reported already.
        if content.in_doubt("quests", "monster", adventure.id) or not {*targets, *starts} <= {*links, None}:
            continue
        if not quests:
            hint = "An adventure has the id of the monster whose quests use it."
            yield Finding(
                f'no quest starts in the adventure "{adventure.id}"', adventure.at / "id", hint=hint
            )
            continue
        reached = reachable(links, starts)
        for entry in adventure.entries:
            if entry.number not in reached:
                hint = "Only entries that cannot be reached lead here." * (entry.number in targets)
                message = f'no path leads to entry {entry.number} of "{adventure.id}"'
                yield Finding(
                    message, entry.at / "number", hint=hint or "Link to it, or start a quest from it."
                )


@check("dead-end", Severity.ERROR)
def dead_end(content: Content[Box]) -> Iterator[Finding]:
    """An option leads nowhere, or no path leads from some entries to the hunt.

    The group would be left in the forest with nothing to read.

    Bad:   {prompt: Rest., do: [discard-time: 1]}
    Good:  {prompt: Rest., do: [discard-time: 1, goto: 9]}
    """
    for adventure in content.box.adventures.values():
        links = _links(adventure)
        stops = {entry.number: list(_stops(entry)) for entry in adventure.entries}
        for faults in stops.values():
            yield from faults
        # What is reported already counts as a way out, so that the entries before it are not blamed.
        unknown = {target for each in links.values() for target in each} - links.keys()
        lost = links.keys() - reaching(
            links, [None, *unknown, *(number for number in stops if stops[number])]
        )
        for numbers in _closed_loops({number: links[number] for number in links if number in lost}):
            first, *others = [adventure.by_number[n] for n in sorted(n for n in numbers if n is not None)]
            listed = ", ".join(str(entry.number) for entry in [first, *others][:10]) + "…" * (len(others) > 9)
            subject = (
                f"entries {listed} lead only to each other"
                if others
                else f"entry {listed} leads only to itself"
            )
            hint = 'Give one of them a link to the rest of the adventure, or "hunt: true".'
            related = [entry.at / "number" for entry in others[:3]]
            yield Finding(f"{subject}, and never to the hunt", first.at / "number", related, hint)


def _stops(entry: Entry) -> Iterator[Finding]:
    if not entry.options and not leaves(entry.do, surely=False):
        yield Finding(
            f"entry {entry.number} has no option and no link", entry.at / "number", hint=_ADD_A_LINK
        )
    for option in entry.options:
        if not leaves(option.do, surely=False):
            when = "after some rolls or choices, " if exits(option.do) else ""
            yield Finding(
                f"{when}this option of entry {entry.number} leads nowhere", option, hint=_ADD_A_LINK
            )


def _closed_loops(links: dict[int | None, list[int | None]]) -> Iterator[set[int | None]]:
    for group in map(set, strongly_connected(links)):
        if all(target in group for number in group for target in links[number]):
            yield group
