"""The abilities that are in play."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects import Ability
    from questwright.games.monster_hunter.rules.hunt import Hunt
    from questwright.games.monster_hunter.rules.party import Hunter


class Active(NamedTuple):
    ability: Ability
    owner: Hunter | None
    period: str
    """How long it lasts. The monster's special rule has the period `special`."""


class InPlay:
    def __init__(self, hunt: Hunt) -> None:
        self._hunt = hunt
        self._by_name: dict[str, list[Active]] = {}
        """By trigger, quantity or switch."""
        self._promised: dict[str, list[Ability]] = {}
        self._begun: list[str] = []
        self._resolving: list[Active] = []

    def add(self, abilities: Iterable[Ability], owner: Hunter | None = None, period: str = "quest") -> None:
        for ability in abilities:
            if ability.manual:
                self._hunt.skip(ability, ability.manual)
            for name in filter(None, (ability.when, ability.switch, *ability.modify, *ability.set)):
                self._by_name[name] = [*self._by_name.get(name, ()), Active(ability, owner, period)]
            if period not in self._begun:
                self._begun.append(period)

    def promise(self, period: str, abilities: Iterable[Ability]) -> None:
        """Have abilities hold through the next such period."""
        if period == "quest":
            self.add(abilities)
        else:
            self._promised.setdefault(period, []).extend(abilities)

    def begin(self, period: str) -> None:
        if period in self._promised:
            self.add(self._promised.pop(period), None, period)

    def end(self, period: str) -> None:
        if period in self._begun:
            self._begun.remove(period)
            lists = self._by_name.items()
            self._by_name = {
                name: kept for name, was in lists if (kept := [a for a in was if a.period != period])
            }

    @property
    def special_is_resolving(self) -> bool:
        return bool(self._resolving) and self._resolving[-1].period == "special"

    def value(self, quantity: str, base: int, hunter: Hunter | None = None) -> int:
        """Return a quantity with every modifier applied."""
        if quantity not in self._by_name:
            return base
        for active in self._by_name[quantity]:
            if self._applies(active, hunter):
                if quantity in active.ability.set:
                    return active.ability.set[quantity]
                base += active.ability.modify[quantity]
        return base if quantity == "threat" else max(0, base)

    def switched(self, switch: str, hunter: Hunter | None = None) -> bool:
        return switch in self._by_name and any(
            self._applies(active, hunter) for active in self._by_name[switch]
        )

    def fire(self, trigger: str, hunter: Hunter | None = None) -> None:
        """Run what waits for a moment. No ability sets itself off, however indirectly."""
        hunt = self._hunt
        if trigger not in self._by_name or not hunt.hunting:
            return
        for active in self._by_name[trigger]:
            waiting = self._by_name.get(trigger, ())
            if (
                _among(active, self._resolving)
                or not _among(active, waiting)
                or not self._applies(active, hunter)
            ):
                continue
            if active.ability.once:
                self._by_name[trigger] = [other for other in waiting if other is not active]
            actor = active.owner or hunter
            self._resolving.append(active)
            hunt.table.emit("ability", ability=active.ability, owner=active.owner)
            try:
                hunt.run_as([actor] if actor else hunt.hunters, active.ability.do)
            finally:
                self._resolving.pop()

    def _applies(self, active: Active, hunter: Hunter | None) -> bool:
        if active.owner and hunter and active.owner is not hunter:
            return False
        if not active.ability.if_:
            return True
        hunt, subject = self._hunt, active.owner or hunter
        actors, hunt.actors = hunt.actors, [subject] if subject else hunt.actors
        holds = active.ability.if_.holds(hunt)
        hunt.actors = actors
        return holds


def _among(active: Active, others: Iterable[Active]) -> bool:
    return any(other is active for other in others)
