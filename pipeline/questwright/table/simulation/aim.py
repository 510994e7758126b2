"""Searching the whole numbers for the value of a field that gives a wanted win rate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

_MOST_DOUBLINGS = 12
_UP, _DOWN = 1, -1


@dataclass(frozen=True, slots=True)
class Search:
    """The win rate should rise or fall with the value, but for noise. It need not be known which."""

    wanted: float
    win_rate: Callable[[int, int], float]
    """Of a value, over a number of games. The seeds are the same for every value."""
    allowed: Callable[[int], bool]

    def nearest(self, start: int, games: int) -> int:
        """Find the place with a quarter of `games` for each value, then the value with twice `games`."""
        rough = cache(lambda value: self.win_rate(value, max(games // 4, min(games, 25))))
        crossing = self._crossing(rough, start, (_UP, _DOWN), step=max(1, abs(start) // 4))
        near = min(crossing, key=lambda value: abs(rough(value) - self.wanted))
        rates = [rough(value) for value in crossing]
        if not min(rates) < self.wanted <= max(rates):
            return near
        fine = cache(lambda value: self.win_rate(value, 2 * games))
        rises = rates[0] < rates[-1]
        towards = _UP if rises == (fine(near) < self.wanted) else _DOWN
        crossing = self._crossing(fine, near, (towards,), step=max(1, abs(near) // 32))
        return min(crossing, key=lambda value: abs(fine(value) - self.wanted))

    def _crossing(
        self, rate: Callable[[int], float], start: int, directions: Sequence[int], step: int
    ) -> list[int]:
        """Return two neighbours in order, with the wanted rate between them; else all that were tried."""

        def on_first_side(value: int) -> bool:
            return (rate(value) < self.wanted) == (rate(start) < self.wanted)

        tried = [start]
        reached = dict.fromkeys(directions, start)
        for doublings in range(_MOST_DOUBLINGS):
            for direction, last in list(reached.items()):
                value = start + direction * step * 2**doublings
                if self.allowed(value):
                    reached[direction] = value
                else:
                    value, _ = _boundary(last, value, self.allowed)
                    del reached[direction]
                if not on_first_side(value):
                    return sorted(_boundary(last, value, on_first_side))
                tried.append(value)
        return tried


def _boundary(inside: int, outside: int, holds: Callable[[int], bool]) -> tuple[int, int]:
    """Halve the gap between a value for which something holds and one for which it does not."""
    while abs(outside - inside) > 1:
        middle = (inside + outside) // 2
        if holds(middle):
            inside = middle
        else:
            outside = middle
    return inside, outside
