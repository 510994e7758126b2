"""Where Gloomhaven's rules may stand. The package `verbs` fills in the verbs."""

from typing import Any

from questwright.records import Json, decode
from questwright.rules import Effect, EffectList, Vocabulary

CHARACTER, MONSTER, REWARD = "character", "monster", "reward"
"""The places: a character's card or item, a monster's card, and all that gives something to the party."""

VOCABULARY = Vocabulary(
    lists={
        "character-abilities": EffectList("Abilities, in the order performed.", 1, 8, CHARACTER, "ability"),
        "monster-abilities": EffectList("Abilities, in the order performed.", 1, 8, MONSTER, "ability"),
        "rewards": EffectList("Effects, in order.", 0, 60, REWARD),
    }
)


def effect(verb: str, value: Json) -> Effect[Any]:
    """Return an effect that the rulebook calls for, from what an author would write."""
    made: Effect[Any] = decode(Effect, {verb: value}, vocabulary=VOCABULARY)
    return made
