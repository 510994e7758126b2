"""Monsters and their ability decks."""

from dataclasses import dataclass
from typing import Self

from questwright.games.gloomhaven.model.abilities import Condition
from questwright.records import At, Json, Languages, Located, Record, Text
from questwright.rules import Ability, Effects

LEVELS = range(8)


class ByLevel(tuple[int, ...]):
    """A statistic at each of the eight levels."""

    __slots__ = ()

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        return cls([value] * len(LEVELS) if isinstance(value, int) else value)


_ZERO, _ONE = ByLevel([0] * len(LEVELS)), ByLevel([1] * len(LEVELS))


@dataclass(frozen=True, slots=True)
class Stats(Located):
    health: ByLevel
    move: ByLevel | None = None
    attack: ByLevel | None = None
    range: ByLevel = _ZERO
    targets: ByLevel = _ONE
    shield: ByLevel = _ZERO
    retaliate: ByLevel = _ZERO
    retaliate_range: ByLevel = _ONE
    pierce: ByLevel = _ZERO
    inflict: tuple[Condition, ...] = ()
    advantage: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterType(Record):
    name: Text
    deck: str
    normal: Stats
    elite: Stats | None = None
    boss: bool = False
    flying: bool = False
    standees: int = 6
    immune: tuple[Condition, ...] = ()
    abilities: tuple[Ability, ...] = ()
    story: Text | None = None
    art: str | None = None


@dataclass(frozen=True, slots=True)
class MonsterCard(Located):
    initiative: int
    do: Effects
    name: Text | None = None
    shuffle: bool = False
    copies: int = 1
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterDeck(Record):
    name: Text
    cards: tuple[MonsterCard, ...]
