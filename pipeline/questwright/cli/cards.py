"""`questwright cards`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from questwright.cli import options
from questwright.cli.render import print_each
from questwright.cli.working import long_running
from questwright.sheets.cards.selection import number_ranges
from questwright.sheets.materials import DPI
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.printed import Printed
from questwright.steps.target import Target, open_target

_MOST_OFFSET, _MOST_BLEED, _SERVICE_BLEED = 10, 5, 3


def _offset(context: click.Context, parameter: click.Parameter, typed: str) -> tuple[float, float]:
    try:
        right, down = map(float, typed.split(","))
    except ValueError:
        raise click.BadParameter("give millimetres to the right and down, such as 1.5,-2.") from None
    if not (abs(right) <= _MOST_OFFSET and abs(down) <= _MOST_OFFSET):
        raise click.BadParameter(f"backs move by at most {_MOST_OFFSET} mm each way.")
    return right, down


def _bleed(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value <= _MOST_BLEED:
        raise click.BadParameter(f"give 0 to {_MOST_BLEED} millimetres.")
    return value


@click.command("cards")
@options.TARGET
@options.OUT
@options.PAPER
@options.LANGUAGE
@options.FORMAT
@click.option(
    "--backs",
    type=click.Choice(["long", "short", "fold", "none"]),
    default="long",
    show_default=True,
    help="Two-sided and flipped on the long or short edge, folded over, or no backs.",
)
@click.option("--bleed", type=float, callback=_bleed, metavar="MM", help="Colour beyond the cut.")
@click.option(
    "--print-service", is_flag=True, help=f"One side to a page, with {_SERVICE_BLEED} mm of bleed by default."
)
@click.option("--guides", is_flag=True, help="Draw the cut, the safe area and each box.")
@click.option(
    "--back-offset",
    default="0,0",
    callback=_offset,
    metavar="X,Y",
    help="Move the backs right and down, in mm.",
)
@click.option("--calibration", is_flag=True, help="Also write a page that measures that offset.")
@click.option("--low-ink", is_flag=True, help="Outlines in place of coloured grounds.")
@click.option(
    "--kind", "kinds", multiple=True, metavar="KIND", help="Only this kind of card. May be repeated."
)
@click.option(
    "--group",
    "--monster",
    "groups",
    multiple=True,
    metavar="ID",
    help="Only the cards of this monster, class or deck.",
)
@click.option("--numbers", multiple=True, metavar="LIST", help="Only these card numbers, such as 7,222-230.")
@click.option(
    "--changed-since", metavar="OLD", help="Only the cards that differ from this bundle's or pack's."
)
@click.option("--png", is_flag=True, help="Also write an image of each face and back.")
@click.option(
    "--dpi",
    type=click.IntRange(30, 1200),
    help=f"Their resolution, and that of photographs.  [default: {DPI}]",
)
@click.option("--tts", is_flag=True, help="Also write decks for Tabletop Simulator.")
@click.option(
    "--tts-url", metavar="URL", help="Where you will upload their images, for other players to load."
)
@long_running
def command(
    target: str | None,
    out: Path,
    form: str,
    bleed: float | None,
    numbers: Sequence[str],
    changed_since: str | None,
    png: bool,
    dpi: int | None,
    tts: bool,
    tts_url: str | None,
    **chosen: Any,
) -> None:
    """Write cards that are ready to cut as OUT/<pack id>/cards/cards.pdf.

    TARGET is a pack or a bundle.json.
    """
    if chosen["backs"] in ("fold", "none") and any(chosen["back_offset"]):
        raise click.UsageError("--back-offset is for two-sided printing: --backs long or short.")
    if chosen["print_service"] and (chosen["backs"] == "fold" or any(chosen["back_offset"])):
        raise click.UsageError(
            "--backs fold and --back-offset are for your own printer, not --print-service."
        )
    if bleed is None:
        bleed = _SERVICE_BLEED if chosen["print_service"] else 0
    wanted = CardOptions(
        bleed=bleed,
        numbers=[span for typed in numbers for span in number_ranges(typed)],
        changed_since=open_target(changed_since) if changed_since else None,
        png_dpi=dpi or (DPI if png else None),
        **chosen,
    )

    def make(opened: Target) -> Printed:
        # Tabletop Simulator reads what follows file:/// as a path, with nothing escaped.
        local = f"file:///{(opened.folder_in(out) / 'cards' / 'tts').absolute().as_posix()}"
        return make_cards(opened, replace(wanted, tts_address=tts_url or (local if tts else None)))

    narrowed = wanted.kinds or wanted.groups or wanted.numbers or changed_since
    print_each([options.one_target(target)] if narrowed else options.target_names(target), out, make, form)
