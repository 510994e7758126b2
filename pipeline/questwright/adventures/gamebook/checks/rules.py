"""Faults within one rule of a gamebook."""

from collections.abc import Iterable, Iterator

from questwright.adventures.gamebook.model import Gamebook
from questwright.adventures.gamebook.verbs.dice import Fight, Test
from questwright.diagnostics import Finding, Severity, check
from questwright.link.checks import MANUAL_RULE, UNKNOWN_REFERENCE
from questwright.link.content import Content
from questwright.rules import Rule
from questwright.rules.checks import DIE_TABLE, faulty_die_tables, manual_rules
from questwright.rules.flow import Roll


@DIE_TABLE.found_by
def die_table(content: Content[Gamebook]) -> Iterator[Finding]:
    return faulty_die_tables(content.box.rules())


@MANUAL_RULE.found_by
def manual_rule(content: Content[Gamebook]) -> Iterator[Finding]:
    return manual_rules(content.box.rules())


@UNKNOWN_REFERENCE.found_by
def missing_fight_counter(content: Content[Gamebook]) -> Iterator[Finding]:
    """A fight's counters have defaults, which no schema sees."""
    if content.in_doubt("counters"):
        return
    for fight in content.box.rules():
        if isinstance(fight, Fight) and not content.dangles(fight):
            for key, name in (("using", fight.using), ("risking", fight.risking)):
                if name not in content.box.counters:
                    hint = f'Add it under "counters:", or name another with "{key}:".'
                    yield Finding(f'a fight needs the counter "{name}"', fight, hint=hint, on_key=True)


@check("nothing-rolled", Severity.ERROR, breaks_engine=True)
def nothing_rolled(content: Content[Gamebook]) -> Iterator[Finding]:
    """An amount is `rolled`, but stands in no die table or test.

    The reader has no number to use.

    Bad:   do: [lose: {stamina: rolled}]
    Good:  do: [roll: {1-6: [lose: {stamina: rolled}]}]
    """
    for entry in content.box.entries.values():
        for rule in _outside_rolls(entry.rules):
            if rule.uses_roll:
                yield Finding("no dice are rolled for this amount", rule, hint="Put it in a row of a roll.")


def _outside_rolls(rules: Iterable[Rule]) -> Iterator[Rule]:
    for rule in rules:
        if not isinstance(rule, Roll | Test):
            yield rule
            yield from _outside_rolls(rule.parts())
