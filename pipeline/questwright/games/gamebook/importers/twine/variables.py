"""A story's variables as codewords and counters, and its tests of them as conditions."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from questwright.games.gamebook.importers.twine.expressions import STRING, VARIABLE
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
    simple_tests,
    walk,
)
from questwright.games.gamebook.importers.twine.prose import escaped
from questwright.records import Json

_LOWEST = -9999
_MOST_JOINED = 12
_MOST_CASES = 256
_LONGEST_CODE = 120
_SETS_BY_NAME = re.compile(
    rf"""(?:(?:checkbox|radiobutton|textbox|numberbox|textarea|listbox|cycle) ["']|bind )({VARIABLE})"""
)
_SETS = re.compile(
    rf"({VARIABLE})\s*+(?:to\b|[-+*/%]?=(?!=)|\+\+|--|range\b)|into ({VARIABLE})|each ({VARIABLE})"
)


def as_id(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name)
    letters = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters[:60]))


def in_words(source: str) -> str:
    """Return code without its signs, short enough to print as a manual rule."""
    text = re.sub(r"<[^<>]{0,200}>|\\n", " ", source[:2000]).replace("->", " to ")
    text = " ".join(
        re.sub(r"""[$"`{}\[\]\\]|<<|>>|(?<!\w)'|'(?!\w)""", "", re.sub(r"\(([\w-]+):", r"(\1", text)).split()
    )
    return escaped(text if len(text) <= _LONGEST_CODE else f"{text[:_LONGEST_CODE]}…") or "code"


class Variables:
    def __init__(self, trees: Iterable[Sequence[Node]], numbers: Mapping[str, int]) -> None:
        """`numbers` has the entry of each passage."""
        self._entries = numbers
        self._numbers: set[str] = set()
        self._negative: set[str] = set()
        self.by_hand: set[str] = set()
        """Those that code sets, so that the engine does not know their values."""
        self.starts: dict[str, bool | int] = {}
        self._ids: dict[str, str] = {}
        self._taken: set[str] = set()
        for node in walk(node for tree in trees for node in tree):
            self._note(node)

    def _note(self, node: Node) -> None:
        if isinstance(node, Assign) and not isinstance(node.value, bool):
            self._numbers.add(node.variable)
            if node.value < 0:
                self._negative.add(node.variable)
        elif isinstance(node, If):
            tests = (each for test, _ in node.arms for each in simple_tests(test))
            self._numbers.update(each.variable for each in tests if isinstance(each, AtLeast))
        elif isinstance(node, Code):
            self.by_hand.update(_SETS_BY_NAME.findall(node.source))
            self.by_hand.update("".join(found) for found in _SETS.findall(re.sub(STRING, "", node.source)))
            self.by_hand.update(f"${name}" for name in re.findall(r"variables\.(\w+)", node.source))
            self.by_hand.update(inner.variable for inner in walk(node.body) if isinstance(inner, Assign))

    def _id(self, variable: str) -> str:
        if variable not in self._ids:
            name = stem = as_id(variable) or "variable"
            if name in self._taken:
                name = f"{stem}-{len(self._ids)}"
            while name in self._taken:
                name += "x"
            self._ids[variable] = name
            self._taken.add(name)
        return self._ids[variable]

    def records(self) -> dict[str, list[Json]]:
        """Return the counters and the items that rules have named."""
        records: dict[str, list[Json]] = {"counters": [], "items": []}
        for variable, name in self._ids.items():
            record: Json = {"id": name, "name": _printed(variable)}
            if start := int(self.starts.get(variable, 0)):
                record["start"] = start
            if variable in self._numbers:
                records["counters"].append(record | ({"min": _LOWEST} if variable in self._negative else {}))
            else:
                records["items"].append(record | {"codeword": True})
        return {kind: own for kind, own in records.items() if own}

    def effects(self, assign: Assign) -> list[Json]:
        name, value = self._id(assign.variable), int(assign.value)
        if assign.variable not in self._numbers:
            return [{"gain" if value else "lose": {name: 1}}]
        if assign.sides > 1:
            rows = {str(n + 1): [{"set": {"counter": name, "to": value + n}}] for n in range(assign.sides)}
            return [{"roll-dice": {"of": f"d{assign.sides}", "results": rows}}]
        if not assign.adds:
            return [{"set": {"counter": name, "to": value}}]
        return [{"gain" if value > 0 else "lose": {name: abs(value)}}] if value else []

    def is_known(self, test: Test) -> bool:
        """Say whether the engine can judge a test."""
        for each in simple_tests(test):
            if isinstance(each, BeenTo) and each.passage is not None and each.passage not in self._entries:
                return False
            if isinstance(each, Unknown) or (
                isinstance(each, AtLeast | IsTrue) and each.variable in self.by_hand
            ):
                return False
        return True

    def condition(self, test: Test, entry: int) -> Json:
        """A manual condition counts as true, so one is never put inside `not`."""
        return self._condition(test, entry) if self.is_known(test) else {"manual": _worded(test)}

    def _condition(self, test: Test, entry: int) -> Json:
        match test:
            case Joined("all", [AtLeast(variable, least), Not(AtLeast(other, beyond))]) if variable == other:
                return {"count": {"counter": self._id(variable), "min": least, "max": beyond - 1}}
            case Joined(verb, tests):
                parts = [self._condition(each, entry) for each in tests]
                while len(parts) > _MOST_JOINED:
                    parts = [*parts[_MOST_JOINED:], {verb: parts[:_MOST_JOINED]}]
                return {verb: parts}
            case Not(AtLeast(variable, least)):
                return {"count": {"counter": self._id(variable), "max": least - 1}}
            case Not(inner):
                return {"not": self._condition(inner, entry)}
            case AtLeast(variable, least):
                return {"count": {"counter": self._id(variable), "min": least}}
            case IsTrue(variable) if variable in self._negative:
                return {"not": {"count": {"counter": self._id(variable), "min": 0, "max": 0}}}
            case IsTrue(variable):
                return {"has": {self._id(variable): 1}}
        return {
            "visited": self._entries[test.passage] if isinstance(test, BeenTo) and test.passage else entry
        }

    def always_holds(self, test: Test) -> bool:
        """Try each value that makes a difference. With too many of those, the answer is no."""
        values: dict[object, set[int]] = {}
        for each in simple_tests(test):
            least = each.least if isinstance(each, AtLeast) else 1
            values.setdefault(_subject(each), set()).update((least - 1, least))
        for count, case in enumerate(product(*values.values())):
            if count > _MOST_CASES or not _holds(test, dict(zip(values, case, strict=True))):
                return False
        return True


def _subject(test: Test) -> object:
    return test.variable if isinstance(test, AtLeast | IsTrue) else test


def _holds(test: Test, values: Mapping[object, int]) -> bool:
    if isinstance(test, Not):
        return not _holds(test.test, values)
    if isinstance(test, Joined):
        return (all if test.verb == "all" else any)(_holds(each, values) for each in test.tests)
    value = values[_subject(test)]
    return value >= test.least if isinstance(test, AtLeast) else value != 0


def _printed(variable: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_+", " ", variable.lstrip("$_")).strip() or "Variable"
    return escaped(words[0].upper() + words[1:])


def _worded(test: Test) -> str:
    match test:
        case Joined(verb, tests):
            parts = [f"({_worded(each)})" if isinstance(each, Joined) else _worded(each) for each in tests]
            return (" and " if verb == "all" else " or ").join(parts)
        case Not(inner):
            return f"not ({_worded(inner)})"
        case AtLeast(variable, least):
            return f"{_printed(variable)} is at least {least}"
        case IsTrue(variable):
            return f"{_printed(variable)} is true"
        case BeenTo(passage):
            return f"you have been to {escaped(passage or 'this entry')}"
    return in_words(test.source)
