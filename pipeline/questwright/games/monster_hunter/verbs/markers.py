"""The core's verbs for tokens, with the places where they work in a hunt."""

from typing import Annotated, Any

from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT, ON_A_QUEST
from questwright.games.monster_hunter.rules import movement
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Condition, Scene, tokens
from questwright.rules.values import Reference


class PlaceTokens(tokens.PlaceTokens, verb="place-tokens"):
    """Place tokens on something, as far as their supply allows. On the board, the players choose a node."""

    places = ON_A_QUEST
    affects_path = False

    def apply(self, scene: Scene[Any]) -> None:
        assert isinstance(scene, Hunt)
        if scene.special_rule_is("no-placing"):
            return
        if self.on == "target-node" and scene.hunting:
            movement.find_target(scene)
        super().apply(scene)


class RemoveTokens(tokens.RemoveTokens, verb="remove-tokens"):
    """Remove up to this many tokens from something. Where it matters, the players choose which."""

    places = IN_THE_HUNT


class Tokens(tokens.Tokens, verb="tokens"):
    """The number of tokens of one sort on something. The monster's include those on its parts."""

    places = IN_THE_HUNT

    def holds(self, scene: Scene[Any]) -> bool:
        counts = [scene.counters.count(self.token, holder) for holder in scene.holders(self.on)]
        return all(map(self.admits, counts or [0]))


class NoTokens(Condition[Hunt], verb="no-tokens"):
    """Something has no token of one sort."""

    places = IN_THE_HUNT
    token: Annotated[str, Reference("markers", about="The sort of token.")]
    on: Annotated[str, tokens.Holder(about="What holds none.")]

    def holds(self, hunt: Hunt) -> bool:
        return not any(hunt.counters.count(self.token, holder) for holder in hunt.holders(self.on))
