"""Bytes as people save them, into text."""

import codecs
import re
import unicodedata
from pathlib import Path

from questwright import limits
from questwright.diagnostics import Place
from questwright.errors import QuestwrightError
from questwright.sources.checks import LIMIT_EXCEEDED, SYNTAX
from questwright.sources.model import SourceError
from questwright.sources.positions import Lines

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SAVE_AGAIN = "Save the file as UTF-8."


def read_bytes(path: Path, file: str | None = None) -> bytes:
    """Read a source file that is within the size limit. `file` is its name in messages."""
    try:
        with path.open("rb") as opened:
            data = opened.read(min(path.stat().st_size or limits.FILE_BYTES, limits.FILE_BYTES) + 1)
    except OSError as error:
        raise QuestwrightError(f"cannot read {file or path}: {error.strerror or error}.") from error
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 2**20} MB"
        raise SourceError(LIMIT_EXCEEDED, message, Place(file or str(path)), "Split it into smaller files.")
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, file: str, *, or_windows: bool = False) -> str:
    """Return text with plain line ends and composed accents. Spreadsheets may be in Windows-1252."""
    encoding, body = _encoding_of(data)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        if not (or_windows and body is data and encoding == "utf-8" and _is_windows_1252(data)):
            raise _undecodable(body, encoding, error.start, file) from None
        text = data.decode("cp1252")
    text = _tidy(text).lstrip("\ufeff")
    if "\0" in text:
        place = Lines(file, text).place(text.index("\0"))
        raise SourceError(SYNTAX, "this file holds a zero byte, so it is not text", place, _SAVE_AGAIN)
    return text


def _tidy(text: str) -> str:
    if "\r" in text:
        text = re.sub(r"\r+\n|\r", "\n", text) if "\r\r\n" in text else text.replace("\r\n", "\n")
        text = text.replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def _encoding_of(data: bytes) -> tuple[str, bytes]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, data[len(mark) :]
    if len(data) >= 4 and data[1] == data[3] == 0 and data[0] and data[2]:
        return "utf-16-le", data
    if len(data) >= 4 and data[0] == data[2] == 0 and data[1] and data[3]:
        return "utf-16-be", data
    return "utf-8", data


def _is_windows_1252(data: bytes) -> bool:
    """Rule out a UTF-8 file with a stray byte, and the long runs of accents that another alphabet gives."""
    has_utf8 = not data.decode("utf-8", "ignore").isascii()
    return not has_utf8 and not re.search(rb"[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}|[\x80-\xff]{6}", data)


def _undecodable(body: bytes, encoding: str, offset: int, file: str) -> SourceError:
    before = _tidy(body[:offset].decode(encoding, "replace"))
    place = Lines(file, before + _tidy(body[offset : offset + 400].decode(encoding, "replace"))).place(
        len(before)
    )
    if encoding != "utf-8":
        return SourceError(SYNTAX, f"this {encoding[:6].upper()} file is damaged here", place, _SAVE_AGAIN)
    guess = body[offset : offset + 1].decode("cp1252", "ignore")
    cause = f' It may be a "{guess}" saved as Windows-1252 (ANSI).' if guess else ""
    return SourceError(SYNTAX, "this character is not UTF-8", place, _SAVE_AGAIN + cause)
