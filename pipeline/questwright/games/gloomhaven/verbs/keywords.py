"""Phrases, keywords and lists in the reader's language."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from questwright.games.gloomhaven.model import Box
from questwright.phrasebook import Phrasebook
from questwright.sheets.inline import Icon, Inline, joined, phrase

PHRASES = Path(__file__).parent.parent / "phrases"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


class Terms:
    def __init__(self, box: Box, language: str = "en", icons: bool = True) -> None:
        self.box, self.icons = box, icons
        self.words = Phrasebook(PHRASES, language=language)

    def say(self, key: str, count: int | None = None, /, **blanks: Inline) -> list[Inline]:
        return phrase(self.words, key, count, **blanks)

    def term(self, name: str, value: Inline = None) -> list[Inline]:
        """Return a keyword with its icon and value, which stay on one line."""
        return joined([self.words.say(f"icon-{name}"), Icon(name) if self.icons else None, value], "\xa0")

    def listing(self, items: Iterable[Inline], joiner: str = "and") -> list[Inline]:
        *rest, last = list(items) or [""]
        return joined([joined(rest), last], f" {self.words.say(joiner)} ")

    def conditions(self, names: Iterable[str]) -> list[Inline]:
        return [self.term(name, f"×{count}" if count > 1 else None) for name, count in Counter(names).items()]
