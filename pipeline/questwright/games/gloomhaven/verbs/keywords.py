"""Keywords with their icons, and the lists of them that attacks, items and modifiers share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from questwright.games.gloomhaven.model.abilities import Boost
from questwright.games.gloomhaven.model.mercenaries import Modifier
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility
from questwright.games.gloomhaven.rules.performing import CharacterAbility
from questwright.rules import Effect, Wording
from questwright.sheets.inline import Icon, Inline, joined


@dataclass(frozen=True)
class KeywordWording(Wording):
    icons: bool = True
    """False leaves a keyword without its icon, as a terminal needs."""


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def term(words: Wording, name: str, value: Inline = None) -> list[Inline]:
    """Return a keyword with its icon and value, which stay on one line."""
    bare = isinstance(words, KeywordWording) and not words.icons
    return joined([words.say(f"icon-{name}"), None if bare else Icon(name), value], "\xa0")


def terms(words: Wording, **numbers: int) -> list[Inline]:
    """Return a keyword for each number that is not 0."""
    return [term(words, name, number) for name, number in numbers.items() if number]


def conditions(words: Wording, names: Iterable[str]) -> list[Inline]:
    return [term(words, name, f"×{count}" if count > 1 else None) for name, count in Counter(names).items()]


def extras(words: Wording, source: Boost | Modifier) -> list[Inline]:
    numbers = terms(words, pierce=source.pierce, push=source.push, pull=source.pull)
    return [*numbers, *conditions(words, source.inflict)]


def boosted(words: Wording, boost: Boost) -> Inline:
    numbers = {"attack": boost.damage, "range": boost.range, "target": boost.targets}
    added = [term(words, name, signed(number)) for name, number in numbers.items() if number]
    advantage = words.say("advantage") if boost.advantage else None
    return joined([*added, *extras(words, boost), advantage, *terms(words, xp=boost.xp)])


def dots(words: Wording, count: int) -> Inline:
    return words.fill("dots", count) if count else None


def paid(words: Wording, element: str, what: Inline) -> Inline:
    return words.fill("consume", element=term(words, element), what=what)


def gained(words: Wording, what: str, amount: int) -> Inline:
    return words.fill("gain" if amount >= 0 else "lose", what=words.fill(what, abs(amount)))


def scenario_title(words: Wording, name: str) -> Inline:
    scenario = words.box.scenarios[name]
    title: Inline = scenario.name
    return title if scenario.number is None else [f"#{scenario.number}\xa0", title]


def card_lines(words: Wording, abilities: Iterable[Effect[Any]], monster: bool = False) -> list[Inline]:
    lines: list[Inline] = []
    for each in abilities:
        if monster and isinstance(each, MonsterAbility):
            lines += each.monster_lines(words)
        elif isinstance(each, CharacterAbility):
            lines += each.lines(words)
        else:
            lines.append(each.describe(words))
    return lines
