"""What lasts from one scenario to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.campaign import Event, PersonalQuest, Requirement, Scenario
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Class, Item, Perk
from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.versions import VERSIONS
from questwright.records import At
from questwright.rules import Scene
from questwright.table import Table


@dataclass(eq=False, slots=True)
class Mercenary:
    """A character's sheet."""

    seat: int
    class_: Class
    name: str
    level: int = 1
    xp: int = 0
    gold: int = 0
    checkmarks: int = 0
    pool: list[AbilityCard] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    perks: list[Perk] = field(default_factory=list)
    quest: PersonalQuest | None = None
    kills: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By monster type and rank."""
    completed: list[str] = field(default_factory=list)
    exhaustions_seen: int = 0
    battle_checkmarks: int = 0
    """Those that came from battle goals, which no event changes."""
    dead: bool = False
    handicaps: list[Handicap] = field(default_factory=list)
    """What events and donations have in store for the next scenario."""

    def __str__(self) -> str:
        return self.name

    def ignores(self, effects: str) -> bool:
        return any(perk.ignore == effects for perk in self.perks)


class Party(Scene[Mercenary]):
    """The party sheet and the world map."""

    def __init__(self, box: Box, table: Table) -> None:
        self.members: list[Mercenary] = []
        super().__init__(table, VOCABULARY.terms, self.members)
        self.box, self.rules = box, table.rules_in_force(VERSIONS)
        self.bench: list[Mercenary] = []
        """The characters that their players have swapped out."""
        self.permanent_death = False
        self.asks_everything = False
        """Whether players are offered even the choices that they seldom want."""
        self.looting = False
        """Whether the effects that are running come from a treasure."""
        self.enhanced: dict[str, AbilityCard] = {}
        """The ability cards that have stickers, by id."""
        self.reputation = 0
        self.marks = 0
        """On the prosperity track."""
        self.achievements: list[str] = []
        self.lost_achievements: list[str] = []
        self.unlocked = [each.id for each in box.in_order() if each.start]
        self.completed: list[str] = []
        self.classes = [each.id for each in box.classes.values() if not each.locked]
        self.designs: list[str] = []
        self.found: Counter[str] = Counter()
        """Copies of items that have come into the game outside the shop's stock."""
        self.emptied: set[At] = set()
        """The treasure tiles that have been looted. A goal tile comes back, with nothing in it."""
        self.events: dict[str, list[Event]] = {"city": [], "road": []}
        """The top card is the last."""
        self.quests: list[PersonalQuest] = []
        self.retirements: Counter[int] = Counter()
        """By seat."""

    @property
    def prosperity(self) -> int:
        return tables.level_at(self.marks, tables.PROSPERITY)

    def free_classes(self, leaving: Mercenary | None = None) -> list[str]:
        taken = [each.class_.id for each in self.members + self.bench if each is not leaving]
        return [name for name in self.classes if name not in taken]

    def pick_one(self, members: Sequence[Mercenary], about: object) -> Mercenary:
        return self.table.decide(None, "who", {f"seat-{each.seat + 1}": each for each in members}, about)

    def holds(self, requirement: Requirement) -> bool:
        held = self.achievements
        return (
            all(each in held for each in requirement.complete)
            and not any(each in held for each in requirement.incomplete)
            and all(each in self.lost_achievements and each not in held for each in requirement.lost)
        )

    def can_play(self, scenario: Scenario) -> bool:
        return (
            scenario.id in self.unlocked
            and scenario.id not in self.completed
            and (not scenario.requires or any(map(self.holds, scenario.requires)))
            and not any(map(self.holds, scenario.blocked_by))
        )

    def copies_left(self, item: Item) -> int:
        return item.copies - sum(item in member.items for member in self.members + self.bench)

    def in_shop(self, item: Item) -> bool:
        stocked = item.id in self.designs or (item.prosperity or 99) <= self.prosperity
        owned = item.copies - self.copies_left(item)
        return (item.copies if stocked else min(item.copies, self.found[item.id])) > owned

    def price(self, item: Item) -> int:
        return max(0, item.cost + tables.price_change(self.reputation))
