"""Typed, frozen records, and their translation from and to the bundle's JSON.

A field `time_limit` is the key `time-limit`; a trailing underscore is dropped (`if_`). Field types may
be `str`, `int`, `float`, `bool`, `Text`, a `Literal`, an `Enum`, `X | None`, `tuple[X, ...]`,
`Mapping[K, X]`, a `Located` dataclass, a family of `Verb`s, or a class with its own
`from_json(value, at, languages)` class method and `to_json()` method.
"""

# ruff: noqa: RUF005  # Adding tuples is much quicker than unpacking a subclass of one.

from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass
from enum import Enum
from functools import cache
from types import MappingProxyType, NoneType, UnionType
from typing import Any, ClassVar, Self, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Json = Any
Languages = tuple[str, ...]
"""Language tags, the most wanted first."""


class At(tuple[str | int, ...]):
    """The address of a value: its kind, its record's id, then keys and list positions.

    `quest.at / "map" / "hunters" / 0` means the same in the sources and in the bundle.
    """

    __slots__ = ()

    def __truediv__(self, step: str | int) -> "At":
        return At(self + (step,))


NOWHERE = At()
MANIFEST = At(("", "pack"))
"""The address of `pack.yaml` in the pack being worked on."""


class Text(str):
    """An author's words in one language, which remember their address."""

    __slots__ = ("at",)
    at: At

    def __new__(cls, words: str = "", at: At = NOWHERE) -> Self:
        text = super().__new__(cls, words)
        text.at = at
        return text

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        if isinstance(value, str):
            return cls(value, at)
        language = languages[0] if languages[0] in value else best_language(value, languages) or min(value)
        text = str.__new__(cls, value[language])
        text.at = At(at + (language,))
        return text


def best_language(offered: Mapping[str, object], languages: Languages) -> str | None:
    """Return the offered tag that serves best. `fr` and `fr-CA` stand in for each other."""
    for wanted in languages:
        if wanted in offered:
            return wanted
        family = wanted.partition("-")[0].lower()
        for tag in sorted(offered):
            if tag.partition("-")[0].lower() == family:
                return tag
    return None


@dataclass(frozen=True, slots=True)
class Located:
    """Any object in the content. Its address takes no part in comparisons."""

    at: At = field(default=NOWHERE, compare=False, repr=False, kw_only=True)

    def __init_subclass__(cls) -> None:
        # Without a docstring, `dataclass` spends a third of its time making one from the signature.
        cls.__doc__ = cls.__doc__ or cls.__name__


@dataclass(frozen=True, slots=True, kw_only=True)
class Record(Located):
    """One item in a kind's list."""

    id: str
    origin: str = ""
    pack: str = ""
    """The id of the pack that wrote it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Card(Record):
    """A record that is printed. `copies` is the count of its numbers when it has any."""

    numbers: tuple[int, ...] = ()
    set: str | None = None
    copies: int = 1
    art: str | None = None
    """The hash of an image in the bundle's assets."""


@dataclass(frozen=True, slots=True)
class Verb(Located):
    """A mapping with one key, such as `discard-time: 1`.

    A direct subclass starts a family (effects, conditions); its subclasses name their verb. The key's
    value is `true` for a verb with no field, the field itself for one, and an object for several.
    """

    verb: ClassVar[str]
    family: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls, verb: str | None = None) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        # A slotted dataclass is built twice, the second time without its class arguments.
        if Verb in cls.__bases__:
            cls.family = {}
        if verb := verb or cls.__dict__.get("verb"):
            cls.verb = verb
            cls.family[verb] = cls


Decoder = Callable[[Json, At, Languages], Any]


def decode(kind: type[T], value: Json, at: At = NOWHERE, languages: Languages = ("en",)) -> T:
    """Build a typed value from JSON that has passed its schema."""
    result: T = _decoder(kind)(value, at, languages)  # type: ignore[arg-type]
    return result


def decode_content(model: type[T], content: Mapping[str, Any], languages: Languages) -> T:
    """Build a game's model: a dataclass with one `Mapping[str, SomeRecord]` field for each kind."""
    kinds = {}
    for name, hint in get_type_hints(model).items():
        kind, build = key_of(name), _decoder(get_args(hint)[1])
        records = content.get(kind, ())
        kinds[name] = MappingProxyType({r["id"]: build(r, At((kind, r["id"])), languages) for r in records})
    return model(**kinds)


def encode(value: object) -> Json:
    """Return the JSON that an author would write for a value, without fields left at their default."""
    if hasattr(value, "to_json"):
        return value.to_json()
    if isinstance(value, Verb):
        own = _own_fields(type(value))
        if len(own) == 1:
            return {value.verb: encode(getattr(value, own[0].name))}
        return {value.verb: _encode_fields(value) if own else True}
    if is_dataclass(value):
        return _encode_fields(value)
    if isinstance(value, Mapping):
        return {str(encode(key)): encode(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    return str(value) if isinstance(value, str) else value


def within(value: object, kind: type[T]) -> Iterator[T]:
    """Yield every instance of `kind` in a value, at any depth, the value itself included."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, Located):
        for member in _own_fields(type(value)):
            inner = getattr(value, member.name)
            if inner is not None and type(inner) not in (int, str, bool):
                yield from within(inner, kind)
    elif isinstance(value, tuple | list):
        for item in value:
            yield from within(item, kind)
    elif isinstance(value, MappingProxyType | dict):
        for item in value.values():
            yield from within(item, kind)


def _per_class(function: Callable[[Any], T]) -> Callable[[Any], T]:
    return cache(function)


def key_of(name: str) -> str:
    """Return the content key for a Python field name."""
    return name.rstrip("_").replace("_", "-")


@_per_class
def _own_fields(kind: Any) -> tuple[Field[Any], ...]:
    return tuple(member for member in fields(kind) if member.name != "at" and member.init)


def _encode_fields(value: object) -> Json:
    encoded = {}
    for member in _own_fields(type(value)):
        default = member.default if member.default_factory is MISSING else member.default_factory()
        if (item := getattr(value, member.name)) != default:
            encoded[key_of(member.name)] = encode(item)
    return encoded


def _as_is(value: Json, at: At, languages: Languages) -> Json:
    return value


@cache
def _decoder(hint: Any) -> Decoder:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        choices = [argument for argument in arguments if argument is not NoneType]
        inner = _decoder(choices[0]) if len(choices) == 1 else _as_is
        return inner if inner is _as_is else lambda v, at, ls: None if v is None else inner(v, at, ls)
    if origin is tuple:
        item = _decoder(arguments[0])
        if item is _as_is:
            return lambda v, at, ls: tuple(v)
        return _tuple_decoder(item)
    if origin is Mapping:
        return _mapping_decoder(*arguments)
    if origin is not None or not isinstance(hint, type):
        return _as_is
    if issubclass(hint, Verb):
        return _family_decoder(hint)
    if hasattr(hint, "from_json"):
        custom: Decoder = hint.from_json
        return custom
    if issubclass(hint, Enum):
        return lambda v, at, ls: hint(v)
    return _object_decoder(hint) if is_dataclass(hint) else _as_is


def _tuple_decoder(item: Decoder) -> Decoder:
    def build(value: Json, at: At, languages: Languages) -> Any:
        items = []
        for index, each in enumerate(value):
            items.append(item(each, At(at + (index,)), languages))
        return tuple(items)

    return build


def _mapping_decoder(key_hint: Any, item_hint: Any) -> Decoder:
    key: Decoder = (lambda v, at, ls: int(v)) if key_hint is int else _decoder(key_hint)
    item = _decoder(item_hint)

    def build(value: Json, at: At, languages: Languages) -> Any:
        names = sorted(value, key=int if key_hint is int else None)
        return MappingProxyType(
            {key(name, at / name, languages): item(value[name], at / name, languages) for name in names}
        )

    return build


@_per_class
def _plan(kind: Any) -> dict[str, tuple[str, Decoder]]:
    hints = get_type_hints(kind)
    return {key_of(member.name): (member.name, _decoder(hints[member.name])) for member in _own_fields(kind)}


def _object_decoder(kind: Any) -> Decoder:
    located, plan = issubclass(kind, Located), dict[str, tuple[str, Decoder]]()

    def build(value: Json, at: At, languages: Languages) -> Any:
        if not plan:  # Not sooner, as a class may hold itself.
            plan.update(_plan(kind))
        members = {"at": at} if located else {}
        for key in value if plan else ():
            if key in plan:
                name, member = plan[key]
                item = value[key]
                members[name] = item if member is _as_is else member(item, At(at + (key,)), languages)
        return kind(**members)

    return build


def _family_decoder(family: type[Verb]) -> Decoder:
    decoders: dict[str, Decoder] = {}

    def build(value: Json, at: At, languages: Languages) -> Any:
        [(verb, payload)] = value.items()
        if verb not in decoders:
            decoders[verb] = _verb_decoder(family.family[verb])
        return decoders[verb](payload, At(at + (verb,)), languages)

    return build


@_per_class
def _verb_decoder(kind: Any) -> Decoder:
    if hasattr(kind, "from_json"):
        custom: Decoder = kind.from_json
        return custom
    if len(_plan(kind)) != 1:
        return _object_decoder(kind)
    [(_, member)] = _plan(kind).values()
    [own] = _own_fields(kind)
    if own.kw_only:
        return lambda v, at, ls: kind(**{own.name: member(v, at, ls)}, at=at)
    if member is _as_is:
        return lambda v, at, ls: kind(v, at=at)
    return lambda v, at, ls: kind(member(v, at, ls), at=at)
