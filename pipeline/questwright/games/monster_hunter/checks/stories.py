"""Rules that stand in an entry's story."""

from collections.abc import Iterator

from questwright.diagnostics import Finding
from questwright.games.monster_hunter.model import Box
from questwright.link.content import Content
from questwright.rules.stories import RULE_IN_STORY, rules_in_stories


@RULE_IN_STORY.found_by
def rule_in_story(content: Content[Box]) -> Iterator[Finding]:
    entries = (entry for adventure in content.box.adventures.values() for entry in adventure.entries)
    return rules_in_stories(((entry.story, entry.effects) for entry in entries), Box.vocabulary, content)
