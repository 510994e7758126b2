"""The pack as it is being written, and the rules and texts that go into it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from questwright.bundle import Bundle
from questwright.games.monster_hunter.importers.datatool.document import Node, Texts, english
from questwright.games.monster_hunter.importers.datatool.markers import TokenRule, with_tokens_spent
from questwright.games.monster_hunter.importers.datatool.review import Place, Review, Row
from questwright.games.monster_hunter.importers.english.names import FileNames, slug
from questwright.games.monster_hunter.importers.english.reader import GRAMMAR, FileReader
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.verbs.conditions import Has
from questwright.games.monster_hunter.verbs.gathering import Gain, Pay
from questwright.records import Json, encode
from questwright.rules import Effects, Rule, Voice, every

_ICONS = frozenset(file.stem for file in (Path(__file__).parents[2] / "icons").glob("*.svg"))


def printable(text: str) -> str:
    """Spell icons as a pack does, and keep any other bracket as a bracket. `check` names unknown icons."""

    def token(match: re.Match[str]) -> str:
        name = re.sub(r"[\s_]+", "-", (match[1] or "").strip().lower()).replace("armor", "armour")
        is_icon = name in _ICONS or re.fullmatch("[a-z][a-z0-9-]*", match[1] or "")
        return f"[{name}]" if is_icon else f"[{match[0]}"

    return re.sub(r"\[(?:([^\[\]]{1,40})\])?", token, text)


def as_text(texts: Texts, *, one_line: bool = False) -> Json:
    """Return a text field: plain if it is only in English, else by language."""
    words = {tag: printable(" ".join(text.split()) if one_line else text) for tag, text in texts.items()}
    return words["en"] if words.keys() == {"en"} else words or None


def filled(record: Mapping[str, Json]) -> dict[str, Json]:
    """Leave out what is absent. If it is needed, `check` will say so."""
    return {
        key: value for key, value in record.items() if value is not False and value not in (None, "", [], {})
    }


class Draft:
    def __init__(self, bases: Sequence[Bundle]) -> None:
        boxes = [bundle.view(Box, "en") for bundle in bases]
        self.names = FileNames(GRAMMAR.spellings)
        for kind in ("monsters", "resources", "time-cards", "quests", "markers", "tags"):
            self.names.replace(
                kind, {each["id"]: each for base in bases for each in base.content.get(kind, ())}
            )
        self.time_card_names = dict(self.names.records("time-cards"))
        self.quests = {
            (quest.monster, quest.type): quest.id for box in boxes for quest in box.quests.values()
        }
        self.time_cards = {slug(card.name): card.id for box in boxes for card in box.time_cards.values()}
        self.inherited = {
            kind: {record["id"] for b in bases for record in b.content.get(kind, ())}
            for kind in ("monsters", "resources", "time-cards", "markers", "tags")
        }
        self.common = {resource.id for box in boxes for resource in box.resources.values() if resource.common}
        self._ids = defaultdict(set, {"time-cards": set(self.time_cards.values())})
        self.files: dict[str, dict[str, list[Json]]] = defaultdict(lambda: defaultdict(list))
        self.resources: dict[str, Json] = {}
        """The name of each resource that was met, by id."""
        self.totals: dict[str, int | None] = {}
        """Each set's highest number, by its code."""
        self.numbers: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.sentences: dict[str, Counter[str]] = defaultdict(Counter)
        self.notes: list[str] = []
        self.review = Review()
        self.token_rules: list[TokenRule] = []
        self.behaviours: dict[str, Json] = {}
        self.calls: dict[str, list[Json]] = defaultdict(list)
        """By monster, the abilities that play its special cards, which its behaviour deck gives."""

    def new_id(self, kind: str, *wishes: str) -> str:
        """Return the first wish that is free, or else the last with a number."""
        taken, last = self._ids[kind], slug(wishes[-1]) or "unnamed"
        numbered = (f"{last}-{number}" for number in range(2, len(taken) + 3))
        taken.add(
            name := next(
                name
                for names in (map(slug, wishes), numbered)
                for name in names
                if name and name not in taken
            )
        )
        return name

    def card_numbers(
        self, kind: str, code: str, total: int | None, numbers: Sequence[int]
    ) -> dict[str, Json]:
        self.totals[code] = self.totals.get(code) or total
        self.numbers[code, kind] += numbers
        run = len(numbers) > 1 and list(numbers) == list(range(numbers[0], numbers[0] + len(numbers)))
        written = f"{numbers[0]}-{numbers[-1]}" if run else numbers[0] if len(numbers) == 1 else list(numbers)
        return {"numbers": written, "set": code}

    def use_time_cards(self, ids_by_name: Mapping[str, str]) -> None:
        """Say which cards the rules that are read next mean by their names, as two boxes may print one."""
        named = (self.time_cards | dict(ids_by_name)).items()
        self.names.replace("time-cards", {card_id: {"name": name} for name, card_id in named})

    def reader(self, texts: Texts, *, narrates: bool = False) -> FileReader:
        return FileReader(self.names, english(texts), printable, narrates=narrates)

    def take(
        self, reader: FileReader, where: str, texts: Texts, rules: Iterable[Rule | None], row: Row
    ) -> Json:
        """Note what a reader has read. Return the words to print, if the generated ones would lose some."""
        self.sentences[where] += reader.tally()
        row.doubts += reader.doubts()
        row.remarks += reader.not_run()
        for rule in every(rules):
            for resource in rule.resources if isinstance(rule, Gain | Pay | Has) else ():
                words = self.names.written.get(resource, resource).split()
                name = " ".join(word[:1].upper() + word[1:] for word in words)
                self.resources.setdefault(resource, printable(name))
                self.names.declare("resources", resource, name=name)
            if isinstance(rule, TokenRule):
                self.token_rules.append(rule)
                self.names.declare("markers", rule.token, name=self.names.written.get(rule.token, rule.token))
        return as_text(texts) if reader.passed_over or texts.keys() - {"en"} else None

    def effects(self, node: Node, where: str, place: Place, voice: Voice) -> tuple[Effects, Json]:
        reader = self.reader(texts := node.texts())
        effects = reader.effects(voice)
        row = self.review.add(place, english(texts), effects, voice)
        return effects, self.take(reader, where, texts, effects, row)

    def lasting(self, node: Node, place: Place, *, immediate: bool) -> dict[str, Json]:
        reader = self.reader(texts := node.texts())
        effects, abilities = reader.lasting(immediate=immediate)
        row = self.review.add(place, english(texts))
        abilities = tuple(with_tokens_spent(ability, abilities, row) for ability in abilities)
        row.rules = [*effects, *abilities]
        where = "break rules" if immediate else "special rules"
        text = self.take(reader, where, texts, row.rules, row)
        return {"do": encode(effects), "abilities": encode(abilities), "text": text}
