# A hex is a column's letter and a row's number. A1-D4 is every hex of those columns and rows.
# "questwright render" draws the map, with the name in each hex.

regions:
  - {id: old-town, name: Old Town}

achievements:
  - {id: miller-saved, name: The Miller Saved}

scenarios:
  - id: under-the-mill
    number: 1
    name: Under the Mill
    regions: [old-town]
    start: true
    unlocks: [the-rats-nest]
    story: The miller went down to see about a noise, and that was on Tuesday.
    rewards: [achieve: miller-saved, gold: {each: 5}] # Say "each" or "collective".
    map:
      rooms:
        - hexes: [A1-D4]
        - hexes: [F1-H4] # Hidden until the door opens.
      doors: [E2] # A door is a hex of its own that touches two rooms.
      starts: [A1-A4]
      obstacles: [C2]
      traps: [G2]
      treasures: [{hex: H4, do: [gold: 10]}]
      monsters:
        - {monster: granary-rat, hex: D1}
        - {monster: granary-rat, hex: D4, ranks: [normal, normal, elite]} # For 2, 3 and 4 characters.
        - {monster: granary-rat, hex: H1, ranks: [elite, elite, elite]}
        - {monster: granary-rat, hex: H3, ranks: [none, normal, elite]}

  # A scenario needs no map until you want to play it.
  - id: the-rats-nest
    number: 2
    name: The Rats' Nest
    regions: [old-town]
    requires: [complete: [miller-saved]]
