"""A simulation's report as one self-contained page with plots."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from questwright.table.simulation import wording
from questwright.table.simulation.report import Report

_MOST_COLUMNS = 24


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


def as_html(report: Report) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    old = report.against.old if report.against else None
    return template.render(report=report, new=report.balance, old=old, words=wording, histogram=histogram)
