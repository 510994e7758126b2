"""A simulation's report as one self-contained page with plots."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from questwright.table.simulation import wording
from questwright.table.simulation.report import Report
from questwright.table.simulation.statistics import Estimate
from questwright.table.simulation.sweep import Sweep

_MOST_COLUMNS = 24
_LABEL_WIDTH = 0.05
"""As a share of the width of a plot."""


class Column(NamedTuple):
    label: str
    share: float
    old_share: float


def histogram(games_by_value: Mapping[int, int], old: Mapping[int, int]) -> list[Column]:
    """Sort the games of both versions into the same columns of equal width."""
    least, most = min([*games_by_value, *old]), max([*games_by_value, *old])
    width = (most - least) // _MOST_COLUMNS + 1

    def shares(counts: Mapping[int, int]) -> list[float]:
        columns: Counter[int] = Counter()
        for value, games in counts.items():
            columns[(value - least) // width] += games
        return [columns[index] / (columns.total() or 1) for index in range((most - least) // width + 1)]

    labels = [
        f"{first}" if width == 1 else f"{first}–{first + width - 1}"
        for first in range(least, most + 1, width)
    ]
    return list(map(Column, labels, shares(games_by_value), shares(old)))


class Mark(NamedTuple):
    value: float
    across: float
    """From 0 at the least value to 1 at the most."""
    win_rate: Estimate
    labelled: bool


def curve(sweep: Sweep) -> list[Mark]:
    """Place the values of a sweep from left to right, if they are numbers. No labels overlap."""
    rates = {
        point.value: point.report.balance.win_rate
        for point in sweep.points
        if type(point.value) in (int, float) and point.report.balance.games
    }
    if len(rates) < 2:
        return []
    marks, free_from = [], 0.0
    for value in sorted(rates):
        across = (value - min(rates)) / (max(rates) - min(rates))
        marks.append(Mark(value, across, rates[value], across >= free_from))
        if across >= free_from:
            free_from = across + _LABEL_WIDTH
    return marks


def as_html(result: Report | Sweep) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    if isinstance(result, Sweep):
        return environment.get_template("sweep.html").render(
            title=result.points[0].report.title, result=result, words=wording, marks=curve(result)
        )
    old = result.against.old if result.against else None
    return environment.get_template("report.html").render(
        title=result.title, result=result, new=result.balance, old=old, words=wording, histogram=histogram
    )
