"""The first edition's tables."""

from bisect import bisect_right
from collections.abc import Sequence

EXPERIENCE = (0, 45, 95, 150, 210, 275, 345, 420, 500)
"""What each character level takes."""
PROSPERITY = (0, 4, 9, 15, 22, 30, 39, 50, 64)
"""The marks that each prosperity level takes."""
GOLD_PER_COIN = (2, 2, 3, 3, 4, 4, 5, 6)
MOST_CHECKMARKS = 18
MOST_REPUTATION = 20
DONATION = 10
USUAL_EXPERIENCE, USUAL_GOLD = 8, 6
"""About what a character earns in a scenario that is won at level 1, before its rewards."""


def level_at(amount: int, thresholds: Sequence[int]) -> int:
    return bisect_right(thresholds, amount)


def scenario_level(levels: Sequence[int], difficulty: int = 0) -> int:
    """Half the average level, rounded up."""
    return max(0, min(7, -(-sum(levels) // (2 * len(levels))) + difficulty))


def trap_damage(level: int) -> int:
    return 2 + level


def hazard_damage(level: int) -> int:
    return trap_damage(level) // 2


def bonus_experience(level: int) -> int:
    return 4 + 2 * level


def starting_gold(level: int) -> int:
    return 15 * (level + 1)


def price_change(reputation: int) -> int:
    steps = (abs(reputation) + 1) // 4
    return -steps if reputation > 0 else steps
