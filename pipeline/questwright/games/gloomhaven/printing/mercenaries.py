"""Character sheets, the shop and personal quests."""

from questwright.games.gloomhaven.model.campaign import PersonalQuest
from questwright.games.gloomhaven.model.mercenaries import Class, Item
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.document import (
    Block,
    Blocks,
    Boxes,
    Columns,
    Facts,
    Grid,
    Heading,
    Icon,
    Inline,
    Panel,
    Paragraph,
    Picture,
    Sheet,
    Strong,
    Table,
    WritingLines,
    joined,
)
from questwright.sheets.inline import plain


def class_sheet(wording: Wording) -> Sheet:
    classes = sorted(wording.box.classes.values(), key=lambda each: each.locked)
    body = [block for index, each in enumerate(classes) for block in _class(wording, each, index > 0)]
    summary = wording.fill("classes-summary")
    return Sheet("classes", wording.fill("classes"), body, summary=summary, emblem="mercenary", dense=True)


def _class(wording: Wording, class_: Class, new_page: bool) -> Blocks:
    fill = wording.fill
    levels: list[list[Inline]] = [
        [fill("experience"), *tables.EXPERIENCE],
        [wording.term("health"), *class_.health],
    ]
    perks = [[Boxes(each.boxes), wording.perk(each)] for each in class_.perks]
    cards = [
        [
            card.level,
            Strong(card.name),
            card.initiative,
            *(joined(wording.action(half), "; ") for half in (card.top, card.bottom)),
        ]
        for card in wording.box.cards_of(class_.id)
    ]
    checkmarks = joined([joined([Boxes(3)] * 3, "  ")] * 2, "\n")
    notes: list[Block] = [
        Facts([(fill("hand-size"), class_.hand_size), (fill("checkmarks"), checkmarks)]),
        *(
            WritingLines(count, fill(key))
            for key, count in (("name", 1), ("experience", 1), ("gold", 1), ("items", 2))
        ),
    ]
    return [
        Heading(class_.name, 1, class_.id, new_page),
        Picture(class_.art, plain(class_.name), 35) if class_.art else None,
        Paragraph(class_.story, "story") if class_.story else None,
        Paragraph(fill("locked"), "note") if class_.locked else None,
        Table([fill("level"), *range(1, 10)], levels, "l" + "c" * 9),
        Columns([notes, [Table(["", fill("perks")], perks)]]),
        Table(
            [fill(key) for key in ("level", "name", "initiative", "top", "bottom")],
            cards,
            "clcll",
            (1, 2.6, 1.4, 6, 5),
        ),
    ]


def item_use(wording: Wording, item: Item) -> Inline:
    return None if item.use == "always" else wording.term(item.use)


def on_retiring(wording: Wording, quest: PersonalQuest) -> Inline:
    return (
        wording.fill("on-retiring", what=joined(wording.effects(quest.rewards), " "))
        if quest.rewards
        else None
    )


def shop_sheet(wording: Wording) -> Sheet:
    fill, box = wording.fill, wording.box
    items: list[list[Inline]] = [
        [
            each.prosperity or "–",
            [Icon(each.slot), "\xa0", Strong(each.name)],
            each.cost,
            each.copies,
            joined([*wording.item(each), item_use(wording, each)], "; "),
        ]
        for each in sorted(box.items.values(), key=lambda each: (each.prosperity or 10, each.id))
    ]
    quests = [
        Panel(
            each.name,
            [
                Paragraph(each.story, "story") if each.story else None,
                Paragraph(Strong(wording.quest(each))),
                Paragraph(on_retiring(wording, each)) if each.rewards else None,
            ],
        )
        for each in box.personal_quests.values()
    ]
    body: list[Block] = []
    if items:
        header = [fill(key) for key in ("prosperity-level", "name", "cost", "copies", "effect")]
        body += [Heading(fill("items")), Table(header, items, "clccl")]
    if box.enhancements:
        stickers: list[list[Inline]] = [
            [
                Strong(each.name),
                each.cost,
                wording.enhancement(each),
                wording.name("achievements", each.needs) if each.needs else "–",
            ]
            for each in box.enhancements.values()
        ]
        header = [fill(key) for key in ("name", "cost", "effect", "requires")]
        body += [Heading(fill("enhancements")), Table(header, stickers, "lcll")]
    if box.battle_goals:
        goals: list[list[Inline]] = [
            [Strong(each.name), wording.battle_goal(each)] for each in box.battle_goals.values()
        ]
        body += [Heading(fill("battle-goals")), Table([fill("name"), fill("goal")], goals, "ll")]
    if quests:
        body += [Heading(fill("personal-quests")), Grid(quests)]
    return Sheet("shop", fill("shop"), body, summary=fill("shop-summary"), emblem="loot")
