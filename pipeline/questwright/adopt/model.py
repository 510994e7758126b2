"""What adopting finds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import PurePosixPath

from questwright.records import Json
from questwright.sources.holders import Held


class Form(Enum):
    """How a file holds its records."""

    ONE = "one record"
    LIST = "a list"
    MAPPING = "a mapping by id"
    TABLE = "rows"


@dataclass(eq=False)
class Batch:
    """The records of one worksheet, or at one path in a file."""

    file: str
    form: Form
    held: list[Held]
    records: list[dict[str, Json]]
    """The same, read with no schema."""
    path: str = ""
    worksheet: str = ""
    headings: list[str] = field(default_factory=list)
    calculated: list[str] = field(default_factory=list)
    """The columns that are the designer's own sums."""
    notes: list[str] = field(default_factory=list)
    """How it was read, where a designer may not expect it."""
    declared_schema: str = ""

    @property
    def location(self) -> PurePosixPath:
        return PurePosixPath(self.file)

    @cached_property
    def usual_keys(self) -> frozenset[str]:
        return frozenset(self.headings) or usual(self.records)


@dataclass(eq=False)
class FoundKind:
    name: str
    files: list[str]
    """Patterns."""
    batches: list[Batch]
    left_out: list[str] = field(default_factory=list)
    schema: str = ""
    is_inferred: bool = False
    id: list[str] | None = None
    """None for the key in a mapping, or the name of a record's file. With no fields, they are numbered."""
    copies: str = ""
    art: str = ""
    is_cards: bool = False
    refs: dict[str, str] = field(default_factory=dict)

    @cached_property
    def records(self) -> list[dict[str, Json]]:
        return [record for batch in self.batches for record in batch.records]

    @cached_property
    def keys(self) -> list[str]:
        headings = (heading for batch in self.batches for heading in batch.headings)
        return list(dict.fromkeys([*headings, *(key for record in self.records for key in record)]))

    @property
    def first(self) -> Batch:
        return self.batches[0]


def usual(key_sets: Iterable[Iterable[str]]) -> frozenset[str]:
    """Return the keys that at least half of some records have."""
    sets = list(key_sets)
    counts = Counter(key for keys in sets for key in keys)
    return frozenset(key for key, count in counts.items() if 2 * count >= len(sets))


def are_alike(one: frozenset[str], other: frozenset[str]) -> bool:
    shared = len(one & other)
    return shared >= 0.6 * min(len(one), len(other)) and shared > 0.25 * max(len(one), len(other))


def shared_folders(one: str, other: str) -> int:
    """Count the folders' names that two paths have in common, such as a version's, less those that differ."""
    ours, theirs = set(PurePosixPath(one).parts[:-1]), set(PurePosixPath(other).parts[:-1])
    return 3 * len(ours & theirs) - len(ours ^ theirs)
