"""`questwright import`."""

from collections.abc import Sequence
from pathlib import Path

import click

from questwright.cli import console
from questwright.steps.importing import import_files


@click.command("import")
@click.argument("form", metavar="FORMAT")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path))
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), help="A new or empty folder for the pack."
)
@click.option(
    "--extends", multiple=True, metavar="PACK", help="A pack to build on, in place of the usual one."
)
def command(form: str, files: Sequence[Path], out: Path, extends: Sequence[str]) -> None:
    """Turn another tool's files into a pack.

    FORMAT is datatool for Monster Hunter's boxes, companion for its armour and weapons, storyline for
    Gloomhaven, or twine for a gamebook. The faults of the files are carried over, for "check" to find.
    """
    console.say(*import_files(form, files, out, extends))
