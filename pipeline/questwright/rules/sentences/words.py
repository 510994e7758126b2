"""A sentence as tokens, whatever its case, inflection and punctuation."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_UNITS = "one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = ["zero", *_UNITS, *_TEENS]
for _tens in _TENS:
    _NUMBERS += [_tens, *(f"{_tens}-{unit}" for unit in _UNITS)]

_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|[’'](?=[^\W\d_]))*"
_TOKEN = re.compile(rf"(?i:(?:{'|'.join(_TENS)})-(?:{'|'.join(_UNITS)})\b)|[0-9]+|{_LETTERS}|\S")
_HYPHEN = re.compile(r"(?<=[^\W_])[-_](?=[^\W\d_])|(?<=[^\W\d_])[-_](?=[0-9])")
_SILENT = frozenset(",.:!\"“”…'‘’[]")
_SAME = {
    "have": "has",
    "are": "is",
    "were": "was",
    "doe": "do",
    "goe": "go",
    "dice": "die",
    "an": "a",
    "fewer": "less",
    "which": "that",
    "who": "that",
    "their": "your",
    "&": "and",
    "×": "x",
    "–": "-",
    "−": "-",
    **{word: str(number) for number, word in enumerate(_NUMBERS)},
}
_CONTRACTED = {"cannot": ("can", "not"), "can't": ("can", "not"), "won't": ("will", "not")}
_ENDINGS = {"n't": "not", "'ve": "have", "'re": "are"}
_KEEP_THEIR_S = frozenset({"has", "was", "this", "its"})


class Token(NamedTuple):
    text: str
    stem: str
    """What patterns match."""
    start: int
    end: int
    gap: str = ""
    """The spaces and punctuation before it."""

    @property
    def after_pause(self) -> bool:
        return "," in self.gap or ":" in self.gap


def stem(word: str, spellings: Mapping[str, str]) -> str:
    """Return a word without its plural or possessive ending, in the one spelling that patterns use."""
    word = unicodedata.normalize("NFC", word).casefold().replace("’", "'").removesuffix("'s")
    if len(word) > 4 and word.endswith("ies"):
        word = word[:-3] + "y"
    elif word.endswith(("sses", "shes", "ches", "xes")):
        word = word[:-2]
    elif len(word) > 2 and word[-1] == "s" and word[-2] not in "si" and word not in _KEEP_THEIR_S:
        word = word[:-1]
    word = _SAME.get(word, word)
    return spellings.get(word, word)


def tokenize(text: str, spellings: Mapping[str, str], offset: int = 0) -> list[Token]:
    """Stops, commas, hyphens in words and the brackets of icons are no tokens: people put them anywhere."""
    tokens, end = [], 0
    for match in _TOKEN.finditer(text):
        if match[0] in _SILENT or _HYPHEN.match(text, match.start()):
            continue
        gap, end = text[end : match.start()], match.end()
        for part in _uncontracted(match[0]):
            tokens.append(Token(part, stem(part, spellings), offset + match.start(), offset + end, gap))
            gap = " "
    return tokens


def as_written(tokens: Sequence[Token]) -> str:
    return " ".join((tokens[0].text + "".join(token.gap + token.text for token in tokens[1:])).split())


def _uncontracted(word: str) -> tuple[str, ...]:
    plain = word.lower().replace("’", "'")
    if plain in _CONTRACTED:
        return _CONTRACTED[plain]
    if plain[-3:] in _ENDINGS and len(plain) > 3:
        return word[:-3], _ENDINGS[plain[-3:]]
    return (word,)
