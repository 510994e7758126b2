"""`questwright play`."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from questwright.cli import console, options
from questwright.cli.setup import chosen_setup, saved_game, setup_options, terminal_engine
from questwright.diagnostics.reports import one_line
from questwright.errors import QuestwrightError
from questwright.steps.smoke import replay_command
from questwright.steps.target import open_target
from questwright.table.failures import Failure
from questwright.table.log import GameLog, SaveFile
from questwright.table.runner import Bot, Run
from questwright.table.terminal import Sitting


class _Terminal:
    def write(self, text: str) -> None:
        console.say(text)

    def read(self, prompt: str) -> str:
        return input(one_line(prompt))


@click.command("play")
@options.TARGET
@setup_options
@click.option(
    "--people", metavar="SEATS", default="1", help='The seats that people take: 1,3 or "all" or "none".'
)
@click.option("--seed", type=click.IntRange(0, 10**30), help="Decides every die and shuffle.")
@click.option(
    "--save", type=click.Path(path_type=Path), help="Where to save. The default is a new file in saves/."
)
@click.option("--resume", type=click.Path(path_type=Path), help="Go on with a saved game.")
def command(
    target: str | None,
    settings: Sequence[str],
    bot: Bot,
    people: str,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    **flags: str | None,
) -> None:
    """Play at the terminal, with bots in the seats that people do not take.

    The game is saved after every decision.
    """
    if resume:
        given = [*settings, *(value for value in (save, seed, *flags.values()) if value is not None)]
        if given or (people, bot) != ("1", "sensible"):
            raise QuestwrightError("a saved game keeps its own settings, so give --resume alone.")
        opened, engine, log = saved_game(resume, target)
        file = SaveFile.resume(resume)
    else:
        opened = open_target(options.one_target(target))
        engine = terminal_engine(opened)
        setup = engine.set_up(chosen_setup(engine, flags, settings))
        seed = secrets.randbelow(10**9) if seed is None else seed
        seats = _seats(people, len(Run(engine, setup, seed, None).match.seats))
        log = replace(GameLog.of(opened.bundle, engine.rules_version, setup, seed), people=seats, bot=bot)
        default = Path("saves", f"{log.pack}.save")
        file = SaveFile.create(save, log) if save else SaveFile.create_like(default, log)
    try:
        outcome = Sitting(engine, log, file, _Terminal()).play()
    except KeyboardInterrupt:
        _say_how_to_go_on(opened.name, file.path)
        raise
    if isinstance(outcome, Failure):
        console.show(opened.diagnose([outcome.finding(f"To watch it: {replay_command(opened, file.path)}")]))
        raise click.exceptions.Exit(1)
    if outcome:
        console.say(f"\nSaved as {file.path}.")
    else:
        _say_how_to_go_on(opened.name, file.path)


def _say_how_to_go_on(target: str, save: Path) -> None:
    console.say(f'\nSaved as {save}. To go on: questwright play "{target}" --resume "{save}"')


def _seats(people: str, count: int) -> tuple[int, ...]:
    numbers = {str(seat + 1): seat for seat in range(count)}
    names = {"all": list(numbers), "none": []}.get(people, people.replace(",", " ").split())
    if not numbers.keys() >= set(names):
        raise QuestwrightError(f'--people takes seats from 1 to {count}, or "all" or "none", not "{people}".')
    return tuple(sorted({numbers[name] for name in names}))
