"""A game for people at a terminal, with bots in the other seats."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Protocol

from questwright.errors import QuestwrightError
from questwright.table.engine import Choice, Engine, Match, Offer, Result
from questwright.table.failures import Failure, failure_of
from questwright.table.log import GameLog, SaveFile
from questwright.table.runner import OutOfKeys, Run, WrongKeyError
from questwright.table.table import Decision, Event, RuleError

_WIDTH = 80
_SHORT_LABEL = 34
"""Two of this length fit on a line, with their numbers."""
_HELP = "Type an option's number, or: u undo, b show the board, a let the bot choose, q save and quit."


class Console(Protocol):
    def write(self, text: str) -> None: ...

    def read(self, prompt: str) -> str:
        """Return a line, or raise `EOFError`."""


class _Undo(BaseException):
    pass


class _Quit(BaseException):
    pass


def _plain_offer(match: Match, decision: Decision) -> Offer:
    choices = [
        Choice(match.label(decision, key) or key, [(decision.question, key)]) for key in decision.options
    ]
    return Offer(match.ask(decision), choices)


def _menu(offer: Offer) -> str:
    """Word a question above its numbered choices."""
    lines = [offer.question]
    if offer.in_columns:
        lines = [
            textwrap.fill(line, _WIDTH, subsequent_indent=" " * 5) for line in offer.question.split("\n")
        ]
    labels = {number: choice.label for number, choice in enumerate(offer.choices, 1)}
    short = {number: offer.in_columns and len(label) <= _SHORT_LABEL for number, label in labels.items()}
    for is_short, numbers in groupby(labels, key=short.__getitem__):
        if is_short:
            lines += _in_columns([f"{number:3}. {labels[number]}" for number in numbers])
            continue
        for number in numbers:
            lines += textwrap.wrap(
                labels[number], _WIDTH, initial_indent=f"{number:3}. ", subsequent_indent=" " * 5
            )
    return "\n".join(lines)


def _in_columns(items: Sequence[str]) -> list[str]:
    width = max(map(len, items)) + 1
    across = _WIDTH // width
    rows = [items[start : start + across] for start in range(0, len(items), across)]
    return ["".join(item.ljust(width) for item in row).rstrip() for row in rows]


def _wrapped(words: str) -> str:
    return "\n".join(textwrap.fill(line, _WIDTH) for line in words.split("\n"))


class _Answer:
    """The steps that are left of a person's last answer.

    It follows several choices at once while it is not known which was meant: when a saved game is gone
    through again, and when the person has let the bot choose.
    """

    def __init__(self, choices: Sequence[Choice] = (), *, by_bot: bool = False) -> None:
        self._ways = [choice.steps for choice in choices]
        self.by_bot = by_bot

    def keys_for(self, decision: Decision) -> list[str]:
        next_steps = [steps[0] for steps in self._ways if steps]
        return [
            key for question, key in next_steps if question == decision.question and key in decision.options
        ]

    def advance(self, question: str, key: str) -> None:
        self._ways = [steps[1:] for steps in self._ways if steps and steps[0] == (question, key)]


class Sitting:
    """Plays a game on from where its log stops, and saves it at every decision of a person's."""

    def __init__(self, engine: Engine, log: GameLog, save: SaveFile, console: Console) -> None:
        self._engine, self._log, self._save, self._console = engine, log, save, console
        self._answer = _Answer()
        self._lay_out()

    def play(self) -> Result | Failure | None:
        """Return how the game ended, or nothing if the players left it."""
        if self._log.people:
            self._console.write(_HELP)
        while True:
            try:
                result = self._run.match.play()
            except _Undo:
                self._keep(self._run.table.keys[: self._asked_at[-1]])
                self._console.write("Undone.")
                self._lay_out()
            except (_Quit, EOFError):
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
        people = self._log.people
        if people and (decision.seat is None or decision.seat in people):
            key = self._recall(decision) if self._catching_up else self._person_decides(decision)
        else:
            # Asking even when catching up keeps the bot's random stream where it was.
            key = self._bot.decide(decision)
            if self._catching_up:
                key = self._run.decide(decision)
            if not self._run.match.secret(decision):
                self._tell(f"> {self._run.chooser(decision)}: {self._run.match.label(decision, key)}")
        self._advance(decision.question, key)
        return key

    def _recall(self, decision: Decision) -> str:
        """Take a person's recorded key, and work out whether they were asked here."""
        key = self._run.decide(decision)
        if key not in self._answer.keys_for(decision):
            offer = self._run.match.offer(decision)
            self._answer = _Answer(offer.choices if offer else ())
            if not offer or len(offer.choices) > 1:
                self._asked_at.append(len(self._run.table.keys))
                self._story.clear()
        if len(self._run.table.keys) + 1 == len(self._log.keys):
            self._answer = _Answer()  # The save ends here, so nothing says how the answer went on.
        return key

    def _person_decides(self, decision: Decision) -> str:
        run = self._run
        if not self._answer.keys_for(decision):
            offer = run.match.offer(decision) or _plain_offer(run.match, decision)
            if len(offer.choices) == 1:
                self._answer = _Answer(offer.choices)
                if label := offer.choices[0].label:
                    self._tell(f"> {run.chooser(decision)}: {label}")
            else:
                self._keep(run.table.keys)
                self._tell()
                self._answer = self._ask(decision, offer)
                self._asked_at.append(len(run.table.keys))
        if self._answer.by_bot:
            key = run.make_bot("sensible").decide(decision)
            self._console.write(f"The bot chooses: {run.match.label(decision, key)}")
        elif keys := self._answer.keys_for(decision):
            key = keys[0]
        else:
            raise RuleError(f"a choice that was offered for {decision.question} is not among its options")
        self._keep([*run.table.keys, key])
        return key

    def _advance(self, question: str, key: str) -> None:
        self._answer.advance(question, key)

    def _lay_out(self) -> None:
        log = self._log
        self._run = Run(
            self._engine, log.setup, log.seed, None, keys=log.keys, rules_version=log.rules_version
        )
        self._run.table.player, self._run.table.listener = self, self._narrate
        self._bot = self._run.make_bot(log.bot)
        self._run.table.on_lone_option = self._advance
        self._answer = _Answer()
        self._asked_at: list[int] = []
        """The number of keys before each question that a person has answered."""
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

    def _ask(self, decision: Decision, offer: Offer) -> _Answer:
        write = self._console.write
        board = self._run.match.draw(decision.seat)
        if offer.shows_table and board != self._shown:
            write(f"\n{board}")
            self._shown = board
        write(f"\n{_menu(offer)}")
        choices = {str(number): choice for number, choice in enumerate(offer.choices, 1)}
        while True:
            typed = self._console.read(f"{self._run.chooser(decision)} [1-{len(choices)}, ? for help]: ")
            typed = typed.strip().lower().removesuffix(".")
            if typed in choices:
                return _Answer([choices[typed]])
            if typed in ("a", "auto"):
                return _Answer(offer.choices, by_bot=True)
            if typed in ("q", "quit"):
                raise _Quit
            if typed in ("u", "undo"):
                if self._asked_at:
                    raise _Undo
                write("There is nothing to undo yet.")
            elif typed in ("b", "board"):
                write(f"\n{board}\n\n{_menu(offer)}")
            else:
                write(_HELP)


def replay(engine: Engine, log: GameLog, write: Callable[[str], None]) -> Result | Failure | None:
    """Tell a recorded game. Return how it ended, or nothing if its log stops first."""
    run = Run(engine, log.setup, log.seed, None, keys=log.keys, rules_version=log.rules_version)
    run.narrate_to(lambda words: write(_wrapped(words)))
    try:
        result = run.play()
    except OutOfKeys as stop:
        write(f"\n{run.match.draw(stop.decision.seat)}\n\n{_menu(_plain_offer(run.match, stop.decision))}")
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
