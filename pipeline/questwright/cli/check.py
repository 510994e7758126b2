"""`questwright check`."""

from collections import Counter
from collections.abc import Sequence

import click

from questwright.cli import console, options
from questwright.link.faults import in_order
from questwright.steps.check import Checked, check_pack, fails


@click.command("check")
@options.PACKS
@options.STRICT
@options.FORMAT
def command(packs: Sequence[str], strict: bool, form: str) -> None:
    """Check packs against their schemas, and cross-reference them.

    PACK is a folder with a pack.yaml, or the id of a shipped pack. With none, it is the pack that holds the
    working directory, or else every pack under ./content.
    """
    results = [check_pack(folder) for folder in options.pack_folders(packs)]
    report_checked(results, form)
    if any(fails(checked.diagnostics, strict) for checked in results):
        raise click.exceptions.Exit(1)


def report_checked(results: Sequence[Checked], form: str = "text") -> None:
    counts = sum((Counter(checked.counts) for checked in results), Counter[str]())
    figures = {
        "counts": dict(sorted(counts.items())),
        "packs": [{"id": each.name, "files": each.files, "skipped": each.skipped} for each in results],
    }
    diagnostics = in_order(diagnostic for checked in results for diagnostic in checked.diagnostics)
    console.report(form, diagnostics, [line for checked in results for line in checked.summary()], figures)
