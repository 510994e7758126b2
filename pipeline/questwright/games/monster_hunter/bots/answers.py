"""The shape of a rule of thumb."""

from collections.abc import Callable, Mapping
from typing import Any

from questwright.games.monster_hunter.rules.hunt import Hunt

Answer = Callable[[Hunt, Any, Mapping[str, Any]], str]
"""Picks an option's key, given the hunt, what the question is about, and the options."""
Score = Callable[[Hunt, Any, Any], float]
"""How good an option is, given the hunt, what the question is about, and the option's value."""


def by_score(score: Score) -> Answer:
    """Answer with the first of the best options."""
    return lambda hunt, about, options: max(options, key=lambda key: score(hunt, about, options[key]))
