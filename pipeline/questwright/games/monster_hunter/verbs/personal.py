"""The shapes of effects that concern hunters one by one."""

from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter
from questwright.rules import Effect


class Personal(Effect[Hunt]):
    """Its phrase says whom it concerns, in the blank `{who}`."""


class OnStanding(Personal):
    """It passes over a hunter who has fainted."""

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.standing_actors():
            self.affect(hunt, hunter)

    def affect(self, hunt: Hunt, hunter: Hunter) -> None:
        raise NotImplementedError
