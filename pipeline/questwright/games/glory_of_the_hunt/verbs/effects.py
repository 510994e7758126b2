"""What cards do to a character. Each effect holds both its wording and its rule."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Literal

from questwright.games.glory_of_the_hunt.model.dice import Dice, Stat
from questwright.games.glory_of_the_hunt.rules import harm
from questwright.phrasebook import Phrasebook
from questwright.records import Text, Verb

if TYPE_CHECKING:
    from questwright.games.glory_of_the_hunt.rules.figure import Figure
    from questwright.games.glory_of_the_hunt.rules.hunt import Hunt

Who = Literal["you", "target"]
"""Whom a sentence is about: the card's reader, or the target of their attack."""


@dataclass(frozen=True, slots=True)
class Effect(Verb):
    def describe(self, words: Phrasebook, who: Who) -> str:
        return words.say(f"{who}-{self.verb}")

    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class _Rolled(Effect):
    amount: Dice

    def describe(self, words: Phrasebook, who: Who) -> str:
        return words.say(f"{who}-{self.verb}", amount=self.amount)


@dataclass(frozen=True, slots=True)
class Damage(_Rolled, verb="damage"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        harm.wound(hunt, figure, hunt.roll(self.amount), cause)


@dataclass(frozen=True, slots=True)
class Restore(_Rolled, verb="restore"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        gained = min(hunt.roll(self.amount), figure.max_hp - figure.hp)
        figure.hp += gained
        hunt.table.emit("restored", who=figure, amount=gained)


@dataclass(frozen=True, slots=True)
class Extend(_Rolled, verb="extend"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        gained = hunt.roll(self.amount)
        figure.max_hp += gained
        figure.hp += gained
        hunt.table.emit("extended", who=figure, amount=gained)


@dataclass(frozen=True, slots=True)
class Flames(Effect, verb="flames"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        harm.scorch(hunt, figure, cause)


@dataclass(frozen=True, slots=True)
class Ignite(Effect, verb="ignite"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        harm.ignite(hunt, figure, cause.by)


@dataclass(frozen=True, slots=True)
class Extinguish(Effect, verb="extinguish"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        harm.put_out(hunt, figure)


@dataclass(frozen=True, slots=True)
class Flammable(Effect, verb="flammable"):
    turns: int | bool
    """True is the rest of the game."""

    def describe(self, words: Phrasebook, who: Who) -> str:
        if self.turns is True:
            return words.say(f"{who}-flammable")
        return words.plural(f"{who}-flammable-for", self.turns)

    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        figure.flammable_for = max(figure.flammable_for, inf if self.turns is True else self.turns)
        hunt.table.emit("flammable", who=figure)


@dataclass(frozen=True, slots=True)
class Cleanse(Effect, verb="cleanse"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        was, figure.flammable_for = figure.flammable, 0
        if was and not figure.flammable:
            hunt.table.emit("cleansed", who=figure)


@dataclass(frozen=True, slots=True)
class Modify(Effect, verb="modify"):
    stat: Stat
    by: int
    turns: int | None = None

    def describe(self, words: Phrasebook, who: Who) -> str:
        change = stat_change(words, self.stat, self.by)
        if self.turns is None:
            return words.say(f"{who}-modify", change=change)
        return words.plural(f"{who}-modify-for", self.turns, change=change)

    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        figure.modify(self.stat, self.by, self.turns or inf)
        hunt.table.emit("modified", who=figure, stat=self.stat.capitalize(), value=figure.stat(self.stat))


@dataclass(frozen=True, slots=True)
class Deal(Effect, verb="deal"):
    count: int

    def describe(self, words: Phrasebook, who: Who) -> str:
        return words.plural(f"{who}-deal", self.count)

    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        hunt.deal(hunt.board.pile_at(figure.square), self.count)


@dataclass(frozen=True, slots=True)
class _Written(Effect):
    text: Text

    def describe(self, words: Phrasebook, who: Who) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Say(_Written, verb="say"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        hunt.table.emit("said", text=self.text)


@dataclass(frozen=True, slots=True)
class Manual(_Written, verb="manual"):
    def apply(self, hunt: Hunt, figure: Figure, cause: harm.Cause) -> None:
        hunt.table.skip(self)
        hunt.table.emit("skipped", text=self.text)


def stat_change(words: Phrasebook, stat: Stat, by: int) -> str:
    return words.say("stat-change", by=f"{by:+}".replace("-", "−"), stat=words.say(stat))
