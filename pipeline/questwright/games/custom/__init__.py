"""Your own game: a pack that brings its own JSON Schemas."""

from questwright.game import Game


class Custom(Game):
    id = "custom"
    name = "Your own game"


GAME = Custom()
