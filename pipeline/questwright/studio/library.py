"""A pack's records, listed and searched."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from questwright.editing.records import can_add
from questwright.editing.references import Reference
from questwright.editing.rename import scoped_kinds
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.link.mapped.records import name_field
from questwright.link.names import names_of
from questwright.records import MANIFEST, Json
from questwright.schema.catalog import Kind
from questwright.schema.shapes import Shape
from questwright.schema.walk import id_key
from questwright.sources.folder import MANIFEST_FILE

_AROUND = 40


def name_of(item: Item) -> str:
    value = item.record.value
    key = name_field(value) if isinstance(value, dict) else None
    names = names_of({"name": item.get(key)} if key else None)
    if names:
        return names[0]
    return item.id if item.written else item.id.replace("-", " ").title()


def kinds_of(linker: Linker) -> list[Json]:
    namesakes = {holder: named for named, holder in scoped_kinds(linker) if named != holder}
    return [_described(linker, kind, namesakes.get(name)) for name, kind in linker.catalog.kinds.items()]


def _described(linker: Linker, kind: Kind, namesake: str | None) -> Json:
    items = list(linker.index.records.get(kind.name, {}).values())
    owner = {"kind": namesake, "key": "id"} if namesake else _owner(linker, kind)
    return {
        "kind": kind.name,
        "noun": kind.noun,
        "description": kind.schema.get("description", ""),
        "parts": numbered_parts(kind.shape),
        "owner": owner,
        "idField": id_field(items[-1]) if items else "id",
        "canAdd": can_add(linker, kind.name) and not (items and kind.shape.member("id").get("const")),
        "records": [
            _listed(linker, item) | {"parts": _titles(item), "of": owner and item.get(owner["key"])}
            for item in items
        ],
    }


def _owner(linker: Linker, kind: Kind) -> Json:
    """Return the kind that each record of this one must name, as a behaviour names its monster."""
    for key in ("id", *kind.schema.get("required", ())):
        named = kind.shape.member(key).notes.get("x-ref")
        if isinstance(named, str) and named in linker.catalog.kinds and named != kind.name:
            return {"kind": named, "key": key}
    return None


def id_field(item: Item) -> Json:
    """An adopted record's id may be any of its fields, or none."""
    return next(iter(item.at("id").steps[len(item.steps) :]), None)


@lru_cache(maxsize=256)
def numbered_parts(shape: Shape) -> Json:
    """Describe the list of a kind whose items have numbers, as an adventure's entries do."""
    for key in shape.keys:
        part = shape.member(key).item(0)
        if (number := id_key(part)) and "integer" in part.member(number).types:
            return {"list": key, "number": number, "noun": part.member(number).notes["x-id"]}
    return None


def _titles(item: Item) -> list[Json]:
    return [[number, part.get("title")] for number, part in _by_part(item) if number is not None]


def _listed(linker: Linker, item: Item) -> Json:
    return {"id": item.id, "name": name_of(item), "from": None if item.pack == linker.own.id else item.pack}


def referrer(linker: Linker, reference: Reference) -> Json:
    """Describe the record that holds a reference."""
    at = reference.at
    if at[:2] == MANIFEST:
        return {"kind": MANIFEST_FILE, "id": linker.own.id, "name": "The pack's settings", "part": None}
    item = linker.index.records[str(at[0])].get(str(at[1]))
    part = linker.index.names(item, at[2:])[-1].removeprefix(item.id)[1:] if item else None
    return {"kind": at[0], "id": at[1], "name": name_of(item) if item else at[1], "part": part or None}


def search(linker: Linker, query: str) -> list[Json]:
    """Find the records and the entries that hold every word. Those named so come first."""
    words, found = _folded(query).split(), []
    for item in linker.index:
        name = name_of(item)
        for part, value in _by_part(item):
            texts = list(_texts(value))
            title = _folded(f"{name} {item.id} {item.kind.noun} {part or ''}")
            whole = f"{title} {_folded(' '.join(texts))}"
            is_named = all(word in title for word in words) and (part is None or str(part) in words)
            if is_named or (
                all(word in whole for word in words) and any(word not in title for word in words)
            ):
                about = {
                    "kind": item.kind.name,
                    "part": part,
                    "excerpt": "" if is_named else _excerpt(texts, words),
                }
                found.append((not is_named, _folded(name) != " ".join(words), _listed(linker, item) | about))
    return [each for _, _, each in sorted(found, key=lambda each: each[:2])]


def _by_part(item: Item) -> Iterator[tuple[Json, Json]]:
    parts, value = numbered_parts(item.kind.shape), item.record.value
    if parts and isinstance(item.get(parts["list"]), list):
        yield None, {key: each for key, each in value.items() if key != parts["list"]}
        yield from (
            (each.get(parts["number"]), each) for each in value[parts["list"]] if isinstance(each, dict)
        )
    else:
        yield None, value


def _texts(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(
        each for each in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(each)
    )


def _excerpt(texts: list[str], words: list[str]) -> str:
    for text in texts:
        if starts := [at for word in words if (at := _folded(text).find(word)) >= 0]:
            start = max(0, starts[0] - _AROUND // 2)
            return ("…" if start else "") + text[start : start + 2 * _AROUND]
    return ""
