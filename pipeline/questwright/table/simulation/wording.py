"""A simulation's report as sentences and as a table for the terminal."""

from collections.abc import Iterator, Sequence

from questwright.table.failures import describe_setup
from questwright.table.simulation.report import Comparison, Report
from questwright.table.simulation.statistics import Estimate


def plain(name: str) -> str:
    return name.replace("-", " ").capitalize()


def conditions(report: Report) -> str:
    return ", ".join(filter(None, [describe_setup(report.setup), f"{report.bot} bot", f"seed {report.seed}"]))


def notes(report: Report) -> Iterator[str]:
    """Say what the figures leave out."""
    balance = report.balance
    if balance.games < report.asked:
        cause = "Interrupted" if report.interrupted else "Stopped by a failure"
        yield f"{cause} after {balance.games:,} of {report.asked:,} games."
    yield manual_rules(balance.manual_rules, balance.manual_skips)


def manual_rules(rules: int, times: int) -> str:
    if not rules:
        return "No manual rule was skipped."
    were = "1 manual rule was" if rules == 1 else f"{rules:,} manual rules were"
    return f"{were} skipped, {'once' if times == 1 else f'{times:,} times'} in all."


def rate(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} (95% confidence interval {estimate.low:.1%} to {estimate.high:.1%})"


def verdict(against: Comparison) -> Iterator[str]:
    value, low, high = (100 * number for number in against.change)
    luck = "p < 0.001" if against.p_value < 0.001 else f"p = {against.p_value:.3f}"
    yield f"The win rate changed by {value:+.1f} points (95% confidence interval {low:+.1f} to {high:+.1f})."
    yield f"On the same seeds, only the new content won {against.gained:,} and only the old {against.lost:,}."
    yield f"The difference is {'beyond' if against.beyond_noise else 'within'} noise ({luck})."


def as_text(report: Report) -> str:
    balance, against = report.balance, report.against
    lines = [f"{report.title}: {conditions(report)}", ""]
    if balance.games:
        lines.append(f"Won {balance.wins:,} of {balance.games:,} games: {rate(balance.win_rate)}")
        if against:
            lines += [
                f"The old content won {against.old.wins:,}: {rate(against.old.win_rate)}",
                *verdict(against),
            ]
        lines += ["", *_endings(report), "", *_figures(report), ""]
    return "\n".join([*lines, *notes(report)])


def _endings(report: Report) -> Iterator[str]:
    balance, old = report.balance, report.against.old if report.against else None
    rows = [["How games ended", "Games", "Share", *(["Old"] if old else [])]]
    for side, now, before in (
        ("Won", balance.won_by, old.won_by if old else {}),
        ("Lost", balance.lost_by, old.lost_by if old else {}),
    ):
        for reason in {**now, **before}:
            games = now.get(reason, 0)
            row = [f"{side}: {plain(reason).lower()}", f"{games:,}", f"{games / balance.games:.1%}"]
            rows.append(row + ([f"{before.get(reason, 0) / old.games:.1%}"] if old else []))
    return _aligned(rows)


def _figures(report: Report) -> Iterator[str]:
    against = report.against
    rows = [["In each game", "Mean", "+/-", "Least", "Most", *(["Change", "+/-"] if against else [])]]
    for name, figure in report.balance.figures.items():
        mean, values = figure.mean, figure.games_by_value
        row = [
            plain(name),
            f"{mean.value:.2f}",
            f"{mean.high - mean.value:.2f}",
            f"{min(values)}",
            f"{max(values)}",
        ]
        if against:
            change = against.changes[name]
            row += [f"{change.value:+.2f}", f"{change.high - change.value:.2f}"]
        rows += [row, *([f"  {part.name}", f"{part.mean:.2f}"] for part in figure.parts)]
    return _aligned(rows if len(rows) > 1 else [])


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(len(row[i]) for row in rows if i < len(row)) for i in range(max(map(len, rows), default=0))]
    for first, *rest in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
