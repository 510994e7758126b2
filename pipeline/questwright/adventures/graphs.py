"""Reachability, traps and loops in any graph of links: entries, scenarios, Tale cards or records."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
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


def forwards(links: Mapping[Node, Iterable[Node]], starts: Iterable[Node]) -> list[Node]:
    """Return the keys that the starts lead to, each before those that it leads to, except round a loop."""
    ordered: list[Node] = []
    seen: set[Node] = set()
    for start in starts:
        finished: list[Node] = []
        path = [] if start in seen else [(start, iter(links[start]))]
        seen.add(start)
        while path:
            node, targets = path[-1]
            for target in targets:
                if target in links and target not in seen:
                    seen.add(target)
                    path.append((target, iter(links[target])))
                    break
            else:
                finished.append(node)
                path.pop()
        ordered += reversed(finished)
    return ordered


def find_loop(links: Mapping[Node, Iterable[Node]]) -> list[Node] | None:
    """Return one loop in the direction of its links, with its first node repeated at the end."""
    try:
        TopologicalSorter(links).prepare()
    except CycleError as loop:
        return list(reversed(loop.args[1]))
    return None


def strongly_connected(links: Mapping[Node, Iterable[Node]]) -> Iterator[list[Node]]:
    """Yield the groups whose nodes all lead to each other, each after the groups that it leads to.

    This is Tarjan's algorithm, without recursion. Links to nodes that are not keys are passed over.
    """
    order: dict[Node, int] = {}
    lowest: dict[Node, int] = {}
    """Only nodes that are not yet in a group have one."""
    stack: list[Node] = []
    for root in links:
        path = [] if root in order else [(root, iter(links[root]))]
        while path:
            node, targets = path[-1]
            if node not in order:
                order[node] = lowest[node] = len(order)
                stack.append(node)
            for target in targets:
                if target not in order and target in links:
                    path.append((target, iter(links[target])))
                    break
                lowest[node] = min(lowest[node], lowest.get(target, lowest[node]))
            else:
                path.pop()
                if path:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])
                if lowest[node] == order[node]:
                    group = [stack.pop()]
                    while group[-1] != node:
                        group.append(stack.pop())
                    for member in group:
                        del lowest[member]
                    yield group


def traps(links: Mapping[Node, Iterable[Node]], ends: Iterable[Node]) -> Iterator[list[Node]]:
    """Yield the groups of nodes from which no end is reached, and which lead only to each other.

    These are where players stick. The nodes that merely lead to one are not to blame, and are left out.
    """
    ending = reaching(links, ends)
    lost = {
        node: [to for to in onward if to in links] for node, onward in links.items() if node not in ending
    }
    for group in strongly_connected(lost):
        members = set(group)
        if all(target in members for node in group for target in lost[node]):
            yield group
