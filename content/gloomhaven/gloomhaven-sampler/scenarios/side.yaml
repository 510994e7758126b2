scenarios:
  - id: the-prison-hulk
    number: 6
    name: The Prison Hulk
    chapter: Side Stories
    regions: [harbour]
    random: true
    story: >-
      The navy left it on the mud with the doors unlocked. The wreckers keep their salvage there, and mean
      to burn it before the magistrate's boat arrives.
    conclusion: Most of the crates have an owner's name on them. You are honest about those.
    round-limit: 11
    rewards: [gold: {collective: 25}, prosperity: 1]
    map:
      rooms:
        - {name: The Gun Deck, hexes: [A1-H3]}
        - {name: The Hold, hexes: [A5-H8], story: It stinks of lamp oil. Someone is striking a flint.}
      doors: [G4]
      starts: [A1-A3, B2]
      obstacles: [D1, D3, E6, C7]
      traps: [F6]
      trap-conditions: [wound]
      coins: [A8, B8, H8]
      treasures: [{hex: A5, do: [gold: 15]}]
      monsters:
        - {monster: wrecker, hex: F2, ranks: [normal, elite, elite]}
        - {monster: wrecker, hex: G1, ranks: [none, normal, elite]}
        - {monster: harpooner, hex: H1, ranks: [normal, normal, elite]}
        - {monster: wrecker, hex: F7, ranks: [elite, elite, elite]}
        - {monster: wrecker, hex: D5, ranks: [none, normal, elite]}
        - {monster: harpooner, hex: C6, ranks: [normal, elite, elite]}
        - {monster: harpooner, hex: D8, ranks: [normal, normal, elite]}
        - {monster: wrecker, hex: E3}
        - {monster: harpooner, hex: H3, ranks: [none, normal, normal]}
        - {monster: wrecker, hex: B6, ranks: [normal, normal, elite]}
        - {monster: sluice-crab, hex: E8, ranks: [none, normal, elite]}

  - id: barley-farm
    number: 7
    name: Barley Farm
    chapter: Side Stories
    regions: [saltfen]
    story: The gateposts match the drawing on the deed. Something with claws has made its home in the kitchen.
    conclusion: >-
      On the one dry corner of the forty acres, a few stalks of barley have been sowing themselves for sixty
      years. It is enough to start with.
    goal: {kill: [sluice-crab]}
    rewards: [xp: {each: 5}, random: item-design]
    map:
      rooms:
        - {name: The Yard, hexes: [A1-F6]}
        - {name: The Kitchen, hexes: [H2-K5], story: The dresser is still full of plates.}
      doors: [G3]
      starts: [A2-A5]
      difficult: [C2-C5, D3]
      obstacles: [E5, J3]
      treasures: [{hex: K5, do: [xp: 10]}]
      monsters:
        - {monster: fen-eel, hex: E2, ranks: [elite, elite, elite]}
        - {monster: fen-eel, hex: F4, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: F6, ranks: [none, normal, elite]}
        - {monster: marsh-light, hex: F1, ranks: [normal, elite, elite]}
        - {monster: sluice-crab, hex: K3, ranks: [elite, elite, elite]}
        - {monster: sluice-crab, hex: I5, ranks: [normal, normal, elite]}
        - {monster: sluice-crab, hex: I2, ranks: [none, normal, elite]}
        - {monster: fen-eel, hex: E4}
        - {monster: marsh-light, hex: E6, ranks: [normal, normal, elite]}
        - {monster: drowned-chorister, hex: J5, ranks: [normal, elite, elite]}
        - {monster: marsh-light, hex: K2, ranks: [none, normal, elite]}
        - {monster: fen-eel, hex: F2, ranks: [none, normal, elite]}
