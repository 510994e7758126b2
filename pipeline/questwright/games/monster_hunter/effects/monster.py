"""Effects on the monster and its behaviour deck."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from questwright.games.monster_hunter.effects.base import Counted, Effect, Measured, Named, Phase
from questwright.games.monster_hunter.rules import movement, wounds

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects.wording import Wording
    from questwright.games.monster_hunter.rules.hunt import Hunt


class DamageMonster(Measured, verb="damage-monster"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        wounds.damage_monster(hunt, self.count(hunt))


class HealMonster(Measured, verb="heal-monster"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        if not (hunt.abilities.special_is_resolving and hunt.abilities.switched("no-regain")):
            wounds.heal_monster(hunt, self.count(hunt))


class AfflictMonster(Named, verb="afflict-monster"):
    phases = Phase.QUEST

    def apply(self, hunt: Hunt) -> None:
        wounds.place_token(hunt, self.name)


class AddBreak(Counted, verb="add-break"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        if whole := {part.key: part for part in hunt.monster.parts if not part.broken}:
            wounds.add_break(hunt, hunt.table.decide(hunt.seat, "break", whole), self.count)


class RemoveBreak(Counted, verb="remove-break"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        for part in hunt.monster.parts:
            part.tokens = max(0, part.tokens - self.count)


@dataclass(frozen=True)
class MoveMonster(Effect, verb="move-monster"):
    phases = Phase.HUNTING
    direction: str
    nodes: int
    target: str

    def describe(self, words: Wording) -> str:
        return words.plural(f"move-monster-{self.direction}", self.nodes, target=f"[{self.target}]")

    def apply(self, hunt: Hunt) -> None:
        if target := movement.choose_target(hunt, self.target):
            movement.move_monster(
                hunt, target, self.direction, hunt.abilities.value("special-move", self.nodes)
            )


class LeapTo(Named, verb="leap-to"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        movement.leap_to(hunt, self.name)


class DiscardBehaviours(Counted, verb="discard-behaviours"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        deck = hunt.monster.behaviours
        deck.discard(*deck.deal(self.count))


class ReshuffleBehaviours(Effect, verb="reshuffle-behaviours"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.behaviours.reshuffle()


class RemoveBehaviour(Named, verb="remove-behaviour"):
    phases = Phase.HUNTING
    names = "behaviours"

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.remove_behaviours(lambda card: card.id == self.name)


class AddTrackBehaviours(Counted, verb="add-track-behaviours"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.add_track_behaviours(self.count)


class RemoveTrackBehaviours(Effect, verb="remove-track-behaviours"):
    phases = Phase.HUNTING

    def apply(self, hunt: Hunt) -> None:
        hunt.monster.remove_behaviours(lambda card: card.track is not None)
