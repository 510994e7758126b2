"""All that differs between versions of the rules. A saved game goes on under the one that it began with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    reshuffles_at_once: bool = True
    """Otherwise an empty behaviour or attack deck waits for the next draw."""
    part_comes_first: bool = True
    """Otherwise the part is chosen after the card's special rule and its first movement."""
    dodge_may_overpay: bool = True
    armour_is_unlimited: bool = True
    """Otherwise no more of a piece can be forged than the box has cards."""
    blunt_places_elements: bool = True
    winds_up: bool = True
    """Otherwise a behaviour's wind-up is only printed."""
    careful_bot: bool = True
    """Otherwise the sensible bot is the first release's."""
    brief_terminal: bool = True
    """Otherwise a person is asked every decision singly, and the table is drawn as it first was."""


VERSIONS = {
    1: Rules(
        reshuffles_at_once=False,
        part_comes_first=False,
        dodge_may_overpay=False,
        armour_is_unlimited=False,
        blunt_places_elements=False,
        winds_up=False,
        careful_bot=False,
        brief_terminal=False,
    ),
    2: Rules(),
}
