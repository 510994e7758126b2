"""What pages are made from: text as JSON spans, and the pictures that they name."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from questwright.bundle import Bundle
from questwright.link.assets import ALWAYS_SAVED_AGAIN
from questwright.phrasebook import Phrasebook
from questwright.records import MANIFEST, NOWHERE, At, Json
from questwright.sheets import pictures
from questwright.sheets.addresses import asset_addresses
from questwright.sheets.direction import Direction, direction_of_language, direction_of_text
from questwright.sheets.drawing import INK, Drawing, Label, Symbol, leaves
from questwright.sheets.icons import Icons, Image
from questwright.sheets.inline import Inline, Run, kept_with_icons, plain, printable, runs
from questwright.sheets.markup import Markup
from questwright.sheets.pictures import Room
from questwright.sheets.svg import to_svg

Span: TypeAlias = dict[str, Json]
"""One of `text`, `icon` or `boxes`, with its style. Templates read it as data, never as markup.

One with a `depth` starts a paragraph, or an item with a `marker`. One that is `glued` stays on the line
of the span before it. The first has a `dir` if the text runs against the direction of the page.
"""

DPI = 300
_LARGEST_ICON = Room(90, 90, whole=True)


class Materials:
    """Remembers each text and picture that it hands out, for the checks and for the typesetter."""

    def __init__(
        self, bundle: Bundle, icons: Icons, words: Phrasebook, language: str, dpi: int = DPI
    ) -> None:
        self.bundle, self.icons, self.words, self.language = bundle, icons, words, language
        self.pack = bundle.pack_in(language)
        self.direction = direction_of_language(language)
        self.texts: dict[tuple[str, At], None] = {}
        self.images: dict[str, Image] = {}
        """By file name, which is a hash of the picture."""
        self._dpi, self.markup = dpi, Markup(bundle, language)
        self._files: dict[tuple[object, ...], str] = {}
        self._pixels: dict[str, tuple[int, int] | None] = {}

    def runs(self, text: Inline) -> list[Run]:
        found = [run for run in runs(text, self.icons, self.markup) if run.text or run.icon or run.boxes]
        self.texts.update({(run.text, run.at): None for run in found if run.text})
        return kept_with_icons(found)

    def plain(self, text: Inline) -> str:
        """Return the words alone, without their markup."""
        return plain(text, self.markup)

    def span(self, run: Run) -> Span:
        span: Span = {"boxes": run.boxes} if run.boxes else {"text": run.text}
        if run.icon:
            span = {"icon": run.icon, "file": self.icon(run.icon), "alt": self.icons[run.icon].alt}
        if run.starts:
            span |= run.starts._asdict()
        if run.strong:
            span["strong"] = True
        if run.emphasis:
            span["emphasis"] = True
        if run.glued:
            span["glued"] = True
        return span

    def spans(self, found: Iterable[Run]) -> list[Span]:
        return self.directed([self.span(run) for run in found])

    def directed(self, spans: list[Span]) -> list[Span]:
        """Mark a text that runs against the page, as an untranslated one may."""
        directions = (direction_of_text(span.get("text", "")) for span in spans)
        direction: Direction = next(filter(None, directions), self.direction)
        return spans if direction == self.direction else [spans[0] | {"dir": direction}, *spans[1:]]

    def icon(self, name: str, colour: str = INK) -> str:
        """Return the file of an icon, with its ink in a colour."""
        if self.icons[name].suffix != "svg" and name in self.pack.icons:
            return self.asset(self.pack.icons[name], _LARGEST_ICON)
        if (name, colour) not in self._files:
            icon = self.icons[name]
            if name in self.pack.icons:
                self._note_text(icon, self.pack.icons[name])
            if icon.suffix == "svg" and colour != INK:
                data = icon.data.replace(INK.encode(), colour.encode())
                icon = Image(icon.alt, icon.media_type, data.replace(b"currentColor", colour.encode()))
            self._files[name, colour] = self._keep(icon)
        return self._files[name, colour]

    def asset(self, sha256: str, room: Room) -> str:
        """Return the file of a picture, with no more pixels than its place needs."""
        pixels = self.pixels(sha256)
        wanted = pictures.wanted_pixels(pixels, room, self._dpi) if pixels else None
        if (sha256, wanted) not in self._files:
            image = self._asset(sha256)
            self._note_text(image, sha256)
            if wanted and (wanted != pixels or math.prod(wanted) > ALWAYS_SAVED_AGAIN):
                image = pictures.reduced(image, wanted)
            self._files[sha256, wanted] = self._keep(image)
        return self._files[sha256, wanted]

    def edges(self, file: str, room: Room, reach: Sequence[float]) -> str:
        """Return the file that carries a picture's edges on into the bleed."""
        key = (file, room, *reach)
        if key not in self._files:
            self._files[key] = self._keep(pictures.edges_run_on(self.images[file], room, reach))
        return self._files[key]

    def pixels(self, sha256: str) -> tuple[int, int] | None:
        """Return the size of a photograph, and nothing for a drawing."""
        if sha256 not in self._pixels:
            image = self._asset(sha256)
            self._pixels[sha256] = None if image.suffix == "svg" else pictures.pixels_of(image)
        return self._pixels[sha256]

    def address_of(self, sha256: str) -> At:
        return self._asset_addresses.get(sha256, MANIFEST)

    def drawing(self, drawing: Drawing) -> str:
        for shape in leaves(drawing.shapes):
            if isinstance(shape, Label):
                self.texts[printable(shape.text), getattr(shape.text, "at", NOWHERE)] = None
        return self._keep(Image(drawing.alt, "image/svg+xml", to_svg(drawing, self.icons).encode()))

    def icons_in(self, drawing: Drawing) -> set[str]:
        used = {shape.icon for shape in leaves(drawing.shapes) if isinstance(shape, Symbol)}
        return used & self.icons.keys()

    @cached_property
    def _asset_addresses(self) -> dict[str, At]:
        return asset_addresses(self.bundle)

    def _asset(self, sha256: str) -> Image:
        asset = self.bundle.asset(sha256)
        return Image("", asset.media_type, asset.data)

    def _note_text(self, image: Image, sha256: str) -> None:
        if image.suffix == "svg" and (words := pictures.text_in(image)):
            self.texts[words, self.address_of(sha256)] = None

    def _keep(self, image: Image) -> str:
        name = f"{hashlib.sha256(image.data).hexdigest()[:20]}.{image.suffix}"
        self.images.setdefault(name, image)
        return name
