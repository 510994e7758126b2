"""The loops of a graph."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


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
