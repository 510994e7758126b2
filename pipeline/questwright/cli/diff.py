"""`questwright diff`."""

import click

from questwright.cli import console
from questwright.steps.diff import diff
from questwright.steps.target import ContentError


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
        compared = diff(old, new)
    except ContentError as error:
        if form != "json":
            raise
        console.report(form, error.diagnostics, (), {})
        raise click.exceptions.Exit(1) from None
    if form == "json":
        console.print_json(compared.as_json())
    elif form == "markdown":
        console.say(*compared.as_markdown())
    else:
        console.show(compared.errors)
        console.say(*compared.as_text())
    if compared.errors:
        raise click.exceptions.Exit(1)
