"""An image of each card's face and back."""

import io
import struct
import zlib
from collections.abc import Sequence

from questwright.sheets.cards.copies import Copy, PrintedSide, distinct
from questwright.sheets.cards.outlines import outline
from questwright.sheets.cards.pages import CardPages
from questwright.sheets.file_names import file_name, named_apart
from questwright.sheets.typesetter import Typesetter

_BATCH = 50
_HEADER_END = 33


def card_images(copies: Sequence[Copy], dpi: int, bleed: float, typesetter: Typesetter) -> dict[str, bytes]:
    """Return PNG files by name. Copies with no number of their own share one pair."""
    named: dict[str, PrintedSide] = {}
    copies = distinct(copies)
    kinds = {copy.card.kind for copy in copies}
    stems = {
        kind: named_apart(copy.card.record for copy in copies if copy.card.kind == kind) for kind in kinds
    }
    for copy in copies:
        number = "" if copy.number is None else f".{copy.number}"
        stem = f"png/{file_name(copy.card.kind)}/{stems[copy.card.kind][copy.card.record]}{number}"
        named[f"{stem}.face.png"] = copy.face
        if copy.card.back:
            named[f"{stem}.back.png"] = copy.back
    sides = list({side.key: side for side in named.values()}.values())
    images = {}
    for start in range(0, len(sides), _BATCH):
        batch, card_pages = sides[start : start + _BATCH], CardPages(bleed)
        for side in batch:
            card_pages.add_alone(side)
        for side, image in zip(batch, typesetter.pngs("cards", card_pages.data(), dpi), strict=True):
            images[side.key] = _with_resolution(_cut_out(image, side, dpi, bleed), dpi)
    return {name: images[side.key] for name, side in named.items()}


def _cut_out(png: bytes, side: PrintedSide, dpi: int, bleed: float) -> bytes:
    """Make what lies outside a token and its bleed transparent."""
    if side.design.form == "rectangle":
        return png
    from PIL import Image, ImageDraw

    image, saved = Image.open(io.BytesIO(png)), io.BytesIO()
    mask, scale = Image.new("L", (2 * image.width, 2 * image.height)), 2 * dpi / 25.4
    points = outline(side.design.form, side.design.size, bleed)
    ImageDraw.Draw(mask).polygon([((x + bleed) * scale, (y + bleed) * scale) for x, y in points], fill=255)
    image.putalpha(mask.reduce(2))
    image.save(saved, "PNG")
    return saved.getvalue()


def _with_resolution(png: bytes, dpi: int) -> bytes:
    """Record the resolution, so that other programs print the image at the card's size."""
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    return png[:_HEADER_END] + (9).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[_HEADER_END:]
