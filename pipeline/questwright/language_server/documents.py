"""One file's text: its offsets as the protocol's positions, and where its values stand."""

import contextlib
import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from questwright.diagnostics import Place
from questwright.editing.csv_cells import CsvCells
from questwright.editing.texts import is_csv, is_workbook
from questwright.editing.yaml_styles import on_one_line
from questwright.errors import QuestwrightError
from questwright.sources.files import spans_in
from questwright.sources.model import Locator, Source, SourceAt, Steps
from questwright.sources.positions import Span, span_at, steps_at

Extent = tuple[int, int]
"""The offsets at which some characters start and end."""


@dataclass(frozen=True)
class Document:
    path: Path
    uri: str
    text: str
    codec: PositionCodec
    mark: str = ""
    """A byte-order mark before the text, if the editor counts it as a character."""

    @cached_property
    def _line_starts(self) -> list[int]:
        """The protocol has these three line ends. `str.splitlines`, which pygls uses, has more."""
        return [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.text))]

    def _line(self, number: int) -> str:
        start, end, *_ = [*self._line_starts[number : number + 2], len(self.text)]
        return self.text[start:end].rstrip("\r\n")

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._line_starts):
            return len(self.text)
        line = self._line(position.line)
        units = position.character - (0 if position.line else self.codec.client_num_units(self.mark))
        inside = types.Position(0, max(0, min(units, self.codec.client_num_units(line))))
        return (
            self._line_starts[position.line] + self.codec.position_from_client_units([line], inside).character
        )

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._line_starts, offset) - 1
        before = ("" if line else self.mark) + self.text[self._line_starts[line] : offset]
        return types.Position(line, self.codec.client_num_units(before))

    def range(self, extent: Extent) -> types.Range:
        return types.Range(self.position(extent[0]), self.position(extent[1]))

    def location(self, extent: Extent) -> types.Location:
        return types.Location(self.uri, self.range(extent))

    def extent_of_place(self, place: Place) -> Extent:
        if place.cell:
            return self._cell(place.line - 1, place.column - 1)
        number = min(place.line, len(self._line_starts)) - 1
        line, start = self._line(number), self._line_starts[number]
        first, last = (_as_typed(line, place.column - 1 + width) for width in (0, place.width))
        return start + first, start + last

    def _cell(self, row: int, column: int) -> Extent:
        if row >= len(self._cells):
            return 0, 0
        cells = self._cells[row]
        return cells[column] if column < len(cells) else (cells[-1][1], cells[-1][1])

    @cached_property
    def _cells(self) -> list[list[Extent]]:
        if is_csv(self.path.name):
            with contextlib.suppress(QuestwrightError):
                return [[(c.start, c.end) for c in row] for row in CsvCells(self.text, self.path.name).rows]
        return []

    @property
    def is_grid(self) -> bool:
        return is_csv(self.path.name) or is_workbook(self.path.name)

    @cached_property
    def spans(self) -> Span | None:
        """None for a spreadsheet, and for a text that cannot be read."""
        with contextlib.suppress(QuestwrightError):
            return None if self.is_grid else spans_in(self.text, self.path.name)
        return None

    def steps_at(self, offset: int) -> Steps:
        return steps_at(self.spans, offset) if self.spans else ()

    def span_at(self, steps: Steps) -> Span | None:
        return span_at(self.spans, steps) if self.spans else None

    def extent_of(self, at: SourceAt) -> Extent:
        """Return the whole of a value, or its key. One that was not written has the nearest above it."""
        if span := self.span_at(at.steps):
            if at.on_key and span.key:
                return span.key
            return span.start, span.start + len(self.text[span.start : span.end].rstrip())
        if at.source not in self._locators:
            self._locators[at.source] = at.source.locator()
        return self.extent_of_place(self._locators[at.source](at))

    @cached_property
    def _locators(self) -> dict[Source, Locator]:
        return {}

    def replacing(self, extent: Extent, words: str) -> types.TextEdit:
        """Return the edit that puts words in a value, which gets quotes if they would otherwise end it."""
        steps = self.steps_at(extent[0])
        span, holder = self.span_at(steps), self.span_at(steps[:-1])
        if span and holder and span.inner is None and span.start <= extent[0]:
            opening = self.text[span.start : span.start + 1]
            value = self.text[span.start : extent[0]] + words + self.text[extent[1] : span.end]
            if opening in ('"', "'"):
                words = on_one_line(words, in_brackets=False, quote=opening)[1:-1]
            elif opening not in (">", "|") and not words.isdecimal():
                value = " ".join(value.split())
                written = on_one_line(value, in_brackets=self.text[holder.start] in "[{")
                if written != value:
                    extent, words = (span.start, max(span.end, extent[1])), written
        return types.TextEdit(self.range(extent), words)


def _as_typed(line: str, column: int) -> int:
    """Readers count columns with accents composed. Return the column as typed."""
    if line.isascii():
        return min(column, len(line))

    def length_as_read(end: int) -> int:
        return len(unicodedata.normalize("NFC", line[:end]))

    return bisect_right(range(len(line) + 1), column, key=length_as_read) - 1
