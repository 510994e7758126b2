"""The notation in which wordings are written.

A pattern is a row of words, each of which matches whatever has the same stem.

| Notation | Matches |
|---|---|
| `(a | b c)` | One of these |
| `[a | b c]` | One of these, or nothing |
| `<count>` | The symbol `count`. Its meaning is passed to the wording's function as `count` |
| `<first:count>`, `<_:count>` | The same, passed under another name, or not at all |
| `<do:sequence@that>` | The same, read in another voice |
| `<resources>` | The name of a record of that kind, which means its id |
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from questwright.rules.language import Condition, Effect
from questwright.rules.sentences.words import tokenize
from questwright.rules.values import Value
from questwright.rules.wording import Voice

Meaning = Callable[..., Any]
"""Takes the `Context` and what a pattern's blanks mean. It returns None to refuse the match."""
M = TypeVar("M", bound=Meaning)
Verb = type[Effect[Any]] | type[Condition[Any]]

BLANK = re.compile(r"(<[^<>\s]+>)")
_PIECE = re.compile(r"<[^<>\s]+>|[][()|]|[^][()|<]+")


class Blank(NamedTuple):
    name: str
    symbol: str
    voice: Voice | None = None

    @classmethod
    def written(cls, notation: str) -> "Blank":
        inside, _, voice = notation[1:-1].partition("@")
        name, _, symbol = inside.rpartition(":")
        return cls(name or symbol.replace("-", "_"), symbol, Voice(voice) if voice else None)


class Choice(NamedTuple):
    branches: tuple["Pattern", ...]


Pattern = tuple[str | Blank | Choice, ...]
"""A string is the stem of a word."""


def notated(text: str, spellings: Mapping[str, str]) -> Pattern:
    choice = _choice(iter(_PIECE.findall(text)), spellings)
    return choice.branches[0] if len(choice.branches) == 1 else (choice,)


def _choice(pieces: Iterator[str], spellings: Mapping[str, str]) -> Choice:
    branches: list[Pattern] = [()]
    for piece in pieces:
        if piece in (")", "]"):
            break
        if piece == "|":
            branches.append(())
        elif piece == "(":
            branches[-1] += (_choice(pieces, spellings),)
        elif piece == "[":
            branches[-1] += (Choice((*_choice(pieces, spellings).branches, ())),)
        else:
            branches[-1] += literal(piece, spellings)
    return Choice(tuple(branches))


def literal(text: str, spellings: Mapping[str, str]) -> Pattern:
    """Return the pattern of printed text, in which only blanks are notation."""
    pattern: list[str | Blank] = []
    for part in BLANK.split(text):
        if BLANK.fullmatch(part):
            pattern.append(Blank.written(part))
        else:
            pattern += [token.stem for token in tokenize(part, spellings)]
    return tuple(pattern)


def first_pieces(pattern: Pattern) -> Iterator[str | Blank | None]:
    """Yield each word or blank that a pattern can start with, and None if it can match nothing at all."""
    if not pattern:
        yield None
    elif isinstance(pattern[0], Choice):
        for branch in pattern[0].branches:
            yield from first_pieces(branch + pattern[1:])
    else:
        yield pattern[0]


def stems_in(pattern: Pattern) -> Iterator[str]:
    for piece in pattern:
        if isinstance(piece, str):
            yield piece
        elif isinstance(piece, Choice):
            for branch in piece.branches:
                yield from stems_in(branch)


class Form(NamedTuple):
    """One way to write a symbol."""

    symbol: str
    text: str
    meaning: Meaning
    printed: bool = False
    """Whether this is how it prints. Then the text has no notation but blanks."""


def built(verb: Verb, values: Mapping[str, Any]) -> Any:
    """Return a verb with these fields, as its symbol means it. A `span` gives both `min` and `max`."""
    fields = dict(values)
    if "span" in fields:
        fields["min"], fields["max"] = fields.pop("span")
    return (verb(**fields),) if issubclass(verb, Effect) else verb(**fields)


def symbol_of(verb: Verb) -> str:
    if issubclass(verb, Condition):
        return "simple-condition"
    return "compound" if any(sort.holds_rules for sort in verb.values.values()) else "effect"


@dataclass
class Wordings:
    """Ways to write rules. A module of a game's wordings has one of these, named `WORDINGS`.

    `structure` and `abilities` say what the core's symbols mean. Where two wordings of a symbol match the
    same words, the earlier one wins.
    """

    forms: list[Form] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    """Words, in the singular, that are always read as another."""
    values: dict[type[Value], str] = field(default_factory=dict)
    """The symbol that reads each sort of value that the game has a wording of its own for."""

    def rule(self, symbol: str, *patterns: str, printed: bool = False) -> Callable[[M], M]:
        """Add wordings whose meaning is what a function makes of their blanks."""

        def add(meaning: M) -> M:
            self.forms += [Form(symbol, pattern, meaning, printed) for pattern in patterns]
            return meaning

        return add

    def verb(self, verb: Verb, *patterns: str, symbol: str = "", **fixed: Any) -> None:
        """Add wordings of one verb. Their blanks are named for its fields, and `fixed` gives the others."""
        self.rule(symbol or symbol_of(verb), *patterns)(lambda _, **blanks: built(verb, fixed | blanks))

    def means(self, symbol: str, meaning: object, *patterns: str, printed: bool = False) -> None:
        """Add wordings that always mean the same."""
        self.rule(symbol, *patterns, printed=printed)(lambda _, **blanks: meaning)

    def phrase(self, symbol: str, *patterns: str) -> None:
        """Add wordings that only have to be there."""
        self.means(symbol, True, *patterns)

    def same(self, symbol: str, *patterns: str, printed: bool = False) -> None:
        """Add wordings that mean what their blank `it` means."""
        self.rule(symbol, *patterns, printed=printed)(lambda _, it: it)

    def joined(self, symbol: str, item: str, between: str, *, printed: bool = False) -> None:
        """Add a symbol for one item or more. Each item means a tuple, and together they mean one tuple."""
        self.same(symbol, f"<it:{item}>", printed=printed)
        self.rule(symbol, f"<first:{item}> {between} <rest:{symbol}>", printed=printed)(
            lambda _, first, rest: first + rest
        )

    def several(self, symbol: str, item: str, between: str, *, printed: bool = False) -> None:
        """Add a symbol for two items or more, which means the tuple of their meanings."""
        self.rule(symbol, f"<first:{item}> {between} <rest:{symbol}>", printed=printed)(
            lambda _, first, rest: (first, *rest)
        )
        self.rule(symbol, f"<first:{item}> {between} <last:{item}>", printed=printed)(
            lambda _, first, last: (first, last)
        )
