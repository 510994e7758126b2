"""The parser, which finds each symbol at each word only once, and its limits."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from questwright.records import Text
from questwright.rules.sentences.names import Names
from questwright.rules.sentences.patterns import Blank, Choice, Meaning, Pattern
from questwright.rules.sentences.words import Token, as_written
from questwright.rules.wording import Voice

MOST_WORDS = 400
"""In one sentence."""
MOST_SENTENCES, MOST_CHARACTERS = 300, 20_000
"""In one text."""
MOST_DEPTH = 120
"""Symbols within symbols. Each item of a list is one deeper, and each pair of brackets about four."""
MOST_STEPS = 400_000
"""The parser's work on one text."""
_LONGEST_OWN_WORDS = 12
ENTRY = "adventures/entry"
NUMBERS, ANY_WORD = ("n", "entry"), ("plural", "singular", "own-words")
"""With the kinds of record, these are the symbols that no pattern gives."""
Production = tuple[Pattern, Meaning]


class LimitError(Exception):
    """A text is past one of the limits. The message says which."""


class Latitude(Enum):
    """What a parse accepts. Each accepts all that those before it do."""

    PRINTED = auto()
    LOOSE = auto()
    UNKNOWN_NAMES = auto()


class Speaker(NamedTuple):
    """Whom the words being read concern."""

    voice: Voice = Voice.EACH
    own_roll: bool = False
    """Whether they are a row of a die table on which each player rolls alone."""


class Context(NamedTuple):
    """What a wording's function is given first."""

    names: Names
    speaker: Speaker


class Mention(NamedTuple):
    """The characters of a text that name a record, or give the number of an entry."""

    start: int
    end: int
    kind: str
    target: str | int


class Found(NamedTuple):
    meaning: Any
    mentions: tuple[Mention, ...] = ()


class Productions(Protocol):
    def starting(self, symbol: str, stem: str, voice: Voice, loose: bool) -> Sequence[Production]: ...

    def is_kind(self, symbol: str) -> bool: ...


class Budget:
    """The steps that are left for one text."""

    def __init__(self, steps: int = MOST_STEPS) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise LimitError("this text can be read in too many ways")


_Matches = dict[int, tuple[dict[str, Any], tuple[Mention, ...]]]
"""What the blanks so far mean and mention, by the position that each match has reached."""


class Chart:
    """One row of tokens, and every symbol found in it so far."""

    def __init__(
        self, grammar: Productions, names: Names, tokens: Sequence[Token], latitude: Latitude, budget: Budget
    ) -> None:
        self._grammar, self._names, self._tokens = grammar, names, tokens
        self._latitude, self._budget, self._depth = latitude, budget, 0
        self._stems = [*(token.stem for token in tokens), ""]
        self._found: dict[tuple[str, int, Speaker], dict[int, Found]] = {}

    def readings(self, symbol: str, start: int, speaker: Speaker) -> dict[int, Found]:
        """Return the meanings of a symbol that starts at a position, by where each ends."""
        if (symbol, start, speaker) in self._found:
            return self._found[symbol, start, speaker]
        found = self._found[symbol, start, speaker] = {}
        if start == len(self._tokens):
            return found
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise LimitError("this sentence has too many parts")
        for end, scanned in self._scanned(symbol, start):
            found.setdefault(end, scanned)
        loose, context = self._latitude is not Latitude.PRINTED, Context(self._names, speaker)
        for pattern, meaning in self._grammar.starting(symbol, self._stems[start], speaker.voice, loose):
            for end, (blanks, mentions) in self._matches(pattern, {start: ({}, ())}, speaker).items():
                if end not in found and (meant := meaning(context, **blanks)) is not None:
                    found[end] = Found(meant, mentions)
        self._depth -= 1
        return found

    def _scanned(self, symbol: str, start: int) -> Iterator[tuple[int, Found]]:
        token = self._tokens[start]
        if symbol in NUMBERS:
            if token.stem.isascii() and token.stem.isdecimal() and len(token.stem) <= 9:
                number = int(token.stem)
                mentions = (Mention(token.start, token.end, ENTRY, number),) if symbol == "entry" else ()
                yield start + 1, Found(number, mentions)
        elif symbol in ("plural", "singular"):
            # These match no word. They look at the ending of the next, which its stem has lost.
            is_plural = token.text.lower().endswith("s") and token.text[-2:-1] not in ("'", "’")
            if is_plural == (symbol == "plural"):
                yield start, Found(True)
        elif symbol == "own-words":
            for end in range(start + 1, min(len(self._tokens), start + _LONGEST_OWN_WORDS) + 1):
                yield end, Found(Text(as_written(self._tokens[start:end])))
        elif self._grammar.is_kind(symbol):
            named = [*self._names.known(symbol, self._tokens, start)]
            if self._latitude is Latitude.UNKNOWN_NAMES:
                named += self._names.guessed(symbol, self._tokens, start)
            for end, record_id in named:
                mention = Mention(token.start, self._tokens[end - 1].end, symbol, record_id)
                yield end, Found(record_id, (mention,))

    def _matches(self, pattern: Pattern, matches: _Matches, speaker: Speaker) -> _Matches:
        for piece in pattern:
            self._budget.spend(len(matches))
            if isinstance(piece, str):
                matches = {at + 1: match for at, match in matches.items() if self._stems[at] == piece}
            elif isinstance(piece, Choice):
                before, matches = matches, {}
                for branch in piece.branches:
                    for end, match in self._matches(branch, before, speaker).items():
                        matches.setdefault(end, match)
            else:
                matches = self._filled(piece, matches, Speaker(piece.voice) if piece.voice else speaker)
            if not matches:
                break
        return matches

    def _filled(self, blank: Blank, before: _Matches, speaker: Speaker) -> _Matches:
        after: _Matches = {}
        for at, (blanks, mentions) in before.items():
            readings = self.readings(blank.symbol, at, speaker)
            self._budget.spend(len(readings))
            for end, found in readings.items():
                if end not in after:
                    filled = blanks if blank.name == "_" else {**blanks, blank.name: found.meaning}
                    after[end] = (filled, mentions + found.mentions)
        return after
