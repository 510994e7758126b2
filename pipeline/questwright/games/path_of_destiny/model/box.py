"""The content of a box, as typed records."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, TypeVar

from questwright.games.path_of_destiny.model.lasting import Lasting
from questwright.games.path_of_destiny.model.terms import COLOURS, Colour, Deed, Symbol, Team
from questwright.games.path_of_destiny.model.vocabulary import VOCABULARY
from questwright.records import Card, Located, Record, Text
from questwright.rules import Effects, Vocabulary

C = TypeVar("C", bound=Card)


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedCard(Card):
    name: Text


@dataclass(frozen=True, slots=True)
class Seating(Located):
    """The set-up for one number of players."""

    spots: int
    defeat_threshold: int
    dominance_bonus: int
    head_start: int


@dataclass(frozen=True, slots=True)
class Draft(Located):
    blind: Literal["first", "last"]
    extra_experience: int
    leftovers: Literal["stay", "discard"]


@dataclass(frozen=True, slots=True)
class Dominance(Located):
    tie: Literal["latest-token", "earliest-token"]
    no_tokens: Literal["most-symbols", "first-symbol"]


@dataclass(frozen=True, slots=True)
class CarryOver(Located):
    timeline_cards: int
    symbol_tokens: Literal["none", "inactive", "all"]
    refresh_abilities: bool


@dataclass(frozen=True)
class ExperienceTrack(Located):
    length: int
    unlocks: tuple[int, ...]
    points: Mapping[int, int]
    second_marker: bool = True
    """Whether a second marker goes along the track once the first has reached its end."""

    @property
    def most(self) -> int:
        return 2 * self.length if self.second_marker else self.length

    @cached_property
    def most_points(self) -> int:
        """What its last space scores."""
        return self.points_at(self.length)

    def markers_at(self, experience: int) -> int:
        """Return how many Abilities are unlocked. Only the first Experience marker unlocks any."""
        reached = min(experience, self.length)
        return len([space for space in self.unlocks if space <= reached])

    def points_at(self, experience: int) -> int:
        """Each marker scores the space that it has reached."""
        if experience > self.length:
            return self.most_points + self.points_at(experience - self.length)
        reached = [space for space in self.points if space <= experience]
        return self.points[max(reached)] if reached else 0


@dataclass(frozen=True, slots=True)
class QuestDeal(Located):
    dealt: int
    back_from: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(Record):
    chapters: int
    turns: int
    players: Mapping[int, Seating]
    starting_hand: Mapping[Team, int]
    draft: Draft
    dominance: Dominance
    carry_over: CarryOver
    experience: ExperienceTrack
    side_quests: QuestDeal
    final_tie: Team


@dataclass(frozen=True, slots=True)
class CharacterAbility(Located):
    """What the game calls an Ability: its owner uses it at will, and turns its marker over."""

    name: Text
    do: Effects
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(NamedCard):
    team: Team = "heroes"
    initiative: int
    abilities: tuple[CharacterAbility, ...] = ()
    flavour: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionCard(NamedCard):
    character: str | None = None
    colours: tuple[Colour, ...]
    symbols: tuple[Symbol, ...] = ()
    do: Effects = ()
    text: Text | None = None
    flavour: Text | None = None

    @property
    def multicoloured(self) -> bool:
        return len(self.colours) > 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Tale(Record):
    name: Text
    start: str


@dataclass(frozen=True, slots=True)
class Path(Located):
    symbol: Symbol
    goto: str
    prompt: Text | None = None


@dataclass(frozen=True, kw_only=True)
class TaleCard(NamedCard):
    story: Text
    do: Effects = ()
    text: Text | None = None
    next: str | None = None
    paths: tuple[Path, ...] = ()

    @cached_property
    def active(self) -> list[Symbol]:
        return [path.symbol for path in self.paths]

    @property
    def leads_to(self) -> list[str]:
        return [self.next] if self.next else [path.goto for path in self.paths]


@dataclass(frozen=True, slots=True)
class Space(Located):
    experience: int = 0
    points: int = 0
    dire: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class General(Record):
    name: Text
    colour: Colour
    track: tuple[Space, ...]
    """The spaces above the starting space."""
    banner: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Trait(NamedCard):
    general: str
    passive: Lasting
    flavour: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Weakness(NamedCard):
    general: str
    do: Effects
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, slots=True)
class Goal(Located):
    at_least: int
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SideQuest(NamedCard):
    team: Team
    count: Deed
    front: Goal
    back: Goal
    flavour: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Automa(NamedCard):
    drafts: Literal["most-symbols", "top-spot", "blind"]
    prefers: Literal["highest", "lowest"]
    uses_abilities: bool
    each_turn: Effects = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Ship(Record):
    name: Text
    sextants: int


@dataclass(frozen=True, slots=True)
class Outcome(Located):
    """A face of the Monster die, or the immediate half of a Broken Sextant card."""

    do: Effects = ()
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sextant(NamedCard):
    immediate: Outcome
    permanent: Lasting


@dataclass(frozen=True, slots=True)
class MonsterAction(Located):
    name: Text
    do: Effects
    steps: int
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Monster(NamedCard):
    strength: Mapping[int, int]
    wound_limit: int
    wound_cost: int
    strike: Effects
    actions: Mapping[Colour, MonsterAction]
    die: tuple[Outcome, ...]
    flavour: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class NaglfarCard(NamedCard):
    monster: str
    colours: tuple[Colour, ...]
    do: Effects
    text: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Component(Record):
    name: Text
    count: int
    cards: str | None = None
    in_set: str | None = None


@dataclass(frozen=True, slots=True)
class Box:
    vocabulary: ClassVar[Vocabulary] = VOCABULARY

    action_cards: Mapping[str, ActionCard]
    automas: Mapping[str, Automa]
    characters: Mapping[str, Character]
    components: Mapping[str, Component]
    generals: Mapping[str, General]
    monsters: Mapping[str, Monster]
    naglfar_cards: Mapping[str, NaglfarCard]
    rules: Mapping[str, Rules]
    sextants: Mapping[str, Sextant]
    ships: Mapping[str, Ship]
    side_quests: Mapping[str, SideQuest]
    tale_cards: Mapping[str, TaleCard]
    tales: Mapping[str, Tale]
    traits: Mapping[str, Trait]
    weaknesses: Mapping[str, Weakness]

    def team(self, team: Team) -> list[Character]:
        """Return a side's characters in their starting Initiative order."""
        members = [each for each in self.characters.values() if each.team == team]
        return sorted(members, key=lambda each: each.initiative)

    def cards_of(self, character: str | None) -> list[ActionCard]:
        """Return every copy of a character's starting cards, or of the Main deck's."""
        return list(copies(card for card in self.action_cards.values() if card.character == character))

    @property
    def generals_in_order(self) -> list[General]:
        return sorted(self.generals.values(), key=lambda general: COLOURS.index(general.colour))


def copies(cards: Iterable[C]) -> Iterator[C]:
    return (card for card in cards for _ in range(card.copies))
