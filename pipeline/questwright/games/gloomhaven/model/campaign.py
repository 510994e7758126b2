"""Scenarios, achievements, events and personal quests."""

from dataclasses import dataclass
from typing import Any, Literal

from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.maps import Map
from questwright.games.gloomhaven.model.vocabulary import effect
from questwright.records import Card, Located, Record, Text, Verb
from questwright.rules import Ability, Condition, Effects, Wording
from questwright.sheets.inline import Inline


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
    destroy: bool = False
    survive: int | None = None

    @property
    def kill_all(self) -> bool:
        return not (self.kill or self.loot or self.destroy or self.survive)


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
    dungeon: bool = False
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
    special_rules: tuple[Ability, ...] = ()
    rewards: Effects = ()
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
    do: Effects = ()
    text: Text | None = None
    returns: bool = False

    @property
    def effects(self) -> Effects:
        """What it does, starting with any price that its test asks."""
        if self.if_ and self.if_.pay:
            return (effect("gold", {"collective": -self.if_.pay}), *self.do)
        return self.do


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
    """The goal of a personal quest, which is met when its progress reaches `count`."""

    count: int

    def progress(self, box: Any, sheet: Any) -> int:
        """Return how far a character has come."""
        raise NotImplementedError

    def describe(self, words: Wording) -> Inline:
        return words.fill(f"quest-{self.verb}", self.count)


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonalQuest(Card):
    name: Text
    goal: Ambition
    then: str | None = None
    rewards: Effects = ()
    story: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleGoal(Card):
    """It is met if its condition holds when the scenario is won. Its abilities may keep count on the way."""

    name: Text
    if_: Condition[Any]
    checkmarks: int = 1
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Marker(Record):
    """A sort of token that lasting rules place and count."""

    name: Text
