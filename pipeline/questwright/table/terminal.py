"""A game for people at a terminal, with bots in the other seats."""

import textwrap
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from questwright.errors import QuestwrightError
from questwright.table.engine import Engine, Match, Result
from questwright.table.failures import Failure, failure_of
from questwright.table.log import GameLog, SaveFile
from questwright.table.runner import OutOfKeys, Run, WrongKeyError
from questwright.table.table import Decision, Event

_WIDTH = 80
_HELP = "Type an option's number, or: u undo, b show the board, a let the bot choose, q save and quit."


class Console(Protocol):
    def write(self, text: str) -> None: ...

    def read(self, prompt: str) -> str:
        """Return a line, or raise `EOFError`."""


class _Undo(BaseException):
    pass


class _Quit(BaseException):
    pass


def menu(match: Match, decision: Decision) -> str:
    """Word a question above its numbered options."""
    lines = [match.ask(decision)]
    for number, key in enumerate(decision.options, 1):
        lines += textwrap.wrap(
            match.label(decision, key) or key,
            _WIDTH,
            initial_indent=f"{number:3}. ",
            subsequent_indent=" " * 5,
        )
    return "\n".join(lines)


def _wrapped(words: str) -> str:
    return "\n".join(textwrap.fill(line, _WIDTH) for line in words.split("\n"))


class Sitting:
    """Plays a game on from where its log stops, and saves it at every decision of a person's."""

    def __init__(self, engine: Engine, log: GameLog, save: SaveFile, console: Console) -> None:
        self._engine, self._log, self._save, self._console = engine, log, save, console
        self._lay_out()

    def play(self) -> Result | Failure | None:
        """Return how the game ended, or nothing if the players left it."""
        if self._log.people:
            self._console.write(_HELP)
        while True:
            try:
                result = self._run.match.play()
            except _Undo:
                self._keep(self._run.table.keys[: self._own_choices[-1]])
                self._console.write("Undone.")
                self._lay_out()
            except (_Quit, EOFError, KeyboardInterrupt):
                return None
            except (QuestwrightError, OSError):
                raise
            except Exception as error:
                if not self._catching_up:
                    self._keep(self._run.table.keys)
                return failure_of(error, self._log.setup, self._log.seed, self._run.table, self._log.bot)
            else:
                _all_keys_used(self._run, self._log)
                self._keep(self._run.table.keys)
                self._console.write(f"\n{self._run.match.draw(None)}\n\n{self._run.match.verdict(result)}")
                return result

    def decide(self, decision: Decision) -> str:
        run, people = self._run, self._log.people
        made = len(run.table.keys)
        by_person = bool(people) and (decision.seat is None or decision.seat in people)
        if self._catching_up:
            key = run.decide(decision)
            if by_person:
                self._story.clear()
            else:
                # Asking keeps the bot's random stream where it was, so a resumed game goes on the same.
                self._bot.decide(decision)
        elif by_person:
            self._keep(run.table.keys)
            self._tell()
            key = self._ask(decision)
            self._keep([*run.table.keys, key])
        else:
            key = self._bot.decide(decision)
        if by_person:
            self._own_choices.append(made)
        elif not run.match.secret(decision):
            self._tell(f"> {run.chooser(decision)}: {run.match.label(decision, key)}")
        return key

    def _lay_out(self) -> None:
        log = self._log
        self._run = Run(
            self._engine, log.setup, log.seed, None, keys=log.keys, rules_version=log.rules_version
        )
        self._run.table.player, self._run.table.listener = self, self._narrate
        self._bot = self._run.make_bot(log.bot)
        self._own_choices: list[int] = []
        self._story: list[str] = []
        """What has happened since a person last chose, and is not yet shown."""
        self._shown = ""

    @property
    def _catching_up(self) -> bool:
        return len(self._run.table.keys) < len(self._log.keys)

    def _narrate(self, event: Event) -> None:
        if words := self._run.match.narrate(event):
            self._tell(words)

    def _tell(self, *lines: str) -> None:
        self._story += lines
        if not self._catching_up:
            for line in self._story:
                self._console.write(_wrapped(line))
            self._story.clear()

    def _keep(self, keys: list[str]) -> None:
        self._log, path = replace(self._log, keys=tuple(keys)), self._save.path
        self._save.write(self._log)
        if self._save.path != path:
            self._console.write(
                f"Something else has changed {path}, so this game is now in {self._save.path}."
            )

    def _ask(self, decision: Decision) -> str:
        match, write = self._run.match, self._console.write
        if (board := match.draw(decision.seat)) != self._shown:
            write(f"\n{board}")
            self._shown = board
        write(f"\n{menu(match, decision)}")
        keys = {str(number): key for number, key in enumerate(decision.options, 1)}
        while True:
            answer = self._console.read(f"{self._run.chooser(decision)} [1-{len(keys)}, ? for help]: ")
            answer = answer.strip().lower().removesuffix(".")
            if answer in keys:
                return keys[answer]
            if answer in ("q", "quit"):
                raise _Quit
            if answer in ("a", "auto"):
                key = self._run.make_bot("sensible").decide(decision)
                write(f"The bot chooses: {match.label(decision, key)}")
                return key
            if answer in ("u", "undo"):
                if self._own_choices:
                    raise _Undo
                write("There is nothing to undo yet.")
            elif answer in ("b", "board"):
                write(f"\n{board}\n\n{menu(match, decision)}")
            else:
                write(_HELP)


def replay(engine: Engine, log: GameLog, write: Callable[[str], None]) -> Result | Failure | None:
    """Tell a recorded game. Return how it ended, or nothing if its log stops first."""
    run = Run(engine, log.setup, log.seed, None, keys=log.keys, rules_version=log.rules_version)
    run.narrate_to(lambda words: write(_wrapped(words)))
    try:
        result = run.play()
    except OutOfKeys as stop:
        write(f"\n{run.match.draw(stop.decision.seat)}\n\n{menu(run.match, stop.decision)}")
        write("\nThe log ends here, before the game does.")
        return None
    except (QuestwrightError, OSError):
        raise
    except Exception as error:
        return failure_of(error, log.setup, log.seed, run.table, log.bot)
    _all_keys_used(run, log)
    write(f"\n{run.match.draw(None)}\n\n{run.match.verdict(result)}")
    return result


def _all_keys_used(run: Run, log: GameLog) -> None:
    if len(run.table.keys) < len(log.keys):
        raise WrongKeyError(f"the game ends after {len(run.table.keys)} of its {len(log.keys)} choices")
