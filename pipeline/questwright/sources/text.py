"""Bytes as people save them, into text."""

import json
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from questwright import limits
from questwright.diagnostics import Place
from questwright.errors import QuestwrightError
from questwright.sources.checks import LIMIT_EXCEEDED, SYNTAX
from questwright.sources.model import SourceError
from questwright.sources.positions import Lines

_SAVE_AGAIN = "Save the file as UTF-8."
_GARBLED = re.compile("[\\x80-\\x9f]|[À-ÿ]{4}|[ÂÃ][¡-¿]|â€")
"""What no Western language has, and other alphabets or UTF-8 give when they are read as Windows-1252."""


def read_bytes(path: Path, file: str | None = None, unsaved: Mapping[Path, bytes] | None = None) -> bytes:
    """Read a source file that is within the size limit. `file` is its name in messages."""
    if unsaved and path.resolve() in unsaved:
        return unsaved[path.resolve()]
    try:
        with path.open("rb") as opened:
            data = opened.read(min(path.stat().st_size or limits.FILE_BYTES, limits.FILE_BYTES) + 1)
    except OSError as error:
        raise QuestwrightError(f"cannot read {file or path}: {error.strerror or error}.") from error
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 2**20} MB"
        raise SourceError(LIMIT_EXCEEDED, message, Place(file or str(path)), "Split it into smaller files.")
    return data


def decode_text(data: bytes, file: str) -> str:
    """Read YAML or JSON, which are UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return _normalised(data.decode(json.detect_encoding(data)), file)
    except UnicodeDecodeError as error:
        before = _normalised(error.object[: error.start].decode(error.encoding), file)
        after = error.object[error.start : error.start + 400].decode(error.encoding, "replace")
        place = Lines(file, before + after.replace("\r", "\n")).place(len(before))
        hint = f"{_SAVE_AGAIN} It may have been saved as Windows-1252 (ANSI)."
        raise SourceError(
            SYNTAX, f"this character is not {error.encoding[:6].upper()}", place, hint
        ) from None


def decode_spreadsheet(data: bytes, file: str) -> str:
    """Read CSV or TSV, which Excel may also save as Windows-1252. The library loads slowly."""
    from bs4.dammit import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252", "latin-1"])
    text = _normalised(read.unicode_markup or "", file)
    if read.original_encoding in ("cp1252", "latin-1") and (garbled := _GARBLED.search(text)):
        message = "this text is garbled: the file is neither UTF-8 nor Windows-1252 throughout"
        raise SourceError(SYNTAX, message, Lines(file, text).place(*garbled.span()), _SAVE_AGAIN)
    return text


def _normalised(text: str, file: str) -> str:
    """Return text with plain line ends and composed accents."""
    text = unicodedata.normalize("NFC", re.sub(r"(?<!\r)\r++\n|\r", "\n", text) if "\r" in text else text)
    text = text.lstrip("\ufeff")
    if "\0" in text:
        place = Lines(file, text).place(text.index("\0"))
        raise SourceError(SYNTAX, "this file holds a zero byte, so it is not text", place, _SAVE_AGAIN)
    return text
