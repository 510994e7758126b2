"""The sorts of value that a verb's fields hold. Each gives its field a schema and a wording.

A field names its sort in its annotation: `count: Annotated[int, Number(1, 9)]`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

from questwright.records import Json
from questwright.rules.wording import Wording
from questwright.sheets.inline import Inline

ROLLED = "rolled"
"""As an amount: the result of the die table that the effect stands in."""
ALL = "all"


def defined(name: str) -> Json:
    """Return a reference to one of the definitions that a vocabulary's schema has."""
    return {"$ref": f"_rules.schema.json#/definitions/{name}"}


def described(about: str, schema: Json) -> Json:
    """Add a description. Beside `$ref`, draft 7 would ignore it."""
    return {"description": about, **({"allOf": [schema]} if "$ref" in schema else schema)}


@dataclass(frozen=True)
class Value:
    holds_rules: ClassVar[bool] = False
    _: KW_ONLY
    about: str = ""
    """What the field means, where its verb has several."""

    def schema(self) -> Json:
        raise NotImplementedError

    def variant(self, value: Any) -> str | None:
        """Return the word that picks another phrase for this value: `VERB-WORD` in place of `VERB`."""
        return None

    def word(self, value: Any, words: Wording) -> Inline:
        """Return what fills the blank that has the field's name."""
        return str(value)


@dataclass(frozen=True)
class Number(Value):
    """A whole number, which also picks the phrase's plural form; or else one word, such as `all`."""

    least: int
    most: int
    or_word: str | None = None

    def schema(self) -> Json:
        bounds = {"minimum": self.least, "maximum": self.most}
        if not self.or_word:
            return {"type": "integer", **bounds}
        must = f"be a whole number from {self.least} to {self.most}, or the word {self.or_word}"
        return {"type": ["integer", "string"], **bounds, "pattern": f"^{self.or_word}$", "x-must": must}

    def variant(self, value: int | str) -> str | None:
        return value if isinstance(value, str) else None


@dataclass(frozen=True)
class Symbol(Value):
    """One of some fixed words, which prints as its icon."""

    choices: Sequence[str]

    def schema(self) -> Json:
        return {"enum": list(self.choices)}

    def word(self, value: str, words: Wording) -> Inline:
        return f"[{value}]"


@dataclass(frozen=True)
class Variant(Value):
    """One of some fixed words, each with a phrase of its own."""

    choices: Sequence[str]

    def schema(self) -> Json:
        return {"enum": list(self.choices)}

    def variant(self, value: str) -> str:
        return value


@dataclass(frozen=True)
class Reference(Value):
    """The id of a record, which prints as its name."""

    kind: str

    def schema(self) -> Json:
        return {"type": "string", "x-ref": self.kind}

    def word(self, value: str, words: Wording) -> Inline:
        return words.name(self.kind, value)


@dataclass(frozen=True)
class Amounts(Value):
    """How many of each of some records."""

    kind: str

    def schema(self) -> Json:
        return {
            "type": "object",
            "minProperties": 1,
            "maxProperties": 20,
            "propertyNames": described("An id.", Reference(self.kind).schema()),
            "additionalProperties": described("How many.", Number(1, 99).schema()),
        }

    def word(self, value: Mapping[str, int], words: Wording) -> Inline:
        return words.amounts(self.kind, value)


@dataclass(frozen=True)
class Prose(Value):
    """The author's own words."""

    def schema(self) -> Json:
        return {"$ref": "../common.schema.json#/definitions/text"}

    def word(self, value: str, words: Wording) -> Inline:
        return value


@dataclass(frozen=True)
class Shaped(Value):
    """A value of a shape that only one game has, given as JSON Schema."""

    shape: Json

    def schema(self) -> Json:
        return self.shape


@dataclass(frozen=True)
class Nested(Value):
    """Rules inside a rule: one of the vocabulary's lists of effects, `condition` or `abilities`."""

    holds_rules = True
    definition: str = "effects"

    def schema(self) -> Json:
        return defined(self.definition)

    def word(self, value: Any, words: Wording) -> Inline:
        if isinstance(value, tuple):
            return words.clauses(value)
        described_rule: Inline = value.describe(words)
        return described_rule


@dataclass(frozen=True)
class Several(Value):
    """A list of values of one sort."""

    item: Value
    least: int
    most: int

    @property
    def holds_rules(self) -> bool:  # type: ignore[override]
        return self.item.holds_rules

    def schema(self) -> Json:
        item = described(self.item.about, self.item.schema()) if self.item.about else self.item.schema()
        return {"type": "array", "items": item, "minItems": self.least, "maxItems": self.most}

    def word(self, value: Sequence[Any], words: Wording) -> Inline:
        return words.listing(self.item.word(each, words) for each in value)
