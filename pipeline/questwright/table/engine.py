"""What a game provides so that `smoke`, `play`, `replay` and `simulate` can run it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from questwright.bundle import Bundle
from questwright.errors import QuestwrightError
from questwright.records import At
from questwright.table.chance import Chance
from questwright.table.table import Decision, Event, Player, Table

Setup = Mapping[str, str]
"""How a game is set up, by setting name. With the bundle, a seed and the chosen keys, it is the game."""


class SetupError(QuestwrightError):
    """The settings ask for a game that the content or the rules do not allow."""


@dataclass(frozen=True, slots=True)
class Setting:
    """Something that players choose before a game, given as `--set NAME=VALUE`.

    `quest`, `mode`, `players`, `party` and `gear` have flags of their own. `gear` is `starting`, the default,
    or `quest`: what a campaign's party would have by that quest.
    """

    name: str
    help: str


@dataclass(frozen=True, slots=True)
class Result:
    won: bool
    """Whether the side that the game's page calls the players' has won."""
    reason: str
    """How the game ended, from a small fixed list, such as `out-of-time`."""


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer to an `Offer`."""

    label: str
    steps: Sequence[tuple[str, str]]
    """The question and the key of each decision that it answers, in order, the present one first."""


@dataclass(frozen=True, slots=True)
class Offer:
    """What a person is asked in place of one or more decisions. See `Match.offer`."""

    question: str
    choices: Sequence[Choice]
    in_columns: bool = False
    """Whether short labels are set side by side, and long lines of the question are wrapped."""
    shows_table: bool = True
    """False where the question says enough. The person can still ask to see the table."""


class RandomBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def decide(self, decision: Decision) -> str:
        return self._chance.pick(list(decision.options))


class Match(ABC):
    """One game. Making one rolls no die and asks nothing: all of that happens in `play`."""

    seats: Sequence[str]
    """The name at each seat."""

    @abstractmethod
    def play(self) -> Result:
        """Play to the end."""

    @abstractmethod
    def audit(self) -> None:
        """Raise `RuleError` if a card is lost or copied or the state is illegal."""

    @abstractmethod
    def sensible_bot(self, chance: Chance) -> Player:
        """Return a bot that can take any seat, and reads only what that seat may see.

        It is made before `play`, and in a resumed game it is first asked in the middle of a turn.
        """

    @abstractmethod
    def draw(self, seat: int | None) -> str:
        """Return the table as plain text at most 80 columns wide, without what the seat may not see."""

    @abstractmethod
    def ask(self, decision: Decision) -> str:
        """Word the question."""

    @abstractmethod
    def label(self, decision: Decision, key: str) -> str:
        """Word one option."""

    @abstractmethod
    def narrate(self, event: Event) -> str | None:
        """Word an event as it happens, for everyone to read."""

    def offer(self, decision: Decision) -> Offer | None:
        """Put a decision to a person in a shorter way, or return None to ask it by `ask` and `label`.

        Saves hold the same keys either way, and bots and `replay` never see an offer.

        A choice may answer several decisions, as a move by destination does:
        `Choice("Go to C3", [("step", "B2"), ("step", "C3"), ("step", "stop")])`. List every decision on the
        way, those with a lone option too. At one that does not fit the next step, the rest is dropped and the
        person is asked again. Undo takes back the whole choice.

        An offer of one choice is taken unasked, and its label is told unless it is empty. Use that where the
        other options could only do the same or worse.

        This must change nothing, as it is called again for each past decision when a game is resumed.
        """
        return None

    def secret(self, decision: Decision) -> bool:
        """Say whether the other seats may not know which option was chosen."""
        return False

    def verdict(self, result: Result) -> str:
        """Word how the game ended."""
        return f"{'Won' if result.won else 'Lost'}: {result.reason.replace('-', ' ')}."


class Engine(ABC):
    """The rules of one game, over one bundle."""

    settings: Sequence[Setting] = ()
    max_steps = 100_000
    """The decisions and turns past which a game counts as endless."""
    rules_version = 1
    """Raise it when a roll, a decision, an option's key or a bot's choice changes.

    A save goes on under the version that it began with: see `Table.rules_in_force`.
    """

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle

    @abstractmethod
    def set_up(self, chosen: Setup) -> Setup:
        """Check the chosen settings and fill in the rest, or raise `SetupError`."""

    @abstractmethod
    def start(self, setup: Setup, table: Table) -> Match:
        """Lay out a game from a result of `set_up`."""

    @abstractmethod
    def smoke_setups(self) -> Iterable[Setup]:
        """Yield settings that together bring all of the pack's own content into play."""

    def quests(self, chosen: Setup) -> Mapping[str, Setup]:
        """Return the settings that pick each quest, by its id, for `simulate --all` to add to `chosen`."""
        return {
            setup["quest"]: {"quest": setup["quest"]} for setup in self.smoke_setups() if "quest" in setup
        }

    def setup_at(self, adventure: str, entry: int) -> Setup | None:
        """Return the settings that play an adventure alone from one of its entries, if there are any."""
        return None

    def is_whole_game(self, setup: Setup) -> bool:
        """Say whether a set-up plays to the end of a game, so that `smoke` counts its wins."""
        return True

    def unused_in(self, setup: Setup) -> Collection[tuple[str, str]]:
        """Return the kind and id of records that no game of a set-up can meet.

        `smoke` plays the set-up again only when some other record has changed.
        """
        return ()

    def coverage(self) -> Mapping[At, str]:
        """Name each card or entry that play should come across, for the list of those never seen."""
        return {}

    def unplayed(self) -> Iterable[str]:
        """Say, a sentence each, what content cannot be played and why."""
        return ()

    def name_of(self, figure: str, key: str) -> str:
        """Word a key of `Table.tally` for a report, such as a card's name for its id."""
        return key
