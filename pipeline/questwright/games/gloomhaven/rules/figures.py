"""Characters, monsters and summons on the map."""

from dataclasses import dataclass, field
from typing import Literal

from questwright.games.gloomhaven.model.abilities import Condition
from questwright.games.gloomhaven.model.campaign import BattleGoal
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.maps import Objective
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action, Item
from questwright.games.gloomhaven.model.monsters import MonsterType
from questwright.games.gloomhaven.rules.modifiers import Modifiers
from questwright.games.gloomhaven.rules.party import Mercenary
from questwright.rules import Ability

RESTING = (99, 100)
"""The initiative of a long rest."""


@dataclass(eq=False, slots=True)
class Bonus:
    """Something that an ability leaves on a figure. It ends with the round unless it is persistent."""

    shield: int = 0
    retaliate: int = 0
    range: int = 1
    attack: int = 0
    persistent: bool = False
    charges: int | None = None
    card: AbilityCard | None = None
    immune: tuple[Condition, ...] = ()
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True, slots=True)
class Profile:
    """The statistics that a monster's card adds to. None is a dash: it cannot move, or cannot attack."""

    move: int | None = None
    attack: int | None = None
    range: int = 0
    targets: int = 1
    pierce: int = 0
    inflict: tuple[Condition, ...] = ()
    advantage: bool = False


@dataclass(eq=False, slots=True)
class Gear:
    """An equipped item."""

    item: Item
    state: Literal["ready", "spent", "consumed"] = "ready"
    uses: int = 0

    @property
    def automatic(self) -> bool:
        return self.item.use == "always" or self.item.charges is not None


@dataclass(eq=False, slots=True, kw_only=True)
class Figure:
    name: str
    mark: str
    """Two or three characters that stand for it on a drawn map."""
    hex: Hex
    health: int
    max_health: int
    modifiers: Modifiers
    flying: bool = False
    immune: tuple[Condition, ...] = ()
    conditions: list[Condition] = field(default_factory=list)
    expiring: list[Condition] = field(default_factory=list)
    """The conditions that it began this turn with, and has not gained again."""
    bonuses: list[Bonus] = field(default_factory=list)
    on_map: bool = True
    acted: bool = False
    hostile: bool = False
    """Whether it is on the monsters' side."""
    controller: "Character | None" = None
    """Who is making it act."""
    inflicted: int = 0
    """The damage of all its attacks so far."""

    def __str__(self) -> str:
        return self.name

    def able(self, hindrance: Condition = "stun") -> bool:
        return self.on_map and "stun" not in self.conditions and hindrance not in self.conditions


@dataclass(eq=False, slots=True, kw_only=True)
class Monster(Figure):
    type: MonsterType
    rank: Literal["normal", "elite", "boss"]
    number: int
    profile: Profile
    summoned: bool = False
    hostile: bool = True


@dataclass(eq=False, slots=True, kw_only=True)
class Obstacle(Figure):
    """One that has hit points. It takes no turn, cannot be moved, and is nobody's ally."""

    objective: Objective


@dataclass(eq=False, slots=True, kw_only=True)
class Character(Figure):
    sheet: Mercenary
    hand: list[AbilityCard]
    gear: list[Gear] = field(default_factory=list)
    played: list[AbilityCard] = field(default_factory=list)
    active: list[tuple[AbilityCard, Action]] = field(default_factory=list)
    discarded: list[AbilityCard] = field(default_factory=list)
    lost: list[AbilityCard] = field(default_factory=list)
    initiative: tuple[int, int] = RESTING
    """That of the leading card, then of the other."""
    battle_goal: BattleGoal | None = None
    coins: int = 0
    xp: int = 0

    @property
    def seat(self) -> int:
        return self.sheet.seat

    @property
    def resting(self) -> bool:
        return self.initiative == RESTING

    def pile(self, lost: bool) -> list[AbilityCard]:
        """Return a pile with the active cards that count as part of it."""
        active = [card for card, action in self.active if action.lost == lost]
        return [*(self.lost if lost else self.discarded), *active]


@dataclass(eq=False, slots=True, kw_only=True)
class Summoned(Figure):
    owner: Character
    card: AbilityCard | None
    profile: Profile


def credited(figure: Figure | None) -> Character | None:
    """Return the character who answers for a figure's deeds."""
    if isinstance(figure, Summoned):
        return figure.owner
    if isinstance(figure, Character):
        return figure
    return figure.controller if figure else None
