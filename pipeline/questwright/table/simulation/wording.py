"""A simulation's report as sentences and as a table for the terminal."""

from collections.abc import Iterator, Sequence

from questwright.diagnostics.reports import one_line
from questwright.records import Json
from questwright.table.failures import describe_setup
from questwright.table.simulation.report import CardFigures, Comparison, Report
from questwright.table.simulation.statistics import Estimate
from questwright.table.simulation.sweep import Point, Sweep


def plain(name: str) -> str:
    return name.replace("-", " ").capitalize()


def conditions(result: Report | Sweep) -> str:
    report = result if isinstance(result, Report) else result.points[0].report
    setup = describe_setup({name: value for name, value in result.setup.items() if name != "gear"})
    return ", ".join(filter(None, [setup, f"{report.gear} gear", f"{report.bot} bot", f"seed {report.seed}"]))


def notes(report: Report) -> Iterator[str]:
    """Say what the figures leave out."""
    yield from _cut_short(report)
    yield manual_rules(report.balance.manual_rules, report.balance.manual_skips)


def _cut_short(report: Report) -> Iterator[str]:
    if report.balance.games < report.asked:
        cause = "Interrupted" if report.interrupted else "Stopped by a failure"
        yield f"{cause} after {report.balance.games:,} of {report.asked:,} games."


def sweep_notes(sweep: Sweep) -> Iterator[str]:
    if sweep.aim:
        found, wanted = sweep.aim.found, f"{sweep.aim.wanted:.1%}"
        if sweep.aim.holds:
            yield f"For a win rate of {wanted}, set {sweep.path} to {found.value}. It is {sweep.now} now."
        else:
            yield f"No value of {sweep.path} was found that wins {wanted}. The nearest is {found.value}."
        balance = found.report.balance
        yield f"On fresh seeds it won {balance.wins:,} of {balance.games:,}: {rate(balance.win_rate)}."
    if sweep.has_no_effect:
        yield f"Every value gave the same games, so {sweep.path} may not be in play. Is this the right quest?"
    for point in sweep.points:
        yield from (f"{spelt(point.value)}: {words}" for words in _cut_short(point.report))
    if skips := sum(point.report.balance.manual_skips for point in sweep.points):
        yield f"Manual rules were skipped, {'once' if skips == 1 else f'{skips:,} times'} in all."


def spelt(value: Json) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def sweep_rows(sweep: Sweep) -> list[list[str]]:
    """Return the headings, and a row for each point."""

    def row(point: Point) -> list[str]:
        balance = point.report.balance
        value, low, high = balance.win_rate
        return [
            f"{spelt(point.value)} (now)" if point.value == sweep.now else spelt(point.value),
            f"{balance.games:,}",
            f"{value:.1%}" if balance.games else "",
            f"{low:.1%} to {high:.1%}",
            plain(next(iter(balance.lost_by), "")).lower(),
        ]

    return [
        [sweep.path or "Quest", "Games", "Won", "95% interval", "Most often lost by"],
        *map(row, sweep.points),
    ]


def card_rows(kind: str, cards: Sequence[CardFigures], games: int) -> list[list[str]]:
    """Return the headings, and a row for each card. The first card has been played if any has."""
    chosen = any(card.chances for card in cards)
    rows = [[plain(kind), "Plays a game", *(["Chosen"] if chosen else [])]]
    rows[0] += [f"{plain(figure)} a play" for figure in cards[0].each_play]
    for card in cards:
        row = [card.name, f"{card.plays / games:.2f}"]
        if chosen:
            row.append(f"{card.plays / card.chances:.0%}" if card.chances else "")
        rows.append(row + [f"{mean:.2f}" for mean in card.each_play.values()])
    return rows


def passed_over(report: Report) -> Iterator[str]:
    if cards := report.never_worth_playing:
        named = "; ".join(
            f"{card.name} (played at {card.plays:,} of {card.chances:,} chances)" for card in cards
        )
        yield f"Never worth playing, to this bot: {named}."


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


def as_text(result: Report | Sweep) -> str:
    if isinstance(result, Report):
        lines = _report_lines(result)
    else:
        heading = f"{result.points[0].report.title}: {conditions(result)}"
        lines = [heading, "", *_aligned(sweep_rows(result)), "", *sweep_notes(result)]
    return "\n".join(map(one_line, lines))


def _report_lines(report: Report) -> list[str]:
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
        for kind, cards in balance.cards.items():
            lines += [*_aligned(card_rows(kind, cards, balance.games)), ""]
    return [*lines, *passed_over(report), *notes(report)]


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
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
