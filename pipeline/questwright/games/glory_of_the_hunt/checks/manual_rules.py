"""Rules that the engine cannot run."""

from collections.abc import Iterator

from questwright.diagnostics import Finding
from questwright.games.glory_of_the_hunt.model.box import Box
from questwright.games.glory_of_the_hunt.verbs.effects import Manual
from questwright.link.checks import MANUAL_RULE
from questwright.link.content import Content
from questwright.records import within


@MANUAL_RULE.found_by
def manual_rule(content: Content[Box]) -> Iterator[Finding]:
    for card in [*content.box.deck, *content.box.monsters.values()]:
        for rule in within(card, Manual):
            hint = "Write it with effects if they can say it, or allow it in pack.yaml."
            yield Finding(f'"{card.name}" has a rule that is printed and never played', rule, hint=hint)
