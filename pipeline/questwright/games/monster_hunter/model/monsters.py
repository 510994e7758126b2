"""Monsters, with their physiology and behaviour cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from questwright.games.monster_hunter.model.parts import Movement, SpecialRule, Unique
from questwright.records import Card, Located, Record, Text, Verb
from questwright.rules import Ability, Effects


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Monster(Unique, Record):
    name: Text
    species: Text | None = None
    flavour: Text | None = None
    art: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class BodyPart(Located):
    part: str
    arcs: tuple[str, ...]
    armour: int
    break_: int
    do: Effects = ()
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Reward(Located):
    roll: int
    resource: str
    count: int = 1
    break_: str | None = None
    break_arc: str | None = None
    break_count: int = 1
    manual: Text | None = None

    def is_for(self, part: BodyPart) -> bool:
        """Say whether breaking a part earns it."""
        return part.part == self.break_ and (self.break_arc is None or self.break_arc in part.arcs)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Physiology(Unique, Card):
    monster: str
    type: str
    health: int
    resistances: Mapping[str, int | str]
    special: SpecialRule | None = None
    parts: tuple[BodyPart, ...]
    rewards: tuple[Reward, ...]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Marker(Unique, Record):
    """A sort of token that rules place on the monster, a part, a hunter or a node."""

    name: Text
    sorts: tuple[str, ...] = ()
    """The markers for which this is a common name."""
    supply: int | None = None
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Tag(Unique, Record):
    name: Text


class Action(Verb):
    """A symbol of a behaviour card."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Move(Action, verb="move"):
    movement: Movement


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Attack(Action, verb="attack"):
    damage: int
    range: int
    dodge: int
    element: str | None = None
    ailment: str | None = None
    arcs: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Behaviour(Unique, Card):
    name: Text
    monster: str
    track: str | None = None
    deck: str | None = None
    target: str
    part: str | None = None
    tags: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    do: Effects = ()
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None
    hunter_turns: int
    attack_cards: int
    wind_up: Mapping[str, int] | None = None

    @cached_property
    def symbols(self) -> frozenset[str | None]:
        attacks = [action for action in self.actions if isinstance(action, Attack)]
        shown = [self.part, self.track and "tracking"]
        return frozenset([*shown, *(a.element for a in attacks), *(a.ailment for a in attacks)])
