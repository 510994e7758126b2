"""Diagnostics as text, as JSON, as GitHub annotations and as SARIF."""

import inspect
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from urllib.parse import quote

from questwright import __version__
from questwright.diagnostics.checks import Check, Severity
from questwright.diagnostics.model import Diagnostic, Place
from questwright.records import Json

Paint = Callable[[str, str], str]
"""Gives some words the look of `error`, `warning` or `frame`."""
_LONGEST_DESCRIPTION = 1024
"""What GitHub takes of a rule's description in SARIF."""
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def harmless(text: str) -> str:
    """Replace the characters that a terminal would obey and not show. Line feeds stay."""
    if text.isprintable():
        return text
    return "".join(" " if c == "\t" else "\ufffd" if c != "\n" and _obeyed(c) else c for c in text)


def _obeyed(letter: str) -> bool:
    return letter in _REORDERING or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")


def one_line(text: str) -> str:
    return harmless(text).replace("\n", " ")


def as_text(diagnostic: Diagnostic, paint: Paint = lambda words, look: words, note: str | None = None) -> str:
    places = (diagnostic.place, *diagnostic.related)
    margin = " " * max(len(place.cell or str(place.line)) for place in places)
    severity = diagnostic.severity.value
    lines = [f"{paint(f'{severity}[{diagnostic.check}]', severity)}: {one_line(diagnostic.message)}"]
    for index, place in enumerate(places):
        lines.append(f"{margin}{paint(':::' if index else '-->', 'frame')} {one_line(str(place))}")
        lines += _excerpt(place, margin, "-" if index else "^", "frame" if index else severity, paint)
    if diagnostic.hint:
        lines.append(f"{margin} {paint('=', 'frame')} hint: {one_line(diagnostic.hint)}")
    if note:
        lines.append(f"{margin} {paint('=', 'frame')} {one_line(note)}")
    return "\n".join(lines)


def _excerpt(place: Place, margin: str, mark: str, look: str, paint: Paint) -> Iterator[str]:
    if place.excerpt.strip():
        text, start = one_line(place.excerpt), place.column - place.excerpt_column
        bar, label = paint("|", "frame"), (place.cell or str(place.line)).rjust(len(margin))
        marks = mark * max(1, _width(text[start : start + place.width]))
        yield f"{margin} {bar}"
        yield f"{paint(label, 'frame')} {bar} {text}"
        yield f"{margin} {bar} {' ' * _width(text[:start])}{paint(marks, look)}"


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)
    return f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def how_to_allow(check: Check) -> str:
    if check.breaks_engine:
        return "It cannot be allowed: the content could not be played or printed."
    return (
        "Where it is meant, say so in pack.yaml:\n"
        f"  allow: [{{check: {check.name}, record: RECORD-ID, reason: Why it is meant.}}]"
    )


def as_json(diagnostic: Diagnostic) -> Json:
    return {
        "check": diagnostic.check,
        "severity": diagnostic.severity.value,
        "message": diagnostic.message,
        **_place_json(diagnostic.place),
        "hint": diagnostic.hint,
        "related": [_place_json(place) for place in diagnostic.related],
    }


def _place_json(place: Place) -> dict[str, Json]:
    cell = {"worksheet": place.worksheet, "cell": place.cell} if place.cell else {}
    return {"file": place.file, "line": place.line, "column": place.column, **cell}


def _whole_message(diagnostic: Diagnostic) -> str:
    also = [f"See also {place}" for place in diagnostic.related]
    cell = f"At {diagnostic.place}" if diagnostic.place.cell else None
    return "\n".join(map(one_line, filter(None, [diagnostic.message, diagnostic.hint, cell, *also])))


def _in_repository(file: str) -> str:
    """Return a file's path from the root of its git repository, where GitHub looks for it, if it has one."""
    path = Path(os.path.abspath(file))  # noqa: PTH100
    root = _repository_of(path.parent)
    return path.relative_to(root).as_posix() if root else file


@lru_cache(maxsize=256)
def _repository_of(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if os.path.exists(each / ".git")), None)  # noqa: PTH110


def as_github(diagnostic: Diagnostic) -> str:
    """Return a workflow command, escaped so that no text of an author's can start another."""

    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    place = diagnostic.place
    file = data(harmless(_in_repository(place.file))).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={place.line},col={place.column},title={diagnostic.check}"
    return f"::{diagnostic.severity.value} {where}::{data(_whole_message(diagnostic))}"


def as_sarif(diagnostics: Iterable[Diagnostic], checks: Mapping[str, Check]) -> Json:
    diagnostics = list(diagnostics)
    names = sorted({diagnostic.check for diagnostic in diagnostics})
    rules = [_rule(name, checks.get(name)) for name in names]
    results = [
        {
            "ruleId": diagnostic.check,
            "ruleIndex": names.index(diagnostic.check),
            "level": diagnostic.severity.value,
            "message": {"text": _whole_message(diagnostic).replace("[", "\\[").replace("]", "\\]")},
            "locations": [_location(diagnostic.place)],
            "relatedLocations": [{"id": i, **_location(p)} for i, p in enumerate(diagnostic.related, 1)],
        }
        for diagnostic in diagnostics
    ]
    tool = {"driver": {"name": "Questwright", "version": __version__, "rules": rules}}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": tool, "columnKind": "unicodeCodePoints", "results": results}],
    }


def _rule(name: str, check: Check | None) -> Json:
    doc = inspect.cleandoc(check.doc) if check else name
    what_and_why = " ".join(" ".join(doc.split("\n\n")[:2]).split())
    return {
        "id": name,
        "name": name,
        "shortDescription": {"text": (check.summary if check else name)[:_LONGEST_DESCRIPTION]},
        "fullDescription": {"text": what_and_why[:_LONGEST_DESCRIPTION]},
        "defaultConfiguration": {"level": check.severity.value if check else "warning"},
        "help": {"text": doc},
    }


def _uri(file: str) -> str:
    path = _in_repository(file)
    if PureWindowsPath(path).drive and PureWindowsPath(path).is_absolute():
        return "file:" + quote(path if path.startswith("//") else f"///{path}", safe="/:", errors="replace")
    scheme = "file://" if path.startswith("/") else ""
    return scheme + quote(path, errors="replace")


def _location(place: Place) -> Json:
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.line,
        "endColumn": place.column + max(1, place.width),
    }
    return {
        "physicalLocation": {
            "artifactLocation": {"uri": _uri(place.file)},
            "region": region,
        }
    }
