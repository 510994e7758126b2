"""The sensible bot of a gamebook."""

from collections import Counter
from collections.abc import Hashable

from questwright.adventures.gamebook.reader import Reader
from questwright.table import Chance, Decision


class SensibleReader:
    """Makes the best choice where the proof knows it, and else one that it has made least often."""

    def __init__(self, reader: Reader, chance: Chance) -> None:
        self._reader, self._chance = reader, chance
        self._made: Counter[Hashable] = Counter()
        self._advised = True

    def decide(self, decision: Decision) -> str:
        from questwright.adventures.gamebook.proof.advice import best_key

        if self._advised and (key := best_key(self._reader, decision)):
            return key
        self._advised = False
        times = {key: self._made[self._reader.place, key] for key in decision.options}
        fewest = min(times.values())
        key = self._chance.pick([key for key in times if times[key] == fewest])
        self._made[self._reader.place, key] += 1
        return key
