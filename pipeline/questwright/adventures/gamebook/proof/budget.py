"""The limit on one proof. It counts work and not time, so that every machine gives the same answer."""

from questwright.adventures.explorer.dependencies import OutOfSteps

MOST_WORK = 25_000_000
"""In units that take a little under a microsecond each."""
MOST_BYTES = 700_000_000

RUN = 25
"""The work of running an entry one way, besides that of its `EFFECT`s."""
EFFECT = 8
ARRAY_CALLS = 100
"""That of handling one way for a block of states, however small."""
LINE = 0.35
"""That of following one row or column of a table along one way."""
CELL = 0.025
"""That of following one state along one way, in all passes together."""
EQUATION = 0.8
"""That of one unknown, each time that a loop is solved."""
BAND_STEP = 0.00001
"""That of one step of elimination in a band matrix. The solver finds a far better order than that."""


class Budget:
    def __init__(self) -> None:
        self.work = 0.0
        self.bytes = 0

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise OutOfSteps

    def hold(self, size: int) -> None:
        """Call this before making an array that is kept, and with a negative size on letting one go."""
        self.make_room(size)
        self.bytes += size

    def make_room(self, size: int) -> None:
        """Call this before making arrays that are soon gone."""
        if self.bytes + size > MOST_BYTES:
            raise OutOfSteps
