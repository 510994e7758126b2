from questwright.game import Game


class GloryOfTheHunt(Game):
    id = "glory-of-the-hunt"
    name = "GloryOfTheHunt"


GAME = GloryOfTheHunt()
