"""The arguments and options that several commands share."""

from collections.abc import Sequence
from pathlib import Path

import click

from questwright.errors import QuestwrightError
from questwright.link.manifest import default_packs, find_pack
from questwright.sources.folder import shown

PACKS = click.argument("packs", nargs=-1, metavar="[PACK]...")
TARGET = click.argument("target", required=False)
OUT = click.option(
    "--out", type=click.Path(path_type=Path), default="build", show_default=True, help="The output folder."
)
FORMAT = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    help="How to print the diagnostics.",
)
STRICT = click.option("--strict", is_flag=True, help="Fail on warnings too.")
SEED = click.option(
    "--seed", type=click.IntRange(0, 10**18), default=0, help="Decides every die and shuffle."
)
PAPER = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)
LANGUAGE = click.option("--language", metavar="TAG", help="Such as fr. The default is the pack's own.")


def pack_folders(packs: Sequence[str]) -> list[Path]:
    """Return the packs named, else the one that holds the working directory, else all under ./content."""
    folders = {folder.resolve(): folder for folder in map(find_pack, packs)}
    return list(folders.values()) or default_packs()


def target_names(target: str | None) -> list[str]:
    return [target] if target else [shown(folder) for folder in default_packs()]


def one_target(target: str | None) -> str:
    """Return the target of a command that can work on one only."""
    first, *others = names = target_names(target)
    if others:
        raise QuestwrightError(f"there are several packs here. Name one: {', '.join(names)}.")
    return first
