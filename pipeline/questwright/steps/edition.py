"""What tells one edition of Questwright from another, so that no cache outlives the code that filled it."""

import os
import sys
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from questwright import __version__
from questwright.cache import digest
from questwright.game import ENTRY_POINTS
from questwright.shipped import data_folder


def edition() -> str:
    """Return a hash of the libraries' versions, and of the files of Questwright and of its games."""
    packages = {
        "questwright",
        *(point.module.partition(".")[0] for point in entry_points(group=ENTRY_POINTS)),
    }
    paths = [data_folder("schemas")]
    for spec in filter(None, map(find_spec, sorted(packages))):
        paths += map(Path, spec.submodule_search_locations or [spec.origin or ""])
    libraries = [sorted(map(str, Path(folder).glob("*.dist-info"))) for folder in sys.path if folder]
    return digest(__version__, sys.version, libraries, [_stamps(path) for path in paths])


def _stamps(path: Path) -> list[tuple[str, int, int]]:
    files = [str(path)] if path.is_file() else []
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        files += [f"{folder}{os.sep}{name}" for name in sorted(names)]
    return [
        (file, facts.st_size, facts.st_mtime_ns)
        for file, facts in zip(files, map(os.stat, files), strict=True)
    ]
