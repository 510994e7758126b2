"""What pages are made from: text as JSON spans, and the pictures that they name."""

import hashlib
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from questwright.bundle import Bundle
from questwright.phrasebook import Phrasebook
from questwright.records import NOWHERE, At, Json
from questwright.sheets.drawing import INK, Drawing, Label, Symbol, leaves
from questwright.sheets.icons import Icons, Image
from questwright.sheets.inline import Inline, Run, printable, runs
from questwright.sheets.svg import to_svg

Span: TypeAlias = dict[str, Json]
"""One of `text`, `icon` or `boxes`, with its style. Templates read it as data, never as markup."""


class Materials:
    """Remembers each text and picture that it hands out, for the glyph check and for the typesetter."""

    def __init__(self, bundle: Bundle, icons: Icons, words: Phrasebook, language: str) -> None:
        self.bundle, self.icons, self.words, self.language = bundle, icons, words, language
        self.pack = bundle.pack_in(language)
        self.texts: dict[tuple[str, At], None] = {}
        self.images: dict[str, Image] = {}
        """By file name, which is a hash of the picture."""
        self._files: dict[tuple[str, str], str] = {}

    def runs(self, text: Inline) -> list[Run]:
        found = [run for run in runs(text, self.icons) if run.text or run.icon or run.boxes]
        for index, (run, after) in enumerate(pairwise(found)):
            # A count stays on the line of the icon that it counts.
            if after.icon and run.text.endswith(" ") and run.text[-2:-1].isdigit():
                found[index] = run._replace(text=run.text[:-1] + "\u00a0")
        self.texts.update({(run.text, run.at): None for run in found if run.text})
        return found

    def span(self, run: Run) -> Span:
        span: Span = {"boxes": run.boxes} if run.boxes else {"text": run.text}
        if run.icon:
            span = {"icon": run.icon, "file": self.icon(run.icon), "alt": self.icons[run.icon].alt}
        if run.strong:
            span["strong"] = True
        if run.emphasis:
            span["emphasis"] = True
        return span

    def spans(self, found: Iterable[Run]) -> list[Span]:
        return [self.span(run) for run in found]

    def icon(self, name: str, colour: str = INK) -> str:
        """Return the file of an icon, with its ink in a colour."""
        if (name, colour) not in self._files:
            icon = self.icons[name]
            if icon.suffix == "svg" and colour != INK:
                data = icon.data.replace(INK.encode(), colour.encode())
                icon = Image(icon.alt, icon.media_type, data.replace(b"currentColor", colour.encode()))
            self._files[name, colour] = self._keep(icon)
        return self._files[name, colour]

    def asset(self, sha256: str) -> str:
        if (sha256, "") not in self._files:
            asset = self.bundle.asset(sha256)
            self._files[sha256, ""] = self._keep(Image("", asset.media_type, asset.data))
        return self._files[sha256, ""]

    def drawing(self, drawing: Drawing) -> str:
        for shape in leaves(drawing.shapes):
            if isinstance(shape, Label):
                self.texts[printable(shape.text), getattr(shape.text, "at", NOWHERE)] = None
        return self._keep(Image(drawing.alt, "image/svg+xml", to_svg(drawing, self.icons).encode()))

    def icons_in(self, drawing: Drawing) -> set[str]:
        return {
            shape.icon for shape in leaves(drawing.shapes) if isinstance(shape, Symbol)
        } & self.icons.keys()

    def _keep(self, image: Image) -> str:
        name = f"{hashlib.sha256(image.data).hexdigest()[:20]}.{image.suffix}"
        self.images.setdefault(name, image)
        return name
