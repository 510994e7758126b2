"""Verbs that roll dice: tables, tests and fights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Annotated

from questwright.adventures.gamebook.reader import Reader
from questwright.records import Json, Text
from questwright.rules import Effect, Effects, Wording
from questwright.rules.dice import Dice
from questwright.rules.flow import Roll, Row, Rows
from questwright.rules.language import leaves
from questwright.rules.values import Nested, Number, Prose, Reference, Value
from questwright.rules.wording import WordedTable
from questwright.sheets.inline import Inline, joined

_TWO_DICE = Dice(2, 6)


@dataclass(frozen=True)
class DiceCode(Value):
    """Dice as players write them, such as 3d6."""

    def schema(self) -> Json:
        return {
            "type": "string",
            "pattern": "^([1-9]|1[0-9]|20)?d([2-9]|[1-9][0-9]|100)$",
            "x-must": "be up to 20 dice of 2 to 100 sides, such as 3d6 or d10",
        }


def _dice(code: str) -> Dice:
    number, _, sides = code.partition("d")
    return Dice(int(number or 1), int(sides))


@dataclass(frozen=True)
class _LongRows(Rows):
    def schema(self) -> Json:
        schema = super().schema() | {"maxProperties": 100}
        schema["propertyNames"]["pattern"] = "^[0-9]{1,4}(-[0-9]{1,4})?$"
        return schema


class RollDice(Roll, verb="roll-dice", kw_only=True):
    """Roll any dice and add them. The keys of results cover every total."""

    results: Annotated[Mapping[str, Effects], _LongRows(about="What happens, by total or run of totals.")]
    of: Annotated[str, DiceCode(about="The dice, such as 3d6 or d10.")]

    @property
    def dice(self) -> Dice:  # type: ignore[override]
        return _dice(self.of)

    @cached_property
    def rows(self) -> Sequence[Row]:
        return Roll(self.results, at=self.at / "results").rows

    def describe(self, words: Wording) -> Inline:
        rows = (words.fill("roll-row", results=row.label, do=words.clauses(row.do)) for row in self.rows)
        return words.fill("roll-rows", roll=words.say(self.verb, of=self.of), rows=joined(rows, "; "))

    def table(self, words: Wording) -> WordedTable:
        return Roll(self.results).table(words)._replace(heading=words.say(self.verb, of=self.of))


class Test(Effect[Reader], verb="test"):
    """Roll against a counter. The reader passes if the total is no more than the counter."""

    __test__ = False
    counter: Annotated[str, Reference("counters", about="The counter.")]
    pass_: Annotated[Effects, Nested("any-effects", about="What happens on a pass.")]
    fail: Annotated[Effects, Nested("any-effects", about="What happens otherwise.")]
    dice: Annotated[str, DiceCode(about="The dice. The default is 2d6.")] = "2d6"

    def sequences(self) -> Sequence[Effects]:
        return [self.pass_, self.fail]

    def leaves(self, surely: bool) -> bool:
        return all(leaves(side, surely=surely) for side in self.sequences())

    def apply(self, reader: Reader) -> None:
        dice = _dice(self.dice)
        score = reader.count(self.counter, up_to=dice.totals[-1])
        passing = range(dice.number, score + 1)
        failing = range(max(dice.number, score + 1), dice.totals.stop)
        total = reader.roll(dice, self, [passing, failing])
        reader.table.emit("tested", name=self.counter, passed=total in passing)
        reader.run_with_roll(total, self, self.pass_ if total in passing else self.fail)


class Fight(Effect[Reader], verb="fight"):
    """Fight in rounds until the foe's stamina or the reader's is gone. In each, both sides roll two dice and
    add their skill, and the lower total loses stamina.
    """

    foe: Annotated[Text, Prose(about="Its name.")]
    skill: Annotated[int, Number(0, 99, about="What it adds to its dice.")]
    stamina: Annotated[int, Number(1, 99, about="What it can lose.")]
    using: Annotated[str, Reference("counters", about="The reader's skill. The default is skill.")] = "skill"
    risking: Annotated[str, Reference("counters", about="What the reader loses. The default is stamina.")] = (
        "stamina"
    )
    damage: Annotated[int, Number(1, 99, about="What the loser of a round loses. The default is 2.")] = 2

    def apply(self, reader: Reader) -> None:
        reader.table.emit("fight", fight=self)
        reader.repeat(partial(self._one_round, reader), self.stamina, self)

    def _one_round(self, reader: Reader, foe_stamina: int) -> int:
        """Return the stamina that the foe has left, or 0 if the fight is over."""
        lead = reader.contest(_TWO_DICE, reader.count(self.using), self.skill, self)
        if lead > 0:
            foe_stamina = max(0, foe_stamina - self.damage)
            reader.table.emit("wounded", foe=self.foe, left=foe_stamina)
        elif lead < 0:
            reader.add(self.risking, -self.damage)
            reader.table.emit("changed", name=self.risking, by=-self.damage)
            reader.end_if_run_out([self.risking])
        return foe_stamina if reader.has(self.risking) else 0
