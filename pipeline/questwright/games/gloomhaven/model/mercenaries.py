"""Classes, their cards, items and attack modifiers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from questwright.games.gloomhaven.model.abilities import Boost, Condition, Element
from questwright.games.gloomhaven.model.monsters import MonsterCard
from questwright.records import Card, Located, Record, Text
from questwright.rules import Ability, Effects

DeckUse = Literal["characters", "monsters", "bless", "character-curse", "monster-curse"]
Slot = Literal["head", "body", "legs", "one-hand", "two-hands", "small"]


@dataclass(frozen=True, slots=True)
class Modifier(Located):
    value: int | Literal["x2", "miss"] = 0
    copies: int = 1
    rolling: bool = False
    inflict: tuple[Condition, ...] = ()
    push: int = 0
    pull: int = 0
    pierce: int = 0
    heal: int = 0
    infuse: Element | None = None
    add_target: bool = False

    @property
    def extras(self) -> frozenset[tuple[str, object]]:
        """Its effects other than the value."""
        named = ("push", "pull", "pierce", "heal", "infuse", "add_target")
        found = [(name, getattr(self, name)) for name in named] + [(each, True) for each in self.inflict]
        return frozenset(pair for pair in found if pair[1])


Copied = TypeVar("Copied", Modifier, MonsterCard)


def one_by_one(cards: Iterable[Copied]) -> list[Copied]:
    """Return each copy as a card of its own."""
    return [single for card in cards for single in [replace(card, copies=1)] * card.copies]


@dataclass(frozen=True, slots=True, kw_only=True)
class ModifierDeck(Record):
    name: Text
    for_: DeckUse
    cards: tuple[Modifier, ...]


@dataclass(frozen=True, slots=True)
class Perk(Located):
    boxes: int = 1
    remove: tuple[Modifier, ...] = ()
    add: tuple[Modifier, ...] = ()
    ignore: Literal["scenario-effects", "item-effects"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Class(Record):
    name: Text
    hand_size: int
    health: tuple[int, ...]
    locked: bool = False
    perks: tuple[Perk, ...] = ()
    story: Text | None = None
    art: str | None = None


@dataclass(frozen=True, slots=True)
class Action(Located):
    do: Effects = ()
    lost: bool = False
    persistent: bool = False
    charges: int | None = None
    text: Text | None = None
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class AbilityCard(Card):
    name: Text
    class_: str
    initiative: int
    top: Action
    bottom: Action
    level: int | Literal["X"] = 1

    @property
    def from_level(self) -> int:
        return 1 if self.level == "X" else self.level


@dataclass(frozen=True, slots=True)
class Stride(Located):
    """What an item adds to a move."""

    hexes: int = 0
    jump: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Item(Card):
    name: Text
    slot: Slot
    cost: int
    use: Literal["spent", "consumed", "always"]
    prosperity: int | None = None
    random: bool = False
    charges: int | None = None
    minus_ones: int = 0
    do: Effects = ()
    abilities: tuple[Ability, ...] = ()
    on_attack: Boost | None = None
    on_move: Stride | None = None
    shield: int = 0
    disadvantage: bool = False
    text: Text | None = None
    story: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Enhancement(Record):
    """A sticker for a dot on an ability card. It adds a condition or, if it has none, 1 to the number."""

    name: Text
    cost: int
    condition: Condition | None = None
    needs: str | None = None
