"""The effects that bring abilities into play for a while."""

from typing import Annotated

from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT, ON_A_QUEST
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.games.monster_hunter.verbs.personal import OnStanding
from questwright.rules import Ability, Effect, Voice, Wording
from questwright.rules.values import Nested, Variant
from questwright.sheets.inline import Inline, joined

_PERIODS = ("next-monster-turn", "next-hunter-turn", "next-attack", "quest", "turn", "until-monster-turn")


class During(Effect[Hunt], verb="during"):
    """Abilities that last for a while."""

    places = ON_A_QUEST
    affects_path = False
    period: Annotated[str, Variant(_PERIODS, about="How long they last.")]
    abilities: Annotated[tuple[Ability, ...], Nested("abilities", about="The abilities.")]

    def describe(self, words: Wording) -> Inline:
        inner = words.voiced(Voice.EACH)
        return words.fill(
            f"during-{self.period}", do=joined((each.describe(inner) for each in self.abilities), "; ")
        )

    def apply(self, hunt: Hunt) -> None:
        if self.period == "quest":
            hunt.abilities.add(self.abilities)
        elif self.period in ("turn", "until-monster-turn"):
            hunt.abilities.add(self.abilities, period=self.period)
        else:
            hunt.abilities.promise(self.period, self.abilities)


class OwnNextTurn(OnStanding, verb="own-next-turn"):
    """The hunter has these abilities during their own next turn."""

    places = IN_THE_HUNT
    abilities: Annotated[tuple[Ability, ...], Nested("abilities")]

    def describe(self, words: Wording) -> Inline:
        inner = words.voiced(Voice.YOUR if words.voice is Voice.YOUR else Voice.THAT)
        return words.fill(self.verb, do=joined((each.describe(inner) for each in self.abilities), "; "))

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        hunter.promised += self.abilities
