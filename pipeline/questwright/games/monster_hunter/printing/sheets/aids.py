"""Sheets to keep beside the board: the basecamp, a character sheet and the rules in brief."""

from collections.abc import Sequence

from questwright.games.monster_hunter.model import ArenaQuest
from questwright.games.monster_hunter.model.symbols import (
    AILMENTS,
    ELEMENTS,
    MOST_POTIONS,
    PARTS,
    QUEST_TYPES,
    SLOTS,
    TERRAINS,
)
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.rules.rewards import reward_dice
from questwright.sheets.document import (
    Block,
    Blocks,
    Boxes,
    Columns,
    Facts,
    Flow,
    Grid,
    Heading,
    Icon,
    Inline,
    Link,
    PageBreak,
    Panel,
    Paragraph,
    Sheet,
    Strong,
    Table,
    WritingLines,
    joined,
)
from questwright.sheets.sections import section

_CAMPAIGN_GLOSSARY = "assigned investigation tempered key day gem-blue gem-red palico".split()
_GLOSSARY = """agility range damage-card break bonus-move combo armour stamina stamina-end no-stamina
    damage dodge attack-node attack-arc move-towards move-away move-left move-right closest farthest tracking
    hunter-turn hunter-attack-cards health potion sharpen broken elemental-damage immune
    arc-front arc-left arc-right arc-rear""".split()


def basecamp(words: HuntWording) -> Sheet:
    box = words.box
    campaigns: list[list[Inline]] = [
        [
            Strong(each.name),
            each.days or "–",
            each.days and f"+{each.days_per_extra_box}",
            each.investigations,
            each.activities,
        ]
        for each in box.campaigns.values()
    ]
    header = [words.say(key) for key in ("campaign", "days", "extra-box", "investigations", "activities")]
    activities = [
        Panel(
            each.name,
            [
                Paragraph(each.flavour, "story") if each.flavour else None,
                Paragraph(words.rules(each.do, each.text)),
            ],
        )
        for each in box.downtime.values()
    ]
    body: list[Block | None] = []
    for key, block, present in (
        ("campaigns", Table(header, campaigns, "lcccc"), campaigns),
        ("downtime", Flow(activities), activities),
        (
            "arena-quests",
            Grid([_arena(arena, words) for arena in box.arena_quests.values()]),
            box.arena_quests,
        ),
    ):
        body += [Heading(words.say(key), 2), Paragraph(words.say(f"{key}-how")), block] if present else []
    return Sheet(
        "basecamp",
        words.say("basecamp"),
        body,
        summary=words.say("basecamp-summary"),
        group=words.say("group-play"),
        emblem="day",
    )


def _arena(arena: ArenaQuest, words: HuntWording) -> Panel:
    box, quest, starting = words.box, words.box.quests[arena.quest], words.say("starting-set")
    facts: list[tuple[Inline, Inline]] = [
        (words.say("icon-monster"), Link(words.name("quests", quest.id), f"quest/{quest.id}", "quest-book")),
        (words.say("time-limit"), arena.time_limit or quest.time_limit),
        (words.say("potions"), str(arena.potions)),
        (words.say("icon-weapon"), joined(box.weapons[name].name for name in arena.weapons) or starting),
        (words.say("icon-armour"), joined(box.armour[name].name for name in arena.armour) or starting),
    ]
    return Panel(
        [Icon("arena"), " ", arena.name],
        [Paragraph(arena.flavour, "story") if arena.flavour else None, Facts(facts)],
    )


def character_sheet(words: HuntWording) -> Sheet:
    box = words.box
    standard = box.campaigns.get("campaign")
    monsters = [name for name in card_parts.monsters_in_order(box) if box.quests_of[name]]
    attempts = standard.investigations if standard else 4
    quests: list[list[Inline]] = [[box.monsters[name].name, Boxes(), Boxes(attempts)] for name in monsters]
    resources = sorted(box.resources.values(), key=lambda each: (not each.common, each.name.casefold()))
    stock: list[Inline] = [each.name for each in resources] + [None] * 3
    worn = [WritingLines(1, [Icon(f"armour-{slot}"), " ", words.say(f"icon-{slot}")]) for slot in SLOTS]
    body: Blocks = [
        Columns([[WritingLines(1, words.say(key))] for key in ("player", "icon-hunter", "icon-palico")]),
        Facts(
            [
                (words.say("days"), Boxes(min(45, (standard and standard.days) or 25))),
                (words.say("potions"), Boxes(MOST_POTIONS)),
            ]
        ),
        Columns(
            [
                [
                    Heading(words.say("equipment"), 3),
                    WritingLines(2, [Icon("weapon"), " ", words.say("icon-weapon")]),
                    *worn,
                ],
                [
                    Heading(words.say("quests"), 3),
                    Table(["", words.say("type-assigned"), words.say("investigations")], quests, "lcc")
                    if quests
                    else WritingLines(5),
                ],
            ]
        ),
        Heading(words.say("resources"), 3),
        Grid([WritingLines(1, name) for name in stock], 3 if len(stock) <= 39 else 4),
    ]
    return Sheet(
        "character-sheet",
        words.say("character-sheet"),
        body,
        group=words.say("group-aids"),
        emblem="hunter",
        dense=True,
    )


def rules_summary(words: HuntWording) -> Sheet:
    """The front is all that a hunt needs, and the back has the rest."""

    def rules(key: str, numbered: bool = False) -> list[Block]:
        return section(words.say(f"rules-{key}"), numbered)

    def symbols(names: Sequence[str], across: int) -> Grid:
        return Grid([Paragraph(card_parts.labelled(name, words)) for name in names], across)

    ailments: list[list[Inline]] = [
        [card_parts.labelled(name, words), words.say(f"{name}-on-hunter"), words.say(f"{name}-on-monster")]
        for name in AILMENTS
    ]
    dice: list[list[Inline]] = [
        [label, *(card_parts.counted_icon("die", reward_dice(size, kind)) for kind in QUEST_TYPES)]
        for label, size in (("2", 2), ("3–4", 3))
    ]
    terrain = Facts([(card_parts.labelled(kind, words), words.say(f"terrain-{kind}")) for kind in TERRAINS])
    monster = [*rules("monster", True), *rules("dodging"), *rules("fainting")]
    hunters = [*rules("turn"), *rules("attack", True)]
    before = [*rules("set-up"), *rules("campaign"), *rules("quest", True)]
    if words.box.markers or any(card.deck or card.wind_up for card in words.box.behaviours.values()):
        before += rules("rare")
    after = [*rules("hq", True), Table([words.say("hunters"), *map(Icon, QUEST_TYPES)], dice, "lccc")]
    further = symbols((*ELEMENTS, *PARTS, *_CAMPAIGN_GLOSSARY), 2)
    body: Blocks = [
        Columns([[*monster, Heading(words.say("terrain"), 3), terrain], hunters]),
        Table(["", words.say("icon-hunter"), words.say("icon-monster")], ailments),
        Heading(words.say("symbols"), 3),
        symbols(_GLOSSARY, 5),
        PageBreak(),
        Columns(
            [
                before,
                [*after, *rules("arena"), Heading(words.say("symbols"), 3), further],
            ]
        ),
    ]
    return Sheet(
        "rules-summary",
        words.say("rules-title"),
        body,
        summary=words.say("rules-aim"),
        group=words.say("group-aids"),
        emblem="die",
        dense=True,
    )
