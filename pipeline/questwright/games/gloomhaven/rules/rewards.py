"""What an event, a treasure, a scenario or a retirement gives to the party or takes from it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.vocabulary import REWARD
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character
from questwright.games.gloomhaven.rules.party import Party
from questwright.rules import Effect

Key = tuple[str, str]
"""A kind and an id."""


class Reward(Effect[Party]):
    """What concerns characters goes to the party's `actors`: all of them, or a treasure's looter."""

    places: ClassVar[Sequence[str]] = (REWARD,)

    def apply(self, party: Party) -> None:
        party.table.emit("effect", effect=self, looted=party.looting)
        self.give(party)

    def give(self, party: Party) -> None:
        raise NotImplementedError

    def loot(self, fight: Fight, character: Character) -> None:
        """Find it in a treasure."""
        fight.party.looting = True
        fight.party.run_as([character.sheet], [self])
        fight.party.looting = False

    def gifts(self, box: Box) -> Iterable[Key]:
        """Return all that it can bring into a campaign."""
        return ()
