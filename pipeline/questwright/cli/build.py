"""`questwright build`."""

import time
from collections.abc import Sequence
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.working import long_running, progress_bars
from questwright.diagnostics.reports import tally
from questwright.sources.folder import shown
from questwright.steps.build import Built, build
from questwright.steps.check import check_pack, fails, has_errors
from questwright.steps.target import refuse_shared_ids


@click.command("build")
@options.PACKS
@options.OUT
@options.PAPER
@options.LANGUAGE
@options.STRICT
@options.FORMAT
@long_running
def command(
    packs: Sequence[str], out: Path, paper: str, language: str | None, strict: bool, form: str
) -> None:
    """Check, compile, smoke-test and print packs into OUT/<pack id>.

    Nothing is replaced unless every step passes.
    """
    results = [check_pack(folder) for folder in options.pack_folders(packs)]
    refuse_shared_ids(results)
    builds, started = [], time.perf_counter()
    for checked in results:
        with progress_bars(f"Building {checked.name}"):
            builds.append(built := build(checked, out, paper, language))
        if form in ("text", "github"):
            console.report(
                form,
                built.diagnostics,
                built.summary if len(results) == 1 else _in_short(checked.name, built),
                {},
            )
    diagnostics = [diagnostic for built in builds for diagnostic in built.diagnostics]
    if form in ("json", "sarif"):
        kinds = sorted({kind for checked in results for kind in checked.counts})
        counts = {kind: sum(checked.counts.get(kind, 0) for checked in results) for kind in kinds}
        console.report(form, diagnostics, (), {"counts": counts})
    elif len(builds) > 1:
        done = sum(not has_errors(built.diagnostics) for built in builds)
        seconds = time.perf_counter() - started
        console.say(f"Built {done} of {len(builds)} packs in {seconds:.0f} s: {tally(diagnostics)}.")
    if fails(diagnostics, strict):
        raise click.exceptions.Exit(1)


def _in_short(name: str, built: Built) -> list[str]:
    """Of several packs, each that was built has one line."""
    if not built.folder:
        return built.summary
    return [f"{name}: {tally(built.diagnostics)}; wrote {built.what} in {shown(built.folder)}"]
