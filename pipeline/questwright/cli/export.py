"""`questwright export`."""

from pathlib import Path

import click

from questwright.cli import console, options
from questwright.link.manifest import find_pack
from questwright.steps.check import check_pack
from questwright.steps.export import export


@click.command("export")
@click.argument("pack", required=False)
@click.option("--format", "form", type=click.Choice(["csv", "xlsx"]), default="xlsx", show_default=True)
@options.OUT
def command(pack: str | None, form: str, out: Path) -> None:
    """Write PACK's own records into OUT/<pack id>/export, as spreadsheets that read back the same."""
    console.say(*export(check_pack(find_pack(options.one_target(pack))), form, out))
