"""The quest book: each monster's quests, and its adventure."""

from collections.abc import Iterator

from questwright.games.monster_hunter import anatomy
from questwright.games.monster_hunter.effects.wording import Wording
from questwright.games.monster_hunter.figures import minimap
from questwright.games.monster_hunter.model import Entry, Monster, Quest
from questwright.sheets.document import (
    Block,
    Blocks,
    Bullets,
    Columns,
    Contents,
    Emphasis,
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


def quest_book(words: Wording) -> Sheet:
    box = words.box
    monsters = [box.monsters[name] for name in anatomy.monsters_in_order(box) if box.quests_of[name]]
    legend = [anatomy.labelled(icon, words) for icon in ("monster", "hunter", "bush", "rock", "pond")]
    body: list[Block | None] = [
        Contents(),
        Paragraph(words.say("quest-book-how")),
        Paragraph(joined(legend, anatomy.GAP), "note"),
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


def _chapter(monster: Monster, words: Wording) -> Iterator[Block | None]:
    yield Heading(monster.name, anchor=monster.id, new_page=True)
    yield Paragraph(joined([monster.species and [monster.species, "."], monster.flavour], " "), "story")
    yield from (_quest(quest, words) for quest in words.box.quests_of[monster.id])
    if adventure := words.box.adventures.get(monster.id):
        yield Heading(
            words.say("adventure-of", monster=monster.name), 2, f"{monster.id}/adventure", new_page=True
        )
        yield Flow([_entry(entry, monster.id, words) for entry in adventure.by_number.values()])


def _quest(quest: Quest, words: Wording) -> Panel:
    starts = [Link(Strong(number), f"{quest.monster}/{number}") for number in quest.starts]
    facts: list[tuple[Inline, Inline]] = [
        (words.say("time-limit"), anatomy.counted_icon("time", quest.time_limit)),
        (words.say("icon-health"), anatomy.counted_icon("health", words.box.physiology_for(quest).health)),
        (words.plural("starting-points", len(starts)), joined(starts)),
    ]
    details: Blocks = [
        Paragraph(quest.flavour, "story") if quest.flavour else None,
        Facts(facts),
        Table(
            [words.say("scoutfly-level"), words.say("added-behaviour")], anatomy.scoutfly_rows(quest, words)
        ),
        Paragraph([Icon("key"), " ", Strong(words.say("key-quest"))]) if quest.key else None,
    ]
    return Panel(
        [Icon(quest.type), " ", joined([quest.name, quest.label or words.say(f"type-{quest.type}")], " · ")],
        [Columns([details, [Figure(minimap(quest, words))]], (3, 1.9))],
        aside=[Icon("star")] * (quest.difficulty or 0),
        anchor=f"quest/{quest.id}",
    )


def _entry(entry: Entry, adventure: str, words: Wording) -> Panel:
    on_start = anatomy.linked(words, adventure, entry.on_start, entry.on_start_text)
    rules = anatomy.linked(words, adventure, entry.do, entry.text)
    body: Blocks = [
        Paragraph([Emphasis(words.say("if-starting")), " ", on_start], "note") if on_start else None,
        Paragraph(entry.story, "story") if entry.story else None,
        Paragraph(rules) if rules else None,
        Bullets([anatomy.option(words, adventure, option) for option in entry.options])
        if entry.options
        else None,
    ]
    return Panel(entry.title, body, badge=entry.number, anchor=f"{adventure}/{entry.number}", framed=False)
