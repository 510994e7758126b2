"""What differs between the versions of the rules. A saved game goes on under the one that it began with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    flyers_block_traps: bool = True
    """A monster cannot walk through an ally that flies over a trap."""
    standalone_needs_ability: bool = True
    """An action that has only experience and infusions gives neither."""
    items_before_long_rest: bool = True
    may_give_up: bool = True
    free_travel: bool = True
    """The party may play a scenario in casual mode, and swap characters."""


VERSIONS = {
    1: Rules(
        flyers_block_traps=False,
        standalone_needs_ability=False,
        items_before_long_rest=False,
        may_give_up=False,
        free_travel=False,
    ),
    2: Rules(),
}
