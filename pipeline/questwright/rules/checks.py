"""Faults that rules can have in any game. A game runs each over its own rules with `found_by`."""

from collections import Counter
from collections.abc import Iterable, Iterator

from questwright.diagnostics import Check, Finding, Severity
from questwright.link.checks import MANUAL_RULE
from questwright.records import At
from questwright.rules.abilities import Ability
from questwright.rules.conditions import ManualCondition
from questwright.rules.flow import Manual, Roll
from questwright.rules.language import Rule
from questwright.sources.runs import runs_of

DIE_TABLE = Check(
    "die-table",
    Severity.ERROR,
    """A die table does not cover each result exactly once.

    Players who rolled that result would have no row to read, or two.

    Bad:   roll: {1-3: [goto: 4], 3-5: [goto: 9]}
    Good:  roll: {1-3: [goto: 4], 4-6: [goto: 9]}
    """,
)


def faulty_die_tables(rules: Iterable[Rule]) -> Iterator[Finding]:
    for roll in rules:
        if not isinstance(roll, Roll):
            continue
        totals = roll.dice.totals
        covered = Counter(total for row in roll.rows for total in row.totals)
        faults = [f"runs backwards at {row.label}" for row in roll.rows if row.first > row.last]
        if missing := [total for total in totals if not covered[total]]:
            faults.append(f"has no row for {runs_of(missing)}")
        if doubled := [total for total in totals if covered[total] > 1]:
            faults.append(f"covers {runs_of(doubled)} twice")
        if impossible := sorted(covered.keys() - totals):
            faults.append(f"has a row for {runs_of(impossible)}, which cannot be rolled")
        if faults:
            hint = f"Cover {runs_of(totals)} once each. For a row where nothing happens, write []."
            yield DIE_TABLE.found(f"this die table {' and '.join(faults)}", roll, hint=hint, on_key=True)


def manual_rules(rules: Iterable[Rule]) -> Iterator[Finding]:
    for rule in rules:
        if isinstance(rule, Manual | ManualCondition):
            yield cannot_run(rule.at)
        elif isinstance(rule, Ability) and rule.manual:
            yield cannot_run(rule.at / "manual")


def cannot_run(at: At) -> Finding:
    hint = "Write it with effects, or allow it in pack.yaml."
    return MANUAL_RULE.found("the engine cannot run this rule", at, hint=hint)
