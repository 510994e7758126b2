"""Writing output so that a failed, killed or concurrent build leaves the last good one whole."""

import contextlib
import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from questwright.errors import QuestwrightError

_LEDGER = ".questwright-files"
_LOCK = ".questwright-lock"
_UNFINISHED = ".questwright-tmp"


def write_file(path: Path, data: bytes) -> None:
    """Replace one file in a single step."""
    temporary = path.with_name(f".{os.urandom(6).hex()}{_UNFINISHED}")
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write(temporary, data)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Make `files` the folder's output, and remove what an earlier call wrote there and this one does not.

    Nothing is replaced until everything is on disk. Files that Questwright did not write stay.
    """
    _refuse_strays(folder, files)
    with _explained(folder), _locked(folder):
        for leftover in folder.glob(f".*{_UNFINISHED}"):
            leftover.unlink(missing_ok=True)
        earlier = _read_ledger(folder)
        staged = {name: folder / f".{index}{_UNFINISHED}" for index, name in enumerate(files)}
        try:
            for name, temporary in staged.items():
                _write(temporary, files[name])
            _write_ledger(folder, earlier | files.keys())
            for name, temporary in staged.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                temporary.replace(folder / name)
        finally:
            for temporary in staged.values():
                temporary.unlink(missing_ok=True)
        for name in earlier - files.keys():
            if (folder / name).parent.resolve().is_relative_to(folder.resolve()):
                (folder / name).unlink(missing_ok=True)
        _write_ledger(folder, set(files))
    return [folder / name for name in files]


def write_new_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Fill a folder that is absent or empty. A failure leaves none of the files behind."""
    with _explained(folder):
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
    return os.path.exists(folder / _LOCK)  # noqa: PTH110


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
    write_file(folder / _LEDGER, json.dumps(sorted(names)).encode())


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Wait for other writers. The system drops the lock when its process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / _LOCK).open("ab") as lock:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = " If a file there is open in another program, close it." * isinstance(error, PermissionError)
        raise QuestwrightError(f"cannot write {path}: {error.strerror or error}.{advice}") from error
