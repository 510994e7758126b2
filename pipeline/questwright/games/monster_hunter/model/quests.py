"""Quests and campaigns, and the supplies that they draw on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from questwright.games.monster_hunter.model.parts import Unique
from questwright.records import Card, Located, Record, Text
from questwright.rules import Effects


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Resource(Unique, Record):
    name: Text
    common: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Token(Unique, Record):
    type: Literal["track", "hunter"]
    value: int
    copies: int = 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TimeCard(Unique, Card):
    name: Text
    gem: Literal["blue", "red"]
    do: Effects = ()
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ScoutflyLevel(Located):
    min: int
    max: int

    def band(self, total: int) -> str:
        return "low" if total <= self.min else "high" if total >= self.max else "middle"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Map(Located):
    monster: Mapping[str, str]
    """Its node under `at`, and its `facing`."""
    hunters: tuple[str, ...]
    terrain: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Quest(Unique, Record):
    name: Text | None = None
    monster: str
    type: str
    physiology: str | None = None
    label: Text | None = None
    difficulty: int | None = None
    key: bool = False
    opening: bool = False
    flavour: Text | None = None
    time_limit: int
    scoutfly_level: ScoutflyLevel
    starts: tuple[int, ...]
    map: Map


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Activity(Unique, Record):
    name: Text
    do: Effects
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ArenaQuest(Unique, Record):
    name: Text
    quest: str
    time_limit: int | None = None
    potions: int = 0
    weapons: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CampaignSettings(Unique, Record):
    name: Text
    days: int | None = None
    days_per_extra_box: int
    investigations: int
    activities: int
    flavour: Text | None = None
