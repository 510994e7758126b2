"""Opening a saved game on the content that it began with, whatever has become of its pack."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from questwright.errors import QuestwrightError
from questwright.link.manifest import default_packs
from questwright.shipped import released_edition
from questwright.sources.folder import shown
from questwright.steps.target import ContentError, Target, open_target
from questwright.table.log import KEPT, ChangedContentError, GameLog, packed, read_log, unpacked


@dataclass(frozen=True, slots=True)
class SavedGame:
    log: GameLog
    target: Target
    note: str | None = None
    """What to tell the player, if the game's content is not the pack as it is now."""


def open_save(path: Path, named: str | None) -> SavedGame:
    """Look for a save's content in the named pack, in the save, and in the released shipped packs."""
    log = read_log(path)
    name = named or _pack_here() or log.pack
    try:
        current = open_target(name)
    except QuestwrightError as error:
        if not (target := _as_it_began(log, path, name)):
            raise
        news = f"{name} has errors now" if isinstance(error, ContentError) else f"{name} cannot be opened"
    else:
        if current.bundle.sha256 == log.bundle:
            return SavedGame(_with_content(log, current), current)
        if named and current.bundle.pack.id != log.pack:
            raise ChangedContentError(
                f'{path} is a game of the pack "{log.pack}", not of "{current.bundle.pack.id}". {KEPT} '
                "To open it, name that pack or none."
            )
        if not (target := _as_it_began(log, path, name)):
            raise ChangedContentError(
                f'{path} was recorded before the content of "{log.pack}" changed (it was {log.bundle[:12]}, '
                f"and is now {current.bundle.sha256[:12]}), by a Questwright that kept no content in its "
                f"saves. {KEPT} To open it, name the bundle.json or the version of the pack that it was "
                "recorded with."
            )
        news = f"{name} has changed since this game began"
    note = f'{news}, so the game uses the content of "{log.pack}" that it began with.'
    return SavedGame(_with_content(log, target), target, note)


def _pack_here() -> str | None:
    with suppress(QuestwrightError):
        first, *others = default_packs()
        return None if others else shown(first)
    return None


def _as_it_began(log: GameLog, path: Path, name: str) -> Target | None:
    if log.content:
        return Target.of_bundle(unpacked(log.content, path), name, path)
    with released_edition():
        for candidate in (name, log.pack):
            with suppress(QuestwrightError):
                released = open_target(candidate)
                if released.bundle.sha256 == log.bundle:
                    return Target(released.bundle, released.game, name)
    return None


def _with_content(log: GameLog, target: Target) -> GameLog:
    """A save of the first release keeps its content from the next time that it is written."""
    return replace(log, content=log.content or packed(target.bundle))
