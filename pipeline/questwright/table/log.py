"""A recorded game: the one file format of saves and logs."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from questwright import limits
from questwright.bundle import Bundle
from questwright.bundle.model import canonical
from questwright.errors import DamagedFileError, NewerFormatError, QuestwrightError
from questwright.outputs import write_file
from questwright.records import Json
from questwright.table.engine import Setup

FORMAT = 1
_MARK = "questwright-game"
_KEPT = "The file was left as it is."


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
    bot: str = "sensible"

    def to_bytes(self) -> bytes:
        document = {
            "file": _MARK,
            "format": FORMAT,
            "pack": self.pack,
            "bundle": self.bundle,
            "setup": dict(self.setup),
            "seed": self.seed,
            "people": self.people,
            "bot": self.bot,
            "keys": self.keys,
        }
        return json.dumps({**document, "sha256": _digest(document)}, indent=1).encode() + b"\n"


def read_log(path: Path, bundle: Bundle) -> GameLog:
    """Read a game that was recorded with this content, or say why it cannot be used."""
    log = _parse(path, _read(path))
    if log.pack != bundle.pack.id:
        raise ChangedContentError(
            f'{path} is a game of the pack "{log.pack}", not of "{bundle.pack.id}". {_KEPT}'
        )
    if log.bundle != bundle.sha256:
        raise ChangedContentError(
            f'{path} was recorded before the content of "{log.pack}" changed (it was {log.bundle[:12]}, and '
            f"is now {bundle.sha256[:12]}), so its choices may no longer fit. {_KEPT} "
            "To open it, name the bundle.json or the version of the pack that it was recorded with."
        )
    return log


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
        if not _claim(path, data := log.to_bytes()):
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
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise QuestwrightError(f"cannot read {path}: {error.strerror or error}.") from error


def _digest(document: Json) -> str:
    return hashlib.sha256(canonical(document)).hexdigest()


def _parse(path: Path, data: bytes) -> GameLog:
    foreign = DamagedFileError(f"{path} is not a saved game or a log. {_KEPT}")
    edited = DamagedFileError(f"{path} is damaged: it was edited after it was saved. {_KEPT}")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        if _MARK.encode() in data[:200] or data.strip() in GameLog("", "", {}, 0).to_bytes():
            raise DamagedFileError(f"{path} is damaged: it is truncated or was edited. {_KEPT}") from None
        raise foreign from None
    if not isinstance(document, dict) or document.get("file") != _MARK:
        raise foreign
    if type(version := document.get("format")) is int and version > FORMAT:
        raise NewerFormatError(
            f"{path} was saved in format {version} by a newer Questwright; this one reads format {FORMAT}. "
            f"Upgrade Questwright to open it. {_KEPT}"
        )
    stated = document.pop("sha256", None)
    try:
        whole = stated == _digest(document) and _well_formed(document)
    except (UnicodeError, RecursionError):
        whole = False
    if not whole:
        raise edited
    return GameLog(
        document["pack"],
        document["bundle"],
        document["setup"],
        document["seed"],
        tuple(document["keys"]),
        tuple(document["people"]),
        document["bot"],
    )


def _well_formed(document: dict[str, Json]) -> bool:
    shape = {
        "format": int,
        "pack": str,
        "bundle": str,
        "setup": dict,
        "seed": int,
        "keys": list,
        "people": list,
    }
    return (
        all(type(document.get(key)) is kind for key, kind in shape.items())
        and document.get("bot") in ("sensible", "random")
        and all(type(word) is str for word in [*document["keys"], *document["setup"].values()])
        and all(type(seat) is int for seat in document["people"])
    )
