"""Text within a line: words, icons, emphasis and links.

In any string `[name]` prints that icon, `[[` prints a bracket, and a line feed starts a new line. An
author's `Text` keeps its address as long as it is put in a list and not pasted into another string.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from questwright.phrasebook import Phrasebook
from questwright.records import NOWHERE, At, Text

_TOKEN = re.compile(r"\[\[|\[([a-z0-9]+(?:-[a-z0-9]+)*)\]")
BLANK = re.compile(r"\{\{|\{([^{}\n]{1,100})\}")
"""A `{name}` in a template, or `{{` for a brace."""
BULLET = "•"
_BEFORE_ICON = re.compile(r"(?:(?<!\S)\S{1,12}|[-+−]?\d{1,6})$|(?:(?<!\S)\S{0,5}\d|\d{1,6}) $")
_NO_BREAK_SPACES = ("\u00a0", "\u202f")
_AFTER_ICON = re.compile(r"[\u00a0\u202f]?\S{1,12}(?!\S)|[\u00a0\u202f]$|[\d.,:;!?)。、]{1,6}")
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


@dataclass(frozen=True, slots=True)
class Filled:
    """An author's text with a value in each `{name}`. Its markup may run across the blanks."""

    template: str
    values: Mapping[str, "Inline"]


@dataclass(frozen=True, slots=True)
class DieTable:
    """What happens on each result of a die, set as a table within the text."""

    rows: Sequence[tuple[str, "Inline"]]
    in_words: "Inline"
    """The same as lines of text, for where there can be no table."""


Inline: TypeAlias = (
    str
    | int
    | Icon
    | Verbatim
    | Strong
    | Emphasis
    | Link
    | Boxes
    | Filled
    | DieTable
    | Sequence["Inline"]
    | None
)


class LineStart(NamedTuple):
    """A new paragraph, or with a marker an item of a list."""

    marker: str
    depth: int
    """How many lists it stands in."""
    row: bool = False
    """It is a row of a die table, whose marker is the results."""


class Run(NamedTuple):
    """A stretch of words in one style, or one icon, or some boxes."""

    text: str = ""
    icon: str | None = None
    strong: bool = False
    emphasis: bool = False
    link: Link | None = None
    boxes: int = 0
    at: At = NOWHERE
    starts: LineStart | None = None
    """Only on a run that is one line feed."""
    glued: bool = False
    """No line may end before it."""


ReadMarkup: TypeAlias = Callable[[str], Sequence[Run]]


def as_typed(text: str) -> Sequence[Run]:
    return [Run(text)]


def printable(text: str) -> str:
    """Return text with one kind of line end, and without the control characters that no page can hold."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub("", _LINE_END.sub("\n", text)).replace("\t", " ")


def runs(text: Inline, icons: Container[str], read: ReadMarkup = as_typed) -> Iterable[Run]:
    """Flatten inline text. A token that names none of `icons` stays as it was typed."""
    return _Flattener(icons, read, tables=True).runs(text, Run())


@dataclass(frozen=True, slots=True)
class _Flattener:
    icons: Container[str]
    read: ReadMarkup
    tables: bool

    def runs(self, text: Inline, style: Run) -> Iterable[Run]:
        match text:
            case str():
                return self._words(text, style)
            case None:
                return ()
            case int():
                return [style._replace(text=str(text))]
            case Icon(name):
                return [
                    style._replace(icon=name) if name in self.icons else style._replace(text=printable(name))
                ]
            case Verbatim(words):
                return [style._replace(text=printable(words), at=getattr(words, "at", NOWHERE))]
            case Strong(inner):
                return self.runs(inner, style._replace(strong=True))
            case Emphasis(inner):
                return self.runs(inner, style._replace(emphasis=True))
            case Link(inner):
                return self.runs(inner, style._replace(link=text))
            case Boxes(count):
                return [style._replace(boxes=count)] if count > 0 else ()
            case Filled():
                return self._filled(text, style)
            case DieTable():
                return self._table(text, style) if self.tables else self.runs(text.in_words, style)
        return (run for part in text for run in self.runs(part, style))

    def _words(self, text: str, style: Run) -> Iterator[Run]:
        at = text.at if isinstance(text, Text) else style.at
        for read in self.read(text):
            strong, emphasis = style.strong or read.strong, style.emphasis or read.emphasis
            run = Run(read.text, strong=strong, emphasis=emphasis, link=style.link, at=at, starts=read.starts)
            yield from [run] if run.starts else _tokens(run.text, self.icons, run)

    def _filled(self, text: Filled, style: Run) -> Iterator[Run]:
        for run in self.runs(text.template, style):
            position = 0
            for blank in BLANK.finditer(run.text):
                yield run._replace(text=run.text[position : blank.start()] + ("" if blank[1] else "{"))
                yield from self.runs(text.values.get(blank[1]), run._replace(text=""))
                position = blank.end()
            yield run._replace(text=run.text[position:])

    def _table(self, table: DieTable, style: Run) -> Iterator[Run]:
        for results, outcome in table.rows:
            yield Run("\n", starts=LineStart(results.replace("-", "–"), 1, row=True))
            # A cell holds lines, and no further lists or tables.
            cell = _Flattener(self.icons, self.read, tables=False).runs(outcome, style)
            yield from (run._replace(starts=None) for run in cell)
        yield Run("\n", starts=LineStart("", 0))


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
        yield style._replace(text="", icon=token[1])
        words = ""
    if words := words + text[position:]:
        yield style._replace(text=words)


def kept_with_icons(found: Sequence[Run]) -> list[Run]:
    """Glue each icon to the count before it, and to a short word that is joined to it."""
    result: list[Run] = []
    for run in found:
        before = result[-1] if result else Run()
        if before.starts and not run.starts:
            run = run._replace(text=run.text.lstrip("\n "))
            if not (run.text or run.icon or run.boxes):
                continue
        is_joined = before.glued and before.text in _NO_BREAK_SPACES
        if run.icon and (tail := _BEFORE_ICON.search(before.text, max(0, len(before.text) - 13))):
            pieces = (before.text[: tail.start()], tail[0].replace(" ", "\u00a0"))
            result[-1:] = [before._replace(text=piece, glued=False) for piece in pieces if piece]
            result.append(run._replace(glued=True))
        elif run.icon and is_joined:
            result.append(run._replace(glued=True))
        elif (before.icon or is_joined) and (head := _AFTER_ICON.match(run.text)):
            result.append(run._replace(text=head[0], glued=True))
            if rest := run.text[head.end() :]:
                result.append(run._replace(text=rest))
        else:
            result.append(run)
    return result


class _AnyName:
    def __contains__(self, name: object) -> bool:
        return True


def plain(text: Inline, read: ReadMarkup = as_typed) -> str:
    """Return the words alone, with each icon as its name: for titles, labels and sorting."""
    found = _Flattener(_AnyName(), read, tables=False).runs(text, Run())
    return "".join(run.icon.replace("-", " ") if run.icon else run.text for run in found)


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
