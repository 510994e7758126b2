"""One game's grammar: its verbs as they print, the core's structure, and its looser wordings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from questwright.records import Json
from questwright.rules.sentences.abilities import abilities
from questwright.rules.sentences.chart import (
    ANY_WORD,
    MOST_WORDS,
    NUMBERS,
    Budget,
    Chart,
    Found,
    Latitude,
    LimitError,
    Production,
    Speaker,
)
from questwright.rules.sentences.names import Names
from questwright.rules.sentences.patterns import (
    Blank,
    Form,
    Pattern,
    Verb,
    Wordings,
    first_pieces,
    literal,
    notated,
    stems_in,
)
from questwright.rules.sentences.printed import WHO, BlankWording, Template, templates
from questwright.rules.sentences.structure import collection, structure
from questwright.rules.sentences.words import Token, tokenize
from questwright.rules.vocabulary import Vocabulary
from questwright.rules.wording import Voice, Wording

_KEPT = 50_000
"""The most lists of patterns to remember. There is one for each symbol and first word."""


class _ByStart(NamedTuple):
    """A symbol's patterns, and the places among them of those that start with each word or blank."""

    productions: list[Production]
    words: dict[str, list[int]]
    blanks: dict[Blank | None, list[int]]


class Grammar:
    """Each part is made when a sentence first needs it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._phrases = vocabulary.phrasebook()
        self._loose = [each for module in vocabulary.wordings or () for each in _wordings_in(module)]
        self.spellings = {word: read for each in self._loose for word, read in each.spellings.items()}
        self.value_symbols = {sort: symbol for each in self._loose for sort, symbol in each.values.items()}
        self.templates = cache(self._templates)
        self._forms = cache(self._forms_in)
        self._singulars = cache(self._singulars_in)
        self._by_start = cache(self._indexed)
        self._pattern = cache(self._compiled)
        self._starting: dict[tuple[str, str, Voice, bool], list[Production]] = {}

    @property
    def verbs(self) -> list[Verb]:
        return [*self.vocabulary.effects.values(), *self.vocabulary.conditions.values()]

    def names(self, records: Mapping[str, Mapping[str, Json]]) -> Names:
        return Names(records, self.spellings)

    def tokens(self, text: str, offset: int = 0) -> list[Token]:
        return tokenize(text, self.spellings, offset)

    def parse(
        self, symbol: str, tokens: Sequence[Token], names: Names, speaker: Speaker, budget: Budget
    ) -> Found | None:
        """Return what all of the tokens mean as one symbol.

        What prints is tried first and alone, so no looser wording can change the meaning of a printed rule.
        """
        if len(tokens) > MOST_WORDS:
            raise LimitError(f"this sentence has more than {MOST_WORDS} words")
        for latitude in Latitude:
            readings = Chart(self, names, tokens, latitude, budget).readings(symbol, 0, speaker)
            if len(tokens) in readings:
                return readings[len(tokens)]
        return None

    def forms(self, symbol: str, voice: Voice) -> Sequence[Form]:
        by_symbol = self._forms(voice)
        if symbol not in by_symbol:
            made = collection(symbol, self._words(voice)).forms
            for each in {symbol, *(form.symbol for form in made)}:
                by_symbol[each] = [form for form in made if form.symbol == each]
        return by_symbol[symbol]

    def starting(self, symbol: str, stem: str, voice: Voice, loose: bool) -> Sequence[Production]:
        """Return the patterns of a symbol that can start with a word. This spares the parser most work."""
        key = (symbol, stem, voice, loose)
        if key not in self._starting:
            if len(self._starting) > _KEPT:
                self._starting.clear()
            self._starting[key] = []  # A pattern cannot start with its own symbol.
            by_start = self._by_start(symbol, voice, loose)
            places = {
                place
                for start, own in by_start.blanks.items()
                if self._can_start(start, stem, voice, loose)
                for place in own
            }
            places.update(by_start.words.get(stem, ()))
            self._starting[key] = [by_start.productions[place] for place in sorted(places)]
        return self._starting[key]

    def _can_start(self, blank: Blank | None, stem: str, voice: Voice, loose: bool) -> bool:
        if blank is None or blank.symbol in ANY_WORD or self.is_kind(blank.symbol):
            return True
        if blank.symbol in NUMBERS:
            return stem.isdecimal()
        return bool(self.starting(blank.symbol, stem, blank.voice or voice, loose))

    def _indexed(self, symbol: str, voice: Voice, loose: bool) -> _ByStart:
        index = _ByStart([], defaultdict(list), defaultdict(list))
        for form in self.forms(symbol, voice):
            if loose or form.printed:
                pattern = self._pattern(form.text, form.printed)
                for start in first_pieces(pattern):
                    places = index.words[start] if isinstance(start, str) else index.blanks[start]
                    places.append(len(index.productions))
                index.productions.append((pattern, form.meaning))
        return index

    def singular(self, text: str, voice: Voice) -> str:
        """Return the text of a printed form as it reads with the number 1."""
        return self._singulars(voice).get(text, text)

    def is_kind(self, symbol: str) -> bool:
        return symbol in self._kinds

    @cached_property
    def stems(self) -> frozenset[str]:
        """Every word that a pattern has."""
        forms = [form for each in self._forms(Voice.EACH).values() for form in each]
        return frozenset(stem for form in forms for stem in stems_in(self._pattern(form.text, form.printed)))

    @cached_property
    def _kinds(self) -> frozenset[str]:
        return frozenset(kind for verb in self.verbs for kind in _kinds_in(verb.schema()))

    def _words(self, voice: Voice) -> Wording:
        return Wording(self._phrases, self.vocabulary.terms, None, voice)

    def _templates(self, voice: Voice) -> list[Template]:
        words = BlankWording(self._phrases, self.vocabulary.terms, None, voice, outer=voice)
        symbols = self.value_symbols
        return [
            template for verb in self.verbs for template in templates(verb, self.vocabulary, symbols, words)
        ]

    def _singulars_in(self, voice: Voice) -> dict[str, str]:
        who = self._words(voice).who()
        pairs = ((each.text, each.singular) for each in self.templates(voice) if each.singular)
        return {text.replace(WHO, who): singular.replace(WHO, who) for text, singular in pairs}

    def _forms_in(self, voice: Voice) -> dict[str, list[Form]]:
        words, printed = self._words(voice), Wordings()
        for template in self.templates(voice):
            text = template.text.replace(WHO, words.who())
            printed.rule(template.symbol, text, printed=True)(template.meaning)
            if template.symbol == "effect" and template.text.startswith(f"{WHO} "):
                predicate = text.removeprefix(words.who())
                printed.rule("predicate", predicate, printed=True)(template.meaning)
        by_symbol = defaultdict(list)
        for wordings in (printed, structure(self.vocabulary, words), abilities(words), *self._loose):
            for form in wordings.forms:
                by_symbol[form.symbol].append(form)
        return {
            symbol: sorted(forms, key=lambda form: not form.printed) for symbol, forms in by_symbol.items()
        }

    def _compiled(self, text: str, printed: bool) -> Pattern:
        return literal(text, self.spellings) if printed else notated(text, self.spellings)


@cache
def grammar_of(vocabulary: Vocabulary) -> Grammar:
    return Grammar(vocabulary)


def _wordings_in(module_name: str) -> Iterator[Wordings]:
    """Yield the `WORDINGS` of a module, or of each module of a package in the order of their names."""
    module = import_module(module_name)
    if hasattr(module, "WORDINGS"):
        yield module.WORDINGS
    for inner in iter_modules(getattr(module, "__path__", ())):
        yield from _wordings_in(f"{module_name}.{inner.name}")


def _kinds_in(schema: Json) -> Iterator[str]:
    if isinstance(schema, dict):
        target = schema.get("x-ref", ())
        yield from [target] if isinstance(target, str) else target
        for inner in schema.values():
            yield from _kinds_in(inner)
