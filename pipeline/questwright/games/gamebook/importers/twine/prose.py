"""A passage's words as Markdown."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from questwright.games.gamebook.importers.twine.nodes import Break, Node, Style, Words
from questwright.sheets.inline import printable

_SPECIAL = re.compile(r"[\\*]|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!?])")
_LIKE_AN_ICON = re.compile(r"\[(?=\[|[a-z0-9-]+\])")
_EDGES = re.compile(r"([\W_]*+)(.*[^\W_][.!?:,;…]*+)(.*)", re.DOTALL)


class _Run(NamedTuple):
    text: str
    marks: str
    """The asterisks that go round it."""
    is_link: bool


@dataclass
class _Line:
    runs: list[_Run] = field(default_factory=list)
    is_item: bool = False

    @property
    def is_blank(self) -> bool:
        return not any(run.text.strip() for run in self.runs)

    @property
    def is_only_links(self) -> bool:
        """Such a line is a menu, which the entry's options take the place of."""
        has_link = any(run.is_link for run in self.runs)
        return has_link and not any(re.search(r"[^\W_]", run.text) for run in self.runs if not run.is_link)


def markdown(nodes: Iterable[Node]) -> str:
    """Write the words, styles and breaks among some nodes."""
    lines: list[str] = []
    in_a_list = False
    for line in _lines(nodes):
        if line.is_only_links:
            continue
        if line.is_blank:
            lines += [] if in_a_list else [""]
            continue
        if in_a_list != line.is_item:
            lines.append("")
        in_a_list = line.is_item
        text = _written(line.runs)
        lines.append(f"- {text}" if line.is_item else re.sub(r"^(?=[-+] )", r"\\", text))
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    return text if "\n" in text else text.removeprefix("- ")


def one_line(nodes: Iterable[Node]) -> str:
    return " ".join(markdown(nodes).split())


def escaped(text: str) -> str:
    """Return text that prints as it is."""
    return _LIKE_AN_ICON.sub("[[", _SPECIAL.sub(r"\\\g<0>", printable(text)))


def _lines(nodes: Iterable[Node]) -> list[_Line]:
    lines, styles = [_Line()], {"bold": False, "italic": False}
    for node in nodes:
        if isinstance(node, Words):
            marks = ("**" if styles["bold"] else "") + ("*" if styles["italic"] else "")
            lines[-1].runs.append(_Run(node.text, marks, node.is_link))
        elif isinstance(node, Style):
            styles[node.name] = not styles[node.name] if node.on is None else node.on
        elif isinstance(node, Break):
            if node.sort == "line" or not lines[-1].is_blank:
                lines.append(_Line())
            if node.sort == "paragraph" and not lines[-1].is_item:
                lines.append(_Line())
            lines[-1].is_item |= node.sort == "item"
    return lines


def _written(runs: Sequence[_Run]) -> str:
    """Markdown sees a style only round whole words, so a style that touches other letters is left out."""
    parts = [(marks, "".join(run.text for run in same)) for marks, same in groupby(runs, lambda r: r.marks)]
    written = ""
    for (marks, text), (_, following) in zip(parts, [*parts[1:], ("", "")], strict=True):
        edges = _EDGES.fullmatch(text) if marks else None
        if not edges or (written + edges[1]).endswith("*") or (edges[3] + following)[:1].isalnum():
            written += escaped(text)
        else:
            written += f"{escaped(edges[1])}{marks}{escaped(edges[2])}{marks}{escaped(edges[3])}"
    return re.sub(r"[ \t\n]+", " ", written).strip()
