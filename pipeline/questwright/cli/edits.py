"""What `rename` and `renumber` share: their options, and making or showing their changes."""

import difflib

import click

from questwright.cli import console
from questwright.diagnostics.reports import counted
from questwright.editing.plans import Plan
from questwright.editing.revision import write_changes
from questwright.sources.folder import shown

PACK = click.option("--pack", help="The pack's folder. The default is the one that you are in.")
DRY_RUN = click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")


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
