"""How a check is declared, and what it yields."""

import importlib
import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeVar

from questwright.records import At, Located, Text

T = TypeVar("T")
Where = At | Located | Text


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Stage(StrEnum):
    """The step that runs a check."""

    CHECK = "check"
    SMOKE = "smoke"
    PRINT = "print"


def address(where: Where) -> At:
    return where if isinstance(where, At) else where.at


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault at an address in the content. It becomes a `Diagnostic` once the address has a place."""

    message: str
    at: Where
    related: Sequence[Where] = ()
    hint: str | None = None
    on_key: bool = False
    """Point at the key, not at its value."""
    check: "Check | None" = None


@dataclass(frozen=True, slots=True)
class Check:
    """A named kind of fault.

    `doc` is one line on what it finds, a paragraph on why that matters, then a `Bad:` and a `Good:`
    example. A check that `breaks_engine` cannot be allowed or silenced. One with no `run` is raised by
    the code beside it, through `found`.
    """

    name: str
    severity: Severity
    doc: str
    breaks_engine: bool = False
    stage: Stage = Stage.CHECK
    run: Callable[[Any], Iterable[Finding]] | None = None

    @property
    def summary(self) -> str:
        """What it finds, on one line."""
        return " ".join(self.doc.strip().partition("\n\n")[0].split())

    def found(
        self,
        message: str,
        at: Where,
        related: Sequence[Where] = (),
        hint: str | None = None,
        on_key: bool = False,
    ) -> Finding:
        return Finding(message, at, related, hint, on_key, self)

    def found_by(self, run: Callable[[Any], Iterable[Finding]]) -> "Check":
        """Decorate a game's own way of finding a fault that the core declares."""
        return replace(self, run=run)

    def findings(self, content: object) -> Iterator[Finding]:
        for finding in self.run(content) if self.run else ():
            yield finding if finding.check else replace(finding, check=self)


def check(
    name: str, severity: Severity, *, breaks_engine: bool = False
) -> Callable[[Callable[[Any], Iterable[Finding]]], Check]:
    """Declare a function from `Content` to findings as a check. Its docstring feeds `explain`."""
    return lambda run: Check(name, severity, run.__doc__ or "", breaks_engine, run=run)


def checks_in(package: str) -> list[Check]:
    """Return the checks that the modules of a package hold, by name."""
    found: dict[str, Check] = {}
    for folder in importlib.import_module(package).__path__:
        for file in sorted(os.listdir(folder)):  # noqa: PTH208
            if file.endswith(".py") and not file.startswith("_"):
                members = vars(importlib.import_module(f"{package}.{file[:-3]}")).values()
                for member in members:
                    if isinstance(member, Check) and (member.run or member.name not in found):
                        found[member.name] = member
    return [found[name] for name in sorted(found)]


def repeats(items: Iterable[T], key: Callable[[T], Hashable]) -> Iterator[tuple[T, T]]:
    """Yield `(first, later)` for each item whose key an earlier item has."""
    seen: dict[Hashable, T] = {}
    for item in items:
        if (name := key(item)) in seen:
            yield seen[name], item
        else:
            seen[name] = item
