"""The parts that abilities, items and maps have in common."""

from dataclasses import dataclass
from typing import Literal

from questwright.games.gloomhaven.model.hexes import Shape
from questwright.games.gloomhaven.model.places import Patch, Spot, hexes_of
from questwright.records import Located

Element = Literal["fire", "ice", "air", "earth", "light", "dark"]
Condition = Literal[
    "poison", "wound", "immobilize", "disarm", "stun", "muddle", "curse", "invisible", "strengthen", "bless"
]
POSITIVE: tuple[Condition, ...] = ("invisible", "strengthen", "bless")


@dataclass(frozen=True, slots=True)
class Area(Located):
    hexes: tuple[Patch, ...]
    from_: Spot | None = None
    """Where the attacker stands, in a melee area."""

    @property
    def shape(self) -> Shape:
        covered = hexes_of(self.hexes)
        origin = self.from_.hex if self.from_ else covered[0]
        return tuple(each.minus(origin) for each in covered)


@dataclass(frozen=True, slots=True)
class Boost(Located):
    """What an element or an item adds to an attack."""

    element: Element | None = None
    only: Literal["melee", "ranged"] | None = None
    damage: int = 0
    range: int = 0
    targets: int = 0
    pierce: int = 0
    push: int = 0
    pull: int = 0
    inflict: tuple[Condition, ...] = ()
    advantage: bool = False
    xp: int = 0


@dataclass(frozen=True, slots=True)
class Handicap(Located):
    """How characters start a scenario."""

    who: Literal["all", "one"] = "all"
    damage: int = 0
    conditions: tuple[Condition, ...] = ()
    discard: int = 0
    minus_ones: int = 0
    consume_items: int = 0
