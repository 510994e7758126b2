"""`questwright smoke`."""

from collections import Counter
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.working import long_running, progress_bars
from questwright.diagnostics import Diagnostic
from questwright.link.faults import in_order
from questwright.steps.check import fails
from questwright.steps.smoke import Smoked, smoke
from questwright.steps.target import ContentError, open_target


@click.command("smoke")
@options.TARGET
@options.SEED
@click.option("--rounds", type=click.IntRange(1), help="Play every set-up this many times with each bot.")
@options.OUT
@options.STRICT
@options.FORMAT
@long_running
def command(target: str | None, seed: int, rounds: int | None, out: Path, strict: bool, form: str) -> None:
    """Play the content with bots, and report what breaks and what was never seen.

    TARGET is a pack or a bundle.json. A failure leaves a log for "replay" in OUT/<pack id>/logs.
    """
    results: list[Smoked] = []
    diagnostics: list[Diagnostic] = []
    summary: list[str] = []
    counts: Counter[str] = Counter()
    for name in options.target_names(target):
        try:
            opened = open_target(name)
        except ContentError as error:
            diagnostics += error.diagnostics
            summary.append(f"{error}, so nothing was played.")
            continue
        with progress_bars(f"Playing {opened.bundle.pack.id}"):
            results.append(smoked := smoke(opened, out, seed, rounds))
        diagnostics += smoked.diagnostics
        summary += smoked.summary
        counts.update(opened.counts)
    figures = {"counts": dict(sorted(counts.items())), "packs": [dict(each.figures) for each in results]}
    console.report(form, in_order(diagnostics), summary, figures)
    if fails(diagnostics, strict):
        raise click.exceptions.Exit(1)
