"""`questwright replay`."""

from pathlib import Path

import click

from questwright.cli import console
from questwright.cli.setup import engine_of
from questwright.errors import DamagedFileError
from questwright.steps.target import open_target
from questwright.table.failures import Failure
from questwright.table.log import read_log
from questwright.table.runner import WrongKeyError
from questwright.table.terminal import replay


@click.command("replay")
@click.argument("target")
@click.argument("log", type=click.Path(path_type=Path))
def command(target: str, log: Path) -> None:
    """Tell a saved game, or the log of a failure, step by step."""
    opened = open_target(target)
    try:
        outcome = replay(engine_of(opened), read_log(log, opened.bundle), console.say)
    except WrongKeyError as error:
        raise DamagedFileError(f"{log} does not fit this game: {error}.") from None
    if isinstance(outcome, Failure):
        console.say("")
        console.show(opened.diagnose([outcome.finding()]))
        raise click.exceptions.Exit(1)
