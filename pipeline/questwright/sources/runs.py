"""Card numbers as authors write them."""

from collections.abc import Iterable
from itertools import groupby


def runs_of(numbers: Iterable[int], most: int | None = None) -> str:
    """Word sorted numbers as "3, 7-9"."""
    runs: list[str] = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        if len(runs) == most:
            return f"{', '.join(runs)} and more"
        first, *rest = (number for _, number in group)
        runs.append(f"{first}-{rest[-1]}" if rest else str(first))
    return ", ".join(runs)
