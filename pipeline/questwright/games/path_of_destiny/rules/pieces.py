"""The players, the Generals and the Monster in play."""

from collections import Counter
from dataclasses import dataclass, field

from questwright.games.path_of_destiny.model.box import (
    ActionCard,
    Automa,
    Character,
    CharacterAbility,
    General,
    Goal,
    Monster,
    NaglfarCard,
    Sextant,
    SideQuest,
    Trait,
    Weakness,
)
from questwright.games.path_of_destiny.model.terms import (
    PAIR,
    Colour,
    Deed,
    Symbol,
    Team,
)
from questwright.table import Deck


@dataclass(eq=False, slots=True)
class Side:
    """The Heroes together, or the Wild Hunt."""

    team: Team
    points: int = 0
    quests: list[tuple[SideQuest, Goal]] = field(default_factory=list)
    deeds: Counter[Deed] = field(default_factory=Counter)


@dataclass(eq=False, slots=True)
class Player:
    character: Character
    side: Side
    seat: int
    automa: Automa | None = None
    """What plays for it, if no seat does."""
    hand: list[ActionCard] = field(default_factory=list)
    picked: list[ActionCard] = field(default_factory=list)
    """Chosen, and still face down."""
    timeline: list[ActionCard] = field(default_factory=list)
    tokens: Counter[Symbol] = field(default_factory=Counter)
    experience: int = 0
    markers: int = 0
    """How many Abilities are unlocked."""
    used: list[int] = field(default_factory=list)
    """The positions of the Abilities whose marker is turned over."""
    wounds: int = 0
    spot: int | None = None
    """Where in the Pool it drafted this Turn, from 0 at the top."""
    is_hero: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_hero = self.side.team == "heroes"

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def last_cards(self) -> list[ActionCard]:
        return self.timeline[-PAIR:]

    @property
    def ready(self) -> dict[int, CharacterAbility]:
        unlocked = enumerate(self.character.abilities[: self.markers])
        return {position: ability for position, ability in unlocked if position not in self.used}

    def count(self, symbol: Symbol) -> int:
        """Return how many of a Symbol are on the player's Timeline and tokens."""
        count = self.tokens.get(symbol, 0)
        for card in self.timeline:
            count += card.symbols.count(symbol)
        return count


@dataclass(eq=False, slots=True)
class Track:
    """A General with his cards. `height` is 0 on the starting space."""

    general: General
    trait: Trait | None
    weaknesses: Deck[Weakness]
    height: int = 0

    @property
    def at_top(self) -> bool:
        return self.height == len(self.general.track)

    @property
    def dire(self) -> bool:
        return self.height > 0 and self.general.track[self.height - 1].dire


@dataclass(eq=False, slots=True)
class Front:
    """The Generals playmat, and Naglfar beside it."""

    hunt: Player
    tracks: dict[Colour, Track]
    held: list[Weakness] = field(default_factory=list)
    spent: list[Weakness] = field(default_factory=list)
    """The Weaknesses whose once-a-game effect is used. The cards themselves are back in their piles."""
    sextants: list[Sextant] = field(default_factory=list)
    """The face-down pile. Naglfar is in play until it runs out."""
    kept: list[Sextant] = field(default_factory=list)
    discarded: list[Sextant] = field(default_factory=list)
    protected: Track | None = None
    withdrawal_over: bool = False
    """True while the Heroes may use Weaknesses for the second time in a Turn."""


@dataclass(eq=False, slots=True)
class Siege:
    """The Legendary Monster's part of the table."""

    monster: Monster
    naglfar_cards: list[NaglfarCard]
    """The last is the revealed one."""
    spot: int = -1
    """It starts above the Pool."""
    followed: Player | None = None
