"""`questwright compile`."""

from collections.abc import Sequence
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.check import report_checked
from questwright.sources.folder import shown
from questwright.steps.check import check_pack
from questwright.steps.target import Target, refuse_shared_ids


@click.command("compile")
@options.PACKS
@options.OUT
def command(packs: Sequence[str], out: Path) -> None:
    """Check packs, and write each as OUT/<pack id>/bundle.json."""
    results = [check_pack(folder) for folder in options.pack_folders(packs)]
    refuse_shared_ids(results)
    report_checked(results)
    for checked in results:
        if checked.bundle:
            console.say(f"Wrote {shown(Target.of(checked).write_bundle(out))}")
    if not all(checked.bundle for checked in results):
        raise click.exceptions.Exit(1)
