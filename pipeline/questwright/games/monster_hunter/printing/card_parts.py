"""The parts of cards as inline text, the same on a sheet and on the card."""

from collections.abc import Iterable, Mapping, Sequence

from questwright.games.monster_hunter.model import (
    Action,
    Attack,
    AttackCard,
    Behaviour,
    BodyPart,
    Box,
    Gear,
    HunterClass,
    Move,
    Movement,
    Physiology,
    Quest,
    Reward,
    SpecialRule,
    Weapon,
)
from questwright.games.monster_hunter.model.symbols import ARCS, BANDS
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.records import Text
from questwright.rules import Ability, Effects, Voice
from questwright.rules.wording import capitalised
from questwright.sheets.inline import Emphasis, Icon, Inline, Strong, joined
from questwright.sources.runs import runs_of

GAP = "\u2002 "


def counted_icon(icon: str, value: Inline) -> Inline:
    return [Icon(icon), "\u00a0", value]


def labelled(icon: str, words: HuntWording) -> Inline:
    return counted_icon(icon, words.say(f"icon-{icon}"))


def numbers(values: Iterable[int]) -> str:
    return runs_of(sorted(values)).replace("-", "–")


def monsters_in_order(box: Box) -> list[str]:
    """Order monsters as their cards are numbered, which is how a box presents them."""

    def first_card(monster: str) -> tuple[str, int]:
        cards = box.behaviours_of[monster]
        return min(((card.set or "", number) for card in cards for number in card.numbers), default=("", 0))

    return sorted(box.monsters, key=first_card)


def quest_title(quest: Quest, words: HuntWording) -> Text:
    return quest.name or words.box.monsters[quest.monster].name


def scoutfly_rows(quest: Quest, words: HuntWording) -> list[list[Inline]]:
    low, high = quest.scoutfly_level.min, quest.scoutfly_level.max
    between = numbers(range(low + 1, high)) or "–"
    spans = (words.say("or-less", count=low), between, words.say("or-more", count=high))
    cards = {card.track: card.name for card in words.box.behaviours_of[quest.monster] if not card.deck}
    return [[span, cards.get(band, "–")] for span, band in zip(spans, BANDS, strict=True)]


def action(symbol: Action) -> Inline:
    if isinstance(symbol, Move):
        return counted_icon(f"move-{symbol.movement.direction}", Strong(symbol.movement.nodes))
    assert isinstance(symbol, Attack)
    parts = [
        counted_icon(symbol.element or "damage", Strong(symbol.damage)),
        symbol.ailment and Icon(symbol.ailment),
        arcs(symbol.arcs) or Icon("attack-node"),
        counted_icon("range", symbol.range),
        counted_icon("dodge", symbol.dodge),
    ]
    return joined(parts, GAP)


def arcs(names: Sequence[str]) -> list[Inline]:
    return [Icon(f"arc-{arc}") for arc in ARCS if arc in names]


def opening(turns: int, cards: int) -> Inline:
    return [counted_icon("hunter-turn", turns), GAP, counted_icon("hunter-attack-cards", cards)]


def wind_up(card: Behaviour, words: HuntWording) -> Inline:
    if not card.wind_up:
        return None
    return [
        Strong(words.say("wind-up")),
        " ",
        opening(card.wind_up["hunter-turns"], card.wind_up["attack-cards"]),
    ]


def behaviour_note(card: Behaviour, words: HuntWording) -> Inline:
    tags = joined((_tag(tag, words) for tag in card.tags), GAP)
    return joined([tags, words.lasting(card.do, card.abilities, card.text)], "\n")


def _tag(tag: str, words: HuntWording) -> Inline:
    label = Emphasis(words.fill("tag-symbol", name=words.box.tags[tag].name))
    return counted_icon(tag, label) if tag in words.icons else label


def behaviour_role(card: Behaviour, words: HuntWording) -> Inline:
    """Say how a card comes into play, unless it is always in the deck."""
    if card.deck:
        return words.say(f"deck-{card.deck}")
    return counted_icon("tracking", words.say(f"band-{card.track}")) if card.track else None


def special(rule: SpecialRule | None, words: HuntWording) -> Inline:
    return [Strong([rule.name, "."]), " ", words.abilities(rule.abilities, rule.text)] if rule else None


def resistances(card: Physiology, symbols: Sequence[str]) -> Inline:
    values = ((symbol, card.resistances[symbol]) for symbol in symbols)
    return joined(
        [counted_icon(name, Icon("immune") if value == "immune" else value) for name, value in values], GAP
    )


def part_row(part: BodyPart, words: HuntWording) -> list[Inline]:
    name = labelled(part.part, words)
    return [
        name,
        arcs(part.arcs),
        part.armour,
        part.break_,
        words.lasting(part.do, part.abilities, part.text),
    ]


def part_header(words: HuntWording) -> list[Inline]:
    return [words.say("part"), words.say("arcs"), Icon("armour"), Icon("break"), words.say("when-broken")]


def reward(row: Reward, words: HuntWording) -> Inline:
    name = words.box.resources[row.resource].name
    return joined([[name, f" ×{row.count}" if row.count > 1 else None], row.manual], ". ")


def break_reward(row: Reward) -> Inline:
    arc: Inline = ["\u202f", Icon(f"arc-{row.break_arc}")] if row.break_arc else None
    return row.break_ and [Icon(row.break_), arc, f"\u00a0+{row.break_count}"]


def _bonus_move(move: Movement | None) -> Inline:
    return move and counted_icon(
        "bonus-move" if move.direction == "any" else f"move-{move.direction}", move.nodes
    )


def attack_symbols(card: AttackCard) -> Inline:
    """The symbols that are played from left to right."""
    damage = counted_icon("damage-card", card.damage) if card.damage else None
    return joined(
        [
            _bonus_move(card.move_first),
            damage,
            card.inflicts and Icon(card.inflicts),
            _bonus_move(card.move_after),
        ],
        GAP,
    )


def attack_figures(card: AttackCard) -> list[tuple[str, int]]:
    figures = {"range": card.range, "break": card.break_, "combo": card.combo, "armour": card.armour}
    return [(icon, value) for icon, value in figures.items() if value]


def stamina_icon(card: AttackCard) -> str:
    return {"normal": "stamina", "end": "stamina-end", "none": "no-stamina"}[card.stamina]


def own_rule(words: HuntWording, effects: Effects, abilities: Iterable[Ability], text: Text | None) -> Inline:
    return words.voiced(Voice.YOUR).lasting(effects, abilities, text)


def protection(gear: Gear) -> Inline:
    values = {"armour": gear.armour, **gear.resistances}
    return joined([counted_icon(icon, value) for icon, value in values.items() if value], GAP)


def damage_deck(deck: Mapping[int, int]) -> Inline:
    return joined([[f"{count}×", Icon("damage-card"), Strong(value)] for value, count in deck.items()], GAP)


def swaps(weapon: Weapon, words: HuntWording) -> Inline:
    """Word what a weapon changes in the attack deck: first swaps, then what leaves, then what joins."""
    cards = words.box.attack_cards
    said: list[Inline] = []
    removed: list[tuple[int, Text | None]] = []
    added: list[tuple[int, Text | None]] = []
    for swap in weapon.swaps:
        if swap.remove and swap.add:
            names = {"remove": cards[swap.remove].name, "add": cards[swap.add].name}
            said.append(words.fill("swap", swap.count, **names))
        elif swap.remove:
            removed.append((swap.count, cards[swap.remove].name))
        elif swap.add:
            added.append((swap.count, cards[swap.add].name))
    if printed := weapon.printed_swaps:
        removed += [(each.count, each.name) for each in printed.remove]
        added += [(each.count, each.name) for each in printed.add]
    if weapon.remove_any:
        removed.append((weapon.remove_any, None))
    for key, changes in (("swap-remove", removed), ("swap-add", added)):
        listed: list[Inline] = [
            [count, "\u00a0", name] if name else words.plural("swap-any", count) for count, name in changes
        ]
        if listed:
            said.append(words.fill(key, cards=words.listing(listed)))
    return joined(said, " ")


def deviation(weapon: Weapon, words: HuntWording) -> Inline:
    return None if weapon.deviation is None else [words.say("deviation"), "\u00a0", Strong(weapon.deviation)]


def class_rule(hunter: HunterClass, words: HuntWording) -> Inline:
    return special(hunter.special, words.voiced(Voice.YOUR))


def recipe(gear: Gear, words: HuntWording) -> Inline:
    before = words.box.weapons[gear.upgrades].name if isinstance(gear, Weapon) and gear.upgrades else None
    costs = [f"{count}\u00a0{words.box.resources[name].name}" for name, count in gear.cost.items()]
    return capitalised(", ".join([*([words.say("upgrades", name=before)] if before else []), *costs]))
