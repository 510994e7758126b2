"""How the Automa chooses. It follows its board, and rolls no die."""

from collections.abc import Mapping, Sequence
from typing import Any

from questwright.games.path_of_destiny.model.box import ActionCard, Automa
from questwright.games.path_of_destiny.model.terms import Symbol
from questwright.games.path_of_destiny.rules.pieces import Player


def answer(
    player: Player,
    board: Automa,
    question: str,
    options: Mapping[str, Any],
    active: Sequence[Symbol],
    pool: Sequence[Sequence[ActionCard]],
) -> str:
    """Return the key of an option. Of equal ones it takes the first: the top spot, the leftmost General."""
    if len(options) == 1:
        return next(iter(options))

    def rank(key: str) -> tuple[int, int]:
        option = options[key]
        match question:
            case "draft" if option is None:
                return (1 if board.drafts == "blind" else -1), 0
            case "draft" if board.drafts == "most-symbols":
                return 0, sum(each in active for card in pool[option] for each in card.symbols)
            case "advance" | "protect":
                return (option.height if board.prefers == "highest" else -option.height), 0
            case "gain-symbol":
                return option in active, player.count(option)
            case "lose-symbol":
                return option not in active, -player.count(option)
            case "ability":
                return (option is not None) == board.uses_abilities, 0
        return 0, 0

    return max(options, key=rank)
