"""A recorded game: the one file format of saves and logs."""

import base64
import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from questwright import limits
from questwright.bundle import Bundle
from questwright.bundle.file import parse_bundle
from questwright.bundle.model import canonical
from questwright.errors import DamagedFileError, NewerFormatError, QuestwrightError
from questwright.outputs import write_file
from questwright.records import Json
from questwright.table.engine import Setup
from questwright.table.runner import BOTS, Bot

FORMAT = 1
_MARK = "questwright-game"
_OPENING = f'{{\n "file": "{_MARK}"'.encode()
KEPT = "The file was left as it is."
_MOST_BYTES = 16 * limits.FILE_BYTES
"""Of a file, and of the content in it once unpacked."""
_TYPES = {
    "format": int,
    "pack": str,
    "bundle": str,
    "rules": int,
    "setup": dict,
    "seed": int,
    "people": list,
    "keys": list,
    "content": str,
}


class ChangedContentError(DamagedFileError):
    """A game was recorded with other content than it is asked to run on."""


@dataclass(frozen=True, slots=True)
class GameLog:
    """All that it takes to play a game again."""

    pack: str
    bundle: str
    """The hash of the content."""
    setup: Setup
    seed: int
    keys: tuple[str, ...] = ()
    people: tuple[int, ...] = ()
    """The seats that bots do not hold, from 0."""
    bot: Bot = "sensible"
    rules_version: int = 1
    content: str = ""
    """The bundle, from `packed`. The first release kept none."""

    @classmethod
    def of(
        cls, bundle: Bundle, rules_version: int, setup: Setup, seed: int, keys: Sequence[str] = ()
    ) -> Self:
        """Record a game that bots play."""
        return cls(
            bundle.pack.id,
            bundle.sha256,
            setup,
            seed,
            tuple(keys),
            rules_version=rules_version,
            content=packed(bundle),
        )

    def to_bytes(self) -> bytes:
        document = {
            "file": _MARK,
            "format": FORMAT,
            "pack": self.pack,
            "bundle": self.bundle,
            "rules": self.rules_version,
            "setup": dict(self.setup),
            "seed": self.seed,
            "people": self.people,
            "bot": self.bot,
            "keys": self.keys,
            "content": self.content,
        }
        return json.dumps({**document, "sha256": _digest(document)}, indent=1).encode() + b"\n"


def packed(bundle: Bundle) -> str:
    """Compress a bundle without its art and fonts. Play needs neither, and a save is written often."""
    bare = Bundle(json.loads(bundle.to_bytes()) | {"assets": {}})
    return base64.b64encode(zlib.compress(bare.to_bytes())).decode()


def unpacked(content: str, path: Path) -> Bundle:
    """Return the bundle that the save at `path` keeps."""
    try:
        return parse_bundle(zlib.decompressobj().decompress(base64.b64decode(content), _MOST_BYTES), path)
    except NewerFormatError:
        raise
    except (ValueError, zlib.error, DamagedFileError):
        raise DamagedFileError(f"{path} is damaged: the content in it cannot be read. {KEPT}") from None


class SaveFile:
    """Where a game in progress is kept. It never replaces anything but the game's own last save."""

    def __init__(self, path: Path, holds: bytes) -> None:
        self.path = path
        self._holds = holds

    @classmethod
    def resume(cls, path: Path) -> Self:
        return cls(path, _read(path))

    @classmethod
    def create(cls, path: Path, log: GameLog) -> Self:
        data = log.to_bytes()
        if not _claim(path, data):
            raise QuestwrightError(
                f"{path} exists already. Go on with that game with --resume, or name another file."
            )
        return cls(path, data)

    @classmethod
    def create_like(cls, path: Path, log: GameLog) -> Self:
        """Save under the first free name of NAME-1, NAME-2 and so on."""
        data, number = log.to_bytes(), 1
        while not _claim(free := path.with_stem(f"{path.stem}-{number}"), data):
            number += 1
        return cls(free, data)

    def write(self, log: GameLog) -> None:
        """Save the game. If something else has written to the file meanwhile, move to a new one."""
        data = log.to_bytes()
        if data == self._holds:
            return
        if self.path.exists() and _read(self.path) != self._holds:
            self.path = self.create_like(self.path, log).path
        else:
            write_file(self.path, data)
        self._holds = data


def _claim(path: Path, data: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return False
    except OSError as error:
        raise QuestwrightError(f"cannot write {path}: {error.strerror or error}.") from error
    try:
        write_file(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return True


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # Windows is slow to set aside room for the most, and a save is read at every decision.
            return file.read(min(path.stat().st_size or _MOST_BYTES, _MOST_BYTES))
    except OSError as error:
        raise QuestwrightError(f"cannot read {path}: {error.strerror or error}.") from error


def _digest(document: Json) -> str:
    return hashlib.sha256(canonical(document)).hexdigest()


def read_log(path: Path) -> GameLog:
    """Read a save or a log, or say why it cannot be used."""
    data = _read(path)
    foreign = DamagedFileError(f"{path} is not a saved game or a log. {KEPT}")
    edited = DamagedFileError(f"{path} is damaged: it was edited after it was saved. {KEPT}")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        if _MARK.encode() in data[:200] or _OPENING.startswith(data.strip()):
            raise DamagedFileError(f"{path} is damaged: it is truncated or was edited. {KEPT}") from None
        raise foreign from None
    if not isinstance(document, dict) or document.get("file") != _MARK:
        raise foreign
    version = document.get("format")
    if type(version) is int and version > FORMAT:
        raise NewerFormatError(
            f"{path} was saved in format {version} by a newer Questwright; this one reads format {FORMAT}. "
            f"Upgrade Questwright to open it. {KEPT}"
        )
    stated = document.pop("sha256", None)
    try:
        whole = stated == _digest(document)
    except (UnicodeError, RecursionError):
        whole = False
    document = {"rules": 1, "content": "", **document}  # The first release wrote neither.
    if not (whole and _well_formed(document)):
        raise edited
    return GameLog(
        document["pack"],
        document["bundle"],
        document["setup"],
        document["seed"],
        tuple(document["keys"]),
        tuple(document["people"]),
        document["bot"],
        document["rules"],
        document["content"],
    )


def _well_formed(document: dict[str, Json]) -> bool:
    return (
        all(type(document.get(key)) is kind for key, kind in _TYPES.items())
        and document.get("bot") in BOTS
        and document["rules"] >= 1
        and all(type(word) is str for word in [*document["keys"], *document["setup"].values()])
        and all(type(seat) is int for seat in document["people"])
    )
