"""`questwright serve`."""

from pathlib import Path

import click

from questwright.cli import console, edits, options
from questwright.cli.check import report_checked
from questwright.link.manifest import find_pack, pack_holding


@click.command("serve")
@click.argument("pack", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="The default is 8420, or any that is free.")
@click.option("--read-only", is_flag=True, help="Show the pack, and edit nothing.")
@options.PAPER
@options.LANGUAGE
def command(pack: str | None, port: int | None, read_only: bool, paper: str, language: str | None) -> None:
    """Open PACK in the studio, to write, see and playtest it in the browser. With no pack, start one.

    Only this machine can open the page. It follows what other programs save, and writes only inside the pack.
    """
    from questwright.studio.open_pack import Printing
    from questwright.studio.server import serve
    from questwright.studio.session import Session

    has_pack = pack or pack_holding(Path.cwd()) or any(Path("content").glob("**/pack.yaml"))
    folder = find_pack(options.one_target(pack)) if has_pack else None
    if edits.is_shipped(pack):
        read_only = True
    session = Session(folder, Printing(paper, language), read_only, lambda checked: report_checked([checked]))
    serve(session, port, lambda url: console.say(f"Open {url} in your browser. Press Ctrl+C to stop."))
