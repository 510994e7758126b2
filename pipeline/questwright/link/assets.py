"""Reading the pictures and fonts that a pack brings, and refusing those that cannot be printed."""

import hashlib
import io
import re
import unicodedata
import warnings
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING, Literal
from xml.parsers import expat

from questwright import limits
from questwright.diagnostics import Check, Severity, did_you_mean
from questwright.sources.checks import LIMIT_EXCEEDED

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

MISSING_ASSET = Check(
    "missing-asset",
    Severity.ERROR,
    """A picture or font that the pack names is not there.

    The bundle carries every file that the cards need, so it cannot be made without this one.
    A path starts at the folder of pack.yaml, whichever file it is written in.

    Bad:   art: art/jagrass.png
    Good:  art: art/jagras.png
    """,
    breaks_engine=True,
)
DAMAGED_ASSET = Check(
    "damaged-asset",
    Severity.ERROR,
    """A picture or font cannot be read.

    The file is cut short or is in another format. Pictures are PNG, JPEG or SVG, and fonts are
    TrueType or OpenType.

    Bad:   art: art/jagras.psd
    Good:  art: art/jagras.png
    """,
    breaks_engine=True,
)
UNSAFE_ASSET = Check(
    "unsafe-asset",
    Severity.ERROR,
    """A picture or font reaches outside the pack, or carries a script.

    A pack must build the same on every machine, and be safe to build when a stranger wrote it. So its
    files lie in its own folder, and an SVG picture neither links to other files nor runs code.

    Bad:   art: ../../photos/jagras.png
    Good:  art: art/jagras.png
    """,
    breaks_engine=True,
)

_FONT_TYPES = {
    b"\0\1\0\0": "font/ttf",
    b"true": "font/ttf",
    b"OTTO": "font/otf",
    b"ttcf": "font/collection",
}
ALWAYS_SAVED_AGAIN = 8_000_000
"""The typesetter never gets a photograph of more pixels than this as it came, so need not try it."""
_SVG = "image/svg+xml"
_SOUND: dict[tuple[bytes, str], str] = {}
"""Media types by hash, so that a watcher decodes each picture once."""
_SAVE_AGAIN = "Save it again as PNG, JPEG or SVG."
_PLAIN_SVG = "Save it as plain SVG with any pictures embedded, or as PNG."
_EMBEDDED = re.compile(r"#|data:image/(png|jpeg|jpg)[;,]", re.IGNORECASE)
_CSS_LINK = re.compile(r"""url\(\s*['"]?\s*([^)'"]*)|@import|image-set\(""", re.IGNORECASE)


class AssetError(Exception):
    """Why a file cannot go into the bundle. The linker gives it a place."""

    def __init__(self, check: Check, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.check, self.message, self.hint = check, message, hint


def load_asset(pack_folder: Path, written: str, wanted: Literal["image", "font"]) -> tuple[str, bytes]:
    """Return the media type and bytes of the file that an author named, or raise `AssetError`."""
    data = _read(pack_folder, written)
    key = (hashlib.sha256(data).digest(), wanted)
    if key not in _SOUND:
        _SOUND[key] = _media_type(data, written, wanted)
    return _SOUND[key], _tidy_svg(data) if _SOUND[key] == _SVG else data


def _media_type(data: bytes, written: str, wanted: str) -> str:
    if wanted == "font":
        return _font_type(data, written)
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        return _photo_type(data, written)
    if data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        _inspect_svg(_tidy_svg(data), written)
        return _SVG
    raise AssetError(DAMAGED_ASSET, f'"{written}" is not a PNG, JPEG or SVG picture', _SAVE_AGAIN)


def _read(pack_folder: Path, written: str) -> bytes:
    root, relative = pack_folder.resolve(), written.replace("\\", "/")
    outside = AssetError(
        UNSAFE_ASSET,
        f'"{written}" is outside the pack',
        "Copy the file into the pack's folder, and give its path from there.",
    )
    if PureWindowsPath(relative).anchor or "://" in relative:
        raise outside
    try:
        for form in ("NFC", "NFD"):
            path = (root / unicodedata.normalize(form, relative)).resolve()
            if not path.is_relative_to(root):
                raise outside
            if path.is_file():
                _within_limit(path.stat().st_size, written)
                return path.read_bytes()
        hint = _neighbour(path, PurePosixPath(relative))
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or "it is not a usable path"
        raise AssetError(MISSING_ASSET, f'cannot read "{written}": {reason}') from error
    raise AssetError(MISSING_ASSET, f'no file "{written}" in the pack', hint)


def _within_limit(size: int, written: str) -> None:
    if size > limits.ASSET_BYTES:
        raise AssetError(
            LIMIT_EXCEEDED,
            f'"{written}" is larger than {limits.ASSET_BYTES // 2**20} MB',
            "Save a smaller copy. A card's picture needs about 1,000 pixels on a side.",
        )


def _neighbour(path: Path, written: PurePosixPath) -> str:
    names = [file.name for file in path.parent.iterdir()] if written.name and path.parent.is_dir() else []
    if path.is_dir() or not (hint := did_you_mean(written.name, names)):
        return "Give the path of a file, starting from the folder of pack.yaml."
    return hint if len(written.parts) == 1 else hint.replace('"', f'"{written.parent}/', 1)


def _font_type(data: bytes, written: str) -> str:
    hint = "Use a .ttf or .otf file. Web fonts (.woff and .woff2) cannot be printed."
    if data[:4] not in _FONT_TYPES:
        raise AssetError(DAMAGED_ASSET, f'"{written}" is not a TrueType or OpenType font', hint)
    whole = data[:4] == b"ttcf" or _tables_end(data) <= len(data)
    if not whole or not _typesetter_reads(data):
        raise AssetError(DAMAGED_ASSET, f'the font "{written}" is damaged', "Copy or download it again.")
    return _FONT_TYPES[data[:4]]


def _typesetter_reads(font: bytes) -> bool:
    import tempfile

    import typst

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "font.otf").write_bytes(font)
        book = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
        return bool(book.fonts())


def _tables_end(font: bytes) -> int:
    """Return where the last of a font's tables stops, by its own directory."""
    entries = [font[12 + 16 * index : 28 + 16 * index] for index in range(int.from_bytes(font[4:6]))]
    return max((int.from_bytes(entry[8:12]) + int.from_bytes(entry[12:]) for entry in entries), default=0)


def open_photo(data: bytes) -> "ImageFile":
    """Open a PNG or JPEG picture. Photoshop may leave megabytes of editing history in one."""
    from PIL import Image, PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = limits.ASSET_BYTES
    return Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])


def _photo_type(data: bytes, written: str) -> str:
    from PIL import Image

    too_large = AssetError(
        LIMIT_EXCEEDED,
        f'"{written}" has more than {limits.IMAGE_PIXELS // 10**6} million pixels',
        "Save a smaller copy. A card's picture needs about 1,000 pixels on a side.",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            with open_photo(data) as image:
                pixels = image.width * image.height
                if pixels > limits.IMAGE_PIXELS:
                    raise too_large
                image.verify()
            # Verifying reads checksums only; decoding finds a file that is cut short.
            with open_photo(data) as image:
                image.draft(None, (64, 64))
                image.load()
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise AssetError(DAMAGED_ASSET, f'the picture "{written}" is damaged', _SAVE_AGAIN) from error
    if data.startswith(b"\x89"):
        return "image/png"
    if pixels <= ALWAYS_SAVED_AGAIN:
        _inspect_jpeg(data, written)
    return "image/jpeg"


def _inspect_jpeg(data: bytes, written: str) -> None:
    """Pillow forgives some damage that the typesetter does not."""
    import tempfile

    import typst

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "picture.jpg").write_bytes(data)
        Path(folder, "page.typ").write_bytes(b'#image("picture.jpg", width: 1cm, height: 1cm)')
        fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
        try:
            typst.compile(str(Path(folder, "page.typ")), font_paths=fonts)
        except typst.TypstError as error:
            raise AssetError(DAMAGED_ASSET, f'the picture "{written}" is damaged', _SAVE_AGAIN) from error


def _tidy_svg(data: bytes) -> bytes:
    """Return the picture with the same bytes however its line ends were saved."""
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").lstrip()


def _inspect_svg(data: bytes, written: str) -> None:
    import typst

    try:
        _SvgInspector(written).inspect(data)
        typst.compile(
            b'#image(bytes(sys.inputs.svg), format: "svg", width: 1cm, height: 1cm)',
            font_paths=typst.Fonts(include_system_fonts=False, include_embedded_fonts=False),
            sys_inputs={"svg": data.decode()},
        )
    except expat.ExpatError as error:
        message = f'the picture "{written}" is damaged at its line {error.lineno}'
        raise AssetError(DAMAGED_ASSET, message, _SAVE_AGAIN) from error
    except (typst.TypstError, ValueError, LookupError) as error:
        raise AssetError(DAMAGED_ASSET, f'the picture "{written}" cannot be drawn', _PLAIN_SVG) from error


class _SvgInspector:
    """Raises `AssetError` at the first thing in an SVG picture that is more than a drawing."""

    def __init__(self, written: str) -> None:
        self._written = written
        self._open: list[str] = []
        self._style = ""

    def inspect(self, data: bytes) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = lambda *_: self._refuse("declares XML entities")
        parser.ProcessingInstructionHandler = self._instruction
        parser.Parse(data, True)

    def _refuse(self, reason: str) -> None:
        raise AssetError(UNSAFE_ASSET, f'the picture "{self._written}" {reason}', _PLAIN_SVG)

    def _instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            self._refuse("links to a style sheet")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2].lower()
        if not self._open and tag != "svg":
            raise AssetError(DAMAGED_ASSET, f'"{self._written}" is not an SVG picture', _SAVE_AGAIN)
        self._open.append(tag)
        if len(self._open) > limits.NESTING:
            message = f'the picture "{self._written}" nests more than {limits.NESTING} levels deep'
            raise AssetError(LIMIT_EXCEEDED, message, "Ungroup its shapes, or save it as PNG.")
        if tag in ("script", "foreignobject", "iframe", "embed", "object"):
            self._refuse("carries a script or a web page")
        for qualified, value in attributes.items():
            key = qualified.rpartition(" ")[2].lower()
            if key.startswith("on") or (key == "attributename" and re.match(r"on|.*href", value.lower())):
                self._refuse("carries a script")
            if key in ("href", "src"):
                self._link(value)
            self._css(value)

    def _end(self, name: str) -> None:
        if self._open.pop() == "style":
            if "\\" in self._style:
                self._refuse("has escaped characters in its styles")
            self._css(self._style)
            self._style = ""

    def _text(self, text: str) -> None:
        if "style" in self._open:
            self._style += text

    def _css(self, text: str) -> None:
        for match in _CSS_LINK.finditer(text):
            self._link(match[0] if match[1] is None else match[1])

    def _link(self, target: str) -> None:
        if not _EMBEDDED.match(target.strip()):
            self._refuse(f'links to "{target.strip()[:60]}", which is not part of it')
