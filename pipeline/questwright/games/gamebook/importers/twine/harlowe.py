"""Reading a passage in Harlowe."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from questwright.games.gamebook.importers.twine.expressions import (
    STRING,
    printed_text,
    read_assignments,
    read_test,
    split_at,
    string_value,
)
from questwright.games.gamebook.importers.twine.nodes import (
    Code,
    If,
    Include,
    Link,
    Node,
    Prose,
    Return,
    Test,
    Unknown,
    Words,
    joined,
    negated,
)
from questwright.games.gamebook.importers.twine.scanner import LINK, TAG, Scanner, going_to

_MACRO = r"\((?:[^\W\d][\w-]*+|\$\w++):(?!//)"
_HOOK = r"(?:\|\w++[>)])?\[(?:=++)?"
_ATTACHED = re.compile(rf"\s*+(?:(?P<link>{LINK})|(?P<hook>{_HOOK}))")
_ADDED = re.compile(rf"\s*+\+\s*+(?:(?P<macro>{_MACRO})|\$\w+)")
_IN_A_MACRO = re.compile(rf"(?<![\w)])(?:{STRING})|[()]", re.DOTALL)
_LOOKS = re.compile(
    r"text(style|colou?r|size|rotate[xyz]?|indent)|colou?r|font|size|css|align|background|bg|b4r.*|border.*"
    r"|cornerradius|(float)?box|opacity|(transition|t8n).*|hoverstyle|(char|line|link)style|enchant(in)?"
    r"|change|animate|button|collapse|nobr|hook|hidden|show|verbatim|scroll|append|prepend|replace|track"
    r"|masteraudio|newtrack|playlist|restart|reload|stop|metadata"
)
_REVEALS = re.compile(
    r"link(replace|reveal|repeat|rerun|append)?|(click|mouseover|mouseout)(replace|append|prepend|rerun)?"
)
_GOES = re.compile(r"link(reveal)?goto|(click|mouseover|mouseout)goto")


class _Macro(NamedTuple):
    name: str
    """In lower case and without hyphens, as Harlowe compares them."""
    written: str
    arguments: str


class Harlowe(Scanner):
    markup = re.compile(
        rf"(?P<comment><!--)|(?P<verbatim>`++)|(?P<macro>{_MACRO})|(?P<link>{LINK})|(?P<tag>{TAG})"
        rf"|(?P<hook>(?:\$\w++)?{_HOOK})|(?P<close>\](?:[<(]\w++\|)?)|(?P<joined>\\\n|\n\\)|(?P<newline>\n)"
        r"|(?P<rule>^[ \t]*+(?:-{3,}+|[=<>|]{3,}+)[ \t]*+$)|(?P<item>^[ \t]*+(?:\*++|(?:0\.)++)[ \t])"
        r"|(?P<heading>^[ \t]*+\#{1,6})|(?P<bold>''|\*\*)|(?P<italic>(?<!:)//|\*(?=\S)|(?<=\S)\*)"
        r"|(?P<brace>[{}])|(?P<looks>~~|\^\^)|(?P<variable>\$[^\W\d]\w*+)",
        re.MULTILINE,
    )

    def read(self) -> list[Node]:
        self._named: dict[str, Sequence[Node]] = {}
        return self._nodes(in_hook=False)

    def _nodes(self, in_hook: bool, to_the_end: bool = False) -> list[Node]:
        nodes: list[Node] = []
        while token := self.next_token(nodes):
            if token.lastgroup == "close" and in_hook:
                self.position = token.start() if to_the_end else token.end()
                break
            if token.lastgroup == "close":
                nodes.append(Words("]"))
            elif token.lastgroup == "hook":
                nodes += self._hook(token[0])
            elif token.lastgroup == "macro":
                self._add_macros(token[0], nodes)
            elif token.lastgroup == "brace":
                self.joining_lines = max(0, self.joining_lines + (1 if token[0] == "{" else -1))
            else:
                nodes += self.common(token)
        return nodes

    def _hook(self, opener: str) -> list[Node]:
        with self.nested():
            body = self._nodes(in_hook=True, to_the_end=opener.endswith("="))
        closer = self.text[max(0, self.position - 100) : self.position]
        if name := re.search(r"\|(\w+)[>)]", opener) or re.search(r"\][<(](\w+)\|$", closer):
            self._named[f"?{name[1]}"] = body
        return body

    def _macro(self, opener: str) -> _Macro:
        """A macro that is never closed takes the rest of the passage."""
        start, depth, end = self.position, 1, len(self.text)
        for found in _IN_A_MACRO.finditer(self.text, start):
            self.tally.count(self.passage)
            depth += {"(": 1, ")": -1}.get(found[0], 0)
            if not depth:
                end = found.start()
                break
        self.position = min(end + 1, len(self.text))
        return _Macro(re.sub("[-_]", "", opener[1:-1]).lower(), opener[1:-1], self.text[start:end].strip())

    def _add_macros(self, opener: str, nodes: list[Node]) -> None:
        """Read a macro, those added to it with `+`, and the hook that they are attached to."""
        macros = [self._macro(opener)]
        while added := _ADDED.match(self.text, self.position):
            self.position = added.end()
            if added["macro"]:
                macros.append(self._macro(added["macro"]))
        body: list[Node] = []
        takes_a_hook = macros[-1].name not in (
            "set",
            "put",
            "goto",
            "redirect",
            "linkgoto",
            "display",
            "print",
        )
        if takes_a_hook and (attached := _ATTACHED.match(self.text, self.position)):
            self.position = attached.end()
            body = self.link(attached["link"][2:-2]) if attached["link"] else self._hook(attached["hook"])
        otherwise = next((macro for macro in macros if macro.name in ("else", "elseif")), None)
        others = [macro for macro in macros[:5] if macro is not otherwise]
        for macro in sorted(others, key=lambda macro: macro.name in ("if", "unless")):
            body = self._applied(macro, body)
        if otherwise:
            _add_else(nodes, read_test(otherwise.arguments) if otherwise.name == "elseif" else None, body)
        else:
            nodes += body

    def _applied(self, macro: _Macro, body: list[Node]) -> list[Node]:
        name, arguments = macro.name, split_at(macro.arguments, ",")
        if name in ("if", "unless"):
            test = read_test(macro.arguments)
            return [If([(test if name == "if" else negated(test), body)])]
        if name in ("set", "put"):
            return [*read_assignments(macro.arguments), *body]
        if name in ("goto", "redirect"):
            return [going_to(macro.arguments)]
        if name == "undo":
            return [Return(is_undo=True)]
        if name == "linkundo" and arguments:
            return [Link(self._label(arguments[0]), [Return(is_undo=True)]), *body]
        if name == "display" and (passage := string_value(macro.arguments)) is not None:
            return [Include(passage)]
        if name == "print" and (text := printed_text(macro.arguments)) is not None:
            return self.read_apart(text)
        if _GOES.fullmatch(name) and arguments:
            return [Link(self._label(arguments[0]), [*body, going_to(arguments[min(1, len(arguments) - 1)])])]
        if _REVEALS.fullmatch(name) and arguments:
            return [Link(self._label(arguments[0]), body, repeats=name.endswith(("repeat", "rerun")))]
        if _LOOKS.fullmatch(name):
            self.tally.looks += 1
            return body
        return [Code(f"{macro.written} {macro.arguments}", body)]

    def _label(self, argument: str) -> Sequence[Node]:
        if (text := string_value(argument)) is not None:
            return self.read_apart(text)
        return self._named.get(argument) or [Words(argument.lstrip("?$"))]


def _add_else(nodes: list[Node], test: Test | None, body: Sequence[Node]) -> None:
    """Join an `else` to the last `if`. With words between them, it repeats that one's tests instead."""
    position = next((n for n in reversed(range(len(nodes))) if isinstance(nodes[n], If)), None)
    earlier = None if position is None else nodes[position]
    if position is None or not isinstance(earlier, If) or earlier.arms[-1][0] is None:
        nodes.append(If([(Unknown("the last hook was not shown"), body)]))
    elif all(_is_blank(node) for node in nodes[position + 1 :]):
        nodes[position:] = [If([*earlier.arms, (test, body)])]
    else:
        shown = joined("any", [each for each, _ in earlier.arms if each])
        nodes.append(If([(shown, []), (test, body)]))


def _is_blank(node: Node) -> bool:
    return not node.text.strip() if isinstance(node, Words) else isinstance(node, Prose)
