"""Effects on time, track tokens, potions and resources."""

from collections.abc import Mapping
from typing import Annotated

from questwright.adventures.verbs import Link
from questwright.games.monster_hunter.model.vocabulary import (
    IN_AN_ADVENTURE,
    ON_A_QUEST,
)
from questwright.games.monster_hunter.rules import hunters, rewards
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.verbs.personal import Personal
from questwright.rules import Effect
from questwright.rules.values import ALL, ROLLED, Amounts, Number, Reference, Variant


class BeginHunt(Link, verb="hunt"):
    """End the gathering phase, and begin the hunt."""

    def destination(self) -> str:
        return self.verb


class DiscardTime(Effect[Hunt], verb="discard-time"):
    """Discard this many time cards, or as many as were rolled."""

    places = ON_A_QUEST
    count: Annotated[int | str, Number(1, 99, ROLLED)]

    def apply(self, hunt: Hunt) -> None:
        hunt.time.discard(hunt.amount(self.count))


class SetTimeAside(Effect[Hunt], verb="set-time-aside"):
    """Discard this many time cards beside the deck, to be counted later."""

    places = ON_A_QUEST
    count: Annotated[int, Number(1, 99)]

    def apply(self, hunt: Hunt) -> None:
        hunt.time.set_aside(self.count)


class ClearTimeAside(Effect[Hunt], verb="clear-time-aside"):
    """Move the time cards that were set aside to the discard pile."""

    places = ON_A_QUEST

    def apply(self, hunt: Hunt) -> None:
        hunt.time.clear_aside()


class ShuffleIn(Effect[Hunt], verb="shuffle-in"):
    """Shuffle this red time card into the time deck, if one is left in the box."""

    places = ON_A_QUEST
    name: Annotated[str, Reference("time-cards")]

    def apply(self, hunt: Hunt) -> None:
        hunt.time.shuffle_in(hunt.box.time_cards[self.name])


class GainTracks(Effect[Hunt], verb="gain-tracks"):
    """Gain this many track tokens, face down."""

    places = IN_AN_ADVENTURE
    count: Annotated[int, Number(1, 20)]

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.gain(self.count)


class DiscardTracks(Effect[Hunt], verb="discard-tracks"):
    """Discard this many track tokens, or all."""

    places = IN_AN_ADVENTURE
    count: Annotated[int | str, Number(1, 20, ALL)]

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.discard(hunt.amount(self.count))

    def affordable(self, hunt: Hunt) -> bool:
        return isinstance(self.count, str) or len(hunt.tracks) >= self.count


class RevealTracks(Effect[Hunt], verb="reveal-tracks"):
    """Turn this many track tokens face up, or all."""

    places = IN_AN_ADVENTURE
    affects_path = False
    count: Annotated[int | str, Number(1, 20, ALL)]

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.reveal(hunt.amount(self.count))


class TryTracks(Effect[Hunt], verb="try-tracks"):
    """Gain and reveal this many track tokens, and keep or discard each."""

    places = IN_AN_ADVENTURE
    count: Annotated[int, Number(1, 6)]

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.sift(hunt.tracks.gain(self.count), self)


class SiftTracks(Effect[Hunt], verb="sift-tracks"):
    """Reveal every track token, and discard any number."""

    places = IN_AN_ADVENTURE

    def apply(self, hunt: Hunt) -> None:
        hunt.tracks.sift(len(hunt.tracks), self)


class GainPotions(Effect[Hunt], verb="gain-potions"):
    """The group gains this many potions, up to 3 in all."""

    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        hunt.party.add_potions(self.count)
        hunt.note_potion()


class DiscardPotions(Effect[Hunt], verb="discard-potions"):
    """The group discards this many potions."""

    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        hunt.party.add_potions(-self.count)

    def affordable(self, hunt: Hunt) -> bool:
        return hunt.party.potions >= self.count


class KeepPotions(Effect[Hunt], verb="keep-potions"):
    """The group discards all but this many potions."""

    count: Annotated[int, Number(0, 2)]

    def apply(self, hunt: Hunt) -> None:
        hunt.party.keep_potions(self.count)


class Gain(Personal, verb="gain"):
    """Each hunter concerned gains these resources."""

    resources: Annotated[Mapping[str, int], Amounts("resources")]

    def apply(self, hunt: Hunt) -> None:
        hunt.party.gain(hunt.actors, self.resources)


class Pay(Effect[Hunt], verb="pay"):
    """The group discards these resources."""

    resources: Annotated[Mapping[str, int], Amounts("resources")]

    def apply(self, hunt: Hunt) -> None:
        for resource, count in self.resources.items():
            hunt.party.pay(resource, count)

    def affordable(self, hunt: Hunt) -> bool:
        return all(hunt.party.has(resource, count) for resource, count in self.resources.items())


class PayAny(Effect[Hunt], verb="pay-any"):
    """The group discards this many resources of its choice."""

    count: Annotated[int, Number(1, 20)]

    def apply(self, hunt: Hunt) -> None:
        hunt.party.pay_any(self.count)

    def affordable(self, hunt: Hunt) -> bool:
        return hunt.party.has_any(self.count)


class BorrowPalico(Effect[Hunt], verb="borrow-palico"):
    """Each hunter with no Palico, or one such hunter, has a random Palico for this quest."""

    places = ON_A_QUEST
    affects_path = False
    name: Annotated[str, Variant(("each", "one"))]

    def apply(self, hunt: Hunt) -> None:
        hunters.borrow_palicoes(hunt, everyone=self.name == "each")


class RollRewards(Effect[Hunt], verb="roll-rewards"):
    """Each hunter rolls one die on this monster's reward table."""

    name: Annotated[str, Reference("monsters")]

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.hunters:
            hunt.run_as([hunter], [_RollOwnReward(self.name, at=self.at)])


class _RollOwnReward(Effect[Hunt]):
    """Each hunter's die is an effect of its own, so that the explorer merges its results before the next."""

    monster: Annotated[str, Reference("monsters")]

    def apply(self, hunt: Hunt) -> None:
        rewards.roll_one_die(hunt, hunt.actors[0], self.monster)
