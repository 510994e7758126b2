"""What events, treasures and finished scenarios give to the party or take from it."""

from dataclasses import dataclass
from typing import Literal

from questwright.games.gloomhaven.model.abilities import Condition, Shorthand
from questwright.records import Located, Text, Verb


@dataclass(frozen=True, slots=True)
class Effect(Verb):
    pass


@dataclass(frozen=True, slots=True)
class Share(Shorthand, Effect):
    """An amount for the characters. A bare number does not say whose it is."""

    bare: int | None = None
    each: int | None = None
    collective: int | None = None

    @property
    def amount(self) -> int:
        return self.bare or self.each or self.collective or 0


@dataclass(frozen=True, slots=True)
class Gold(Share, verb="gold"):
    pass


@dataclass(frozen=True, slots=True)
class Xp(Share, verb="xp"):
    pass


@dataclass(frozen=True, slots=True)
class Checkmarks(Share, verb="checkmarks"):
    pass


@dataclass(frozen=True, slots=True)
class Reputation(Effect, verb="reputation"):
    amount: int


@dataclass(frozen=True, slots=True)
class Prosperity(Effect, verb="prosperity"):
    amount: int


@dataclass(frozen=True, slots=True)
class GainItem(Effect, verb="item"):
    id: str


@dataclass(frozen=True, slots=True)
class Design(Effect, verb="item-design"):
    id: str


@dataclass(frozen=True, slots=True)
class Unlock(Effect, verb="unlock"):
    id: str


@dataclass(frozen=True, slots=True)
class UnlockClass(Effect, verb="unlock-class"):
    id: str


@dataclass(frozen=True, slots=True)
class Achieve(Effect, verb="achieve"):
    id: str


@dataclass(frozen=True, slots=True)
class Forfeit(Effect, verb="lose-achievement"):
    id: str


@dataclass(frozen=True, slots=True)
class AddEvent(Effect, verb="add-event"):
    id: str


@dataclass(frozen=True, slots=True)
class DrawRandom(Effect, verb="random"):
    what: Literal["scenario", "item-design"]


@dataclass(frozen=True, slots=True)
class Handicap(Located):
    """How characters start a scenario."""

    who: Literal["all", "one"] = "all"
    damage: int = 0
    conditions: tuple[Condition, ...] = ()
    discard: int = 0
    minus_ones: int = 0
    consume_items: int = 0


@dataclass(frozen=True, slots=True)
class StartWith(Effect, verb="start-with"):
    handicap: Handicap


@dataclass(frozen=True, slots=True)
class Choice(Located):
    prompt: Text
    do: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True)
class Choose(Effect, verb="choose"):
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Say(Effect, verb="say"):
    text: Text


@dataclass(frozen=True, slots=True)
class ManualEffect(Effect, verb="manual"):
    text: Text
