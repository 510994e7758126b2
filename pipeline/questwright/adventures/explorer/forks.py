"""Running code once for each way that its dice and choices can go."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple


class Answer(NamedTuple):
    """What a real game must choose, roll or have brought, in order to go one way."""

    kind: str
    about: Hashable
    value: int


class Script:
    """One way through some forks. It follows a plan, and takes the first way at each fork beyond that."""

    def __init__(self, planned: Sequence[int] = ()) -> None:
        self._planned = planned
        self._taken: list[tuple[int, int]] = []
        """At each fork, the way that was taken and how many there were."""
        self.chance = 1.0
        self.answers: list[Answer] = []

    def fork(self, chances: Sequence[float]) -> int:
        depth = len(self._taken)
        way = self._planned[depth] if depth < len(self._planned) else 0
        self._taken.append((way, len(chances)))
        self.chance *= chances[way]
        return way

    def next_plan(self) -> list[int] | None:
        """Return the plan that differs from this way at the last fork that has another left."""
        for depth in reversed(range(len(self._taken))):
            way, count = self._taken[depth]
            if way + 1 < count:
                return [*(earlier for earlier, _ in self._taken[:depth]), way + 1]
        return None


def every_script() -> Iterator[Script]:
    """Yield scripts until all ways are taken. The caller runs its code with each before the next."""
    plan: list[int] | None = []
    while plan is not None:
        script = Script(plan)
        yield script
        plan = script.next_plan()
