"""Results kept on disk by the hash of all that they depend on.

A cache is never needed for a right answer: missing, damaged or read-only, it costs only time. It holds bytes
and JSON, and nothing in it is ever run.
"""

import contextlib
import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

FOLDER = ".questwright-cache"
MOST_BYTES = 300 * 2**20
_BLOCK = 4096
"""The least room that a file takes."""


def digest(*parts: Any) -> str:
    """Return the hash of some JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


class Cache:
    """Each file begins with the hash of its name and the rest, so that a damaged one is passed over."""

    def __init__(self, folder: Path | None = None, edition: str = "") -> None:
        """With no folder it keeps nothing. `edition` stands for the code that makes the results."""
        self._folder, self._edition = folder, edition
        self.hits = self.misses = 0

    def __bool__(self) -> bool:
        return self._folder is not None

    def get(self, key: str) -> bytes | None:
        if not self._folder:
            return None
        file = self._folder / digest(self._edition, key)
        with contextlib.suppress(OSError):
            stored = file.read_bytes()
            if stored[:32] == _seal(file, stored[32:]):
                self.hits += 1
                with contextlib.suppress(OSError):
                    os.utime(file)
                return stored[32:]
        self.misses += 1
        return None

    def put(self, key: str, data: bytes) -> None:
        if not self._folder:
            return
        file = self._folder / digest(self._edition, key)
        unfinished = self._folder / os.urandom(32).hex()
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(_seal(file, data) + data)
            unfinished.replace(file)

    def bytes_for(self, key: str, make: Callable[[], bytes]) -> bytes:
        if (data := self.get(key)) is None:
            self.put(key, data := make())
        return data

    def json_for(self, key: str, make: Callable[[], Any]) -> Any:
        """Return the value as JSON gives it back, whether or not it was kept."""
        return json.loads(self.bytes_for(key, lambda: json.dumps(make()).encode()))

    def trim(self) -> None:
        """Keep within `MOST_BYTES`, by removing what was used longest ago."""
        if not self._folder or self._folder.is_symlink():
            return
        files = []
        with contextlib.suppress(OSError):
            files = [(file.lstat(), file) for file in self._folder.glob("[0-9a-f]" * 64)]
        room = MOST_BYTES
        for facts, file in sorted(files, key=lambda each: -each[0].st_mtime):
            room -= max(_BLOCK, facts.st_size)
            if room < 0:
                with contextlib.suppress(OSError):
                    file.unlink()


def _seal(file: Path, data: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + data).digest()
