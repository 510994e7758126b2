"""Effects that steer: links, dice, choices and conditions, and the escapes from the language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from questwright.games.monster_hunter.effects.base import (
    AnyRule,
    Condition,
    Effect,
    Effects,
    OfResources,
    Phase,
)
from questwright.records import At, Json, Languages, Located, Text, decode, encode

if TYPE_CHECKING:
    from questwright.games.monster_hunter.effects.wording import Wording
    from questwright.games.monster_hunter.rules.hunt import Hunt


class Leave(Exception):
    """The group leaves its entry at once: for another, or for the hunt if there is none."""

    def __init__(self, entry: int | None) -> None:
        self.entry = entry


@dataclass(frozen=True)
class Say(Effect, verb="say"):
    words: Text

    def describe(self, words: Wording) -> str:
        return self.words

    def apply(self, hunt: Hunt) -> None:
        hunt.table.emit("say", words=self.words)


@dataclass(frozen=True)
class Manual(Effect, verb="manual"):
    """The engine skips the rule, and offers its links as further ways on."""

    rule: Text
    links: tuple[int, ...] = ()

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        if isinstance(value, str) or "rule" not in value:
            return cls(Text.from_json(value, at, languages), at=at)
        return cls(
            Text.from_json(value["rule"], at / "rule", languages), tuple(value.get("links", ())), at=at
        )

    def to_json(self) -> Json:
        return {
            "manual": {"rule": str(self.rule), "links": list(self.links)} if self.links else str(self.rule)
        }

    def describe(self, words: Wording) -> str:
        return self.rule + "".join(f" (→ {words.entry(link)})" for link in self.links)

    def apply(self, hunt: Hunt) -> None:
        hunt.skip(self, self.rule)
        hunt.links += self.links


@dataclass(frozen=True)
class Goto(Effect, verb="goto"):
    phases = Phase.GATHERING
    entry: int

    def describe(self, words: Wording) -> str:
        return words.say("goto", entry=words.entry(self.entry))

    def apply(self, hunt: Hunt) -> None:
        raise Leave(self.entry)


class BeginHunt(Effect, verb="hunt"):
    phases = Phase.GATHERING

    def apply(self, hunt: Hunt) -> None:
        raise Leave(None)


@dataclass(frozen=True)
class Row(Located):
    """The results from `first` to `last` of a die table."""

    first: int
    last: int
    do: Effects

    @property
    def results(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


@dataclass(frozen=True)
class Roll(Effect, verb="roll"):
    compound = True
    dice: ClassVar[int] = 1
    rows: tuple[Row, ...]

    @classmethod
    def from_json(cls, value: Mapping[str, Json], at: At, languages: Languages) -> Self:
        rows = []
        for key, effects in value.items():
            ends = [int(end) for end in key.split("-")]
            do = tuple(
                decode(Effect, each, at / key / index, languages) for index, each in enumerate(effects)
            )
            rows.append(Row(ends[0], ends[-1], do, at=at / key))
        return cls(tuple(sorted(rows, key=lambda row: (row.first, row.last, row.at))), at=at)

    def to_json(self) -> Json:
        return {self.verb: {row.results: encode(row.do) for row in self.rows}}

    @property
    def results(self) -> range:
        return range(self.dice, 6 * self.dice + 1)

    def parts(self) -> Sequence[AnyRule]:
        return [effect for row in self.rows for effect in row.do]

    def describe(self, words: Wording) -> str:
        rows = (words.say("roll-row", results=row.results, do=words.clauses(row.do)) for row in self.rows)
        return words.say("roll-rows", roll=words.say(self.verb), rows="; ".join(rows))

    def apply(self, hunt: Hunt) -> None:
        earlier, result = hunt.rolled, hunt.roll_for(self)
        hunt.rolled = result
        hunt.run(next((row.do for row in self.rows if row.first <= result <= row.last), ()))
        hunt.rolled = earlier


class RollTwo(Roll, verb="roll-two"):
    dice = 2


@dataclass(frozen=True)
class Choose(Effect, verb="choose"):
    """If the players can pay for no choice, they may take any and pay what they have."""

    compound = True
    choices: tuple[Effects, ...]

    def parts(self) -> Sequence[AnyRule]:
        return [effect for choice in self.choices for effect in choice]

    def describe(self, words: Wording) -> str:
        return words.say("choose", choices=words.say("choose-or").join(map(words.clauses, self.choices)))

    def apply(self, hunt: Hunt) -> None:
        choices = {str(number): choice for number, choice in enumerate(self.choices, 1)}
        open_ = {key: choice for key, choice in choices.items() if hunt.can_afford(choice)}
        hunt.run(hunt.table.decide(hunt.seat, "choice", open_ or choices, self))


@dataclass(frozen=True)
class May(Effect, verb="may"):
    compound = True
    do: Effects

    def parts(self) -> Sequence[AnyRule]:
        return self.do

    def describe(self, words: Wording) -> str:
        return words.say("may", do=words.clauses(self.do))

    def apply(self, hunt: Hunt) -> None:
        if hunt.can_afford(self.do):
            hunt.run(hunt.table.decide(hunt.seat, "choice", {"yes": self.do, "no": ()}, self))


@dataclass(frozen=True)
class Branch(Effect, verb="branch"):
    compound = True
    if_: Condition
    then: Effects
    else_: Effects = ()

    def parts(self) -> Sequence[AnyRule]:
        return (self.if_, *self.then, *self.else_)

    def describe(self, words: Wording) -> str:
        first = words.say("if", condition=self.if_.describe(words), do=words.clauses(self.then))
        return words.say("otherwise", first=first, do=words.clauses(self.else_)) if self.else_ else first

    def apply(self, hunt: Hunt) -> None:
        hunt.run(self.then if self.if_.holds(hunt) else self.else_)


@dataclass(frozen=True)
class EachHunter(Effect, verb="each-hunter"):
    compound = True
    do: Effects

    def parts(self) -> Sequence[AnyRule]:
        return self.do

    def describe(self, words: Wording) -> str:
        if words.voice != "each" and len(self.do) == 1 and words.has_subject(self.do[0]):
            return self.do[0].describe(words.voiced("each"))
        match self.do:
            case (
                Choose(choices=((OfResources(verb="gain") as one,), (OfResources(verb="gain") as other,))),
            ):
                either = [words.resources(gain.resources) for gain in (one, other)]
                return words.voiced("each").say("gain", resources=words.phrases.listing(either, "or"))
        return words.say("each-hunter", do=words.voiced("that").clauses(self.do))

    def apply(self, hunt: Hunt) -> None:
        for hunter in hunt.hunters:
            hunt.run_as([hunter], self.do)


@dataclass(frozen=True)
class SomeHunters(Effect, verb="some-hunters"):
    compound = True
    count: int
    do: Effects

    def parts(self) -> Sequence[AnyRule]:
        return self.do

    def describe(self, words: Wording) -> str:
        return words.plural("some-hunters", self.count, do=words.voiced("that").clauses(self.do))

    def apply(self, hunt: Hunt) -> None:
        waiting = {hunter.id: hunter for hunter in hunt.hunters}
        for _ in range(self.count):
            if not (hunter := hunt.table.decide(None, "who", {**waiting, "nobody": None}, self)):
                return
            hunt.run_as([waiting.pop(hunter.id)], self.do)


@dataclass(frozen=True)
class OneHunter(Effect, verb="one-hunter"):
    compound = True
    do: Effects

    def parts(self) -> Sequence[AnyRule]:
        return self.do

    def describe(self, words: Wording) -> str:
        return words.say("one-hunter", do=words.voiced("that").clauses(self.do))

    def apply(self, hunt: Hunt) -> None:
        hunt.run_as(
            [hunt.table.decide(None, "who", {hunter.id: hunter for hunter in hunt.hunters}, self)], self.do
        )
