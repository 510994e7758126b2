"""Conditions on the fight as it stands: the card in play, the part attacked, ailments and recent turns."""

from typing import Annotated

from questwright.games.monster_hunter.model.board import arcs_holding
from questwright.games.monster_hunter.model.symbols import AILMENTS, ARCS, CARD_SYMBOLS, DEEDS, PARTS
from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Condition, Wording
from questwright.rules.conditions import Within
from questwright.rules.values import Reference, Symbol, Variant
from questwright.sheets.inline import Inline

_LASTING = ("poison", "sleep", "blast")
"""The ailments that stay on a hunter."""


class _InTheHunt(Condition[Hunt]):
    places = IN_THE_HUNT


class BehaviourTagged(_InTheHunt, verb="behaviour-tagged"):
    """The behaviour card in play has this tag."""

    name: Annotated[str, Reference("tags")]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.monster.behaviour is not None and self.name in hunt.monster.behaviour.tags

    def narrowing(self, subject: str, words: Wording) -> Inline:
        if subject != "behaviours":
            return None
        return words.fill("behaviours-tagged", name=words.name("tags", self.name))


class BehaviourIs(_InTheHunt, verb="behaviour-is"):
    """This is the behaviour card in play."""

    name: Annotated[str, Reference("behaviours")]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.monster.behaviour is not None and hunt.monster.behaviour.id == self.name


class Enraged(_InTheHunt, verb="enraged"):
    """The monster is enraged."""

    def holds(self, hunt: Hunt) -> bool:
        return hunt.monster.enraged


class CardHas(_InTheHunt, verb="card-has"):
    """The attack card in question shows this symbol. Any element counts as elemental-damage."""

    name: Annotated[str, Symbol(CARD_SYMBOLS)]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.card is not None and self.name in hunt.card.symbols

    def narrowing(self, subject: str, words: Wording) -> Inline:
        return words.say("attacks-with", name=f"[{self.name}]") if subject == "attacks" else None


class CardCombo(Within[Hunt], verb="card-combo"):
    """The combo that is printed on the attack card in question."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.card.combo if hunt.card else 0


class FirstCard(_InTheHunt, verb="first-card"):
    """The hunter has not yet finished playing an attack card in this turn."""

    def holds(self, hunt: Hunt) -> bool:
        return hunt.turn is not None and not hunt.turn.cards_played


class PartIs(_InTheHunt, verb="part-is"):
    """The part that is attacked, or whose armour is in question, is of this kind or is broken."""

    name: Annotated[str, Symbol((*PARTS, "broken"))]

    def holds(self, hunt: Hunt) -> bool:
        if hunt.part is None:
            return False
        return hunt.part.broken if self.name == "broken" else hunt.part.card.part == self.name

    def narrowing(self, subject: str, words: Wording) -> Inline:
        return words.say("parts-that-are", name=f"[{self.name}]") if subject == "parts" else None


class Broken(_InTheHunt, verb="broken"):
    """A part of this kind is broken."""

    name: Annotated[str, Symbol(PARTS)]

    def holds(self, hunt: Hunt) -> bool:
        return any(part.broken and part.card.part == self.name for part in hunt.monster.parts)


class MonsterSuffers(_InTheHunt, verb="monster-suffers"):
    """The monster has this status ailment."""

    name: Annotated[str, Symbol(AILMENTS)]

    def holds(self, hunt: Hunt) -> bool:
        return self.name in hunt.monster.ailments


class HunterSuffers(_InTheHunt, verb="hunter-suffers"):
    """The hunter has this status ailment."""

    name: Annotated[str, Symbol(_LASTING)]

    def holds(self, hunt: Hunt) -> bool:
        return self.name in hunt.actors[0].ailments


class AilmentIs(_InTheHunt, verb="ailment-is"):
    """At the moment hunter-afflicted: this is the ailment."""

    name: Annotated[str, Symbol(AILMENTS)]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.ailment == self.name


class InArc(_InTheHunt, verb="in-arc"):
    """The hunter is in this arc of the monster."""

    name: Annotated[str, Variant(ARCS)]

    def holds(self, hunt: Hunt) -> bool:
        hunter, monster = hunt.actors[0], hunt.monster
        return hunter.on_board and self.name in arcs_holding(monster.node, monster.facing, hunter.node)


class ThisTurn(_InTheHunt, verb="this-turn"):
    """The hunter has done this in the turn that they are taking."""

    name: Annotated[str, Variant(DEEDS)]

    def holds(self, hunt: Hunt) -> bool:
        hunter = hunt.actors[0]
        return hunt.turn is not None and hunt.turn.hunter is hunter and self.name in hunter.deeds


class LastTurn(_InTheHunt, verb="last-turn"):
    """The hunter did this in their previous turn, its time card included."""

    name: Annotated[str, Variant(DEEDS)]

    def holds(self, hunt: Hunt) -> bool:
        return self.name in hunt.actors[0].last_deeds


class Phase(_InTheHunt, verb="phase"):
    """In an ability: the quest is in this phase."""

    name: Annotated[str, Variant(("gathering", "hunting"))]

    def holds(self, hunt: Hunt) -> bool:
        return hunt.hunting == (self.name == "hunting")


class Targeted(_InTheHunt, verb="targeted"):
    """The hunter is the monster's target, or between behaviours its latest target."""

    def holds(self, hunt: Hunt) -> bool:
        return hunt.actors[0] is hunt.monster.target


class TimeLeft(Within[Hunt], verb="time-left"):
    """The number of cards in the time deck."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return len(hunt.time)


class Faints(Within[Hunt], verb="faints"):
    """The number of times that hunters have fainted on this quest."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return hunt.faints


class StaminaCards(Within[Hunt], verb="stamina-cards"):
    """The number of cards on the hunter's stamina board, face up or down."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return len(hunt.actors[0].stamina)


class DamageCardsLeft(Within[Hunt], verb="damage-cards-left"):
    """The number of cards in the hunter's damage deck."""

    places = IN_THE_HUNT

    def measure(self, hunt: Hunt) -> int:
        return len(hunt.actors[0].damage_deck)
