"""What a game's checks are given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from questwright.records import At, Json, Located

Model = TypeVar("Model")


@dataclass(slots=True)
class Unresolved:
    """What earlier stages could not read or resolve."""

    unreadable_kinds: set[str] = field(default_factory=set)
    """Kinds that a file with a syntax error may hold."""
    broken: dict[str, list[Json]] = field(default_factory=dict)
    """By kind, the records that failed their schema, as they were written."""
    dangling: set[At] = field(default_factory=set)
    """The address of each unknown reference, and every address above it."""
    dangling_fields: set[tuple[str, str | int]] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Content(Generic[Model]):
    """A pack and those it extends, as typed records.

    `box` holds only the records that passed their schema, and their references may lead nowhere. Those
    faults are reported already, so a check looks records up with `.get`, and asks `in_doubt` or
    `dangles` before it says that something is missing.
    """

    box: Model
    pack: str
    """The id of the pack being checked."""
    records: Mapping[str, Sequence[Json]] = field(default_factory=dict)
    """The same records as the bundle will hold them, by kind."""
    schemas: Mapping[str, Json] = field(default_factory=dict)
    """The schemas that the pack brings, if its game lets it."""
    unresolved: Unresolved = field(default_factory=Unresolved)
    _meant: dict[tuple[str, str], set[str | None]] = field(default_factory=dict, init=False, repr=False)

    def in_doubt(self, kind: str, key: str | None = None, value: object = None) -> bool:
        """Say whether `box` may lack a record of this kind, or one whose `key` is meant to be `value`."""
        if kind in self.unresolved.unreadable_kinds:
            return True
        broken = self.unresolved.broken.get(kind, [])
        if key is None:
            return bool(broken)
        if (kind, key) not in self._meant:
            written = (record.get(key) if isinstance(record, dict) else None for record in broken)
            self._meant[kind, key] = {each if isinstance(each, str) else None for each in written}
        meant = self._meant[kind, key]
        named = isinstance(value, str) and value in meant
        return named or None in meant or (kind, key) in self.unresolved.dangling_fields

    def dangles(self, where: At | Located) -> bool:
        """Say whether an unknown reference lies at or below an address (`At(("quests",))` is a kind)."""
        return (where if isinstance(where, At) else where.at) in self.unresolved.dangling
