"""Verbs for tokens on any holder, and for tags.

The tokens are the game's records of the kind `markers`, and the tags those of the kind `tags`. The game's
`Terms.holders` are the words that may follow `on`, and its scene says what each means.
"""

from dataclasses import dataclass
from typing import Annotated, Any

from questwright.records import Json
from questwright.rules.conditions import Within
from questwright.rules.language import Condition, Effect
from questwright.rules.scene import Scene
from questwright.rules.values import ALL, Number, Reference, Value, defined
from questwright.rules.wording import Wording
from questwright.sheets.inline import Inline


@dataclass(frozen=True)
class Holder(Value):
    def schema(self) -> Json:
        return defined("holder")

    def word(self, value: str, words: Wording) -> Inline:
        return words.say(f"holder-{value}")


_TOKEN = Reference("markers", about="The sort of token.")
_ON = Holder(about="What holds them.")


class PlaceTokens(Effect[Scene[Any]], verb="place-tokens"):
    """Place tokens on something."""

    token: Annotated[str, _TOKEN]
    on: Annotated[str, _ON]
    count: Annotated[int, Number(1, 99, about="How many. The default is 1.")] = 1

    def apply(self, scene: Scene[Any]) -> None:
        for holder in scene.holders(self.on):
            scene.counters.add(self.token, self.count, holder)
            scene.table.emit("tokens-placed", token=self.token, holder=holder, count=self.count)


class RemoveTokens(Effect[Scene[Any]], verb="remove-tokens"):
    """Remove tokens from something."""

    token: Annotated[str, _TOKEN]
    on: Annotated[str, _ON]
    count: Annotated[int | str, Number(1, 99, ALL, about="How many, or all. The default is 1.")] = 1

    def apply(self, scene: Scene[Any]) -> None:
        for holder in scene.holders(self.on):
            scene.counters.add(self.token, -scene.amount(self.count), holder)
            scene.table.emit("tokens-removed", token=self.token, holder=holder, count=self.count)

    def affordable(self, scene: Scene[Any]) -> bool:
        held = (scene.counters.count(self.token, holder) for holder in scene.holders(self.on))
        return isinstance(self.count, str) or min(held, default=0) >= self.count


class Tokens(Within[Scene[Any]], verb="tokens", kw_only=True):
    """The number of tokens of one sort on something."""

    token: Annotated[str, _TOKEN]
    on: Annotated[str, _ON]

    def measure(self, scene: Scene[Any]) -> int:
        return sum(scene.counters.count(self.token, holder) for holder in scene.holders(self.on))

    def describe(self, words: Wording) -> Inline:
        return self.worded(
            "if-tokens", words, token=_TOKEN.word(self.token, words), on=_ON.word(self.on, words)
        )


class Tagged(Condition[Scene[Any]], verb="tagged"):
    """Something has a tag."""

    tag: Annotated[str, Reference("tags", about="The tag.")]
    on: Annotated[str, Holder(about="What has it.")]

    def holds(self, scene: Scene[Any]) -> bool:
        return self.tag in scene.tags(self.on)
