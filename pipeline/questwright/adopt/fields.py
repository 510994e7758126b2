"""Finding the fields that give a record's id, its copies and its picture."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from questwright import limits
from questwright.adopt.model import Form, FoundKind
from questwright.link.mapped.records import name_field, noun_of
from questwright.records import Json
from questwright.sources.model import fold

_IDS = ("id", "code", "key", "slug", "uuid", "guid", "uid", "identifier", "unique-id")
_FEW = 10
"""Among so few records, any field may be unique by chance."""
_LIKE_AN_ID = re.compile(r"[a-z][a-z0-9_-]{2,60}")
_PLACES = ("id", "number", "collector-number", "card-number", "position", "no", "no.", "#", "index")
_COPIES = re.compile(
    r"(#|no\.?|num|number)?-?(of-)?(card-|print-|deck-)?"
    r"(qty\.?|quantity|copies|anzahl|quantit[ée]|qt[ée]|cantidad|quantità|aantal)(-in-deck)?|(#|number)-(of-cards|in-deck)"
)
_MAYBE_COPIES = re.compile(r"(card-)?count|amount|frequency|num|#|x")
_CARD_KINDS = re.compile(r"(.*-)?(card|printing|deck)")
_PICTURE = re.compile(r".+\.(png|jpe?g|svg)", re.IGNORECASE)


def spelt(key: str) -> str:
    """Return a key as lower-case words: cardSetId and card_set_id are both card-set-id."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", key))


def id_field_by_name(keys: Collection[str], noun: str) -> str | None:
    return next(_id_fields(keys, noun), None)


def _id_fields(keys: Collection[str], noun: str) -> Iterator[str]:
    by_spelling = {spelt(key): key for key in reversed(list(keys))}
    own = [f"{word}-{name}" for word in (fold(noun), noun.rpartition(" ")[2]) for name in _IDS]
    return (by_spelling[name] for name in (*_IDS, *own) if name in by_spelling)


def choose_id(kind: FoundKind) -> list[str] | None:
    """A field that is called an id may repeat now and then, since `check` should find that."""
    records, name = kind.records, name_field(dict.fromkeys(kind.keys))
    slips = max(1, len(records) // 10) if len(records) > 2 else 0
    called_id = list(_id_fields(kind.keys, noun_of(kind.name)))
    if kind.first.form is Form.TABLE and not any(spelt(key) in _IDS for key in kind.keys):
        called_id += [key for key in kind.keys if spelt(key) in ("card-id", "card-code")]
    for key in called_id:
        if _lapses(records, [key]) <= slips:
            return [key]
    if kind.first.form is Form.MAPPING and "id" not in kind.keys:
        return None
    for key in kind.keys if kind.first.form is not Form.TABLE and len(records) > _FEW else ():
        if all(_LIKE_AN_ID.fullmatch(str(record.get(key))) for record in records) and not _lapses(
            records, [key]
        ):
            return [key]
    if name and not _lapses(records, [name]) and kind.first.form is not Form.ONE:
        return [name]
    stems = {batch.location.stem for batch in kind.batches}
    if kind.first.form is Form.ONE and "id" not in kind.keys and len(stems) == len(records):
        return None
    for place in (key for key in kind.keys if spelt(key) in _PLACES and kind.first.form is not Form.TABLE):
        groups = sorted(kind.keys, key=lambda key: len({str(record.get(key)) for record in records}))
        for fields in ([place], *([key, place] for key in groups[:8] if key != place)):
            if not _lapses(records, fields):
                return fields
    return []


def _lapses(records: list[dict[str, Json]], fields: list[str]) -> int:
    """Count the records that some fields fail to identify."""
    given = ([record.get(key) for key in fields] for record in records)
    ids = {str(values) for values in given if all(type(each) in (str, int) and each != "" for each in values)}
    return len(records) - len(ids)


def is_copies_heading(key: str) -> bool:
    return bool(_COPIES.fullmatch(spelt(key)))


def may_be_copies_heading(key: str) -> bool:
    return is_copies_heading(key) or bool(_MAYBE_COPIES.fullmatch(spelt(key)))


def is_named_as_cards(kind: FoundKind) -> bool:
    return bool(_CARD_KINDS.fullmatch(fold(noun_of(kind.name))))


def choose_copies(kind: FoundKind) -> str:
    sure = [key for key in kind.keys if is_copies_heading(key)]
    doubtful = [key for key in kind.keys if _MAYBE_COPIES.fullmatch(spelt(key))]
    for key in [*sure, *(doubtful if kind.first.form is Form.TABLE or is_named_as_cards(kind) else ())]:
        values = [str(record[key]) for record in kind.records if record.get(key) is not None]
        counts = [
            int(found[1]) for value in values if (found := re.fullmatch(r"[x×]?(\d{1,4})(\.0*|[x×])?", value))
        ]
        # A column "#" that never repeats numbers the cards, and does not count them.
        numbers_them = spelt(key) in ("#", "num", "x") and len(set(counts)) == len(counts)
        # A designer wants to hear of a count that is no number. In a database, it means something else.
        is_count = len(counts) >= len(values) * (0.5 if kind.first.form is Form.TABLE else 1) > 0
        if is_count and max(counts) <= limits.COPIES and not numbers_them:
            return key
    return ""


def choose_art(kind: FoundKind, folder: Path) -> str:
    """Return the field whose values are all pictures in the folder."""
    for key in kind.keys:
        values = {str(record[key]).replace("\\", "/") for record in kind.records if record.get(key)}
        if values and all(_PICTURE.fullmatch(each) and os.path.isfile(folder / each) for each in values):  # noqa: PTH113
            return key
    return ""
