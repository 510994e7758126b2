"""Verbs for what the reader has: counters, items and codewords."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from questwright.adventures.gamebook.reader import Reader
from questwright.records import Json
from questwright.rules import Condition, Effect, Wording
from questwright.rules.conditions import Within
from questwright.rules.values import ALL, ROLLED, Number, Reference, Value, described
from questwright.sheets.inline import Inline

_MOST = 9999


@dataclass(frozen=True)
class Holdings(Value):
    """How many of each of some counters and items. An amount may also be one of `words`."""

    words: tuple[str, ...] = ()

    def schema(self) -> Json:
        amount = Number(1, _MOST).schema()
        if self.words:
            amount |= {
                "type": ["integer", "string"],
                "pattern": f"^({'|'.join(self.words)})$",
                "x-must": f"be a whole number from 1 to {_MOST}, or the word {' or '.join(self.words)}",
            }
        name = {"type": "string", "x-ref": ["items", "counters"]}
        return {
            "type": "object",
            "minProperties": 1,
            "maxProperties": 30,
            "propertyNames": described("An item, a codeword or a counter.", name),
            "additionalProperties": described("How many.", amount),
        }

    def word(self, value: Mapping[str, int | str], words: Wording) -> Inline:
        return words.listing(_worded(name, amount, words) for name, amount in value.items())


def _worded(name: str, amount: int | str, words: Wording) -> Inline:
    printed = words.name("holdings", name)
    if isinstance(amount, str):
        return words.fill(f"amount-{amount}", name=printed)
    if amount == 1 and (item := words.box.items.get(name)):
        return words.fill("amount-codeword" if item.codeword else "amount-item", name=printed)
    return words.fill("amount", amount, name=printed)


class _Change(Effect[Reader]):
    amounts: Mapping[str, int | str]

    @property
    def uses_roll(self) -> bool:
        return ROLLED in self.amounts.values()

    def _add(self, reader: Reader, sign: int) -> None:
        for name, amount in self.amounts.items():
            reader.add(name, sign * reader.amount(amount))
            reader.table.emit("changed", name=name, by=sign * reader.amount(amount))


class Gain(_Change, verb="gain"):
    """Gain items, codewords or points of a counter, up to the most that each allows."""

    amounts: Annotated[Mapping[str, int | str], Holdings((ROLLED,))]

    def apply(self, reader: Reader) -> None:
        self._add(reader, 1)


class Lose(_Change, verb="lose"):
    """Lose items, codewords or points of a counter, as far as the reader has them."""

    amounts: Annotated[Mapping[str, int | str], Holdings((ROLLED, ALL))]

    def apply(self, reader: Reader) -> None:
        self._add(reader, -1)
        reader.end_if_run_out(self.amounts)

    def affordable(self, reader: Reader) -> bool:
        return all(reader.has(name, n) for name, n in self.amounts.items() if isinstance(n, int))


class Set(Effect[Reader], verb="set"):
    """Give a counter a value."""

    counter: Annotated[str, Reference("counters", about="The counter.")]
    to: Annotated[int | str, Number(-_MOST, _MOST, ROLLED, about="Its new value.")]

    def apply(self, reader: Reader) -> None:
        reader.counters.set(self.counter, reader.amount(self.to))
        reader.table.emit("set", name=self.counter)
        reader.end_if_run_out([self.counter])


class Has(Condition[Reader], verb="has"):
    """The reader has at least this many of each."""

    amounts: Annotated[Mapping[str, int], Holdings()]

    def holds(self, reader: Reader) -> bool:
        return all(reader.has(name, amount) for name, amount in self.amounts.items())


class Count(Within[Reader], verb="count", kw_only=True):
    """The value of a counter."""

    min: Annotated[int | None, Number(-_MOST, _MOST, about="The least.")] = None
    max: Annotated[int | None, Number(-_MOST, _MOST, about="The most.")] = None
    counter: Annotated[str, Reference("counters", about="The counter.")]

    def measure(self, reader: Reader) -> int:
        return reader.count(self.counter, up_to=self.min if self.max is None else self.max + 1)

    def describe(self, words: Wording) -> Inline:
        return self.worded("if-count", words, counter=words.name("counters", self.counter))
