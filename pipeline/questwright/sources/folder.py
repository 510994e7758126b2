"""Which files in a pack's folder are its sources."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from questwright.diagnostics import Diagnostic, Place
from questwright.errors import QuestwrightError
from questwright.outputs import is_output_folder
from questwright.sources.checks import OUTSIDE_PACK
from questwright.sources.model import fault

MANIFEST_FILE = "pack.yaml"
SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx")
_EDITORS_OWN = re.compile(
    r"^(\.|~\$|#.*#$|__MACOSX$)|(~|\.bak|\.orig|\.sw[a-p]|\.tmp)$|^(Thumbs\.db|desktop\.ini)$"
)


@dataclass(slots=True)
class Listing:
    """Paths from the pack's folder, with forward slashes."""

    sources: list[str] = field(default_factory=list)
    schemas: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    strays: dict[str, Diagnostic] = field(default_factory=dict)
    """Symbolic links that lead out of the pack."""


def shown(path: Path) -> str:
    """Return a path as it opens from the working directory."""
    try:
        relative = Path(os.path.relpath(path))
    except (ValueError, OSError):
        return path.as_posix()
    return (path.absolute() if relative.parts[:3] == ("..",) * 3 else relative).as_posix()


def inside(folder: Path, path: Path) -> bool:
    """Say whether a path stays in a folder once its links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def list_sources(folder: Path, unsaved: Iterable[Path] = (), enters: Callable[[str], bool] = bool) -> Listing:
    """List in a fixed order. Hidden files and Questwright's own output are passed over in silence.

    A subfolder is skipped unless `enters` says yes to its path.
    """
    listing, waiting = Listing(), [""]
    while waiting:
        prefix = waiting.pop()
        try:
            entries = list(os.scandir(folder / prefix))
        except OSError as error:
            raise QuestwrightError(f"cannot read {shown(folder / prefix)}: {error.strerror}.") from error
        for entry in entries:
            name, path = prefix + entry.name, entry.path
            wanted = entry.name.lower().endswith(SUFFIXES)
            if entry.name.startswith(".") or name.lower() == MANIFEST_FILE:
                continue
            if _EDITORS_OWN.search(entry.name):
                listing.skipped.append(name)
            elif entry.is_symlink() and (wanted or os.path.isdir(path)) and not inside(folder, Path(path)):  # noqa: PTH112
                message, hint = (
                    "this symbolic link leads out of the pack",
                    "Copy the file in, or extend its pack.",
                )
                listing.strays[name] = fault(OUTSIDE_PACK, message, Place(shown(Path(path))), hint)
            elif not entry.is_dir(follow_symlinks=False):
                read = listing.schemas if name.lower().endswith(".schema.json") else listing.sources
                (read if wanted and os.path.isfile(path) else listing.skipped).append(name)  # noqa: PTH113
            elif not enters(name) or any(Path(path, each).exists() for each in (MANIFEST_FILE, "pyvenv.cfg")):
                listing.skipped.append(f"{name}/")
            elif not is_output_folder(Path(path)):
                waiting.append(f"{name}/")
    for new in unsaved:
        if not new.exists() and new.suffix.lower() in SUFFIXES and could_be_read(folder.resolve(), new):
            read = listing.schemas if new.name.lower().endswith(".schema.json") else listing.sources
            read.append(new.relative_to(folder.resolve()).as_posix())
    listing.sources.sort()
    listing.schemas.sort()
    listing.skipped.sort()
    return listing


def could_be_read(folder: Path, path: Path) -> bool:
    """Say whether a change to a path may matter to a pack: it is no editor's own file, and no output."""
    if not path.is_relative_to(folder):
        return False
    parts = path.relative_to(folder).parts
    above = (folder.joinpath(*parts[:end]) for end in range(1, len(parts) + 1))
    return not any(map(_EDITORS_OWN.search, parts)) and not any(map(is_output_folder, above))
