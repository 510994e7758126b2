scenarios:
  - id: the-false-light
    number: 1
    name: The False Light
    chapter: The Wreckers
    regions: [harbour]
    start: true
    in-city: true
    unlocks: [the-eel-weirs, the-great-sluice]
    story: >-
      Three ships have broken on the bar this month, each steering for a lamp that should not be there. The
      pilots have traced it to a net loft at the end of the quay, and have clubbed together to hire you.
    conclusion: >-
      Their chart shows the coast a mile further inland than it is. It is dated next spring. "We only light
      the lamp," says the last of them. "It's the bell that brings the water."
    rewards: [achieve: wreckers-chart, gold: {each: 8}, reputation: 1]
    map:
      rooms:
        - {name: The Slipway, hexes: [A1-E5]}
        - name: The Net Loft
          story: Nets hang from the beams like washing. Behind them, someone is trimming a very large wick.
          hexes: [G1-K6]
      doors: [F3]
      starts: [A1-A5]
      obstacles: [C2, C4, I3-I4]
      traps: [H2, H5]
      coins: [K1]
      treasures: [{hex: K6, do: [item: false-lamp]}]
      monsters:
        - {monster: wrecker, hex: E2}
        - {monster: wrecker, hex: E4, ranks: [normal, normal, elite]}
        - {monster: wrecker, hex: D3, ranks: [none, normal, normal]}
        - {monster: harpooner, hex: E1, ranks: [none, normal, normal]}
        - {monster: harpooner, hex: E5, ranks: [none, none, normal]}
        - {monster: wrecker, hex: H3, ranks: [elite, elite, elite]}
        - {monster: wrecker, hex: I5, ranks: [normal, normal, elite]}
        - {monster: wrecker, hex: I2, ranks: [none, normal, normal]}
        - {monster: harpooner, hex: K2, ranks: [normal, elite, elite]}
        - {monster: harpooner, hex: K5, ranks: [normal, normal, elite]}
        - {monster: wrecker, hex: J4}
        - {monster: harpooner, hex: J1, ranks: [none, normal, normal]}
        - {monster: fen-eel, hex: G6, ranks: [none, none, normal]}

  - id: the-eel-weirs
    number: 2
    name: The Eel Weirs
    chapter: The Fen
    regions: [saltfen]
    requires: [complete: [wreckers-chart]]
    linked-to: [the-great-sluice]
    unlocks: [the-sunken-nave]
    story: >-
      The chart marks a strongbox at the last of the old weirs. The eels there have been fed on whatever
      the wreckers did not want, and they have done well on it.
    conclusion: In the box is a church key as long as your forearm, wrapped in a page of tide tables.
    goal: {loot: true}
    rewards: [xp: {each: 5}, prosperity: 1, add-event: the-toll-of-the-bell]
    map:
      rooms:
        - {name: The Bank, hexes: [A3-D7]}
        - {name: The Pools, hexes: [F2-J7], story: The water between the hurdles is moving against the wind.}
        - {name: The Last Weir, hexes: [L1-O5], story: "A box sits on a post, with a light hovering over it."}
      doors: [E5, K3]
      starts: [A4-A7]
      difficult: [C5-C6, G3-G4, H4-H5, I6]
      obstacles: [H2, M2, N4]
      coins: [J7, F2]
      treasures: [{hex: O2, goal: true}]
      monsters:
        - {monster: fen-eel, hex: D3}
        - {monster: fen-eel, hex: D6, ranks: [normal, elite, elite]}
        - {monster: fen-eel, hex: D7, ranks: [none, normal, normal]}
        - {monster: fen-eel, hex: D4, ranks: [none, none, normal]}
        - {monster: fen-eel, hex: H4, ranks: [elite, elite, elite]}
        - {monster: fen-eel, hex: I6, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: H7, ranks: [none, normal, elite]}
        - {monster: sluice-crab, hex: J3, ranks: [normal, elite, elite]}
        - {monster: sluice-crab, hex: J5, ranks: [none, none, normal]}
        - {monster: marsh-light, hex: N4, ranks: [normal, elite, elite]}
        - {monster: marsh-light, hex: O1, ranks: [normal, normal, elite]}
        - {monster: marsh-light, hex: O5, ranks: [none, normal, normal]}
        - {monster: sluice-crab, hex: N2, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: I3}
        - {monster: marsh-light, hex: J6}
        - {monster: fen-eel, hex: M5, ranks: [none, normal, elite]}

  - id: the-great-sluice
    number: 3
    name: The Great Sluice
    chapter: The Fen
    regions: [saltfen]
    unlocks: [the-belfry]
    story: >-
      Whoever holds the sluice decides where the water goes. The winch is rusted solid, and the keeper needs
      some time alone with it and a hammer. The noise will draw everything in the fen.
    conclusion: >-
      The winch turns. "Shut, and the town stays dry," says the keeper. "Open, and the Old Parish drains, and
      you can walk to the church. But the water has to go somewhere."
    goal: {survive: 8}
    rewards:
      - choose:
          - {prompt: Shut the gate., do: [achieve: sluice-shut, prosperity: 2]}
          - {prompt: Open the gate., do: [achieve: sluice-open, reputation: -1, xp: {each: 10}]}
      - item-design: crabshell-coat
    map:
      rooms:
        - {name: The Gate Deck, hexes: [A2-I6, D1-F7]}
      walls: [C3, G5]
      starts: [E3-E5, D4, F3]
      hazardous: [B5, H2]
      difficult: [D1-F1, D7-F7]
      coins: [A2, I6]
      monsters:
        - {monster: sluice-crab, hex: A4}
        - {monster: sluice-crab, hex: I4, ranks: [normal, elite, elite]}
        - {monster: fen-eel, hex: E7, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: E1, ranks: [none, normal, elite]}
        - {monster: fen-eel, hex: D1, round: 3, ranks: [elite, elite, elite]}
        - {monster: fen-eel, hex: F7, round: 3, ranks: [normal, elite, elite]}
        - {monster: harpooner, hex: I2, round: 3, ranks: [normal, elite, elite]}
        - {monster: wrecker, hex: A6, round: 5, ranks: [normal, elite, elite]}
        - {monster: wrecker, hex: I5, round: 5, ranks: [normal, elite, elite]}
        - {monster: harpooner, hex: A3, round: 5, ranks: [normal, elite, elite]}
        - {monster: marsh-light, hex: F1, round: 6, ranks: [elite, elite, elite]}
        - {monster: marsh-light, hex: D7, round: 6, ranks: [none, normal, elite]}
        - {monster: sluice-crab, hex: B2, round: 2, ranks: [none, normal, elite]}
        - {monster: fen-eel, hex: H6, round: 2, ranks: [none, normal, elite]}
        - {monster: drowned-chorister, hex: G6, round: 4, ranks: [normal, elite, elite]}
        - {monster: drowned-chorister, hex: C2, round: 4, ranks: [none, normal, elite]}

  - id: the-sunken-nave
    number: 4
    name: The Sunken Nave
    chapter: The Bell
    regions: [old-parish]
    requires: [complete: [sluice-open]]
    blocked-by: [complete: [bell-silenced]]
    linked-to: [the-belfry]
    story: >-
      With the sluice open, the church of the Old Parish stands clear of the water for the first time in sixty
      years. The key turns. Inside, they are still singing.
    conclusion: The last voice stops in the middle of a word. You have a feeling that it was "thank".
    scenario-effects: {conditions: [curse]}
    rewards: [xp: {each: 10}, checkmarks: {each: 1}, reputation: 2]
    map:
      rooms:
        - {name: The Nave, hexes: [A2-G6]}
        - {name: The Chancel, hexes: [I1-M7], story: Weed hangs from the choir stalls. Every head turns on the same beat.}
      doors: [H4]
      walls: [C3, C5, E3, E5]
      starts: [A3-A6]
      difficult: [D4, J3-J4]
      obstacles: [L3-L4]
      treasures: [{hex: M4, do: [item: bell-metal-ring]}]
      monsters:
        - {monster: drowned-chorister, hex: F3}
        - {monster: drowned-chorister, hex: F5, ranks: [normal, elite, elite]}
        - {monster: drowned-chorister, hex: G4, ranks: [none, none, normal]}
        - {monster: marsh-light, hex: G2, ranks: [none, normal, elite]}
        - {monster: drowned-chorister, hex: K2, ranks: [elite, elite, elite]}
        - {monster: drowned-chorister, hex: K6, ranks: [none, normal, elite]}
        - {monster: marsh-light, hex: L3, ranks: [normal, normal, elite]}
        - {monster: marsh-light, hex: M7}
        - {monster: fen-eel, hex: G6, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: F2, ranks: [none, normal, normal]}
        - {monster: drowned-chorister, hex: L5}
        - {monster: sluice-crab, hex: J6, ranks: [normal, elite, elite]}
        - {monster: marsh-light, hex: M1, ranks: [none, normal, elite]}

  - id: the-belfry
    number: 5
    name: The Belfry
    chapter: The Bell
    regions: [old-parish]
    finale: true
    requires: [complete: [sluice-shut], complete: [sluice-open]]
    story: >-
      The tower leans out of the mud with its door at the top of a weedy stair. Each stroke of the bell
      comes up through your boots, and behind you the tide takes another field.
    conclusion: >-
      He lets go of the rope and looks at his hands. "Is everyone out?" he asks. You tell him that they
      are. That night the tide turns where the tables say it should.
    goal: {kill: [sexton]}
    rewards: [achieve: bell-silenced, prosperity: 3, reputation: 3, gold: {each: 20}]
    map:
      rooms:
        - {name: The Stair, hexes: [A3-E6]}
        - name: The Bell Chamber
          story: A tall man in a rotten cassock hauls on the rope, as he has since the night that he rang the warning.
          hexes: [G2-M6, I1-K7]
      doors: [F4]
      starts: [A3-A6]
      obstacles: [J3-J4]
      hazardous: [I6, K2]
      traps: [C4]
      trap-conditions: [immobilize]
      coins: [I1, K7]
      monsters:
        - {monster: drowned-chorister, hex: E4, ranks: [normal, elite, elite]}
        - {monster: fen-eel, hex: D6, ranks: [normal, normal, elite]}
        - {monster: fen-eel, hex: D3, ranks: [none, normal, elite]}
        - {monster: sexton, hex: L4}
        - {monster: drowned-chorister, hex: J6, ranks: [none, normal, elite]}
        - {monster: marsh-light, hex: M2, ranks: [normal, normal, elite]}
        - {monster: sluice-crab, hex: I3, ranks: [normal, normal, elite]}
        - {monster: marsh-light, hex: M6, ranks: [none, normal, normal]}
        - {monster: drowned-chorister, hex: E6, ranks: [none, none, normal]}
