"""All of a pack's records."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, TypeVar

from questwright.adventures.model import Adventure
from questwright.games.monster_hunter.model.hunters import (
    Armour,
    ArmourSet,
    AttackCard,
    DamageCard,
    ForgeReference,
    HunterClass,
    Palico,
    Weapon,
)
from questwright.games.monster_hunter.model.monsters import (
    Behaviour,
    Marker,
    Monster,
    Physiology,
    Tag,
)
from questwright.games.monster_hunter.model.quests import (
    Activity,
    ArenaQuest,
    CampaignSettings,
    Quest,
    Resource,
    TimeCard,
    Token,
)
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.records import Card
from questwright.rules import Vocabulary

T = TypeVar("T")
R = TypeVar("R", bound=Card)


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

    vocabulary: ClassVar[Vocabulary] = VOCABULARY

    resources: Mapping[str, Resource]
    tokens: Mapping[str, Token]
    monsters: Mapping[str, Monster]
    physiologies: Mapping[str, Physiology]
    behaviours: Mapping[str, Behaviour]
    markers: Mapping[str, Marker]
    tags: Mapping[str, Tag]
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

    def lender(self, hunter: str) -> str:
        """Return the hunter whose starting attack cards and armour a hunter plays with."""
        record = self.hunters.get(hunter)
        return (record and record.borrows) or hunter

    def starting_deck(self, hunter: str) -> Counter[str]:
        cards = self.attack_cards_of[self.lender(hunter)]
        return Counter({card.id: card.copies for card in cards if card.starting})

    def attack_deck(self, weapon: Weapon) -> Counter[str]:
        """Count the cards of the starting deck after a weapon's swaps, and before its `remove-any`."""
        deck = self.starting_deck(weapon.hunter)
        for swap in weapon.swaps:
            if swap.remove:
                deck[swap.remove] -= swap.count
            if swap.add:
                deck[swap.add] += swap.count
        return deck
