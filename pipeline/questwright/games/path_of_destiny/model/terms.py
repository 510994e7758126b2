"""The fixed words of the game."""

from typing import Literal, get_args

Colour = Literal["red", "green", "blue", "yellow"]
Symbol = Literal["fight", "magic", "diplomacy", "exploration"]
Team = Literal["heroes", "hunt"]
Mode = Literal["versus", "solo", "legendary"]
Deed = Literal[
    "generals-defeated",
    "weaknesses-used",
    "dire-generals",
    "calm-generals",
    "banners",
    "chapters-won",
    "experience",
    "abilities-used",
    "multicoloured-cards",
]

COLOURS: tuple[Colour, ...] = get_args(Colour)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
MODES: tuple[Mode, ...] = get_args(Mode)

OWN_DEEDS: tuple[Deed, ...] = ("experience", "abilities-used", "multicoloured-cards")
"""What a Side Quest can count in a game without Generals."""

PAIR = 2
"""The cards that a player drafts and plays in a Turn, and that count at the end of a Timeline."""
MOST_PLAYERS = 5
