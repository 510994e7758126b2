"""Checking packs again whenever one of their files is saved."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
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
    packs = [pack.absolute() for pack in packs]
    results = [check_saved(pack, memory) for pack in packs]
    yield results
    latest = results.copy()
    for is_certain in saves(lambda: folders_of(latest), stop):
        results = [check_saved(pack, memory) for pack in packs]
        if is_certain or outcome(results) != outcome(latest):
            yield results
        latest[:] = results


def saves(wanted: Callable[[], set[Path]], stop: threading.Event | None = None) -> Iterator[bool]:
    """Yield True when a file in the wanted folders is saved, and False when one may have been missed.

    A folder may go and come back, as it does when a program syncs or unpacks it.
    """
    folders, stop = set[Path](), stop or threading.Event()
    while not stop.is_set():
        # A pack that cannot be read does not say what it extends, so the earlier folders stay.
        folders |= wanted()
        watched = _identities(folders)
        if not watched:
            yield False
            stop.wait(_WAKE_MS / 1000)
            continue
        with suppress(FileNotFoundError), closing(_changes(set(watched), stop)) as changes:
            for count, changed in enumerate(changes):
                if changed or not count:
                    yield bool(changed)
                deleted = {Path(path) for change, path in changed if change is watchfiles.Change.deleted}
                if deleted & folders or _identities(folders | wanted()) != watched:
                    break


def _identities(folders: set[Path]) -> dict[Path, int]:
    """The system watches a folder and not its name, so another folder of that name needs a new watch."""
    found = {}
    for folder in folders:
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found


def _changes(
    folders: set[Path], stop: threading.Event
) -> Generator[set[tuple[watchfiles.Change, str]], None, None]:
    return watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: any(could_be_read(folder, Path(path)) for folder in folders),
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=_WAKE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )


def folders_of(results: Sequence[Checked]) -> set[Path]:
    return {folder.resolve() for checked in results for folder in checked.folders}


def outcome(results: Sequence[Checked]) -> object:
    return [(checked.diagnostics, checked.bundle and checked.bundle.sha256) for checked in results]


def check_saved(pack: Path, memory: Memory) -> Checked:
    try:
        return check_pack(pack, memory)
    except QuestwrightError as error:
        # A file may be locked or absent in the middle of a save. That must not end the watch.
        found = fault(SYNTAX, str(error).rstrip("."), Place(shown(pack)))
        return Checked(pack.resolve().name, [found], [pack])
