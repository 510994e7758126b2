"""Finding a record by its name, where its id may stand."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from questwright.link.items import Item
from questwright.records import Json


def names_of(record: Json) -> list[str]:
    """Return a record's name in each of its languages, English first."""
    name = record.get("name") if isinstance(record, Mapping) else None
    if isinstance(name, Mapping):
        return [str(name[language]) for language in sorted(name, key=lambda language: language != "en")]
    return [str(name)] if isinstance(name, str | int) else []


def folded(name: str) -> str:
    """Return a name without the differences of case, spacing and apostrophe that typing makes."""
    return re.sub(r"\s+", " ", unicodedata.normalize("NFC", name).casefold().replace("’", "'"))


class Directory:
    """Every record of some packs, by kind and id. A later one replaces an earlier one."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.by_id: dict[str, dict[str, Item]] = defaultdict(dict)
        for item in items:
            self.by_id[item.kind.name][item.id] = item
        self._by_name = cache(self._names_in)

    def has_id(self, kinds: Sequence[str], written: str) -> bool:
        return any(written in self.by_id[kind] for kind in kinds)

    def named(self, kinds: Sequence[str], name: str, asker: Item) -> list[Item]:
        """Return the records that a name may mean.

        Of several, such as each monster's Bite, those win that refer to the record that asks, or to a record
        that it refers to by the same field. Then those of its own pack win.
        """
        found = [item for kind in kinds for item in self._by_name(kind).get(folded(name), ())]
        if len(found) > 1:
            found = [item for item in found if self._related(item, asker)] or found
            found = [item for item in found if item.pack == asker.pack] or found
        return found

    def _names_in(self, kind: str) -> Mapping[str, list[Item]]:
        by_name = defaultdict(list)
        for item in self.by_id[kind].values():
            for name in dict.fromkeys(map(folded, names_of(item.record.value))) if item.id else ():
                by_name[name].append(item)
        return by_name

    def _related(self, item: Item, asker: Item) -> bool:
        for key in item.kind.shape.keys:
            kind = item.kind.shape.member(key).notes.get("x-ref")
            if isinstance(kind, str) and (target := self._target(kind, item.get(key))):
                own = asker.id if kind == asker.kind.name else asker.get(key)
                if target == self._target(kind, own):
                    return True
        return False

    def _target(self, kind: str, written: Json) -> str | None:
        if not isinstance(written, str) or written in self.by_id[kind]:
            return written if isinstance(written, str) else None
        return next((item.id for item in self._by_name(kind).get(folded(written), ())), None)
