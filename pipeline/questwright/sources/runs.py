"""Card numbers as authors write them."""

from collections.abc import Iterable
from itertools import groupby, islice


def runs_of(numbers: Iterable[int], most: int | None = None) -> str:
    """Word sorted numbers as "3, 7-9"."""
    groups = (list(group) for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    runs = [
        f"{g[0][1]}-{g[-1][1]}" if len(g) > 1 else str(g[0][1]) for g in islice(groups, most and most + 1)
    ]
    return ", ".join(runs[:most]) + (" and more" if most and len(runs) > most else "")
