"""`questwright diff`."""

import click

from questwright.cli import console
from questwright.steps.diff import diff
from questwright.steps.target import ContentError, open_target


@click.command("diff")
@click.argument("old")
@click.argument("new")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "json"]),
    default="text",
    help="markdown suits a pull request.",
)
def command(old: str, new: str, form: str) -> None:
    """Say what changed from OLD to NEW in the game's terms, and which cards to reprint.

    Each is a pack's folder, the id of a shipped pack, or a bundle.json.
    """
    try:
        compared = diff(open_target(old), open_target(new))
    except ContentError as error:
        if form != "json":
            raise
        console.report(form, error.diagnostics, (), {})
        raise click.exceptions.Exit(1) from None
    if form == "json":
        console.print_json(compared.as_json())
    else:
        console.say(*(compared.as_markdown() if form == "markdown" else compared.as_text()))
