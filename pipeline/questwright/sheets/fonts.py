"""The fonts that PDFs are set in: Typst's own and the pack's, never the machine's."""

import contextlib
import json
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from questwright.bundle import Bundle

if TYPE_CHECKING:
    import typst

BODY = "Libertinus Serif"
_BUILT_IN = (BODY, "New Computer Modern", "DejaVu Sans Mono", "New Computer Modern Math")
_TABLE_DIRECTORY = 1024
"""A font names its tables within this many bytes. A variable one has the table `fvar`."""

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
class Typeface:
    """How the templates ask for the body's type, or the titles'."""

    families: tuple[str, ...]
    """The typeface itself, then the pack's `fonts`, then the built-in ones."""
    weight: int = 400
    heavy: int | None = None
    """The weight of a title. Without it, the design chooses."""
    style: str = "normal"
    stretch: float = 1
    has_bold: bool = True
    has_italic: bool = True
    """Where it has not, the regular letters are thickened or slanted."""


@dataclass(frozen=True, slots=True)
class Fonts:
    book: "typst.Fonts"
    """For Typst's `font_paths`."""
    body: Typeface
    title: Typeface
    by_asset: Mapping[str, "typst.FontInfo"]
    """Each of the pack's fonts, by its hash."""
    _known: dict[str, bool] = field(default_factory=dict)

    def missing(self, letters: Iterable[str]) -> set[str]:
        """Return the characters that none of the fonts has."""
        wanted = {letter for letter in letters if not letter.isascii() and _has_ink(letter)}
        if new := sorted(wanted - self._known.keys()):
            import typst

            probe = {"probe": json.dumps({"families": self.body.families, "letters": new})}
            compiler = typst.Compiler(_PROBE, font_paths=self.book, sys_inputs=probe)
            absent = set(json.loads(compiler.query("<missing>", field="value", one=True)))
            self._known.update({letter: letter not in absent for letter in new})
        return {letter for letter in wanted if not self._known[letter]}


def _has_ink(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp")


@contextlib.contextmanager
def open_fonts(bundle: Bundle) -> Iterator[Fonts]:
    """Give the built-in fonts and a bundle's. Typst reads the latter from a folder that lasts as long."""
    import typst

    with tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True) as folder:
        own, fallbacks = bundle.pack.typefaces, bundle.pack.fonts
        variable = set()
        for sha256 in {*fallbacks, *own.get("body", ()), *own.get("title", ())}:
            data = bundle.asset(sha256).data
            Path(folder, f"{sha256}.otf").write_bytes(data)
            if b"fvar" in data[:_TABLE_DIRECTORY]:
                variable.add(sha256)
        book = typst.Fonts(include_system_fonts=False, font_paths=[folder])
        found = {Path(font.path).stem: font for font in reversed(book.fonts()) if font.path}
        spare = (BODY, *(found[each].family for each in fallbacks if each in found), *_BUILT_IN)
        body = title = Typeface(tuple(dict.fromkeys(spare)))
        if files := [each for each in own.get("body", ()) if each in found]:
            body = _typeface([found[each] for each in files], body, book, files[0] in variable)
            title = replace(body, heavy=None)
        if files := [each for each in own.get("title", ()) if each in found]:
            title = _typeface([found[each] for each in files], body, book, files[0] in variable)
        yield Fonts(book, body, title, found)


def _typeface(
    files: Sequence["typst.FontInfo"], fallback: Typeface, book: "typst.Fonts", variable: bool
) -> Typeface:
    regular = min(files, key=lambda font: (font.style != "normal", abs(font.weight - 400)))
    family = [font for font in book.fonts() if font.family == regular.family]
    return Typeface(
        families=tuple(dict.fromkeys([regular.family, *(font.family for font in files), *fallback.families])),
        weight=400 if variable else regular.weight,
        heavy=None if variable else max(font.weight for font in files),
        style=regular.style,
        stretch=regular.stretch,
        has_bold=variable or any(font.weight >= max(600, regular.weight + 1) for font in family),
        has_italic=any(font.style != "normal" for font in family),
    )
