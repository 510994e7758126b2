"""Conditions that any game can use, and the shape of those that compare a number."""

from typing import Annotated, Any

from questwright.records import Json, Text
from questwright.rules.language import Condition, S
from questwright.rules.scene import Scene
from questwright.rules.values import Nested, Number, Prose, Several
from questwright.rules.wording import Wording
from questwright.sheets.inline import Inline, joined


class Within(Condition[S]):
    """A number is from `min` to `max`. Its phrase has the blank `{span}`."""

    min: Annotated[int | None, Number(0, 999, about="The least.")] = None
    max: Annotated[int | None, Number(0, 999, about="The most.")] = None

    @classmethod
    def schema(cls) -> Json:
        schema = super().schema()
        must = "give a min, a max or both, as in {min: 2}"
        return schema | {"minProperties": len(schema["required"]) + 1, "x-must": must}

    def measure(self, scene: S, /) -> int:
        raise NotImplementedError

    def admits(self, number: int) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)

    def holds(self, scene: S, /) -> bool:
        return self.admits(self.measure(scene))

    def describe(self, words: Wording) -> Inline:
        return self.worded(f"if-{self.verb}", words)

    def worded(self, key: str, words: Wording, **blanks: Inline) -> Inline:
        if self.min == self.max:
            shape = "exactly"
        elif self.min is None:
            shape = "at-most"
        else:
            shape = "at-least" if self.max is None else "between"
        last = self.min if self.max is None else self.max
        return words.fill(key, last, span=words.say(shape, min=self.min, max=self.max), **blanks)


class Not(Condition[Any], verb="not"):
    """This condition does not hold."""

    condition: Annotated[Condition[Any], Nested("condition")]

    def describe(self, words: Wording) -> Inline:
        return self.condition.denied(words)

    def holds(self, scene: Any) -> bool:
        return not self.condition.holds(scene)


class _Joined(Condition[Any]):
    conditions: Annotated[tuple[Condition[Any], ...], Several(Nested("condition"), 2, 12)]

    def clause(self, words: Wording) -> Inline:
        return ["(", self.describe(words), ")"]

    def _joined_by(self, joiner: str, words: Wording) -> Inline:
        return joined((each.clause(words) for each in self.conditions), f" {words.say(joiner)} ")


class AllOf(_Joined, verb="all"):
    """All of these hold."""

    def describe(self, words: Wording) -> Inline:
        return self._joined_by("and", words)

    def holds(self, scene: Any) -> bool:
        return all(condition.holds(scene) for condition in self.conditions)


class AnyOf(_Joined, verb="any"):
    """At least one of these holds."""

    def describe(self, words: Wording) -> Inline:
        return self._joined_by("or", words)

    def holds(self, scene: Any) -> bool:
        return any(condition.holds(scene) for condition in self.conditions)


class ManualCondition(Condition[Scene[Any]], verb="manual"):
    """A condition that is printed, but that the engine cannot judge. It counts as true."""

    words: Annotated[Text, Prose()]

    def describe(self, words: Wording) -> Inline:
        return self.words

    def requirement(self, words: Wording) -> Inline:
        return self.words

    def holds(self, scene: Scene[Any]) -> bool:
        scene.skip(self, self.words)
        return True
