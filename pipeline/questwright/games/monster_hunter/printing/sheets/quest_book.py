"""The quest book: each monster's quests, and its adventure."""

from collections.abc import Iterator

from questwright.adventures.book import entry_link, entry_panel
from questwright.adventures.model import Entry
from questwright.games.monster_hunter.model import Monster, Quest
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.drawings import minimap
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.verbs.gathering import BeginHunt
from questwright.records import within
from questwright.sheets.document import (
    Block,
    Blocks,
    Columns,
    Contents,
    Facts,
    Figure,
    Flow,
    Heading,
    Icon,
    Inline,
    Link,
    Panel,
    Paragraph,
    Sheet,
    Strong,
    Table,
    joined,
)


def quest_book(words: HuntWording) -> Sheet:
    box = words.box
    monsters = [box.monsters[name] for name in card_parts.monsters_in_order(box) if box.quests_of[name]]
    legend = [card_parts.labelled(icon, words) for icon in ("hunter", "bush", "rock", "pond")]
    body: list[Block | None] = [
        Contents(),
        Paragraph(words.say("quest-book-how")),
        Paragraph(joined(legend, card_parts.GAP), "note"),
        *(block for monster in monsters for block in _chapter(monster, words)),
    ]
    summary, group = words.say("quest-book-summary"), words.say("group-play")
    return Sheet(
        "quest-book",
        words.say("quest-book"),
        body,
        summary=summary,
        group=group,
        cover=True,
        emblem="scoutfly",
    )


def _chapter(monster: Monster, words: HuntWording) -> Iterator[Block | None]:
    yield Heading([Icon(words.emblem(monster.id)), " ", monster.name], anchor=monster.id, new_page=True)
    yield Paragraph(joined([monster.species and [monster.species, "."], monster.flavour], " "), "story")
    yield from (_quest(quest, words) for quest in words.box.quests_of[monster.id])
    if adventure := words.box.adventures.get(monster.id):
        yield Heading(
            words.say("adventure-of", monster=monster.name), 2, f"{monster.id}/adventure", new_page=True
        )
        entries = adventure.by_number.values()
        yield Flow(
            [entry_panel(words, monster.id, each, _to_quests(each, monster, words)) for each in entries]
        )


def _to_quests(entry: Entry, monster: Monster, words: HuntWording) -> Blocks:
    """An entry that may start the hunt leads back to the quests, which have the maps."""
    if not any(within(entry, BeginHunt)):
        return []
    links: list[Inline] = [
        [Icon(quest.type), "\u00a0", Link(_quest_name(quest, words), f"quest/{quest.id}")]
        for quest in words.box.quests_of[monster.id]
    ]
    return [Paragraph([words.say("hunt-set-up"), " ", joined(links, " · ")], "note")]


def _quest_name(quest: Quest, words: HuntWording) -> Inline:
    return joined([quest.name, quest.label or words.say(f"type-{quest.type}")], " · ")


def _quest(quest: Quest, words: HuntWording) -> Panel:
    starts = [entry_link(quest.monster, number) for number in quest.starts]
    facts: list[tuple[Inline, Inline]] = [
        (words.say("time-limit"), card_parts.counted_icon("time", quest.time_limit)),
        (words.say("icon-health"), card_parts.counted_icon("health", words.box.physiology_for(quest).health)),
        (words.plural("starting-points", len(starts)), joined(starts)),
    ]
    details: Blocks = [
        Paragraph(quest.flavour, "story") if quest.flavour else None,
        Facts(facts),
        Table(
            [words.say("scoutfly-level"), words.say("added-behaviour")],
            card_parts.scoutfly_rows(quest, words),
        ),
        Paragraph([Icon("key"), " ", Strong(words.say("key-quest"))]) if quest.key else None,
    ]
    return Panel(
        [Icon(quest.type), " ", _quest_name(quest, words)],
        [Columns([details, [Figure(minimap(quest, words))]], (3, 1.9))],
        aside=[Icon("star")] * (quest.difficulty or 0),
        anchor=f"quest/{quest.id}",
    )
