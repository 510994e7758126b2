"""`questwright render`."""

from collections.abc import Callable
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.working import long_running, progress_bars
from questwright.diagnostics import Diagnostic
from questwright.diagnostics.reports import tally
from questwright.errors import QuestwrightError
from questwright.sources.folder import shown
from questwright.steps.check import has_errors
from questwright.steps.printed import Printed
from questwright.steps.target import ContentError, Target, open_target


@click.command("render")
@options.TARGET
@options.OUT
@options.PAPER
@options.LANGUAGE
@click.option("--booklet", is_flag=True, help="Also write each book two pages to a side, to fold and staple.")
@long_running
def command(target: str | None, out: Path, paper: str, language: str | None, booklet: bool) -> None:
    """Write reference sheets as HTML and PDF into OUT/<pack id>/sheets.

    TARGET is a pack or a bundle.json.
    """
    from questwright.steps.render import make_sheets

    def make(opened: Target) -> Printed:
        return make_sheets(opened, paper, language, booklets=booklet)

    print_each(options.target_names(target), out, make)


def print_each(names: list[str], out: Path, make: Callable[[Target], Printed], form: str = "text") -> None:
    """Write what `make` gives for each target that has no errors, and fail if any has."""
    diagnostics: list[Diagnostic] = []
    summary: list[str] = []
    files: list[str] = []
    cards = 0
    seen: dict[str, str] = {}
    for name in names:
        try:
            opened = open_target(name)
        except ContentError as error:
            diagnostics += error.diagnostics
            summary.append(f"{error}, so nothing was written.")
            continue
        pack = opened.bundle.pack.id
        if (first := seen.setdefault(pack, name)) != name:
            raise QuestwrightError(
                f'{first} and {name} both have the id "{pack}". Give each its own id or --out.'
            )
        with progress_bars(f"Printing {pack}"):
            printed = make(opened)
        found = opened.diagnose(printed.findings)
        if (
            opened.checked and form != "text"
        ):  # People have seen these in `check`; a program may run only this.
            diagnostics += opened.checked.diagnostics
        diagnostics += found
        if has_errors(found):
            summary.append(f"{pack}: {tally(found)}, so nothing was written.")
        else:
            summary += printed.write(opened.folder_in(out))
            files += [shown(opened.folder_in(out) / printed.folder / file) for file in printed.files]
            cards += printed.cards
    console.report(form, diagnostics, summary, {"files": files, "cards": cards})
    if has_errors(diagnostics):
        raise click.exceptions.Exit(1)
