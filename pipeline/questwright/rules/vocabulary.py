"""The words that one game gives the rule language."""

from collections.abc import Mapping
from dataclasses import dataclass
from inspect import isclass
from pathlib import Path
from types import ModuleType
from typing import Any

from questwright.phrasebook import Phrasebook
from questwright.rules.language import Condition, Effect
from questwright.rules.terms import Terms
from questwright.rules.wording import Voice

_PHRASES = Path(__file__).parent / "phrases"


@dataclass(frozen=True, slots=True)
class EffectList:
    """A list of effects that a schema can refer to."""

    about: str
    least: int = 1
    most: int = 50
    place: str | None = None
    """If given, the schema admits only the verbs whose `places` allow it."""
    noun: str = "effect"
    """What the game calls an item of a list that has a place."""


_LISTS = {
    "effects": EffectList("Effects, in order."),
    "any-effects": EffectList("Effects, in order, or none.", least=0),
}


class Vocabulary:
    """A game's model names its vocabulary as `vocabulary`, and the game's `verbs` package fills it."""

    def __init__(self, terms: Terms | None = None, lists: Mapping[str, EffectList] = _LISTS) -> None:
        self.terms, self.lists = terms or Terms(), lists
        self.effects: dict[str, type[Effect[Any]]] = {}
        self.conditions: dict[str, type[Condition[Any]]] = {}
        self.phrase_folders = [_PHRASES]
        self.wordings: tuple[str, ...] | None = None
        """None unless rules may be written as sentences."""
        self.voices: Mapping[str, Voice] = {}

    def add(
        self, *verbs: ModuleType | type[Effect[Any]] | type[Condition[Any]], phrases: Path | None = None
    ) -> None:
        """Add verbs, or all that some modules define, and a folder of phrases that override earlier ones."""
        for verb in verbs:
            if isinstance(verb, ModuleType):
                self.add(*_verbs_in(verb))
            elif issubclass(verb, Effect):
                self.effects[verb.verb] = verb
            else:
                self.conditions[verb.verb] = verb
        if phrases:
            self.phrase_folders.append(phrases)

    def read_sentences(self, *wordings: str, voices: Mapping[str, Voice] | None = None) -> None:
        """Let authors write rules as they print, which is sound if no two rules print alike.

        `wordings` names modules or packages of looser wordings, to be imported when a sentence is met.
        `voices` has the voice of each kind whose rules do not concern every player.
        """
        self.wordings, self.voices = wordings, voices or {}

    def family(self, base: type) -> Mapping[str, type] | None:
        """Return the verbs from which records take a field of the type `Effect` or `Condition`."""
        families: Mapping[type, Mapping[str, type]] = {Effect: self.effects, Condition: self.conditions}
        return families.get(base)

    def phrasebook(self, language: str = "en") -> Phrasebook:
        return Phrasebook(*self.phrase_folders, language=language)


def _verbs_in(module: ModuleType) -> list[type[Effect[Any]] | type[Condition[Any]]]:
    own = [each for each in vars(module).values() if isclass(each) and each.__module__ == module.__name__]
    return [each for each in own if issubclass(each, Effect | Condition) and "verb" in vars(each)]
