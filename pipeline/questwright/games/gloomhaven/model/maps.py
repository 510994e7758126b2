"""A scenario's map."""

from dataclasses import dataclass
from typing import Literal

from questwright.games.gloomhaven.model.abilities import Condition
from questwright.games.gloomhaven.model.places import Patch, Spot
from questwright.records import Located, Text
from questwright.rules import Effects

PARTY_SIZES = (2, 3, 4)
Rank = Literal["none", "normal", "elite"]


@dataclass(frozen=True, slots=True)
class Room(Located):
    hexes: tuple[Patch, ...]
    name: Text | None = None
    story: Text | None = None


@dataclass(frozen=True, slots=True)
class Placement(Located):
    monster: str
    hex: Spot
    ranks: tuple[Rank, ...] = ("normal", "normal", "normal")
    round: int | None = None
    """It is spawned at the start of this round, and is not set up with its room."""

    def rank(self, characters: int) -> Rank:
        return self.ranks[PARTY_SIZES.index(characters)]


@dataclass(frozen=True, slots=True)
class Treasure(Located):
    hex: Spot
    goal: bool = False
    do: Effects = ()


@dataclass(frozen=True, slots=True)
class Objective(Located):
    """An obstacle with hit points. It is an enemy, unless the party must `protect` it."""

    name: Text
    hex: Spot
    health: int
    protect: bool = False


@dataclass(frozen=True, slots=True)
class Map(Located):
    rooms: tuple[Room, ...]
    starts: tuple[Patch, ...]
    doors: tuple[Spot, ...] = ()
    locked: tuple[Spot, ...] = ()
    plates: tuple[Spot, ...] = ()
    objectives: tuple[Objective, ...] = ()
    walls: tuple[Patch, ...] = ()
    obstacles: tuple[Patch, ...] = ()
    traps: tuple[Patch, ...] = ()
    trap_conditions: tuple[Condition, ...] = ()
    hazardous: tuple[Patch, ...] = ()
    difficult: tuple[Patch, ...] = ()
    coins: tuple[Patch, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    monsters: tuple[Placement, ...] = ()

    @property
    def terrain(self) -> dict[str, tuple[Patch, ...]]:
        """The overlay tiles, by the name of their icon."""
        return {
            "obstacle": self.obstacles,
            "trap": self.traps,
            "hazardous": self.hazardous,
            "difficult": self.difficult,
        }
