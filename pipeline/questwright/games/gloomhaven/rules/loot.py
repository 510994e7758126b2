"""Picking up money and treasure."""

from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character
from questwright.games.gloomhaven.rules.rewards import Reward


def loot(fight: Fight, character: Character, range_: int = 0) -> None:
    """Take all that is in range and in line of sight. Figures and obstacles are not in the way."""
    board, here = fight.board, character.hex
    if coins := sum(fight.coins.pop(each) for each in list(fight.coins) if board.reaches(here, each, range_)):
        character.coins += coins
        fight.table.emit("looted", figure=character, coins=coins)
        fight.announce("loot", character)
    for treasure in [each for each in fight.treasures if board.reaches(here, each.hex.hex, range_)]:
        fight.treasures.remove(treasure)
        fight.table.emit("treasure", figure=character)
        fight.table.saw(treasure)
        if treasure.at in fight.party.emptied:
            continue
        fight.party.emptied.add(treasure.at)
        for effect in treasure.do:
            if isinstance(effect, Reward):
                effect.loot(fight, character)
            else:
                effect.apply(fight.party)
