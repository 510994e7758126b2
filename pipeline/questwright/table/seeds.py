"""The seed of each game in a series."""

MOST_GAMES = 10**9


def game_seed(series: int, index: int) -> int:
    """Return a seed that no other series uses, so that `--seed 1` and `--seed 2` share no game."""
    return series * MOST_GAMES + index
