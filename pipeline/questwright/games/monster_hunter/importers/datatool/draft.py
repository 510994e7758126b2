"""The pack as it is being written, and the rules and texts that go into it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from questwright.bundle import Bundle
from questwright.games.monster_hunter.importers.datatool.document import Node, Texts, english
from questwright.games.monster_hunter.importers.english.names import Names
from questwright.games.monster_hunter.importers.english.reader import Reader
from questwright.games.monster_hunter.importers.english.tokens import slug
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.verbs.conditions import Has
from questwright.games.monster_hunter.verbs.gathering import Gain, Pay
from questwright.records import Json, encode
from questwright.rules import Effects, Rule, every

_ICONS = frozenset(file.stem for file in (Path(__file__).parents[2] / "icons").glob("*.svg"))


def printable(text: str) -> str:
    """Spell icon tokens as a pack does, and keep any other bracket as a bracket."""

    def token(match: re.Match[str]) -> str:
        name = re.sub(r"[\s_]+", "-", (match[1] or "").strip().lower()).replace("armor", "armour")
        return f"[{name}]" if name in _ICONS else f"[{match[0]}"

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
        self.monsters = {
            slug(name): m.id for box in boxes for m in box.monsters.values() for name in (m.id, m.name)
        }
        self.quests = {
            (quest.monster, quest.type): quest.id for box in boxes for quest in box.quests.values()
        }
        self.time_cards = {slug(card.name): card.id for box in boxes for card in box.time_cards.values()}
        resources = {
            slug(name): r.id for box in boxes for r in box.resources.values() for name in (r.id, r.name)
        }
        self.names = Names(resources, self.monsters, self.time_cards, {}, self.quests)
        self.inherited = {
            kind: {record["id"] for b in bases for record in b.content.get(kind, ())}
            for kind in ("monsters", "resources", "time-cards")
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

    def reader(self, names: Names | None = None, *, narrates: bool = False) -> Reader:
        return Reader(names or self.names, printable, narrates=narrates)

    def take(self, reader: Reader, where: str, texts: Texts, rules: Iterable[Rule | None]) -> Json:
        """Note what a reader has read. Return the words to print, if the generated ones would lose some."""
        self.sentences[where] += reader.tally
        for rule in every(rules):
            for resource in rule.resources if isinstance(rule, Gain | Pay | Has) else ():
                name = self.names.spellings.get(resource, resource)
                self.resources.setdefault(
                    resource, printable(" ".join(w[:1].upper() + w[1:] for w in name.split()))
                )
                self.names.resources.setdefault(resource, resource)
        return as_text(texts) if reader.reworded or texts.keys() - {"en"} else None

    def effects(self, node: Node, where: str, voice: str, names: Names | None = None) -> tuple[Effects, Json]:
        reader, texts = self.reader(names), node.texts()
        effects = reader.effects(english(texts), voice)
        return effects, self.take(reader, where, texts, effects)

    def lasting(self, node: Node, behaviours: Mapping[str, str], *, immediate: bool) -> dict[str, Json]:
        reader, texts = self.reader(replace(self.names, behaviours=behaviours)), node.texts()
        effects, abilities = reader.lasting(english(texts), immediate=immediate)
        text = self.take(
            reader, "break rules" if immediate else "special rules", texts, (*effects, *abilities)
        )
        return {"do": encode(effects), "abilities": encode(abilities), "text": text}
