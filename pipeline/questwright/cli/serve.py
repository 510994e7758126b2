"""`questwright serve`."""

import contextlib

import click

from questwright.cli import console, options
from questwright.cli.check import report_checked
from questwright.link.manifest import find_pack


@click.command("serve")
@click.argument("pack", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="The default is 8420, or any that is free.")
@options.PAPER
@options.LANGUAGE
def command(pack: str | None, port: int | None, paper: str, language: str | None) -> None:
    """Show PACK's diagnostics, sheets and cards in the browser, and show them again on every save.

    Only this machine can open the page. Nothing is written to the output folder.
    """
    from questwright.steps.preview.server import serving
    from questwright.steps.preview.site import Site
    from questwright.steps.watch import watch

    folder, site = find_pack(options.one_target(pack)), Site(paper, language)
    with contextlib.suppress(KeyboardInterrupt), serving(site, port) as address:
        console.say(f"Open {address} in your browser. Press Ctrl+C to stop.")
        for results in watch([folder]):
            site.show(results[0])
            report_checked(results)
