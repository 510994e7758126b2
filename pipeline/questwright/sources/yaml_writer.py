"""Plain values as tidy YAML, such as a careful author types, that reads back the same."""

import math
import re
from collections.abc import Iterator, Mapping

from questwright.records import Json

WIDTH = 100
_FLOW_DEPTH = 3
_FLOW_KEYS = 5
_LONGEST_PLAIN_KEY = 120
_WORDS_OF_YAML = frozenset({"null", "true", "false", "yes", "no", "on", "off", "y", "n", "<<", "="})
_LIKE_A_NUMBER = re.compile(r"[-+.\d][-+.:_\deE]*|[-+]?0[box]\w+|[-+]?\.(?i:inf|nan)|\d{4}-\d\d?-\d\d?.*")
_RANGE = re.compile(r"[1-9]\d*-[1-9]\d*")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def to_yaml(document: Mapping[str, Json], comment: str = "") -> str:
    """Return the text of a source file, with `comment` above it.

    Short values share a line, prose is folded, and a blank line parts the records that take several lines.
    """
    printable = ("".join(filter(str.isprintable, line)) for line in comment.splitlines())
    lines = [f"# {line}".rstrip() for line in printable] + [""] * bool(comment)
    spaced = False
    for key, value in document.items():
        member = list(_member(key, value, 0))
        if spaced and lines[-1]:
            lines.append("")
        lines += member
        spaced = "" in member
    return "\n".join(lines if document else [*lines, "{}"]) + "\n"


def to_flow(value: Json) -> str:
    """Return a value on one line."""
    return _flow(value)


def to_cell(value: Json) -> str:
    """Return a value on one line if it is short, and else on several."""
    line = _flow(value)
    return line if len(line) <= WIDTH or not isinstance(value, list) else "\n".join(_block(value, 0))


def _member(key: object, value: Json, indent: int) -> Iterator[str]:
    name = _scalar(key, flow=False)
    if len(name) > _LONGEST_PLAIN_KEY:
        yield f"{' ' * indent}? {name}"
        name = ""
    head = f"{' ' * indent}{name}:"
    if (line := _one_line(value, WIDTH - len(head) - 1, records=indent == 0)) is not None:
        yield f"{head} {line}"
    elif isinstance(value, str):
        yield f"{head} >-"
        yield from _folded(value, indent + 2)
    else:
        yield head
        yield from _block(value, indent + 2)


def _block(value: Json, indent: int) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _member(key, item, indent)
        return
    items = [list(_item(item, indent)) for item in value]
    spaced = (indent == 2 and any(len(lines) > 1 for lines in items)) or (
        indent == 6 and len(items) > 3 and sum(map(len, items)) > 5 * len(items)
    )
    for index, lines in enumerate(items):
        if index and spaced:
            yield ""
        yield from lines


def _item(value: Json, indent: int) -> Iterator[str]:
    dash = f"{' ' * indent}- "
    lone_key = isinstance(value, Mapping) and len(value) == 1
    if not lone_key and (line := _one_line(value, WIDTH - len(dash))) is not None:
        yield dash + line
    elif isinstance(value, str):
        yield f"{dash}>-"
        yield from _folded(value, indent + 2)
    else:
        first, *rest = _block(value, indent + 2)
        yield dash + first[len(dash) :]
        yield from rest


def _one_line(value: Json, room: int, records: bool = False) -> str | None:
    """Return the value as it fits on one line, or None if it should take several."""
    if not isinstance(value, Mapping | list | tuple):
        line = _scalar(value, flow=False)
        wants_folding = isinstance(value, str) and (len(line) > room or "\n" in value)
        return None if wants_folding and _can_fold(value) else line
    if not value:
        return "{}" if isinstance(value, Mapping) else "[]"
    if records and not isinstance(value, Mapping) and isinstance(value[0], Mapping):
        return None
    if not _suits_flow(value, _FLOW_DEPTH):
        return None
    line = _flow(value)
    return line if len(line) <= room else None


def _suits_flow(value: Json, depth: int) -> bool:
    """Sentences and deep or wide structures read better as blocks."""
    if isinstance(value, Mapping):
        inner = depth - (len(value) > 1)
        return inner >= 0 and len(value) <= _FLOW_KEYS and all(_suits_flow(v, inner) for v in value.values())
    if isinstance(value, list | tuple):
        return depth > 0 and len(value) <= WIDTH and all(_suits_flow(item, depth - 2) for item in value)
    return not isinstance(value, str) or not (" " in value and value.endswith((".", "!", "?", "…")))


def _flow(value: Json, in_list: bool = False) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_scalar(key, flow=True)}: {_flow(item)}" for key, item in value.items())
        return pairs if in_list and len(value) == 1 else f"{{{pairs}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(_flow(item, in_list=True) for item in value)}]"
    return _scalar(value, flow=True)


def _scalar(value: object, flow: bool) -> str:
    if isinstance(value, str):
        return value if _can_be_plain(value, flow) else f'"{"".join(map(_escaped, value))}"'
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float) and math.isfinite(value):
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    raise TypeError(f"YAML sources hold only JSON values, not {value!r}")


def _can_be_plain(text: str, flow: bool) -> bool:
    if not text or text != text.strip() or not text.isprintable() or text[0] in "-?:,[]{}#&*!|>'\"%@`~":
        return False
    if text.lower() in _WORDS_OF_YAML or text.startswith("..."):
        return False
    if _LIKE_A_NUMBER.fullmatch(text) and not _RANGE.fullmatch(text):
        return False
    if flow and any(mark in text for mark in ",[]{}:?"):
        return False
    return not (": " in text or " #" in text or text.endswith(":"))


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isprintable():
        return character
    return f"\\u{ord(character):04X}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08X}"


def _can_fold(text: str) -> bool:
    if text != text.strip() or not (" " in text or "\n" in text):
        return False
    return all(
        line == line.strip() and line.replace("\xa0", "").replace("\u202f", "").isprintable()
        for line in text.split("\n")
    )


def _folded(text: str, indent: int) -> Iterator[str]:
    """A line break in the text is a blank line here, and a single space may become a line break."""
    margin = " " * indent
    for number, paragraph in enumerate(text.split("\n")):
        if number:
            yield ""
        line = ""
        for word in re.split(r"(?<=\S) (?=\S)", paragraph):
            if line and indent + len(line) + 1 + len(word) > max(WIDTH, indent + 40):
                yield margin + line
                line = word
            else:
                line = f"{line} {word}" if line else word
        if line:
            yield margin + line
