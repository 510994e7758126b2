format: 1
id: naglfar
name: "Path of Destiny: Naglfar"
game: path-of-destiny
language: en
origin: stand-in
credits: >-
  The Witcher: Path of Destiny is a game by Go On Board and CD PROJEKT RED. The effects of this pack's cards
  follow the Naglfar rulebook where it shows them. All else was written for Questwright.
extends: [wild-hunt]
sets:
  - code: "POD:NF"
    total: 8
    ranges: {sextants: 1-4, naglfar-cards: 5-8}
