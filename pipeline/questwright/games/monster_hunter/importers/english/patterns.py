"""A grammar written as patterns, and the chart parser that reads tokens with it.

A pattern is a row of words, which match whatever has the same stem. `(a | b c)` is a choice and `[a | b]` an
optional one. `<symbol>` matches a symbol and passes its meaning to the rule's function under that name, and
`<name:symbol>` under another. `<flag=a|b>` matches one word and passes it on. A function that returns None
refuses the match. Where two rules match the same words, the earlier one wins.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from questwright.games.monster_hunter.importers.english.tokens import Token, stem

Context = TypeVar("Context")
Action = TypeVar("Action", bound=Callable[..., Any])
_Partial = dict[int, dict[str, Any]]
"""Matches so far: what each has captured, by the position that it has reached."""
_Step = Callable[["Chart[Any]", _Partial], _Partial]
_PIECE = re.compile(r"<[^>]+>|[][()|]|[^][()|<\s]+")


@dataclass(frozen=True, slots=True)
class _Rule:
    match: _Step
    action: Callable[..., Any]


class Grammar(Generic[Context]):
    """Rules by symbol. Each rule's function takes the context of the parse, then its captures."""

    def __init__(self) -> None:
        self.rules: dict[str, list[_Rule]] = defaultdict(list)
        self.scanners: dict[str, Callable[[Context, Sequence[Token], int], Iterator[tuple[int, Any]]]] = {}
        self.vocabulary: set[str] = set()

    def rule(self, symbol: str, *patterns: str) -> Callable[[Action], Action]:
        def add(action: Action) -> Action:
            for pattern in patterns:
                self.rules[symbol].append(_Rule(self._choice(_PIECE.findall(pattern)[::-1]), action))
            return action

        return add

    def means(self, symbol: str, meaning: object, *patterns: str) -> None:
        """Add wordings that always mean the same."""
        self.rule(symbol, *patterns)(lambda context, **captures: meaning)

    def phrase(self, symbol: str, *patterns: str) -> None:
        """Add wordings that only have to be there."""
        self.means(symbol, True, *patterns)

    def scanner(self, symbol: str) -> Callable[[Action], Action]:
        """Add a function that yields `(end, meaning)` for each way to read a symbol from a position."""

        def add(scan: Action) -> Action:
            self.scanners[symbol] = scan
            return scan

        return add

    def _choice(self, pieces: list[str]) -> _Step:
        branches: list[list[_Step]] = [[]]
        while pieces and (piece := pieces.pop()) not in ("]", ")"):
            if piece == "|":
                branches.append([])
            elif piece in ("(", "["):
                inner = self._choice(pieces)
                branches[-1].append(inner if piece == "(" else _either([[inner], []]))
            elif piece.startswith("<") and "=" not in piece:
                name, _, symbol = piece[1:-1].rpartition(":")
                branches[-1].append(_symbol(name or symbol.replace("-", "_"), symbol))
            else:
                name, _, words = piece.strip("<>").rpartition("=")
                stems = {stem(word): word for word in words.split("|")}
                self.vocabulary.update(stems, stems.values())
                branches[-1].append(_word(name, stems))
        return _either(branches)


class Chart(Generic[Context]):
    """One row of tokens, and every symbol found in it so far."""

    def __init__(self, grammar: Grammar[Context], context: Context, tokens: Sequence[Token]) -> None:
        self.grammar = grammar
        self.context = context
        self.tokens = tokens
        self._found: dict[tuple[str, int], dict[int, Any]] = {}

    def whole(self, symbol: str) -> Any:
        """Return what all of the tokens mean as one symbol, or None."""
        return self.readings(symbol, 0).get(len(self.tokens))

    def readings(self, symbol: str, start: int) -> dict[int, Any]:
        """Return the meanings of a symbol that starts at a position, by where each ends."""
        if (symbol, start) not in self._found:
            found = self._found[symbol, start] = {}
            if (scan := self.grammar.scanners.get(symbol)) and start < len(self.tokens):
                found.update(scan(self.context, self.tokens, start))
            for rule in self.grammar.rules.get(symbol, ()):
                for end, captures in rule.match(self, {start: {}}).items():
                    if end not in found and (meaning := rule.action(self.context, **captures)) is not None:
                        found[end] = meaning
        return self._found[symbol, start]


def _either(branches: list[list[_Step]]) -> _Step:
    def match(chart: Chart[Any], before: _Partial) -> _Partial:
        after: _Partial = {}
        for steps in branches:
            partial = before
            for step in steps:
                if not (partial := step(chart, partial)):
                    break
            for end, captures in partial.items():
                after.setdefault(end, captures)
        return after

    return match


def _word(name: str, stems: dict[str, str]) -> _Step:
    def match(chart: Chart[Any], before: _Partial) -> _Partial:
        tokens = chart.tokens
        return {
            at + 1: {**captures, name: stems[tokens[at].stem]} if name else captures
            for at, captures in before.items()
            if at < len(tokens) and tokens[at].stem in stems
        }

    return match


def _symbol(name: str, symbol: str) -> _Step:
    def match(chart: Chart[Any], before: _Partial) -> _Partial:
        after: _Partial = {}
        for at, captures in before.items():
            for end, meaning in chart.readings(symbol, at).items():
                if end not in after:
                    after[end] = captures if name == "_" else {**captures, name: meaning}
        return after

    return match
