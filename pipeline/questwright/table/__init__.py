"""What every engine shares: decks, dice, decisions, the event log, replay and running many games."""

from questwright.table.chance import Chance
from questwright.table.deck import Deck
from questwright.table.engine import (
    Choice,
    Engine,
    Match,
    Offer,
    RandomBot,
    Result,
    Setting,
    Setup,
    SetupError,
)
from questwright.table.runner import Run, play_game, playthrough
from questwright.table.table import Decision, Event, Player, RuleError, Table

__all__ = [
    "Chance",
    "Choice",
    "Decision",
    "Deck",
    "Engine",
    "Event",
    "Match",
    "Offer",
    "Player",
    "RandomBot",
    "Result",
    "RuleError",
    "Run",
    "Setting",
    "Setup",
    "SetupError",
    "Table",
    "play_game",
    "playthrough",
]
