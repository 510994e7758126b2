"""The scenario book: a page for each scenario that has a map."""

from collections import Counter
from collections.abc import Iterable, Iterator

from questwright.games.gloomhaven.checks.unlocking import Source, givers
from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.model.maps import PARTY_SIZES, Map
from questwright.games.gloomhaven.printing.drawings import draw_map, monster_letters
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.document import (
    Block,
    Blocks,
    Bullets,
    Columns,
    Contents,
    Facts,
    Figure,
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
from questwright.sheets.inline import plain

BOOK = "scenarios"


def scenario_book(wording: Wording) -> Sheet:
    box, given = wording.box, givers(wording.box)
    body: list[Block | None] = [Contents(1)]
    if any(each.map for each in box.scenarios.values()):
        body.append(Paragraph(wording.fill("map-key"), "note"))
    own_page = True
    for scenario in box.in_order():
        body.append(
            Heading(wording.scenario(scenario.id), 1, scenario.id, new_page=own_page or bool(scenario.map))
        )
        body += _page(wording, scenario, given.get(("scenarios", scenario.id), []))
        own_page = bool(scenario.map)
    summary = wording.fill("scenario-book-summary")
    return Sheet(BOOK, wording.fill("scenario-book"), body, summary=summary, emblem="door", dense=True)


def links(wording: Wording, names: Iterable[str], sheet: str = "") -> list[Inline]:
    return joined(Link(wording.scenario(name), name, sheet) for name in names)


def _page(wording: Wording, scenario: Scenario, unlockers: list[Source]) -> Blocks:
    fill, box, map_ = wording.fill, wording.box, scenario.map
    openers: list[Inline] = [fill("the-start") if scenario.start else None, scenario.unlocked_elsewhere]
    openers.append(fill("random-dungeon") if scenario.dungeon else None)
    openers += [links(wording, [each.id]) if isinstance(each, Scenario) else each.name for each in unlockers]
    neighbours = dict.fromkeys(
        [*scenario.linked_to, *(s.id for s in box.scenarios.values() if scenario.id in s.linked_to)]
    )
    linked = [fill("the-city") if scenario.in_city else None, links(wording, neighbours)]
    before = [
        (fill("goal"), Strong(wording.goal(scenario)) if map_ else None),
        (fill("requires"), wording.requirements(scenario.requires)),
        (fill("blocked-by"), wording.requirements(scenario.blocked_by)),
        (fill("unlocked-by"), joined(openers)),
        (fill("linked-to"), joined(linked)),
    ]
    where = joined([scenario.chapter, joined(box.regions[each].name for each in scenario.regions)], " · ")
    rules = list(_rules(wording, scenario))
    after = [
        (fill("rewards"), joined(wording.effects(scenario.rewards), "\n")),
        (fill("unlocks"), links(wording, scenario.unlocks)),
        (fill("unlocks-one-of"), links(wording, scenario.unlocks_one_of)),
    ]
    opening = [Paragraph(where, "note") if where else None]
    story = Paragraph(scenario.story, "story") if scenario.story else None
    ending = Paragraph(scenario.conclusion, "story") if scenario.conclusion else None
    if not map_:
        return [*opening, story, Bullets(rules) if rules else None, ending, Facts([*before, *after])]
    rooms = [
        Paragraph(
            [Strong([room.name or fill("room", number=number), f" ({room.hexes[0].hexes[0]}). "]), room.story]
        )
        for number, room in enumerate(map_.rooms, 1)
        if room.story
    ]
    return [
        *opening,
        Columns([[story], [Facts(before)]]) if story else Facts(before),
        Figure(draw_map(map_, plain(fill("map-alt", name=scenario.name))), _key(wording, map_)),
        _monsters(wording, map_),
        *rooms,
        Panel(fill("special-rules"), [Bullets(rules)]) if rules else None,
        Panel(fill("conclusion"), [ending, Facts(after)])
        if ending or any(value for _, value in after)
        else None,
    ]


def _key(wording: Wording, map_: Map) -> Inline:
    shown = {
        "start": True,
        "door": map_.doors,
        **map_.terrain,
        "coin": map_.coins,
        "treasure": map_.treasures,
    }
    return joined(
        ([Icon(name), "\xa0", wording.fill(f"icon-{name}")] for name, there in shown.items() if there), "   "
    )


def _monsters(wording: Wording, map_: Map) -> Table:
    rows = []
    for name, letter in monster_letters(map_).items():
        type_ = wording.box.monsters[name]
        row: list[Inline] = [Strong(letter), Link(type_.name, name, "monsters")]
        for size in PARTY_SIZES:
            ranks = Counter(each.rank(size) for each in map_.monsters if each.monster == name)
            counts = [
                wording.fill(f"{rank}-count", ranks[rank]) for rank in ("normal", "elite") if ranks[rank]
            ]
            row.append((counts and wording.fill("boss") if type_.boss else joined(counts)) or "–")
        rows.append(row)
    return Table(
        ["", wording.fill("monsters"), *(wording.fill("characters", size) for size in PARTY_SIZES)], rows
    )


def _rules(wording: Wording, scenario: Scenario) -> Iterator[Inline]:
    fill, map_ = wording.fill, scenario.map
    if scenario.scenario_effects:
        yield fill("scenario-effect", what=wording.handicap(scenario.scenario_effects))
    yield from wording.special_rules(scenario)
    if not map_:
        return
    if map_.trap_conditions:
        yield fill("trap-rule", what=joined(wording.conditions(map_.trap_conditions)))
    for round_ in sorted({each.round for each in map_.monsters if each.round}):
        due = (each for each in map_.monsters if each.round == round_)
        spawns = (
            fill("spawn-at", name=wording.box.monsters[each.monster].name, hex=str(each.hex.hex))
            for each in due
        )
        yield fill("spawn-rule", round=round_, what=wording.listing(spawns))
    for treasure in map_.treasures:
        holds = [fill("goal-treasure") if treasure.goal else None, *wording.effects(treasure.do, own=True)]
        yield [Strong([fill("treasure-at", hex=str(treasure.hex.hex)), ". "]), joined(holds, " ")]
