"""Effects on one player."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from questwright.games.path_of_destiny.model.terms import Colour, Symbol
from questwright.games.path_of_destiny.rules import holdings, legendary, playing
from questwright.games.path_of_destiny.verbs.base import Effect, Effects, worded
from questwright.phrasebook import Phrasebook
from questwright.sheets.inline import Icon, Inline, phrase

if TYPE_CHECKING:
    from questwright.games.path_of_destiny.rules.state import Player, State


@dataclass(frozen=True, slots=True)
class Personal(Effect):
    """The schemas allow these only where a player is meant."""

    def apply(self, state: "State", owner: "Player | None") -> None:
        assert owner
        self.affect(state, owner)

    def affect(self, state: "State", player: "Player") -> None:
        raise NotImplementedError

    def describe(self, words: Phrasebook) -> Inline:
        return words.say(self.verb)


@dataclass(frozen=True, slots=True)
class Counted(Personal):
    count: int

    def describe(self, words: Phrasebook) -> Inline:
        return words.plural(self.verb, self.count)


@dataclass(frozen=True, slots=True)
class GainSymbols(Personal, verb="gain-symbols"):
    symbols: tuple[Symbol, ...]

    def describe(self, words: Phrasebook) -> Inline:
        return words.say(self.verb, symbols=" ".join(f"[{symbol}]" for symbol in self.symbols))

    def affect(self, state: "State", player: "Player") -> None:
        holdings.gain_tokens(state, player, self.symbols)


@dataclass(frozen=True, slots=True)
class ChooseSymbols(Counted, verb="choose-symbols"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.choose_tokens(state, player, self.count)


@dataclass(frozen=True, slots=True)
class LoseSymbols(Counted, verb="lose-symbols"):
    def affect(self, state: "State", player: "Player") -> None:
        for _ in range(self.count):
            holdings.lose_token(state, player)


@dataclass(frozen=True, slots=True)
class SwapSymbol(Personal, verb="swap-symbol"):
    def affect(self, state: "State", player: "Player") -> None:
        if holdings.lose_token(state, player):
            holdings.gain_rarest_token(state, player)
        else:
            legendary.wound(state, player, 1)


@dataclass(frozen=True, slots=True)
class GainExperience(Counted, verb="gain-experience"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.add_experience(state, player, self.count)


@dataclass(frozen=True, slots=True)
class LoseExperience(Counted, verb="lose-experience"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.add_experience(state, player, -self.count)


@dataclass(frozen=True, slots=True)
class PayExperience(Counted, verb="pay-experience"):
    def affect(self, state: "State", player: "Player") -> None:
        lacking = max(0, self.count - player.experience)
        holdings.add_experience(state, player, -self.count)
        legendary.wound(state, player, lacking)


@dataclass(frozen=True, slots=True)
class GainPoints(Counted, verb="gain-points"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.add_points(state, player.side, self.count, "effects")


@dataclass(frozen=True, slots=True)
class LosePoints(Counted, verb="lose-points"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.add_points(state, player.side, -self.count, "effects")


@dataclass(frozen=True, slots=True)
class Draw(Counted, verb="draw"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.draw(state, player, self.count)


@dataclass(frozen=True, slots=True)
class Discard(Counted, verb="discard"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.discard(state, player, self.count, at_random=False)


@dataclass(frozen=True, slots=True)
class DiscardRandom(Counted, verb="discard-random"):
    def affect(self, state: "State", player: "Player") -> None:
        holdings.discard(state, player, self.count, at_random=True)


@dataclass(frozen=True, slots=True)
class DiscardOldest(Counted, verb="discard-oldest"):
    def affect(self, state: "State", player: "Player") -> None:
        for card in holdings.cut_timeline(state, player, self.count):
            state.table.emit("timeline-cut", player=player, card=card)


@dataclass(frozen=True, slots=True)
class SufferWounds(Counted, verb="suffer-wounds"):
    def affect(self, state: "State", player: "Player") -> None:
        legendary.wound(state, player, self.count)


@dataclass(frozen=True, slots=True)
class HealWounds(Counted, verb="heal-wounds"):
    def affect(self, state: "State", player: "Player") -> None:
        legendary.wound(state, player, -min(self.count, player.wounds))


@dataclass(frozen=True, slots=True)
class ForEach(Personal, verb="for-each"):
    """A multiply effect."""

    colour: Colour
    do: Effects
    most: int = 3

    def describe(self, words: Phrasebook) -> Inline:
        do = worded(self.do, words, between=" ")
        return phrase(words, self.verb, colour=Icon(self.colour), most=self.most, do=do)

    def affect(self, state: "State", player: "Player") -> None:
        if not state.forbids(player, "no-multiply"):
            for _ in range(min(self.most, sum(self.colour in card.colours for card in player.timeline))):
                state.resolve(self.do, player)


@dataclass(frozen=True, slots=True)
class PlayCard(Personal, verb="play-card"):
    def affect(self, state: "State", player: "Player") -> None:
        playing.play_extra_card(state, player)


@dataclass(frozen=True, slots=True)
class RollMonsterDie(Counted, verb="roll-monster-die"):
    """The count is of the rolls that the player may make. Only the last one counts."""

    def affect(self, state: "State", player: "Player") -> None:
        legendary.roll_die(state, player, re_rolls=self.count - 1)
