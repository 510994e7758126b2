"""Checking packs again whenever one of their files is saved."""

import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import watchfiles

from questwright.diagnostics import Place
from questwright.errors import QuestwrightError
from questwright.link.items import Memory
from questwright.sources.checks import SYNTAX
from questwright.sources.folder import could_be_read, shown
from questwright.sources.model import fault
from questwright.steps.check import Checked, check_pack

_QUIET_MS = 12
"""How long the files must rest, since an editor may save in several steps."""
_WAKE_MS = 250


def watch(packs: Sequence[Path], stop: threading.Event | None = None) -> Iterator[list[Checked]]:
    """Yield what `check` finds now, and after each change. Only changed files are validated again."""
    memory: Memory = {}
    results, folders = [_checked(pack, memory) for pack in packs], set[Path]()
    yield results
    while not (stop and stop.is_set()):
        # A pack that cannot be read does not say what it extends, so the earlier folders stay.
        if not (folders := {folder for folder in folders | _folders(results) if folder.is_dir()}):
            raise QuestwrightError(f"{shown(packs[0])} is no longer there.")
        with closing(_changes(folders, stop)) as changes:
            for count, changed in enumerate(changes):
                if changed or not count:
                    # The first round catches what was saved before the watch began.
                    earlier, results = results, [_checked(pack, memory) for pack in packs]
                    if changed or _outcome(results) != _outcome(earlier):
                        yield results
                if not _folders(results) <= folders or not all(map(Path.is_dir, folders)):
                    break


def _changes(folders: set[Path], stop: threading.Event | None) -> Generator[object, None, None]:
    return watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: any(could_be_read(folder, Path(path)) for folder in folders),
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=_WAKE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )


def _folders(results: Sequence[Checked]) -> set[Path]:
    return {folder.resolve() for checked in results for folder in checked.folders}


def _outcome(results: Sequence[Checked]) -> object:
    return [(checked.diagnostics, checked.bundle and checked.bundle.sha256) for checked in results]


def _checked(pack: Path, memory: Memory) -> Checked:
    try:
        return check_pack(pack, memory)
    except QuestwrightError as error:
        # A file may be locked or absent in the middle of a save. That must not end the watch.
        found = fault(SYNTAX, str(error).rstrip("."), Place(shown(pack)))
        return Checked(pack.resolve().name, [found], [pack])
