"""A short cut for tidy YAML, which most files are.

The full parser spends most of its time making an event for each value. This reads a strict subset of the
language without events, and gives up at anything else: it never reports a fault and never guesses. A
property test holds it to the full parser's results.
"""

import re
from sys import intern

from questwright.records import Json
from questwright.sources.model import Plain

_LONGEST = 2**20
_DEEPEST = 24
"""Of blocks, and of brackets within them. With `_LONGEST`, it keeps a file far inside every limit."""
_UNUSUAL = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_WORD = r"[A-Za-z0-9][A-Za-z0-9-]{0,99}+"
_KEY = rf'({_WORD}|"{_WORD}"):'
_QUOTED = r'"[^"\\]*+"'
_START = r"""(?:[^-?:,\[\]{}#&*!|>'"%@` ]|-[0-9])"""
_FOLDED = r">-\n( ++).++(?:\n++\5[^ \n].*+)*+(?!\n++\5 )"
LINE = re.compile(rf"^( *+)(?!#|$)((?:- )*+)(?:{_KEY}(?: |$))?+({_FOLDED}|.*)", re.MULTILINE)
_IS_PLAIN = re.compile(rf"{_START}(?:[^:#]++|:(?=[^ ]))*+").fullmatch
_IS_QUOTED = re.compile(_QUOTED).fullmatch
IN_BRACKETS = re.compile(
    rf"(?:{_KEY} )?+(?:({_QUOTED}|{_START}[^,\[\]{{}}:#?]*+(?<! )|\[\]|\{{\}})([\]}}]*+)(?:, |$)|([\[{{]))|.+"
)
_CLOSERS: dict[type, str] = {list: "]", dict: "}"}
_COMMON = {word: Plain(word) for word in ("", "true", "false", *map(str, range(100)))}
"""About half of a pack's values are one of these."""


class _UntidyError(Exception):
    pass


def read_tidy(text: str) -> dict[str, Json] | None:
    """Return what the full parser would, or None if it must be asked."""
    if len(text) > _LONGEST or " \n" in text or text.endswith(" "):
        return None
    if not text.replace("\n", "").isprintable() and _UNUSUAL.search(text):  # The first test is quicker.
        return None
    try:
        return _blocks(text)
    except _UntidyError:
        return None


def _blocks(text: str) -> dict[str, Json]:
    root: dict[str, Json] = {}
    outer: list[tuple[int, Json]] = []
    margin, open_key = 0, ""
    holder: Json = root
    for indent, dashes, key, rest, folded in LINE.findall(text):
        column = len(indent)
        if open_key and (column > margin or (column == margin and dashes)):
            outer.append((margin, holder))
            holder[open_key] = holder = [] if dashes else {}
            margin = column
        while column < margin or (column == margin and not dashes and type(holder) is list):
            margin, holder = outer.pop()
        if column != margin or (type(holder) is list) != bool(dashes):
            raise _UntidyError
        if dashes:
            for left in range(len(dashes) // 2, 0 if key else 1, -1):
                outer.append((margin, holder))
                holder.append(holder := [] if left > 1 else {})
                margin += 2
        if len(outer) > _DEEPEST or not (key or dashes) or (folded and len(folded) <= margin):
            raise _UntidyError
        value = _unfolded(rest, folded) if folded else _value(rest)
        if not key:
            holder.append(value)
        elif (key := intern(key.strip('"'))) in holder:
            raise _UntidyError
        else:
            holder[key] = value
        open_key = "" if rest else key
    return root


def _unfolded(written: str, indent: str) -> str:
    lines = written.replace(f"\n{indent}", "\n")[3:]
    if "\n\n" not in lines:
        return lines.replace("\n", " ")
    return re.sub("\n(\n*)", lambda breaks: breaks[1] or " ", lines)


def _value(written: str) -> Json:
    if written in _COMMON:
        return _COMMON[written]
    if written[0] in "[{":
        return _bracketed(written)
    if _IS_PLAIN(written):
        return Plain(written)
    if _IS_QUOTED(written):
        return written[1:-1]
    raise _UntidyError


def _bracketed(written: str) -> Json:
    whole: list[Json] = []
    outer: list[Json] = []
    holder: Json = whole
    for key, scalar, closers, opener in IN_BRACKETS.findall(written):
        if not (scalar or opener) or (whole and not outer):
            raise _UntidyError
        value: Json
        if (first := opener or scalar[0]) not in '[{"':
            value = _COMMON.get(scalar) or Plain(scalar)
        else:
            value = [] if first == "[" else {} if first == "{" else scalar[1:-1]
        key = key and intern(key.strip('"'))
        if type(holder) is list:
            holder.append({key: value} if key else value)
        elif key and key not in holder:
            holder[key] = value
        else:
            raise _UntidyError
        if opener:
            outer.append(holder)
            holder = value
            if len(outer) > _DEEPEST // 2:
                raise _UntidyError
        elif closers:
            for closer in closers:
                if not outer or closer != _CLOSERS[type(holder)]:
                    raise _UntidyError
                holder = outer.pop()
    if outer:
        raise _UntidyError
    return whole[0]
