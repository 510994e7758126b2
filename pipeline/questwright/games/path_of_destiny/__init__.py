from questwright.game import Game


class PathOfDestiny(Game):
    id = "path-of-destiny"
    name = "PathOfDestiny"


GAME = PathOfDestiny()
