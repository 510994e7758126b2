"""Running Typst. Its templates are fixed, and content reaches them only as a JSON file."""

import contextlib
import itertools
import json
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.records import Json
from questwright.sheets.fonts import Fonts, open_fonts
from questwright.sheets.materials import Materials

if TYPE_CHECKING:
    import typst

TEMPLATES = Path(__file__).parent / "templates"
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height in millimetres."""
MM_PER_POINT = 25.4 / 72
_REMEMBERED_BYTES = 300_000
"""Each byte of data leaves some hundreds in Typst's cache, and each byte of a picture about ten."""


class Typesetter:
    def __init__(self, materials: Materials, fonts: Fonts, folder: Path) -> None:
        self.materials, self.fonts, self._folder = materials, fonts, folder
        self._images_written = self._remembered = 0

    def pdf(self, template: str, data: Json, *, tagged: bool) -> bytes:
        made = self._compiler(template, data).compile(format="pdf", timestamp=0, pdf_tags=tagged)
        assert isinstance(made, bytes)
        return made

    def pngs(self, template: str, data: Json, dpi: float) -> list[bytes]:
        """Return an image of each page."""
        made = self._compiler(template, data).compile(format="png", ppi=dpi)
        assert made
        return [made] if isinstance(made, bytes) else made

    def add_file(self, name: str, data: bytes) -> None:
        """Give the templates a file that is no picture of the pack's."""
        self._remembered += (self._folder / name).write_bytes(data)

    def answer(self, template: str, data: Json) -> Json:
        """Return the value that a template labels `<answer>`."""
        return json.loads(self._compiler(template, data).query("<answer>", field="value", one=True))

    def _compiler(self, template: str, data: Json) -> "typst.Compiler":
        import typst

        images = self.materials.images
        for name in itertools.islice(reversed(images), len(images) - self._images_written):
            self._remembered += (self._folder / name).write_bytes(images[name].data) // 20
        self._images_written = len(images)
        shared = {
            "typefaces": {"body": asdict(self.fonts.body), "title": asdict(self.fonts.title)},
            "language": self.materials.words.language,
            "dir": self.materials.direction,
        }
        self.forget()
        written = json.dumps(data | shared, separators=(",", ":")).encode()
        self._remembered += (self._folder / "data.json").write_bytes(written)
        return typst.Compiler(self._folder / f"{template}.typ", root=self._folder, font_paths=self.fonts.book)

    def forget(self) -> None:
        """Free Typst's memory of large jobs, which it keeps until ten more have been compiled."""
        import typst

        if self._remembered < _REMEMBERED_BYTES:
            return
        (self._folder / "blank.typ").touch()
        for _ in range(11):
            typst.compile(self._folder / "blank.typ", format="svg", font_paths=self.fonts.book)
        self._remembered = 0


@contextlib.contextmanager
def open_typesetter(materials: Materials) -> Iterator[Typesetter]:
    """Give a typesetter whose folder holds the templates and the pictures, and is all that Typst can read."""
    with (
        open_fonts(materials.bundle) as fonts,
        tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True) as folder,
    ):
        for template in TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, Path(folder, template.name))
        yield (typesetter := Typesetter(materials, fonts, Path(folder)))
        typesetter.forget()
