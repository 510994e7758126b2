"""The core's verbs for tokens, with the places where they work in a hunt."""

from typing import Annotated, Any

from questwright.games.monster_hunter.model.board import ADJACENT, DISTANCE, NAMES, NODES
from questwright.games.monster_hunter.model.vocabulary import IN_THE_HUNT, ON_A_QUEST
from questwright.games.monster_hunter.rules import movement
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.rules import Condition, Effect, Scene, tokens
from questwright.rules.values import Number, Reference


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


class NearToken(Condition[Hunt], verb="near-token"):
    """The hunter is on a node with this token, or adjacent to one."""

    places = IN_THE_HUNT
    token: Annotated[str, Reference("markers")]

    def holds(self, hunt: Hunt) -> bool:
        hunter = hunt.actors[0]
        near = (hunter.node, *ADJACENT[hunter.node]) if hunter.on_board else ()
        return any(hunt.counters.count(self.token, node) for node in near)


class DriftTokens(Effect[Hunt], verb="drift-tokens"):
    """The tokens of one sort on each node move towards the hunter closest to them. Players break ties."""

    places = IN_THE_HUNT
    token: Annotated[str, Reference("markers", about="The sort of token.")]
    count: Annotated[int, Number(1, 5, about="How many nodes.")]

    def apply(self, hunt: Hunt) -> None:
        if not hunt.standing:
            return
        gaps = [min(DISTANCE[node][hunter.node] for hunter in hunt.standing) for node in NODES]
        # The nearest go first, so that none lands on tokens that have yet to move.
        for start in sorted(NODES, key=gaps.__getitem__):
            if not hunt.counters.count(self.token, start):
                continue
            node = start
            for _ in range(min(self.count, gaps[start])):
                nearer = {NAMES[near]: near for near in ADJACENT[node] if gaps[near] < gaps[node]}
                node = hunt.table.decide(None, "token-node", nearer)
            hunt.counters.move(self.token, start, node)
