"""Fitting an author's picture to its place: its resolution there, fewer pixels, and edges for the bleed."""

import io
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from questwright.link.assets import open_photo
from questwright.sheets.icons import Image

if TYPE_CHECKING:
    import PIL.Image

_MM_PER_INCH = 25.4
_WORTH_REDUCING = 1.5
"""A picture with less than this many times the wanted resolution is printed as it is."""
_EDGE_DPI = 200
_ORIENTATION, _TURNED = 0x0112, (5, 6, 7, 8)


class Room(NamedTuple):
    """A picture's place in millimetres. It fills that and is cropped, unless it is shown `whole`."""

    width: float
    height: float
    whole: bool = False


def pixels_of(image: Image) -> tuple[int, int]:
    """Return a photograph's width and height once it is upright."""
    with open_photo(image.data) as photo:
        turned = "exif" in photo.info and photo.getexif().get(_ORIENTATION) in _TURNED
        return (photo.height, photo.width) if turned else photo.size


def resolution(pixels: tuple[int, int], room: Room) -> float:
    """Return the dots to an inch at which a photograph prints."""
    across, down = pixels[0] / max(room.width, 0.1), pixels[1] / max(room.height, 0.1)
    return _MM_PER_INCH * (max(across, down) if room.whole else min(across, down))


def wanted_pixels(pixels: tuple[int, int], room: Room, dpi: int) -> tuple[int, int]:
    surplus = resolution(pixels, room) / dpi
    if surplus < _WORTH_REDUCING:
        return pixels
    return math.ceil(pixels[0] / surplus), math.ceil(pixels[1] / surplus)


def reduced(image: Image, pixels: tuple[int, int]) -> Image:
    from PIL.Image import Resampling

    photo, saved = _upright(image, max(pixels)), io.BytesIO()
    small = photo.resize(pixels, Resampling.LANCZOS, reducing_gap=3)
    profile = photo.info.get("icc_profile")
    if image.suffix == "jpg":
        small.save(saved, "JPEG", quality=92, subsampling=0, icc_profile=profile)
    else:
        small.save(saved, "PNG", compress_level=3, icc_profile=profile)
    return Image(image.alt, image.media_type, saved.getvalue())


def edges_run_on(image: Image, room: Room, reach: Sequence[float]) -> Image:
    """Return a frame to lie under a picture, in which its outermost pixels go on outwards.

    `reach` is how far they go to the left, top, right and bottom.
    """
    import PIL.Image
    from PIL import ImageOps

    width, height = (max(3, round(length / _MM_PER_INCH * _EDGE_DPI)) for length in room[:2])
    left, top, right, bottom = (round(length / _MM_PER_INCH * _EDGE_DPI) for length in reach)
    source = _drawn(image, room) if image.suffix == "svg" else _upright(image, max(width, height))
    picture = ImageOps.fit(source.convert("RGBA"), (width, height), PIL.Image.Resampling.BOX)
    frame = PIL.Image.new("RGBA", (left + width + right, top + height + bottom))
    # Each strip starts a pixel inside the picture, so that no hairline shows between them.
    columns = [(0, 1, 0, left + 1), (0, width, left, width), (width - 1, width, left + width - 1, right + 1)]
    rows = [(0, 1, 0, top + 1), (0, height, top, height), (height - 1, height, top + height - 1, bottom + 1)]
    for column, (from_x, to_x, x, across) in enumerate(columns):
        for row, (from_y, to_y, y, down) in enumerate(rows):
            if (column, row) != (1, 1) and across > 1 and down > 1:
                frame.paste(picture.crop((from_x, from_y, to_x, to_y)).resize((across, down)), (x, y))
    saved = io.BytesIO()
    profile = source.info.get("icc_profile") if source.mode in ("RGB", "RGBA") else None
    frame.save(saved, "PNG", compress_level=3, icc_profile=profile)
    return Image("", "image/png", saved.getvalue())


def text_in(svg: Image) -> str:
    """Return the words that an SVG picture sets in type."""
    from xml.etree import ElementTree

    if b"text" not in svg.data:
        return ""
    elements = ElementTree.fromstring(svg.data).iter()
    return " ".join("".join(each.itertext()) for each in elements if each.tag.rpartition("}")[2] == "text")


def _upright(image: Image, least_side: int) -> "PIL.Image.Image":
    from PIL import ImageOps

    with open_photo(image.data) as photo:
        photo.draft(None, (least_side, least_side))
        upright = ImageOps.exif_transpose(photo)
    if upright.mode.startswith("I"):  # Sixteen bits of grey would be cut off at white, not scaled.
        return upright.point(lambda level: level / 256).convert("L")
    if upright.mode in ("1", "P") or "transparency" in upright.info:
        return upright.convert("RGBA")
    return upright


def _drawn(svg: Image, room: Room) -> "PIL.Image.Image":
    import PIL.Image
    import typst

    page = b"""
    #let (width, height) = (sys.inputs.width, sys.inputs.height).map(length => float(length) * 1mm)
    #set page(width: width, height: height, margin: 0pt, fill: none)
    #image(bytes(sys.inputs.svg), format: "svg", width: width, height: height, fit: "cover")
    """
    # A whole number of pixels, so that the last row is not half empty.
    sides = [math.ceil(length / _MM_PER_INCH * _EDGE_DPI) * _MM_PER_INCH / _EDGE_DPI for length in room[:2]]
    inputs = {"svg": svg.data.decode(), "width": f"{sides[0]:f}", "height": f"{sides[1]:f}"}
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    png = typst.compile(page, font_paths=fonts, sys_inputs=inputs, format="png", ppi=_EDGE_DPI)
    assert isinstance(png, bytes)
    return PIL.Image.open(io.BytesIO(png))
