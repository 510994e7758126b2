"""What all effects have in common, and the rules that last."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from questwright.games.path_of_destiny.model.terms import Moment, Quantity, Rule
from questwright.phrasebook import Phrasebook
from questwright.records import Located, Text, Verb
from questwright.sheets.inline import Inline, joined, phrase

if TYPE_CHECKING:
    from questwright.games.path_of_destiny.rules.state import Player, State


@dataclass(frozen=True, slots=True)
class Effect(Verb):
    def describe(self, words: Phrasebook) -> Inline:
        raise NotImplementedError

    def apply(self, state: "State", owner: "Player | None") -> None:
        """Resolve the effect. A Tale card, a Weakness and the like have no owner."""
        raise NotImplementedError


Effects = tuple[Effect, ...]


def worded(effects: Effects, words: Phrasebook, text: Text | None = None, between: str = "\n") -> Inline:
    """Return the author's own wording, or else that of each effect."""
    return text or joined((effect.describe(words) for effect in effects), between)


@dataclass(frozen=True, slots=True)
class Change(Located):
    """A rule or some quantities, changed for a time."""

    rule: Rule | None = None
    modify: Mapping[Quantity, int] = field(default_factory=dict)

    def changes(self, words: Phrasebook) -> list[Inline]:
        amounts = [
            words.plural(f"{quantity}-{'up' if amount > 0 else 'down'}", abs(amount))
            for quantity, amount in self.modify.items()
        ]
        return joined([self.rule and words.say(self.rule), *amounts], " ")


@dataclass(frozen=True, slots=True)
class Lasting(Change):
    """What holds while a Trait or a kept Broken Sextant card is in effect."""

    when: Moment | None = None
    do: Effects = ()
    text: Text | None = None

    def describe(self, words: Phrasebook) -> Inline:
        trigger = self.when and phrase(words, f"when-{self.when}", do=worded(self.do, words))
        return self.text or joined([self.changes(words), trigger], "\n")
