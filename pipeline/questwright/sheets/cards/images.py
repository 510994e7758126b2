"""An image of each card's face and back."""

import struct
import zlib
from collections.abc import Sequence

from questwright.sheets.cards.copies import Copy, PrintedSide
from questwright.sheets.cards.imposition import Placed
from questwright.sheets.cards.model import Frame, Size
from questwright.sheets.cards.pages import CardPages
from questwright.sheets.file_names import file_name
from questwright.sheets.typesetter import Typesetter

_BATCH = 50
_HEADER_END = 33


def card_images(copies: Sequence[Copy], dpi: int, bleed: float, typesetter: Typesetter) -> dict[str, bytes]:
    """Return PNG files by name. Copies with no number of their own share one pair."""
    named: dict[str, PrintedSide] = {}
    for copy in copies:
        number = "" if copy.number is None else f".{copy.number}"
        stem = f"png/{file_name(copy.card.kind)}/{file_name(copy.card.record)}{number}"
        named[f"{stem}.face.png"] = copy.face
        if copy.card.back:
            named[f"{stem}.back.png"] = copy.back
    sides = list({side.key: side for side in named.values()}.values())
    images = {}
    for start in range(0, len(sides), _BATCH):
        batch, card_pages = sides[start : start + _BATCH], CardPages(bleed)
        for side in batch:
            width, height = side.design.size
            card_pages.add(
                Size(width + 2 * bleed, height + 2 * bleed),
                [Placed(side, Frame(bleed, bleed, width, height))],
            )
        for side, image in zip(batch, typesetter.pngs("cards", card_pages.data(), dpi), strict=True):
            images[side.key] = _with_resolution(image, dpi)
    return {name: images[side.key] for name, side in named.items()}


def _with_resolution(png: bytes, dpi: int) -> bytes:
    """Record the resolution, so that other programs print the image at the card's size."""
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    return png[:_HEADER_END] + (9).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[_HEADER_END:]
