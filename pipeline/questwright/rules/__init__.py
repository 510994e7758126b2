"""The rule language. A rule is written once, and that one text is checked, proved, played and printed.

This package knows no game's words: a game gives it a `Vocabulary` of verbs and terms.
"""

from questwright.rules.abilities import Ability
from questwright.rules.language import Condition, Effect, Effects, Rule, every
from questwright.rules.scene import Scene
from questwright.rules.terms import Moment, Quantity, Switch, Terms
from questwright.rules.vocabulary import EffectList, Vocabulary
from questwright.rules.wording import Voice, Wording

__all__ = [
    "Ability",
    "Condition",
    "Effect",
    "EffectList",
    "Effects",
    "Moment",
    "Quantity",
    "Rule",
    "Scene",
    "Switch",
    "Terms",
    "Vocabulary",
    "Voice",
    "Wording",
    "every",
]
