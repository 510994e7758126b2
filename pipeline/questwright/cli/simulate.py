"""`questwright simulate`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.setup import chosen_setup, setup_options
from questwright.diagnostics import Diagnostic, reports
from questwright.outputs import write_folder
from questwright.sources.folder import shown
from questwright.steps.simulate import Simulator
from questwright.steps.smoke import replay_command
from questwright.steps.target import ContentError, Target, open_target
from questwright.table.failures import Failure
from questwright.table.log import GameLog
from questwright.table.runner import Bot
from questwright.table.seeds import MOST_GAMES
from questwright.table.simulation.page import as_html
from questwright.table.simulation.report import Report
from questwright.table.simulation.sweep import Sweep
from questwright.table.simulation.wording import as_text


def _win_rates(ctx: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    ends = re.fullmatch(r"([0-9]*\.?[0-9]+)-([0-9]*\.?[0-9]+)", text.strip())
    if not ends or not float(ends[1]) <= float(ends[2]) <= 1:
        raise click.BadParameter("give the least and the most, from 0 to 1, as in 0.6-0.9.")
    return float(ends[1]), float(ends[2])


def _share(ctx: click.Context, option: click.Parameter, share: float | None) -> float | None:
    if share is not None and not 0 < share < 1:
        raise click.BadParameter("give a win rate between 0 and 1, as in 0.7.")
    return share


@click.command("simulate")
@options.TARGET
@setup_options
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=500, show_default=True)
@options.SEED
@click.option("--jobs", type=click.IntRange(1, 60), help="How many processes play. It changes no result.")
@click.option("--against", metavar="OLD", help="Play an older pack or bundle on the same seeds, and compare.")
@click.option("--all", "every_quest", is_flag=True, help="Play every quest, and give one table.")
@click.option(
    "--vary",
    metavar="PATH=A,B,C",
    multiple=True,
    help="Play the same seeds with each value of one field, such as physiologies/ID/health.",
)
@click.option(
    "--aim",
    type=float,
    metavar="RATE",
    callback=_share,
    help="With --vary PATH, find the value that gives this win rate.",
)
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
    every_quest: bool,
    vary: Sequence[str],
    aim: float | None,
    rates: tuple[float, float] | None,
    audit: bool,
    out: Path,
    form: str,
    **flags: str | None,
) -> None:
    """Play many seeded games with bots, and report how they went.

    The report with plots is OUT/<pack id>/simulation/index.html. Ctrl-C prints what there is.
    """
    if len(vary) + every_quest + bool(against) > 1:
        raise click.UsageError("give only one of --all, --vary and --against, once.")
    path, values = _field_and_values(vary[0] if vary else None, aim)
    try:
        new, old = open_target(options.one_target(target)), open_target(against) if against else None
    except ContentError as error:
        console.report(form, error.diagnostics, [f"{error}, so nothing was played."], {"games": 0, "wins": 0})
        raise click.exceptions.Exit(1) from None
    chosen = chosen_setup(new.engine(), flags, settings)
    simulator = Simulator(chosen, games, seed, bot, audit, jobs, console.progress)
    result: Report | Sweep
    if aim:
        result = simulator.aim(new, path, aim)
    elif vary:
        result = simulator.each_value(new, path, values)
    elif every_quest:
        result = simulator.every_quest(new)
    else:
        result = simulator.one_series(new, old)
    folder, files = new.folder_in(out) / "simulation", {"index.html": as_html(result).encode()}
    diagnostics = _logged(*simulator.failure, folder, files) if simulator.failure else []
    lines = [as_text(result), f"Wrote the report: {shown(write_folder(folder, files)[0])}"]
    figures = result.to_json()
    passed = not simulator.failure and not (isinstance(result, Sweep) and result.aim and not result.aim.holds)
    if rates:
        met = all(rates[0] <= rate <= rates[1] for rate in result.win_rates)
        passed = passed and met
        figures["expected"] = {"win-rate": list(rates), "met": met}
        subject = "The" if len(result.win_rates) == 1 else "Every" if met else "A"
        lines.append(
            f"{subject} win rate is {'inside' if met else 'outside'} {rates[0]:.1%} to {rates[1]:.1%}."
        )
    if form == "json":
        console.print_json(figures | {"diagnostics": [reports.as_json(each) for each in diagnostics]})
    else:
        console.report(form, diagnostics, lines, {})
    if simulator.interrupted:
        raise click.exceptions.Exit(130)
    raise click.exceptions.Exit(0 if passed else 1)


def _field_and_values(vary: str | None, aim: float | None) -> tuple[str, list[str]]:
    path, _, listed = (vary or "").partition("=")
    values = [value.strip() for value in listed.split(",") if value.strip()]
    if aim and (values or not path):
        raise click.UsageError(
            "--aim takes a field with no values, as in --vary physiologies/ID/health --aim 0.7."
        )
    if vary is not None and not (aim or values):
        raise click.UsageError("--vary takes values to try, as in physiologies/ID/health=40,50,60, or --aim.")
    return path.strip(), values


def _logged(failure: Failure, target: Target, folder: Path, files: dict[str, bytes]) -> list[Diagnostic]:
    log = GameLog.of(target.bundle, target.engine().rules_version, failure.setup, failure.seed, failure.keys)
    files["failure.json"] = log.to_bytes()
    hint = f"To watch it: {replay_command(target, folder / 'failure.json')}"
    return target.diagnose([failure.finding(hint)])
