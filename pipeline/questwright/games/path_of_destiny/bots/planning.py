"""Which two cards to play."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from questwright.games.path_of_destiny.bots.appraisal import Appraisal
from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.terms import PAIR, Colour
from questwright.games.path_of_destiny.rules import generals, legendary

Cards = Sequence[ActionCard]
_MOST_WEIGHED = 10
"""Of a larger hand, only the best cards are tried in pairs."""


class Planner:
    """Weighs a pair by its cards and by what its colours do. A Hero counts on the other Heroes' cards."""

    def __init__(self, worth: Appraisal) -> None:
        self._worth, self._state, self._player = worth, worth.state, worth.player
        self._cards: dict[str, float] = {}
        self._threshold = generals.defeat_threshold(self._state)
        self._certain: Counter[Colour] = Counter()
        self._possible: Counter[Colour] = Counter()
        self._against: dict[str, list[Colour]] = {}
        allies = [p for p in self._state.heroes if p is not self._player] if self._player.is_hero else []
        for ally in allies:
            self._certain.update(generals.colours_against(self._state, ally.picked))
            for colour, count in Counter(generals.colours_against(self._state, ally.hand)).items():
                self._possible[colour] += min(count, PAIR - len(ally.picked))

    def card(self, card: ActionCard) -> float:
        if card.id not in self._cards:
            self._cards[card.id] = self._worth.card(card)
            self._against[card.id] = generals.colours_against(self._state, [card])
        return self._cards[card.id]

    def best(self, hand: Cards, picked: Cards = ()) -> tuple[float, Cards]:
        """Return the cards of a hand that go best with those already picked, and the worth of all."""
        hand = sorted(hand, key=self.card, reverse=True)[:_MOST_WEIGHED]
        choices = combinations(hand, min(len(hand), PAIR - len(picked)))
        return max(((self._pair([*picked, *cards]), cards) for cards in choices), key=lambda plan: plan[0])

    def _pair(self, pair: Cards) -> float:
        return sum(map(self.card, pair)) + self._colours(pair)

    def _colours(self, pair: Cards) -> float:
        front, siege, worth = self._state.front, self._state.siege, self._worth
        if siege and siege.followed is self._player and siege.naglfar_cards:
            demand = siege.naglfar_cards[-1]
            return (0.5 - worth.effects(demand.do)) * legendary.shakes_off(pair, demand)
        if not front:
            return 0
        if not self._player.is_hero:
            return sum(max(worth.advance(front.tracks[colour]) for colour in card.colours) for card in pair)
        own, best = [colour for card in pair for colour in self._against[card.id]], 0.0
        for colour, track in front.tracks.items():
            wanting = max(0, self._threshold - own.count(colour) - self._certain[colour])
            if wanting <= self._possible[colour]:
                best = max(best, worth.defeat(track) * 0.85**wanting)
        return best
