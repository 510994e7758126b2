"""Effects that end in whole sentences of their own, as in "Each Hero: Draw a card."."""

from questwright.games.path_of_destiny.model.lasting import worded
from questwright.games.path_of_destiny.rules.state import State
from questwright.rules import Effect, Effects, Wording
from questwright.rules.values import Nested
from questwright.rules.wording import capitalised
from questwright.sheets.inline import Inline


class Sentences(Nested):
    """A list of effects inside another, worded as a sentence each."""

    def word(self, value: Effects, words: Wording) -> Inline:
        return worded(value, words.phrases, between=" ")


class Nesting(Effect[State]):
    def sentence(self, words: Wording) -> Inline:
        """What it holds has the full stop."""
        return capitalised(self.describe(words))
