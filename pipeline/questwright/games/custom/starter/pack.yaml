# A game of your own. Each file in schemas/ describes one kind of record,
# and every other file here holds such records.
format: 1
id: my-game
name: My Game
game: custom
language: en
origin: stand-in   # Printed on sheets and cards. Change it to your name.

sets:
  - code: ROAD     # Card numbers are unique within a set, and none of a range may be missing.
    ranges: {items: 1-9}
