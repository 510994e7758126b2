scenarios:
  - id: the-wreckers-tide-cellar
    name: The Tide Cellar
    chapter: Side Stories
    dungeon: true
    story: >-
      Every low tide uncovers another of the wreckers' cellars. This one has a counterweighted gate, and
      behind it the winch that raises their false lamp.
    conclusion: The winch drum rolls into the sea. They will have built another by the spring tide.
    goal: {destroy: true}
    round-limit: 11
    special-rules:
      - {when: turn-end, if: {pressed: E1}, once: true, do: [open-door: F3]}
    map:
      rooms:
        - {name: The Stair, hexes: [A1-E5]}
        - {name: The Winch Room, hexes: [G1-K5], story: Wet rope creaks somewhere overhead.}
      doors: [F3]
      locked: [F3]
      plates: [E1]
      starts: [A2-A5]
      obstacles: [C3, I2]
      coins: [K1, K5]
      objectives: [{name: Lamp Winch, hex: K3, health: 12}]
      monsters:
        - {monster: wrecker, hex: D2, ranks: [elite, elite, elite]}
        - {monster: wrecker, hex: E4, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: D5, ranks: [normal, elite, elite]}
        - {monster: fen-eel, hex: E2, ranks: [none, normal, elite]}
        - {monster: harpooner, hex: J2, ranks: [normal, elite, elite]}
        - {monster: harpooner, hex: J4, ranks: [normal, normal, elite]}
        - {monster: sluice-crab, hex: H3, ranks: [normal, elite, elite]}
        - {monster: wrecker, hex: I5, ranks: [none, normal, elite]}
