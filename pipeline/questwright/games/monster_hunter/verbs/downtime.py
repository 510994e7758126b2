"""Effects of the activities at the basecamp."""

from typing import Annotated

from questwright.games.monster_hunter.model.symbols import ELEMENTS
from questwright.games.monster_hunter.model.vocabulary import IN_DOWNTIME
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.verbs.personal import Personal
from questwright.rules import Effect
from questwright.rules.values import Number


class SwapResources(Personal, verb="swap-resources"):
    """In downtime: the hunter may swap this many common resources for one other."""

    places = IN_DOWNTIME
    count: Annotated[int, Number(1, 9)]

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


class GainResistance(Personal, verb="gain-resistance"):
    """In downtime: the hunter gains this much resistance to one element for the next quest."""

    places = IN_DOWNTIME
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.actors:
            element = hunt.table.decide(
                hunter.seat, "meal", {element: element for element in ELEMENTS}, hunter
            )
            hunter.meal = {element: self.count}


class ExtraInvestigations(Effect[Hunt], verb="extra-investigations"):
    """In downtime: the group gains this many more attempts at one monster's investigations."""

    places = IN_DOWNTIME
    count: Annotated[int, Number(1, 9)]

    def apply(self, hunt: Hunt) -> None:
        quests = hunt.box.quests
        if slain := {quests[done].monster: quests[done].monster for done in hunt.party.completed}:
            hunt.party.extra_attempts[hunt.table.decide(None, "investigate", slain)] += self.count
