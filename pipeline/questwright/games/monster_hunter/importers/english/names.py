"""The names in a file that is being imported, where a resource or a token is declared by being mentioned."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS
from questwright.records import Json
from questwright.rules.sentences.names import Names
from questwright.rules.sentences.words import Token, as_written, stem

_LONGEST_NAME = 6
_NOT_IN_A_NAME = frozenset(
    stem(word, {})
    for word in """a all and any as at between but by card damage die each entry for from gain health hunter
    if in instead into it more node not on or otherwise per piece potion progress resource roll than that
    the their then time to token track unless until when with you your discard shuffle suffer has is reveal
    random same palico additional extra other face broken part common turn day attempt choice stamina armour
    weapon equipped""".split()
)
_LONGEST_MARKER = 3
_NOT_IN_A_MARKER = frozenset(
    """ailment break elemental half least less most no of revealed status these those threat tracking up
    without""".split()
)
MATERIALS = frozenset(
    """beak blood bone carapace claw crystal fang feather fin gem hide horn jewel mane marrow medulla membrane
    mud ore pelt plate plume powder quill ridge sac scale shard shell skin spine stone tail talon tusk webbing
    whisker wing""".split()
)


def slug(name: str) -> str:
    """Return an id for a name. Letters that ids cannot hold are spelt as their code."""
    letters = unicodedata.normalize("NFKD", re.sub("[’']", "", name.casefold().replace("+", " plus ")))
    return "-".join(re.findall("[a-z0-9]+", "".join(map(_in_ascii, letters))[:80]))


def _in_ascii(letter: str) -> str:
    if letter.isascii():
        return letter
    if letter.isalnum():
        return f"{ord(letter):x}"
    return "" if unicodedata.combining(letter) else " "


class FileNames(Names):
    def __init__(self, spellings: Mapping[str, str]) -> None:
        super().__init__({}, spellings)
        self.written: dict[str, str] = {}
        """How each new resource or marker was first written, by the id that it was given."""

    def declare(self, kind: str, record_id: str, **fields: Json) -> None:
        if record_id not in self.records(kind):
            self.replace(kind, {**self.records(kind), record_id: fields})

    def find(self, kind: str, name: str) -> str | None:
        tokens = self.tokens(name)
        return dict(self.known(kind, tokens, 0)).get(len(tokens))

    def resource(self, written: str, *, plural: bool = False) -> str:
        """Return the id of a resource, which is a new one if none has the name."""
        if known := self.find("resources", written):
            return slug(known)
        name = written.removesuffix("s") if plural and not written.endswith("ss") else written
        self.written.setdefault(slug(name), name)
        return slug(name)

    def guessed(self, kind: str, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        if kind == "resources":
            return self._new_resource(tokens, start)
        if kind == "markers":
            return self._new_marker(tokens, start)
        return self._absent_card(tokens, start) if kind == "time-cards" else iter(())

    def _new_resource(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """Yield the whole run of words up to the next that cannot be in a name."""
        end = start
        for token in tokens[start : start + _LONGEST_NAME]:
            is_word = token.text[0].isalpha() and not token.stem.isdecimal() and "[" not in token.gap
            if not (is_word or (token.text == "+" and not token.gap)) or token.stem in _NOT_IN_A_NAME:
                break
            if end > start and (token.after_pause or "." in token.gap):
                break
            end += 1
        # A capital or a material tells "1 Sand Pearl" and "1 iron ore" from "1 free move".
        if end > start and (tokens[start].text[0].isupper() or tokens[end - 1].stem in MATERIALS):
            many = start > 0 and tokens[start - 1].stem.isdecimal() and tokens[start - 1].stem != "1"
            if resource := self.resource(as_written(tokens[start:end]), plural=many):
                yield end, resource

    def _new_marker(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """Yield the words before "token", unless the rulebook has such tokens."""
        for end in range(start + 1, min(len(tokens), start + _LONGEST_MARKER + 1)):
            last = tokens[end - 1]
            if not last.stem.isalpha() or last.stem in _NOT_IN_A_NAME or last.stem in _NOT_IN_A_MARKER:
                return
            name = as_written(tokens[start:end]).lower()
            if tokens[end].stem == "token" and name not in (*ELEMENTS, *AILMENTS) and "]" not in name:
                self.written.setdefault(slug(name), name)
                yield end, slug(name)

    def _absent_card(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """A card that the file lacks may be in the box that it is played with."""
        if not tokens[start].text[0].isupper() or tokens[start].stem in ("the", "a"):
            return
        for end, token in enumerate(tokens[start : start + _LONGEST_NAME], start + 1):
            if token.stem in ("card", "into", "and", "copy", "(", ")", ";") or token.text in ("time", "red"):
                return
            if card := slug(as_written(tokens[start:end])):
                yield end, card
