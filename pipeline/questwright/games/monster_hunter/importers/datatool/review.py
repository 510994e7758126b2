"""The page on which an author reads each imported rule beside its source."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment

from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.link.names import names_of
from questwright.rules import Ability, Condition, Effect, Rule, Voice, Wording
from questwright.rules.abilities import worded_abilities
from questwright.rules.wording import as_typed
from questwright.sheets.inline import Inline

PAGE = "imported-rules.html"


class Place(NamedTuple):
    section: str
    label: str


@dataclass
class Row:
    place: Place
    source: str
    rules: Sequence[Rule] = ()
    voice: Voice = Voice.EACH
    words: str = ""
    """What is printed before the rules, such as an option's prompt."""
    doubts: list[str] = field(default_factory=list)
    """What the importer decided that the source does not say."""
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _DraftWording(Wording):
    """Words rules that are in no pack yet, and may name what does not exist."""

    box: FileNames

    def name(self, kind: str, record_id: str) -> Inline:
        record = self.box.records(kind).get(record_id)
        if kind == "quests" and record:
            return self.fill(f"quest-{record['type']}", monster=self.name("monsters", record["monster"]))
        return next(iter(names_of(record)), record_id)


class Review:
    def __init__(self) -> None:
        self.rows: list[Row] = []

    def title(self, monster: str, names: FileNames) -> str:
        return next(iter(names_of(names.records("monsters").get(monster))), "") or monster

    def add(self, place: Place, source: str, rules: Sequence[Rule] = (), voice: Voice = Voice.EACH) -> Row:
        self.rows.append(row := Row(place, source, rules, voice))
        return row

    def doubts(self) -> Iterator[str]:
        """Yield each doubt once, with the places that have it."""
        labels: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for row in self.rows:
            for doubt in row.doubts:
                labels[row.place.section, doubt][row.place.label] = None
        for (section, doubt), own in labels.items():
            yield f"{section}, {', '.join(own)}: {doubt}."

    def page(self, names: FileNames) -> str:
        words = _DraftWording(VOCABULARY.phrasebook(), VOCABULARY.terms, names)
        unique = {(row.place, row.source): row for row in self.rows if row.source.strip() or row.rules}
        rows = sorted(unique.values(), key=lambda row: row.place.section)
        sections = {
            section: [(row, _printed(row, words.voiced(row.voice))) for row in own]
            for section, own in groupby(rows, key=lambda row: row.place.section)
        }
        template = (Path(__file__).parent / "review.html.j2").read_text(encoding="utf-8")
        environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
        return environment.from_string(template).render(sections=sections, rows=rows) + "\n"


def _printed(row: Row, words: Wording) -> str:
    parts = [
        row.words,
        *(rule.requirement(words) for rule in row.rules if isinstance(rule, Condition)),
        words.rules(rule for rule in row.rules if isinstance(rule, Effect)),
        worded_abilities((rule for rule in row.rules if isinstance(rule, Ability)), words),
    ]
    return "\n".join(filter(None, map(as_typed, parts)))
