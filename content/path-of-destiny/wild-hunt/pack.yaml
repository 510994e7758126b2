format: 1
id: wild-hunt
name: "Path of Destiny: Wild Hunt"
game: path-of-destiny
language: en
origin: stand-in
credits: >-
  The Witcher: Path of Destiny is a game by Go On Board and CD PROJEKT RED. The Tale, the cards and their
  values in this pack were written for Questwright, and are not those of the published game.
# The Wild Hunt Tale is played without other modules. Naglfar, which is made for it, is the exception.
conflicts: [legendary-monsters]
sets:
  - code: "POD:WH"
    total: 67
    ranges: {tale-cards: 1-23, action-cards: 24-29, side-quests: 30-35, traits: 36-51, weaknesses: 52-67}
  # What the expansion borrows from the core game: the Main deck and the Heroes' starting cards.
  - code: "POD:CORE"
    total: 142
    ranges: {action-cards: 1-142}
