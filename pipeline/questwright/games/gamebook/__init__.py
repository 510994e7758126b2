"""Gamebooks. The core's `adventures` has their rules, as other games use them too."""

from collections.abc import Mapping
from pathlib import Path

from questwright.adventures.gamebook.game import Adventures
from questwright.game import Importer


class GamebookGame(Adventures):
    id = "gamebook"
    name = "Gamebook"
    starter = Path(__file__).parent / "starter"

    def importers(self) -> Mapping[str, Importer]:
        from questwright.games.gamebook.importers.twine import IMPORTER

        return {"twine": IMPORTER}


GAME = GamebookGame()
