"""The links between an adventure's entries."""

from collections.abc import Iterator

from questwright.adventures import checks
from questwright.diagnostics import Finding
from questwright.games.monster_hunter.model import Box
from questwright.link.content import Content


@checks.UNREACHABLE_ENTRY.found_by
def unreachable_entry(content: Content[Box]) -> Iterator[Finding]:
    for adventure in content.box.adventures.values():
        if content.in_doubt("quests", "monster", adventure.id):
            continue
        if starts := [start for quest in content.box.quests_of[adventure.id] for start in quest.starts]:
            yield from checks.unreachable_entries(adventure, starts, "Link to it, or start a quest from it.")
        else:
            hint = "An adventure has the id of the monster whose quests use it."
            yield Finding(
                f'no quest starts in the adventure "{adventure.id}"', adventure.at / "id", hint=hint
            )


@checks.DEAD_END.found_by
def dead_end(content: Content[Box]) -> Iterator[Finding]:
    for adventure in content.box.adventures.values():
        yield from checks.dead_ends(adventure, checks.Ending("the hunt", "Begin the hunting phase"))


@checks.UNREACHABLE_EFFECT.found_by
def unreachable_effect(content: Content[Box]) -> Iterator[Finding]:
    for adventure in content.box.adventures.values():
        yield from checks.unreachable_effects(adventure)
