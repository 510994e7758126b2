"""The sorts of value that several verbs hold."""

from typing import Any, Self

from questwright.games.gloomhaven.model.vocabulary import CHARACTER, GRANTED, MONSTER, TRIGGERED
from questwright.records import At, Json, Languages, decode, field_types, key_of
from questwright.rules.values import Number, Shaped, Value, described

ANY_CARD = (CHARACTER, MONSTER, TRIGGERED)
ANY_FIGURE = (*ANY_CARD, GRANTED)
"""The places of an ability that one figure may have another perform."""


def shared(name: str, about: str = "") -> Value:
    return Shaped({"$ref": f"_shared.schema.json#/definitions/{name}"}, about=about)


def flag(about: str) -> Value:
    return Shaped({"type": "boolean"}, about=about)


ELEMENT = shared("element", "The element.")
INFLICT = shared("inflict", "The conditions that the target gains.")
PUSH = Number(1, 6, about="How many hexes an enemy is pushed.")
PULL = Number(1, 6, about="How many hexes an enemy is pulled.")
DOTS = Number(1, 3, about="On an ability card: how many enhancements it can take.")


class Shorthand:
    """A verb whose first field may stand for all of it: `attack: 3` is `attack: {damage: 3}`."""

    __slots__ = ()

    @classmethod
    def schema(cls) -> Json:
        return with_shorthand(super().schema())  # type: ignore[misc]

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        types = field_types(cls)
        given = {key_of(next(iter(types))): value} if isinstance(value, int) else value
        members: dict[str, Any] = {"at": at}
        for name, type_ in types.items():
            if (key := key_of(name)) in given:
                members[name] = decode(type_, given[key], at / key, languages)
        return cls(**members)


def dotted_at(place: str, schema: Json) -> Json:
    """Leave `dots` out of a schema, except on a character's card."""
    kept = {key: each for key, each in schema["properties"].items() if key != "dots" or place == CHARACTER}
    return schema | {"properties": kept}


def with_shorthand(schema: Json, **changed: Value | None) -> Json:
    """Let a number stand for an object's first key, after some keys are changed or, with None, left out."""
    properties = dict(schema["properties"])
    for name, value in changed.items():
        if value:
            properties[key_of(name)] = described(value.about, value.schema())
        else:
            del properties[key_of(name)]
    first = next(iter(properties.values()))
    bounds = {"minimum": first["minimum"], "maximum": first["maximum"]}
    return schema | {"type": ["integer", "object"], "properties": properties, **bounds}
