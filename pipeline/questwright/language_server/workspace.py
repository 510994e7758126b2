"""The files that an editor has open, and their packs as `check` finds them."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from questwright.diagnostics import Place
from questwright.editing.plans import path_of
from questwright.editing.revision import source_text
from questwright.editing.texts import is_workbook
from questwright.errors import QuestwrightError
from questwright.language_server.documents import Document
from questwright.link.items import Item, Memory
from questwright.link.linker import Linker
from questwright.link.manifest import pack_holding
from questwright.sources.checks import SYNTAX
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.model import Steps, fault
from questwright.steps.check import Checked, check_pack


def path_for(uri: str) -> Path | None:
    """Return None for a text that is no file, such as a new tab or an old version from git."""
    path = to_fs_path(uri)
    return Path(path).resolve() if path else None


class Workspace:
    """Paths are resolved. An open file keeps the editor's own URI, since one file may have several."""

    def __init__(self) -> None:
        self.codec = PositionCodec()
        self._open: dict[Path, Document] = {}
        self._on_disk: dict[Path, Document] = {}
        self._checked: dict[Path, Checked] = {}
        self._memories: dict[Path, Memory] = defaultdict(dict)

    def put(self, uri: str, text: str) -> None:
        if path := path_for(uri):
            mark = "\ufeff" if text.startswith("\ufeff") else ""
            self._open[path] = Document(path, uri, text.removeprefix(mark), self.codec, mark)
            self.forget(path)

    def close(self, uri: str) -> None:
        if (path := path_for(uri)) and self._open.pop(path, None):
            self.forget(path)
            for folder in self._memories.keys() - set(self.open_packs()):
                del self._memories[folder]
                self._checked.pop(folder, None)

    def forget(self, path: Path | None = None) -> None:
        """Have the packs that read a file, or else all, checked again when they are next asked for."""
        self._on_disk.clear()
        for folder, checked in list(self._checked.items()):
            if path is None or any(path.is_relative_to(each.resolve()) for each in checked.folders):
                del self._checked[folder]

    def open_packs(self) -> list[Path]:
        return list(dict.fromkeys(filter(None, map(pack_holding, self._open))))

    def checked(self, folder: Path) -> Checked:
        if folder not in self._checked:
            self._checked[folder] = self.checked_with(folder, {})
        return self._checked[folder]

    def checked_with(self, folder: Path, texts: Mapping[Path, str]) -> Checked:
        """Check a pack as it would be if some files had other texts."""
        unsaved = {path: document.text for path, document in self._open.items()}
        try:
            return check_pack(folder, self._memories[folder], unsaved=unsaved | dict(texts))
        except QuestwrightError as error:
            found = fault(SYNTAX, str(error).rstrip("."), Place(str(folder / MANIFEST_FILE)))
            return Checked(folder.name, [found], [folder])

    def packs_reading(self, path: Path) -> Iterator[Checked]:
        """Yield the pack that holds a file, then each open pack that extends it."""
        if own := pack_holding(path):
            yield self.checked(own)
            others = (self.checked(folder) for folder in self.open_packs() if folder != own)
            yield from (each for each in others if own in [folder.resolve() for folder in each.folders])

    def open_document(self, uri: str) -> Document | None:
        path = path_for(uri)
        return self._open.get(path) if path else None

    def document(self, path: Path, checked: Checked) -> Document:
        """Return a file of a pack as the editor has it, or else as it is on disk."""
        if path not in self._open and path not in self._on_disk:
            text, encoding = "", checked.linker.own.get("encoding") if checked.linker else None
            with contextlib.suppress(QuestwrightError):
                text = "" if is_workbook(path.name) else source_text(path, encoding, {}).text
            self._on_disk[path] = Document(path, path.as_uri(), text, self.codec)
        return self._open.get(path) or self._on_disk[path]


def items_in(linker: Linker, path: Path) -> list[Item]:
    sources = {source for source in {item.source for item in linker.read.items} if path_of(source) == path}
    return [item for item in linker.read.items if item.source in sources]


def item_at(linker: Linker, path: Path, steps: Steps) -> Item | None:
    return next((item for item in items_in(linker, path) if steps[: len(item.steps)] == item.steps), None)
