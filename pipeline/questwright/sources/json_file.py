"""JSON as plain values."""

import json
import math
import re
from functools import partial
from itertools import accumulate, islice

from questwright import limits
from questwright.records import Json
from questwright.sources.checks import DUPLICATE_KEY, SYNTAX
from questwright.sources.excess import too_deep, too_many_values
from questwright.sources.model import Reading, Source, SourceError, fault
from questwright.sources.positions import Lines, Span, locate
from questwright.sources.text import decode_text

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s,:"\[\]{{}}]+')
_BRACKET = re.compile(rf"{_STRING}|([\[\]{{}}])")
_DEEPER = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEEPER)
_LONGEST_NUMBER = 40
_STRICT = "JSON has no comments, and no comma after the last item."
_WORDINGS = (
    ("property name", "a key in double quotes should come here", _STRICT),
    ("trailing comma", "a key in double quotes should come here", _STRICT),
    ("',' delimiter", "a comma or a closing bracket is missing before this", None),
    ("':' delimiter", "a colon is missing after the key", None),
    ("Unterminated", "this quote is never closed", None),
    ("control character", "text in JSON cannot hold a line break or a tab", "Close the quote, or write \\n."),
    ("escape", "a backslash starts a special character", "Write it twice."),
    ("Extra data", "something follows the end of the data", "Look for a bracket that closes too soon."),
)  # fmt: skip


def read_json(data: bytes, file: str, encoding: str | None = None) -> Reading:
    lines = Lines(file, decode_text(data, file, encoding))

    def spans() -> tuple[Lines, Span]:
        again = Lines(file, decode_text(data, file, encoding))
        return again, json_spans(again.text, [])

    reading = Reading(Source(file, lambda: partial(locate, *spans())), None)
    if not lines.text.strip():
        return reading
    _check_size(lines)

    def first_of_each(pairs: list[tuple[str, Json]]) -> Json:
        mapping = dict(pairs)
        if len(mapping) == len(pairs):
            return mapping
        reading.whole = False
        return dict(reversed(pairs))

    try:
        reading.value = json.loads(
            lines.text,
            object_pairs_hook=first_of_each,
            parse_constant=_number,
            parse_float=_number,
            parse_int=_number,
        )
    except json.JSONDecodeError as error:
        raise _worded(error, lines) from None
    except ValueError as error:
        token = next(token for token in _TOKEN.finditer(lines.text) if token[0].startswith(error.args[0]))
        raise SourceError(
            SYNTAX, "this is not a number that can be used", lines.place(*token.span())
        ) from None
    _check_surrogates(lines)
    if not reading.whole:
        repeated: list[tuple[str, tuple[int, int], tuple[int, int]]] = []
        json_spans(lines.text, repeated)
        for key, first, again in repeated:
            message, hint = f'the key "{key}" is given twice', "Keep one, or join their values."
            reading.faults.append(
                fault(DUPLICATE_KEY, message, lines.place(*again), hint, [lines.place(*first)])
            )
    return reading


def _number(written: str) -> int | float:
    if len(written) > _LONGEST_NUMBER or not math.isfinite(number := float(written)) or abs(number) >= 1e15:
        raise ValueError(written)
    return int(number) if number.is_integer() else number


def _check_size(lines: Lines) -> None:
    """Measure the punctuation alone, since the parser would build everything before it could be asked."""
    strings_most = 2 * limits.VALUES + 1
    bare, strings = re.subn(_STRING, "", lines.text, count=strings_most)
    if strings == strings_most or bare.count(",") >= limits.VALUES:
        raise too_many_values(lines, 0)
    brackets = bare.encode().translate(None, _NOT_BRACKETS)[: 2 * limits.VALUES + 1]
    for index, depth in enumerate(accumulate(map(_DEEPER.__getitem__, brackets))):
        if depth > limits.NESTING:
            tokens = (token for token in _BRACKET.finditer(lines.text) if token[1])
            raise too_deep(lines, next(islice(tokens, index, None)).start())
    if len(brackets) > 2 * limits.VALUES:
        raise too_many_values(lines, 0)


def _check_surrogates(lines: Lines) -> None:
    if "\\ud" not in lines.text and "\\uD" not in lines.text:
        return
    escapes = r"\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\."
    for escape in re.finditer(escapes, lines.text, re.IGNORECASE):
        if escape[1]:
            raise SourceError(
                SYNTAX,
                "this is half of a character",
                lines.place(*escape.span()),
                "Type the character itself.",
            )


def _worded(error: json.JSONDecodeError, lines: Lines) -> SourceError:
    place = lines.place(error.pos)
    if error.pos >= len(lines.text.rstrip()):
        end = lines.place(len(lines.text.rstrip()) - 1)
        return SourceError(
            SYNTAX, "the file ends before its brackets are closed", end, "It may have been cut short."
        )
    if lines.text.startswith(("//", "/*", "#"), error.pos):
        return SourceError(
            SYNTAX, "JSON cannot hold a comment", place, "Delete it. YAML files may have comments."
        )
    for words, message, hint in _WORDINGS:
        if words in error.msg:
            return SourceError(SYNTAX, message, place, hint)
    hint = "Text needs double quotes, and the last item has no comma after it."
    return SourceError(SYNTAX, "a value should come here", place, hint)


def json_spans(text: str, repeated: list[tuple[str, tuple[int, int], tuple[int, int]]]) -> Span:
    """Find every value of valid JSON, and note each key that comes twice."""
    tokens = _TOKEN.finditer(text)

    def span_of(token: re.Match[str]) -> Span:
        span = Span(*token.span())
        if token[0] in "[{":
            inner: dict[str | int, Span] = {}
            span.inner = inner
            while (item := next(tokens))[0] not in "]}":
                if token[0] == "[":
                    inner[len(inner)] = span_of(item)
                    continue
                key, value = json.loads(item[0]), span_of(next(tokens))
                value.key = item.span()
                if (first := inner.setdefault(key, value)) is not value and first.key:
                    repeated.append((key, first.key, value.key))
            span.end = item.end()
        return span

    first = next(tokens, None)
    return span_of(first) if first else Span(0, 0)
