"""Writing to the terminal: results to standard output, and progress to standard error."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence

import click

from questwright.diagnostics import Diagnostic, folding, reports
from questwright.errors import QuestwrightError
from questwright.records import Json

_LOOKS = {"error": "red", "warning": "yellow", "frame": "blue"}


def say(*lines: str) -> None:
    """Print lines that may hold an author's text, which neither a terminal nor a CI log may obey."""
    for line in lines:
        click.echo(_no_commands(reports.harmless(line)))


def _no_commands(text: str) -> str:
    if not os.environ.get("GITHUB_ACTIONS"):
        return text
    lines = _no_old_commands(text).split("\n")
    return "\n".join(f"\u200b{line}" if line.lstrip().startswith("::") else line for line in lines)


def _no_old_commands(text: str) -> str:
    return text.replace("##[", "##\u200b[")


def print_json(document: Json) -> None:
    click.echo(json.dumps(document, indent=2))


def _paint(words: str, look: str) -> str:
    return words if os.environ.get("NO_COLOR") else click.style(words, fg=_LOOKS[look], bold=True)


def show(diagnostics: Sequence[Diagnostic], everything: bool = False) -> None:
    """Print diagnostics for a person. Repeats are folded, unless `everything` is asked for."""
    paint = _paint if sys.stdout.isatty() else lambda words, look: words
    if everything:
        paragraphs = [reports.as_text(each, paint) for each in folding.errors_last(diagnostics)]
    else:
        paragraphs = list(folding.folded(diagnostics, paint))
    if paragraphs:
        click.echo(_no_commands("\n\n".join(paragraphs)) + "\n")
    if counts := folding.count_by_check(diagnostics):
        is_folded = len(paragraphs) < len(diagnostics)
        say('By check ("check --all" and "--format json" list every one):' if is_folded else "By check:")
        say(*counts)


def report(
    form: str,
    diagnostics: Sequence[Diagnostic],
    summary: Sequence[str],
    figures: Mapping[str, Json],
    everything: bool = False,
) -> None:
    """Print diagnostics in a `--format`. People get the `summary`, and JSON gets the `figures`."""
    if form == "json":
        print_json({"diagnostics": [reports.as_json(each) for each in diagnostics], "counts": {}, **figures})
    elif form == "sarif":
        from questwright.steps.registry import all_checks

        print_json(reports.as_sarif(diagnostics, all_checks()))
    elif form == "github":
        for each in diagnostics:
            click.echo(_no_old_commands(reports.as_github(each)))
        say(*summary)
    else:
        show(diagnostics, everything)
        say(*summary)


def complain(error: QuestwrightError) -> None:
    """Print why a command stops, after the diagnostics if the cause is in the content."""
    show(getattr(error, "diagnostics", ()))
    click.echo(f"{_paint('error', 'error')}: {_no_commands(reports.harmless(str(error)))}", err=True)


@contextlib.contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Show that work is going on, only on a terminal. Call the result to advance the bar."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(reports.one_line(label)), total=total)
        yield lambda steps: bar.advance(task, steps)
