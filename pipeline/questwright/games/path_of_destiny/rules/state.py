"""Everything on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from questwright.games.path_of_destiny.model.box import (
    ActionCard,
    Box,
    Rules,
    Seating,
    Sextant,
    TaleCard,
    Trait,
)
from questwright.games.path_of_destiny.model.lasting import Lasting
from questwright.games.path_of_destiny.model.terms import (
    Symbol,
)
from questwright.games.path_of_destiny.model.vocabulary import TERMS
from questwright.games.path_of_destiny.rules import automa
from questwright.games.path_of_destiny.rules.pieces import Front, Player, Side, Siege
from questwright.games.path_of_destiny.rules.versions import VERSIONS
from questwright.rules import Ability, Effects, Scene
from questwright.rules.in_play import InPlay
from questwright.table import Deck, Table

T = TypeVar("T")


@dataclass(eq=False)
class State(Scene[Player]):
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
    this_turn: list[Lasting] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__init__(self.table, TERMS)
        self.version = self.table.rules_in_force(VERSIONS)

    @property
    def most_experience(self) -> int:
        track = self.rules.experience
        return track.most if self.version.gray_marker else track.length

    @property
    def owner(self) -> Player | None:
        """Whose effects are being resolved. A Tale card, a Weakness and the like have no owner."""
        return self.actors[0] if self.actors else None

    @cached_property
    def heroes(self) -> list[Player]:
        return [player for player in self.players if player.is_hero]

    @cached_property
    def speaker(self) -> Player:
        """The Hero who answers when the Heroes decide together."""
        return self.players[0]

    @property
    def sides(self) -> list[Side]:
        return [self.speaker.side, *([self.front.hunt.side] if self.front else [])]

    @property
    def active(self) -> list[Symbol]:
        return self.page.active

    def choose(self, player: Player, question: str, options: Mapping[str, T], about: object = None) -> T:
        if player.automa:
            return options[automa.answer(player, player.automa, question, options, self.active, self.pool)]
        return self.table.decide(player.seat, question, options, about)

    def resolve(self, effects: Effects, owner: Player | None = None) -> None:
        self.run_as([owner] if owner else [], effects)

    def lasting_cards(self) -> list[tuple[Trait | Sextant, Lasting]]:
        """Return the kept Broken Sextant cards and the Traits that are in effect."""
        if not (front := self.front):
            return []
        cards: list[tuple[Trait | Sextant, Lasting]] = [(card, card.permanent) for card in front.kept]
        cards += [(t.trait, t.trait.passive) for t in front.tracks.values() if t.trait and t.dire]
        switches = [change.rule for change in self.this_turn] + [lasting.rule for _, lasting in cards]
        if front.protected and "ignore-protected-trait" in switches:
            return [pair for pair in cards if pair[0] is not front.protected.trait]
        return cards

    def update_abilities(self) -> None:
        """Put the lasting rules in play afresh, whenever a General, Naglfar or a card has changed them.

        A moment that is being resolved goes on with the rules that were in play when it began.
        """
        self.abilities = InPlay(self, TERMS)
        self.abilities.add(self.this_turn)
        for card, lasting in self.lasting_cards():
            self.abilities.add([lasting], owner=card)

    def end_turns_changes(self) -> None:
        if self.this_turn:
            self.this_turn.clear()
            self.update_abilities()

    def forbids(self, player: Player, switch: str) -> bool:
        """Say whether a rule that binds only Heroes holds for a player."""
        return player.is_hero and self.abilities.switched(switch)

    def trigger(self, ability: Ability, owner: Any, actor: Any) -> None:
        """A lasting rule is owned by its card, and its effects name their own players."""
        self.table.saw(owner)
        self.table.emit("triggered", card=owner)
        self.resolve(ability.do)
