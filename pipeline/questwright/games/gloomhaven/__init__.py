from questwright.game import Game


class Gloomhaven(Game):
    id = "gloomhaven"
    name = "Gloomhaven"


GAME = Gloomhaven()
