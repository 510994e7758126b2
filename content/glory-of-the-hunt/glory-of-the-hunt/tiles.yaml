tile-sets:
  - id: basic
    name: Basic set
    counts:
      straight-small-room: 2
      straight: 4
      dead-end-large-room: 5
      t-junction-small-room: 3
      t-junction: 4
      corner-small-room: 2
      corner: 4
      crossroads: 4

# In a grid, x is rock, . is corridor, r is room, d is room with a door, and e is the way out.
tiles:
  - id: home
    name: The Dipping Floor
    numbers: 66
    tile-set: basic
    role: home
    grid:
      - x..x
      - ....
      - ....
      - x..x

  - id: exit
    name: The Cart Stairs
    numbers: 67
    tile-set: basic
    role: exit
    grid:
      - xeex
      - x..x
      - x..x
      - x..x

  - id: wick-store
    name: Wick Store
    numbers: 68
    tile-set: basic
    cards: 2
    grid:
      - r..x
      - d..x
      - r..x
      - x..x

  - id: tally-office
    name: Tally Office
    numbers: 69
    tile-set: basic
    cards: 3
    locked: true
    grid:
      - x..x
      - x..r
      - x..d
      - x..x

  - id: drying-gallery
    name: Drying Gallery
    numbers: 70-73
    tile-set: basic
    grid:
      - x..x
      - x..x
      - x..x
      - x..x

  - id: rendering-hall
    name: Rendering Hall
    numbers: 74
    tile-set: basic
    cards: 3
    grid:
      - rrrr
      - rrrr
      - rddr
      - x..x

  - id: mould-room
    name: Mould Room
    numbers: 75
    tile-set: basic
    cards: 3
    grid:
      - rrrx
      - rrrx
      - rddx
      - x..x

  - id: dormitory
    name: Apprentices' Dormitory
    numbers: 76
    tile-set: basic
    cards: 3
    grid:
      - xrrx
      - rrrr
      - rddr
      - x..x

  - id: wax-vault
    name: Wax Vault
    numbers: 77
    tile-set: basic
    cards: 4
    locked: true
    grid:
      - rrrr
      - rrrr
      - xddx
      - x..x

  - id: guild-chapel
    name: Guild Chapel
    numbers: 78
    tile-set: basic
    cards: 4
    locked: true
    grid:
      - xrrx
      - rrrr
      - xddx
      - x..x

  - id: watch-post
    name: Watch Post
    numbers: 79
    tile-set: basic
    cards: 2
    grid:
      - xdrx
      - ....
      - ....
      - x..x

  - id: tool-crib
    name: Tool Crib
    numbers: 80
    tile-set: basic
    cards: 2
    grid:
      - rrdx
      - ....
      - ....
      - x..x

  - id: spirit-locker
    name: Spirit Locker
    numbers: 81
    tile-set: basic
    cards: 3
    locked: true
    grid:
      - xrdr
      - ....
      - ....
      - x..x

  - id: barrow-fork
    name: Barrow Fork
    numbers: 82-85
    tile-set: basic
    grid:
      - xxxx
      - ....
      - ....
      - x..x

  - id: ash-pit
    name: Ash Pit
    numbers: 86
    tile-set: basic
    cards: 2
    grid:
      - rdxx
      - r...
      - x...
      - x..x

  - id: scullery
    name: Scullery
    numbers: 87
    tile-set: basic
    cards: 2
    grid:
      - xrdr
      - x...
      - x...
      - x..x

  - id: greasy-bend
    name: Greasy Bend
    numbers: 88-91
    tile-set: basic
    grid:
      - xxxx
      - x...
      - x...
      - x..x

  - id: drain-crossing
    name: Drain Crossing
    numbers: 92-95
    tile-set: basic
    grid:
      - x..x
      - ....
      - ....
      - x..x
