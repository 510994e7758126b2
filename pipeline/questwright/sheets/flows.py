"""Sharing composed nodes among columns, by their estimated heights."""

from collections.abc import Sequence
from typing import TypeAlias

from questwright.records import Json

Node: TypeAlias = dict[str, Json]

_SAFETY = 1.25
_FEW_LINES = 16.0


def total(nodes: Sequence[Node]) -> float:
    return float(sum(node["tall"] for node in nodes))


def balanced(nodes: Sequence[Node], across: int) -> list[list[Node]]:
    """Cut the nodes into stacks of like height, none of which ends in a heading."""
    stacks: list[list[Node]] = [[] for _ in range(across)]
    share, before, column = total(nodes) / across, 0.0, 0
    for node in nodes:
        full = before + node["tall"] / 2 > share * (column + 1) + 0.01
        if full and column < across - 1 and stacks[column] and stacks[column][-1]["type"] != "heading":
            column += 1
        stacks[column].append(node)
        before += node["tall"]
    return stacks


def room_to_start(nodes: Sequence[Node], across: int) -> float:
    """Return the height that columns need on their first page.

    Typst squeezes an unbreakable block into a later column of that page rather than move it on, so each
    block that might land there must fit.
    """
    needed, before = _FEW_LINES, 0.0
    for node in nodes:
        piece = _tallest_piece(node) * _SAFETY
        if before <= piece * across * _SAFETY:
            needed = max(needed, piece)
        before += node["tall"]
    return needed


def _tallest_piece(node: Node) -> float:
    if node.get("keep") or node.get("measure") or node.get("type") == "figure":
        return float(node["tall"])
    stacked = [inner for stack in node.get("stacks", ()) for inner in stack]
    return max(map(_tallest_piece, (*node.get("body", ()), *node.get("rows", ()), *stacked)), default=0)
