"""A gamebook as the table runs it."""

import textwrap
from collections.abc import Iterator, Mapping

from questwright.adventures.gamebook import terminal
from questwright.adventures.gamebook.bot import SensibleReader
from questwright.adventures.gamebook.model import WIN, Place
from questwright.adventures.gamebook.reader import LOAD, Reader
from questwright.adventures.gamebook.wording import entry_name, wording_for
from questwright.bundle import Bundle
from questwright.records import At
from questwright.sheets.inline import Inline, plain
from questwright.sheets.markup import Markup
from questwright.table import (
    Chance,
    Choice,
    Decision,
    Engine,
    Event,
    Match,
    Offer,
    Player,
    Result,
    RuleError,
    Setting,
    Setup,
    SetupError,
    Table,
)


class BookEngine(Engine):
    settings = (
        Setting("quest", "The id of the adventure to begin with."),
        Setting("start", "The number of the entry to begin at."),
        Setting("dice", "The results of the first dice, such as 6,1,3."),
    )
    max_steps = 1_000_000

    def __init__(self, bundle: Bundle) -> None:
        super().__init__(bundle)
        self.words = wording_for(bundle)
        self.book = self.words.box
        self.markup = Markup(bundle, bundle.pack.language)

    def set_up(self, chosen: Setup) -> Setup:
        if not self.book.adventures:
            raise SetupError("this pack has no adventure to play.")
        name = chosen.get("quest") or self.book.starts[0].adventure
        if not (story := self.book.adventures.get(name)):
            raise SetupError(f'there is no adventure "{name}". There are: {", ".join(self.book.adventures)}.')
        start = chosen.get("start") or str(story.first)
        if start not in map(str, story.by_number):
            raise SetupError(f'the adventure "{name}" has no entry {start}.')
        setup = {"quest": name, "start": start}
        if dice := chosen.get("dice"):
            if not set(dice.split(",")) <= set(map(str, range(1, 101))):
                raise SetupError(f'dice is a list of results, such as 6,1,3, not "{dice}".')
            setup["dice"] = dice
        return setup

    def start(self, setup: Setup, table: Table) -> Match:
        return Reading(self, setup, table)

    def smoke_setups(self) -> Iterator[Setup]:
        return ({"quest": start.adventure, "start": str(start.number)} for start in self.book.starts)

    def quests(self, chosen: Setup) -> Mapping[str, Setup]:
        return {start.adventure: {"quest": start.adventure} for start in self.book.starts}

    def setup_at(self, adventure: str, entry: int) -> Setup:
        return {"quest": adventure, "start": str(entry)}

    def coverage(self) -> Mapping[At, str]:
        return {entry.at: entry_name(self.book, place) for place, entry in self.book.entries.items()}


class Reading(Match):
    seats = ("You",)

    def __init__(self, engine: BookEngine, setup: Setup, table: Table) -> None:
        self._markup, self._words = engine.markup, engine.words
        self._start = Place(setup["quest"], int(setup["start"]))
        dice = [int(die) for die in setup["dice"].split(",")] if "dice" in setup else []
        self.reader = Reader(engine.book, table, dice)

    def play(self) -> Result:
        ending = self.reader.read_from(self._start)
        return Result(ending == WIN, ending)

    def audit(self) -> None:
        reader = self.reader
        if reader.count(LOAD) != sum(map(reader.count, reader.book.luggage)):
            raise RuleError("the count of things carried is not that of the items held")

    def sensible_bot(self, chance: Chance) -> Player:
        return SensibleReader(self.reader, chance)

    def draw(self, seat: int | None) -> str:
        lines = self._plain(terminal.character_sheet(self.reader)).split("\n")
        return "\n".join(textwrap.fill(line, 80) for line in lines)

    def ask(self, decision: Decision) -> str:
        return terminal.QUESTIONS[decision.question]

    def label(self, decision: Decision, key: str) -> str:
        return self._plain(terminal.label(decision, key, self._words))

    def offer(self, decision: Decision) -> Offer | None:
        """Name each item once among the things to drop."""
        if decision.question != "drop":
            return None
        keys = {name: key for key, name in decision.options.items()}.values()
        return Offer(self.ask(decision), [Choice(self.label(decision, key), [("drop", key)]) for key in keys])

    def narrate(self, event: Event) -> str | None:
        return self._plain(terminal.narrate(event, self.reader, self._words)) or None

    def _plain(self, text: Inline) -> str:
        return plain(text, self._markup)

    def verdict(self, result: Result) -> str:
        return terminal.VERDICTS[result.reason]
