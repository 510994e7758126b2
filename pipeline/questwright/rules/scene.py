"""What rules act on. A game's own state is a subclass, and its verbs reach the rest through that."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from questwright.records import Located
from questwright.rules.abilities import Ability
from questwright.rules.counters import Counters
from questwright.rules.dice import Dice
from questwright.rules.in_play import InPlay
from questwright.rules.language import Condition, Effect
from questwright.rules.terms import Terms
from questwright.rules.values import ALL, ROLLED
from questwright.table.table import Table

Actor = TypeVar("Actor")
_MORE_THAN_ANY = 9999


class Scene(Generic[Actor]):
    """The state that effects act on.

    Its events are `roll` (with `result`), `say` and `manual` (`words`), and `ability` (`ability`, `owner`).
    """

    def __init__(
        self, table: Table, terms: Terms, everyone: Sequence[Actor] = (), fixed_dice: Sequence[int] = ()
    ) -> None:
        self.table, self.everyone = table, everyone
        self.actors = everyone
        """Those whom an effect concerns."""
        self.abilities = InPlay(self, terms)
        self.counters = Counters()
        self.links: tuple[int, ...] = ()
        """The entries to which a manual rule may lead."""
        self._roll: tuple[int, Located | None] = (0, None)
        self._fixed_dice = list(reversed(fixed_dice))

    @property
    def seat(self) -> int | None:
        """Who makes an effect's choices. None is the whole group."""
        return None

    @property
    def triggers_abilities(self) -> bool:
        """False while no moment sets anything off."""
        return True

    @property
    def rolled(self) -> int:
        """The result of the innermost die table that is being resolved."""
        return self._roll[0]

    def holders(self, word: str) -> Sequence[Hashable]:
        """Return what a rule means by a word such as `monster` or `node`, as holders of tokens."""
        return [word]

    def tags(self, word: str) -> Collection[str]:
        """Return the tags of what a rule means by a word."""
        return ()

    def run(self, effects: Iterable[Effect[Any]]) -> None:
        for effect in effects:
            self.table.step()
            effect.apply(self)

    def run_as(self, actors: Sequence[Actor], effects: Iterable[Effect[Any]]) -> None:
        earlier, self.actors = self.actors, actors
        try:
            self.run(effects)
        finally:
            self.actors = earlier

    def run_with_roll(self, total: int, rule: Located, effects: Iterable[Effect[Any]]) -> None:
        """Run effects in which `rolled` is the total that was rolled for a rule."""
        earlier, self._roll = self._roll, (total, rule)
        try:
            self.run(effects)
        finally:
            self._roll = earlier

    def can_afford(self, effects: Iterable[Effect[Any]]) -> bool:
        return all(effect.affordable(self) for effect in effects)

    def holds_for(self, actor: Actor | None, condition: Condition[Any]) -> bool:
        earlier = self.actors
        self.actors = [actor] if actor else earlier
        try:
            return condition.holds(self)
        finally:
            self.actors = earlier

    def wanted(self, ability: Ability, owner: Actor | None) -> bool:
        """Say whether an ability that could run does so. A game may let its owner save it for later."""
        return True

    def trigger(self, ability: Ability, owner: Actor | None, actor: Actor | None) -> None:
        self.table.emit("ability", ability=ability, owner=owner)
        self.run_as([actor] if actor else self.everyone, ability.do)

    def amount(self, written: int | str) -> int:
        """Return the number that a `Number` field stands for."""
        if written == ROLLED:
            return self.rolled
        return _MORE_THAN_ANY if written == ALL else int(written)

    def roll(self, dice: Dice, rule: Located, alike: Sequence[Collection[int]] = ()) -> int:
        """Roll for a rule, and return the total. The set-up may have fixed the first dice.

        `alike` has the groups of totals that the rule treats alike, which saves the explorer work.
        """
        total = 0
        for _ in range(dice.number):
            total += self._fixed_dice.pop() if self._fixed_dice else self.table.roll(dice.sides)
        self.table.emit("roll", result=total)
        return total

    def skip(self, rule: Located, words: str) -> None:
        """Pass over a manual rule."""
        self.table.skip(rule)
        self.table.emit("manual", words=words)
