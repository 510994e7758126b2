"""The schemas that describe a game's content."""

from pathlib import Path

from questwright.game import Game
from questwright.records import Json
from questwright.schema.catalog import game_catalog


def editor_schema(game: Game, pack: Path | None = None) -> Json:
    return game_catalog(game.schemas).source_schema(f"Questwright: {game.name}")
