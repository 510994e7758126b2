"""The game's share of the rule language. The package `verbs` fills it."""

from questwright.rules import EffectList, Vocabulary

VOCABULARY = Vocabulary(lists={"effects": EffectList("What happens to one character, in order.", most=12)})
