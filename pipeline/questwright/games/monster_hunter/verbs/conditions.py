"""What options, branches and abilities may depend on."""

from collections.abc import Mapping
from typing import Annotated

from questwright.games.monster_hunter.model.board import DISTANCE
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, PARTS, QUEST_TYPES, TERRAINS
from questwright.games.monster_hunter.model.vocabulary import (
    IN_AN_ADVENTURE,
    IN_THE_HUNT,
    ON_A_QUEST,
)
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Condition, Wording
from questwright.rules.conditions import Within
from questwright.rules.values import Amounts, Number, Reference, Symbol, Variant
from questwright.sheets.inline import Inline


class Has(Condition[Hunt], verb="has"):
    """The hunters have at least these resources between them."""

    resources: Annotated[Mapping[str, int], Amounts("resources")]

    def holds(self, hunt: Hunt) -> bool:
        return all(hunt.party.has(resource, count) for resource, count in self.resources.items())


class Tracks(Within[Hunt], verb="tracks"):
    """The number of track tokens."""

    places = IN_AN_ADVENTURE

    def measure(self, hunt: Hunt) -> int:
        return len(hunt.tracks)


class Potions(Within[Hunt], verb="potions"):
    """The number of potions."""

    def measure(self, hunt: Hunt) -> int:
        return hunt.party.potions


class TimeAside(Within[Hunt], verb="time-aside"):
    """The number of time cards set aside."""

    places = ON_A_QUEST

    def measure(self, hunt: Hunt) -> int:
        return hunt.time.aside_count


class TimeDiscarded(Within[Hunt], verb="time-discarded"):
    """The number of time cards in the discard pile."""

    places = ON_A_QUEST

    def holds(self, hunt: Hunt) -> bool:
        too_many = self.max is not None and hunt.time.has_discarded(self.max + 1)
        return hunt.time.has_discarded(self.min or 0) and not too_many


class MoreAsideThanTracks(Condition[Hunt], verb="more-aside-than-tracks"):
    """More time cards are set aside than the group has track tokens."""

    places = IN_AN_ADVENTURE

    def holds(self, hunt: Hunt) -> bool:
        return hunt.time.aside_count > len(hunt.tracks)


class ShuffledIn(Condition[Hunt], verb="shuffled-in"):
    """This red time card has been shuffled into the time deck."""

    places = ON_A_QUEST
    name: Annotated[str, Reference("time-cards")]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.time.was_shuffled_in(self.name)


class Completed(Condition[Hunt], verb="completed"):
    """The hunters have completed this quest."""

    name: Annotated[str, Reference("quests")]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.party.has_completed(self.name)


class QuestType(Condition[Hunt], verb="quest-type"):
    """The quest is of this type. A tempered quest is an investigation too."""

    places = ON_A_QUEST
    name: Annotated[str, Variant(QUEST_TYPES)]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.quest.type == self.name or (self.name, hunt.quest.type) == ("investigation", "tempered")


class Investigation(Condition[Hunt], verb="investigation"):
    """The quest is an investigation, from the starting point at this place in its list."""

    places = ON_A_QUEST
    number: Annotated[int, Number(1, 20)]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.quest.type != "assigned" and hunt.start + 1 == self.number


class Wears(Condition[Hunt], verb="wears"):
    """A hunter wears a piece of this monster's armour."""

    name: Annotated[str, Reference("monsters")]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.party.wears(self.name)


class Wields(Condition[Hunt], verb="wields"):
    """A hunter's weapon is made from this monster."""

    name: Annotated[str, Reference("monsters")]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.party.wields(self.name)


class BehaviourHas(Condition[Hunt], verb="behaviour-has"):
    """The behaviour card in play shows this element, ailment or body part."""

    places = IN_THE_HUNT
    name: Annotated[str, Symbol((*ELEMENTS, *AILMENTS, *PARTS, "tracking"))]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.monster.behaviour is not None and self.name in hunt.monster.behaviour.symbols

    def narrowing(self, subject: str, words: Wording) -> Inline:
        return words.say("behaviours-with", name=f"[{self.name}]") if subject == "behaviours" else None


class MonsterOn(Condition[Hunt], verb="monster-on"):
    """The monster's node has this terrain."""

    places = IN_THE_HUNT
    name: Annotated[str, Symbol(TERRAINS)]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.terrain.get(hunt.monster.node) == self.name


class HunterOn(Condition[Hunt], verb="hunter-on"):
    """The hunter's node has this terrain."""

    places = IN_THE_HUNT
    name: Annotated[str, Symbol(TERRAINS)]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.terrain.get(hunt.actors[0].node) == self.name


class MonsterHealth(Within[Hunt], verb="monster-health"):
    """The monster's health."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.monster.health


class BrokenParts(Within[Hunt], verb="broken-parts"):
    """The number of broken body parts."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return sum(part.broken for part in hunt.monster.parts)


class AttackDamage(Within[Hunt], verb="attack-damage"):
    """The damage of the latest attack card."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.attack_damage


class TurnDamage(Within[Hunt], verb="turn-damage"):
    """The damage that the monster has suffered in this hunter's turn."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.turn_damage


class HunterHealth(Within[Hunt], verb="hunter-health"):
    """The hunter's health."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.actors[0].health


class FaceUpCards(Within[Hunt], verb="face-up-cards"):
    """The number of face-up cards on the hunter's stamina board."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.actors[0].face_up_cards


class Distance(Within[Hunt], verb="distance"):
    """The number of nodes from the hunter to the monster."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        hunter = hunt.actors[0]
        return DISTANCE[hunter.node][hunt.monster.node] if hunter.on_board else len(DISTANCE)
