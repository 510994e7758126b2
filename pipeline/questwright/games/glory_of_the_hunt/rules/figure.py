"""A Hunter or the Monster in play."""

from dataclasses import dataclass, field
from typing import Literal

from questwright.games.glory_of_the_hunt.model.box import HANDS, Hunter, Item, Monster
from questwright.games.glory_of_the_hunt.model.dice import D6, Dice, Stat
from questwright.games.glory_of_the_hunt.model.layout import Square
from questwright.games.glory_of_the_hunt.rules.board import footprint


@dataclass(slots=True)
class Change:
    """A stat modifier that a card has left behind."""

    stat: Stat
    by: int
    turns: float


@dataclass(eq=False, slots=True)
class Figure:
    seat: int
    profile: Hunter | Monster
    hp: int
    max_hp: int
    size: int = 1
    state: Literal["waiting", "in-play", "escaped", "dead"] = "waiting"
    square: Square = (0, 0)
    """The top left square of its base. It means nothing until the figure is in play."""
    hands: list[Item] = field(default_factory=list)
    inventory: list[Item] = field(default_factory=list)
    glory: int = 0
    team: list["Figure"] = field(default_factory=list, repr=False)
    """One list that all members share. A figure in no team is alone in it."""
    burning_for: int = 0
    lit_by: "Figure | None" = field(default=None, repr=False)
    flammable_for: float = 0
    changes: list[Change] = field(default_factory=list)
    is_hunter: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_hunter = isinstance(self.profile, Hunter)
        self.team = [self]

    def __str__(self) -> str:
        return self.profile.name

    @property
    def in_play(self) -> bool:
        return self.state == "in-play"

    @property
    def squares(self) -> tuple[Square, ...]:
        return (self.square,) if self.size == 1 else footprint(self.square, self.size)

    @property
    def move(self) -> Dice:
        return self.profile.move if isinstance(self.profile, Monster) else D6

    @property
    def carried(self) -> list[Item]:
        return self.hands + self.inventory

    @property
    def free_hands(self) -> int:
        return HANDS - sum(item.hands for item in self.hands)

    @property
    def has_key(self) -> bool:
        return any(item.key for item in self.carried)

    @property
    def flammable(self) -> bool:
        return self.profile.flammable or self.flammable_for > 0

    @property
    def score(self) -> int:
        """Its Glory Points together with those of its team."""
        return sum(member.glory for member in self.team)

    def stat(self, stat: Stat) -> int:
        """Sum every modifier, and only then keep the result within the limits."""
        value: int = getattr(self.profile, stat)
        for item in self.hands:
            if item.modifiers:
                value += item.modifiers.get(stat, 0)
        for change in self.changes:
            if change.stat == stat:
                value += change.by
        return value if 1 <= value <= self.profile.top_stat else self.profile.within_limits(value)

    def modify(self, stat: Stat, by: int, turns: float) -> None:
        self.changes.append(Change(stat, by, turns))

    def give_up(self, item: Item) -> None:
        """Of two copies, the one in the inventory goes."""
        (self.inventory if item in self.inventory else self.hands).remove(item)

    def count_down(self) -> None:
        """Take a turn off everything that lasts for some turns, but for fire."""
        self.flammable_for = max(0, self.flammable_for - 1)
        for change in self.changes:
            change.turns -= 1
        self.changes = [change for change in self.changes if change.turns > 0]
