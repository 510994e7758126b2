"""How `play`, `replay` and `simulate` are told which game to set up."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from questwright.diagnostics import did_you_mean
from questwright.diagnostics.reports import one_line
from questwright.errors import NewerFormatError, QuestwrightError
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
    for name in chosen:
        if name not in known:
            raise SetupError(
                f'this game has no setting "{name}". {did_you_mean(name, known) or _listed(engine)}'
            )
    return chosen


def _listed(engine: Engine) -> str:
    return "Its settings are:" + "".join(f"\n  {setting.name}: {setting.help}" for setting in engine.settings)


def engine_of(target: Target) -> Engine:
    if engine := target.game.engine(target.bundle):
        return engine
    raise QuestwrightError(f'the game "{target.game.id}" has no engine, so {target.name} cannot be played.')


def saved_game(path: Path, target: str | None) -> tuple[Target, Engine, GameLog]:
    """Open a save or a log, and say so if its content is not the pack as it is now."""
    saved = open_save(path, target)
    engine, version = engine_of(saved.target), saved.log.rules_version
    if version > engine.rules_version:
        raise NewerFormatError(
            f"{path} was saved by a newer Questwright, under version {version} of the rules of "
            f"{saved.target.game.name}; this one has version {engine.rules_version}. "
            f"Upgrade Questwright to open it. {KEPT}"
        )
    if saved.note:
        click.echo(f"note: {one_line(saved.note)}", err=True)
    return saved.target, engine, saved.log
