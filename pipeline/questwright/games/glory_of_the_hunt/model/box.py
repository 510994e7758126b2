"""The records of a Glory of the Hunt pack, and the limits that the rulebook sets on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, Self

from questwright.games.glory_of_the_hunt.model.dice import Dice, Stat
from questwright.games.glory_of_the_hunt.model.layout import Layout
from questwright.games.glory_of_the_hunt.model.vocabulary import VOCABULARY
from questwright.records import At, Card, Json, Languages, Located, Record, Text
from questwright.rules import Effects, Vocabulary

MOST_HUNTERS = 4
HANDS = 2
INVENTORY = 6

Mode = Literal["melee", "ranged", "thrown"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(Located):
    damage: Dice
    range: Dice | None = None
    flaming: bool = False
    ignores_defence: bool = False
    hits_on: int | None = None
    on_hit: Effects = ()


class Weapon(NamedTuple):
    """One way to attack: with an item, with bare hands, or with one of the Monster's attacks."""

    key: str
    name: str
    mode: Mode
    attack: Attack
    source: str
    """The key under which reports count its damage."""
    item: "Item | None" = None

    @property
    def card(self) -> "Item | Attack | None":
        """What a report credits with the attack. Bare hands are no card."""
        return self.item or (self.attack if self.attack.at else None)


BARE_HANDS = Weapon("unarmed", "bare hands", "melee", Attack(damage=Dice(plus=1)), "unarmed")


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterAttack(Attack):
    id: str
    name: Text

    @property
    def mode(self) -> Mode:
        return "ranged" if self.range else "melee"


@dataclass(frozen=True, slots=True, kw_only=True)
class Named(Card):
    name: Text
    story: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Named):
    top_stat: ClassVar[int]

    strength: int
    dexterity: int
    defence: int
    evasion: int
    flammable: bool = False

    def stat(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    def within_limits(self, value: int) -> int:
        return max(1, min(self.top_stat, value))


@dataclass(frozen=True, slots=True, kw_only=True)
class Hunter(Character):
    top_stat = 5

    hp: int
    equipped: tuple[str, ...] = ()
    inventory: tuple[str, ...] = ()

    @property
    def kit(self) -> tuple[str, ...]:
        return self.equipped + self.inventory


@dataclass(frozen=True, slots=True)
class Health:
    """A Monster's HP against one Hunter, two, three and four."""

    by_party: tuple[int, ...]

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        return cls(tuple(map(int, [value] * MOST_HUNTERS if isinstance(value, int | float) else value)))

    def to_json(self) -> Json:
        return list(self.by_party)

    def against(self, hunters: int) -> int:
        return self.by_party[hunters - 1]


@dataclass(frozen=True, kw_only=True)
class Monster(Character):
    top_stat = 10

    hp: Health
    move: Dice
    size: int
    attacks: tuple[MonsterAttack, ...]

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        return tuple(
            Weapon(f"{each.mode}:{each.id}", each.name, each.mode, each, f"{self.id}/attacks/{each.id}")
            for each in self.attacks
        )


@dataclass(frozen=True, kw_only=True)
class Item(Named):
    hands: int = 0
    melee: Attack | None = None
    ranged: Attack | None = None
    thrown: Attack | None = None
    modifiers: Mapping[Stat, int] = field(default_factory=dict)
    use: Effects = ()
    text: Text | None = None
    key: bool = False

    @property
    def attacks(self) -> list[tuple[Mode, Attack]]:
        modes: list[tuple[Mode, Attack | None]]
        modes = [("melee", self.melee), ("ranged", self.ranged), ("thrown", self.thrown)]
        return [(mode, attack) for mode, attack in modes if attack]

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        return tuple(
            Weapon(f"{mode}:{self.id}", self.name, mode, attack, f"items/{self.id}", self)
            for mode, attack in self.attacks
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Event(Named):
    do: Effects
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Trap(Event):
    """An event that may be blocked or dodged."""

    ignores_defence: bool = False


DeckCard = Item | Event


@dataclass(frozen=True, slots=True, kw_only=True)
class Tile(Card):
    name: Text
    grid: Layout
    role: Literal["home", "exit"] | None = None
    cards: int = 0
    locked: bool | None = None
    tile_set: str | None = None

    @property
    def needs_key(self) -> bool:
        return self.role == "exit" if self.locked is None else self.locked


@dataclass(frozen=True, slots=True, kw_only=True)
class TileSet(Record):
    name: Text
    counts: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Box:
    vocabulary: ClassVar[Vocabulary] = VOCABULARY

    hunters: Mapping[str, Hunter]
    monsters: Mapping[str, Monster]
    items: Mapping[str, Item]
    traps: Mapping[str, Trap]
    events: Mapping[str, Event]
    tiles: Mapping[str, Tile]
    tile_sets: Mapping[str, TileSet]

    @property
    def deck(self) -> list[DeckCard]:
        """One of each card that is shuffled into the deck."""
        return [*self.items.values(), *self.traps.values(), *self.events.values()]
