"""YAML's parser events, and its errors in an author's words."""

import contextlib
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, StreamMark, YAMLError
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.main import CParser  # type: ignore[attr-defined]

from questwright.sources.checks import SYNTAX
from questwright.sources.model import SourceError
from questwright.sources.positions import Lines

T = TypeVar("T")
Events = Iterator[Any]

_QUOTE = 'If this is text, put it in quotes: "like this".'
_INDENT = "Line it up with the others at its level. Text that starts with [ or a quote needs quotes round it."
_WORDINGS = (
    (
        "mapping values are not allowed",
        "a colon here is read as the end of a key",
        f"{_QUOTE} If it is a key, check its indentation.",
    ),
    ("cannot start any token", "a value cannot start with this character", _QUOTE),
    (
        "could not find expected ':'",
        "this line has no colon after its key",
        "Write key: value, with a space after the colon.",
    ),
    ("end of stream", "this quote is never closed", "Add the closing quote."),
    ("document indicator", "this quote is never closed", "Add the closing quote."),
    ("',' or ']'", "this list lacks a comma or its closing ]", _QUOTE),
    ("',' or '}'", "these braces lack a comma or their closing }", _QUOTE),
    (
        "escape",
        "a backslash in double quotes starts a special character",
        "Write it twice, or use single quotes.",
    ),
    (
        "hexdecimal",
        "a backslash in double quotes starts a special character",
        "Write it twice, or use single quotes.",
    ),
    ("alphabetic or numeric", "a value that starts with * or & is read as the name of an anchor", _QUOTE),
    (
        "node content",
        "a value is missing here",
        "Look for a bracket that is never closed, or a comma too many.",
    ),
    ("expected key", "this does not fit with the lines above it", _INDENT),
    ("'-' indicator", "this does not fit with the list above it", _INDENT),
)
_PASTED = (
    (
        r"^(<{7} )",
        "a merge conflict is left here",
        "Keep one version, and delete the lines of <<<, === and >>>.",
    ),
    (r"^(```)", "this line marks code in a web page or a chat", "Delete each line that starts with ```."),
    (
        r"^ *+(?:- )*+(?:-|[a-z0-9-]++:)?(\xa0)",
        "this is a no-break space, as in text copied from a web page",
        "Delete it, and type a space.",
    ),
)
"""What may be the true cause wherever the parser stops."""
_AT_THE_OPENING = ("end of stream", "document indicator", "expected ':'", "',' or")
# The C parser refuses some valid YAML 1.2 inside brackets, such as [1:30] and {t: what?}.
_WORTH_RETRYING = re.compile(r"flow|unexpected ':'")
_BETWEEN_VALUES = re.compile(r"(?<=[:,\[{])[ \t]++|(?<=\S)[ \t]++(?=[#,\]}\n]|$)")
_COLON = re.compile(" *:")
_AFTER_INDENT = re.compile(r"\S.*")
_TAB_STAND_IN = "\ufdd0"
"""Unicode keeps this for a program's own use."""
_FAILURES = (YAMLError, ValueError, OverflowError, AssertionError)
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def parse(lines: Lines, consume: Callable[[Events], T]) -> T:
    """Give the text's events to `consume`, which may be called a second time."""
    try:
        return consume(_c_events(lines.text) if CParser else _pure_events(lines.text))
    except _FAILURES as error:
        failure = error
    if CParser and _WORTH_RETRYING.search(str(failure)):
        with contextlib.suppress(*_FAILURES):
            return consume(_pure_events(lines.text))
    raise _worded(failure, lines)


def _c_events(text: str) -> Events:
    """The parser in C is several times as fast, but is not built for every Python."""
    return iter(CParser(text).get_event, None)


def _pure_events(text: str) -> Events:
    """This parser refuses any tab outside quotes, so other characters stand in for those that YAML allows."""
    if "\t" in text:
        text = _BETWEEN_VALUES.sub(lambda blanks: " " * len(blanks[0]), text)
        text = _AFTER_INDENT.sub(lambda line: line[0].replace("\t", _TAB_STAND_IN), text)
    last_end = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        if type(event) is ScalarEvent:
            event.value = event.value.replace(_TAB_STAND_IN, "\t")
            # It puts a value that is left out at whatever comes next, where an edit would spoil that.
            if event.start_mark.index == event.end_mark.index and (colon := _COLON.match(text, last_end)):
                event.start_mark = event.end_mark = StreamMark("", colon.end(), 0, 0)
        last_end = event.end_mark.index
        yield event


def _worded(error: Exception, lines: Lines) -> SourceError:
    if not isinstance(error, MarkedYAMLError):
        found = _UNPRINTABLE.search(lines.text)
        name = (
            f"an invisible control character (U+{ord(found[0]):04X})"
            if found
            else "a character that YAML lacks"
        )
        return SourceError(
            SYNTAX, f"this file holds {name}", lines.place(found.start() if found else 0), "Delete it."
        )
    problem = str(error.problem).replace("document separator", "document indicator")
    if "<block end>" in problem:  # The pure parser's words for these two.
        problem = "expected key" if "mapping" in str(error.context) else "'-' indicator"
    opening = error.context_mark and any(words in problem for words in _AT_THE_OPENING)
    offset = (error.context_mark if opening else error.problem_mark).index
    if "unknown escape" in problem and not lines.text.startswith("\\", offset):
        offset -= 1
    place = lines.place(offset)
    for pattern, message, hint in _PASTED:
        if stray := re.search(pattern, lines.text, re.MULTILINE):
            return SourceError(SYNTAX, message, lines.place(*stray.span(1)), hint)
    if "\t" in place.excerpt and place.excerpt.isspace():
        return SourceError(SYNTAX, "this line looks empty, but holds a tab", place, "Delete the tab.")
    if lines.text[offset : offset + 1] == "\t" or "tab character" in problem:
        return SourceError(SYNTAX, "YAML cannot be indented with tabs", place, "Use spaces.")
    for words, message, hint in _WORDINGS:
        if words in problem:
            return SourceError(SYNTAX, message, place, hint)
    return SourceError(SYNTAX, f"this is not valid YAML: {problem}", place, _QUOTE)
