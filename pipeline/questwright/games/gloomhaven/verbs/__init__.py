"""Gloomhaven's vocabulary: the abilities on cards, what the party gains, and personal goals."""

from pathlib import Path

from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.verbs import attack, bonuses, goals, move, shares, support, world
from questwright.rules.flow import Manual, Say

__all__ = ["PHRASES", "goals"]

PHRASES = Path(__file__).parent.parent / "phrases"

VOCABULARY.add(attack, move, bonuses, support, shares, world, Say, Manual, phrases=PHRASES)
