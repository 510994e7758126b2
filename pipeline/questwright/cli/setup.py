"""How `play`, `replay` and `simulate` are told which game to set up."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from questwright.bundle import Bundle
from questwright.diagnostics import did_you_mean
from questwright.diagnostics.reports import one_line
from questwright.errors import NewerFormatError
from questwright.records import Json
from questwright.steps.saves import open_save
from questwright.steps.target import Target
from questwright.table import Engine, SetupError
from questwright.table.log import KEPT, GameLog
from questwright.table.runner import BOTS

F = TypeVar("F", bound=Callable[..., Any])
_FLAGS = {
    "quest": ("ID", "The quest or scenario."),
    "mode": ("NAME", "A way to play, such as campaign or solo."),
    "players": ("N", "How many take part."),
    "party": ("ID,ID", "Who takes part."),
    "gear": ("starting|quest", "Starting gear, the default, or what a campaign would have by that quest."),
}


def setup_options(command: F) -> F:
    """Add the flags that `chosen_setup` reads, and `--bot`."""
    options = [
        click.option(f"--{name}", metavar=shape, help=words) for name, (shape, words) in _FLAGS.items()
    ]
    options += [
        click.option(
            "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Another setting of the game."
        ),
        click.option("--bot", type=click.Choice(BOTS), default="sensible", show_default=True),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def chosen_setup(engine: Engine, flags: Mapping[str, str | None], settings: Sequence[str]) -> dict[str, str]:
    chosen = {name: value for name, value in flags.items() if value is not None}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise SetupError(f'--set takes NAME=VALUE, not "{setting}". {_listed(engine)}')
        chosen[name.strip()] = value.strip()
    known = [setting.name for setting in engine.settings]
    if chosen.get("gear", "starting") not in ("starting", "quest"):
        raise SetupError(f'gear is starting or quest, not "{chosen["gear"]}".')
    if "gear" not in known and chosen.pop("gear", None) == "quest":
        note("this game has no gear by quest, so it is played with starting gear.")
    for name in chosen:
        if name not in known:
            raise SetupError(
                f'this game has no setting "{name}". {did_you_mean(name, known) or _listed(engine)}'
            )
    return chosen


def _listed(engine: Engine) -> str:
    return "Its settings are:" + "".join(f"\n  {setting.name}: {setting.help}" for setting in engine.settings)


def note(words: str) -> None:
    click.echo(f"note: {one_line(words)}", err=True)


def terminal_engine(target: Target) -> Engine:
    """Return an engine whose names have no line breaks, which would split a board or a sentence."""

    def with_one_line_names(holder: dict[str, Json]) -> dict[str, Json]:
        for key in ("name", "title"):
            if isinstance(texts := holder.get(key), dict) and all(isinstance(t, str) for t in texts.values()):
                holder[key] = {language: text.replace("\n", " ") for language, text in texts.items()}
        return holder

    bundle = Bundle(json.loads(target.bundle.to_bytes(), object_hook=with_one_line_names))
    return replace(target, bundle=bundle).engine()


def saved_game(path: Path, target: str | None) -> tuple[Target, Engine, GameLog]:
    """Open a save or a log, and say so if its content is not the pack as it is now."""
    saved = open_save(path, target)
    engine, version = terminal_engine(saved.target), saved.log.rules_version
    if version > engine.rules_version:
        raise NewerFormatError(
            f"{path} was saved by a newer Questwright, under version {version} of the rules of "
            f"{saved.target.game.name}; this one has version {engine.rules_version}. "
            f"Upgrade Questwright to open it. {KEPT}"
        )
    if saved.note:
        note(saved.note)
    return saved.target, engine, saved.log
