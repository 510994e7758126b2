"""Hunters, with their equipment and their cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from questwright.games.monster_hunter.model.parts import Movement, SpecialRule, Unique
from questwright.games.monster_hunter.model.symbols import ELEMENTS
from questwright.records import Card, Located, Record, Text
from questwright.rules import Ability, Effects


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class HunterClass(Unique, Record):
    name: Text
    icon: str = "weapon"
    special: SpecialRule | None = None
    borrows: str | None = None
    """The hunter whose starting attack cards and armour this one plays with."""
    flavour: Text | None = None
    art: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Gear(Unique, Card):
    name: Text
    starting: bool = False
    rarity: int = 1
    armour: int = 0
    resistances: Mapping[str, int] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None
    cost: Mapping[str, int] = field(default_factory=dict)
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Swap(Located):
    remove: str | None = None
    add: str | None = None
    count: int = 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class NamedCards(Located):
    name: Text | None = None
    """With none, any card."""
    count: int = 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PrintedSwaps(Located):
    """Changes to the attack deck whose cards are known only by name."""

    remove: tuple[NamedCards, ...] = ()
    add: tuple[NamedCards, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Weapon(Gear):
    hunter: str
    damage_deck: Mapping[int, int]
    swaps: tuple[Swap, ...] = ()
    remove_any: int = 0
    printed_swaps: PrintedSwaps | None = None
    deviation: int | None = None
    upgrades: str | None = None
    monster: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Armour(Gear):
    slot: str
    hunter: str | None = None
    armour_set: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ArmourSet(Unique, Record):
    name: Text
    monster: str | None = None
    bonus: SpecialRule | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class AttackCard(Unique, Card):
    name: Text
    hunter: str
    starting: bool = False
    agility: int
    stamina: Literal["normal", "end", "none"] = "normal"
    range: int | None = None
    combo: int = 0
    move_first: Movement | None = None
    damage: int = 0
    inflicts: str | None = None
    move_after: Movement | None = None
    break_: int = 0
    armour: int = 0
    do: Effects = ()
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None

    @cached_property
    def symbols(self) -> frozenset[str | None]:
        shown = {
            "elemental-damage": self.inflicts in ELEMENTS,
            "damage-card": self.damage,
            "break": self.break_,
            "armour": self.armour,
            "combo": self.combo,
            "range": self.range,
            "bonus-move": self.move_first or self.move_after,
            "stamina-end": self.stamina == "end",
            "no-stamina": self.stamina == "none",
        }
        return frozenset([self.inflicts, *(symbol for symbol, value in shown.items() if value)])


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DamageCard(Unique, Card):
    value: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Palico(Unique, Card):
    name: Text
    do: Effects
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ForgeReference(Unique, Card):
    hunter: str
    weapons: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()
