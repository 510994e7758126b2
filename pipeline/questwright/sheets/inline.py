"""Text within a line: words, icons, emphasis and links.

In any string `[name]` prints that icon, `[[` prints a bracket, and a line feed starts a new line. An
author's `Text` keeps its address as long as it is put in a list and not pasted into another string.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from questwright.phrasebook import Phrasebook
from questwright.records import NOWHERE, At, Text

_TOKEN = re.compile(r"\[\[|\[([a-z0-9]+(?:-[a-z0-9]+)*)\]")
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Icon:
    """An icon of the game or the pack. One that neither has prints as its name."""

    name: str


@dataclass(frozen=True, slots=True)
class Verbatim:
    """A string in which brackets mean nothing, such as a set code or an origin."""

    text: str


@dataclass(frozen=True, slots=True)
class Strong:
    text: "Inline"


@dataclass(frozen=True, slots=True)
class Emphasis:
    text: "Inline"


@dataclass(frozen=True, slots=True)
class Link:
    """A link to an anchor in this sheet or, in HTML only, in another. With no such anchor it is plain."""

    text: "Inline"
    anchor: str = ""
    sheet: str = ""


@dataclass(frozen=True, slots=True)
class Boxes:
    """Empty boxes to tick with a pencil."""

    count: int = 1


Inline: TypeAlias = str | int | Icon | Verbatim | Strong | Emphasis | Link | Boxes | Sequence["Inline"] | None


class Run(NamedTuple):
    """A stretch of words in one style, or one icon, or some boxes."""

    text: str = ""
    icon: str | None = None
    strong: bool = False
    emphasis: bool = False
    link: Link | None = None
    boxes: int = 0
    at: At = NOWHERE


def printable(text: str) -> str:
    """Return text with one kind of line end, and without the control characters that no page can hold."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub("", _LINE_END.sub("\n", text)).replace("\t", " ")


def runs(text: Inline, icons: Container[str], style: Run = Run()) -> Iterator[Run]:  # noqa: B008
    """Flatten inline text. A token that names none of `icons` stays as it was typed."""
    match text:
        case str():
            yield from _tokens(text, icons, style._replace(at=text.at) if isinstance(text, Text) else style)
        case int():
            yield style._replace(text=str(text))
        case Icon(name):
            yield style._replace(icon=name) if name in icons else style._replace(text=printable(name))
        case Verbatim(words):
            yield style._replace(text=printable(words), at=getattr(words, "at", NOWHERE))
        case Strong(inner):
            yield from runs(inner, icons, style._replace(strong=True))
        case Emphasis(inner):
            yield from runs(inner, icons, style._replace(emphasis=True))
        case Link(inner):
            yield from runs(inner, icons, style._replace(link=text))
        case Boxes(count):
            if count > 0:
                yield style._replace(boxes=count)
        case None:
            return
        case _:
            for part in text:
                yield from runs(part, icons, style)


def _tokens(text: str, icons: Container[str], style: Run) -> Iterator[Run]:
    text, words, position = printable(text), "", 0
    for token in _TOKEN.finditer(text):
        words += text[position : token.start()]
        position = token.end()
        if token[1] is None or token[1] not in icons:
            words += token[0] if token[1] else "["
            continue
        if words:
            yield style._replace(text=words)
        yield style._replace(icon=token[1])
        words = ""
    if words := words + text[position:]:
        yield style._replace(text=words)


class _AnyName:
    def __contains__(self, name: object) -> bool:
        return True


def plain(text: Inline) -> str:
    """Return the words alone, with each icon as its name: for titles, labels and sorting."""
    return "".join(run.icon.replace("-", " ") if run.icon else run.text for run in runs(text, _AnyName()))


def joined(items: Iterable[Inline], separator: Inline = ", ") -> list[Inline]:
    """Put a separator between the items that are not empty."""
    parts: list[Inline] = []
    for item in items:
        if item or item == 0:
            parts += [separator, item] if parts else [item]
    return parts


def phrase(words: Phrasebook, key: str, count: int | None = None, /, **blanks: Inline) -> list[Inline]:
    """Fill in a phrase whose blanks are inline text, so that links and addresses survive."""
    marks = {name: f"\0{name}\0" for name in blanks}
    said = words.say(key, **marks) if count is None else words.plural(key, count, **marks)
    return [blanks[part] if index % 2 else part for index, part in enumerate(said.split("\0")) if part]
