"""What every effect and condition can do, and the shapes that most of them have."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import TYPE_CHECKING, ClassVar

from questwright.records import Located, Verb

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects.wording import Wording
    from questwright.games.monster_hunter.rules.hunt import Hunt


class Phase(Flag):
    GATHERING = auto()
    HUNTING = auto()
    DOWNTIME = auto()
    QUEST = GATHERING | HUNTING
    ANY = GATHERING | HUNTING | DOWNTIME


class Rule:
    """An effect, a condition or an ability."""

    __slots__ = ()
    phases: ClassVar[Phase] = Phase.ANY
    """Where it makes sense."""

    def parts(self) -> Sequence[AnyRule]:
        """Return the rules directly inside this one."""
        return ()

    def describe(self, words: Wording) -> str:
        """Word it as a clause, with no capital and no full stop."""
        raise NotImplementedError


class Effect(Verb, Rule):
    compound: ClassVar[bool] = False
    """Whether it holds other effects, and so needs brackets inside another."""

    def describe(self, words: Wording) -> str:
        return words.say(self.verb)

    def apply(self, hunt: Hunt) -> None:
        raise NotImplementedError

    def affordable(self, hunt: Hunt) -> bool:
        """Say whether the players can pay for it, where it is theirs to choose."""
        return True


class Condition(Verb, Rule):
    def holds(self, hunt: Hunt) -> bool:
        raise NotImplementedError


class Lasting(Located, Rule):
    """An ability."""


AnyRule = Effect | Condition | Lasting
Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class Counted(Effect):
    count: int

    def describe(self, words: Wording) -> str:
        return words.plural(self.verb, self.count)


@dataclass(frozen=True)
class Measured(Effect):
    """An effect whose amount is a number, or a word: `rolled` or `all`."""

    amount: int | str

    def describe(self, words: Wording) -> str:
        if isinstance(self.amount, str):
            return words.say(f"{self.verb}-{self.amount}")
        return words.plural(self.verb, self.amount)

    def count(self, hunt: Hunt) -> int:
        return (
            self.amount if isinstance(self.amount, int) else hunt.rolled if self.amount == "rolled" else 9999
        )


@dataclass(frozen=True)
class Named(Effect):
    """An effect on a symbol, or on a record of the kind that `names` gives."""

    names: ClassVar[str] = ""
    name: str

    def describe(self, words: Wording) -> str:
        return words.say(self.verb, name=words.name(self.names, self.name))


@dataclass(frozen=True)
class OfResources(Effect):
    resources: Mapping[str, int]

    def describe(self, words: Wording) -> str:
        return words.say(self.verb, resources=words.resources(self.resources))


def every(rules: Iterable[AnyRule | None]) -> Iterator[AnyRule]:
    """Yield the rules and all that they hold, at any depth, in reading order."""
    for rule in rules:
        if rule is not None:
            yield rule
            if inner := rule.parts():
                yield from every(inner)
