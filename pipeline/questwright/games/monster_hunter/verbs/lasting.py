"""The effect that brings abilities into play for a while."""

from typing import Annotated

from questwright.games.monster_hunter.model.vocabulary import ON_A_QUEST
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Ability, Effect, Voice, Wording
from questwright.rules.values import Nested, Variant
from questwright.sheets.inline import Inline, joined

_PERIODS = ("next-monster-turn", "next-hunter-turn", "next-attack", "quest")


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
        else:
            hunt.abilities.promise(self.period, self.abilities)
