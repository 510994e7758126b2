"""Rules that the engine cannot run."""

from collections.abc import Iterator

from questwright.diagnostics import Finding
from questwright.games.glory_of_the_hunt.model.box import Box
from questwright.link.checks import MANUAL_RULE
from questwright.link.content import Content
from questwright.records import within
from questwright.rules import Rule
from questwright.rules.checks import manual_rules


@MANUAL_RULE.found_by
def manual_rule(content: Content[Box]) -> Iterator[Finding]:
    return manual_rules(within([content.box.deck, content.box.monsters], Rule))
