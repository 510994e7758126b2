"""The way back from the long form of a record to the sentences and names that its author wrote."""

from collections.abc import Mapping
from typing import NamedTuple

from questwright.sources.model import Steps


class Origin(NamedTuple):
    """Where a value of the long form was written, from the start of its record."""

    steps: Steps
    sentence: str = ""
    """The sentence there that it comes from, if it comes from one."""


class Mention(NamedTuple):
    """The characters of a text of sentences that name a record, or give the number of an entry."""

    steps: Steps
    """Where the text was written, from the start of its record."""
    text: str
    start: int
    end: int
    kind: str
    """As `x-ref` gives it."""
    target: str | int


def origin_of(steps: Steps, origins: Mapping[Steps, Origin]) -> Origin:
    for end in range(len(steps), 0, -1):
        if origin := origins.get(steps[:end]):
            return origin if origin.sentence else Origin((*origin.steps, *steps[end:]))
    return Origin(steps)
