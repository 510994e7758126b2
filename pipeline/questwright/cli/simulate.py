"""`questwright simulate`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.setup import chosen_setup, engine_of, setup_options
from questwright.diagnostics import Diagnostic, reports
from questwright.errors import QuestwrightError
from questwright.game import engine_for
from questwright.outputs import write_folder
from questwright.sources.folder import shown
from questwright.steps.smoke import replay_command
from questwright.steps.target import ContentError, Target, open_target
from questwright.table.failures import Failure
from questwright.table.log import GameLog
from questwright.table.runner import Bot
from questwright.table.seeds import MOST_GAMES
from questwright.table.simulation.page import as_html
from questwright.table.simulation.report import report_on
from questwright.table.simulation.wording import as_text
from questwright.table.simulation.workers import Plan, play_series

_GAMES_FOR_A_WORKER = 100
"""With fewer, a process takes longer to start than it saves."""


def _win_rates(ctx: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    ends = re.fullmatch(r"([0-9]*\.?[0-9]+)-([0-9]*\.?[0-9]+)", text.strip())
    if not ends or not float(ends[1]) <= float(ends[2]) <= 1:
        raise click.BadParameter("give the least and the most, from 0 to 1, as in 0.6-0.9.")
    return float(ends[1]), float(ends[2])


@click.command("simulate")
@options.TARGET
@setup_options
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=500, show_default=True)
@options.SEED
@click.option("--jobs", type=click.IntRange(1, 60), help="How many processes play. It changes no result.")
@click.option("--against", metavar="OLD", help="Play an older pack or bundle on the same seeds, and compare.")
@click.option("--expect-win-rate", "rates", metavar="LOW-HIGH", callback=_win_rates, help="Fail outside it.")
@click.option("--audit", is_flag=True, help="Check the table after every turn, as smoke does.")
@options.OUT
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def command(
    target: str | None,
    settings: Sequence[str],
    bot: Bot,
    games: int,
    seed: int,
    jobs: int | None,
    against: str | None,
    rates: tuple[float, float] | None,
    audit: bool,
    out: Path,
    form: str,
    **flags: str | None,
) -> None:
    """Play many seeded games with bots, and report how they went.

    The report with plots is OUT/<pack id>/simulation/index.html. Ctrl-C prints what there is.
    """
    try:
        new, old = open_target(options.one_target(target)), open_target(against) if against else None
    except ContentError as error:
        console.report(form, error.diagnostics, [f"{error}, so nothing was played."], {"games": 0, "wins": 0})
        raise click.exceptions.Exit(1) from None
    if old and old.game.id != new.game.id:
        raise QuestwrightError(f"{old.name} is content for another game, so the two cannot be compared.")
    engine, old_engine = engine_of(new), engine_of(old) if old else None
    setup = engine.set_up(chosen_setup(engine, flags, settings))
    if old_engine:
        old_engine.set_up(setup)
    plan = Plan(engine_for, new.bundle, setup, games, seed, bot, audit, old.bundle if old else None)
    jobs = jobs or max(1, min(os.cpu_count() or 1, 16, games // _GAMES_FOR_A_WORKER))
    with console.progress("Playing", games) as advance:
        series, interrupted = play_series(plan, jobs, advance)
    report = report_on(plan, series, interrupted, engine, old_engine)
    folder, files = new.folder_in(out) / "simulation", {"index.html": as_html(report).encode()}
    diagnostics: list[Diagnostic] = []
    if series.failure:
        diagnostics = _logged(series.failure, old if old and series.failed_on_old else new, folder, files)
    lines = [as_text(report), f"Wrote the report: {shown(write_folder(folder, files)[0])}"]
    rate, figures = report.balance.win_rate.value, report.to_json()
    met = rates is None or rates[0] <= rate <= rates[1]
    if rates:
        figures["expected"] = {"win-rate": list(rates), "met": met}
        lines.append(f"The win rate is {'inside' if met else 'outside'} {rates[0]:.1%} to {rates[1]:.1%}.")
    if form == "json":
        console.print_json(figures | {"diagnostics": [reports.as_json(each) for each in diagnostics]})
    else:
        console.report(form, diagnostics, lines, {})
    raise click.exceptions.Exit(130 if interrupted else 1 if series.failure or not met else 0)


def _logged(failure: Failure, target: Target, folder: Path, files: dict[str, bytes]) -> list[Diagnostic]:
    log = GameLog.of(
        target.bundle, engine_of(target).rules_version, failure.setup, failure.seed, failure.keys
    )
    files["failure.json"] = log.to_bytes()
    return target.diagnose(
        [failure.finding(f"To watch it: {replay_command(target, folder / 'failure.json')}")]
    )
