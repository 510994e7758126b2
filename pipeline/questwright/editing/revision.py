"""Changes to several files of a pack, written all together or not at all."""

import codecs
import contextlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from questwright.editing.changes import EditError
from questwright.errors import QuestwrightError
from questwright.outputs import write_file
from questwright.sources.folder import inside, shown

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class ChangedOnDiskError(EditError):
    """Another program has changed a file since it was read."""


@dataclass(frozen=True, slots=True)
class SourceText:
    """A file's text with its own line ends and accents, and what turns it into the same bytes again."""

    path: Path
    text: str
    mark: bytes = b""
    encoding: str = "utf-8"

    @classmethod
    def of(cls, path: Path, data: bytes, pack_encoding: str | None = None) -> "SourceText":
        """Try the encodings in the order that the readers do."""
        mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        for encoding in (_MARKS.get(mark) or json.detect_encoding(data), pack_encoding or "cp1252"):
            with contextlib.suppress(UnicodeError):
                read = cls(path, data[len(mark) :].decode(encoding), mark, encoding)
                if read.encoded(read.text) == data:
                    return read
        raise EditError(f"{shown(path)} cannot be written back as it is. Save it as UTF-8.")

    def encoded(self, text: str) -> bytes:
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            raise EditError(
                f"{shown(self.path)} is saved as {self.encoding}, which has no {text[error.start]!r}. "
                "Save the file as UTF-8."
            ) from None


@dataclass(frozen=True, slots=True)
class FileChange:
    """None stands for a file that does not exist."""

    path: Path
    before: bytes | None
    after: bytes | None

    def undone(self) -> "FileChange":
        return FileChange(self.path, self.after, self.before)


def bytes_on_disk(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise QuestwrightError(f"cannot read {shown(path)}: {error.strerror}.") from error


def source_text(path: Path, pack_encoding: str | None, unsaved: Mapping[Path, bytes]) -> SourceText:
    """Return a file as an editor holds it, or else as it is on disk."""
    data = unsaved.get(path)
    return SourceText.of(path, (bytes_on_disk(path) or b"") if data is None else data, pack_encoding)


def write_changes(folder: Path, changes: Iterable[FileChange]) -> None:
    """Write inside a pack only, and only over the bytes that were read. A failure puts back what was done."""
    changes = [change for change in changes if change.before != change.after]
    for change in changes:
        if not inside(folder, change.path):
            raise EditError(f"{shown(change.path)} is outside the pack, so nothing was changed.")
        if bytes_on_disk(change.path) != change.before:
            raise ChangedOnDiskError(f"{shown(change.path)} has changed on disk, so nothing was written.")
        if change.before is not None and not change.path.stat().st_mode & 0o200:
            raise EditError(f"{shown(change.path)} is read-only, so nothing was changed.")
    done: list[FileChange] = []
    try:
        for change in changes:
            _write(change)
            done.append(change)
    except BaseException:
        for change in reversed(done):
            _write(change.undone())
        raise


def _write(change: FileChange) -> None:
    path = change.path.resolve()
    if change.after is None:
        path.unlink()
    elif change.before is None:
        write_file(path, change.after)
    else:
        mode = path.stat().st_mode
        write_file(path, change.after)
        path.chmod(mode)
