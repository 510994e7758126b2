"""Reachability and loops in any graph of links."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reachable(links: Mapping[Node, Iterable[Node]], starts: Iterable[Node]) -> set[Node]:
    """Return the starts and every node that links lead to from them."""
    seen = set(starts)
    waiting = list(seen)
    while waiting:
        for target in links.get(waiting.pop(), ()):
            if target not in seen:
                seen.add(target)
                waiting.append(target)
    return seen


def reaching(links: Mapping[Node, Iterable[Node]], ends: Iterable[Node]) -> set[Node]:
    """Return the ends and every node from which links lead to one."""
    backwards: dict[Node, list[Node]] = defaultdict(list)
    for source, targets in links.items():
        for target in targets:
            backwards[target].append(source)
    return reachable(backwards, ends)


def find_loop(links: Mapping[Node, Iterable[Node]]) -> list[Node] | None:
    """Return one loop in the direction of its links, with its first node repeated at the end."""
    try:
        TopologicalSorter(links).prepare()
    except CycleError as loop:
        return list(reversed(loop.args[1]))
    return None
