"""Finding rules among sentences that are meant as a story."""

from collections.abc import Iterator, Mapping, Sequence

from questwright.records import Json
from questwright.rules.language import Effects
from questwright.rules.sentences.chart import MOST_CHARACTERS, Budget, LimitError, Speaker
from questwright.rules.sentences.grammar import grammar_of
from questwright.rules.sentences.splitting import split
from questwright.rules.vocabulary import Vocabulary


class Stories:
    def __init__(self, vocabulary: Vocabulary, records: Mapping[str, Sequence[Json]]) -> None:
        self._grammar = grammar_of(vocabulary)
        by_id = {kind: {record["id"]: record for record in own} for kind, own in records.items()}
        self._names = self._grammar.names(by_id)

    def rules_in(self, story: str) -> Iterator[tuple[str, Effects]]:
        """Yield each sentence that has a number and reads as effects, with those."""
        budget = Budget()
        for sentence in split(story[:MOST_CHARACTERS]):
            words = story[sentence.start : sentence.end]
            if any(map(str.isdecimal, words)):
                try:
                    found = self._grammar.parse(
                        "sentence", self._grammar.tokens(words), self._names, Speaker(), budget
                    )
                except LimitError:
                    return
                if found and found.meaning:
                    yield words, found.meaning
