"""YAML as plain values. Nothing is guessed: unquoted values stay as typed until a schema reads them."""

from questwright.sources.model import Locator, Reading, Source
from questwright.sources.positions import Lines
from questwright.sources.text import decode_text
from questwright.sources.yaml_tidy import read_tidy


def read_yaml(data: bytes, file: str, *, aliases: bool = True) -> Reading:
    text, source = decode_text(data, file), Source(file, lambda: _locator(data, file))
    if tidy := read_tidy(text):
        return Reading(source, tidy)
    from questwright.sources.yaml_builder import read_fully

    return read_fully(Lines(file, text), source, aliases)


def _locator(data: bytes, file: str) -> Locator:
    from questwright.sources.yaml_builder import locator

    return locator(Lines(file, decode_text(data, file)))
