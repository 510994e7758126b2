"""Giving each unquoted value the type that its schema wants, and noting the values with annotations."""

import math
import re
import unicodedata
from dataclasses import dataclass

from questwright import limits
from questwright.diagnostics import Diagnostic
from questwright.records import Json
from questwright.schema.shapes import Shape, Shapes
from questwright.sources.grid import numbered
from questwright.sources.model import Cell, CutText, Plain, Row, SourceError, Steps, fold
from questwright.sources.yaml_file import read_yaml

_WHOLE = re.compile(r"[-+]?[0-9]{1,15}(\.0*)?")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.000")
"""One in some countries, and a thousand in others."""
_SHORT, _MANY = 16, 200
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_ANYTHING = Shapes({}).of([])
_LONG_FORM = re.compile(r"""[\[{#]|-\s|["']?[a-z-]+["']?\s*:""")
"""How a cell of rules starts if it is YAML, and not sentences."""
_BY_LANGUAGE = re.compile(r"\{\s*[a-z]{2,3}(-\w+)*: .*\}", re.DOTALL)


@dataclass(slots=True)
class Annotated:
    """A value whose shape has annotations. `holder` is the object or list that it stands in."""

    steps: Steps
    shape: Shape
    value: Json
    holder: Json
    on_key: bool = False


class TypedRecord:
    """One record, read by its shape. A `trial` follows every branch, to learn which of them apply.

    With `as_written`, a value that may be text stays text unless it is a number written in the plainest way.
    """

    def __init__(self, raw: Json, shape: Shape, *, trial: bool = False, as_written: bool = False) -> None:
        self._trial, self._as_written = trial or as_written, as_written
        self.annotated: list[Annotated] = []
        self.cuts: list[tuple[Steps, CutText]] = []
        self.unreadable: list[tuple[Steps, Diagnostic]] = []
        """Cells that are not the YAML that they should be."""
        self.defaults: list[tuple[Json, Shape]] = []
        self.crowded: list[tuple[Steps, dict[str, Json], Shape]] = []
        """Objects with many keys of the author's choosing, and the shape of those keys."""
        self._steps: list[str | int] = []
        self.value = self._read(raw, shape, None)

    def _read(self, raw: Json, shape: Shape, holder: Json) -> Json:
        if type(raw) is dict and shape.simple:
            return self._object(raw, shape)
        if shape.branches and not self._trial:
            shape = shape.narrowed(TypedRecord(raw, shape, trial=True).value)
        if type(raw) is Cell:
            raw = self._cell(raw, shape)
        elif type(raw) is Row:
            raw = _row(raw, shape)
        value: Json
        if isinstance(raw, str):
            value = str(raw) if shape.only_text or type(raw) is str else _scalar(raw, shape)
            if self._as_written and (not shape.types or "string" in shape.types):
                value = _as_written(raw, value, shape)
            if type(value) is str:
                value = value.strip()
                if not value.isascii():
                    value = unicodedata.normalize("NFC", value)
                if type(raw) is CutText and ("x-text" in shape.notes or not shape.notes):
                    self.cuts.append((tuple(self._steps), raw))
        elif isinstance(raw, dict):
            value = self._object(raw, shape)
        elif isinstance(raw, list):
            value = self._list(raw, shape)
        else:
            value = raw
        if shape.notes and self._steps:
            self.annotated.append(Annotated(tuple(self._steps), shape, value, holder))
        return value

    def _list(self, raw: list[Json], shape: Shape) -> Json:
        value: list[Json] = []
        steps, inner = self._steps, shape.item(0)
        steps.append(0)
        for index, item in enumerate(raw):
            steps[-1] = index
            if shape.positional:
                inner = shape.item(index)
            plain = type(item) is dict and inner.simple
            value.append(self._object(item, inner) if plain else self._read(item, inner, value))
        steps.pop()
        return value

    def _object(self, raw: dict[str, Json], shape: Shape) -> Json:
        value: dict[str, Json] = {}
        steps, members = self._steps, shape.members
        names = shape.names if shape.names and "x-ref" in shape.names.notes else None
        for key, item in raw.items():
            member = members.get(key) or shape.member(key)
            # Most values are a number or a word that this field has held before.
            if (form := type(item)) is Plain and item in member.scalars and not names:
                value[key] = member.scalars[item]
                continue
            steps.append(key)
            if not member.simple:
                value[key] = self._read(item, member, value)
            elif form is list:
                value[key] = self._list(item, member)
            elif form is dict:
                value[key] = self._object(item, member)
            else:
                value[key] = self._read(item, member, value)
                if form is Plain and len(item) < _SHORT and len(member.scalars) < _MANY:
                    member.scalars[item] = value[key]
            if names:
                self.annotated.append(Annotated(tuple(steps), names, key, value, on_key=True))
            steps.pop()
        if shape.names and len(raw) > limits.WRONG_KEYS:
            self.crowded.append((tuple(steps), value, shape.names))
        if shape.defaults:
            self.defaults.append((value, shape))
        return value

    def _cell(self, cell: Cell, shape: Shape) -> Json:
        if "x-text" in shape.notes:
            as_yaml = bool(_BY_LANGUAGE.fullmatch(cell))
        elif shape.get("x-sentences") or shape.item(0).get("x-sentences"):
            as_yaml = bool(_LONG_FORM.match(cell))
        elif "string" in shape.types:
            as_yaml = bool(shape.types & {"array", "object"}) and cell[0] in "[{"
        else:
            as_yaml = bool(shape.types & {"array", "object"})
        if not (as_yaml or cell.is_yaml):
            if "array" in shape.types and "," in cell and "x-card-numbers" in shape.notes:
                return [Plain(part.strip()) for part in cell.split(",")]
            if self._as_written:
                wants_text = not shape.types or "string" in shape.types
            else:
                wants_text = bool(shape.types) and not shape.types & {"integer", "number", "boolean"}
            return Plain(cell.shown) if cell.shown and wants_text else cell
        bare_list = shape.types == {"array"} and not cell.startswith(("[", "- "))
        try:
            reading = read_yaml((_bracketed(cell, shape) if bare_list else cell).encode(), "", aliases=False)
        except SourceError as error:
            faults = [error.diagnostic]
        else:
            if not (faults := reading.faults):
                return reading.value
        self.unreadable.append((tuple(self._steps), faults[0]))
        return None


def untyped(raw: Json) -> Json:
    """Read a value that has no schema."""
    return TypedRecord(raw, _ANYTHING, as_written=True).value


def _bracketed(cell: str, shape: Shape) -> str:
    """Return a list that has no brackets as YAML. Commas part its items, and so do the ends of lines."""
    text, *lines = (line.strip() for line in cell.split("\n") if line.strip())
    of_objects, unclosed = "object" in shape.item(0).types, _unclosed(text)
    pieces = [text]
    for line in lines:
        goes_on = any(unclosed) or pieces[-1].endswith((",", ":")) or (of_objects and ": " not in line)
        pieces += ["\n" if goes_on or line.startswith(",") else ",\n", line]
        brackets, quotes = _unclosed(line)
        unclosed = unclosed[0] + brackets, (unclosed[1] + quotes) % 2
    return f"[{''.join(pieces)}]"


def _unclosed(line: str) -> tuple[int, int]:
    return sum(map(line.count, "[{")) - sum(map(line.count, "]}")), line.count('"') % 2


def _as_written(raw: str, value: Json, shape: Shape) -> Json:
    """Undo a reading that would lose what was typed, such as the zeros of 007 or the sign of +2."""
    if type(value) in (int, float) and str(value) != raw:
        return str(raw)
    if "number" in shape.types and _DECIMAL.fullmatch(raw) and str(float(raw)) == raw:
        return float(raw)
    if type(value) is bool and not shape.types and raw.lower() not in ("true", "false"):
        return str(raw)
    return value


def _row(row: Row, shape: Shape) -> Json:
    if "array" in shape.types and (items := numbered(row)) is not None:
        return items
    known = {fold(key): key for key in shape.keys}
    return {
        known.get(fold(heading), _language(heading) if "x-text" in shape.notes else heading): cell
        for heading, cell in row.items()
    }


def _language(heading: str) -> str:
    family, dash, region = heading.partition("-")
    return family.lower() + dash + region


def _is_judged(number: float, shape: Shape) -> bool:
    """Say whether a decimal that may also be text is a listed number, or one outside the limits."""
    least, most = shape.get("minimum"), shape.get("maximum")
    outside = (least is not None and number < least) or (most is not None and number > most)
    return outside or number in (shape.get("enum") or ())


def _scalar(raw: str, shape: Shape) -> Json:
    types = shape.types
    if not raw:
        return None
    if (not types or "integer" in types or "number" in types) and not _THOUSANDS.fullmatch(raw):
        if _WHOLE.fullmatch(raw):
            return int(raw.partition(".")[0])
        number = float(raw) if _DECIMAL.fullmatch(raw) else math.inf
        if abs(number) < 1e15 and ("string" not in types or _is_judged(number, shape)):
            return int(number) if number.is_integer() else number
    if ("boolean" in types or (not types and len(raw) > 3)) and raw.lower() in _TRUTH:
        return _TRUTH[raw.lower()]
    if raw in ("null", "~") and ("null" in types or "string" not in types):
        return None
    return str(raw)
