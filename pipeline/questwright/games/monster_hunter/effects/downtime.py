"""Effects of the activities at the basecamp."""

from __future__ import annotations

from typing import TYPE_CHECKING

from questwright.games.monster_hunter.effects.base import Counted, Phase
from questwright.games.monster_hunter.symbols import ELEMENTS

if TYPE_CHECKING:
    from questwright.games.monster_hunter.rules.hunt import Hunt


class SwapResources(Counted, verb="swap-resources"):
    phases = Phase.DOWNTIME

    def apply(self, hunt: Hunt) -> None:
        common = {resource.id: resource.id for resource in hunt.box.resources.values() if resource.common}
        for hunter in hunt.actors:
            if sum(hunter.inventory[resource] for resource in common) < self.count:
                continue
            if wanted := hunt.table.decide(hunter.seat, "swap-for", {**common, "-": ""}, hunter):
                for _ in range(self.count):
                    held = {resource: resource for resource in common if hunter.inventory[resource]}
                    hunter.inventory[hunt.table.decide(hunter.seat, "pay", held, hunter)] -= 1
                hunt.party.gain([hunter], {wanted: 1})


class GainResistance(Counted, verb="gain-resistance"):
    phases = Phase.DOWNTIME

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.actors:
            element = hunt.table.decide(
                hunter.seat, "meal", {element: element for element in ELEMENTS}, hunter
            )
            hunter.meal = {element: self.count}


class ExtraInvestigations(Counted, verb="extra-investigations"):
    phases = Phase.DOWNTIME

    def apply(self, hunt: Hunt) -> None:
        quests = hunt.box.quests
        if slain := {quests[done].monster: quests[done].monster for done in hunt.party.completed}:
            hunt.party.extra_attempts[hunt.table.decide(None, "investigate", slain)] += self.count
