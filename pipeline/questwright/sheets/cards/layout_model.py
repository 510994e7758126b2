"""A pack's card layout as typed records. schemas/layout.schema.json says what each key means."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, Self, TypeVar

from questwright.records import At, Json, Languages, Located, Text, decode
from questwright.sheets.cards.model import Align, Form, Typeface, VerticalAlign
from questwright.sources.model import fold

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Choice(Generic[Outcome]):
    """A value that a field chooses. One that is the same on every card has no `by`."""

    otherwise: Outcome | None
    by: Text | None = None
    cases: Mapping[str, Outcome] = field(default_factory=dict)
    """By the field's value, folded."""

    @classmethod
    def read(cls, outcome: type[Outcome], value: Json, at: At, languages: Languages) -> Self:
        if not isinstance(value, Mapping):
            return cls(decode(outcome, value, at, languages))
        cases = {
            fold(case): decode(outcome, each, at / "cases" / case, languages)
            for case, each in value.get("cases", {}).items()
        }
        otherwise = decode(outcome, value["else"], at / "else", languages) if "else" in value else None
        return cls(otherwise, Text(value["by"], at / "by"), cases)


class NameChoice(Choice[Text]):
    """A colour, an icon's name or a picture's hash."""

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        return cls.read(Text, value, at, languages)


@dataclass(frozen=True, slots=True)
class Test:
    """With no `values` and no bounds, the field need only have a value."""

    field: Text
    values: tuple[str, ...] = ()
    least: float | None = None
    most: float | None = None


class Condition(tuple[Test, ...]):
    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        if isinstance(value, str):
            return cls([Test(Text(value, at))])
        tests = []
        for name, wanted in value.items():
            if isinstance(wanted, Mapping):
                tests.append(Test(Text(name, at / name), (), wanted.get("min"), wanted.get("max")))
            else:
                listed = wanted if isinstance(wanted, tuple | list) else [wanted]
                tests.append(Test(Text(name, at / name), tuple(fold(str(each)) for each in listed)))
        return cls(tests)


@dataclass(frozen=True, slots=True, kw_only=True)
class Element(Located):
    place: tuple[float, ...] | None = None
    """The key `at`, which in a record means its address."""
    width: float | None = None
    height: float | None = None
    rotate: float = 0
    if_: Condition | None = None
    unless: Condition | None = None


class Elements(tuple[Element, ...]):
    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        elements = []
        for index, written in enumerate(value):
            [(verb, keys)] = written.items()
            keys = {**keys, "place": keys.get("at")}
            elements.append(decode(_ELEMENTS[verb], keys, at / index / verb, languages))
        return cls(elements)


class SideChoice(Choice[Elements]):
    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        return cls.read(Elements, value, at, languages)


@dataclass(frozen=True, slots=True, kw_only=True)
class Shape(Element):
    form: Form = "rectangle"
    fill: NameChoice | None = None
    stroke: NameChoice | None = None
    radius: float = 0
    thickness: float = 0.3


@dataclass(frozen=True, slots=True, kw_only=True)
class Image(Element):
    """With no `file`, the card's own art."""

    file: NameChoice | None = None
    fit: Literal["cover", "contain"] = "cover"
    bleed: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Icons(Element):
    name: NameChoice | None = None
    fields: tuple[Text, ...] = ()
    repeat: Text | None = None
    colour: NameChoice | None = None
    align: Align = "left"


@dataclass(frozen=True, slots=True, kw_only=True)
class Lettering(Element):
    """What is not given is the default, or the game's own for a part."""

    size: float | None = None
    min_size: float | None = None
    colour: NameChoice | None = None
    align: Align | None = None
    valign: VerticalAlign | None = None
    typeface: Typeface | None = None
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Words(Lettering):
    words: Text | None = None
    template: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldValue(Lettering):
    name: Text
    fit: Literal["cover", "contain"] = "cover"
    bleed: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Part(Lettering):
    name: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Imprint(Element):
    colour: NameChoice | None = None
    align: Align = "left"


@dataclass(frozen=True, slots=True, kw_only=True)
class Group(Element):
    of: Elements


@dataclass(frozen=True, slots=True, kw_only=True)
class Row(Group):
    gap: float = 1
    align: Align = "left"


@dataclass(frozen=True, slots=True, kw_only=True)
class Stack(Group):
    gap: float = 1
    valign: VerticalAlign = "top"


_ELEMENTS: dict[str, type[Element]] = {
    "shape": Shape,
    "image": Image,
    "art": Image,
    "icon": Icons,
    "text": Words,
    "field": FieldValue,
    "part": Part,
    "imprint": Imprint,
    "group": Group,
    "row": Row,
    "stack": Stack,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout(Located):
    size: tuple[float, ...] | None = None
    form: Form = "rectangle"
    colours: Mapping[str, NameChoice] = field(default_factory=dict)
    face: SideChoice | None = None
    back: SideChoice | None = None
