"""Sentences as source syntax: what the linker and editors ask of the grammar."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from questwright.diagnostics import Finding
from questwright.link.checks import UNKNOWN_RULE
from questwright.link.shorthand import Expansion, Span
from questwright.records import At, Json, decode, encode
from questwright.rules.abilities import Ability, worded_abilities
from questwright.rules.language import Condition, Effect, Rule, every
from questwright.rules.sentences.chart import LimitError, Mention
from questwright.rules.sentences.grammar import grammar_of
from questwright.rules.sentences.patterns import BLANK, Blank
from questwright.rules.sentences.reader import Reader, Unread
from questwright.rules.sentences.splitting import Sentence, split
from questwright.rules.vocabulary import Vocabulary
from questwright.rules.wording import Voice, Wording, as_typed
from questwright.sources.checks import LIMIT_EXCEEDED
from questwright.sources.model import Steps

_SYMBOLS = {"effect": "sentence", "condition": "requirement", "ability": "ability"}
_BASES: Mapping[str, type[Any]] = {"effect": Effect, "condition": Condition, "ability": Ability}
_HINTED = 20
"""Finding the nearest sentences reads every wording, so only a pack's first faults get them."""
_QUOTED = 80


class PackSentences:
    """A game's grammar with one pack's names. A `sort` is `effect`, `condition` or `ability`."""

    def __init__(self, vocabulary: Vocabulary, records: Mapping[str, Mapping[str, Json]]) -> None:
        self._vocabulary, self._grammar = vocabulary, grammar_of(vocabulary)
        self._names = self._grammar.names(records)
        self._expansions: dict[tuple[str, str, Voice], Expansion] = {}
        self._hinted = 0

    def expand(self, text: str, sort: str, kind: str, record: Json, steps: Steps) -> Expansion:
        key = (text, sort, self.voice_at(kind, record, steps))
        if key not in self._expansions:
            self._expansions[key] = self._expansion(*key)
        return self._expansions[key]

    def mentions(self, text: str, sort: str, voice: Voice = Voice.EACH) -> list[Mention]:
        """Return the spans of the names and entry numbers in a text, for renaming and renumbering."""
        return sorted(Mention(*each) for each in self._expansion(text, sort, voice).mentions)

    def completions(self, text: str, sort: str, voice: Voice = Voice.EACH) -> tuple[int, list[str]]:
        """Return where the last sentence of a text starts, and whole sentences that could take its place."""
        from questwright.rules.sentences.suggestions import Suggester

        start = max((each.start for each in split(text[-2000:])), default=0) + max(0, len(text) - 2000)
        if text.rstrip().endswith(".") or not text.strip():
            start = len(text)
        symbol = _SYMBOLS[sort]
        if sort == "condition" and not "only".startswith(text[start:].lower()[:4] or "-"):
            symbol = "condition"
        return start, Suggester(self._grammar, self._names, voice).completions(text[start:], symbol)

    def wording(self, rules: Sequence[Json], sort: str, voice: Voice, box: object) -> str:
        """Return the sentences of some rules in the long form. `box` is the game's model, in English."""
        vocabulary = self._vocabulary
        words = Wording(vocabulary.phrasebook(), vocabulary.terms, box, voice)
        decoded = [decode(_BASES[sort], rule, vocabulary=vocabulary) for rule in rules]
        if sort == "condition":
            return " ".join(as_typed(condition.requirement(words)) for condition in decoded)
        return as_typed(words.rules(decoded) if sort == "effect" else worded_abilities(decoded, words))

    def voice_at(self, kind: str, record: Json, steps: Steps) -> Voice:
        """Return whom the rules at some steps of a record concern."""
        voice, value = self._vocabulary.voices.get(kind, Voice.EACH), record
        for step in steps:
            if isinstance(value, dict) and step in ("do", "if"):
                moments = {key: value[key] for key in ("when", "instead") if isinstance(value.get(key), str)}
                voice = Ability(**moments).voice_within(voice, self._vocabulary.terms)
            if isinstance(step, str) and step in self._vocabulary.effects:
                voice = self._voice_in(step, voice)
            try:
                value = value[step]
            except (LookupError, TypeError):
                value = None
        return voice

    def _voice_in(self, verb: str, outer: Voice) -> Voice:
        texts = (each.text for each in self._grammar.templates(outer) if each.verb.verb == verb)
        voices = (Blank.written(blank).voice for text in texts for blank in BLANK.findall(text))
        return next(filter(None, voices), outer)

    def _expansion(self, text: str, sort: str, voice: Voice) -> Expansion:
        reader = Reader(self._grammar, self._names, text)
        try:
            rules = _read(reader, sort, voice)
            faults = [self._unknown(reader, each) for each in reader.unread]
        except LimitError as error:
            hint = "Write it in shorter sentences, or in the long form."
            return Expansion((), {}, (), [LIMIT_EXCEEDED.found(str(error), At((0, len(text))), hint=hint)])
        faults += [_in_doubt(reader, sentence) for sentence in reader.doubtful]
        if not (rules or faults or sort == "effect"):
            faults.append(self._unknown(reader, Unread(Sentence(0, len(text), 0), _SYMBOLS[sort], voice)))
        written = [encode(rule) for rule in rules]
        return Expansion(written, self._spans(rules, written, sort), reader.mentions, faults)

    def _spans(self, rules: Sequence[Rule], written: Sequence[Json], sort: str) -> dict[Steps, Span]:
        """Decoding the long form gives each rule its address, and the reader gave it its sentence."""
        placed = [
            decode(_BASES[sort], each, At((n,)), vocabulary=self._vocabulary)
            for n, each in enumerate(written)
        ]
        spans: dict[Steps, Span] = {}
        for read, decoded in zip(every(rules), every(placed), strict=True):
            if read.at:
                steps = tuple(decoded.at if isinstance(decoded, Ability) else decoded.at[:-1])
                spans[steps] = (int(read.at[0]), int(read.at[1]))
        return spans

    def _unknown(self, reader: Reader, unread: Unread) -> Finding:
        from questwright.rules.sentences.suggestions import Suggester

        sentence, symbol, voice = unread
        words, hint = reader.words(sentence), None
        span = At((sentence.start, sentence.end))
        if symbol == "row":
            message = f"{_quoted(words)} is in a row of a die table, but nothing has been rolled"
            return UNKNOWN_RULE.found(message, span, hint='Put "Roll a die." before it, in the same text.')
        self._hinted += 1
        if self._hinted <= _HINTED:
            nearest = Suggester(self._grammar, self._names, voice).nearest(words, symbol)
            advice = self._advice(words, voice) if symbol == "sentence" else None
            hint = (
                " ".join(filter(None, [advice, f"Did you mean {_either(nearest)}?" if nearest else None]))
                or None
            )
        noun = {"sentence": "a rule", "requirement": "a condition", "ability": "an ability"}[symbol]
        message = f"{_quoted(words)} cannot be read as {noun}"
        return UNKNOWN_RULE.found(message, span, hint=hint)

    def _advice(self, words: str, voice: Voice) -> str | None:
        from questwright.rules.sentences.suggestions import Suggester

        reads = Suggester(self._grammar, self._names, voice).reads
        if reads(words, "heading"):
            return 'Its rows must follow in the same text, as in "On 1-3: … On 4-6: …".'
        if reads(words, "ability"):
            return 'It is a lasting rule, which belongs under "abilities".'
        if reads(words, "requirement"):
            return "It is only a condition. Between [ and ], a sentence that has a comma needs quotes."
        return None


def _read(reader: Reader, sort: str, voice: Voice) -> Sequence[Rule]:
    if sort == "condition":
        condition = reader.condition(voice)
        return [condition] if condition else []
    return reader.effects(voice) if sort == "effect" else reader.abilities(voice)


def _in_doubt(reader: Reader, sentence: Sentence) -> Finding:
    message = f"{_quoted(reader.words(sentence))} could belong to the last row of the die table, or follow it"
    hint = 'Join it to the row with "then", or put "After the roll:" before it.'
    return UNKNOWN_RULE.found(message, At((sentence.start, sentence.end)), hint=hint)


def _quoted(words: str) -> str:
    words = " ".join(words.split())
    return f'"{words}"' if len(words) <= _QUOTED else f'"{words[:_QUOTED]}…"'


def _either(sentences: Iterable[str]) -> str:
    *first, last = (f'"{each.removesuffix(".")}"' for each in sentences)
    return f"{', '.join(first)} or {last}" if first else last
