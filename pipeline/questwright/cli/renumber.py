"""`questwright renumber`."""

import re
from collections.abc import Iterable

import click

from questwright.cli import edits
from questwright.diagnostics.reports import counted
from questwright.editing.renumber import Moves, Numbered


@click.command("renumber")
@click.argument("adventure")
@click.argument("further_moves", nargs=-1, metavar="")
@click.option(
    "--move", "moves", multiple=True, metavar="OLD=NEW...", help="Such as 7=12, or 7=12 12=7 to swap."
)
@click.option("--shuffle", is_flag=True, help="Mix the entries. The first and the starts keep their numbers.")
@click.option("--compact", is_flag=True, help="Close the gaps between the numbers.")
@click.option("--seed", type=click.IntRange(0, 10**18), default=0, help="Decides the shuffle.")
@edits.PACK
@edits.DRY_RUN
def command(
    adventure: str,
    further_moves: tuple[str, ...],
    moves: tuple[str, ...],
    shuffle: bool,
    compact: bool,
    seed: int,
    pack: str | None,
    dry_run: bool,
) -> None:
    """Change the numbers of ADVENTURE's entries, and every link to them.

    All the files change or none does. Prose that holds an old number is listed, and left as it is.
    """
    if [bool(moves), shuffle, compact].count(True) != 1 or (further_moves and not moves):
        raise click.UsageError("name one adventure, and give one of --move, --shuffle and --compact.")
    wanted = _read_moves([*moves, *further_moves])
    entries = Numbered(edits.pack_to_edit(pack, dry_run), adventure)
    if not moves:
        wanted = entries.shuffled(seed) if shuffle else entries.compacted()
    moved = sum(old != new for old, new in wanted.items())
    edits.carry_out(entries.plan(wanted), counted(moved, "entry number"), dry_run)


def _read_moves(arguments: Iterable[str]) -> Moves:
    moves: dict[int, int] = {}
    for move in (each for argument in arguments for each in argument.split(",")):
        numbers = re.fullmatch(r"\s*([0-9]{1,9})\s*=\s*([0-9]{1,9})\s*", move)
        if not numbers:
            raise click.UsageError(
                f'"{move}" is not a move. Write the old number and the new one, as in 7=12.'
            )
        if moves.setdefault(int(numbers[1]), int(numbers[2])) != int(numbers[2]):
            raise click.UsageError(f"entry {numbers[1]} is moved twice.")
    return moves
