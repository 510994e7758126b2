"""`questwright lsp`."""

import os
import signal

import click

from questwright.language_server.server import new_server


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, help="Some editors pass this. It changes nothing.")
def command(stdio: bool) -> None:
    """Run a language server on standard input and output, for an editor to start.

    It checks unsaved text, completes ids, verbs and sentences, and finds and renames what ids refer to.
    """
    # pygls would swallow Ctrl+C, and then wait for its thread that reads standard input.
    signal.signal(signal.SIGINT, lambda number, frame: os._exit(130))
    new_server().start_io()
