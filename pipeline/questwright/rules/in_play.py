"""The abilities that are in play, and what they make of each moment, quantity and switch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from questwright.records import Located
from questwright.rules.abilities import Ability
from questwright.rules.language import Condition
from questwright.rules.terms import Terms


class Host(Protocol):
    """What abilities need of a scene. An actor of None leaves it to the scene whom a rule concerns."""

    @property
    def triggers_abilities(self) -> bool: ...

    def holds_for(self, actor: Any, condition: Condition[Any]) -> bool: ...

    def wanted(self, ability: Ability, owner: Any) -> bool: ...

    def trigger(self, ability: Ability, owner: Any, actor: Any) -> None: ...

    def skip(self, rule: Located, words: str) -> None: ...


@dataclass(eq=False, slots=True)
class Active:
    ability: Ability
    owner: Any = None
    """The one actor to whom it applies, if it is not everyone's."""
    period: str = ""
    """It lasts until this ends."""
    uses: int = 0

    @property
    def spent(self) -> bool:
        if limit := self.ability.limit:
            return self.uses >= limit.times
        return self.ability.once and self.uses > 0


class InPlay:
    def __init__(self, host: Host, terms: Terms) -> None:
        self._host, self._terms = host, terms
        self._by_term: dict[str, list[Active]] = {}
        self._promised: dict[str, list[Ability]] = {}
        self._periods: set[str] = set()
        """Those whose end changes something."""
        self.resolving: list[Active] = []
        """The triggered abilities that are running, the innermost last."""

    def add(self, abilities: Iterable[Ability], owner: Any = None, period: str = "") -> None:
        for ability in abilities:
            if ability.manual:
                self._host.skip(ability, ability.manual)
            for term in ability.terms():
                # A new list, as the old one may be in the middle of being fired.
                self._by_term[term] = [*self._by_term.get(term, ()), Active(ability, owner, period)]
            self._periods.add(period)
            if ability.limit:
                self._periods.add(ability.limit.per)

    def promise(self, period: str, abilities: Iterable[Ability]) -> None:
        """Have abilities hold through the next such period."""
        self._promised.setdefault(period, []).extend(abilities)

    def begin(self, period: str) -> None:
        if period in self._promised:
            self.add(self._promised.pop(period), None, period)

    def end(self, period: str) -> None:
        """Drop what lasted for a period, and start the limits that count within it afresh."""
        if period not in self._periods:
            return
        self._periods.remove(period)
        before, self._by_term = self._by_term, {}
        for term, actives in before.items():
            if kept := [active for active in actives if active.period != period]:
                self._by_term[term] = kept
            for active in kept:
                if active.ability.limit and active.ability.limit.per == period:
                    active.uses = 0
                    self._periods.add(period)

    def about(self, term: str) -> Sequence[Active]:
        """Return the abilities that concern a moment, a quantity or a switch, the oldest first."""
        return self._by_term.get(term, ())

    def value(self, quantity: str, base: int, actor: Any = None) -> int:
        """Return a quantity with every modifier applied. The first ability that sets it has the last word."""
        if not (actives := self._by_term.get(quantity)):
            return base
        for active in actives:
            if self._applies(active, actor):
                if quantity in active.ability.set:
                    return active.ability.set[quantity]
                base += active.ability.modify[quantity]
        least = self._terms.quantities[quantity].least
        return base if least is None else max(least, base)

    def switched(self, switch: str, actor: Any = None) -> bool:
        actives = self._by_term.get(switch)
        return actives is not None and any(self._applies(active, actor) for active in actives)

    def fire(self, moment: str, actor: Any = None) -> None:
        """Run what waits for a moment."""
        for active in self._by_term.get(moment, ()):
            if active.ability.when and self._ready(active, moment, actor):
                self.resolve(active, actor)

    def replaced(self, moment: str, actor: Any = None) -> bool:
        """Run the first ability that takes the place of a moment, and say whether there was one."""
        for active in self.about(moment):
            if active.ability.instead and self._ready(active, moment, actor):
                self.resolve(active, actor)
                return True
        return False

    def usable(self, moment: str, actor: Any = None) -> list[Active]:
        """Return what could run at a moment, for a game that offers it to players and calls `resolve`."""
        return [active for active in self.about(moment) if self._usable(active, moment, actor)]

    def _usable(self, active: Active, moment: str, actor: Any) -> bool:
        """No ability sets itself off, however indirectly, and none runs that an earlier one has ended."""
        if active.spent or active in self.resolving or active not in self.about(moment):
            return False
        return self._applies(active, actor)

    def _ready(self, active: Active, moment: str, actor: Any) -> bool:
        if not (self._host.triggers_abilities and self._usable(active, moment, actor)):
            return False
        return self._host.wanted(active.ability, active.owner)

    def resolve(self, active: Active, actor: Any) -> None:
        active.uses += 1
        self.resolving.append(active)
        try:
            self._host.trigger(active.ability, active.owner, active.owner or actor)
        finally:
            self.resolving.pop()

    def _applies(self, active: Active, actor: Any) -> bool:
        if active.owner and actor and active.owner is not actor:
            return False
        return not active.ability.if_ or self._host.holds_for(active.owner or actor, active.ability.if_)
