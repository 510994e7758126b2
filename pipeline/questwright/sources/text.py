"""Bytes as people save them, into text."""

import codecs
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
_SAVE_OR_NAME = 'Save the file as UTF-8, or name its encoding in pack.yaml, as in "encoding: cp1251".'
_NOT_ASCII = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}")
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


def encoding_named(name: str) -> str | None:
    """Return Python's own name for an encoding of text, if there is one."""
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return codecs.lookup(name).name


def decode_text(data: bytes, file: str, encoding: str | None = None) -> str:
    """Read YAML or JSON, which are UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if encoding:
        return decode_legacy(data, file, encoding)[0]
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


def decode_legacy(data: bytes, file: str, encoding: str | None) -> tuple[str, str]:
    """Read text that may be in the pack's `encoding` or, as Excel saves CSV, in Windows-1252.

    The second result tells the author how it was read, if that rests on an assumption.
    """
    from bs4.dammit import UnicodeDammit  # It loads too slowly for use on every file.

    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), encoding or "cp1252", "latin-1"])
    text = _normalised(read.unicode_markup or "", file)
    if read.original_encoding == encoding or str(read.original_encoding).startswith("utf"):
        return text, ""
    if garbled := _GARBLED.search(text) or (encoding and _NOT_ASCII.search(text)):
        message = (
            f"this text is garbled: the file is neither UTF-8 nor {encoding or 'Windows-1252'} throughout"
        )
        raise SourceError(SYNTAX, message, Lines(file, text).place(*garbled.span()), _SAVE_OR_NAME)
    word = _NOT_ASCII.search(text)
    return (
        text,
        f'read as Windows-1252, as in "{word and word[0]}". If that is wrong, set "encoding" in pack.yaml',
    )


def _normalised(text: str, file: str) -> str:
    """Return text with plain line ends and composed accents."""
    text = unicodedata.normalize("NFC", re.sub(r"(?<!\r)\r++\n|\r", "\n", text) if "\r" in text else text)
    text = text.lstrip("\ufeff")
    if "\0" in text:
        place = Lines(file, text).place(text.index("\0"))
        raise SourceError(SYNTAX, "this file holds a zero byte, so it is not text", place, _SAVE_AGAIN)
    return text
