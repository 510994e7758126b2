"""Effects on time, track tokens, potions and resources."""

from __future__ import annotations

from typing import TYPE_CHECKING

from questwright.games.monster_hunter.effects.base import Counted, Effect, Measured, Named, OfResources, Phase
from questwright.games.monster_hunter.rules import hunters, rewards
from questwright.games.monster_hunter.symbols import MOST_POTIONS

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects.wording import Wording
    from questwright.games.monster_hunter.rules.hunt import Hunt


class DiscardTime(Measured, verb="discard-time"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        hunt.time.discard(self.count(hunt))


class SetTimeAside(Counted, verb="set-time-aside"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        hunt.time.set_aside(self.count)


class ClearTimeAside(Effect, verb="clear-time-aside"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        hunt.time.clear_aside()


class ShuffleIn(Named, verb="shuffle-in"):
    phases = Phase.QUEST
    names = "time-cards"

    def apply(self, hunt: Hunt) -> None:
        hunt.time.shuffle_in(hunt.box.time_cards[self.name])


class GainTracks(Counted, verb="gain-tracks"):
    phases = Phase.GATHERING

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.gain(self.count)


class DiscardTracks(Measured, verb="discard-tracks"):
    phases = Phase.GATHERING

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.discard(self.count(hunt))

    def affordable(self, hunt: Hunt) -> bool:
        return isinstance(self.amount, str) or len(hunt.tracks) >= self.amount


class RevealTracks(Measured, verb="reveal-tracks"):
    phases = Phase.GATHERING

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.reveal(self.count(hunt))


class TryTracks(Counted, verb="try-tracks"):
    phases = Phase.GATHERING

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.sift(hunt.tracks.gain(self.count), self)


class SiftTracks(Effect, verb="sift-tracks"):
    phases = Phase.GATHERING

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.sift(len(hunt.tracks), self)


class GainPotions(Counted, verb="gain-potions"):
    def apply(self, hunt: Hunt) -> None:
        hunt.party.potions = min(MOST_POTIONS, hunt.party.potions + self.count)


class DiscardPotions(Counted, verb="discard-potions"):
    def apply(self, hunt: Hunt) -> None:
        hunt.party.potions = max(0, hunt.party.potions - self.count)

    def affordable(self, hunt: Hunt) -> bool:
        return hunt.party.potions >= self.count


class KeepPotions(Counted, verb="keep-potions"):
    def apply(self, hunt: Hunt) -> None:
        hunt.party.potions = min(hunt.party.potions, self.count)


class Gain(OfResources, verb="gain"):
    def apply(self, hunt: Hunt) -> None:
        hunt.party.gain(hunt.actors, self.resources)


class Pay(OfResources, verb="pay"):
    def apply(self, hunt: Hunt) -> None:
        for resource, count in self.resources.items():
            hunt.party.pay(resource, count)

    def affordable(self, hunt: Hunt) -> bool:
        return all(hunt.party.has(resource, count) for resource, count in self.resources.items())


class PayAny(Counted, verb="pay-any"):
    def apply(self, hunt: Hunt) -> None:
        hunt.party.pay_any(self.count)

    def affordable(self, hunt: Hunt) -> bool:
        return hunt.party.has_any(self.count)


class BorrowPalico(Named, verb="borrow-palico"):
    phases = Phase.QUEST

    def describe(self, words: Wording) -> str:
        return words.say(f"borrow-palico-{self.name}")

    def apply(self, hunt: Hunt) -> None:
        hunters.borrow_palicoes(hunt, everyone=self.name == "each")


class RollRewards(Named, verb="roll-rewards"):
    names = "monsters"

    def apply(self, hunt: Hunt) -> None:
        rewards.roll_one_die(hunt, self.name)
