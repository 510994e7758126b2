"""Running one game, with bots, from recorded keys, or both."""

from collections.abc import Callable, Sequence
from typing import Literal

from questwright.errors import DamagedFileError
from questwright.table.chance import Chance
from questwright.table.engine import Engine, RandomBot, Result, Setup
from questwright.table.table import Decision, Event, Player, Table

Bot = Literal["sensible", "random"]
BOTS: tuple[Bot, ...] = ("sensible", "random")


class OutOfKeys(Exception):
    """The recorded keys stop before this decision, and nobody takes over."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision.question)
        self.decision = decision


class WrongKeyError(DamagedFileError):
    """A recorded key is not among the options that the game offers."""


class Run:
    """One game of a result of `Engine.set_up`. Its table and match stay readable after a failure.

    The game follows `keys` as far as they go. Then `player` decides, who is at first the named bot.
    """

    def __init__(
        self,
        engine: Engine,
        setup: Setup,
        seed: int,
        bot: Bot | None = "sensible",
        *,
        keys: Sequence[str] = (),
        audit: bool = True,
        rules_version: int | None = None,
    ) -> None:
        self.setup, self.seed = setup, seed
        self.table = Table(
            seed, max_steps=engine.max_steps, rules_version=rules_version or engine.rules_version
        )
        self.match = engine.start(setup, self.table)
        self.table.auditor = self.match.audit if audit else None
        self.player = self.make_bot(bot) if bot else None
        self._keys = keys
        self._on_choice: Callable[[Decision, str], None] | None = None

    def make_bot(self, bot: Bot) -> Player:
        chance = Chance(self.seed, "bot")
        return RandomBot(chance) if bot == "random" else self.match.sensible_bot(chance)

    def narrate_to(self, write: Callable[[str], None]) -> None:
        """Have each event and each choice worded as it happens."""
        match = self.match

        def on_event(event: Event) -> None:
            if words := match.narrate(event):
                write(words)

        def on_choice(decision: Decision, key: str) -> None:
            write(f"> {self.chooser(decision)}: {match.label(decision, key)}")

        self.table.listener, self._on_choice = on_event, on_choice

    def chooser(self, decision: Decision) -> str:
        return "The group" if decision.seat is None else self.match.seats[decision.seat]

    def play(self) -> Result:
        direct = not self._keys and not self._on_choice
        self.table.player = self.player if self.player and direct else self
        result = self.match.play()
        if self.table.auditor:
            self.table.auditor()
        return result

    def decide(self, decision: Decision) -> str:
        made = len(self.table.keys)
        if made < len(self._keys):
            key = self._keys[made]
            if key not in decision.options:
                raise WrongKeyError(f'choice {made + 1}, "{key}", is not one that the game offers there')
        elif self.player:
            key = self.player.decide(decision)
        else:
            raise OutOfKeys(decision)
        if self._on_choice:
            self._on_choice(decision, key)
        return key


def play_game(engine: Engine, chosen: Setup, seed: int, bot: Bot = "sensible") -> tuple[Result, Run]:
    """Play one audited game with bots in every seat. A broken invariant raises `RuleError`."""
    run = Run(engine, engine.set_up(chosen), seed, bot)
    return run.play(), run


def playthrough(engine: Engine, chosen: Setup, seed: int, bot: Bot = "sensible") -> str:
    """Return one audited game as text: each event and choice, then the final table."""
    lines: list[str] = []
    run = Run(engine, engine.set_up(chosen), seed, bot)
    run.narrate_to(lines.append)
    result = run.play()
    return "\n".join([*lines, "", run.match.draw(None), "", run.match.verdict(result), ""])
