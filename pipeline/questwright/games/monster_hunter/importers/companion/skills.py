"""An armour skill's English as abilities. One that cannot be read whole is a manual rule."""

import re
from collections.abc import Sequence

from questwright.adventures.verbs import ManualWithLinks
from questwright.games.monster_hunter.importers.companion.files import Skill
from questwright.games.monster_hunter.importers.companion.forge import Records, name_of
from questwright.games.monster_hunter.importers.datatool.draft import printable
from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.games.monster_hunter.importers.english.reader import GRAMMAR, FileReader, parse
from questwright.records import Json, encode
from questwright.rules import Ability, Voice, every
from questwright.rules.sentences.chart import LimitError, Speaker

_ICON = re.compile(r"\$(?:[\w-]+/)*([\w-]+)\$")
_WEARER = re.compile(r"(?i)\b([this]{4}) (?:hunter|player)\b")


class SkillReader:
    def __init__(self, inherited: Records) -> None:
        self._names = FileNames(GRAMMAR.spellings)
        for kind in ("monsters", "resources"):
            for record_id, record in inherited[kind].items():
                self._names.declare(kind, record_id, name=name_of(record))
        self.count = 0
        self.manual: list[str] = []
        self.guesses: list[str] = []

    def abilities(self, skills: Sequence[Skill], owner: str) -> list[Json]:
        written: list[Json] = []
        for skill in skills:
            self.count += 1
            text, where = _ICON.sub(r"[\1]", skill.description), f"{skill.name or 'A skill'} ({owner})"
            if abilities := self._read(text, where):
                written += map(encode, abilities)
            else:
                self.manual.append(f'{where}: "{text}"')
                written.append({"manual": printable(text or skill.name or "…")})
        return written

    def _read(self, text: str, where: str) -> Sequence[Ability]:
        slips = [
            found[1] for found in _WEARER.finditer(text) if _is_this(found[1]) and found[1].lower() != "this"
        ]
        # The grammar knows the wearer best as cards print it.
        text = _WEARER.sub(lambda found: "your hunter" if _is_this(found[1]) else found[0], text)
        reader = FileReader(self._names, text)
        try:
            abilities = reader.abilities(Voice.YOUR)
        except LimitError:
            return ()
        guesses = [f'"{slip}" is read as "this"' for slip in slips]
        if reader.unread or any(isinstance(rule, ManualWithLinks) for rule in every(abilities)):
            # A later sentence may make sense only as a part of the first.
            abilities = parse("abilities", text, self._names, Speaker(Voice.YOUR)) or ()
        else:
            guesses += [f'"{wrong}" is read as "{right}"' for wrong, right in reader.respelt.items()]
            guesses += [f'"{reader.words(each)}" is taken for a reminder' for each in reader.passed_over]
        if abilities:
            self.guesses += [f"In {where}, {guess}." for guess in guesses]
        return abilities


def _is_this(word: str) -> bool:
    return sorted(word.lower()) == sorted("this")
