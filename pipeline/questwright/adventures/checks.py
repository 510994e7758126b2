"""Faults in the links of an adventure. A game runs each over its own adventures with `found_by`."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from questwright.adventures.graphs import reachable, traps
from questwright.adventures.model import Adventure, Entry, Option
from questwright.diagnostics import Check, Finding, Severity, Stage
from questwright.rules import Effect, every
from questwright.rules.language import destinations, leaves

UNREACHABLE_ENTRY = Check(
    "unreachable-entry",
    Severity.WARNING,
    """No path from a starting point leads to an entry.

    Players will never read it. Most often a link elsewhere has the wrong number.

    Bad:   entries 8 and 9 link only to each other
    Good:  entry 7 has an option with goto: 8
    """,
)
DEAD_END = Check(
    "dead-end",
    Severity.ERROR,
    """An option leads nowhere, or no path leads from some entries to the adventure's end.

    The players would be left with nothing to read.

    Bad:   {prompt: Rest., do: [discard-time: 1]}
    Good:  {prompt: Rest., do: [discard-time: 1, goto: 9]}
    """,
)
UNREACHABLE_EFFECT = Check(
    "unreachable-effect",
    Severity.WARNING,
    """An effect or an option comes after a link, and so never happens.

    The players leave an entry as soon as they meet `goto` or an ending, such as `hunt`.

    Bad:   do: [goto: 7, gain-tracks: 1]
    Good:  do: [gain-tracks: 1, goto: 7]
    """,
)
STUCK_STATE = Check(
    "stuck-state",
    Severity.ERROR,
    """The players can arrive at an entry that they cannot leave.

    No option is allowed there, or the one chosen ends with no link. The message gives the shortest path, and
    a log that `questwright replay` runs.

    Bad:   both options have if: {tracks: {min: 2}}, and one path arrives with no token
    Good:  one option has no condition
    """,
    stage=Stage.SMOKE,
)
IMPOSSIBLE_OPTION = Check(
    "impossible-option",
    Severity.WARNING,
    """An option's condition is false on every path that reaches it.

    Players will read the option and never be allowed it, whatever they bring with them.

    Bad:   if: {tracks: {min: 9}}      # no path brings more than 4
    Good:  if: {tracks: {min: 3}}
    """,
    stage=Stage.SMOKE,
)


class Ending(NamedTuple):
    """How messages speak of the way that a game's adventures end."""

    noun: str
    example: str


def impossible_option(option: Option, entry: Entry) -> Finding:
    message = f"this option of entry {entry.number} can never be chosen"
    if option.if_:
        return IMPOSSIBLE_OPTION.found(
            message, option.at / "if", hint="Its condition is false on every path."
        )
    return IMPOSSIBLE_OPTION.found(message, option, hint="Every path has left the entry before its options.")


def _broken_links(adventure: Adventure) -> set[int]:
    targets = {to for onward in adventure.links.values() for to in onward if isinstance(to, int)}
    return targets - adventure.by_number.keys()


def unreachable_entries(adventure: Adventure, starts: Collection[int], hint: str) -> Iterator[Finding]:
    # A broken link or start may be what was meant to lead there, and is reported already.
    if _broken_links(adventure) or not set(starts) <= adventure.by_number.keys():
        return
    reached = reachable(adventure.links, starts)
    targets = {to for onward in adventure.links.values() for to in onward}
    for entry in adventure.entries:
        if entry.number not in reached:
            yield UNREACHABLE_ENTRY.found(
                f'no path leads to entry {entry.number} of "{adventure.id}"',
                entry.at / "number",
                hint="Only entries that cannot be reached lead here." if entry.number in targets else hint,
            )


def dead_ends(adventure: Adventure, ending: Ending) -> Iterator[Finding]:
    stops = {entry.number: list(_stops(entry, ending)) for entry in adventure.entries}
    for findings in stops.values():
        yield from findings
    # What is reported already counts as a way out, so that the entries before it are not blamed.
    ends = [to for onward in adventure.links.values() for to in onward if to not in adventure.links]
    for numbers in traps(adventure.links, [*ends, *(number for number in stops if stops[number])]):
        first, *others = [adventure.by_number[number] for number in sorted(map(int, numbers))]
        if others:
            listed = ", ".join(str(entry.number) for entry in [first, *others][:10])
            subject = f"entries {listed}{'…' if len(others) > 9 else ''} lead only to each other"
        else:
            subject = f"entry {first.number} leads only to itself"
        yield DEAD_END.found(
            f"{subject}, and never to {ending.noun}",
            first.at / "number",
            [entry.at / "number" for entry in others[:3]],
            f'Give one of them a link to the rest of the adventure, or "{ending.example}".',
        )


def _stops(entry: Entry, ending: Ending) -> Iterator[Finding]:
    hint = f'End it with a link, such as "Go to entry 4", or with "{ending.example}".'
    if not entry.options and not leaves(entry.do, surely=False):
        yield DEAD_END.found(
            f"entry {entry.number} has no option and no link", entry.at / "number", hint=hint
        )
    for option in entry.options:
        if not leaves(option.do, surely=False):
            when = "after some rolls or choices, " if destinations(option.do) else ""
            yield DEAD_END.found(
                f"{when}this option of entry {entry.number} leads nowhere", option, hint=hint
            )


def unreachable_effects(adventure: Adventure) -> Iterator[Finding]:
    for entry in adventure.entries:
        lists = [entry.do, *(option.do for option in entry.options)]
        lists += [
            each for rule in every(entry.effects) if isinstance(rule, Effect) for each in rule.sequences()
        ]
        for effects in lists:
            for link, later in pairwise(effects):
                if link.leaves(surely=True):
                    message = "the group has left the entry before this"
                    yield UNREACHABLE_EFFECT.found(message, later, [link], "Put the link last.", on_key=True)
                    break
        if entry.options and leaves(entry.do, surely=True):
            message = f"the group leaves entry {entry.number} before its options"
            yield UNREACHABLE_EFFECT.found(message, entry.at / "options", on_key=True)
