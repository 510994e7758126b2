"""The pattern of each verb, found by printing it with a blank in each field.

So a verb is read in whatever words it prints in, and needs no code for that. A field that picks between
phrases, such as a symbol or the number 1, is printed with each of its values.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

from questwright.records import Json, Text
from questwright.rules.abilities import Ability
from questwright.rules.conditions import ManualCondition, Not, Within
from questwright.rules.flow import Manual, Say
from questwright.rules.language import Condition, Effect
from questwright.rules.sentences.chart import ENTRY
from questwright.rules.sentences.patterns import BLANK, Blank, Verb, built, symbol_of
from questwright.rules.values import Nested, Value
from questwright.rules.vocabulary import Vocabulary
from questwright.rules.wording import Voice, Wording, as_typed
from questwright.sheets.inline import Inline

WHO = "{who}"
"""Stays in a template where its phrase has it."""
_MOST_SAMPLES = 3000
_FIRST_NUMBER = 7001
"""Numbers from here on stand for blanks, as a phrase needs a real number to pick its plural form."""
_SPANS = ("at-least", "at-most", "exactly", "between")


class Template(NamedTuple):
    """One way in which a verb prints."""

    symbol: str
    text: str
    """With a blank for each field that is not `fixed`."""
    verb: Verb
    fixed: Mapping[str, Any]
    negative: frozenset[str]
    """The fields whose number follows a minus sign."""
    singular: str = ""
    """The text when its number is 1, if only that and some plurals differ."""

    def meaning(self, _: object, /, **blanks: Any) -> Any:
        signed = {name: -value if name in self.negative else value for name, value in blanks.items()}
        rule = built(self.verb, {**self.fixed, **signed})
        if self.symbol == "denial":
            return Not(rule)
        return (rule,) if self.symbol.startswith("subject-") else rule


class _Sample(NamedTuple):
    value: Any
    is_blank: bool = False
    number_symbol: str = "n"


@dataclass(frozen=True)
class BlankWording(Wording):
    """Prints a blank where a name or a span would be."""

    outer: Voice = Voice.EACH
    """The voice that the verb itself is printed in."""

    def who(self) -> str:
        return WHO if self.voice is self.outer else super().who()

    def say(self, key: str, /, **blanks: object) -> str:
        return "<span>" if key in _SPANS else super().say(key, **blanks)

    def name(self, kind: str, record_id: str) -> Inline:
        return record_id

    def amounts(self, kind: str, counts: Mapping[str, int]) -> Inline:
        return next(iter(counts))


class _BlankEffect(Effect[Any]):
    name: str
    symbol: str
    outer: Voice

    def describe(self, words: Wording) -> Inline:
        return _blank(self.name, self.symbol, self.outer, words)


class _BlankCondition(Condition[Any]):
    name: str
    outer: Voice

    def describe(self, words: Wording) -> Inline:
        return _blank(self.name, "condition", self.outer, words)

    def clause(self, words: Wording) -> Inline:
        return _blank(self.name, "one-condition", self.outer, words)

    def denied(self, words: Wording) -> Inline:
        return words.fill("if-not", condition=self.clause(words))


@dataclass(frozen=True, kw_only=True)
class _BlankAbility(Ability):
    name: str
    outer: Voice

    def describe(self, words: Wording) -> Inline:
        return _blank(self.name, "abilities", self.outer, words)


def _blank(name: str, symbol: str, outer: Voice, words: Wording) -> str:
    return f"<{name}:{symbol}>" if words.voice is outer else f"<{name}:{symbol}@{words.voice}>"


@dataclass(frozen=True)
class _Symbolic(Value):
    """Stands in for a sort of value that a symbol of the game's reads."""

    symbol: str


def templates(
    verb: Verb, vocabulary: Vocabulary, symbols: Mapping[type[Value], str], words: Wording
) -> list[Template]:
    """Return each way in which a verb prints. An escape has none, nor has a field that takes no blank."""
    if issubclass(verb, Say | Manual | ManualCondition):
        return []
    found: dict[tuple[str, str], Template] = {}
    printer: Any = verb
    if own := {
        name: _Symbolic(symbols[type(sort)]) for name, sort in verb.values.items() if type(sort) in symbols
    }:
        printer = type(verb.__name__, (verb,), {"values": {**verb.values, **own}})
    for samples in islice(_samples_of(printer, vocabulary, words.voice), _MOST_SAMPLES):
        rule = printer(**{name: sample.value for name, sample in samples.items()})
        for symbol, wording in _wordings(rule, words):
            try:
                text = as_typed(wording(words))
            except (LookupError, AttributeError, TypeError, ValueError):
                continue  # These values do not go together, or the verb cannot print a blank.
            if text and (template := _template(symbol, text, verb, samples)):
                key = (symbol, _outline(template.text))
                first = found.setdefault(key, template)
                if not first.singular and any(each == _Sample(1) for each in samples.values()):
                    found[key] = first._replace(singular=template.text)
    return list(found.values())


def _wordings(
    rule: Effect[Any] | Condition[Any], words: Wording
) -> Iterator[tuple[str, Callable[[Wording], Inline]]]:
    """Yield each symbol that a rule can print as, and what prints it so."""
    yield symbol_of(type(rule)), rule.describe
    if isinstance(rule, Condition):
        if f"unless-{rule.verb}" in words.phrases or type(rule).denied is not Condition.denied:
            yield "denial", rule.denied
        if type(rule).narrowing is not Condition.narrowing:
            for subject in words.terms.subjects:
                yield f"subject-{subject}", partial(rule.narrowing, subject)


def _outline(text: str) -> str:
    """Return what "discard 1 card" has in common with "discard <count:n> cards"."""
    return re.sub(r"<\w+:n>|\b[01]\b", "#", re.sub(r"s\b(?!>)", "", text))


def _template(symbol: str, text: str, verb: Verb, samples: Mapping[str, _Sample]) -> Template | None:
    """Return None if the text has no place for one of the blanks."""
    numbers = {name: each for name, each in samples.items() if each.is_blank and isinstance(each.value, int)}
    for name, sample in numbers.items():
        text = text.replace(str(abs(sample.value)), f"<{name}:{sample.number_symbol}>")
    shown = {Blank.written(blank).name for blank in BLANK.findall(text)}
    if "span" in shown:
        shown |= {"min", "max"}
    if any(sample.is_blank and name not in shown for name, sample in samples.items()):
        return None
    fixed = {name: sample.value for name, sample in samples.items() if name not in shown}
    return Template(symbol, text, verb, fixed, frozenset(name for name in numbers if numbers[name].value < 0))


def _samples_of(verb: Verb, vocabulary: Vocabulary, voice: Voice) -> Iterator[dict[str, _Sample]]:
    by_field = {}
    for number, each in enumerate(fields(verb), _FIRST_NUMBER):
        if each.name in verb.values:
            samples = _samples(each.name, verb.values[each.name], number, vocabulary, voice)
            is_record = isinstance(each.default, str) and any(sample.is_blank for sample in samples)
            if each.default is not MISSING and _Sample(each.default) not in samples and not is_record:
                samples.insert(0, _Sample(each.default))
            by_field[each.name] = samples
    for chosen in product(*by_field.values()):
        named = dict(zip(by_field, chosen, strict=True))
        if not (issubclass(verb, Within) and named["min"].value is None and named["max"].value is None):
            yield named


def _samples(name: str, sort: Value, number: int, vocabulary: Vocabulary, voice: Voice) -> list[_Sample]:
    if isinstance(sort, _Symbolic):
        return [_Sample(Text(f"<{name}:{sort.symbol}>"), is_blank=True)]
    if isinstance(sort, Nested):
        return [_Sample(_blank_rules(name, sort.definition, voice), is_blank=True)]
    if type(sort) is Value or sort.holds_rules:
        return []
    schema = sort.schema()
    types = schema.get("type", ())
    if choices := choices_of(schema, vocabulary):
        return [_Sample(choice) for choice in choices]
    if schema.get("x-ref") == ENTRY:
        return [_Sample(number, is_blank=True, number_symbol="entry")]
    if "integer" in types:
        return _numbers(schema, number)
    if "x-ref" in schema:
        return [_Sample(f"<{name}:{_kinds(schema)}>", is_blank=True)]
    if "x-ref" in schema.get("propertyNames", ()):
        return [_Sample({f"<{name}:amounts-of-{_kinds(schema['propertyNames'])}>": 1}, is_blank=True)]
    if "array" in types and "x-ref" in schema["items"]:
        return [_Sample((f"<{name}:list-of-{_kinds(schema['items'])}>",), is_blank=True)]
    if "array" in types and (choices := choices_of(schema["items"], vocabulary)):
        return [_Sample((f"<{name}:words-of-{'+'.join(choices)}>",), is_blank=True)]
    return []


def choices_of(schema: Json, vocabulary: Vocabulary) -> Sequence[Any]:
    """Return all the values that a schema allows, if it lists them."""
    if schema.get("$ref", "").endswith("/holder"):
        return vocabulary.terms.holders
    if "const" in schema:
        return [schema["const"]]
    choices: Sequence[Any] = [False, True] if schema.get("type") == "boolean" else schema.get("enum", [])
    return choices


def _numbers(schema: Json, number: int) -> list[_Sample]:
    least, most = schema.get("minimum", 0), schema.get("maximum", number)
    samples = [_Sample(number, is_blank=True)]
    if least < 0:
        samples.append(_Sample(-number, is_blank=True))
    samples += [_Sample(small) for small in (1, 0) if least <= small <= most]
    if "string" in schema["type"]:
        samples += [_Sample(word) for word in re.findall("[a-z][a-z-]*", schema.get("pattern", ""))]
    if "boolean" in schema["type"]:
        samples.append(_Sample(True))
    return samples


def _kinds(schema: Json) -> str:
    target = schema["x-ref"]
    return target if isinstance(target, str) else "+".join(target)


def _blank_rules(name: str, definition: str, voice: Voice) -> object:
    if definition == "condition":
        return _BlankCondition(name, voice)
    if definition == "abilities":
        return (_BlankAbility(name=name, outer=voice),)
    return (_BlankEffect(name, "body" if definition == "any-effects" else "sequence", voice),)
