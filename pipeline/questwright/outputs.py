"""Writing output so that a failed, killed or concurrent build leaves the last good one whole."""

import contextlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from questwright.errors import QuestwrightError

_LEDGER = ".questwright-files"
_LOCK = ".questwright-lock"
_UNFINISHED = ".questwright-tmp"


def write_file(path: Path, data: bytes) -> None:
    """Replace one file in a single step."""
    temporary = _unfinished_in(path.parent)
    with explained_write(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write(temporary, data)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    write_folders({folder: files})
    return [folder / name for name in files]


def write_folders(outputs: Mapping[Path, Mapping[str, bytes]]) -> None:
    """Make each folder's files its output, and remove what an earlier call wrote there and this one does not.

    Either all is changed or nothing. Files that Questwright did not write stay, and one that already has the
    right bytes is not touched, so it may be open in a viewer.
    """
    for folder, files in outputs.items():
        _refuse_strays(folder, files)
    with contextlib.ExitStack() as held:
        changes: list[_Change] = []
        for folder in sorted(outputs):
            held.enter_context(_locked(folder))
            held.callback(_tidy, folder)
            changes += _staged(folder, outputs[folder])
        for folder, files in outputs.items():
            _write_ledger(folder, _read_ledger(folder) | files.keys())
        _make_all_or_none(changes)
        for folder, files in outputs.items():
            _write_ledger(folder, set(files))


class _Change(NamedTuple):
    path: Path
    new: Path | None
    """What takes its place, if it is not to be removed."""
    old: Path | None
    """A copy of what it was, if it was there."""


def _staged(folder: Path, files: Mapping[str, bytes]) -> Iterator[_Change]:
    root = folder.resolve()
    stale = [
        name
        for name in _read_ledger(folder) - files.keys()
        if (folder / name).parent.resolve().is_relative_to(root)
    ]
    for name in [*files, *sorted(stale)]:
        path, data = folder / name, files.get(name)
        with explained_write(path):
            before = path.read_bytes() if path.is_file() else None
            if data != before:
                yield _Change(path, _put_aside(folder, data), _put_aside(folder, before))


def _put_aside(folder: Path, data: bytes | None) -> Path | None:
    if data is None:
        return None
    _write(path := _unfinished_in(folder), data)
    return path


def _make_all_or_none(changes: Sequence[_Change]) -> None:
    with contextlib.ExitStack() as undo:
        for path, new, old in changes:
            _exchange(path, new)
            undo.callback(_exchange, path, old)
        undo.pop_all()


def _exchange(path: Path, new: Path | None) -> None:
    with explained_write(path):
        if new:
            path.parent.mkdir(parents=True, exist_ok=True)
            new.replace(path)
        else:
            path.unlink(missing_ok=True)


def _unfinished_in(folder: Path) -> Path:
    return folder / f".{os.urandom(6).hex()}{_UNFINISHED}"


def _tidy(folder: Path) -> None:
    for leftover in folder.glob(f".*{_UNFINISHED}"):
        with contextlib.suppress(OSError):
            leftover.unlink()


def write_new_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Fill a folder that is absent or empty. A failure leaves none of the files behind."""
    with explained_write(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise QuestwrightError(
                f"{folder} is not an empty folder, so nothing was written. Name a new one."
            )
    _refuse_strays(folder, files)
    try:
        for name, data in files.items():
            write_file(folder / name, data)
    except BaseException:
        for name in files:
            with contextlib.suppress(OSError):
                (folder / name).unlink()
                for parent in PurePosixPath(name).parents[:-1]:
                    (folder / parent).rmdir()
        raise


def is_output_folder(folder: Path) -> bool:
    """Say whether `write_folder` has written here, so that its files are not taken for sources."""
    return os.path.exists(folder / _LEDGER)  # noqa: PTH110


def _refuse_strays(folder: Path, names: Iterable[str]) -> None:
    root = os.path.realpath(folder)
    for name in names:
        if not _stays_inside(name) or not Path(os.path.realpath((folder / name).parent)).is_relative_to(root):
            raise QuestwrightError(f'cannot write "{name}": it is not a name inside {folder}')


def _stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and not {*name} & {*"\\:\0"}


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _read_ledger(folder: Path) -> set[str]:
    try:
        return {name for name in json.loads((folder / _LEDGER).read_bytes()) if _stays_inside(name)}
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _write_ledger(folder: Path, names: set[str]) -> None:
    if names != _read_ledger(folder) or not (folder / _LEDGER).exists():
        write_file(folder / _LEDGER, json.dumps(sorted(names)).encode())


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Wait for other writers. The system drops the lock when its process dies."""
    from filelock import FileLock

    lock = FileLock(folder / _LOCK)
    with explained_write(folder):
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextlib.contextmanager
def explained_write(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = " If it is open in another program, close it." if isinstance(error, PermissionError) else ""
        raise QuestwrightError(f"cannot write {path}: {error.strerror or error}.{advice}") from error
