"""The fonts that PDFs are set in: Typst's own and the pack's, never the machine's."""

import contextlib
import json
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.bundle import Bundle

if TYPE_CHECKING:
    import typst

BODY = "Libertinus Serif"
_BUILT_IN = (BODY, "New Computer Modern", "DejaVu Sans Mono", "New Computer Modern Math")

# A character that no font has is drawn as the same box as the last private-use character.
_PROBE = b"""
#let probe = json(bytes(sys.inputs.probe))
#set text(font: probe.families, size: 100pt, top-edge: "bounds", bottom-edge: "baseline")
#let shape(letter) = (measure(letter), measure(text(bottom-edge: "bounds", letter)))
#context {
  let box = shape("\\u{10FFFD}")
  [#metadata(probe.letters.filter(letter => shape(letter) == box))<missing>]
}
"""


@dataclass(frozen=True, slots=True)
class Fonts:
    book: "typst.Fonts"
    """For Typst's `font_paths`."""
    families: tuple[str, ...]
    """For `set text(font: ...)`: the body font, then the pack's, then the other built-in ones."""
    by_asset: Mapping[str, str]
    """The family of each of the pack's fonts, by its hash."""
    _known: dict[str, bool] = field(default_factory=dict)

    def missing(self, letters: Iterable[str]) -> set[str]:
        """Return the characters that none of the fonts has."""
        wanted = {letter for letter in letters if not letter.isascii() and _has_ink(letter)}
        if new := sorted(wanted - self._known.keys()):
            import typst

            probe = {"probe": json.dumps({"families": self.families, "letters": new})}
            compiler = typst.Compiler(_PROBE, font_paths=self.book, sys_inputs=probe)
            absent = set(json.loads(compiler.query("<missing>", field="value", one=True)))
            self._known.update({letter: letter not in absent for letter in new})
        return {letter for letter in wanted if not self._known[letter]}


def _has_ink(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp")


@contextlib.contextmanager
def open_fonts(bundle: Bundle | None = None) -> Iterator[Fonts]:
    """Give the built-in fonts and a bundle's. Typst reads the latter from a folder that lasts as long."""
    import typst

    with tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True) as folder:
        hashes = list(bundle.pack.fonts) if bundle else []
        for index, font in enumerate(map(bundle.asset, hashes) if bundle else ()):
            Path(folder, f"{index}.otf").write_bytes(font.data)
        book = typst.Fonts(include_system_fonts=False, font_paths=[folder])
        found = {int(Path(font.path).stem): font.family for font in book.fonts() if font.path}
        by_asset = {hashes[index]: found[index] for index in sorted(found)}
        yield Fonts(book, tuple(dict.fromkeys([BODY, *by_asset.values(), *_BUILT_IN])), by_asset)
