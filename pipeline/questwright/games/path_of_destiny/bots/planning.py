"""Which two cards to play."""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from questwright.games.path_of_destiny.bots.appraisal import Appraisal
from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.terms import PAIR, Colour
from questwright.games.path_of_destiny.rules import generals, legendary
from questwright.games.path_of_destiny.rules.pieces import Front

Cards = Sequence[ActionCard]
_MOST_WEIGHED = 10
"""Of a larger hand, only the best cards are tried in pairs."""


class _Weigher(NamedTuple):
    """Gives the worth of a pair's colours, which is never above `most`."""

    weigh: Callable[[Cards], float]
    most: float


class Planner:
    """Weighs a pair by its cards and by what its colours do. A Hero counts on the other Heroes' cards."""

    def __init__(self, worth: Appraisal) -> None:
        self._worth, self._state, self._player = worth, worth.state, worth.player
        self._colours = self._colour_weigher()
        self._cards: dict[str, float] = {}

    def card(self, card: ActionCard) -> float:
        worth = self._cards.get(card.id)
        if worth is None:
            worth = self._cards[card.id] = self._worth.card(card)
        return worth

    def best(self, hand: Cards, picked: Cards = ()) -> tuple[float, Cards]:
        """Return the cards of a hand that go best with those already picked, and the worth of all."""
        hand = sorted(hand, key=self.card, reverse=True)[:_MOST_WEIGHED]
        weigher, wanted = self._colours, PAIR - len(picked)
        if not weigher or len(hand) <= wanted:
            cards = [*picked, *hand[:wanted]]
            return sum(map(self.card, cards)) + (weigher.weigh(cards) if weigher else 0), hand[:wanted]
        best: tuple[float, Cards] = -inf, ()
        for position, first in enumerate(picked or hand):
            own = self.card(first)
            for second in hand if picked else hand[position + 1 :]:
                worth = own + self._cards[second.id]
                if worth + weigher.most <= best[0]:
                    break  # The cards that follow are worth no more than this one.
                worth += weigher.weigh((first, second))
                if worth > best[0]:
                    best = worth, (second,) if picked else (first, second)
        return best

    def _colour_weigher(self) -> _Weigher | None:
        """Return what weighs a pair's colours, if they matter. What all pairs share is worked out here."""
        front, siege, worth = self._state.front, self._state.siege, self._worth
        if siege and siege.followed is self._player and siege.naglfar_cards:
            demand = siege.naglfar_cards[-1]
            relief = 0.5 - worth.effects(demand.do)
            return _Weigher(lambda pair: relief if legendary.shakes_off(pair, demand) else 0, max(0, relief))
        if not front:
            return None
        return self._defeat_weigher(front) if self._player.is_hero else self._advance_weigher(front)

    def _advance_weigher(self, front: Front) -> _Weigher:
        advances = {colour: self._worth.advance(track) for colour, track in front.tracks.items()}

        def weigh(pair: Cards) -> float:
            return sum([max(map(advances.__getitem__, card.colours)) for card in pair])

        return _Weigher(weigh, PAIR * max(advances.values()))

    def _defeat_weigher(self, front: Front) -> _Weigher:
        defeats = self._defeats(front)
        unaided = max(by_cards[0] for by_cards in defeats.values())
        plain_only = self._state.abilities.switched("no-multicolour-defeat")

        def weigh(pair: Cards) -> float:
            best = unaided
            shown: list[Colour] = []
            for card in pair:
                if not (plain_only and card.multicoloured):
                    shown += card.colours
            for colour in shown:
                worth = defeats[colour][shown.count(colour)]
                if worth > best:
                    best = worth
            return best

        return _Weigher(weigh, max([by_cards[PAIR] for by_cards in defeats.values()]))

    def _defeats(self, front: Front) -> dict[Colour, list[float]]:
        """Return the worth of playing no card of each colour, one, and two, given the other Heroes' cards."""
        state, defeats = self._state, {}
        allies = [hero for hero in state.heroes if hero is not self._player]
        certain = generals.colours_against(state, [card for ally in allies for card in ally.picked])
        hands = [(generals.colours_against(state, ally.hand), PAIR - len(ally.picked)) for ally in allies]
        threshold = generals.defeat_threshold(state)
        for colour, track in front.tracks.items():
            possible = 0
            for hand, room in hands:
                possible += min(hand.count(colour), room)
            lacking, defeat = threshold - certain.count(colour), self._worth.defeat(track)
            defeats[colour] = [defeat * chance for chance in _chances(lacking, possible)]
        return defeats


@cache
def _chances(lacking: int, possible: int) -> list[float]:
    """Guess how likely the others are to add the cards that a Defeat lacks, after none, one and two."""
    wanting = [max(0, lacking - own) for own in range(PAIR + 1)]
    return [0.85**cards if cards <= possible else 0 for cards in wanting]
