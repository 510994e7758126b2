"""The reference sheets: the rules on a page, a score sheet, and lists of what is in the box."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import ceil
from typing import TypeVar

from questwright.games.glory_of_the_hunt.model.box import (
    MOST_HUNTERS,
    Box,
    DeckCard,
    Hunter,
    Item,
    Monster,
    Named,
    Tile,
)
from questwright.games.glory_of_the_hunt.model.dice import STATS, needed
from questwright.games.glory_of_the_hunt.model.layout import ROOM_SIZES, SHAPES
from questwright.games.glory_of_the_hunt.printing.profiles import health, starting_kit, traits, with_count
from questwright.games.glory_of_the_hunt.printing.tile_art import tile_drawing
from questwright.games.glory_of_the_hunt.printing.wording import (
    card_kind,
    card_rules,
    reach_text,
    special_rules,
)
from questwright.phrasebook import Phrasebook
from questwright.sheets.document import (
    Block,
    Boxes,
    Bullets,
    Columns,
    Facts,
    Figure,
    Grid,
    Heading,
    Icon,
    Inline,
    Panel,
    Paragraph,
    Sheet,
    Strong,
    Table,
    WritingLines,
    joined,
)

R = TypeVar("R", bound=Named | Tile)
_DECK_SECTIONS = ("melee", "ranged", "thrown", "gear", "consumable", "key", "trap", "event")
_MOST_BOXES = 60
"""The longest row of boxes on a score sheet."""


def sheets(box: Box, words: Phrasebook) -> Iterator[Sheet]:
    def sheet(name: str, group: str, emblem: str, body: Iterable[Block | None], count: int = 0) -> Sheet:
        summary, title = words.plural(f"{name}-summary", count), words.say(name)
        return Sheet(
            name, title, list(body), summary=summary, group=words.say(group), emblem=emblem, dense=True
        )

    yield sheet("quick-reference", "group-play", "glory", _quick_reference(words))
    yield sheet("score-sheet", "group-play", "hp", _score_sheet(box, words))
    yield sheet("characters", "group-box", "hunter", _characters(box, words))
    yield sheet("deck", "group-box", "loot", _deck(box, words), _total(box.deck))
    yield sheet("map-tiles", "group-box", "tile", _tiles(box, words), _total(box.tiles.values()))


def _total(cards: Iterable[Named | Tile]) -> int:
    return sum(card.copies for card in cards)


def _in_box_order(cards: Iterable[R]) -> list[R]:
    return sorted(cards, key=lambda card: (card.set or "", card.numbers, card.id))


def _quick_reference(words: Phrasebook) -> Iterator[Block]:
    def topic(name: str, numbered: bool = False) -> list[Block]:
        return [Heading(words.say(name), 2), Bullets(words.say(f"{name}-steps").splitlines(), numbered)]

    left = [*topic("set-up", True), *topic("turn", True), *topic("items")]
    yield Columns([left, [*topic("attacking", True), *topic("fire"), *topic("glory")]])
    stats = range(1, Monster.top_stat + 1)
    yield Heading(words.say("rolls"), 2)
    rows = [
        [words.say("roll"), *(f"{needed(stat).roll}+" for stat in stats)],
        [words.say("re-roll"), *(f"{again}+" if (again := needed(stat).again) else "–" for stat in stats)],
    ]
    yield Table([words.say("stat"), *stats], rows, "l" + "c" * len(stats), [2] + [1] * len(stats))
    yield Paragraph(words.say("rolls-note"), "note")


def _score_sheet(box: Box, words: Phrasebook) -> Iterator[Block]:
    """Any Hunter may take any seat, so the panels have room for the toughest and no names."""
    hunter_hp = max((hunter.hp for hunter in box.hunters.values()), default=0)
    monster_hp = max((max(monster.hp.by_party) for monster in box.monsters.values()), default=0)

    def panel(kind: str, hp: int, glory: int) -> Panel:
        def tally(count: int) -> Inline:
            fives = [Boxes(5)] * ceil(min(count, _MOST_BOXES) / 5)
            return joined((joined(fives[row : row + 6], "\u2003") for row in range(0, len(fives), 6)), "\n")

        marks: list[tuple[Inline, Inline]] = [
            ([Icon("hp"), " ", words.say("hp-lost")], tally(hp)),
            ([Icon("glory"), " ", words.say("glory-points")], tally(glory)),
            (
                [Icon("flame"), " ", words.say("on-fire")],
                [Boxes(3), "\u2003", words.say("is-flammable"), " ", Boxes()],
            ),
        ]
        names = [[WritingLines(1, words.say(label))] for label in ("player", "name", "team")]
        return Panel(
            [Icon(kind), " ", words.say(kind)], [Columns(names[: 2 + (kind == "hunter")]), Facts(marks)]
        )

    yield from [panel("hunter", hunter_hp + 5, monster_hp)] * MOST_HUNTERS
    yield panel("monster", monster_hp, hunter_hp * MOST_HUNTERS + 10)


def _characters(box: Box, words: Phrasebook) -> Iterator[Block]:
    if box.hunters:
        yield Heading(words.say("hunters"))
        yield Grid([_profile(box, words, hunter) for hunter in _in_box_order(box.hunters.values())])
    if box.monsters:
        yield Heading(words.say("monsters"))
        yield from (_profile(box, words, monster) for monster in _in_box_order(box.monsters.values()))


def _profile(box: Box, words: Phrasebook, who: Hunter | Monster) -> Panel:
    values: list[Inline] = [
        [Icon(s), " ", Strong(who.stat(s)), f"\n{needed(who.within_limits(who.stat(s)))}"] for s in STATS
    ]
    facts: list[tuple[Inline, Inline]] = [health(words, who)]
    attacks = None
    if isinstance(who, Hunter):
        facts += [(words.say(place), items) for place, items in starting_kit(box, who)]
    else:
        facts.append((words.say("move"), str(who.move)))
        attacks = Table(
            [words.say(key) for key in ("attack-name", "range", "damage-dealt", "rules")],
            [[a.name, reach_text(words, a), str(a.damage), special_rules(words, a)] for a in who.attacks],
            "llc",
        )
    body = [
        Paragraph(who.story, "story") if who.story else None,
        Table([words.say(stat) for stat in STATS], [values], "cccc", [1] * len(STATS)),
        Facts(facts),
        *map(Paragraph, traits(words, who)),
        attacks,
    ]
    return Panel(who.name, body, anchor=f"{who.at[0]}-{who.id}")


def _deck(box: Box, words: Phrasebook) -> Iterator[Block]:
    sections: dict[str, list[DeckCard]] = defaultdict(list)
    for card in _in_box_order(box.deck):
        sections[card_kind(card)].append(card)
    for kind in filter(sections.__contains__, _DECK_SECTIONS):
        yield Heading([Icon(kind), " ", words.say(f"deck-{kind}"), f" ({_total(sections[kind])})"], 2, kind)
        rows: list[list[Inline]] = [
            [
                Strong(card.name),
                card.copies,
                card.hands if isinstance(card, Item) and card.hands else "–",
                joined(card_rules(words, card), "\n"),
            ]
            for card in sections[kind]
        ]
        yield Table(
            [words.say(key) for key in ("name", "copies", "held-in", "rules")], rows, "lcc", [5, 2, 2, 13]
        )


def _tiles(box: Box, words: Phrasebook) -> Iterator[Block]:
    yield Paragraph(words.say("map-tiles-legend"), "note")
    by_set: dict[str | None, list[Tile]] = defaultdict(list)
    for tile in _in_box_order(box.tiles.values()):
        by_set[tile.tile_set].append(tile)
    for name, tiles in by_set.items():
        yield Heading(box.tile_sets[name].name if name else words.say("other-tiles"))
        yield Grid(
            [Figure(tile_drawing(t, words, 0.3), with_count(t.name, t.copies)) for t in tiles], across=5
        )
        counts: Counter[str] = Counter()
        for tile in tiles:
            counts[tile.role or tile.grid.shape] += tile.copies
        labels = {role: words.say(role) for role in ("home", "exit")} | {
            shape + room: words.say(f"shape{room}", shape=words.say(shape)) if room else words.say(shape)
            for shape in SHAPES
            for room in ROOM_SIZES
        }
        rows: list[list[Inline]] = [[label, counts[key]] for key, label in labels.items() if counts[key]]
        rows.append([Strong(words.say("total")), Strong(counts.total())])
        header, half = [words.say("shape"), words.say("tiles")], ceil(len(rows) / 2)
        yield Columns([[Table(header, part, "lr")] for part in (rows[:half], rows[half:])])
