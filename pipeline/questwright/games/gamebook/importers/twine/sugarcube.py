"""Reading a passage in SugarCube."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from questwright.games.gamebook.importers.twine.expressions import (
    STRING,
    printed_text,
    read_assignments,
    read_test,
    string_value,
)
from questwright.games.gamebook.importers.twine.nodes import (
    Code,
    Goto,
    If,
    Include,
    Link,
    Node,
    Prose,
    Return,
    Test,
    Words,
    joined,
)
from questwright.games.gamebook.importers.twine.scanner import LINK, TAG, Scanner, going_to

WIDGET = "widget "
"""A widget's definition is code that starts so."""
_IMAGE = r"\[[<>]?img(?:\[[^\[\]\n]{0,2000}+\]){1,3}\]"
_IN_A_MACRO = re.compile(rf"{LINK}|(?<!\w)(?:{STRING})|>>")
_ARGUMENT = re.compile(rf"{_IMAGE}|{LINK}|{STRING}|`[^`]*+`|\S+")
_CLOSER = re.compile(r"<<(?:/|end)([\w-]+)\s*>>")
_CLAUSES = {"if": ("elseif", "else"), "switch": ("case", "default"), "timed": ("next",)}
_LOOKS = re.compile(
    r"(cache|master|waitfor)?audio|(create|remove)(audiogroup|playlist)|playlist|track|(add|remove|toggle)class"
    r"|nobr|capture|replace|append|prepend|remove|copy|type|done|do|redo"
)
_LINKS = ("link", "button", "click", "choice")
_REVEALS = ("linkreplace", "linkappend", "linkprepend")


class _Clause(NamedTuple):
    """A macro, or a part of one such as its `else`, with the text up to the next."""

    name: str
    arguments: str
    body: list[Node]


class SugarCube(Scanner):
    markup = re.compile(
        r'(?P<comment><!--|/\*|/%)|(?P<verbatim>"""|\{\{\{|<nowiki>)|(?P<macro><<(?:/?[A-Za-z][\w-]*+|[=-]))'
        rf"|(?P<image>{_IMAGE})|(?P<link>{LINK})|(?P<tag>{TAG})|(?P<joined>\\[ \t]*+\n|\n[ \t]*+\\)"
        r"|(?P<newline>\n)|(?P<rule>^-{4,}+[ \t]*+$)|(?P<item>^(?:\*++|\#++))|(?P<heading>^(?:!{1,6}|>++))"
        r"|(?P<bold>'')|(?P<italic>(?<!:)//)|(?P<dollar>\$\$)|(?P<variable>\$[^\W\d]\w*+(?:\.\w++)*+)"
        r"|(?P<looks>@@(?:[.#][\w.#-]++;|[\w-]++:[^;\n|]{1,200}+;)*+"
        r"|~~|\^\^|__|(?<![= ])==(?!=)|(?<!=)==(?![= ]))",
        re.MULTILINE,
    )

    def read(self) -> list[Node]:
        self._containers = set(_CLOSER.findall(self.text))
        self._open: list[str] = []
        return self._nodes()[0]

    def _nodes(self) -> tuple[list[Node], _Clause | None]:
        """Read up to the end of the innermost open macro, or up to its next clause, which is returned."""
        nodes: list[Node] = []
        while token := self.next_token(nodes):
            if token.lastgroup == "image":
                nodes += self._image(token[0])
            elif token.lastgroup == "dollar":
                nodes.append(Words("$"))
            elif token.lastgroup != "macro":
                nodes += self.common(token)
            else:
                clause = _Clause(token[0][2:], self._arguments(), [])
                closed = re.sub("^(/|end)", "", clause.name)
                if self._open and clause.name in _CLAUSES.get(self._open[-1], ()):
                    return nodes, clause
                if closed != clause.name and closed in self._open:
                    self.position = self.position if closed == self._open[-1] else token.start()
                    break
                if not clause.name.startswith("/"):
                    nodes += self._macro(self._clauses(clause))
        return nodes, None

    def _arguments(self) -> str:
        """A macro that is never closed takes the rest of the passage."""
        start, end = self.position, len(self.text)
        for found in _IN_A_MACRO.finditer(self.text, start):
            self.tally.count(self.passage)
            if found[0] == ">>":
                end = found.start()
                break
        self.position = min(end + 2, len(self.text))
        return self.text[start:end].strip()

    def _clauses(self, first: _Clause) -> list[_Clause]:
        if first.name == "script":
            return [first._replace(arguments=self.until("<</script>>") or "")]
        if first.name not in self._containers and first.name != "if":
            return [first]
        clauses: list[_Clause] = []
        clause: _Clause | None = first
        self._open.append(first.name)
        self.joining_lines += first.name == "nobr"
        with self.nested():
            while clause:
                body, following = self._nodes()
                clauses.append(clause._replace(body=body))
                clause = following
        self.joining_lines -= self._open.pop() == "nobr"
        return clauses

    def _macro(self, clauses: Sequence[_Clause]) -> Sequence[Node]:
        name, source, _ = clauses[0]
        body, arguments = [node for clause in clauses for node in clause.body], _ARGUMENT.findall(source)
        if name == "if":
            return [_conditional([(_test_of(clause), clause.body) for clause in clauses])]
        if name == "switch" and len(clauses) > 1:
            return [_conditional([(_case(source, clause), clause.body) for clause in clauses[1:]])]
        if name == "set" or (name == "run" and re.match(r"\$\w+\s*([-+]?=|\+\+|--|to )", source)):
            return read_assignments(source)
        if name == "unset":
            return read_assignments(", ".join(f"{each} to false" for each in re.findall(r"[$_]\w+", source)))
        if name in ("silently", "silent"):
            return _without_words(body)
        if name in ("back", "return"):
            return self._going_back(name, arguments)
        if name == "script" and not source.strip():
            return []
        if _LOOKS.fullmatch(name):
            self.tally.looks += name != "nobr"
            return body
        known = self._with_arguments(name, arguments, body) if arguments else None
        return [Code(f"{'print' if name in '=-' else name} {source}", body)] if known is None else known

    def _with_arguments(self, name: str, arguments: Sequence[str], body: list[Node]) -> Sequence[Node] | None:
        first, *others = arguments
        if name in ("goto", "include", "display"):
            [*_, going] = self._link_in(first).body or [
                _target(" ".join(arguments) if name == "goto" else first)
            ]
            if name == "goto":
                return [going]
            return [Include(going.passage)] if isinstance(going, Goto) else None
        if name in _LINKS:
            link = self._link_in(first)
            if name == "choice" and not link.body:
                return [Link(self._link_in(arguments[-1]).label, [_target(first)])]
            onward = link.body or [_target(each) for each in others[:1] if each not in ("class", "id")]
            shown = body if not onward else _without_words(body)
            return [Link(link.label, [*shown, *onward], repeats=True)]
        if name in _REVEALS:
            return [Link(self._link_in(first).label, body)]
        if name == "actions":
            links = map(self._link_in, arguments)
            return [
                Link(link.label, link.body or [_target(each)])
                for link, each in zip(links, arguments, strict=True)
            ]
        if name in ("print", "=", "-") and not others and (text := printed_text(first)) is not None:
            return self.read_apart(text)
        return None

    def _link_in(self, argument: str) -> Link:
        """Read an argument that is a link in brackets, or else only its label."""
        nodes: Sequence[Node]
        if re.fullmatch(_IMAGE, argument):
            nodes = self._image(argument)
        elif re.fullmatch(LINK, argument):
            nodes = self.link(argument[2:-2])
        else:
            nodes = self.read_apart(string_value(argument) or argument.strip("`\"'"))
        return nodes[0] if len(nodes) == 1 and isinstance(nodes[0], Link) else Link(nodes, [])

    def _image(self, source: str) -> Sequence[Node]:
        """The picture is dropped, and its link kept."""
        picture, *onward = source[source.index("img[") + 4 : -2].split("][")
        title = picture.partition("|")[0] if "|" in picture else None
        return self.link(f"{title or onward[0]}->{']['.join(onward)}") if onward else []

    def _going_back(self, name: str, arguments: Sequence[str]) -> Sequence[Node]:
        link = self._link_in(arguments[0]) if arguments else Link([Words(name.title())], [])
        onward = link.body or [_target(each) for each in arguments[1:2]]
        return [Link(link.label, onward or [Return(is_undo=name == "back")])]


def _target(argument: str) -> Node:
    """A bare word is a passage's name."""
    return Goto(argument) if re.fullmatch(r"[^\W_][\w-]*", argument) else going_to(argument.strip("`"))


def _conditional(arms: Sequence[tuple[Test | None, Sequence[Node]]]) -> If:
    """Nothing after the first `else` is ever shown."""
    last = next((number for number, (test, _) in enumerate(arms) if test is None), len(arms))
    return If(arms[: last + 1])


def _test_of(clause: _Clause) -> Test | None:
    if clause.name == "else":
        return read_test(clause.arguments[3:]) if clause.arguments.startswith("if ") else None
    return read_test(clause.arguments)


def _case(subject: str, clause: _Clause) -> Test | None:
    values = _ARGUMENT.findall(clause.arguments)
    return joined("any", [read_test(f"{subject} is {value}") for value in values]) if values else None


def _without_words(nodes: Sequence[Node]) -> list[Node]:
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, If):
            kept.append(If([(test, _without_words(body)) for test, body in node.arms]))
        elif not isinstance(node, Prose):
            kept.append(node)
    return kept
