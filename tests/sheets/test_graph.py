from itertools import pairwise

import pytest

from questwright.sheets.drawing import Path
from questwright.sheets.graph import Edge, Node, draw_graph


def arrows(boxes, leaps):
    """Draw a chain whose first boxes also lead to its last, and return the points of each arrow."""
    names = [str(number) for number in range(boxes)]
    edges = [Edge(*pair) for pair in pairwise(names)] + [Edge(name, names[-1]) for name in names[:leaps]]
    figure = draw_graph([Node(name, name) for name in names], [*edges, Edge("0", "lost")], "Story", None)
    return [shape.data.count(" ") // 2 + 1 for shape in figure.drawing.shapes if isinstance(shape, Path)]


@pytest.mark.parametrize(("boxes", "leaps", "curved"), [(12, 10, True), (80, 1, True), (80, 70, False)])
def test_arrows_curve_round_boxes_unless_very_many_are_very_long(boxes, leaps, curved):
    points = arrows(boxes, leaps)
    assert len(points) == boxes - 1 + leaps
    assert (max(points) > 4) == curved
