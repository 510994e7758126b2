# In a grid, x is rock, . is corridor, r is room and d is room with a door.
# A corridor leaves a tile by the two middle squares of an edge.
tiles:
  - id: coal-hole
    name: Coal Hole
    numbers: 7
    cards: 3         # Dealt face down when the tile is laid.
    locked: true
    grid:
      - x..x
      - r...
      - d...
      - x..x
