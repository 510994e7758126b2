"""What every reader gives back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from questwright.diagnostics import Check, Diagnostic, Finding, Place
from questwright.errors import DamagedFileError
from questwright.records import Json

Steps = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Plain(str):
    """A value typed with no quotes. Its schema decides whether it is text, a number or a yes or no."""

    __slots__ = ()


class CutText(Plain):
    """An unquoted value followed by what looks more like its end than a comment."""

    rest: str


class Cell(Plain):
    """The text of a spreadsheet's cell, which is YAML if its schema wants a list or its heading says so."""

    row: int
    column: int
    is_yaml: bool
    shown: str
    """A number as its format shows it, if it has one."""


class Row(dict[str, Json]):
    """Cells by heading, as the headings were typed. Dotted headings nest."""


class SourceAt(NamedTuple):
    """The address of a value in a source, whose place has not been looked up."""

    source: "Source"
    steps: Steps = ()
    on_key: bool = False
    needle: str = ""
    """Some characters inside the value to point at."""


Locator = Callable[[SourceAt], Place]


@dataclass(eq=False, slots=True)
class Source:
    """A file or a worksheet. Positions cost a second reading, so only faults pay for them."""

    file: str
    locator: Callable[[], Locator]
    """The result finds an address, or the nearest value above it."""
    places: dict[tuple[Steps, bool, str], Place] = field(default_factory=dict)
    """Those found so far, which a watcher keeps for as long as the file is unchanged."""


@dataclass(slots=True)
class Reading:
    source: Source
    value: Json
    faults: list[Diagnostic] = field(default_factory=list)
    """Faults that left the rest readable."""
    whole: bool = True
    """False if those faults cost some records."""
    aliased: int = 0
    """How many values its aliases add."""
    warnings: list[Finding] = field(default_factory=list)
    """Their addresses start at the top of the source."""
    headings: list[str] = field(default_factory=list)
    """A spreadsheet's first keys, in the order of its columns."""
    notes: list[str] = field(default_factory=list)
    """What the summary should say of how it was read."""


class SourceError(DamagedFileError):
    """A fault after which a file cannot be read."""

    def __init__(self, check: Check, message: str, place: Place, hint: str | None = None) -> None:
        super().__init__(f"{place}: {message}. {hint or ''}".rstrip())
        self.diagnostic = fault(check, message, place, hint)


def fault(
    check: Check, message: str, place: Place, hint: str | None = None, related: Sequence[Place] = ()
) -> Diagnostic:
    return Diagnostic(check.name, check.severity, message, place, hint, tuple(related))


def fold(heading: str) -> str:
    """Return a heading or a file's name as a key: "Time limit " is time-limit."""
    return "-".join(heading.casefold().replace("_", " ").replace("-", " ").split())


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))
