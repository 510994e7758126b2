"""The content of a Gloomhaven pack, as typed records."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from questwright.games.gloomhaven.model.campaign import (
    Achievement,
    BattleGoal,
    Event,
    Marker,
    PersonalQuest,
    Region,
    Scenario,
)
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Class, Enhancement, Item, ModifierDeck
from questwright.games.gloomhaven.model.monsters import MonsterDeck, MonsterType
from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.rules import Vocabulary


@dataclass(frozen=True, slots=True)
class Box:
    vocabulary: ClassVar[Vocabulary] = VOCABULARY

    ability_cards: Mapping[str, AbilityCard]
    achievements: Mapping[str, Achievement]
    battle_goals: Mapping[str, BattleGoal]
    classes: Mapping[str, Class]
    enhancements: Mapping[str, Enhancement]
    events: Mapping[str, Event]
    items: Mapping[str, Item]
    markers: Mapping[str, Marker]
    modifier_decks: Mapping[str, ModifierDeck]
    monster_decks: Mapping[str, MonsterDeck]
    monsters: Mapping[str, MonsterType]
    personal_quests: Mapping[str, PersonalQuest]
    regions: Mapping[str, Region]
    scenarios: Mapping[str, Scenario]

    def in_order(self) -> list[Scenario]:
        """Return the scenarios as the book numbers them."""
        return sorted(self.scenarios.values(), key=lambda each: (each.number is None, each.number, each.id))

    def cards_of(self, class_id: str) -> list[AbilityCard]:
        cards = (card for card in self.ability_cards.values() if card.class_ == class_id)
        return sorted(cards, key=lambda card: (card.from_level, card.level == "X", card.id))
