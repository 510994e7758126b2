"""The nouns of a game's rules: what abilities can wait for, change and switch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Moment(NamedTuple):
    """A point in play at which abilities are triggered. Its phrase is `when-NAME`."""

    personal: bool = False
    """Whether it concerns one actor, on whom the effects then act."""
    replaceable: bool = False
    """Whether `instead` may take its place. Then it also has the phrase `instead-NAME`."""


class Quantity(NamedTuple):
    """A number of the rules that abilities can `modify` or `set`."""

    about: str
    subject: str = ""
    """What has it. The quantities of one subject share the phrase `modify-SUBJECT`."""
    icon: str = ""
    least: int | None = 0
    """No modifier takes it below this."""


class Switch(NamedTuple):
    """A rule that an ability turns on. Its phrase is `switch-NAME`."""

    about: str
    subject: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    moments: Mapping[str, Moment] = field(default_factory=dict)
    quantities: Mapping[str, Quantity] = field(default_factory=dict)
    switches: Mapping[str, Switch] = field(default_factory=dict)
    periods: tuple[str, ...] = ()
    """The stretches of play within which a `limit` counts. Each has the phrase `per-NAME`."""
    holders: tuple[str, ...] = ()
    """The words for what can hold tokens or have tags. Each has the phrase `holder-NAME`."""

    @property
    def subjects(self) -> list[str]:
        """All that has a quantity or a switch."""
        owned: list[Quantity | Switch] = [*self.quantities.values(), *self.switches.values()]
        return list(dict.fromkeys(each.subject for each in owned))
