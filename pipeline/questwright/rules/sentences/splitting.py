"""Cutting a text into sentences, and finding the rows of its die tables."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ROW = re.compile(
    r"(?i)(?:(?P<lead>on|if (?:you|they) roll|if the (?:result|roll) is)\s+"
    r"(?:a roll of\s+|a result of\s+|an?\s+)?)?"
    r"(?P<first>[0-9]{1,4})(?:(?P<between>(?:, [0-9]{1,4}){0,10}),? ?"
    r"(?P<joiner>[-–]|to|or) ?(?P<last>[0-9]{1,4})"
    r"|(?P<up>\+| or more| or higher)|(?P<down> or less| or lower))?"
    r"(?![0-9])[ \t]*(?P<mark>[-–:,.]?)\s*"
)
_AFTER_ROLL = re.compile(
    r"(?i)(?:(?:once|after|when) (?:each|all|every)\w*(?: \w+){0,2} (?:has|have) rolled"
    r"|after (?:the roll|rolling)|in (?:either|any) case|either way"
    r"|(?:regardless of|whatever) the (?:result|roll))\s*[,.:]?\s*"
)
_STOP = re.compile(
    r"(?<=\.)(?<!\.\.)\s+"
    r"|(?<=[a-z0-9]\.)(?=[A-Z])"
    r"|(?:(?<=[!?…])|(?<=\.\.\.))\s+(?=[A-Z0-9(])"
    r"|(?<=:)\s+(?=On (?:an? )?[0-9])"
    r"|(?<=[a-z]{3})(?<!On a)\s+(?=[0-9][-–][0-9] [A-Z])"
)
_ROLLS = re.compile(r"(?i)\brolls?\b")
_UNFINISHED = re.compile(r"(?i)(\b(gains?|and|suffers?|discard|entry|least)|,)$")
_OPENERS = frozenset(
    """Add After All Discard Each Gain Go If Lose On Once Otherwise Place Progress Remove Reveal Roll Shuffle
    The Then Turn When You Your""".split()
)


class Results(NamedTuple):
    """What a row of a die table is for. An open end, as in "5 or more", is None."""

    first: int | None
    last: int | None
    as_printed: bool
    """Whether it is written "On 1-3:"."""


class Sentence(NamedTuple):
    start: int
    end: int
    line: int
    row: Results | None = None
    """The row that it starts. The results themselves lie before `start`."""
    after_roll: bool = False
    """Whether words such as "After the roll:" come before it."""


def split(text: str) -> Iterator[Sentence]:
    in_table = False
    for line, (line_start, line_end) in enumerate(_lines(text)):
        for start, end in _parts(text, line_start, line_end):
            row, after = None, False
            if found := _row(text, start, end, in_table and start == line_start):
                row, start = found
            elif lead := _AFTER_ROLL.match(text, start, end):
                after, start = True, lead.end()
            in_table = (in_table and not after) or bool(row) or bool(_ROLLS.search(text, start, end))
            if start < end or row or after:
                yield Sentence(start, end, line, row, after)


def _parts(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in _STOP.finditer(text, start, end):
        if stop.start() > start:
            yield start, stop.start()
            start = stop.end()
    yield start, end


def _row(text: str, start: int, end: int, in_table: bool) -> tuple[Results, int] | None:
    """A lone number starts a row only in a table, since "1 Iron Ore" may be the end of a broken line."""
    if not (match := _ROW.match(text, start, end)):
        return None
    if not (match["lead"] or match["joiner"] in ("-", "–") or in_table or match["mark"] == ":"):
        return None
    first = int(match["first"])
    last = int(match["last"] or first)
    if match["joiner"] == "or":
        listed = [first, *map(int, re.findall("[0-9]+", match["between"])), last]
        if listed != list(range(first, last + 1)):
            return None  # "On a 1 or 6" is no run of results.
    as_printed = match[0].startswith(f"On {first}") and match["mark"] == ":"
    return Results(None if match["down"] else first, None if match["up"] else last, as_printed), match.end()


def _lines(text: str) -> list[tuple[int, int]]:
    """Return where each line starts and ends, joining those that were broken only to fit a card."""
    lines: list[tuple[int, int]] = []
    in_table, before = False, ""
    for match in re.finditer(r"\S(?:[^\r\n]*\S)?", text):
        row = _row(text, match.start(), match.end(), in_table and not _UNFINISHED.search(before[-12:]))
        in_table = in_table or bool(row) or bool(_ROLLS.search(match[0]))
        if lines and not row and _runs_on(before, match[0]):
            lines[-1] = (lines[-1][0], match.end())
        else:
            lines.append(match.span())
        before = match[0]
    return lines


def _runs_on(line: str, following: str) -> bool:
    if line[-1] in ".!?:":
        return line[-1] == "!" and following[0].islower()
    return following.split()[0].rstrip(",") not in _OPENERS
