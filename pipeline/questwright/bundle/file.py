"""Reading a bundle from its file, and telling a newer format from damage."""

import json
from pathlib import Path

from questwright.bundle.model import FORMAT, Bundle
from questwright.errors import DamagedFileError, NewerFormatError, QuestwrightError
from questwright.schema.catalog import core_kind

FILE_NAME = "bundle.json"
_AGAIN = "Compile the pack again."


def read_bundle(path: Path) -> Bundle:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise QuestwrightError(f"cannot read {path}: {error.strerror or error}.") from error
    return parse_bundle(data, path)


def parse_bundle(data: bytes, path: Path) -> Bundle:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise DamagedFileError(f"{path} is damaged: it is truncated, or is not a bundle. {_AGAIN}") from None
    if not isinstance(document, dict) or type(document.get("format")) is not int or "file" in document:
        raise DamagedFileError(f"{path} is not a bundle.")
    if document["format"] > FORMAT:
        raise NewerFormatError(
            f"{path} is in format {document['format']}, written by a newer Questwright; "
            f"this one reads format {FORMAT}. Upgrade Questwright to open it."
        )
    bundle, kind = Bundle(document), core_kind("bundle")
    try:
        whole = bundle.sha256 == document.get("sha256") and kind.shapes.validator(kind.schema).is_valid(
            document
        )
    except (ValueError, RecursionError):
        whole = False
    if not whole:
        raise DamagedFileError(f"{path} is damaged: it was edited after it was compiled. {_AGAIN}")
    return bundle
