"""Bold, italics, lists and curly quotes in authors' texts, read into runs. No markup reaches a template."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from questwright import limits
from questwright.bundle import Bundle
from questwright.diagnostics import Finding
from questwright.records import MANIFEST, NOWHERE, At, Text
from questwright.sheets.addresses import strings_of
from questwright.sheets.inline import BULLET, LineStart, Run
from questwright.sources.checks import LIMIT_EXCEEDED

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SIGNS = re.compile(r"[*_\\<&\n]")
"""A text with none of these can change only in its quotes."""
_TAG = re.compile(r"<(/?)(b|strong|i|em|ul|li|p|br)(\s[^<>]*|/)?>", re.IGNORECASE)
_TAG_TOKENS = {"b": "strong", "i": "em", "ul": "bullet_list", "li": "list_item", "p": "paragraph"}
_RULES = {
    "markdown": ["list", "newline", "emphasis", "escape", "html_inline", "smartquotes"],
    "html": ["entity", "html_inline", "smartquotes"],
}
_QUOTES = {
    **dict.fromkeys(("de", "cs", "sk", "bg"), ("„", "“", "‚", "‘")),
    **dict.fromkeys(("pl", "hu", "ro"), ("„", "”", "‘", "’")),
    **dict.fromkeys(("es", "it", "el", "ru", "uk"), ("«", "»", "“", "”")),
    "fr": ("«\u00a0", "\u00a0»", "“", "”"),
}
_DEEPEST_LIST = 3


class _TooLargeError(Exception):
    pass


class Markup:
    """Reads each text by the `markup` of the pack that wrote it."""

    def __init__(self, bundle: Bundle, language: str) -> None:
        self._bundle, self._language = bundle, language.partition("-")[0]
        self._kinds = bundle.pack.markup
        self.findings: dict[At, Finding] = {}
        """The texts that were past a limit, and were left as typed."""

    def __call__(self, text: str) -> Sequence[Run]:
        if self._kinds and (_SIGNS.search(text) or "'" in text or '"' in text):
            at = text.at if isinstance(text, Text) else NOWHERE
            if kind := self._kind_of(text):
                written_in = str(at[-1]).partition("-")[0] if at else self._language
                try:
                    return _read(str(text), kind, written_in)
                except _TooLargeError as error:
                    hint = "Shorten it, or divide it."
                    self.findings[at] = LIMIT_EXCEEDED.found(str(error), at or MANIFEST, hint=hint)
        return [Run(str(text))]

    def _kind_of(self, text: str) -> str | None:
        own = self._bundle.pack.id
        if isinstance(text, Text) and len(text.at) > 1:
            return self._kinds.get(own if text.at[:2] == MANIFEST else self._packs.get(text.at[:2], own))
        if not _SIGNS.search(text):
            return self._kinds.get(own)
        # Generated wording has no address, but may have an author's text pasted into it.
        folded = text.casefold()
        return next((kind for words, kind in self._texts_with_signs if words in folded), None)

    @cached_property
    def _packs(self) -> dict[tuple[str | int, ...], str]:
        content = self._bundle.content
        return {(kind, record["id"]): record["pack"] for kind in content for record in content[kind]}

    @cached_property
    def _texts_with_signs(self) -> list[tuple[str, str | None]]:
        texts = [Text(words, at) for words, at in strings_of(self._bundle) if _SIGNS.search(words)]
        return [(text.casefold().rstrip("."), self._kind_of(text)) for text in sorted(texts, key=len)[::-1]]


@cache
def _parser(kind: str, language: str) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    options = {"html": True, "typographer": True, "quotes": _QUOTES.get(language, "“”‘’")}
    return MarkdownIt("zero", options).enable(_RULES[kind])


@lru_cache(maxsize=4096)
def _read(text: str, kind: str, language: str) -> Sequence[Run]:
    if len(text) > limits.MARKUP_CHARACTERS:
        raise _TooLargeError(f"a text with markup may have at most {limits.MARKUP_CHARACTERS:,} characters")
    parser, writer = _parser(kind, language), _RunWriter()
    # One line is never a list, so that "- 1 move" and "2. Strike" print as they stand.
    tokens = parser.parse(text) if kind == "markdown" and "\n" in text else parser.parseInline(text)
    if any(
        token.level > 2 * limits.MARKUP_LISTS + 1 for token in tokens
    ):  # A list and its item each add one.
        raise _TooLargeError(f"this text has lists more than {limits.MARKUP_LISTS} deep")
    for token in _flattened(tokens):
        tag = _TAG.fullmatch(token.content) if kind == "html" and token.type == "html_inline" else None
        if tag and tag[2].lower() == "br":
            writer.take("hardbreak", "")
        elif tag:
            name = tag[2].lower()
            writer.take(f"{_TAG_TOKENS.get(name, name)}_{'close' if tag[1] else 'open'}", "")
        elif token.type == "list_item_open":
            writer.take(token.type, f"{token.info}." if token.info else "")
        else:
            writer.take(token.type, token.content)
    return writer.runs


def _flattened(tokens: Sequence["Token"]) -> Iterator["Token"]:
    for token in tokens:
        yield from (token.children or ()) if token.type == "inline" else (token,)


class _RunWriter:
    """Follows a parser's tokens. A style that is never closed lasts to the end of the text."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self._open = {"strong": 0, "em": 0, "bullet_list": 0, "ordered_list": 0}
        self._start: LineStart | None = None
        """The paragraph or item that the next words will begin."""

    def take(self, token: str, content: str) -> None:
        name, _, action = token.rpartition("_")
        if name in self._open:
            self._open[name] = max(0, self._open[name] + (1 if action == "open" else -1))
        depth = min(_DEEPEST_LIST, self._open["bullet_list"] + self._open["ordered_list"])
        if token == "list_item_open":
            self._start = LineStart(content or BULLET, max(1, depth))
        elif token == "paragraph_open":
            self._start = self._start or LineStart("", depth)
        elif name in ("paragraph", "list_item", "bullet_list", "ordered_list"):
            # "12." alone on a line is a number, and not an empty item.
            if self._start and self._start.marker not in ("", BULLET):
                self._write(self._start.marker, LineStart("", max(0, depth - 1)))
            self._start = LineStart("", depth)
        elif token in ("softbreak", "hardbreak"):
            self._words("\n")
        elif name not in self._open:
            self._words(content)

    def _words(self, words: str) -> None:
        after_break = bool(self.runs) and self.runs[-1].text == "\n" and words != "\n"
        if self._start:
            words = words.lstrip()
        elif after_break:
            words = words.removeprefix("\n")  # `<br>` at the end of a line is one break.
        if words:
            self._write(words, self._start)

    def _write(self, words: str, start: LineStart | None) -> None:
        if start and self.runs:
            self.runs[-1] = self.runs[-1]._replace(text=self.runs[-1].text.rstrip())
        if start and (self.runs or start.marker):
            self.runs.append(Run("\n", starts=start))
        self._start = None
        self.runs.append(Run(words, strong=self._open["strong"] > 0, emphasis=self._open["em"] > 0))
