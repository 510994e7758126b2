"""Monster Hunter's content, as typed records."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeVar

from questwright.games.monster_hunter.effects import Ability, Condition, Effects
from questwright.records import At, Card, Json, Languages, Located, Record, Text, Verb

T = TypeVar("T")
R = TypeVar("R", bound=Card)


class Movement(NamedTuple):
    direction: str
    nodes: int

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        [(direction, nodes)] = value.items()
        return cls(direction, nodes)


class _Unique:
    """A record is the same only as itself, which is quick to test."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Resource(_Unique, Record):
    name: Text
    common: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Token(_Unique, Record):
    type: Literal["track", "hunter"]
    value: int
    copies: int = 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Monster(_Unique, Record):
    name: Text
    species: Text | None = None
    flavour: Text | None = None
    art: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SpecialRule(Located):
    name: Text
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class BodyPart(Located):
    part: str
    arcs: tuple[str, ...]
    armour: int
    break_: int
    do: Effects = ()
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Reward(Located):
    roll: int
    resource: str
    count: int = 1
    break_: str | None = None
    break_count: int = 1
    manual: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Physiology(_Unique, Card):
    monster: str
    type: str
    health: int
    resistances: Mapping[str, int | str]
    special: SpecialRule | None = None
    parts: tuple[BodyPart, ...]
    rewards: tuple[Reward, ...]


class Action(Verb):
    """A symbol of a behaviour card."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Move(Action, verb="move"):
    movement: Movement


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Attack(Action, verb="attack"):
    damage: int
    range: int
    dodge: int
    element: str | None = None
    ailment: str | None = None
    arcs: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Behaviour(_Unique, Card):
    name: Text
    monster: str
    track: str | None = None
    deck: str | None = None
    target: str
    part: str | None = None
    actions: tuple[Action, ...] = ()
    do: Effects = ()
    text: Text | None = None
    hunter_turns: int
    attack_cards: int
    wind_up: Mapping[str, int] | None = None

    @cached_property
    def symbols(self) -> frozenset[str | None]:
        attacks = [action for action in self.actions if isinstance(action, Attack)]
        shown = [self.part, self.track and "tracking"]
        return frozenset([*shown, *(a.element for a in attacks), *(a.ailment for a in attacks)])


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TimeCard(_Unique, Card):
    name: Text
    gem: Literal["blue", "red"]
    do: Effects = ()
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ScoutflyLevel(Located):
    min: int
    max: int

    def band(self, total: int) -> str:
        return "low" if total <= self.min else "high" if total >= self.max else "middle"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Map(Located):
    monster: Mapping[str, str]
    """Its node under `at`, and its `facing`."""
    hunters: tuple[str, ...]
    terrain: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Quest(_Unique, Record):
    name: Text | None = None
    monster: str
    type: str
    physiology: str | None = None
    label: Text | None = None
    difficulty: int | None = None
    key: bool = False
    opening: bool = False
    flavour: Text | None = None
    time_limit: int
    scoutfly_level: ScoutflyLevel
    starts: tuple[int, ...]
    map: Map


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Option(Located):
    prompt: Text | None = None
    if_: Condition | None = None
    if_text: Text | None = None
    do: Effects
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Entry(Located):
    number: int
    title: Text | None = None
    page: int | None = None
    on_start: Effects = ()
    on_start_text: Text | None = None
    story: Text | None = None
    do: Effects = ()
    text: Text | None = None
    options: tuple[Option, ...] = ()

    @cached_property
    def effects(self) -> Effects:
        return (*self.on_start, *self.do, *(effect for option in self.options for effect in option.do))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Adventure(_Unique, Record):
    entries: tuple[Entry, ...]

    @cached_property
    def by_number(self) -> Mapping[int, Entry]:
        return {entry.number: entry for entry in sorted(self.entries, key=lambda entry: entry.number)}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class HunterClass(_Unique, Record):
    name: Text
    icon: str = "weapon"
    flavour: Text | None = None
    art: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Gear(_Unique, Card):
    name: Text
    starting: bool = False
    rarity: int = 1
    armour: int = 0
    resistances: Mapping[str, int] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None
    cost: Mapping[str, int] = field(default_factory=dict)
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Swap(Located):
    remove: str
    add: str
    count: int = 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Weapon(Gear):
    hunter: str
    damage_deck: Mapping[int, int]
    swaps: tuple[Swap, ...] = ()
    upgrades: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Armour(Gear):
    slot: str
    hunter: str | None = None
    armour_set: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ArmourSet(_Unique, Record):
    name: Text
    monster: str | None = None
    bonus: SpecialRule | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class AttackCard(_Unique, Card):
    name: Text
    hunter: str
    starting: bool = False
    agility: int
    stamina: Literal["normal", "end", "none"] = "normal"
    range: int | None = None
    combo: int = 0
    move_first: Movement | None = None
    damage: int = 0
    inflicts: str | None = None
    move_after: Movement | None = None
    break_: int = 0
    armour: int = 0
    do: Effects = ()
    abilities: tuple[Ability, ...] = ()
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DamageCard(_Unique, Card):
    value: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Palico(_Unique, Card):
    name: Text
    do: Effects
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ForgeReference(_Unique, Card):
    hunter: str
    weapons: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Activity(_Unique, Record):
    name: Text
    do: Effects
    text: Text | None = None
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ArenaQuest(_Unique, Record):
    name: Text
    quest: str
    time_limit: int | None = None
    potions: int = 0
    weapons: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()
    flavour: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CampaignSettings(_Unique, Record):
    name: Text
    days: int | None = None
    days_per_extra_box: int
    investigations: int
    activities: int
    flavour: Text | None = None


def copies_of(cards: Iterable[R]) -> list[R]:
    return [card for card in cards for _ in range(card.copies)]


def _by(field_name: str, records: Iterable[T]) -> Mapping[str, Sequence[T]]:
    groups: dict[str, list[T]] = defaultdict(list)
    for record in records:
        groups[getattr(record, field_name)].append(record)
    return groups


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Box:
    """Every kind's records, by id. The groupings give an empty list for a key that has none."""

    resources: Mapping[str, Resource]
    tokens: Mapping[str, Token]
    monsters: Mapping[str, Monster]
    physiologies: Mapping[str, Physiology]
    behaviours: Mapping[str, Behaviour]
    time_cards: Mapping[str, TimeCard]
    quests: Mapping[str, Quest]
    adventures: Mapping[str, Adventure]
    hunters: Mapping[str, HunterClass]
    weapons: Mapping[str, Weapon]
    armour: Mapping[str, Armour]
    armour_sets: Mapping[str, ArmourSet]
    attack_cards: Mapping[str, AttackCard]
    damage_cards: Mapping[str, DamageCard]
    elemental_cards: Mapping[str, DamageCard]
    palicoes: Mapping[str, Palico]
    forge_references: Mapping[str, ForgeReference]
    downtime: Mapping[str, Activity]
    arena_quests: Mapping[str, ArenaQuest]
    campaigns: Mapping[str, CampaignSettings]

    @cached_property
    def behaviours_of(self) -> Mapping[str, Sequence[Behaviour]]:
        return _by("monster", self.behaviours.values())

    @cached_property
    def physiologies_of(self) -> Mapping[str, Sequence[Physiology]]:
        return _by("monster", self.physiologies.values())

    @cached_property
    def quests_of(self) -> Mapping[str, Sequence[Quest]]:
        return _by("monster", sorted(self.quests.values(), key=lambda quest: quest.type))

    @cached_property
    def weapons_of(self) -> Mapping[str, Sequence[Weapon]]:
        return _by("hunter", self.weapons.values())

    @cached_property
    def armour_of(self) -> Mapping[str, Sequence[Armour]]:
        return _by("hunter", self.armour.values())

    @cached_property
    def attack_cards_of(self) -> Mapping[str, Sequence[AttackCard]]:
        return _by("hunter", self.attack_cards.values())

    @cached_property
    def forge_references_of(self) -> Mapping[str, Sequence[ForgeReference]]:
        return _by("hunter", self.forge_references.values())

    @cached_property
    def blue_cards(self) -> Sequence[TimeCard]:
        return copies_of(card for card in self.time_cards.values() if card.gem == "blue")

    @cached_property
    def _blue_cards_of(self) -> Mapping[str, Sequence[TimeCard]]:
        return _by("set", self.blue_cards)

    def blue_deck(self, monster: str, size: int) -> Sequence[TimeCard]:
        """Return one box's blue cards, the monster's own if it has a deck, and those that are in no deck."""
        boxes = sorted(code for code, cards in self._blue_cards_of.items() if len(cards) >= size)
        own = [card.set or "" for card in self.behaviours_of[monster]]
        chosen = next((code for code in (*own, *boxes) if code in boxes), None)
        return [card for card in self.blue_cards if (code := card.set or "") == chosen or code not in boxes]

    def token_values(self, type: str) -> list[int]:
        return [each.value for each in self.tokens.values() if each.type == type for _ in range(each.copies)]

    def physiology_for(self, quest: Quest) -> Physiology:
        if quest.physiology:
            return self.physiologies[quest.physiology]
        return next(card for card in self.physiologies_of[quest.monster] if card.type == quest.type)

    def attack_deck(self, weapon: Weapon) -> Counter[str]:
        """Count the cards of the starting deck after a weapon's swaps."""
        deck = Counter(
            {card.id: card.copies for card in self.attack_cards_of[weapon.hunter] if card.starting}
        )
        for swap in weapon.swaps:
            deck[swap.remove] -= swap.count
            deck[swap.add] += swap.count
        return deck
