"""`questwright adopt`."""

from pathlib import Path

import click

from questwright.cli import console
from questwright.steps.adopting import adopt


@click.command("adopt")
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--encoding", metavar="NAME", help="That of text files that are not Unicode, such as cp1250.")
def command(path: Path, encoding: str | None) -> None:
    """Make a pack of a folder of card data, or of one spreadsheet and the folder that it lies in.

    It writes pack.yaml, and a schema for each kind that has none. It changes no file that was there, and
    prints what it inferred and what it passed over.
    """
    console.say(*adopt(path, encoding))
