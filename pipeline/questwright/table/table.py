"""The one place where rules meet people, bots and chance."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, MutableSequence
from typing import Any, NamedTuple, Protocol, TypeVar

from questwright.records import NOWHERE, At, Located
from questwright.table.chance import Chance

T = TypeVar("T")


class Decision(NamedTuple):
    """A choice before one seat, or before the whole group when `seat` is None.

    `question` and the keys of `options` are short stable strings. Saved games hold the keys.
    """

    seat: int | None
    question: str
    options: Mapping[str, Any]
    about: Any = None
    """Whatever a bot or a prompt needs in order to make sense of the question."""


class Event(NamedTuple):
    kind: str
    facts: Mapping[str, Any]


class Player(Protocol):
    """A bot, the terminal or a replay."""

    def decide(self, decision: Decision) -> str:
        """Return the key of one option."""


class RuleError(Exception):
    """The game cannot go on: an invariant is broken, or the content leaves no legal step."""

    def __init__(self, message: str, at: At = NOWHERE) -> None:
        super().__init__(message)
        self.at = at


class EndlessGameError(RuleError):
    """The game has taken more steps than any real one could."""


class CardTallies:
    """What the cards of one game did. See `Table.playing`."""

    __slots__ = ("figures", "in_play", "offered", "played")

    def __init__(self) -> None:
        self.offered: list[Located] = []
        self.played: list[Located] = []
        self.in_play: list[Located | None] = [None]
        """The innermost is last."""
        self.figures: defaultdict[tuple[At, str], int] = defaultdict(int)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.in_play.pop()


class Table:
    """Dice, decisions and the record of one game. Whoever runs the game sets `player` before play."""

    player: Player

    def __init__(
        self, seed: int = 0, *, max_steps: int = 2_000_000, rules_version: int = sys.maxsize
    ) -> None:
        self.rules_version = rules_version
        """The version of the game's rules that this game began with. A bare table has the newest."""
        self.chance = Chance(seed)
        self.keys: list[str] = []
        """The option chosen at each decision that had more than one."""
        self.listener: Callable[[Event], None] | None = None
        self.on_lone_option: Callable[[str, str], None] | None = None
        """Is told the question and the key of each decision that is taken unasked."""
        self.auditor: Callable[[], None] | None = None
        self.focus = NOWHERE
        """The content most lately in play, which takes the blame for a failure."""
        self.seen: set[At] = set()
        self.skipped: Counter[At] = Counter()
        self.tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.cards = CardTallies()
        self.steps, self.max_steps = 0, max_steps
        """A match may lower the most, if it knows that it is short."""

    def rules_in_force(self, by_version: Mapping[int, T]) -> T:
        """Pick this game's rules from a table such as `{1: FIRST, 2: CURRENT}`. Each holds until the next."""
        return by_version[max(version for version in by_version if version <= self.rules_version)]

    def decide(self, seat: int | None, question: str, options: Mapping[str, T], about: Any = None) -> T:
        """Have a seat choose, and return the chosen option's value. A lone option is taken unasked."""
        self.step()
        if len(options) == 1:
            [(key, value)] = options.items()
            if self.on_lone_option:
                self.on_lone_option(question, key)
            return value
        if not options:
            raise RuleError(f"the players have no option when asked for {question.replace('-', ' ')}")
        key = self.player.decide(tuple.__new__(Decision, (seat, question, options, about)))  # Twice as fast.
        self.keys.append(key)
        return options[key]

    def roll(self, sides: int = 6) -> int:
        return self.chance.below(sides) + 1

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        self.chance.shuffle(cards)

    def emit(self, kind: str, /, **facts: Any) -> None:
        """Announce what has happened. Pass facts, not wording: most games have no listener."""
        if self.listener:
            self.listener(Event(kind, facts))

    def saw(self, content: Located) -> None:
        """Note that a card or an entry has come into play."""
        self.focus = content.at
        self.seen.add(content.at)

    def skip(self, rule: Located) -> None:
        """Note a manual rule, which the engine cannot run."""
        self.skipped[rule.at] += 1

    def tally(self, figure: str, key: str = "", amount: int = 1) -> None:
        """Add to a figure that `simulate` reports: `tally("turns")`, `tally("damage", card.id, 7)`."""
        self.tallies[figure][key] += amount
        if (card := self.cards.in_play[-1]) is not None:
            self.cards.figures[card.at, figure] += amount

    def playing(self, card: Located | None, among: Iterable[Located] = ()) -> CardTallies:
        """Count one play of a card for `simulate`, and credit it with each `tally` inside the `with`.

        Where players chose, `among` is every card that they could have played, this one too, and `card` is
        None if they played none. That is how a report finds the cards that are never worth playing.

            with table.playing(card, among=hand):
                resolve(card)
        """
        cards = self.cards
        cards.offered += among
        cards.in_play.append(card)
        if card is not None:
            cards.played.append(card)
        return cards

    def end_turn(self) -> None:
        """Mark a moment at which every invariant holds."""
        self.step()
        if self.auditor:
            self.auditor()

    def step(self) -> None:
        """Count a step, so that a game that would never end fails instead."""
        self.steps += 1
        if self.steps > self.max_steps:
            raise EndlessGameError("the game goes on without end")
