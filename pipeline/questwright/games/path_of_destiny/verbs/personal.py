"""Effects on one player."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from questwright.games.path_of_destiny.model.terms import COLOURS, SYMBOLS, Colour, Symbol
from questwright.games.path_of_destiny.rules import holdings, legendary, playing
from questwright.games.path_of_destiny.rules.pieces import Player
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.verbs.nesting import Nesting, Sentences
from questwright.rules import Effect, Effects, Wording, values
from questwright.sheets.inline import Inline

_REPEATS = {"type": "integer", "minimum": 1, "maximum": 5, "default": 3}


class Personal(Effect[State]):
    """Stands only in the lists of effects that concern a player."""

    places: ClassVar[Sequence[str]] = ("plain", "card", "personal", "ability")

    def apply(self, state: State) -> None:
        for player in state.actors:
            self.affect(state, player)

    def affect(self, state: State, player: Player) -> None:
        raise NotImplementedError


class Counted(Personal):
    count: Annotated[int, values.Number(1, 5)]


class _OnTrack(Counted):
    """Experience and Victory Points come in larger numbers than cards and tokens."""

    count: Annotated[int, values.Number(1, 9)]


class GainSymbols(Personal, verb="gain-symbols"):
    """Take a Symbol token for each item."""

    symbols: Annotated[tuple[Symbol, ...], values.Several(values.Symbol(SYMBOLS), 1, 5)]

    def describe(self, words: Wording) -> Inline:
        return words.fill(self.verb, symbols=" ".join(f"[{symbol}]" for symbol in self.symbols))

    def affect(self, state: State, player: Player) -> None:
        holdings.gain_tokens(state, player, self.symbols)


class ChooseSymbols(Counted, verb="choose-symbols"):
    """Take this many tokens of one Symbol of your choice."""

    def affect(self, state: State, player: Player) -> None:
        holdings.choose_tokens(state, player, self.count)


class LoseSymbols(Counted, verb="lose-symbols"):
    """Return this many Symbol tokens of your choice."""

    def affect(self, state: State, player: Player) -> None:
        for _ in range(self.count):
            holdings.lose_token(state, player)


class SwapSymbol(Personal, verb="swap-symbol"):
    """Trade a Symbol token for one of the Symbol you have fewest of. With no token, suffer a Wound."""

    def affect(self, state: State, player: Player) -> None:
        if holdings.lose_token(state, player):
            holdings.gain_rarest_token(state, player)
        else:
            legendary.wound(state, player, 1)


class GainExperience(_OnTrack, verb="gain-experience"):
    """Move up the Experience track."""

    def affect(self, state: State, player: Player) -> None:
        holdings.add_experience(state, player, self.count)


class LoseExperience(_OnTrack, verb="lose-experience"):
    """Move down the Experience track."""

    def affect(self, state: State, player: Player) -> None:
        holdings.add_experience(state, player, -self.count)


class PayExperience(_OnTrack, verb="pay-experience"):
    """Lose this much Experience, and suffer a Wound for each point that you lack."""

    def affect(self, state: State, player: Player) -> None:
        lacking = max(0, self.count - player.experience)
        holdings.add_experience(state, player, -self.count)
        legendary.wound(state, player, lacking)


class GainPoints(_OnTrack, verb="gain-points"):
    """Your side gains Victory Points."""

    def affect(self, state: State, player: Player) -> None:
        holdings.add_points(state, player.side, self.count, "effects")


class LosePoints(_OnTrack, verb="lose-points"):
    """Your side loses Victory Points."""

    def affect(self, state: State, player: Player) -> None:
        holdings.add_points(state, player.side, -self.count, "effects")


class Draw(Counted, verb="draw"):
    """Draw cards from the Main deck."""

    def affect(self, state: State, player: Player) -> None:
        holdings.draw(state, player, self.count)


class Discard(Counted, verb="discard"):
    """Discard cards of your choice from your hand."""

    def affect(self, state: State, player: Player) -> None:
        holdings.discard(state, player, self.count, at_random=False)


class DiscardRandom(Counted, verb="discard-random"):
    """Discard random cards from your hand."""

    def affect(self, state: State, player: Player) -> None:
        holdings.discard(state, player, self.count, at_random=True)


class DiscardOldest(Counted, verb="discard-oldest"):
    """Discard the first cards of your Timeline."""

    def affect(self, state: State, player: Player) -> None:
        for card in holdings.cut_timeline(state, player, self.count):
            state.table.emit("timeline-cut", player=player, card=card)


class SufferWounds(Counted, verb="suffer-wounds"):
    """Suffer Wounds. They count only against a Legendary Monster."""

    def affect(self, state: State, player: Player) -> None:
        legendary.wound(state, player, self.count)


class HealWounds(Counted, verb="heal-wounds"):
    """Remove Wounds."""

    def affect(self, state: State, player: Player) -> None:
        legendary.wound(state, player, -min(self.count, player.wounds))


class ForEach(Personal, Nesting, verb="for-each"):
    """A multiply effect: it repeats for each card of a colour in your Timeline."""

    places = ("card", "personal", "ability")

    colour: Annotated[Colour, values.Symbol(COLOURS, about="The colour of the cards that count.")]
    do: Annotated[Effects, Sentences("plain-effects", about="What happens for each.")]
    most: Annotated[int, values.Shaped(_REPEATS, about="The most times that it repeats.")] = 3

    def affect(self, state: State, player: Player) -> None:
        if not state.forbids(player, "no-multiply"):
            for _ in range(min(self.most, sum(self.colour in card.colours for card in player.timeline))):
                state.resolve(self.do, player)


class PlayCard(Personal, verb="play-card"):
    """You may play one more card."""

    places = ("personal", "ability")

    def affect(self, state: State, player: Player) -> None:
        playing.play_extra_card(state, player)


class RollMonsterDie(Counted, verb="roll-monster-die"):
    """Roll the Monster die up to this many times, and resolve the last roll."""

    places = ("personal", "ability")

    count: Annotated[int, values.Number(1, 4)]

    def affect(self, state: State, player: Player) -> None:
        legendary.roll_die(state, player, re_rolls=self.count - 1)
