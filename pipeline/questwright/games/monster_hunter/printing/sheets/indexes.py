"""Sheets for looking things up: the time deck, card numbers and resources."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from questwright.games.monster_hunter.model import Activity, Box, Palico, TimeCard
from questwright.games.monster_hunter.printing import card_parts
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.verbs.downtime import SwapResources
from questwright.games.monster_hunter.verbs.gathering import Gain, ShuffleIn
from questwright.records import Card
from questwright.rules import Voice, every
from questwright.sheets.document import (
    Block,
    Flow,
    Heading,
    Icon,
    Inline,
    Link,
    Paragraph,
    Sheet,
    Strong,
    Table,
    Verbatim,
    joined,
)

Found = dict[str, dict[str, list[Inline]]]
"""For each thing, the places that give it, grouped by a heading."""


def _entries_with(box: Box, kind: type[Gain | ShuffleIn]) -> Found:
    found: Found = defaultdict(lambda: defaultdict(list))
    for adventure in box.adventures.values():
        heading = box.monsters[adventure.id].name if adventure.id in box.monsters else adventure.id
        for number, entry in adventure.by_number.items():
            effects = [effect for effect in every(entry.effects) if isinstance(effect, kind)]
            names = (name for e in effects for name in (e.resources if isinstance(e, Gain) else [e.name]))
            for name in dict.fromkeys(names):
                found[name][heading].append(Link(number, f"{adventure.id}/{number}", "quest-book"))
    return found


def _places(found: dict[str, list[Inline]]) -> Inline:
    return joined([[heading, " ", joined(places)] for heading, places in found.items()], "; ")


def time_deck(words: HuntWording) -> Sheet:
    body: list[Block | None] = [
        Paragraph([Strong(words.say("every-time-card")), " ", words.say("time-card-steps")])
    ]
    cards = sorted(words.box.time_cards.values(), key=lambda card: (card.set or "", card.numbers))
    sources, has_several_sets = _entries_with(words.box, ShuffleIn), len({card.set for card in cards}) > 1
    for gem in ("blue", "red"):
        if of_gem := [card for card in cards if card.gem == gem]:
            body.append(Heading([Icon(f"gem-{gem}"), " ", words.say(f"{gem}-cards")], 2))
        for code, of_set in groupby(of_gem, key=lambda card: card.set):
            body.append(Heading(Verbatim(code), 3) if code and has_several_sets else None)
            body.append(_time_cards(of_set, gem, sources, words))
    return Sheet("time-deck", words.say("time-deck"), body, group=words.say("group-play"), emblem="time")


def _time_cards(cards: Iterable[TimeCard], gem: str, sources: Found, words: HuntWording) -> Table:
    rows: list[list[Inline]] = [
        [
            card_parts.numbers(card.numbers),
            Strong(card.name),
            words.voiced(Voice.YOUR).rules(card.do, card.text) or "–",
            card.copies if gem == "blue" else _places(sources[card.id]),
        ]
        for card in cards
    ]
    last, width = ("copies", 1.2) if gem == "blue" else ("entries", 3.4)
    header = [words.say(key) for key in ("number", "time-card", "rules", last)]
    return Table(header, rows, "r", (1.5, 3, 8, width))


def _named_cards(words: HuntWording) -> Iterator[tuple[Card, str, Inline]]:
    box = words.box
    for cards, key in (
        (box.weapons, "icon-weapon"),
        (box.armour, "icon-armour"),
        (box.attack_cards, "attack-card"),
        (box.time_cards, "time-card"),
        (box.palicoes, "icon-palico"),
    ):
        yield from ((card, key, card.name) for card in cards.values())
    for damage in box.damage_cards.values():
        yield damage, "damage-card", card_parts.counted_icon("damage-card", damage.value)
    for damage in box.elemental_cards.values():
        yield damage, "icon-elemental-damage", card_parts.counted_icon("elemental-damage", damage.value)
    yield from (
        (card, "forge-reference", box.hunters[card.hunter].name) for card in box.forge_references.values()
    )
    for behaviour in box.behaviours.values():
        yield behaviour, "behaviour", [behaviour.name, " (", box.monsters[behaviour.monster].name, ")"]
    for card in box.physiologies.values():
        yield card, "physiology", [box.monsters[card.monster].name, " ", Icon(card.type)]


def card_index(words: HuntWording) -> Sheet:
    by_set: dict[str, list[list[Inline]]] = defaultdict(list)
    for card, kind, name in sorted(
        _named_cards(words), key=lambda each: (each[0].set or "", each[0].numbers)
    ):
        if card.numbers:
            by_set[card.set or ""].append([Strong(card_parts.numbers(card.numbers)), name, words.say(kind)])
    body: list[Block | None] = []
    for code, rows in by_set.items():
        table = Table([words.say("number"), words.say("card"), words.say("kind")], rows, "r", (1.5, 4.6, 2.6))
        body += [Heading(Verbatim(code), 2) if code else None, Flow([table])]
    return Sheet("card-index", words.say("card-index"), body, group=words.say("group-lookup"), dense=True)


def resource_finder(words: HuntWording) -> Sheet:
    box, gathered = words.box, _entries_with(words.box, Gain)
    carved: Found = defaultdict(lambda: defaultdict(list))
    for card in sorted(box.physiologies.values(), key=lambda card: (card.monster, card.type)):
        for row in card.rewards:
            results = carved[row.resource][box.monsters[card.monster].name]
            results += [
                result
                for result in (row.roll, row.break_ and Icon(row.break_))
                if result and result not in results
            ]
    elsewhere: dict[str, list[Inline]] = defaultdict(list)
    common = [resource.id for resource in box.resources.values() if resource.common]
    sources: list[Activity | TimeCard | Palico] = [
        *box.downtime.values(),
        *box.time_cards.values(),
        *box.palicoes.values(),
    ]
    for source in sources:
        effects = list(every(source.do))
        names = [name for effect in effects if isinstance(effect, Gain) for name in effect.resources]
        if any(isinstance(effect, SwapResources) for effect in effects):
            names += common
        for name in dict.fromkeys(names):
            elsewhere[name].append(source.name)
    rows = [
        [Strong(each.name), _places(carved[each.id]), _places(gathered[each.id]), joined(elsewhere[each.id])]
        for each in sorted(box.resources.values(), key=lambda resource: resource.name.casefold())
    ]
    table = Table(
        [words.say(key) for key in ("icon-resource", "rewards", "entries", "elsewhere")],
        rows,
        "",
        (3, 4, 5, 2),
    )
    title, summary = words.say("resource-finder"), words.say("resource-finder-summary")
    return Sheet(
        "resources", title, [table], summary=summary, group=words.say("group-lookup"), emblem="resource"
    )
