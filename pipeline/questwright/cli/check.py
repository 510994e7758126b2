"""`questwright check`."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.link.faults import in_order
from questwright.steps.check import Checked, check_pack, fails


@click.command("check")
@options.PACKS
@options.STRICT
@options.FORMAT
@click.option("--watch", is_flag=True, help="Check again on every save, until Ctrl+C.")
@click.option("--all", "everything", is_flag=True, help="Show every diagnostic in full, and fold no repeats.")
def command(packs: Sequence[str], strict: bool, form: str, watch: bool, everything: bool) -> None:
    """Check packs against their schemas, and cross-reference them.

    PACK is a folder with a pack.yaml, or the id of a shipped pack. With none, it is the pack that holds the
    working directory, or else every pack under ./content.
    """
    folders = options.pack_folders(packs)
    if watch:
        _watch(folders, form, everything)
        return
    results = [check_pack(folder) for folder in folders]
    report_checked(results, form, everything)
    # Freeing a large pack value by value would add a twentieth to the run. Held in a cycle, it goes with
    # the process.
    (kept := list[object](results)).append(kept)
    if any(fails(checked.diagnostics, strict) for checked in results):
        raise click.exceptions.Exit(1)


def _watch(folders: Sequence[Path], form: str, everything: bool) -> None:
    from questwright.steps.watch import watch

    for results in watch(folders):
        if form == "text":
            click.clear()
        report_checked(results, form, everything)
        if sys.stderr.isatty():
            click.echo("Watching for changes. Press Ctrl+C to stop.", err=True)


def report_checked(results: Sequence[Checked], form: str = "text", everything: bool = False) -> None:
    counts = sum((Counter(checked.counts) for checked in results), Counter[str]())
    figures = {
        "counts": dict(sorted(counts.items())),
        "packs": [{"id": each.name, "files": each.files, "skipped": each.skipped} for each in results],
    }
    diagnostics = in_order(diagnostic for checked in results for diagnostic in checked.diagnostics)
    summary = [line for checked in results for line in checked.summary()]
    console.report(form, diagnostics, summary, figures, everything)
