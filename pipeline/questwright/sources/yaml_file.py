"""YAML as plain values. Nothing is guessed: unquoted values stay as typed until a schema reads them."""

from functools import partial

from questwright.sources.model import Locator, Reading, Source
from questwright.sources.positions import Lines, locate
from questwright.sources.text import decode_text
from questwright.sources.yaml_tidy import read_tidy
from questwright.sources.yaml_tidy_spans import tidy_span


def read_yaml(data: bytes, file: str, *, aliases: bool = True) -> Reading:
    text = decode_text(data, file)
    if tidy := read_tidy(text):
        return Reading(Source(file, partial(_tidy_locator, data, file)), tidy)
    from questwright.sources.yaml_builder import read_fully

    return read_fully(Lines(file, text), Source(file, partial(_full_locator, data, file)), aliases)


def _tidy_locator(data: bytes, file: str) -> Locator:
    text = decode_text(data, file)
    return partial(locate, Lines(file, text), tidy_span(text))


def _full_locator(data: bytes, file: str) -> Locator:
    from questwright.sources.yaml_builder import locator

    return locator(Lines(file, decode_text(data, file)))
