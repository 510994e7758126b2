"""Running Typst. Its templates are fixed, and content reaches them only as a JSON file."""

import contextlib
import itertools
import json
import shutil
import tempfile
from collections.abc import Iterator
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


class Press:
    def __init__(self, materials: Materials, fonts: Fonts, folder: Path) -> None:
        self.materials, self.fonts, self._folder = materials, fonts, folder
        self._images_written = 0

    def pdf(self, template: str, data: Json, *, tagged: bool) -> bytes:
        made = self._compiler(template, data).compile(format="pdf", timestamp=0, pdf_tags=tagged)
        assert isinstance(made, bytes)
        return made

    def pngs(self, template: str, data: Json, dpi: float) -> list[bytes]:
        """Return an image of each page."""
        made = self._compiler(template, data).compile(format="png", ppi=dpi)
        assert made
        return [made] if isinstance(made, bytes) else made

    def answer(self, template: str, data: Json) -> Json:
        """Return the value that a template labels `<answer>`."""
        return json.loads(self._compiler(template, data).query("<answer>", field="value", one=True))

    def _compiler(self, template: str, data: Json) -> "typst.Compiler":
        import typst

        images = self.materials.images
        for name in itertools.islice(reversed(images), len(images) - self._images_written):
            (self._folder / name).write_bytes(images[name].data)
        self._images_written = len(images)
        shared = {"fonts": self.fonts.families, "language": self.materials.words.language}
        (self._folder / "data.json").write_bytes(json.dumps(data | shared, separators=(",", ":")).encode())
        return typst.Compiler(self._folder / f"{template}.typ", root=self._folder, font_paths=self.fonts.book)


@contextlib.contextmanager
def open_press(materials: Materials) -> Iterator[Press]:
    """Give a press whose folder holds the templates and the pictures, and is all that Typst can read."""
    with (
        open_fonts(materials.bundle) as fonts,
        tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True) as folder,
    ):
        for template in TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, Path(folder, template.name))
        yield Press(materials, fonts, Path(folder))
