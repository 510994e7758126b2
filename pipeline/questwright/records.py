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
from typing import Any, ClassVar, Protocol, Self, TypeVar, Union, get_args, get_origin, get_type_hints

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
    """Return the offered tag that serves best. `fr` stands in for `fr-CA`, and `zh-Hant` for `zh-TW`."""
    for wanted in languages:
        if wanted in offered:
            return wanted
        family = wanted.partition("-")[0].lower()
        related = tuple(tag for tag in sorted(offered) if tag.partition("-")[0].lower() == family)
        if related:
            return related[0] if len(related) == 1 else _nearest_language(wanted, related)
    return None


@cache
def _nearest_language(wanted: str, tags: tuple[str, ...]) -> str:
    from langcodes import closest_supported_match

    try:
        return closest_supported_match(wanted, tags, max_distance=100) or tags[0]
    except ValueError:  # The schema allows some tags that BCP 47 does not.
        return tags[0]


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


class Families(Protocol):
    """A game's vocabulary, which says what verbs stand for the core's `Effect` and `Condition`."""

    def family(self, base: type) -> Mapping[str, type] | None: ...


def decode(
    kind: type[T],
    value: Json,
    at: At = NOWHERE,
    languages: Languages = ("en",),
    vocabulary: Families | None = None,
) -> T:
    """Build a typed value from JSON that has passed its schema."""
    result: T = _decoders(vocabulary).of(kind)(value, at, languages)
    return result


def decode_content(model: type[T], content: Mapping[str, Any], languages: Languages) -> T:
    """Build a game's model: a dataclass with one `Mapping[str, SomeRecord]` field for each kind."""
    decoders, kinds = _decoders(getattr(model, "vocabulary", None)), {}
    for name, hint in field_types(model).items():
        kind, build = key_of(name), decoders.of(get_args(hint)[1])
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


@_per_class
def field_types(kind: Any) -> Mapping[str, Any]:
    """Return the type of each field that content gives, by name."""
    hints = get_type_hints(kind)
    return {member.name: hints[member.name] for member in _own_fields(kind)}


def _as_is(value: Json, at: At, languages: Languages) -> Json:
    return value


class _Decoders:
    """Makes a function for each type once, since content has many values of few types."""

    def __init__(self, vocabulary: Families | None) -> None:
        self._vocabulary = vocabulary
        self._fields = _per_class(self._fields_of)
        self._verb = _per_class(self._verb_of)

    def of(self, hint: Any) -> Decoder:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            choices = [argument for argument in arguments if argument is not NoneType]
            return _optional(self.of(choices[0])) if len(choices) == 1 else _as_is
        if origin is tuple:
            return _tuple_of(self.of(arguments[0]))
        if origin is Mapping:
            return self._mapping(*arguments)
        kind = origin or hint
        if not isinstance(kind, type):
            return _as_is
        if issubclass(kind, Verb):
            return self._family(kind)
        if hasattr(kind, "from_json"):
            custom: Decoder = kind.from_json
            return custom
        if issubclass(kind, Enum):
            return lambda value, at, languages: kind(value)
        return self._object(kind) if is_dataclass(kind) else _as_is

    def _fields_of(self, kind: Any) -> dict[str, tuple[str, Decoder]]:
        """Return the name and the decoder of each field, by its key."""
        return {key_of(name): (name, self.of(hint)) for name, hint in field_types(kind).items()}

    def _mapping(self, key_hint: Any, item_hint: Any) -> Decoder:
        key: Decoder = (lambda name, at, languages: int(name)) if key_hint is int else self.of(key_hint)
        item = self.of(item_hint)

        def build(value: Json, at: At, languages: Languages) -> Any:
            names = sorted(value, key=int if key_hint is int else None)
            return MappingProxyType(
                {key(name, at / name, languages): item(value[name], at / name, languages) for name in names}
            )

        return build

    def _object(self, kind: Any) -> Decoder:
        """A key with no field is passed over, as a plug-in need not model all of its schema."""
        located = issubclass(kind, Located)

        def build(value: Json, at: At, languages: Languages) -> Any:
            known = self._fields(kind)  # Not sooner, as a class may hold itself.
            members = {"at": at} if located else {}
            for key in known.keys() & value if known else ():
                name, member = known[key]
                members[name] = value[key] if member is _as_is else member(value[key], at / key, languages)
            return kind(**members)

        return build

    def _family(self, base: type[Verb]) -> Decoder:
        family = (self._vocabulary and self._vocabulary.family(base)) or base.family

        def build(value: Json, at: At, languages: Languages) -> Any:
            [(verb, payload)] = value.items()
            return self._verb(family[verb])(payload, at / verb, languages)

        return build

    def _verb_of(self, kind: Any) -> Decoder:
        if hasattr(kind, "from_json"):
            custom: Decoder = kind.from_json
            return custom
        if len(self._fields(kind)) != 1:
            return self._object(kind)
        [(name, member)] = self._fields(kind).values()
        return lambda value, at, languages: kind(**{name: member(value, at, languages)}, at=at)


_decoders = _per_class(_Decoders)


def _optional(inner: Decoder) -> Decoder:
    if inner is _as_is:
        return _as_is
    return lambda value, at, languages: None if value is None else inner(value, at, languages)


def _tuple_of(item: Decoder) -> Decoder:
    if item is _as_is:
        return lambda value, at, languages: tuple(value)
    return lambda value, at, languages: tuple(
        [item(each, at / index, languages) for index, each in enumerate(value)]
    )
