"""The pack as it is being written, beside the records that it inherits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from questwright.bundle import Bundle
from questwright.games.monster_hunter.importers.companion.files import Companion, Recipe
from questwright.games.monster_hunter.importers.companion.resources import Resources
from questwright.games.monster_hunter.importers.english.names import slug
from questwright.records import Json

Records = Mapping[str, Mapping[str, Json]]
"""By kind, then by id."""


def name_of(record: Json) -> str:
    """Return a compiled record's name, in English if it has one."""
    names = record.get("name") or {"en": record["id"]}
    return str(names.get("en") or next(iter(names.values())))


class Forge:
    def __init__(self, companion: Companion, bases: Sequence[Bundle]) -> None:
        inherited: dict[str, dict[str, Json]] = defaultdict(dict)
        for base in bases:
            for kind, records in base.content.items():
                inherited[kind] |= {record["id"]: record for record in records}
        self.inherited: Records = inherited
        self.resources = Resources(companion, self._names("resources"))
        self.files: dict[str, dict[str, list[Json]]] = defaultdict(lambda: defaultdict(list))
        self.guesses: list[str] = list(self.resources.guesses)
        self.notes: list[str] = []
        self._monsters = self._names("monsters")
        self._ids: dict[str, set[str]] = defaultdict(set)

    def _names(self, kind: str) -> dict[str, str]:
        return {record_id: name_of(record) for record_id, record in self.inherited[kind].items()}

    def own(self, kind: str) -> list[Json]:
        return [record for kinds in self.files.values() for record in kinds.get(kind, ())]

    def add(self, file: str, kind: str, wishes: Sequence[str], fields: Mapping[str, Json]) -> str:
        """Add a record under the first id that is free, or else the last with a number. Return that id."""
        ids = [slug(wish) or "unnamed" for wish in wishes]
        ids += [f"{ids[-1]}-{number}" for number in range(2, len(self._ids[kind]) + 3)]
        record_id = next(each for each in ids if each not in self._ids[kind])
        self._ids[kind].add(record_id)
        self.files[file][kind].append({"id": record_id, **fields})
        return record_id

    def monster_of(self, what: str, name: str, recipes: Iterable[Recipe]) -> str | None:
        """Return the monster that something is named for, or else the one whose parts it mostly takes."""
        for monster, monster_name in self._monsters.items():
            if slug(name) in (monster, slug(monster_name)):
                return monster
        parts = [resource for recipe in recipes for resource in self.resources.cost(recipe)]
        owners = Counter(each for part in parts for each in self._monsters if part.startswith(f"{each}-"))
        for monster, count in owners.most_common(1):
            if count * 3 >= len(parts):
                self.guesses.append(
                    f"{what} is taken to be made from {self._monsters[monster]}, by its parts."
                )
                return monster
        return None
