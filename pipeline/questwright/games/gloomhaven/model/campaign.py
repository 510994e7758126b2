"""Scenarios, achievements, events and personal quests."""

from dataclasses import dataclass
from typing import Literal

from questwright.games.gloomhaven.model.abilities import Shorthand
from questwright.games.gloomhaven.model.effects import Effect, Gold, Handicap
from questwright.games.gloomhaven.model.maps import Map
from questwright.records import Card, Located, Record, Text, Verb


@dataclass(frozen=True, slots=True, kw_only=True)
class Region(Record):
    name: Text
    story: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Achievement(Record):
    name: Text
    scope: Literal["party", "global"] = "party"
    group: str | None = None
    upgrades: tuple[str, ...] = ()
    needs: str | None = None
    awarded_elsewhere: Text | None = None


@dataclass(frozen=True, slots=True)
class Requirement(Located):
    complete: tuple[str, ...] = ()
    incomplete: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Goal(Located):
    """All that it names must be done. One that names nothing is to kill all enemies."""

    kill: tuple[str, ...] = ()
    loot: bool = False
    survive: int | None = None

    @property
    def kill_all(self) -> bool:
        return not (self.kill or self.loot or self.survive)


@dataclass(frozen=True, slots=True)
class SpecialRule(Located):
    manual: Text


_KILL_ALL = Goal()


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario(Record):
    name: Text
    number: int | None = None
    chapter: Text | None = None
    regions: tuple[str, ...] = ()
    start: bool = False
    finale: bool = False
    random: bool = False
    unlocked_elsewhere: Text | None = None
    unlocks: tuple[str, ...] = ()
    unlocks_one_of: tuple[str, ...] = ()
    unlocked_by: tuple[str, ...] | None = None
    requires: tuple[Requirement, ...] = ()
    blocked_by: tuple[Requirement, ...] = ()
    in_city: bool = False
    linked_to: tuple[str, ...] = ()
    story: Text | None = None
    conclusion: Text | None = None
    goal: Goal = _KILL_ALL
    round_limit: int | None = None
    scenario_effects: Handicap | None = None
    special_rules: tuple[SpecialRule, ...] = ()
    rewards: tuple[Effect, ...] = ()
    map: Map | None = None

    @property
    def title(self) -> str:
        return self.name if self.number is None else f"#{self.number} {self.name}"


@dataclass(frozen=True, slots=True)
class Proviso(Located):
    """When an outcome applies. All that it names must hold."""

    classes: tuple[str, ...] = ()
    achievement: str | None = None
    min_reputation: int | None = None
    max_reputation: int | None = None
    pay: int = 0


@dataclass(frozen=True, slots=True)
class Outcome(Located):
    story: Text
    if_: Proviso | None = None
    do: tuple[Effect, ...] = ()
    text: Text | None = None
    returns: bool = False

    @property
    def effects(self) -> tuple[Effect, ...]:
        """What it does, starting with any price that its test asks."""
        return (Gold(collective=-self.if_.pay), *self.do) if self.if_ and self.if_.pay else self.do


@dataclass(frozen=True, slots=True)
class Option(Located):
    prompt: Text
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Event(Card):
    name: Text
    deck: Literal["city", "road"]
    story: Text
    options: tuple[Option, ...]
    locked: bool = False


@dataclass(frozen=True, slots=True)
class Ambition(Verb):
    """The goal of a personal quest."""


@dataclass(frozen=True, slots=True)
class Kill(Shorthand, Ambition, verb="kill"):
    count: int
    monsters: tuple[str, ...] = ()
    elite: bool = False


@dataclass(frozen=True, slots=True)
class KillTypes(Ambition, verb="kill-types"):
    count: int


@dataclass(frozen=True, slots=True)
class Complete(Shorthand, Ambition, verb="complete"):
    count: int
    region: str | None = None


@dataclass(frozen=True, slots=True)
class HoldGold(Ambition, verb="hold-gold"):
    count: int


@dataclass(frozen=True, slots=True)
class SeeExhaustions(Ambition, verb="see-exhaustions"):
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonalQuest(Card):
    name: Text
    goal: Ambition
    then: str | None = None
    rewards: tuple[Effect, ...] = ()
    story: Text | None = None
