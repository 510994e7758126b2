"""What every effect and condition is.

A verb is one class. Its docstring's first paragraph is its entry in the reference, its fields give its
schema, and the phrase with its name words it:

    class DiscardTime(Effect[Hunt], verb="discard-time"):
        '''Discard this many time cards.'''

        count: Annotated[int, Number(1, 99)]

        def apply(self, hunt: Hunt) -> None:
            hunt.time.discard(self.count)
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Annotated, Any, ClassVar, Generic, TypeVar, dataclass_transform

from questwright.records import Json, Located, Verb, key_of
from questwright.rules.values import ROLLED, Nested, Number, Value, described
from questwright.rules.wording import WordedTable, Wording, as_sentence
from questwright.sheets.inline import Inline

S = TypeVar("S", contravariant=True)
"""The scene that a verb acts on."""
Destination = int | str
"""Where a link leads: the number of an entry, or the name of an ending."""


class Rule(Located):
    """An effect, a condition or an ability."""

    __slots__ = ()
    places: ClassVar[Sequence[str]] = ()
    """The only places where it makes sense, in the game's own words. Empty means anywhere."""

    @property
    def uses_roll(self) -> bool:
        """Whether one of its own amounts is `rolled`."""
        return False

    def parts(self) -> Sequence["Rule"]:
        """Return the rules directly inside this one."""
        return ()

    def describe(self, words: Wording) -> Inline:
        """Word it as a clause, with no capital and no full stop."""
        raise NotImplementedError


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Declared(Generic[S], Verb, Rule):
    """Derives a verb's schema, wording and parts from its fields. Each subclass is a frozen dataclass."""

    values: ClassVar[Mapping[str, Value]] = {}
    """The sort of each field, by name."""
    phrase_prefix: ClassVar[str] = ""

    def __init_subclass__(cls, verb: str | None = None, kw_only: bool = False) -> None:
        super().__init_subclass__()
        if verb:
            cls.verb = verb
        if cls.__annotations__:
            dataclass(frozen=True, eq=False, repr=False, kw_only=kw_only)(cls)
            own = [each for each in fields(cls) if each.name != "at"]
            if any(isinstance(each.type, str) for each in own):
                raise TypeError(f"the annotations of {cls.__name__} must not be strings, as they are read")
            cls.values = {each.name: getattr(each.type, "__metadata__", [Value()])[-1] for each in own}

    # These three are written once here, as making them for each of a hundred verbs would slow every `check`.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._fields() == self._fields()

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._fields().values()))})"

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.values}

    @classmethod
    def about(cls) -> str:
        return " ".join((cls.__doc__ or "").partition("\n\n")[0].split())

    @classmethod
    def schema(cls) -> Json:
        """Return the schema of the verb's value: `true` with no field, the field with one, else an object."""
        if not cls.values:
            return {"type": "boolean", "const": True, "x-must": "be true"}
        if len(cls.values) == 1:
            return next(iter(cls.values.values())).schema()
        required = [each.name for each in fields(cls) if each.default is MISSING]
        return {
            "type": "object",
            "additionalProperties": False,
            "required": [key_of(name) for name in required],
            "properties": {
                key_of(name): described(value.about, value.schema()) for name, value in cls.values.items()
            },
        }

    def describe(self, words: Wording) -> Inline:
        key, count, blanks = self.phrase_prefix + self.verb, None, {}
        for name, sort in self.values.items():
            value = getattr(self, name)
            if variant := sort.variant(value):
                key += f"-{variant}"
            elif value is not None and name != "count":
                blanks[name.rstrip("_")] = sort.word(value, words)
            if count is None and isinstance(value, int):
                count = value
        return words.fill(key, count, **blanks)

    @property
    def uses_roll(self) -> bool:
        return any(
            isinstance(sort, Number) and getattr(self, name) == ROLLED for name, sort in self.values.items()
        )

    def parts(self) -> Sequence[Rule]:
        held = (getattr(self, name) for name, sort in self.values.items() if sort.holds_rules)
        return [rule for value in held for rule in _rules_in(value)]


def _rules_in(value: object) -> Iterator[Rule]:
    if isinstance(value, Rule):
        yield value
    elif isinstance(value, tuple | Mapping):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _rules_in(item)


class Effect(_Declared[S]):
    """Something that happens. Its phrase is its verb."""

    affects_path: ClassVar[bool] = True
    """False promises that no adventure can depend on what it changes, so the explorer passes it by."""

    @classmethod
    def schema_at(cls, place: str) -> Json | None:
        """Return the schema of its value in the lists of one place, if that differs from `schema`."""
        return None

    def apply(self, scene: S, /) -> None:
        raise NotImplementedError

    def affordable(self, scene: S, /) -> bool:
        """Say whether the players can pay for it, where it is theirs to choose."""
        return True

    def sequences(self) -> Sequence["Effects"]:
        """Return each list of effects directly inside this one that is run as part of it."""
        return ()

    def destinations(self) -> Sequence[Destination]:
        """Return all that it can lead to."""
        return [found for effects in self.sequences() for found in destinations(effects)]

    def leaves(self, surely: bool) -> bool:
        """Say whether it leads out of its entry. Unless `surely`, conditions are taken to hold."""
        return False

    def clause(self, words: Wording) -> Inline:
        """Word it inside another rule: in brackets, if it holds rules itself."""
        holds_rules = any(sort.holds_rules for sort in self.values.values())
        return ["(", self.describe(words), ")"] if holds_rules else self.describe(words)

    def sentence(self, words: Wording) -> Inline:
        return as_sentence(self.describe(words))

    def table(self, words: Wording) -> WordedTable | None:
        """Word it as a die table, if it is one."""
        return None


class Condition(_Declared[S]):
    """Something that is true or false. Its phrase is `if-VERB`, and for its opposite `unless-VERB`."""

    phrase_prefix = "if-"

    def holds(self, scene: S, /) -> bool:
        raise NotImplementedError

    def clause(self, words: Wording) -> Inline:
        """Word it inside another condition."""
        return self.describe(words)

    def denied(self, words: Wording) -> Inline:
        """Word its opposite."""
        if f"unless-{self.verb}" not in words.phrases:
            return words.fill("if-not", condition=self.clause(words))
        blanks = {name: sort.word(getattr(self, name), words) for name, sort in self.values.items()}
        return words.fill(f"unless-{self.verb}", **blanks)

    def requirement(self, words: Wording) -> Inline:
        """Word it as the sentence that guards an option."""
        return words.fill("only-if", condition=self.describe(words))

    def narrowing(self, subject: str, words: Wording) -> Inline:
        """Word an ability's subject as this narrows it ("behaviours with [fire]"), if that reads better."""
        return None


Effects = Annotated[tuple[Effect[Any], ...], Nested()]


def every(rules: Iterable[Rule | None]) -> Iterator[Rule]:
    """Yield the rules and all that they hold, at any depth, in reading order."""
    for rule in rules:
        if rule is not None:
            yield rule
            yield from every(rule.parts())


def leaves(effects: Effects, *, surely: bool) -> bool:
    """Say whether effects lead out of their entry. Unless `surely`, conditions are taken to hold."""
    return any(effect.leaves(surely) for effect in effects)


def destinations(effects: Effects) -> list[Destination]:
    return [found for effect in effects for found in effect.destinations()]
