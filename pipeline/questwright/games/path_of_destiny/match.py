"""One game, as the table runs it."""

from functools import cached_property

from questwright.games.path_of_destiny.bots.sensible import SensibleBot
from questwright.games.path_of_destiny.model import Box
from questwright.games.path_of_destiny.rules.audit import audit
from questwright.games.path_of_destiny.rules.course import play_tale
from questwright.games.path_of_destiny.rules.setting_up import Lineup, lay_out
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.telling import board, narration, prompts
from questwright.games.path_of_destiny.telling.voice import Voice
from questwright.phrasebook import Phrasebook
from questwright.table import Chance, Decision, Event, Match, Player, Result, Table

_FACE_DOWN = ("play", "discard", "extra-card")


class DestinyMatch(Match):
    def __init__(self, box: Box, lineup: Lineup, table: Table, words: Phrasebook) -> None:
        self._box, self._lineup, self._table, self._voice = box, lineup, table, Voice(words)
        self.seats = [str(character.name) for character in lineup.seated]

    @cached_property
    def state(self) -> State:
        """The table, which is laid out when it is first needed."""
        return lay_out(self._box, self._lineup, self._table)

    def play(self) -> Result:
        return play_tale(self.state)

    def audit(self) -> None:
        audit(self.state)

    def sensible_bot(self, chance: Chance) -> Player:
        return SensibleBot(lambda: self.state)

    def draw(self, seat: int | None) -> str:
        return board.draw(self.state, seat, self._voice)

    def ask(self, decision: Decision) -> str:
        return prompts.ask(self.state, decision, self._voice)

    def label(self, decision: Decision, key: str) -> str:
        return prompts.label(self.state, decision, key, self._voice)

    def narrate(self, event: Event) -> str | None:
        return narration.narrate(event, self._voice)

    def secret(self, decision: Decision) -> bool:
        return decision.question in _FACE_DOWN

    def verdict(self, result: Result) -> str:
        state, winner = self.state, "The Heroes win" if result.won else "The Heroes lose"
        points = state.speaker.side.points
        if result.reason == "hero-fell":
            return f"{winner}: one of them has fallen."
        if state.siege:
            needed = state.siege.monster.strength[len(self.seats)]
            return f"{winner}, with {points} VP where {needed} beat the Monster."
        return f"{winner}, with {points} VP against the Wild Hunt's {state.sides[-1].points}."
