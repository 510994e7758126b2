"""Deciding which files together hold one kind, and what to call it."""

import glob
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePosixPath

from questwright.adopt.fields import id_field_by_name
from questwright.adopt.model import Batch, Form, FoundKind, are_alike, usual
from questwright.link.mapped.records import name_field, noun_of
from questwright.schema.mistakes import TAKEN_NAMES
from questwright.sources.paths import ANY_KEY

_ENGLISH = ("en", "en-us", "english")
_SAYS_NOTHING = re.compile(
    r"(data|db|database|json|ya?ml|csv|src|source|assets|content|public|static|main|index|all|v-?\d+|"
    rf"{'|'.join(_ENGLISH)}|"
    r"(sheet|feuil|feuille|tabelle|hoja|foglio|planilha|blad|arkusz|list)-?\d+|)"
)
"""Names of folders, files and worksheets that do not say what is in them."""
_MANY = 4


def group(batches: Sequence[Batch], own_kinds: Collection[str]) -> list[FoundKind]:
    """A file whose name is among `own_kinds`, as a schema's or a reference's is, is a kind by itself."""
    kinds: list[FoundKind] = []
    alike: dict[tuple[str, str], list[Batch]] = defaultdict(list)
    for batch in batches:
        if batch.worksheet:
            kinds.append(_alone(batch))
        else:
            alike[batch.location.suffix, batch.path].append(batch)
    for each in alike.values():
        kinds += _in_folder(each, 0, own_kinds)
    return sorted(kinds, key=lambda kind: kind.first.file)


def _in_folder(batches: list[Batch], depth: int, own_kinds: Collection[str]) -> Iterator[FoundKind]:
    """`batches` all lie in or below one folder, which is `depth` folders down."""
    folder, suffix = PurePosixPath(*batches[0].location.parts[:depth]), batches[0].location.suffix
    direct, below = [], defaultdict[str, list[Batch]](list)
    for batch in batches:
        if len(batch.location.parts) == depth + 1:
            direct.append(batch)
        else:
            below[batch.location.parts[depth]].append(batch)
    nested = [batch for inner in below.values() for batch in inner]
    named = folder.parent if slug(folder.name) in _ENGLISH else folder
    is_plain = bool(_SAYS_NOTHING.fullmatch(slug(named.name)))
    if len(below) >= (_MANY if is_plain else 2):
        for namesakes in _repeated_names(nested, len(below)):
            stem = namesakes[0].location.stem
            yield _kind(stem, folder, f"*/**/{glob.escape(stem)}{suffix}", namesakes)
            nested = [batch for batch in nested if batch.location.stem != stem]
        if nested and _are_one_kind(list(filter(None, (_among(inner, nested) for inner in below.values())))):
            joining = [each for each in direct if are_alike(each.usual_keys, _keys_of(nested))]
            direct = [each for each in direct if each not in joining]
            yield _kind(folder.name, folder, f"{'**' if joining else '*/**'}/*{suffix}", joining + nested)
            nested = []
    for inner in below.values():
        if remaining := _among(inner, nested):
            yield from _in_folder(remaining, depth + 1, own_kinds)
    members = _members(direct, is_plain, own_kinds)
    if members:
        yield _kind(folder.name, folder, f"*{suffix}", members)
    yield from map(_alone, _among(direct, set(direct) - set(members)))


def _among(batches: list[Batch], others: Collection[Batch]) -> list[Batch]:
    wanted = set(others)
    return [batch for batch in batches if batch in wanted]


def _keys_of(batches: Sequence[Batch]) -> frozenset[str]:
    return usual(batch.usual_keys for batch in batches)


def _repeated_names(batches: list[Batch], folders: int) -> Iterator[list[Batch]]:
    """Yield the files that have one name in most folders, as sets/*/cards.json do, if names tell kinds."""
    by_name = defaultdict(list)
    for batch in batches:
        by_name[batch.location.name].append(batch)
    repeated = [each for each in by_name.values() if len(each) >= max(2, folders / 2)]
    if len(repeated) == len(by_name) == 1 or not _are_one_kind(list(by_name.values())):
        yield from (each for each in repeated if _are_one_kind([[batch] for batch in each]))


def _are_one_kind(parts: list[list[Batch]]) -> bool:
    keys = [_keys_of(part) for part in parts]
    common = usual(keys)
    alike = sum(are_alike(each, common) for each in keys)
    return len(common) > 2 and alike >= 0.9 * len(parts) and not _are_editions(parts)


def _are_editions(parts: list[list[Batch]]) -> bool:
    """Say whether some parts hold the same records over again, as two generations of a database do."""
    first = parts[0][0].records[0]
    keys = [key for key in (id_field_by_name(first, ""), name_field(first)) if key]
    seen = Counter[str]()
    for part in parts if keys else ():
        seen.update({str([record.get(key) for key in keys]) for batch in part for record in batch.records})
    return len(seen) < 0.7 * seen.total()


def _members(batches: list[Batch], is_plain: bool, own_kinds: Collection[str]) -> list[Batch]:
    """Return the files of one folder that make a kind together, if any do."""
    singles = [batch for batch in batches if batch.form is Form.ONE]
    if 2 * len(singles) > len(batches):
        keys = _keys_of(singles)
        members = [batch for batch in batches if 2 * len(batch.usual_keys & keys) >= min(len(keys), 3)]
        return members if len(members) > 1 or not is_plain else []
    named = [batch for batch in batches if noun_of(slug(batch.location.stem)) in own_kinds]
    others = (
        batches
        if 4 * len(named) < len(batches) and not is_plain
        else _among(batches, set(batches) - set(named))
    )
    keys = _keys_of(others)
    members = [batch for batch in others if are_alike(batch.usual_keys, keys)]
    enough = len(members) >= (_MANY if is_plain else 2) and 2 * len(members) > len(others)
    has_substance = len(keys) > 2 or not (is_plain or named)
    return members if enough and has_substance and not _are_editions([[each] for each in members]) else []


def _kind(name: str, folder: PurePosixPath, pattern: str, batches: list[Batch]) -> FoundKind:
    files = PurePosixPath(glob.escape(str(folder)), pattern).as_posix()
    return FoundKind(_name(batches[0], name, *reversed(folder.parts)), [files], batches)


def _alone(batch: Batch) -> FoundKind:
    location = batch.location
    name = _name(batch, batch.worksheet, location.stem, *reversed(location.parts[:-1]))
    return FoundKind(name, [batch.file], [batch])


def _name(batch: Batch, *candidates: str) -> str:
    keys = [key for key in reversed(batch.path.split(".")) if key != ANY_KEY]
    names = (slug(each).lstrip("0123456789-")[:40].rstrip("-") for each in (*keys, *candidates))
    name = next((name for name in names if not _SAYS_NOTHING.fullmatch(name)), "cards")
    return f"{name}-list" if name in TAKEN_NAMES else name


def name_apart(kinds: Sequence[FoundKind]) -> None:
    """Put a folder's or a file's name before the names that several kinds have."""
    counts, taken = Counter(kind.name for kind in kinds), set[str]()
    for kind in kinds:
        if counts[kind.name] > 1:
            paths = [
                each.first.location for each in kinds if each is not kind and each.name.endswith(kind.name)
            ]
            parts = kind.first.location.with_suffix("").parts[
                : None if kind.files == [kind.first.file] else -1
            ]
            elsewhere = {slug(part) for path in paths for part in path.with_suffix("").parts} | {
                kind.name,
                "",
            }
            prefix = next((slug(part)[:15].strip("-") for part in parts if slug(part) not in elsewhere), "")
            if prefix:
                kind.name = f"{prefix}-{kind.name}" if prefix[0].isalpha() else f"{kind.name}-{prefix}"
        name, number = kind.name, 1
        while kind.name in taken:
            number += 1
            kind.name = f"{name}-{number}"
        taken.add(kind.name)


def slug(name: str) -> str:
    """Return a name in lower-case ASCII words, as a kind's or a pack's must be."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name))
    return "-".join(re.findall("[a-z0-9]+", letters.encode("ascii", "ignore").decode().lower()))
