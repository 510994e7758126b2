"""Everything on the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from questwright.games.path_of_destiny.model.box import (
    Ability,
    ActionCard,
    Automa,
    Box,
    Character,
    General,
    Goal,
    Monster,
    NaglfarCard,
    Rules,
    Seating,
    Sextant,
    SideQuest,
    TaleCard,
    Trait,
    Weakness,
)
from questwright.games.path_of_destiny.model.terms import (
    PAIR,
    Colour,
    Deed,
    Moment,
    Quantity,
    Rule,
    Symbol,
    Team,
)
from questwright.games.path_of_destiny.rules import automa
from questwright.games.path_of_destiny.verbs import Change, Effects, Lasting
from questwright.table import Deck, Table

T = TypeVar("T")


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

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def is_hero(self) -> bool:
        return self.side.team == "heroes"

    @property
    def last_cards(self) -> list[ActionCard]:
        return self.timeline[-PAIR:]

    @property
    def ready(self) -> dict[int, Ability]:
        unlocked = enumerate(self.character.abilities[: self.markers])
        return {position: ability for position, ability in unlocked if position not in self.used}

    def count(self, symbol: Symbol) -> int:
        """Return how many of a Symbol are on the player's Timeline and tokens."""
        return self.tokens[symbol] + sum(card.symbols.count(symbol) for card in self.timeline)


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


@dataclass(eq=False, slots=True)
class Siege:
    """The Legendary Monster's part of the table."""

    monster: Monster
    naglfar_cards: list[NaglfarCard]
    """The last is the revealed one."""
    spot: int = -1
    """It starts above the Pool."""
    followed: Player | None = None


@dataclass(eq=False, slots=True)
class State:
    table: Table
    box: Box
    rules: Rules
    seating: Seating
    players: list[Player]
    """The Heroes by seat, then the Wild Hunt."""
    order: list[Player]
    deck: Deck[ActionCard]
    page: TaleCard
    pool: list[list[ActionCard]]
    front: Front | None = None
    siege: Siege | None = None
    boxed: list[ActionCard] = field(default_factory=list)
    """Starting cards that have left the game."""
    chapter: int = 0
    turn: int = 0
    destiny: list[Symbol | None] = field(default_factory=list)
    """Where each of this Chapter's Destiny tokens went; None was set aside."""
    leaders: list[Player] = field(default_factory=list)
    this_turn: list[Change] = field(default_factory=list)

    @property
    def heroes(self) -> list[Player]:
        return [player for player in self.players if player.is_hero]

    @property
    def speaker(self) -> Player:
        """The Hero who answers when the Heroes decide together."""
        return self.players[0]

    @property
    def sides(self) -> list[Side]:
        return [self.speaker.side, *([self.front.hunt.side] if self.front else [])]

    @property
    def active(self) -> list[Symbol]:
        return [path.symbol for path in self.page.paths]

    def choose(self, player: Player, question: str, options: Mapping[str, T], about: object = None) -> T:
        if player.automa:
            return options[automa.answer(self, player, player.automa, question, options)]
        return self.table.decide(player.seat, question, options, about)

    def resolve(self, effects: Effects, owner: Player | None = None) -> None:
        for effect in effects:
            effect.apply(self, owner)

    def lasting_cards(self) -> list[tuple[Trait | Sextant, Lasting]]:
        """Return the kept Broken Sextant cards and the Traits that are in effect."""
        if not (front := self.front):
            return []
        cards: list[tuple[Trait | Sextant, Lasting]] = [(card, card.permanent) for card in front.kept]
        cards += [(t.trait, t.trait.passive) for t in front.tracks.values() if t.trait and t.dire]
        changes = [*self.this_turn, *(lasting for _, lasting in cards)]
        if front.protected and any(change.rule == "ignore-protected-trait" for change in changes):
            return [pair for pair in cards if pair[0] is not front.protected.trait]
        return cards

    def holds(self, rule: Rule) -> bool:
        return any(change.rule == rule for change in self._changes())

    def forbids(self, player: Player, rule: Rule) -> bool:
        """Say whether a rule that binds only Heroes holds for a player."""
        return player.is_hero and self.holds(rule)

    def modified(self, quantity: Quantity, base: int) -> int:
        return max(0, base + sum(change.modify.get(quantity, 0) for change in self._changes()))

    def trigger(self, moment: Moment) -> None:
        for card, lasting in self.lasting_cards():
            if lasting.when == moment:
                self.table.saw(card)
                self.table.emit("triggered", card=card)
                self.resolve(lasting.do)

    def _changes(self) -> list[Change]:
        return [*self.this_turn, *(lasting for _, lasting in self.lasting_cards())]
