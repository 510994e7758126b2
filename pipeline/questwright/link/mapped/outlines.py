"""The schema that a bundle holds for a mapped kind: it says how to print each field, and checks nothing."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from questwright.link.mapped.records import ORDER, RecordReader, name_field
from questwright.records import Json
from questwright.sources.model import fold

_TEXT = {"allOf": [{"$ref": "common.schema.json#/definitions/text"}]}
_RULES_TEXT = re.compile(
    r"(card-|rules?-|body-|oracle-)?(text|description|desc|rules?|effects?|ability|body)"
)
_PLACES = {
    "flavour": re.compile(r"(flavou?r|quote|lore|fluff)(-text)?"),
    "hidden": re.compile(
        r"(design(er)?-|dev-)?(notes?|comments?)|to-?do|status|stripped-.*|(.*-)?(url|uuid|src|image|img)|id|code"
    ),
    "subtitle": re.compile(r"(card-|sub-?)?(type|rarity|class|category|faction|suit)(-id|-code)?"),
    "corner": re.compile(r"(mana-|energy-)?cost"),
}
"""Where a field goes on the default card, by its name, unless its schema has an `x-card`."""
_CORNER_LENGTH = 4
_LONGEST_TITLE = 40


def outline(
    reader: RecordReader, records: Sequence[Json], headings: Sequence[str], kinds: Collection[str]
) -> Json:
    """`records` are as the bundle holds them. There are `headings` if they come from a spreadsheet."""
    values: dict[str, list[Json]] = defaultdict(list)
    for record in records:
        for key, value in record.items():
            if value is not None:
                values[key].append(value)
    source_map, shape = reader.map, reader.shape
    written = {reader.key_for(field): field for field in (*headings, *shape.keys)}
    keys = [key for key in dict.fromkeys([*written, *values]) if key in values]
    fields = {key: written.get(key, key) for key in keys if key not in ("id", "copies", "art")}
    properties = {
        key: _field(reader, field, values[key], kinds, as_typed=bool(headings))
        for key, field in fields.items()
    }
    if not any(each.get("x-card") == "title" for each in properties.values()):
        texts = [key for key in fields if all(isinstance(value, str) for value in values[key])]
        name = name_field(properties) or next(iter(texts if headings else ()), None)
        if name and name in properties:
            properties[name]["x-card"] = "title"
    properties[ORDER] = {"x-card": "hidden"}
    is_cards = bool(source_map.copies or headings) if source_map.cards is None else source_map.cards
    for key, is_used in (("copies", is_cards), ("art", source_map.art)):
        if is_used:
            properties[key] = {"$ref": f"common.schema.json#/definitions/{key}"}
    own = {key: shape.get(key) for key in ("x-card-size", "x-deck") if shape.get(key) is not None}
    return {"title": reader.noun[:100], "properties": properties, **own}


def _field(
    reader: RecordReader, field: str, values: list[Json], kinds: Collection[str], as_typed: bool
) -> dict[str, Json]:
    shape, name = reader.shape.member(field), fold(field)
    schema: dict[str, Json] = {}
    target = reader.refs.get(field)
    if isinstance(target, str) and target in kinds:
        reference = {"type": "string", "x-ref": target}
        schema = {"items": reference} if isinstance(values[0], list) else reference
    elif all(map(_is_text, values)):
        schema = dict(_TEXT)
    place = _place(name, values)
    if field in (reader.map.copies, reader.map.art):
        place = "hidden"
    if place:
        schema["x-card"] = place
    schema |= {key: shape.get(key) for key in ("x-card", "x-title", "x-labels", "x-deck") if shape.get(key)}
    title = shape.nodes[0].get("title") if shape.nodes else None
    if title and len(title) <= _LONGEST_TITLE:
        schema["title"] = title
    elif not _RULES_TEXT.fullmatch(name) and schema.get("x-card") != "flavour":
        schema["title"] = (field if as_typed else _as_words(field, is_reference=bool(target)))[:100] or "-"
    return schema


def _place(name: str, values: list[Json]) -> str | None:
    place = next((place for place, names in _PLACES.items() if names.fullmatch(name)), None)
    if place not in (None, "corner"):
        return place
    is_short = all(len(str(value)) <= _CORNER_LENGTH for value in values)
    numbers = sum(type(value) is not bool and bool(re.search(r"\d", str(value))) for value in values)
    if is_short and numbers > len(values) / 2 and not isinstance(values[0], list | dict):
        return place or "stat"
    return None


def _is_text(value: Json) -> bool:
    if isinstance(value, dict) and "en" in value:
        return all(re.fullmatch(r"[a-z]{2}(-\w+)?", tag) and type(text) is str for tag, text in value.items())
    return isinstance(value, str)


def _as_words(key: str, is_reference: bool) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[-_]+", " ", key).strip()
    if is_reference:
        words = re.sub(r"(?i) (id|code)(s?)$", r"\2", words)
    return words[:1].upper() + words[1:]
