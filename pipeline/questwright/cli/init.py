"""`questwright init`."""

from pathlib import Path

import click

from questwright.cli import console
from questwright.game import find_game, game_ids
from questwright.steps.starting import start_pack


@click.command("init", epilog=f"The games are: {', '.join(game_ids())}.")
@click.argument("game")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["yaml", "xlsx"]),
    default="yaml",
    show_default=True,
    help="What to write the content in.",
)
def command(game: str, folder: Path, form: str) -> None:
    """Start a small commented pack for GAME in DIR, which must be new or empty.

    It comes with editor settings for completion and hover, and a workflow that checks pull requests.
    """
    files = start_pack(find_game(game), folder, form)
    path = f'"{folder}"' if " " in str(folder) else str(folder)
    console.say(
        f"Started a pack in {folder}:",
        *(f"  {name}" for name in files if not name.startswith(".")),
        "Editor settings are in .vscode, and a check for pull requests is in .github.",
        "",
        f"See it as you edit:  questwright serve {path}",
        f"Print it:            questwright build {path}",
    )
