"""Effects that are incomplete, out of place or beyond the engine."""

from collections.abc import Iterator, Sequence

from questwright.adventures.verbs import ADVENTURE, Goto
from questwright.diagnostics import Finding, Severity, check
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.model.vocabulary import DOWNTIME, HUNT
from questwright.games.monster_hunter.verbs.gathering import ShuffleIn
from questwright.games.monster_hunter.verbs.placement import all_of, outermost_rules
from questwright.link.checks import MANUAL_RULE
from questwright.link.content import Content
from questwright.rules import Ability, Rule
from questwright.rules.checks import DIE_TABLE, cannot_run, faulty_die_tables, manual_rules
from questwright.rules.flow import Roll

_PLACES = {ADVENTURE: "in an adventure", HUNT: "during the hunt", DOWNTIME: "in downtime"}


@DIE_TABLE.found_by
def die_table(content: Content[Box]) -> Iterator[Finding]:
    return faulty_die_tables(all_of(content.box, Roll))


@check("misplaced-effect", Severity.ERROR, breaks_engine=True)
def misplaced_effect(content: Content[Box]) -> Iterator[Finding]:
    """An effect or a condition stands where it cannot work.

    There are no track tokens during the hunt, no board in an adventure and no monster in downtime. `rolled`
    needs a die table around it, and only red time cards are shuffled in.

    Bad:   move-hunter: 2      # in an adventure
    Good:  move-hunter: 2      # on a time card
    """
    for place, rules in outermost_rules(content.box):
        yield from _misplaced(rules, place, rolling=False)
    for effect in all_of(content.box, ShuffleIn):
        if (card := content.box.time_cards.get(effect.name)) and card.gem == "blue":
            yield Finding(
                f"{card.name} is a blue time card, and only red ones are shuffled in", effect, [card]
            )


def _misplaced(rules: Sequence[Rule], place: str, rolling: bool) -> Iterator[Finding]:
    for rule in rules:
        if isinstance(rule, Ability):
            yield from _misplaced(rule.parts(), HUNT, rolling=False)
            if rule.when == "potion-found":
                yield from _misplaced(rule.do, ADVENTURE, rolling=False)
        elif rule.places and place not in rule.places:
            if not isinstance(rule, Goto):  # The linker has reported a link from outside an adventure.
                hint = f"It works {' and '.join(_PLACES[each] for each in rule.places)}."
                yield Finding(f'"{rule.at[-1]}" means nothing {_PLACES[place]}', rule, hint=hint, on_key=True)
        elif rule.uses_roll and not rolling:
            yield Finding("no die has been rolled here", rule, hint='Put it in a row of a "roll".')
        elif parts := rule.parts():
            yield from _misplaced(parts, place, rolling or isinstance(rule, Roll))


@MANUAL_RULE.found_by
def manual_rule(content: Content[Box]) -> Iterator[Finding]:
    yield from manual_rules(all_of(content.box, Rule))
    for card in content.box.physiologies.values():
        yield from (cannot_run(row.at / "manual") for row in card.rewards if row.manual)
