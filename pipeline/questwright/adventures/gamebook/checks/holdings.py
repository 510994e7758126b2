"""Faults in a gamebook's counters and items."""

from collections.abc import Collection, Iterator, Mapping

from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.gamebook.verbs.holdings import Gain, Has
from questwright.adventures.model import Entry
from questwright.diagnostics import Check, Finding, Severity, Stage, check
from questwright.link.checks import DUPLICATE_ID
from questwright.link.content import Content
from questwright.rules import every

UNOBTAINABLE_ITEM = Check(
    "unobtainable-item",
    Severity.WARNING,
    """An item or a codeword is asked for, and the reader can never have it.

    Whatever it opens stays shut. `check` finds those that no rule gives, and `smoke` also those that are
    given only where no reader comes.

    Bad:   if: {has: {brass-key: 1}}      # and no entry has gain: {brass-key: 1}
    Good:  an earlier entry has gain: {brass-key: 1}
    """,
    stage=Stage.SMOKE,
)


@UNOBTAINABLE_ITEM.found_by
def never_given(content: Content[Gamebook]) -> Iterator[Finding]:
    if content.in_doubt("adventures"):
        return
    gains = [rule for rule in content.box.rules() if isinstance(rule, Gain)]
    if any(content.dangles(gain) for gain in gains):
        return
    given = {name for gain in gains for name in gain.amounts}
    yield from (finding for finding, _ in asked_in_vain(content.box, content.box.entries, given))


def asked_in_vain(
    book: Gamebook, entries: Mapping[Place, Entry], given: Collection[str]
) -> Iterator[tuple[Finding, Place]]:
    """Find the first rule that asks for each item that is neither given nor held at the start."""
    lacking = {name for name, item in book.items.items() if not item.start and name not in given}
    for place, entry in entries.items():
        for asking in every(entry.rules):
            for name in asking.amounts if isinstance(asking, Has) else ():
                if name in lacking:
                    lacking.remove(name)
                    message = f'"{name}" is asked for, but the reader can never have it'
                    hint = f'Give it where the reader can come, with "gain: {{{name}: 1}}".'
                    yield UNOBTAINABLE_ITEM.found(message, asking, hint=hint), place


@DUPLICATE_ID.found_by
def item_named_as_a_counter(content: Content[Gamebook]) -> Iterator[Finding]:
    for name, item in content.box.items.items():
        if counter := content.box.counters.get(name):
            hint = "Rules name both in the same way, so give one of them another id."
            yield Finding(f'a counter already has the id "{name}"', item.at / "id", [counter.at / "id"], hint)


@check("start-out-of-bounds", Severity.ERROR, breaks_engine=True)
def start_out_of_bounds(content: Content[Gamebook]) -> Iterator[Finding]:
    """A counter or an item starts at a value that it may not have.

    The character sheet would break its own rules, or the adventure would be over before it began.

    Bad:   {id: stamina, name: Stamina, start: 8, max: 6}
    Good:  {id: stamina, name: Stamina, start: 6, max: 6}
    """
    for holding in content.box.holdings.values():
        start, least, most = holding.bounds
        counter = content.box.counters.get(holding.id)
        if most is not None and not least <= start <= most:
            yield Finding(
                f'"{holding.id}" starts at {start}, but runs from {least} to {most}', holding.at / "id"
            )
        elif counter and counter.at_zero and start <= 0:
            message = f'"{holding.id}" starts at {start}, where the adventure ends'
            yield Finding(message, holding.at / "id", hint='Give it a "start" of 1 or more.')
