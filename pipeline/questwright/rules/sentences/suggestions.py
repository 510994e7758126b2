"""Sentences to offer an author: those that complete a prefix, and those nearest to a wrong one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from questwright.rules.sentences.chart import NUMBERS, Budget, Chart, Latitude, LimitError, Speaker
from questwright.rules.sentences.grammar import Grammar
from questwright.rules.sentences.names import Names
from questwright.rules.sentences.patterns import BLANK, Blank
from questwright.rules.sentences.words import Token
from questwright.rules.wording import Voice

_LONGEST = 300
"""In characters. Nothing is offered for a longer text."""
_DEEPEST = 30
_STEPS = 20_000
"""For trying one sentence."""
_NAMES_OFFERED = 200


class Suggester(NamedTuple):
    grammar: Grammar
    names: Names
    voice: Voice

    def completions(self, prefix: str, symbol: str, most: int = 50) -> list[str]:
        """Return whole sentences that start with some words, the last of which may be unfinished."""
        if len(prefix) > _LONGEST:
            return []
        tokens = self.grammar.tokens(prefix)
        unfinished = tokens.pop().text if tokens and prefix[-1].isalpha() else ""
        typed = prefix.removesuffix(unfinished)
        if typed[-1:].strip():
            typed += " "
        offered: dict[str, None] = {}
        try:
            for ending in islice(_Completer(self, tokens, unfinished).endings(symbol), 20 * most):
                sentence = _as_sentence(typed + ending)
                if sentence not in offered and self.reads(sentence, symbol):
                    offered[sentence] = None
                if len(offered) == most:
                    break
        except LimitError:
            pass  # What was found so far is still right.
        return list(offered)

    def nearest(self, sentence: str, symbol: str, most: int = 3) -> list[str]:
        """Return the readable sentences that are most like one, with its own numbers and names."""
        if len(sentence) > _LONGEST:
            return []
        tokens = self.grammar.tokens(sentence)
        if (mended := respelt(sentence, self.grammar)) != sentence and self.reads(mended, symbol):
            return [_as_sentence(" ".join(mended.split()))]
        examples = _Examples(self, tokens)
        candidates = dict.fromkeys(_as_sentence(each) for each in examples.all_of(symbol))

        def likeness(candidate: str) -> float:
            pair = sentence.lower(), candidate.lower()
            return fuzz.ratio(*pair) + fuzz.token_set_ratio(*pair)

        ranked = sorted(candidates, key=likeness, reverse=True)[: 10 * most]
        return list(islice((each for each in ranked if self.reads(each, symbol)), most))

    def reads(self, sentence: str, symbol: str) -> bool:
        tokens = self.grammar.tokens(sentence)
        try:
            return bool(self.grammar.parse(symbol, tokens, self.names, Speaker(self.voice), Budget(_STEPS)))
        except LimitError:
            return False


def respelt(sentence: str, grammar: Grammar) -> str:
    """Mend two swapped letters, or one slip in a long word, where only one word of the grammar fits."""

    def mended(match: re.Match[str]) -> str:
        word = match[0].lower()
        if grammar.tokens(word)[0].stem in grammar.stems:
            return match[0]
        spelt = [each for stem in grammar.stems for each in (stem, f"{stem}s")]
        near = [known for known in spelt if OSA.distance(word, known, score_cutoff=1) == 1]
        near = sorted(known for known in near if len(word) > 5 or sorted(known) == sorted(word))
        if len({known.removesuffix("s") for known in near}) != 1:
            return match[0]
        best = next((known for known in near if known.endswith("s") == word.endswith("s")), near[0])
        return best.capitalize() if match[0][0].isupper() else best

    return re.sub(r"\b[A-Za-z]{4,20}\b", mended, sentence)


def _as_sentence(text: str) -> str:
    text = re.sub(r" +(?=[ ,:;.)]|$)", "", text.strip())
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!")) else ".")


class _Examples:
    """Fills the blanks of printed wordings, with the numbers and names of some tokens where it can."""

    def __init__(self, suggester: Suggester, tokens: Sequence[Token]) -> None:
        self._grammar, self._names, self._voice = suggester
        self._text = " ".join(token.text for token in tokens).lower()
        self._number = next((token.stem for token in tokens if token.stem.isdecimal()), "2")
        self._first: dict[str, str | None] = {}

    def texts(self, symbol: str) -> list[str]:
        if symbol in NUMBERS:
            return [self._number]
        if symbol == "own-words":
            return ["Name"]
        if self._grammar.is_kind(symbol):
            names = self._names.all_of(symbol)
            if self._text:
                names.sort(key=lambda name: fuzz.partial_ratio(name.lower(), self._text), reverse=True)
            return names[:_NAMES_OFFERED]
        texts = [form.text for form in self._grammar.forms(symbol, self._voice) if form.printed]
        return [self._grammar.singular(text, self._voice) for text in texts] if self._number == "1" else texts

    def filled(self, text: str) -> str | None:
        """Return None if a blank has no example, as when there is no record of a kind."""
        parts = BLANK.split(text)
        for place in range(1, len(parts), 2):
            if (example := self._example(Blank.written(parts[place]).symbol)) is None:
                return None
            parts[place] = example
        return "".join(parts)

    def _example(self, symbol: str) -> str | None:
        if symbol not in self._first:
            self._first[symbol] = None
            self._first[symbol] = next(filter(None, map(self.filled, self.texts(symbol))), None)
        return self._first[symbol]

    def all_of(self, symbol: str, above: tuple[str, ...] = ()) -> Iterator[str]:
        """Yield an example of each wording. Where one has a single rule in it, yield it with each rule."""
        for text in self.texts(symbol):
            blanks = BLANK.findall(text)
            inner = [blank for blank in blanks if Blank.written(blank).symbol in _VARIED]
            if (
                inner
                and Blank.written(inner[0]).symbol not in above
                and (len(blanks) == 1 or symbol == "ability")
            ):
                if not text.startswith("("):
                    each = self.all_of(Blank.written(inner[0]).symbol, (*above, symbol))
                    yield from filter(None, (self.filled(text.replace(inner[0], one)) for one in each))
            elif example := self.filled(text):
                yield example


_VARIED = frozenset(
    """statement body sequence clause effect compound condition one-condition simple-condition denial standing
    modifiers modifier trigger replaced""".split()
)
"""The symbols whose every wording is worth offering."""


class _Completer:
    """Follows the printed wordings along some tokens, and yields the rest of each that gets to their end."""

    def __init__(self, suggester: Suggester, tokens: Sequence[Token], unfinished: str) -> None:
        self._grammar, self._tokens, self._unfinished = suggester.grammar, tokens, unfinished.lower()
        self._speaker, self._budget = Speaker(suggester.voice), Budget()
        self._chart = Chart(suggester.grammar, suggester.names, tokens, Latitude.LOOSE, self._budget)
        self._examples = _Examples(suggester, ())

    def endings(self, symbol: str, at: int = 0, above: tuple[tuple[str, int], ...] = ()) -> Iterator[str]:
        if (symbol, at) in above or len(above) > _DEEPEST:
            return
        for text in self._examples.texts(symbol):
            yield from self._along(text, at, (*above, (symbol, at)))

    def _along(self, text: str, at: int, above: tuple[tuple[str, int], ...]) -> Iterator[str]:
        self._budget.spend(1)
        words, *more = BLANK.split(text, maxsplit=1)
        for token in self._grammar.tokens(words):
            if at == len(self._tokens):
                start = token.start - (words[token.start - 1 : token.start] == "[")
                if token.text.lower().startswith(self._unfinished) and token.text != "(":
                    yield from filter(None, [self._examples.filled(text[start:])])
                return
            if token.stem != self._tokens[at].stem:
                return
            at += 1
        if not more:
            return
        blank, rest = Blank.written(more[0]), more[1]
        if (after := self._examples.filled(rest)) is not None:
            yield from (ending + after for ending in self.endings(blank.symbol, at, above))
        for end in self._chart.readings(blank.symbol, at, self._speaker):
            yield from self._along(rest, end, above)
