from questwright.game import Game


class MonsterHunter(Game):
    id = "monster-hunter"
    name = "MonsterHunter"


GAME = MonsterHunter()
