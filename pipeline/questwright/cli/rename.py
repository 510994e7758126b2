"""`questwright rename`."""

import click

from questwright.cli import edits
from questwright.editing.rename import plan_rename


@click.command("rename")
@click.argument("kind")
@click.argument("old")
@click.argument("new")
@edits.PACK
@edits.DRY_RUN
def command(kind: str, old: str, new: str, pack: str | None, dry_run: bool) -> None:
    """Change the id of a record of some KIND from OLD to NEW, and every reference to it.

    All the files change or none does. Comments and layout stay as they were.
    """
    plan = plan_rename(edits.pack_to_edit(pack, dry_run), kind, old, new)
    edits.carry_out(plan, f'"{old}" to "{new}"', dry_run)
