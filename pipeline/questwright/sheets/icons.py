"""The icons that text and drawings may use: the game's, and over them the pack's."""

import base64
import html
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from questwright.bundle import Bundle
from questwright.phrasebook import Phrasebook
from questwright.sheets.inline import printable

_TITLE = re.compile(rb"<title[^<>]{0,200}>([^<]{1,200})</title>")
_SUFFIXES = {"image/svg+xml": "svg", "image/png": "png", "image/jpeg": "jpg"}


@dataclass(frozen=True, slots=True)
class Image:
    """A picture file and its text alternative."""

    alt: str
    media_type: str
    data: bytes

    @property
    def suffix(self) -> str:
        return _SUFFIXES[self.media_type]

    @property
    def data_uri(self) -> str:
        """The picture as a URL. Browsers run no script in an SVG that is shown this way."""
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"


Icons: TypeAlias = Mapping[str, Image]


def load_icons(folder: Path | None, bundle: Bundle | None = None, words: Phrasebook | None = None) -> Icons:
    """Return icons by name. The alternative is the phrase `icon-<name>`, the SVG's title, or the name."""
    icons = {}
    for file in sorted(folder.glob("*.svg")) if folder else ():
        key, data = f"icon-{file.stem}", file.read_bytes()
        alt = words.say(key) if words and key in words else _title(data, file.stem)
        icons[file.stem] = Image(alt, "image/svg+xml", data)
    if bundle:
        for name, sha256 in bundle.pack.icons.items():
            asset = bundle.asset(sha256)
            icons[name] = Image(_title(asset.data, name), asset.media_type, asset.data)
    return icons


def _title(data: bytes, name: str) -> str:
    found = _TITLE.search(data)
    title = printable(html.unescape(found[1].decode(errors="replace"))).strip() if found else ""
    return title or name.replace("-", " ")
