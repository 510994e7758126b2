"""Effects that any game can use: dice, choices and conditions, and the escapes from the language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from questwright.records import Json, Located, Text
from questwright.rules.dice import Dice
from questwright.rules.language import Condition, Effect, Effects, Rule, leaves
from questwright.rules.scene import Scene
from questwright.rules.values import Nested, Prose, Several, Value, defined, described
from questwright.rules.wording import WordedTable, Wording, as_sentence, capitalised
from questwright.sheets.inline import Inline, joined


class _OwnWords(Effect[Scene[Any]]):
    """Prints as the author wrote it."""

    words: Annotated[Text, Prose()]

    def describe(self, words: Wording) -> Inline:
        return self.words

    def clause(self, words: Wording) -> Inline:
        return Text(self.words.removesuffix("."), self.words.at)

    def sentence(self, words: Wording) -> Inline:
        return capitalised(self.describe(words))


class Say(_OwnWords, verb="say"):
    """Narration with no rule in it."""

    def apply(self, scene: Scene[Any]) -> None:
        scene.table.emit("say", words=self.words)


class Manual(_OwnWords, verb="manual"):
    """A rule that is printed, but that the engine cannot run."""

    def apply(self, scene: Scene[Any]) -> None:
        scene.skip(self, self.words)


@dataclass(frozen=True)
class Row(Located):
    """The results from `first` to `last` of a die table."""

    first: int
    last: int
    do: Effects

    @property
    def totals(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def label(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


@dataclass(frozen=True)
class Rows(Value):
    """Lists of effects, by result or run of results."""

    holds_rules = True

    def schema(self) -> Json:
        results = {"type": "string", "pattern": "^[0-9]{1,2}(-[0-9]{1,2})?$"}
        row = described("What happens on these results. An empty list means nothing.", defined("any-effects"))
        return {
            "type": "object",
            "minProperties": 1,
            "maxProperties": 12,
            "propertyNames": results | {"x-must": "be a result, or a run such as 1-3"},
            "additionalProperties": row,
        }


class Roll(Effect[Scene[Any]], verb="roll"):
    """Roll a die. Each key is a result or a run, and together they cover 1 to 6."""

    dice: ClassVar[Dice] = Dice(1, 6)
    results: Annotated[Mapping[str, Effects], Rows()]

    @classmethod
    def of_rows(cls, rows: Iterable[Row]) -> Self:
        return cls({row.label: row.do for row in rows})

    @cached_property
    def rows(self) -> Sequence[Row]:
        rows = []
        for key, effects in self.results.items():
            first, _, last = key.partition("-")
            rows.append(Row(int(first), int(last or first), effects, at=self.at / key))
        return sorted(rows, key=lambda row: (row.first, row.last, row.at))

    def sequences(self) -> Sequence[Effects]:
        return [row.do for row in self.rows]

    def parts(self) -> Sequence[Rule]:
        return [effect for row in self.rows for effect in row.do]

    def leaves(self, surely: bool) -> bool:
        return all(leaves(row.do, surely=surely) for row in self.rows)

    def describe(self, words: Wording) -> Inline:
        rows = (words.fill("roll-row", results=row.label, do=words.clauses(row.do)) for row in self.rows)
        return words.fill("roll-rows", roll=words.say(self.verb), rows=joined(rows, "; "))

    def table(self, words: Wording) -> WordedTable:
        nothing = as_sentence(words.say("nothing"))
        rows = [(row.label, words.sentences(row.do) or nothing) for row in self.rows]
        return WordedTable(words.say(self.verb), rows, words.say("after-roll"))

    def apply(self, scene: Scene[Any]) -> None:
        total = scene.roll(self.dice, self, [row.totals for row in self.rows])
        scene.run_with_roll(total, self, next((row.do for row in self.rows if total in row.totals), ()))


class RollTwo(Roll, verb="roll-two"):
    """Roll two dice and add them. The keys cover 2 to 12."""

    dice = Dice(2, 6)


class Choose(Effect[Scene[Any]], verb="choose"):
    """The players take one of these lists of effects.

    If they can pay for none, they may take any and pay what they have.
    """

    choices: Annotated[tuple[Effects, ...], Several(Nested(about="One choice."), 2, 12)]

    def sequences(self) -> Sequence[Effects]:
        return self.choices

    def leaves(self, surely: bool) -> bool:
        return all(leaves(choice, surely=surely) for choice in self.choices)

    def describe(self, words: Wording) -> Inline:
        return words.fill("choose", choices=joined(map(words.clauses, self.choices), words.say("choose-or")))

    def apply(self, scene: Scene[Any]) -> None:
        choices = {str(number): choice for number, choice in enumerate(self.choices, 1)}
        affordable = {key: choice for key, choice in choices.items() if scene.can_afford(choice)}
        scene.run(scene.table.decide(scene.seat, "choice", affordable or choices, self))


class May(Effect[Scene[Any]], verb="may"):
    """The players take all of these effects or none, if they can pay for them."""

    do: Effects

    def sequences(self) -> Sequence[Effects]:
        return [self.do]

    def apply(self, scene: Scene[Any]) -> None:
        if scene.can_afford(self.do):
            scene.run(scene.table.decide(scene.seat, "choice", {"yes": self.do, "no": ()}, self))


class Branch(Effect[Scene[Any]], verb="branch"):
    """Effects that depend on a condition."""

    if_: Annotated[Condition[Any], Nested("condition", about="The condition.")]
    then: Annotated[Effects, Nested(about="What happens if it holds.")]
    else_: Annotated[Effects, Nested(about="What happens if it does not.")] = ()

    def sequences(self) -> Sequence[Effects]:
        return [self.then, self.else_]

    def leaves(self, surely: bool) -> bool:
        sides = [leaves(side, surely=surely) for side in self.sequences()]
        return all(sides) if surely else any(sides)

    def describe(self, words: Wording) -> Inline:
        first = words.fill("if", condition=self.if_.describe(words), do=words.clauses(self.then))
        return words.fill("otherwise", first=first, do=words.clauses(self.else_)) if self.else_ else first

    def apply(self, scene: Scene[Any]) -> None:
        scene.run(self.then if self.if_.holds(scene) else self.else_)
