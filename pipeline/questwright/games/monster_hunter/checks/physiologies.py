"""Body parts and reward tables."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.model.symbols import ARCS, REWARD_ROWS
from questwright.link.content import Content
from questwright.sources.runs import runs_of


@check("empty-arc", Severity.ERROR)
def empty_arc(content: Content[Box]) -> Iterator[Finding]:
    """No body part of a physiology card is in one of the four arcs.

    A hunter who stood there would have nothing to attack.

    Bad:   parts in the arcs [front] and [left, right]
    Good:  parts in the arcs [front] and [left, right, rear]
    """
    for card in content.box.physiologies.values():
        if empty := [arc for arc in ARCS if all(arc not in part.arcs for part in card.parts)]:
            message = f'"{card.id}" has no body part in its {" or ".join(empty)} arc'
            yield Finding(message, card.at / "parts", hint="Add the arc to one part's list.")


@check("reward-rows", Severity.ERROR)
def reward_rows(content: Content[Box]) -> Iterator[Finding]:
    """A reward table does not have one row for each result from 1 to 12.

    Players may add their dice up to any of these, and must find one reward there.

    Bad:   rows for 1 to 11
    Good:  rows for 1 to 12
    """
    for card in content.box.physiologies.values():
        missing = runs_of(sorted(set(REWARD_ROWS) - {row.roll for row in card.rewards}))
        hint = f"There is no row for {missing}." if missing else "Remove it."
        faults = [
            Finding(
                f"the reward table has two rows for {first.roll}",
                second.at / "roll",
                [first.at / "roll"],
                hint,
            )
            for first, second in repeats(card.rewards, key=lambda row: row.roll)
        ]
        strays = [row for row in card.rewards if row.roll not in REWARD_ROWS]
        faults += [
            Finding(f"rewards run from 1 to 12, not {row.roll}", row.at / "roll", hint=hint) for row in strays
        ]
        if missing and not faults:
            yield Finding(f"the reward table has no row for {missing}", card.at / "rewards")
        yield from faults


@check("break-reward", Severity.ERROR)
def break_reward(content: Content[Box]) -> Iterator[Finding]:
    """A break reward names a body part that the physiology card does not have.

    That part can never be broken, so nobody can earn the reward.

    Bad:   {roll: 12, resource: great-jagras-mane, break: wings}
    Good:  {roll: 12, resource: great-jagras-mane, break: head}
    """
    for card in content.box.physiologies.values():
        parts = dict.fromkeys(part.part for part in card.parts)
        for row in card.rewards:
            if row.break_ and row.break_ not in parts:
                hint = f"Its parts are: {', '.join(parts)}."
                yield Finding(f'"{card.id}" has no {row.break_} to break', row.at / "break", hint=hint)
            elif row.break_arc and not any(row.is_for(part) for part in card.parts):
                message = f'"{card.id}" has no {row.break_} in its {row.break_arc} arc'
                yield Finding(message, row.at / "break-arc")
