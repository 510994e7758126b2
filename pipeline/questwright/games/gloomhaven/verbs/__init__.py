"""Gloomhaven's vocabulary: the abilities on cards, what the party gains, and personal goals."""

from pathlib import Path

from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.verbs import (
    attack,
    bonuses,
    commands,
    goals,
    move,
    shares,
    support,
    triggers,
    world,
)
from questwright.rules.conditions import AllOf, AnyOf, Not
from questwright.rules.flow import Manual, Say
from questwright.rules.tokens import Tokens

__all__ = ["PHRASES", "goals"]

PHRASES = Path(__file__).parent.parent / "phrases"

VOCABULARY.add(
    attack, move, bonuses, support, commands, shares, world, triggers, Say, Manual, phrases=PHRASES
)
VOCABULARY.add(Not, AllOf, AnyOf, Tokens)
