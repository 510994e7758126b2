"""The expressions that are understood: setting and testing truth values and whole numbers.

Harlowe and SugarCube spell these nearly alike, so one reader serves both. Nothing is ever evaluated.
"""

import re

from questwright.games.gamebook.importers.twine.nodes import (
    Assign,
    AtLeast,
    BeenTo,
    Code,
    If,
    IsTrue,
    Joined,
    Node,
    Not,
    Test,
    Unknown,
    joined,
    negated,
)

STRING = r"""(?<!\\)"(?:\\.|[^"\\])*+"|(?<!\\)'(?:\\.|[^'\\])*+'"""
VARIABLE = r"(?<!\w)[$_][^\W\d]\w*+"
HIGHEST = 9_998
_TOKEN = re.compile(rf"{STRING}|{VARIABLE}|\(\s*[\w-]+:|\d+(?:\.\d+)?|\w+|[=!]==?|[<>+-]=|\+\+|--|&&|\|\||\S")
_MOST_TOKENS, _MOST_BRACKETS, _MOST_SIDES = 400, 4, 100
_SPELLINGS = {
    **dict.fromkeys(("==", "===", "eq"), "is"),
    **dict.fromkeys(("!=", "!==", "neq"), "isnot"),
    "gt": ">",
    "gte": ">=",
    "lt": "<",
    "lte": "<=",
    "&&": "and",
    "||": "or",
    "!": "not",
    "=": "to",
}
_MIRRORED = {"is": "is", "isnot": "isnot", ">": "<", "<": ">", ">=": "<=", "<=": ">="}


class _NotUnderstood(Exception):
    pass


def string_value(source: str) -> str | None:
    """Return the text of a source that is one quoted string."""
    if re.fullmatch(STRING, source := source.strip(), re.DOTALL):
        return re.sub(r"\\(.)", r"\1", source[1:-1])
    return None


def printed_text(source: str) -> str | None:
    """Return the markup that shows a string or a variable. In running text, only `$` marks a variable."""
    source = source.strip()
    return f"${source[1:]}" if re.fullmatch(VARIABLE, source) else string_value(source)


def split_at(source: str, separators: str) -> list[str]:
    """Split at the separators that stand in no string and no brackets."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(rf"(?<!\w)(?:{STRING})|[()\[\]{{}}{separators}]", source, re.DOTALL):
        if found[0] in "([{":
            depth += 1
        elif found[0] in ")]}":
            depth -= 1
        elif found[0] in separators and not depth:
            parts.append(source[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, source[start:]) if part.strip()]


def read_test(source: str) -> Test:
    try:
        reader = _Reader(source)
        test = reader.test()
        reader.expect("")
    except _NotUnderstood:
        return Unknown(source)
    return test


def read_assignments(source: str) -> list[Node]:
    nodes: list[Node] = []
    for part in split_at(source, ",;"):
        try:
            reader = _Reader(part)
            node = reader.assignment()
            reader.expect("")
        except _NotUnderstood:
            node = Code(f"set {part}")
        nodes.append(node)
    return nodes


class _Reader:
    def __init__(self, source: str) -> None:
        tokens = _TOKEN.findall(source[: 20 * _MOST_TOKENS + 1])
        if len(tokens) > _MOST_TOKENS or len(source) > 20 * _MOST_TOKENS:
            raise _NotUnderstood
        self._tokens: list[str] = [_SPELLINGS.get(token, token) for token in tokens]
        self._position = self._depth = 0
        self._it = ""
        """The variable that Harlowe's `it` stands for."""

    def _peek(self) -> str:
        return self._tokens[self._position] if self._position < len(self._tokens) else ""

    def _take(self, *wanted: str) -> bool:
        """Move past these tokens, if they come next."""
        found = self._tokens[self._position : self._position + len(wanted)] == list(wanted)
        self._position += len(wanted) if found else 0
        return found

    def _next(self) -> str:
        token = self._peek()
        self._position += 1
        return token

    def expect(self, token: str) -> None:
        if self._next() != token:
            raise _NotUnderstood

    def _variable(self) -> str | None:
        if re.fullmatch(VARIABLE, self._peek()):
            self._it = self._next()
            return self._it
        return self._it if self._it and self._take("it") else None

    def _constant(self) -> bool | int | None:
        if self._peek() in ("true", "false"):
            return self._next() == "true"
        sign = -1 if self._take("-") else 1
        if re.fullmatch("[0-9]{1,4}", self._peek()) and int(self._peek()) <= HIGHEST:
            return sign * int(self._next())
        if sign < 0:
            raise _NotUnderstood
        return None

    def _number(self) -> int:
        number = self._constant()
        if number is None or isinstance(number, bool):
            raise _NotUnderstood
        return number

    def assignment(self) -> Node:
        if "into" in self._tokens:
            middle = self._tokens.index("into")
            self._tokens = [*self._tokens[middle + 1 :], "to", *self._tokens[:middle]]
        if self._peek() in ("++", "--"):
            self._tokens.reverse()
        if not (variable := self._variable()):
            raise _NotUnderstood
        operator = self._next()
        if operator in ("++", "--"):
            return Assign(variable, 1 if operator == "++" else -1, adds=True)
        if operator in ("+=", "-="):
            return Assign(variable, self._number() * (1 if operator == "+=" else -1), adds=True)
        if operator != "to":
            raise _NotUnderstood
        for sign, mark in ((1, "+"), (-1, "-")):
            if self._take(variable, mark) or self._take("it", mark):
                return Assign(variable, sign * self._number(), adds=True)
        if self._take("(random:") or self._take("random", "("):
            return self._at_random(variable)
        if (value := self._constant()) is not None:
            adds = not isinstance(value, bool) and (self._take("+", variable) or self._take("+", "it"))
            return Assign(variable, value, adds)
        if isinstance(test := self.test(), IsTrue):  # This copies a variable, which may be a number.
            raise _NotUnderstood
        return If([(test, [Assign(variable, True)]), (None, [Assign(variable, False)])])

    def _at_random(self, variable: str) -> Assign:
        """Both formats include both ends, and start from 0 if there is one number."""
        first = self._number()
        least, most = sorted((first, self._number() if self._take(",") else 0))
        self.expect(")")
        if most - least >= _MOST_SIDES:
            raise _NotUnderstood
        return Assign(variable, least, sides=most - least + 1)

    def test(self) -> Test:
        alternatives = [self._all()]
        while self._take("or"):
            alternatives.append(self._all())
        return joined("any", alternatives)

    def _all(self) -> Test:
        tests = [self._single()]
        while self._take("and"):
            tests.append(self._single())
        return joined("all", tests)

    def _single(self) -> Test:
        denied = False
        while self._take("not"):
            denied = not denied
        test = self._bracketed() if self._take("(") else self._visit() or self._comparison()
        return negated(test) if denied else test

    def _bracketed(self) -> Test:
        self._depth += 1
        if self._depth > _MOST_BRACKETS:
            raise _NotUnderstood
        test = self.test()
        self.expect(")")
        self._depth -= 1
        return test

    def _passage(self) -> BeenTo:
        if (name := string_value(self._next())) is None:
            raise _NotUnderstood
        return BeenTo(name)

    def _visit(self) -> Test | None:
        if self._take("visits") or self._take("visit") or self._take("visited", "(", ")"):
            return _first_visit(self._operator(), self._number())
        if self._take("(history:", ")", "contains"):
            return self._passage()
        if self._take("(history:", ")", "does", "not", "contain"):
            return Not(self._passage())
        if self._take("(visited:") or self._take("visited", "(") or self._take("hasVisited", "("):
            test = self._passage()
            self.expect(")")
            return test
        return None

    def _operator(self) -> str:
        if self._take("is", "not"):
            return "isnot"
        operator = self._next()
        if operator == "is" and self._peek() in (">", "<", ">=", "<="):
            return self._next()
        if operator not in _MIRRORED:
            raise _NotUnderstood
        return operator

    def _comparison(self) -> Test:
        variable = self._it if self._peek() in _MIRRORED else self._variable()
        if variable and self._peek() not in _MIRRORED:
            return IsTrue(variable)
        if variable:
            operator, value = self._operator(), self._constant()
        else:
            value, operator, variable = self._constant(), _MIRRORED[self._operator()], self._variable()
        if not variable or value is None:
            raise _NotUnderstood
        return compared(variable, operator, value)


def compared(variable: str, operator: str, value: bool | int) -> Test:
    if isinstance(value, bool):
        if operator not in ("is", "isnot"):
            raise _NotUnderstood
        return IsTrue(variable) if value == (operator == "is") else Not(IsTrue(variable))
    reaches, passes = AtLeast(variable, value), AtLeast(variable, value + 1)
    equals = Joined("all", (reaches, Not(passes)))
    tests: dict[str, Test] = {">=": reaches, ">": passes, "<": Not(reaches), "<=": Not(passes)}
    tests.update({"is": equals, "isnot": Not(equals)})
    return tests[operator]


def _first_visit(operator: str, count: int) -> Test:
    """A book knows whether the reader has been to an entry, but not how often."""
    if (operator, count) in (("is", 1), ("<=", 1), ("<", 2)):
        return Not(BeenTo(None))
    if (operator, count) in (("isnot", 1), (">", 1), (">=", 2)):
        return BeenTo(None)
    raise _NotUnderstood
