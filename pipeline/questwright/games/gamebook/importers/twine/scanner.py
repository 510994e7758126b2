"""What reading a passage has in common in both story formats: links, HTML and plain words."""

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from html.parser import HTMLParser

from questwright.errors import DamagedFileError
from questwright.games.gamebook.importers.twine.expressions import read_assignments, string_value
from questwright.games.gamebook.importers.twine.files import Passage
from questwright.games.gamebook.importers.twine.nodes import (
    Break,
    Code,
    Goto,
    Link,
    Node,
    Return,
    Style,
    Words,
)

MOST_NESTING = 30
MOST_PIECES = 200_000
"""Of text, markup and code in a whole story, with each included passage counted where it is included."""
TAG = r"""</?[A-Za-z][\w-]*+(?:"[^"\n]{0,2000}+"|'[^'\n]{0,2000}+'|[^<>"']){0,1000}+>"""
LINK = r"\[\[(?!\[)(?:(?!\[\[|\]\])[^\n]){1,500}+\]\]"
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "hr", "blockquote", "table", "section"}
_LINES = {"div", "tr", "label", "center", "dt", "dd", "header", "footer", "button", "option", "li"}
_PREVIOUS = re.compile(r"previous\(\)|\(history:\s*\)'s last|last of \(history:\s*\)")


@dataclass
class Tally:
    """What reading all the passages has come across."""

    pieces: int = 0
    looks: int = 0
    """Macros for style, sound and timing, which are dropped."""
    shown_variables: int = 0

    def count(self, passage: Passage, pieces: int = 1) -> None:
        self.pieces += pieces
        if self.pieces > MOST_PIECES:
            raise DamagedFileError(
                f"{passage.place}: by here the story has over {MOST_PIECES:,} pieces of text and code."
            )


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.values: dict[str, str] = {}
        with suppress(AssertionError):
            self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.values = {name: value or "" for name, value in attrs}


def too_deep(passage: Passage) -> DamagedFileError:
    return DamagedFileError(f'{passage.place}: "{passage.name}" is nested more than {MOST_NESTING} deep.')


def going_to(target: str) -> Node:
    """Read a macro's argument that says which passage to go to."""
    if (name := string_value(target)) is not None:
        return Goto(name)
    return Return() if _PREVIOUS.fullmatch(target.strip()) else Code(f"go to {target}")


class Scanner:
    """A story format gives `markup`, with a named group for each sort of token, and a method for each."""

    markup: re.Pattern[str]

    def __init__(self, passage: Passage, tally: Tally, depth: int = 0) -> None:
        self.passage, self.tally, self.depth = passage, tally, depth
        self.text, self.position = passage.text, 0
        self.joining_lines = int("nobr" in passage.tags)
        self._missing: set[str] = set()

    def read(self) -> list[Node]:
        raise NotImplementedError

    def read_apart(self, text: str) -> list[Node]:
        """Read markup that stands in a string, such as a link's label."""
        with self.nested():
            return type(self)(self.passage._replace(text=text), self.tally, self.depth).read()

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > MOST_NESTING:
            raise too_deep(self.passage)
        yield
        self.depth -= 1

    def next_token(self, nodes: list[Node]) -> re.Match[str] | None:
        """Move past the next token, and add the words before it to `nodes`."""
        self.tally.count(self.passage)
        token = self.markup.search(self.text, self.position)
        if words := self.text[self.position : token.start() if token else None]:
            nodes.append(Words(html.unescape(words)))
        self.position = token.end() if token else len(self.text)
        return token

    def until(self, closer: str) -> str | None:
        """Move past a closer and return the text before it, if there is one."""
        end = -1 if closer in self._missing else self.text.find(closer, self.position)
        if end < 0:
            self._missing.add(closer)
            return None
        text, self.position = self.text[self.position : end], end + len(closer)
        return text

    def common(self, token: re.Match[str]) -> Sequence[Node]:
        """Read one of the tokens that mean the same in both formats. Any other is for looks alone."""
        source = token[0]
        match token.lastgroup:
            case "newline":
                return [Words(" ") if self.joining_lines else Break("line")]
            case "link":
                return self.link(source[2:-2])
            case "tag":
                return self._tag(source)
            case "comment":
                closer = {"<!--": "-->", "/*": "*/", "/%": "%/"}[source]
                return [Words(source)] if self.until(closer) is None else []
            case "verbatim":
                closer = {"{{{": "}}}", "<nowiki>": "</nowiki>"}.get(source, source)
                return [Words(source if (text := self.until(closer)) is None else text)]
            case "bold":
                return [Style("bold", None)]
            case "italic":
                return [Style("italic", None)]
            case "item":
                return [Break("item")]
            case "rule":
                return [Break("paragraph")]
            case "variable":
                self.tally.shown_variables += 1
                return [Words(f"({source[1:]})")]
        return []

    def link(self, inside: str) -> list[Node]:
        """Read what stands between `[[` and `]]`."""
        link, _, setter = inside.partition("][")
        if "->" in link:
            label, _, target = link.rpartition("->")
        elif "<-" in link:
            target, _, label = link.partition("<-")
        elif "|" in link:
            label, _, target = link.rpartition("|")
        else:
            label = target = link
        words = self.read_apart(string_value(label) or label) if label != target else [Words(label)]
        if re.match(r"\s*(https?://|mailto:)", target):
            return list(words)
        computed = target.strip().startswith("$") or _PREVIOUS.fullmatch(target.strip())
        return [Link(words, [*read_assignments(setter), going_to(target) if computed else Goto(target)])]

    def _tag(self, source: str) -> Sequence[Node]:
        closes = source.startswith("</")
        name = re.split(r"[^\w-]", source.lstrip("</"), maxsplit=1)[0].lower()
        if name in ("script", "style") and not closes:
            code = self.until(f"</{source[1 : len(name) + 1]}>") or ""
            return [Code(f"script {code}")] if name == "script" and code.strip() else []
        if "data-passage" in source and name not in ("audio", "video", "source", "img"):
            given = _Attributes(source).values
            if target := given.get("data-passage"):
                label = given.get("alt") if name == "area" else self.until(f"</{name}>")
                body = [*read_assignments(given.get("data-setter", "")), Goto(target)]
                return [Link(self.read_apart(label or target), body)]
        if name in ("b", "strong"):
            return [Style("bold", not closes)]
        if name in ("i", "em"):
            return [Style("italic", not closes)]
        if name == "li" and not closes:
            return [Break("item")]
        if name in _PARAGRAPHS:
            return [Break("paragraph")]
        if name in _LINES:
            return [Break("edge")]
        if name == "br":
            return [Break("line")]
        return [Words(" ")] if name in ("td", "th") else []
