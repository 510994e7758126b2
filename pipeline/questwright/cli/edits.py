"""What `rename` and `renumber` share: their options, and making or showing their changes."""

import difflib
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.diagnostics.reports import counted
from questwright.editing.changes import EditError
from questwright.editing.plans import Plan
from questwright.editing.revision import write_changes
from questwright.link.manifest import find_pack
from questwright.shipped import shipped_packs
from questwright.sources.folder import shown
from questwright.steps.check import Checked, check_pack

PACK = click.option("--pack", help="The pack's folder. The default is the one that you are in.")
DRY_RUN = click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")


def is_shipped(pack: str | None) -> bool:
    """A pack that is named by its shipped id is part of Questwright, and not the author's to change."""
    return pack is not None and pack in shipped_packs() and not Path(pack).exists()


def pack_to_edit(pack: str | None, dry_run: bool) -> Checked:
    if is_shipped(pack) and not dry_run:
        raise EditError(f"{pack} comes with Questwright, so it is not changed. Name a folder of your own.")
    return check_pack(find_pack(options.one_target(pack)))


def carry_out(plan: Plan, what: str, dry_run: bool) -> None:
    changes = plan.changes()
    if dry_run:
        for each in plan.files:
            names = shown(each.file.path), shown(each.moved_to or each.file.path)
            old, new = each.file.text.splitlines(), each.new_text.splitlines()
            lines = list(difflib.unified_diff(old, new, *names, n=0, lineterm=""))
            console.say(*lines or [f"--- {names[0]}", f"+++ {names[1]}"])
    else:
        write_changes(plan.folder, changes)
    for mention in plan.mentions:
        console.say(
            f'{mention.place}: if "{mention.words}" means entry {mention.old}, make it {mention.new}.'
        )
    extent = f"{counted(plan.references, 'reference')}, in {counted(len(plan.files), 'file')}"
    console.say(f"Would change {what}, with {extent}." if dry_run else f"Changed {what}, with {extent}.")
