"""New values as YAML, in the style of the place where they will stand. Lines end with a line feed."""

import json
import re
import textwrap

from questwright.editing.yaml_nodes import Node
from questwright.records import Json
from questwright.sources.yaml_writer import WIDTH, to_flow, to_yaml

_NOT_PLAIN = re.compile(
    r"""^[\s\-?:,\[\]{}#&*!|>'"%@`]|\s$|:(\s|$)|\s#|^$|^[-+.]?[0-9][0-9_.]*(e[-+]?[0-9]+)?$"""
    r"|^(true|false|yes|no|on|off|null|~|<<|=|\.\.\..*)$",
    re.IGNORECASE,
)
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
_SPACES_THAT_PRINT = re.compile("[\xa0\u202f]")


def _printable(text: str) -> bool:
    return _SPACES_THAT_PRINT.sub("", text).isprintable()


def on_one_line(value: Json, *, in_brackets: bool, quote: str = "") -> str:
    """Keep the `quote` that is there, if the text allows."""
    if not isinstance(value, str) or not _printable(value):
        return to_flow(value)
    if quote == "'":
        return "'" + value.replace("'", "''") + "'"
    if quote == '"' or _NOT_PLAIN.search(value) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(value)):
        return json.dumps(value, ensure_ascii=False)
    return value


def can_be_block(text: str) -> bool:
    lines = text.split("\n")
    return bool(text) and text == text.strip() and all(_printable(x) and x == x.strip() for x in lines)


def block_lines(text: str, style: str, indent: int, width: int = WIDTH) -> str:
    """Return what follows the line with `>` or `|`."""
    if style == "|":
        lines = text.split("\n")
    else:
        lines = []
        for paragraph in text.split("\n"):
            if lines:
                lines.append("")
            lines += _folded(paragraph, max(width - indent, 40))
    return textwrap.indent("\n".join(lines), " " * indent)


def _folded(paragraph: str, room: int) -> list[str]:
    """Only a single space may become a line end, since that is what it reads back as."""
    lines: list[str] = []
    for word in re.split(r"(?<=\S) (?=\S)", paragraph) if paragraph else ():
        if lines and len(lines[-1]) + 1 + len(word) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def after_key(value: Json, column: int, key_length: int) -> str:
    """Return what follows the colon of a key that stands at a column of a block."""
    if not isinstance(value, str | list | dict):
        return f" {to_flow(value)}"
    if isinstance(value, str):
        if can_be_block(value) and ("\n" in value or column + key_length + len(value) > WIDTH):
            return f" >-\n{block_lines(value, '>', column + 2)}"
        return f" {on_one_line(value, in_brackets=False)}"
    if isinstance(value, list) and any(map(_is_part, value)):
        return "".join(f"\n{' ' * (column + 2)}-{after_dash(item, column + 2, None)}" for item in value)
    key = "k" * (column + key_length)
    return _indented(to_yaml({key: value}).removeprefix(f"{key}:"), column)


def _is_part(item: Json) -> bool:
    """An entry or an option is likely to grow, so each of its fields gets a line."""
    return isinstance(item, dict) and bool(item.keys() & {"number", "do", "prompt"})


def after_dash(value: Json, column: int, like: Node | None) -> str:
    """Return what follows the dash of an item, written as its neighbour is."""
    if isinstance(value, dict) and value and not (like and like.flow and len(to_flow(value)) < WIDTH):
        return " " + f"\n{' ' * (column + 2)}".join(
            pair(key, each, column + 2) for key, each in value.items()
        )
    return after_key(value, column, 0) if isinstance(value, str) else f" {in_brackets(value)}"


def pair(key: str, value: Json, column: int) -> str:
    return f"{on_one_line(key, in_brackets=False)}:{after_key(value, column, len(key))}"


def in_brackets(value: Json, *, bare_pair: bool = False) -> str:
    """A `bare_pair` is an item such as the one in `[goto: 3]`."""
    written = on_one_line(value, in_brackets=True)
    return written[1:-1] if bare_pair and isinstance(value, dict) and len(value) == 1 else written


def _indented(text: str, column: int) -> str:
    first, newline, rest = text.rstrip("\n").partition("\n")
    return first + newline + textwrap.indent(rest, " " * column)
