"""Questwright from Python. Import these names from `questwright` itself."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from questwright.bundle import Bundle
from questwright.bundle.file import read_bundle
from questwright.diagnostics import Diagnostic, Severity
from questwright.errors import DamagedFileError, NewerFormatError, QuestwrightError
from questwright.game import find_game
from questwright.link.manifest import find_pack
from questwright.records import Json
from questwright.steps.catalogs import game_for
from questwright.steps.check import check_pack, has_errors
from questwright.steps.target import ContentError, Target, open_target

__all__ = [
    "Bundle",
    "ContentError",
    "DamagedFileError",
    "Diagnostic",
    "NewerFormatError",
    "QuestwrightError",
    "Report",
    "Severity",
    "check",
    "compile",
    "load",
    "render",
    "smoke",
]

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Report:
    """What a step found."""

    diagnostics: tuple[Diagnostic, ...]
    counts: Mapping[str, int]
    """The pack's own records, by kind."""
    files: tuple[Path, ...] = ()
    """What `render` wrote, `index.html` first."""
    figures: Mapping[str, Json] = field(default_factory=dict)
    """What `smoke` played, under the keys of `smoke --format json`."""

    @property
    def ok(self) -> bool:
        """True if there is no error. There may be warnings."""
        return not has_errors(self.diagnostics)


def check(pack: AnyPath) -> Report:
    """Check a pack, given its folder or a shipped id. Faults in the content are reported, not raised."""
    checked = check_pack(find_pack(pack))
    return Report(tuple(checked.diagnostics), checked.counts)


def compile(pack: AnyPath, out: AnyPath | None = None) -> Bundle:
    """Return a pack's bundle, or raise `ContentError`. With `out`, write `out/<pack id>/bundle.json` too."""
    target = Target.of(check_pack(find_pack(pack)))
    if out is not None:
        target.write_bundle(Path(out))
    return target.bundle


def load(path: AnyPath) -> Bundle:
    """Read a `bundle.json` and verify its hash, or raise `DamagedFileError`."""
    return read_bundle(Path(path))


def render(
    target: AnyPath | Bundle, out: AnyPath = "build", *, paper: str = "a4", language: str | None = None
) -> Report:
    """Write the sheets into `out/<pack id>/sheets`, unless printing finds an error."""
    from questwright.steps.render import make_sheets

    opened = _opened(target)
    printed = make_sheets(opened, paper, language)
    diagnostics = tuple(opened.diagnose(printed.findings))
    if has_errors(diagnostics):
        return Report(diagnostics, opened.counts)
    printed.write(folder := opened.folder_in(Path(out)))
    return Report(diagnostics, opened.counts, tuple(folder / printed.folder / name for name in printed.files))


def smoke(target: AnyPath | Bundle, out: AnyPath | None = None, *, seed: int = 0) -> Report:
    """Play the content. With `out`, logs of the games that fail go into `out/<pack id>/logs`."""
    from questwright.steps import smoke as step

    opened = _opened(target)
    smoked = step.smoke(opened, None if out is None else Path(out), seed)
    return Report(tuple(smoked.diagnostics), opened.counts, figures=smoked.figures)


def _opened(target: AnyPath | Bundle) -> Target:
    if isinstance(target, Bundle):
        return Target(target, game_for(find_game(target.game), target.schemas), "bundle.json")
    return open_target(target)
