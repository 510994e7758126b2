"""A passage as a tree, whichever story format it was written in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class AtLeast:
    """A variable has this value or more."""

    variable: str
    least: int


@dataclass(frozen=True)
class IsTrue:
    variable: str


@dataclass(frozen=True)
class BeenTo:
    passage: str | None
    """None is the passage that asks."""


@dataclass(frozen=True)
class Not:
    test: "Test"


@dataclass(frozen=True)
class Joined:
    verb: Literal["all", "any"]
    tests: Sequence["Test"]


@dataclass(frozen=True)
class Unknown:
    """A condition that is not understood."""

    source: str


Test: TypeAlias = AtLeast | IsTrue | BeenTo | Not | Joined | Unknown


@dataclass(frozen=True)
class Words:
    text: str
    is_link: bool = False


@dataclass(frozen=True)
class Style:
    """Bold or italics starts, stops or, with None, changes."""

    name: Literal["bold", "italic"]
    on: bool | None


@dataclass(frozen=True)
class Break:
    """An `edge` of a block starts a new line only if this one has words."""

    sort: Literal["line", "edge", "paragraph", "item"]


@dataclass(frozen=True)
class Assign:
    variable: str
    value: bool | int
    adds: bool = False
    sides: int = 1
    """With more than 1, the value is any of so many numbers from `value` upwards, at random."""


@dataclass(frozen=True)
class Goto:
    passage: str


@dataclass(frozen=True)
class Return:
    """Go to the passage that was read before this one."""

    is_undo: bool = False


@dataclass(frozen=True)
class Link:
    """Something to click. If its body goes nowhere, the reader stays in the passage."""

    label: Sequence["Node"]
    body: Sequence["Node"]
    repeats: bool = False


@dataclass(frozen=True)
class If:
    """The first arm whose test holds is shown. An arm with no test is the `else`."""

    arms: Sequence[tuple[Test | None, Sequence["Node"]]]


@dataclass(frozen=True)
class Include:
    passage: str


@dataclass(frozen=True)
class Code:
    """What is not understood, with the text that it holds."""

    source: str
    body: Sequence["Node"] = ()


Prose: TypeAlias = Words | Style | Break
Node: TypeAlias = Prose | Assign | Goto | Return | Link | If | Include | Code


def children(node: Node) -> Sequence[Node]:
    if isinstance(node, If):
        return [child for _, body in node.arms for child in body]
    return node.body if isinstance(node, Link | Code) else ()


def walk(nodes: Iterable[Node], *, into_links: bool = True) -> Iterator[Node]:
    for node in nodes:
        yield node
        if isinstance(node, If | Code) or (into_links and isinstance(node, Link)):
            yield from walk(children(node), into_links=into_links)


def surely_leaves(nodes: Iterable[Node]) -> bool:
    for node in nodes:
        if isinstance(node, Goto | Return):
            return True
        if isinstance(node, If) and node.arms[-1][0] is None and all(surely_leaves(b) for _, b in node.arms):
            return True
    return False


def simple_tests(test: Test | None) -> Iterator[AtLeast | IsTrue | BeenTo | Unknown]:
    if isinstance(test, Not):
        yield from simple_tests(test.test)
    elif isinstance(test, Joined):
        for inner in test.tests:
            yield from simple_tests(inner)
    elif test:
        yield test


def variables_in(test: Test | None) -> set[str]:
    return {each.variable for each in simple_tests(test) if isinstance(each, AtLeast | IsTrue)}


def negated(test: Test) -> Test:
    return test.test if isinstance(test, Not) else Not(test)


def joined(verb: Literal["all", "any"], tests: Sequence[Test]) -> Test:
    return tests[0] if len(tests) == 1 else Joined(verb, tuple(tests))
