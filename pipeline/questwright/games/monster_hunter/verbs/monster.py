"""Effects on the monster."""

from typing import Annotated

from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, TERRAINS
from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT, ON_A_QUEST
from questwright.games.monster_hunter.rules import movement, wounds
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Effect
from questwright.rules.values import ROLLED, Number, Reference, Symbol, Variant


class DamageMonster(Effect[Hunt], verb="damage-monster"):
    """The monster suffers this much damage, whatever its armour."""

    places = ON_A_QUEST
    affects_path = False
    count: Annotated[int | str, Number(1, 99, ROLLED)]

    def apply(self, hunt: Hunt) -> None:
        wounds.damage_monster(hunt, hunt.amount(self.count))


class HealMonster(Effect[Hunt], verb="heal-monster"):
    """The monster recovers this much health."""

    places = ON_A_QUEST
    affects_path = False
    count: Annotated[int | str, Number(1, 99, ROLLED)]

    def apply(self, hunt: Hunt) -> None:
        if not hunt.special_rule_is("no-regain"):
            wounds.heal_monster(hunt, hunt.amount(self.count))


class AfflictMonster(Effect[Hunt], verb="afflict-monster"):
    """Place an element or ailment token on the monster."""

    places = ON_A_QUEST
    affects_path = False
    name: Annotated[str, Symbol((*ELEMENTS, *AILMENTS))]

    def apply(self, hunt: Hunt) -> None:
        wounds.place_token(hunt, self.name)


class AddBreak(Effect[Hunt], verb="add-break"):
    """Place this many break tokens on a part of the players' choice."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        if whole := {part.key: part for part in hunt.monster.parts if not part.broken}:
            wounds.add_break(hunt, hunt.table.decide(hunt.seat, "break", whole), self.count)


class RemoveBreak(Effect[Hunt], verb="remove-break"):
    """Remove this many break tokens from each part that is not broken."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        if hunt.special_rule_is("no-mending"):
            return
        for part in hunt.monster.parts:
            part.tokens = max(0, part.tokens - self.count)


class MoveMonster(Effect[Hunt], verb="move-monster"):
    """The monster moves."""

    places = IN_THE_HUNT
    direction: Annotated[str, Variant(("towards", "away"), about="Which way.")]
    nodes: Annotated[int, Number(1, 9, about="How far.")]
    target: Annotated[str, Symbol(("closest", "farthest"), about="The hunter that it moves by.")]

    def apply(self, hunt: Hunt) -> None:
        if target := movement.choose_target(hunt, self.target):
            movement.move_monster(
                hunt, target, self.direction, hunt.abilities.value("special-move", self.nodes)
            )


class LeapTo(Effect[Hunt], verb="leap-to"):
    """The monster is placed on the farthest node with this terrain."""

    places = IN_THE_HUNT
    name: Annotated[str, Symbol(TERRAINS)]

    def apply(self, hunt: Hunt) -> None:
        movement.leap_to(hunt, self.name)


class Burrow(Effect[Hunt], verb="burrow"):
    """The monster is placed on its target's node without turning, and hunters there leap clear."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        if target := movement.find_target(hunt):
            movement.place_monster(hunt, target.node)


class ElementalDamage(Effect[Hunt], verb="elemental-damage"):
    """Draw this many elemental damage cards, and the monster suffers their damage."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        for _ in range(self.count):
            wounds.elemental_damage(hunt, hunt.actors[0] if len(hunt.actors) == 1 else None)


class WeakenPart(Effect[Hunt], verb="weaken-part"):
    """The part that was just broken or attacked loses this much armour for the rest of the quest."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        if hunt.part:
            hunt.part.extra_armour -= self.count


class HardenPart(Effect[Hunt], verb="harden-part"):
    """The part that was just broken or attacked gains this much armour for the rest of the quest."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        if hunt.part:
            hunt.part.extra_armour += self.count


class DiscardBehaviours(Effect[Hunt], verb="discard-behaviours"):
    """Discard this many cards from the top of the behaviour deck."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        deck = hunt.monster.behaviours
        deck.discard(*deck.deal(self.count))


class ReshuffleBehaviours(Effect[Hunt], verb="reshuffle-behaviours"):
    """Shuffle the discarded behaviour cards into the deck."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.behaviours.reshuffle()


class RemoveBehaviour(Effect[Hunt], verb="remove-behaviour"):
    """Take this card out of the behaviour deck."""

    places = IN_THE_HUNT
    name: Annotated[str, Reference("behaviours")]

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.remove_behaviours(lambda card: card.id == self.name)


class AddTrackBehaviours(Effect[Hunt], verb="add-track-behaviours"):
    """Add this many of the unused track behaviours to the deck, at random."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 3)]

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.add_track_behaviours(self.count)


class RemoveTrackBehaviours(Effect[Hunt], verb="remove-track-behaviours"):
    """Take the track behaviours out of the deck."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.remove_behaviours(lambda card: card.track is not None)
