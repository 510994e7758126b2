"""The command line. Each command is the `command` of its own module, loaded only when it is called."""

import atexit
import errno
import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from questwright import __version__
from questwright.errors import QuestwrightError

COMMANDS = {
    "build": "Check, compile, smoke-test and print packs.",
    "check": "Find every fault, with its place.",
    "compile": "Freeze packs into bundles.",
    "smoke": "Play the content, and report what breaks.",
    "render": "Write reference sheets as HTML and PDF.",
    "cards": "Write cards that are ready to cut.",
    "import": "Turn another tool's files into a pack.",
    "play": "Play a game at the terminal.",
    "replay": "Tell a recorded game again.",
    "simulate": "Measure balance over many games.",
    "init": "Start a new pack.",
    "adopt": "Make a pack of card data or a spreadsheet as it stands.",
    "serve": "Write, see and playtest a pack in the browser.",
    "rename": "Change an id, and every reference to it.",
    "renumber": "Change entry numbers, and every link to them.",
    "lsp": "Run a language server, for editors.",
    "diff": "Say what changed between two versions.",
    "export": "Write a pack's records as spreadsheets.",
    "explain": "Say what a check finds, and why.",
    "schema": "Print a game's JSON Schema, for editors.",
}


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Run as a process of our own, in which little that is made becomes garbage before the end."""
        gc.set_threshold(500_000)
        atexit.register(gc.freeze)
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from questwright.diagnostics import did_you_mean

            if not ctx.resilient_parsing:
                ctx.fail(f'there is no command "{cmd_name}". {did_you_mean(cmd_name, COMMANDS) or ""}')
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                # Left alone, Windows would write to a file or a pipe in its old code page.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            ctx.exit(130)
        except QuestwrightError as error:
            from questwright.cli.console import complain

            complain(error)
            ctx.exit(error.exit_status)
        except OSError as error:
            if _is_closed_pipe(error):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # For what is left unwritten.
                ctx.exit(1)
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"error: {place}{error.strerror or error}", err=True)
            ctx.exit(2)
        except Exception as error:
            if os.environ.get("QUESTWRIGHT_TRACEBACK"):
                raise
            click.echo(
                f"error: Questwright has failed ({error!r}). The fault is not in your content: please report "
                "it. Set QUESTWRIGHT_TRACEBACK=1 to see where it happened.",
                err=True,
            )
            ctx.exit(70)


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="questwright", message="%(prog)s %(version)s")
def main() -> None:
    """Check, compile, play and print tabletop game content."""
