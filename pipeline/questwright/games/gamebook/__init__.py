"""Gamebooks. The core's `adventures` has their rules, as other games use them too."""

from pathlib import Path

from questwright.adventures.gamebook.game import Adventures


class GamebookGame(Adventures):
    id = "gamebook"
    name = "Gamebook"
    starter = Path(__file__).parent / "starter"


GAME = GamebookGame()
