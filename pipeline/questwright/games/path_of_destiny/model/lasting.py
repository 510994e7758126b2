"""Rules that last, and how cards word them and their effects."""

from dataclasses import dataclass

from questwright.games.path_of_destiny.model.vocabulary import TERMS
from questwright.phrasebook import Phrasebook
from questwright.records import Text
from questwright.rules import Ability, Effects, Wording
from questwright.rules.flow import Manual, Say
from questwright.sheets.inline import Inline, joined, phrase


@dataclass(frozen=True)
class Lasting(Ability):
    """What holds for a Turn, or while a Trait or a kept Broken Sextant card is in effect.

    It may have a switch, modifiers and a trigger at once, and packs call its switch `rule`.
    """

    rule: str | None = None
    text: Text | None = None

    def terms(self) -> list[str]:
        return [*super().terms(), self.rule] if self.rule else super().terms()

    def describe(self, words: Wording) -> Inline:
        return self.worded(words.phrases)

    def worded(self, words: Phrasebook) -> Inline:
        changes = [words.say(f"switch-{self.rule}")] if self.rule else []
        for quantity, amount in self.modify.items():
            changes.append(words.plural(f"{quantity}-{'up' if amount > 0 else 'down'}", abs(amount)))
        trigger = phrase(words, f"when-{self.when}", do=worded(self.do, words)) if self.when else None
        return self.text or joined([joined(changes, " "), trigger], "\n")


def worded(effects: Effects, words: Phrasebook, text: Text | None = None, between: str = "\n") -> Inline:
    """Return the author's own wording, as typed, or else a sentence for each effect."""
    wording = Wording(words, TERMS, None)
    sentences = (each.words if isinstance(each, Say | Manual) else each.sentence(wording) for each in effects)
    return text or joined(sentences, between)
