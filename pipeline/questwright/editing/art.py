"""Putting a picture into a pack."""

import re
import tempfile
from itertools import count
from pathlib import Path, PureWindowsPath

from questwright.editing.changes import EditError
from questwright.editing.revision import FileChange, bytes_on_disk
from questwright.link.assets import AssetError, load_asset
from questwright.sheets.file_names import file_name

_ENDINGS = {"image/png": "png", "image/jpeg": "jpg", "image/svg+xml": "svg"}


def add_picture(folder: Path, name: str, data: bytes) -> tuple[str, FileChange]:
    """Return its path from the pack's folder, and the change. No other picture is replaced."""
    stem = file_name(re.sub(r"\.[^.]*$", "", PureWindowsPath(name).name)[:80])
    with tempfile.TemporaryDirectory(prefix="questwright-") as trial:
        Path(trial, stem).write_bytes(data)
        try:
            media_type, _ = load_asset(Path(trial), stem, "image")
        except AssetError as error:
            raise EditError(f"{error.message}. {error.hint or ''}".strip()) from None
    names = (f"art/{stem}{f'-{n}' if n > 1 else ''}.{_ENDINGS[media_type]}" for n in count(1))
    free = next(each for each in names if bytes_on_disk(folder / each) in (None, data))
    return free, FileChange(folder / free, bytes_on_disk(folder / free), data)
