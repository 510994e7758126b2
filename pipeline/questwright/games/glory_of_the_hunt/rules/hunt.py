"""Everything on the table in one game."""

from dataclasses import dataclass
from typing import NamedTuple

from questwright.games.glory_of_the_hunt.model.box import Box, DeckCard, Hunter, Item, Monster, Tile
from questwright.games.glory_of_the_hunt.model.dice import Dice
from questwright.games.glory_of_the_hunt.model.layout import Square
from questwright.games.glory_of_the_hunt.rules.board import Board, Pile
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.rules import Scene
from questwright.table import Deck, Table


@dataclass(frozen=True, slots=True)
class Lineup:
    """What the players agree before the game."""

    party: tuple[Hunter, ...]
    monster: Monster
    monster_size: int
    rival_glory: bool
    """Whether a Hunter scores for hurting a Hunter of another team."""
    rounds: int


@dataclass(slots=True)
class Done:
    """What the figure whose turn it is has done so far."""

    moved: bool = False
    attacked: bool = False
    equipped: bool = False


class Cause(NamedTuple):
    source: str
    """The key under which reports count the damage."""
    by: Figure | None = None


class Action(NamedTuple):
    """An option other than a move or an attack. `verb` is the first word of its key."""

    verb: str
    item: Item | None = None
    other: Figure | None = None

    @property
    def key(self) -> str:
        if self.item:
            return f"{self.verb}:{self.item.id}"
        return f"{self.verb}:{self.other.seat + 1}" if self.other else self.verb


def keyed(actions: list[Action]) -> dict[str, Action]:
    return {action.key: action for action in actions}


class Hunt(Scene[Figure]):
    def __init__(self, box: Box, lineup: Lineup, table: Table) -> None:
        super().__init__(table, box.vocabulary.terms)
        self.box, self.lineup = box, lineup
        self.hunters = [
            Figure(seat, hunter, hunter.hp, hunter.hp) for seat, hunter in enumerate(lineup.party)
        ]
        hp = lineup.monster.hp.against(len(self.hunters))
        self.monster = Figure(len(self.hunters), lineup.monster, hp, hp, lineup.monster_size)
        self.figures = [*self.hunters, self.monster]
        """By seat."""
        self.order = list(self.figures)
        self.round = 0
        self.board = Board()
        self.tiles: Deck[Tile] = Deck(table, ())
        self.cards: Deck[DeckCard] = Deck(table, ())
        self.done = Done()
        self.cause = Cause("")
        """What has brought about the effects that are being resolved."""
        self.refusals: dict[tuple[Figure, Figure], int] = {}
        """The round in which an offer from one Hunter to another was last turned down."""

    @property
    def affected(self) -> Figure:
        """The one figure whom the effects that are being resolved concern."""
        return self.actors[0]

    def roll_dice(self, dice: Dice) -> int:
        return dice.roll(self.table.roll)

    def others(self, figure: Figure) -> list[Figure]:
        """Return every other figure on the map."""
        return [other for other in self.figures if other.state == "in-play" and other is not figure]

    def taken(self, figure: Figure) -> dict[Square, Figure]:
        """Return the squares on which other figures stand."""
        taken = {}
        for other in self.figures:
            if other.state == "in-play" and other is not figure:
                for square in other.squares:
                    taken[square] = other
        return taken

    def deal(self, pile: Pile, count: int) -> None:
        """Deal face down, as far as the deck lasts."""
        dealt = self.cards.deal(count)
        pile.face_down += dealt
        self.table.emit("dealt", count=len(dealt), tile=pile.tile)

    def agrees(self, asked: Figure, asker: Figure, question: str, about: object) -> bool:
        agreed = self.table.decide(asked.seat, question, {"yes": True, "no": False}, about)
        if not agreed:
            self.refusals[asker, asked] = self.round
        return agreed
