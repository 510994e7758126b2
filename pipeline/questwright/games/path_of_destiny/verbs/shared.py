"""Effects that need no owner: those that name their players, move Generals or change the rules."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from questwright.games.path_of_destiny.model.terms import Colour
from questwright.games.path_of_destiny.rules import generals
from questwright.games.path_of_destiny.verbs.base import Change, Effect, Effects, worded
from questwright.phrasebook import Phrasebook
from questwright.records import Text
from questwright.sheets.inline import Icon, Inline, phrase

if TYPE_CHECKING:
    from questwright.games.path_of_destiny.rules.state import Player, State


@dataclass(frozen=True, slots=True)
class Scope(Effect):
    """Personal effects for some players, each in turn."""

    do: Effects

    def describe(self, words: Phrasebook) -> Inline:
        return phrase(words, self.verb, do=worded(self.do, words, between=" "))

    def reaches(self, state: "State", owner: "Player | None") -> "list[Player]":
        """Return, in Initiative order, those whom it may affect."""
        raise NotImplementedError

    def apply(self, state: "State", owner: "Player | None") -> None:
        for player in self.reaches(state, owner):
            state.resolve(self.do, player)


@dataclass(frozen=True, slots=True)
class EachPlayer(Scope, verb="each-player"):
    def reaches(self, state: "State", owner: "Player | None") -> "list[Player]":
        return list(state.order)


@dataclass(frozen=True, slots=True)
class EachHero(Scope, verb="each-hero"):
    def reaches(self, state: "State", owner: "Player | None") -> "list[Player]":
        return [player for player in state.order if player.is_hero]


@dataclass(frozen=True, slots=True)
class OneHero(EachHero, verb="one-hero"):
    def apply(self, state: "State", owner: "Player | None") -> None:
        heroes = {hero.character.id: hero for hero in self.reaches(state, owner)}
        state.resolve(self.do, state.choose(state.speaker, "hero", heroes, self.do))


@dataclass(frozen=True, slots=True)
class TheHunt(Scope, verb="the-hunt"):
    def reaches(self, state: "State", owner: "Player | None") -> "list[Player]":
        return [player for player in state.order if not player.is_hero]


@dataclass(frozen=True, slots=True)
class Leaders(Scope, verb="leaders"):
    def reaches(self, state: "State", owner: "Player | None") -> "list[Player]":
        return [player for player in state.order if player in state.leaders]


@dataclass(frozen=True, slots=True)
class OtherPlayers(Scope, verb="other-players"):
    """Where there are two sides, only the other side counts as "each other player"."""

    def reaches(self, state: "State", owner: "Player | None") -> "list[Player]":
        assert owner
        if state.front:
            return [player for player in state.order if player.side is not owner.side]
        return [player for player in state.order if player is not owner]


@dataclass(frozen=True, slots=True)
class Move(Effect):
    spaces: int
    colour: Colour | None = None

    def describe(self, words: Phrasebook) -> Inline:
        if self.colour:
            return phrase(words, self.verb, self.spaces, colour=Icon(self.colour))
        return words.plural(f"{self.verb}-any", self.spaces)


@dataclass(frozen=True, slots=True)
class Advance(Move, verb="advance"):
    def apply(self, state: "State", owner: "Player | None") -> None:
        if state.front:
            generals.advance_by_effect(state, state.front, self.colour, self.spaces)


@dataclass(frozen=True, slots=True)
class PushBack(Move, verb="push-back"):
    def apply(self, state: "State", owner: "Player | None") -> None:
        if state.front:
            generals.push_back(state, state.front, self.colour, self.spaces)


@dataclass(frozen=True, slots=True)
class ThisTurn(Effect, verb="this-turn"):
    change: Change

    def describe(self, words: Phrasebook) -> Inline:
        return phrase(words, self.verb, change=self.change.changes(words))

    def apply(self, state: "State", owner: "Player | None") -> None:
        state.this_turn.append(self.change)


@dataclass(frozen=True, slots=True)
class Manual(Effect, verb="manual"):
    text: Text

    def describe(self, words: Phrasebook) -> Inline:
        return self.text

    def apply(self, state: "State", owner: "Player | None") -> None:
        state.table.skip(self)
        state.table.emit("manual", text=self.text)
