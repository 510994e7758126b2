"""The names of records, as sentences use them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from questwright.link.names import names_of
from questwright.records import Json
from questwright.rules.sentences.words import Token, as_written, tokenize

_LONGEST_GUESS = 6
_INNER_STOP = re.compile(r"[.!?…](?=.*\w)")
_Stems = tuple[str, ...]


class Names:
    """`records` has each kind's records by id, as JSON."""

    def __init__(self, records: Mapping[str, Mapping[str, Json]], spellings: Mapping[str, str]) -> None:
        self._records, self._spellings = records, spellings
        self._tables: dict[str, dict[_Stems, list[tuple[str, str]]]] = {}
        self._with_stops: list[str] | None = None

    def records(self, kind: str) -> Mapping[str, Json]:
        return self._records.get(kind, {})

    def replace(self, kind: str, records: Mapping[str, Json]) -> None:
        self._records = {**self._records, kind: records}
        self._tables.pop(kind, None)
        self._with_stops = None

    def tokens(self, text: str) -> list[Token]:
        return tokenize(text, self._spellings)

    def unbroken(self, text: str) -> str:
        """Return a text with the stops inside names, as in "Dr. Fang", blanked so as to end no sentence."""
        if self._with_stops is None:
            names = (
                name for own in self._records.values() for each in own.values() for name in names_of(each)
            )
            self._with_stops = [name for name in names if _INNER_STOP.search(name)]
        for name in self._with_stops:
            text = text.replace(name, _INNER_STOP.sub(" ", name))
        return text

    def all_of(self, kind: str) -> list[str]:
        """Return one name for each record of a kind."""
        return [(names_of(record) or [key])[0] for key, record in self.records(kind).items()]

    def known(self, kind: str, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """Yield the end and the id of each name that starts at a token.

        A name that several records have is yielded in place of an id, for the linker to settle.
        """
        table = self._table(kind)
        for end in range(start + 1, len(tokens) + 1):
            stems = tuple(token.stem for token in tokens[start:end])
            if stems not in table:
                return
            if named := table[stems]:
                written = _letters("".join(token.text for token in tokens[start:end]))
                named = [each for each in named if _letters(each[0]) == written] or named
                name, record_id = named[0]
                yield end, record_id if all(other == record_id for _, other in named) else name

    def guessed(self, kind: str, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """Yield each run of capitalised words, which may be meant as a name that no record has."""
        for end in range(start + 1, min(len(tokens), start + _LONGEST_GUESS) + 1):
            last = tokens[end - 1]
            if not start or not last.text[0].isupper() or (end > start + 1 and last.after_pause):
                return
            yield end, as_written(tokens[start:end])

    def _table(self, kind: str) -> Mapping[_Stems, list[tuple[str, str]]]:
        """Return the names and ids with each row of stems. The start of a name has an empty list."""
        if kind not in self._tables:
            table = self._tables[kind] = defaultdict(list)
            records = self.records(kind)
            for record_id, record in records.items():
                for name in names_of(record):
                    table[self._stems(name)].append((name, record_id))
            for record_id in records:
                if not table[stems := self._stems(record_id)]:
                    table[stems].append((record_id, record_id))
            for stems in list(table):
                for end in range(1, len(stems)):
                    table.setdefault(stems[:end], [])
        return self._tables[kind]

    def _stems(self, name: str) -> _Stems:
        return tuple(token.stem for token in self.tokens(name))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
