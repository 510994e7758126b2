"""The links between a gamebook's entries."""

from collections.abc import Iterator

from questwright.adventures import checks
from questwright.adventures.gamebook.model import Gamebook
from questwright.diagnostics import Finding
from questwright.link.content import Content
from questwright.rules.stories import RULE_IN_STORY, rules_in_stories


@checks.UNREACHABLE_ENTRY.found_by
def unreachable_entry(content: Content[Gamebook]) -> Iterator[Finding]:
    for story in content.box.adventures.values():
        starts = story.starts or [story.first]
        yield from checks.unreachable_entries(story, starts, 'Link to it, or add it to "starts".')


@checks.DEAD_END.found_by
def dead_end(content: Content[Gamebook]) -> Iterator[Finding]:
    for story in content.box.adventures.values():
        yield from checks.dead_ends(story, checks.Ending("an ending", "You have lost"))


@checks.UNREACHABLE_EFFECT.found_by
def unreachable_effect(content: Content[Gamebook]) -> Iterator[Finding]:
    for story in content.box.adventures.values():
        yield from checks.unreachable_effects(story)


@RULE_IN_STORY.found_by
def rule_in_story(content: Content[Gamebook]) -> Iterator[Finding]:
    stories = ((entry.story, entry.effects) for entry in content.box.entries.values())
    return rules_in_stories(stories, Gamebook.vocabulary, content)
