"""What differs between versions of the rules. A saved game goes on under the one that it began with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Version:
    weaknesses_after_defeat: bool = True
    """Whether the Heroes may use Weaknesses again after a Defeat, the one just drawn among them."""
    gray_marker: bool = True
    """Whether Experience goes on past the end of its track, where the pack's rules allow it."""


VERSIONS = {1: Version(weaknesses_after_defeat=False, gray_marker=False), 2: Version()}
