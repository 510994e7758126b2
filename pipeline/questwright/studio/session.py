"""One run of `serve`: its options, and the pack that it has open, if it has one yet."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from questwright.errors import QuestwrightError
from questwright.steps.check import Checked
from questwright.studio.open_pack import OpenPack, Printing


@dataclass(slots=True)
class Session:
    folder: Path | None
    """The pack to open at the start."""
    printing: Printing
    read_only: bool
    on_check: Callable[[Checked], None]
    home: Path = field(default_factory=Path.cwd)
    """Where a new pack goes."""
    token: str = field(default_factory=secrets.token_urlsafe)
    run: str = field(default_factory=secrets.token_hex)
    """Tells the page that the server has been started again."""
    closed: threading.Event = field(default_factory=threading.Event)
    opened: OpenPack | None = None

    def start(self) -> None:
        if self.folder:
            self.open(self.folder)

    def open(self, folder: Path) -> None:
        if self.opened:
            raise QuestwrightError("a pack is open already. Run serve again for another.")
        self.opened = OpenPack(folder.absolute(), self.printing, self.on_check, self.closed)

    @property
    def pack(self) -> OpenPack:
        if self.opened is None:
            raise QuestwrightError("no pack is open yet.")
        return self.opened

    def close(self) -> None:
        self.closed.set()
        if self.opened:
            self.opened.wait_until_stopped()
