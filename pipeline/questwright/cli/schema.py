"""`questwright schema`."""

from pathlib import Path

import click

from questwright.cli import console
from questwright.game import find_game
from questwright.outputs import write_file
from questwright.steps.catalogs import editor_schema
from questwright.steps.starting import as_file


@click.command("schema")
@click.argument("game")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write it to this file.")
def command(game: str, out: Path | None) -> None:
    """Print one JSON Schema for any source file of GAME, pack.yaml included.

    For the game "custom", run it in the pack's folder: the schema is made from the pack's own.
    """
    schema = editor_schema(find_game(game))
    if out:
        write_file(out, as_file(schema))
        console.say(f"Wrote {out}")
    else:
        console.print_json(schema)
