"""Where Gloomhaven's rules may stand. The package `verbs` fills in the verbs."""

from typing import Any

from questwright.records import Json, decode
from questwright.rules import Effect, EffectList, Moment, Quantity, Terms, Vocabulary

CHARACTER, MONSTER, GRANTED, TRIGGERED, REWARD = "character", "monster", "granted", "triggered", "reward"
"""The places: a character's card or item, a monster's card, what one figure has another do, what a lasting
rule sets off, and all that gives something to the party."""

_PERSONAL = ("turn-start", "turn-end", "attacked", "kill", "death", "rest", "loot", "door")

VOCABULARY = Vocabulary(
    Terms(
        moments={
            "round-start": Moment(),
            "round-end": Moment(),
            **dict.fromkeys(_PERSONAL, Moment(personal=True)),
            "damage": Moment(personal=True, replaceable=True),
        },
        quantities={
            "attack": Quantity("The value of each of the figure's attacks.", "figure", "attack"),
            "move": Quantity("The movement points of each of its moves.", "figure", "move"),
            "shield": Quantity("Its shield.", "figure", "shield"),
        },
        periods=("turn", "round", "scenario"),
        holders=("self", "scenario"),
    ),
    {
        "character-abilities": EffectList("Abilities, in the order performed.", 1, 8, CHARACTER, "ability"),
        "monster-abilities": EffectList("Abilities, in the order performed.", 1, 8, MONSTER, "ability"),
        "granted-abilities": EffectList("Abilities, in the order performed.", 1, 8, GRANTED, "ability"),
        "effects": EffectList("What a lasting rule sets off, in order, or nothing.", 0, 8, TRIGGERED),
        "rewards": EffectList("Effects, in order.", 0, 60, REWARD),
    },
)


def effect(verb: str, value: Json) -> Effect[Any]:
    """Return an effect that the rulebook calls for, from what an author would write."""
    made: Effect[Any] = decode(Effect, {verb: value}, vocabulary=VOCABULARY)
    return made
