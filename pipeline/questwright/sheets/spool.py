"""Finished files that wait on disk, not in memory, until all of a build has passed."""

import os
import tempfile
import threading
import weakref
from collections.abc import Iterator, Mapping
from pathlib import Path

from questwright.outputs import explained_write


class Spool(Mapping[str, bytes]):
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._stretches: dict[str, tuple[int, int]] = {}

    def expect(self, name: str) -> None:
        """Keep a file its place in the order."""
        self._stretches[name] = (0, 0)

    def add(self, name: str, data: bytes) -> None:
        with self._lock, explained_write(Path(tempfile.gettempdir(), name)):
            self._stretches[name] = (self._file.seek(0, os.SEEK_END), self._file.write(data))

    def __getitem__(self, name: str) -> bytes:
        start, size = self._stretches[name]
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)

    def __iter__(self) -> Iterator[str]:
        return iter(self._stretches)

    def __len__(self) -> int:
        return len(self._stretches)
