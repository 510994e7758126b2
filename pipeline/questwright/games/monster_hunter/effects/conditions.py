"""What options, branches and abilities may depend on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from questwright.games.monster_hunter.board import DISTANCE
from questwright.games.monster_hunter.effects.base import AnyRule, Condition, Phase
from questwright.records import Text

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects.wording import Wording
    from questwright.games.monster_hunter.rules.hunt import Hunt


@dataclass(frozen=True)
class Within(Condition):
    """A number is from `min` to `max`."""

    min: int | None = None
    max: int | None = None

    def measure(self, hunt: Hunt) -> int:
        raise NotImplementedError

    def describe(self, words: Wording) -> str:
        shape = "at-least" if self.max is None else "at-most" if self.min is None else "between"
        span = words.say("exactly" if self.min == self.max else shape, min=self.min, max=self.max)
        return words.plural(f"if-{self.verb}", self.min or 0 if self.max is None else self.max, span=span)

    def holds(self, hunt: Hunt) -> bool:
        number = self.measure(hunt)
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


@dataclass(frozen=True)
class About(Condition):
    """Something is so of a symbol, or of a record of the kind that `names` gives."""

    names: ClassVar[str] = ""
    name: str

    def describe(self, words: Wording) -> str:
        return words.say(f"if-{self.verb}", name=words.name(self.names, self.name))


@dataclass(frozen=True)
class Has(Condition, verb="has"):
    resources: Mapping[str, int]

    def describe(self, words: Wording) -> str:
        return words.say("if-has", resources=words.resources(self.resources))

    def holds(self, hunt: Hunt) -> bool:
        return all(hunt.party.has(resource, count) for resource, count in self.resources.items())


class Tracks(Within, verb="tracks"):
    phases = Phase.GATHERING

    def measure(self, hunt: Hunt) -> int:
        return len(hunt.tracks)


class Potions(Within, verb="potions"):
    def measure(self, hunt: Hunt) -> int:
        return hunt.party.potions


class TimeAside(Within, verb="time-aside"):
    phases = Phase.QUEST

    def measure(self, hunt: Hunt) -> int:
        return hunt.time.aside_count


class TimeDiscarded(Within, verb="time-discarded"):
    phases = Phase.QUEST

    def measure(self, hunt: Hunt) -> int:
        return hunt.time.discarded_count


class MoreAsideThanTracks(Condition, verb="more-aside-than-tracks"):
    phases = Phase.GATHERING

    def describe(self, words: Wording) -> str:
        return words.say("if-more-aside-than-tracks")

    def holds(self, hunt: Hunt) -> bool:
        return hunt.time.aside_count > len(hunt.tracks)


class ShuffledIn(About, verb="shuffled-in"):
    phases = Phase.QUEST
    names = "time-cards"

    def holds(self, hunt: Hunt) -> bool:
        return hunt.time.was_shuffled_in(self.name)


class Completed(About, verb="completed"):
    names = "quests"

    def holds(self, hunt: Hunt) -> bool:
        return hunt.party.has_completed(self.name)


class QuestType(About, verb="quest-type"):
    phases = Phase.QUEST

    def describe(self, words: Wording) -> str:
        return words.say(f"if-quest-{self.name}")

    def holds(self, hunt: Hunt) -> bool:
        return hunt.quest.type == self.name or (self.name, hunt.quest.type) == ("investigation", "tempered")


@dataclass(frozen=True)
class Investigation(Condition, verb="investigation"):
    phases = Phase.QUEST
    number: int

    def describe(self, words: Wording) -> str:
        return words.say("if-investigation", number=self.number)

    def holds(self, hunt: Hunt) -> bool:
        return hunt.quest.type != "assigned" and hunt.start + 1 == self.number


class Wears(About, verb="wears"):
    names = "monsters"

    def holds(self, hunt: Hunt) -> bool:
        return hunt.party.wears(self.name)


class BehaviourHas(About, verb="behaviour-has"):
    phases = Phase.HUNTING

    def holds(self, hunt: Hunt) -> bool:
        return hunt.monster.behaviour is not None and self.name in hunt.monster.behaviour.symbols


class MonsterOn(About, verb="monster-on"):
    phases = Phase.HUNTING

    def holds(self, hunt: Hunt) -> bool:
        return hunt.terrain.get(hunt.monster.node) == self.name


class HunterOn(About, verb="hunter-on"):
    phases = Phase.HUNTING

    def holds(self, hunt: Hunt) -> bool:
        return hunt.terrain.get(hunt.actors[0].node) == self.name


class MonsterHealth(Within, verb="monster-health"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        return hunt.monster.health


class BrokenParts(Within, verb="broken-parts"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        return sum(part.broken for part in hunt.monster.parts)


class AttackDamage(Within, verb="attack-damage"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        return hunt.attack_damage


class TurnDamage(Within, verb="turn-damage"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        return hunt.turn_damage


class HunterHealth(Within, verb="hunter-health"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        return hunt.actors[0].health


class FaceUpCards(Within, verb="face-up-cards"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        return hunt.actors[0].face_up_cards


class Distance(Within, verb="distance"):
    phases = Phase.HUNTING

    def measure(self, hunt: Hunt) -> int:
        hunter = hunt.actors[0]
        return DISTANCE[hunter.node][hunt.monster.node] if hunter.on_board else len(DISTANCE)


@dataclass(frozen=True)
class Not(Condition, verb="not"):
    condition: Condition

    def parts(self) -> Sequence[AnyRule]:
        return (self.condition,)

    def describe(self, words: Wording) -> str:
        inner = self.condition
        if isinstance(inner, About) and f"unless-{inner.verb}" in words.phrases:
            return words.say(f"unless-{inner.verb}", name=words.name(inner.names, inner.name))
        if isinstance(inner, MoreAsideThanTracks):
            return words.say("unless-more-aside-than-tracks")
        return words.say("if-not", condition=_nested(inner, words))

    def holds(self, hunt: Hunt) -> bool:
        return not self.condition.holds(hunt)


@dataclass(frozen=True)
class All(Condition, verb="all"):
    conditions: tuple[Condition, ...]

    def parts(self) -> Sequence[AnyRule]:
        return self.conditions

    def describe(self, words: Wording) -> str:
        joiner = words.say("and" if self.verb == "all" else "or")
        return f" {joiner} ".join(_nested(condition, words) for condition in self.conditions)

    def holds(self, hunt: Hunt) -> bool:
        return all(condition.holds(hunt) for condition in self.conditions)


class AnyOf(All, verb="any"):
    def holds(self, hunt: Hunt) -> bool:
        return any(condition.holds(hunt) for condition in self.conditions)


@dataclass(frozen=True)
class ManualCondition(Condition, verb="manual"):
    rule: Text

    def describe(self, words: Wording) -> str:
        return self.rule

    def holds(self, hunt: Hunt) -> bool:
        hunt.skip(self, self.rule)
        return True


def _nested(condition: Condition, words: Wording) -> str:
    return f"({condition.describe(words)})" if isinstance(condition, All) else condition.describe(words)
