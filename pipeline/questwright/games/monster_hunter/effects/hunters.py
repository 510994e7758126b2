"""Effects on hunters: on your own in a time card, and on all of them in an adventure."""

from __future__ import annotations

from typing import TYPE_CHECKING

from questwright.games.monster_hunter.effects.base import Counted, Effect, Measured, Named, Phase
from questwright.games.monster_hunter.rules import hunters, movement

if TYPE_CHECKING:
    from questwright.games.monster_hunter.rules.hunt import Hunt


class DamageHunter(Measured, verb="damage-hunter"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            hunters.lose_health(hunt, hunter, self.count(hunt))


class HealHunter(Measured, verb="heal-hunter"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            hunters.heal(hunt, hunter, self.count(hunt))


class AfflictHunter(Named, verb="afflict-hunter"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            hunters.afflict(hunt, hunter, self.name)


class MoveHunter(Counted, verb="move-hunter"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            movement.move_hunter(hunt, hunter, self.count)


class PushHunter(Counted, verb="push-hunter"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            movement.move_hunter(hunt, hunter, self.count, "away", at_least=self.count)


class Sharpen(Effect, verb="sharpen"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            if hunter.damage_deck.discards and hunt.agrees(hunter, "sharpen"):
                hunters.sharpen(hunt, hunter)


class UsePotion(Effect, verb="use-potion"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            if hunt.party.potions and hunt.agrees(hunter, "potion"):
                hunters.use_potion(hunt, hunter)


class RecoverStamina(Measured, verb="recover-stamina"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            if self.amount != "all":
                hunters.recover_stamina(hunt, hunter, self.count(hunt))
            elif hunter.stamina and hunt.agrees(hunter, "clear-stamina"):
                hunter.clear_stamina()


class Tire(Counted, verb="tire"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            for slot in [slot for slot, (_, face_up) in enumerate(hunter.stamina) if face_up][: self.count]:
                hunter.stamina[slot] = (hunter.stamina[slot][0], False)


class DrawCards(Counted, verb="draw-cards"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            hunter.hand += hunter.attack_deck.deal(self.count)


class DiscardCards(Counted, verb="discard-cards"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            hunters.discard_down_to(hunt, hunter, max(0, len(hunter.hand) - self.count), "lose-card")


class Dull(Counted, verb="dull"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            hunter.damage_deck.discard(*hunter.damage_deck.deal(self.count))


class PassTokens(Effect, verb="pass-tokens"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        threats = [hunter.threat for hunter in hunt.hunters]
        for place, hunter in enumerate(hunt.hunters):
            hunter.threat = threats[place - 1]
