"""The group's pool of track tokens."""

from collections.abc import Sequence
from typing import NamedTuple

from questwright.records import At, Located
from questwright.table import Table


class Sifting(NamedTuple):
    at: At
    """That of the rule which has the players sift."""
    value: int


class Tracks:
    """A discarded token is mixed back into the supply, face down."""

    def __init__(self, table: Table, values: Sequence[int]) -> None:
        self.table = table
        self.supply = list(values)
        self.revealed: list[int] = []
        self.hidden: list[int] = []

    def __len__(self) -> int:
        return len(self.revealed) + len(self.hidden)

    def gain(self, count: int) -> int:
        """Take tokens at random, and return how many the supply had."""
        count = min(count, len(self.supply))
        self.hidden += [self.supply.pop(self.table.chance.below(len(self.supply))) for _ in range(count)]
        return count

    def reveal(self, count: int) -> None:
        """Turn the newest face-down tokens over."""
        for _ in range(min(count, len(self.hidden))):
            self.revealed.append(self.hidden.pop())
            self.table.emit("track-revealed", value=self.revealed[-1])

    def discard(self, count: int) -> None:
        chosen = count < len(self)
        for _ in range(min(count, len(self))):
            place = len(self) - 1
            if chosen and self.revealed:
                # Each token is an option of its own, so a random choice is blind to the values.
                place = self.table.decide(None, "discard-track", {str(n + 1): n for n in range(len(self))})
            face_up = place < len(self.revealed)
            self.supply.append(
                self.revealed.pop(place) if face_up else self.hidden.pop(place - len(self.revealed))
            )

    def sift(self, count: int, rule: Located) -> None:
        """Reveal the newest tokens, and keep or discard each."""
        self.reveal(count)
        place = len(self.revealed) - count
        for _ in range(count):
            if self.table.decide(
                None, "keep-track", {"yes": True, "no": False}, Sifting(rule.at, self.revealed[place])
            ):
                place += 1
            else:
                self.supply.append(self.revealed.pop(place))

    def scoutfly_level(self) -> int:
        """Add up the tokens, and return them to the supply."""
        values = [*self.revealed, *self.hidden]
        self.supply += values
        self.revealed, self.hidden = [], []
        return sum(values)
