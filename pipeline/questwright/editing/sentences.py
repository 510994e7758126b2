"""Rules in their long form as the sentences that mean the same, and the sentences that could be typed."""

import re
from functools import cached_property
from itertools import combinations

from questwright.link.items import Item
from questwright.records import Json, decode_content
from questwright.rules.sentences.source import PackSentences
from questwright.schema.rows import shorthand
from questwright.schema.shapes import Shape
from questwright.sources.model import Steps
from questwright.steps.check import Checked


def sort_of_rules(shape: Shape) -> str | None:
    """Return `effect`, `condition` or `ability` where sentences may stand."""
    sort: str | None = shape.get("x-sentences") or shape.item(0).get("x-sentences")
    return sort


class RuleTexts:
    def __init__(self, checked: Checked) -> None:
        assert checked.linker
        self._linker, self._checked = checked.linker, checked

    @cached_property
    def _box(self) -> object:
        """The game's model of the sound records, which gives sentences their names."""
        game, bundle = self._checked.game, self._checked.bundle
        assert game
        assert game.model
        return (
            bundle.view(game.model, "en")
            if bundle
            else decode_content(game.model, self._linker.records(), ("en",))
        )

    @cached_property
    def _sentences(self) -> PackSentences:
        sentences = self._linker.shorthand.sentences
        assert isinstance(sentences, PackSentences)
        return sentences

    def completions(self, item: Item, record: Json, steps: Steps, text: str) -> tuple[int, list[str]]:
        """Return where the last sentence of a text starts, and whole sentences that could take its place."""
        sort = sort_of_rules(item.kind.shape.at(steps))
        if not sort:
            return len(text), []
        voice = self._sentences.voice_at(item.kind.name, record, steps)
        start, sentences = self._sentences.completions(text, sort, voice)
        return start, [each for each in sentences if not _repeats_itself(each)]

    def printed(self, item: Item, steps: Steps) -> str | None:
        """Word the rules at some steps of a record's long form, if they are valid."""
        sort, rules = sort_of_rules(item.kind.shape.at(steps)), _rules_at(item, steps)
        if not sort or not rules:
            return None
        voice = self._sentences.voice_at(item.kind.name, item.record.value, steps)
        try:
            return self._sentences.wording(rules, sort, voice, self._box)
        except (LookupError, TypeError, ValueError, AttributeError):
            return None

    def as_sentences(self, item: Item, record: Json) -> Json:
        """A rule stays in its long form unless its sentence reads back as exactly that rule."""

        def worded(value: Json, shape: Shape, steps: Steps) -> Json:
            if not isinstance(value, dict | list) or "x-text" in shape.notes:
                return value
            if sort := sort_of_rules(shape):
                return self._exact_sentence(item, steps, sort) or value
            if isinstance(value, list):
                return [worded(each, shape.item(index), (*steps, index)) for index, each in enumerate(value)]
            return {key: worded(each, shape.member(key), (*steps, key)) for key, each in value.items()}

        return worded(record, item.kind.shape, ())

    def _exact_sentence(self, item: Item, steps: Steps, sort: str) -> str | None:
        if not (text := self.printed(item, steps)):
            return None
        again = self._sentences.expand(text, sort, item.kind.name, item.record.value, steps)
        shape, language = item.kind.shape.at(steps), self._linker.own.get("language", "en")
        rule = shape if shape.get("x-sentences") else shape.item(0)
        written, read = (
            [shorthand(each, rule, language) for each in rules]
            for rules in (_rules_at(item, steps), again.rules)
        )
        return text if written == read and not again.faults else None


def _repeats_itself(sentence: str) -> bool:
    """The grammar fills each place in "A and B and C" with one example."""
    clauses = re.split(" and | or ", sentence.rstrip("."))
    return any(first.endswith(second) for first, second in combinations(clauses, 2))


def _rules_at(item: Item, steps: Steps) -> list[Json]:
    value = item.record.value
    try:
        for step in steps:
            value = value[step]
    except (LookupError, TypeError):
        return []
    return value if isinstance(value, list) else [value]
