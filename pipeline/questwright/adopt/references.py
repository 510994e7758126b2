"""Finding the fields that name other records, by what they are called and by what they hold."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from questwright.adopt.fields import spelt
from questwright.adopt.inference import is_keyed_by_data
from questwright.adopt.model import Form, FoundKind, shared_folders
from questwright.link.mapped.records import name_field, noun_of
from questwright.records import Json
from questwright.sources.paths import ANY_KEY, THE_KEYS

_NEARLY_ALWAYS = 0.9
_DEEPEST = 4
_ID_ENDING = re.compile(r"-(id|code|key|slug|uuid|ref|name)s?$")


@dataclass(frozen=True, slots=True)
class Target:
    kind: FoundKind
    field: str
    """Empty for its id."""
    names: frozenset[str]

    def __str__(self) -> str:
        return f"{self.kind.name}.{self.field}" if self.field else self.kind.name


def targets_in(kinds: Sequence[FoundKind]) -> Iterator[Target]:
    for kind in kinds:
        if kind.id is None:
            is_keyed = kind.first.form is Form.MAPPING
            ids = (
                each.key if is_keyed else batch.location.stem for batch in kind.batches for each in batch.held
            )
            yield Target(kind, "", frozenset(map(str, ids)))
        name = name_field(dict.fromkeys(kind.keys))
        own = kind.id[0] if kind.id and len(kind.id) == 1 else None
        for key in filter(None, dict.fromkeys([own, name])):
            names = frozenset(str(record[key]) for record in kind.records if key in record)
            yield Target(kind, "" if key == own else key, names)


def references_of(kind: FoundKind, targets: Sequence[Target]) -> Iterator[tuple[str, Target, int]]:
    """Yield each path that names records, what it names, and how many of its values name nothing."""
    own = [
        *(kind.id if kind.id and len(kind.id) == 1 else ()),
        kind.copies,
        name_field(dict.fromkeys(kind.keys)),
    ]
    for path, values in _values_by_path(kind.records, ()):
        if path in own:
            continue
        counts, ranked = Counter(map(str, values)), []
        for target in targets:
            missing = {name: count for name, count in counts.items() if name not in target.names}
            share = 1 - sum(missing.values()) / len(values)
            naming = _naming(path, target.kind)
            if _holds(counts, missing, share, naming, target, kind):
                nearness = shared_folders(kind.first.file, target.kind.first.file)
                rank = (bool(naming), round(share, 1), naming, not target.field, nearness, share)
                ranked.append((rank, target, sum(missing.values())))
        if ranked:
            _, target, exceptions = max(ranked, key=lambda each: each[0])
            yield path, target, exceptions


def _holds(
    counts: Counter[str], missing: dict[str, int], share: float, naming: int, target: Target, kind: FoundKind
) -> bool:
    # A value that is missing again and again, such as "none" or "any", is meant.
    is_meant = any(count > 2 and count > counts.total() / 20 for count in missing.values())
    if naming:
        return (share >= _NEARLY_ALWAYS and not is_meant) or (share >= 0.6 and sum(missing.values()) == 1)
    if target.field or is_meant or share < _NEARLY_ALWAYS or len(missing) > max(1, len(counts) / 20):
        return False
    if target.names <= counts.keys() and len(counts) == counts.total():
        return False  # These are the same records over again, as in another edition.
    # Small numbers are ids by chance, and so is a field that repeats the record's own id.
    telling = [name for name in counts if name not in missing and not re.fullmatch(r"-?[1-9]\d{0,3}|0", name)]
    return len(telling) > 2 and not (target.kind is kind and len(counts) > len(kind.records) * _NEARLY_ALWAYS)


def _naming(path: str, kind: FoundKind) -> int:
    """Count the words at the end of a field's name that end a kind's name too."""
    key = next(part for part in reversed(["", *path.split(".")]) if part not in (ANY_KEY, THE_KEYS))
    words = noun_of(_ID_ENDING.sub("", re.sub(r"-?\d+$", "", spelt(key)))).split()
    shared = 0
    for ours, theirs in zip(reversed(words), reversed(noun_of(kind.name).split()), strict=False):
        if ours != theirs:
            break
        shared += 1
    return shared


def _values_by_path(values: list[Json], keys: tuple[str, ...]) -> Iterator[tuple[str, list[Json]]]:
    flat = [item for value in values for item in (value if isinstance(value, list) else [value])]
    if names := [value for value in flat if type(value) in (str, int) and value != ""]:
        yield ".".join(keys), names
    objects = [value for value in flat if isinstance(value, dict)]
    if not objects or len(keys) >= _DEEPEST:
        return
    if keys:
        yield from _values_by_path([key for each in objects for key in each], (*keys, THE_KEYS))
    if keys and is_keyed_by_data(objects):
        yield from _values_by_path([item for each in objects for item in each.values()], (*keys, ANY_KEY))
        return
    members = defaultdict(list)
    for each in objects:
        for key, item in each.items():
            members[key].append(item)
    for key, items in members.items():
        yield from _values_by_path(items, (*keys, key))
