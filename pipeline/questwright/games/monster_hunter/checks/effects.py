"""Effects that are incomplete, out of place or beyond the engine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from questwright.diagnostics import Finding, Severity, check
from questwright.games.monster_hunter.effects import Ability, Phase
from questwright.games.monster_hunter.effects.base import AnyRule, Measured
from questwright.games.monster_hunter.effects.conditions import ManualCondition
from questwright.games.monster_hunter.effects.flow import Branch, Choose, EachHunter, Goto, Manual, May, Roll
from questwright.games.monster_hunter.effects.gathering import ShuffleIn
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.survey import all_of, leaves, outermost_rules
from questwright.link.checks import MANUAL_RULE
from questwright.link.content import Content
from questwright.records import At
from questwright.sources.runs import runs_of

_PLACES = {
    Phase.GATHERING: "in an adventure",
    Phase.HUNTING: "during the hunt",
    Phase.DOWNTIME: "in downtime",
}


@check("die-table", Severity.ERROR)
def die_table(content: Content[Box]) -> Iterator[Finding]:
    """A die table does not cover each result exactly once.

    Players who rolled that result would have no row to read, or two.

    Bad:   roll: {1-3: [goto: 4], 3-5: [goto: 9]}
    Good:  roll: {1-3: [goto: 4], 4-6: [goto: 9]}
    """
    for roll in all_of(content.box, Roll):
        covered = Counter(result for row in roll.rows for result in range(row.first, row.last + 1))
        faults = [f"runs backwards at {row.results}" for row in roll.rows if row.first > row.last]
        for words, results in (
            ("has no row for {}", [result for result in roll.results if not covered[result]]),
            ("covers {} twice", [result for result in roll.results if covered[result] > 1]),
            ("has a row for {}, which cannot be rolled", sorted(covered.keys() - roll.results)),
        ):
            faults += [words.format(runs_of(results))] if results else []
        if faults:
            hint = f"Cover {runs_of(roll.results)} once each. For a row where nothing happens, write []."
            yield Finding(f"this die table {' and '.join(faults)}", roll, hint=hint, on_key=True)


@check("misplaced-effect", Severity.ERROR, breaks_engine=True)
def misplaced_effect(content: Content[Box]) -> Iterator[Finding]:
    """An effect or a condition stands where it cannot work.

    There are no track tokens during the hunt, no board in an adventure and no monster in downtime. `rolled`
    needs a die table around it, and only red time cards are shuffled in.

    Bad:   move-hunter: 2      # in an adventure
    Good:  move-hunter: 2      # on a time card
    """
    for phase, rules in outermost_rules(content.box):
        yield from _misplaced(rules, phase, rolling=False)
    for effect in all_of(content.box, ShuffleIn):
        if (card := content.box.time_cards.get(effect.name)) and card.gem == "blue":
            yield Finding(
                f"{card.name} is a blue time card, and only red ones are shuffled in", effect, [card]
            )


def _misplaced(rules: Sequence[AnyRule], phase: Phase, rolling: bool) -> Iterator[Finding]:
    for rule in rules:
        if isinstance(rule, Ability):
            yield from _misplaced(rule.parts(), Phase.HUNTING, rolling=False)
        elif phase not in rule.phases:
            if not isinstance(rule, Goto):  # The linker has reported a link from outside an adventure.
                hint = f"It works {' and '.join(_PLACES[each] for each in _PLACES if each in rule.phases)}."
                yield Finding(f'"{rule.at[-1]}" means nothing {_PLACES[phase]}', rule, hint=hint, on_key=True)
        elif isinstance(rule, Measured) and rule.amount == "rolled" and not rolling:
            yield Finding("no die has been rolled here", rule, hint='Put it in a row of a "roll".')
        elif parts := rule.parts():
            yield from _misplaced(parts, phase, rolling or isinstance(rule, Roll))


@check("unreachable-effect", Severity.WARNING)
def unreachable_effect(content: Content[Box]) -> Iterator[Finding]:
    """An effect or an option comes after a link, and so never happens.

    The group leaves an entry as soon as it meets `goto` or `hunt`.

    Bad:   do: [goto: 7, gain-tracks: 1]
    Good:  do: [gain-tracks: 1, goto: 7]
    """
    box = content.box
    entries = [entry for adventure in box.adventures.values() for entry in adventure.entries]
    lists = [entry.do for entry in entries] + [option.do for entry in entries for option in entry.options]
    lists += [row.do for roll in all_of(box, Roll) for row in roll.rows]
    lists += [side for branch in all_of(box, Branch) for side in (branch.then, branch.else_)]
    lists += [choice for choose in all_of(box, Choose) for choice in choose.choices]
    lists += [each.do for each in all_of(box, May)] + [each.do for each in all_of(box, EachHunter)]
    for effects in lists:
        for link, later in pairwise(effects):
            if leaves((link,), surely=True):
                yield Finding(
                    "the group has left the entry before this", later, [link], "Put the link last.", True
                )
                break
    for entry in entries:
        if entry.options and leaves(entry.do, surely=True):
            yield Finding(
                f"the group leaves entry {entry.number} before its options", entry.at / "options", on_key=True
            )


@MANUAL_RULE.found_by
def manual_rule(content: Content[Box]) -> Iterator[Finding]:
    box = content.box
    places: list[At] = [rule.at for rule in all_of(box, Manual)]
    places += [rule.at for rule in all_of(box, ManualCondition)]
    places += [ability.at / "manual" for ability in all_of(box, Ability) if ability.manual]
    places += [row.at / "manual" for card in box.physiologies.values() for row in card.rewards if row.manual]
    for at in places:
        yield Finding(
            "the engine cannot run this rule", at, hint="Write it with effects, or allow it in pack.yaml."
        )
