"""Effects that win back time, or add to what a quest earns."""

from typing import Annotated

from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT
from questwright.games.monster_hunter.rules import rewards
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Effect
from questwright.rules.values import Number, Reference


class ReturnTime(Effect[Hunt], verb="return-time"):
    """The players shuffle up to this many discarded time cards into the deck, but not the latest drawn."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        time = hunt.time
        for _ in range(self.count):
            cards = {card.id: card for card in time.deck.discards if card is not time.drawn}
            if not (card := hunt.table.decide(None, "return-time", {**cards, "-": None})):
                return
            time.deck.discards.remove(card)
            time.deck.shuffle_in(card)


class ChooseReward(Effect[Hunt], verb="choose-reward"):
    """Each hunter gains one resource of their choice from this monster's reward table."""

    places = IN_THE_HUNT
    name: Annotated[str, Reference("monsters")]

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.hunters:
            rewards.pick_one(hunt, hunter, self.name)


class FreeDowntime(Effect[Hunt], verb="free-downtime"):
    """After this quest of a campaign, the group has this many days of downtime that cost no day."""

    places = IN_THE_HUNT
    count: Annotated[int, Number(1, 3)]

    def apply(self, hunt: Hunt) -> None:
        hunt.party.free_days += self.count
