"""Effects on hunters: on your own in a time card, and on all of them in an adventure."""

from typing import Annotated

from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS
from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT, ON_A_QUEST
from questwright.games.monster_hunter.rules import hunters, movement
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.verbs.personal import OnStanding
from questwright.rules import Effect
from questwright.rules.values import ALL, ROLLED, Number, Symbol


class DamageHunter(OnStanding, verb="damage-hunter"):
    """The hunter suffers this much damage, whatever their armour."""

    places = ON_A_QUEST
    affects_path = False
    count: Annotated[int | str, Number(1, 99, ROLLED)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunters.lose_health(hunt, hunter, hunt.amount(self.count))


class HealHunter(OnStanding, verb="heal-hunter"):
    """The hunter recovers this much health, or all."""

    places = ON_A_QUEST
    affects_path = False
    count: Annotated[int | str, Number(1, 99, ALL)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunters.heal(hunt, hunter, hunt.abilities.value("healing", hunt.amount(self.count), hunter))


class AfflictHunter(OnStanding, verb="afflict-hunter"):
    """The hunter suffers this status ailment."""

    places = ON_A_QUEST
    affects_path = False
    name: Annotated[str, Symbol(AILMENTS)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunters.afflict(hunt, hunter, self.name)


class MoveHunter(OnStanding, verb="move-hunter"):
    """The hunter may move up to this many nodes."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        movement.move_hunter(hunt, hunter, self.count)


class PushHunter(OnStanding, verb="push-hunter"):
    """The hunter must move this many nodes away from the monster, if able."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        movement.move_hunter(hunt, hunter, self.count, "away", at_least=self.count)


class Sharpen(OnStanding, verb="sharpen"):
    """The hunter may sharpen their weapon."""

    places = IN_THE_HUNT

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        if hunter.damage_deck.discards and hunt.agrees(hunter, "sharpen"):
            hunters.sharpen(hunt, hunter)


class UsePotion(OnStanding, verb="use-potion"):
    """The hunter may use one of the group's potions."""

    places = IN_THE_HUNT

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        if hunt.party.potions and hunt.agrees(hunter, "potion"):
            hunters.use_potion(hunt, hunter)


class RecoverStamina(OnStanding, verb="recover-stamina"):
    """The hunter may discard this many cards, or all, from any slots of their stamina board."""

    places = IN_THE_HUNT
    count: Annotated[int | str, Number(1, 5, ALL)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        if self.count != "all":
            hunters.recover_stamina(hunt, hunter, hunt.amount(self.count))
        elif hunter.stamina and hunt.agrees(hunter, "clear-stamina"):
            hunter.clear_stamina()


class Tire(OnStanding, verb="tire"):
    """The hunter flips this many face-up cards on their stamina board face down, from the left."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 5)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        for slot in [slot for slot, (_, face_up) in enumerate(hunter.stamina) if face_up][: self.count]:
            hunter.stamina[slot] = (hunter.stamina[slot][0], False)


class DrawCards(OnStanding, verb="draw-cards"):
    """The hunter draws this many attack cards."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 5)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunter.hand += hunter.attack_deck.deal(self.count)


class DiscardCards(OnStanding, verb="discard-cards"):
    """The hunter discards this many attack cards from their hand."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 5)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunters.discard_down_to(hunt, hunter, max(0, len(hunter.hand) - self.count), "lose-card")


class Dull(OnStanding, verb="dull"):
    """The hunter discards this many cards from their damage deck."""

    places = ON_A_QUEST
    affects_path = False
    count: Annotated[int, Number(1, 20)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunter.damage_deck.discard(*hunter.damage_deck.deal(self.count))


class PassTokens(Effect[Hunt], verb="pass-tokens"):
    """Each hunter token passes to the next player."""

    places = IN_THE_HUNT

    def apply(self, hunt: Hunt) -> None:
        threats = [hunter.threat for hunter in hunt.hunters]
        for place, hunter in enumerate(hunt.hunters):
            hunter.threat = threats[place - 1]


class SwapThreat(OnStanding, verb="swap-threat"):
    """The hunter swaps hunter tokens with another. Who has had a turn does not change."""

    places = IN_THE_HUNT

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        others = {other.id: other for other in hunt.hunters if other is not hunter}
        other = hunt.table.decide(hunter.seat, "swap-threat", others, hunter)
        hunter.threat, other.threat = other.threat, hunter.threat


class PullHunter(OnStanding, verb="pull-hunter"):
    """The hunter must move this many nodes towards the monster, if able."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        movement.move_hunter(hunt, hunter, self.count, "towards", at_least=self.count)


class ElementalHarm(OnStanding, verb="elemental-harm"):
    """The hunter suffers damage of an element, less their resistance to it."""

    places = ON_A_QUEST
    affects_path = False
    element: Annotated[str, Symbol(ELEMENTS, about="The element.")]
    count: Annotated[int, Number(1, 99, about="The damage.")]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunters.lose_health(hunt, hunter, self.count - hunters.resistance(hunt, hunter, self.element))


class CureHunter(OnStanding, verb="cure-hunter"):
    """The hunter is rid of all status ailments."""

    places = IN_THE_HUNT

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunter.ailments.clear()
        hunter.monsters_ailments.clear()


class Hone(OnStanding, verb="hone"):
    """The hunter shuffles this many of their discarded damage cards, the latest first, into their deck."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 20)]

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        deck = hunter.damage_deck
        returning, deck.discards = deck.discards[-self.count :], deck.discards[: -self.count]
        deck.shuffle_in(*returning)


class MixActions(OnStanding, verb="mix-actions"):
    """In their own turn: the hunter may take both combat actions and preparation actions."""

    places = IN_THE_HUNT

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        if hunt.turn and hunt.turn.hunter is hunter:
            hunt.turn.mixed = True


class DiscardDodge(OnStanding, verb="discard-dodge"):
    """At the moment hunter-dodges: the cards of the dodge leave the stamina board."""

    places = IN_THE_HUNT

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        for card in reversed(hunter.dodged_with):
            if hunter.stamina[-1:] == [(card, False)]:
                hunter.attack_deck.discard(hunter.stamina.pop()[0])
        hunter.dodged_with = ()
