"""`questwright replay`."""

from pathlib import Path

import click

from questwright.cli import console
from questwright.cli.setup import saved_game
from questwright.errors import DamagedFileError
from questwright.table.failures import Failure
from questwright.table.runner import WrongKeyError
from questwright.table.terminal import replay


@click.command("replay")
@click.argument("target", nargs=-1, metavar="[TARGET]")
@click.argument("log", type=click.Path(path_type=Path))
def command(target: tuple[str, ...], log: Path) -> None:
    """Tell a saved game, or the log of a failure, step by step."""
    if len(target) > 1:
        raise click.UsageError("give one pack or bundle at most, and then the file.")
    opened, engine, recorded = saved_game(log, target[0] if target else None)
    try:
        outcome = replay(engine, recorded, console.say)
    except WrongKeyError as error:
        raise DamagedFileError(f"{log} does not fit this game: {error}.") from None
    if isinstance(outcome, Failure):
        console.say("")
        console.show(opened.diagnose([outcome.finding()]))
        raise click.exceptions.Exit(1)
