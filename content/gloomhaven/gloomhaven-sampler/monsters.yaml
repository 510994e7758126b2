monsters:
  - id: wrecker
    name: Wrecker
    story: Hangs a false lamp on the headland, and waits below with a cudgel.
    deck: thug
    normal:
      health: [5, 8, 9, 12, 13, 16, 18, 21]
      move: [2, 2, 3, 3, 3, 3, 4, 4]
      attack: [2, 3, 3, 3, 4, 4, 4, 5]
    elite:
      health: [9, 12, 13, 16, 18, 21, 23, 27]
      move: [2, 2, 2, 3, 3, 3, 3, 4]
      attack: [3, 4, 4, 4, 5, 5, 6, 6]
      shield: [0, 0, 1, 1, 1, 1, 2, 2]

  - id: harpooner
    name: Harpooner
    story: The whales have moved on. The harpoons have not.
    deck: marksman
    normal:
      health: [4, 5, 7, 8, 10, 12, 13, 16]
      move: 2
      attack: [2, 2, 3, 3, 3, 4, 4, 4]
      range: [3, 3, 3, 4, 4, 4, 5, 5]
    elite:
      health: [7, 9, 10, 13, 14, 17, 20, 22]
      move: [2, 2, 3, 3, 3, 3, 3, 4]
      attack: [3, 3, 3, 4, 4, 5, 5, 6]
      range: [3, 4, 4, 4, 5, 5, 5, 6]
      pierce: [0, 1, 1, 1, 2, 2, 2, 3]

  - id: fen-eel
    name: Fen Eel
    story: As long as a rowing boat, and happy enough on wet grass.
    deck: slitherer
    standees: 10
    normal:
      health: [3, 4, 5, 7, 8, 9, 10, 13]
      move: [3, 3, 3, 4, 4, 4, 4, 5]
      attack: [1, 2, 2, 2, 3, 3, 3, 4]
    elite:
      health: [5, 7, 9, 10, 13, 14, 17, 20]
      move: [3, 3, 4, 4, 4, 4, 5, 5]
      attack: [2, 3, 3, 3, 4, 4, 4, 5]
      inflict: [poison]

  - id: sluice-crab
    name: Sluice Crab
    story: It wears a piece of the last gate that tried to stop it.
    deck: shellback
    standees: 4
    normal:
      health: [5, 7, 8, 9, 10, 12, 14, 16]
      move: [1, 2, 2, 2, 2, 2, 3, 3]
      attack: [2, 3, 3, 3, 4, 4, 5, 5]
      shield: [1, 1, 1, 2, 2, 2, 2, 3]
    elite:
      health: [8, 10, 12, 13, 16, 18, 20, 22]
      move: 2
      attack: [3, 4, 4, 4, 5, 5, 6, 6]
      shield: [1, 1, 2, 2, 2, 3, 3, 3]
      retaliate: [0, 1, 1, 1, 2, 2, 2, 3]

  - id: marsh-light
    name: Marsh Light
    story: It looks like a window with supper behind it.
    deck: wisp
    flying: true
    immune: [poison, wound]
    normal:
      health: [3, 4, 4, 5, 7, 8, 9, 10]
      move: 3
      attack: [1, 2, 2, 2, 3, 3, 3, 4]
      range: [2, 2, 3, 3, 3, 3, 4, 4]
      shield: [0, 0, 1, 1, 1, 2, 2, 2]
    elite:
      health: [4, 5, 7, 8, 9, 10, 13, 14]
      move: [3, 3, 3, 4, 4, 4, 4, 4]
      attack: [2, 2, 3, 3, 3, 4, 4, 5]
      range: [3, 3, 3, 3, 4, 4, 4, 4]
      shield: [1, 1, 1, 2, 2, 2, 3, 3]

  - id: drowned-chorister
    name: Drowned Chorister
    story: The water took the church during evensong. Nobody has told them that the service is over.
    deck: choir
    immune: [poison]
    normal:
      health: [7, 8, 10, 12, 14, 17, 20, 22]
      move: [1, 2, 2, 2, 2, 2, 3, 3]
      attack: [2, 3, 3, 3, 4, 4, 5, 5]
    elite:
      health: [10, 12, 14, 17, 20, 23, 27, 31]
      move: 2
      attack: [3, 4, 4, 5, 5, 6, 6, 7]
      inflict: [muddle]

  - id: sexton
    name: The Sexton
    story: He went back for the bell. Every pull on its rope brings the sea a yard further inland.
    deck: sexton
    boss: true
    standees: 1
    immune: [stun, disarm, immobilize, curse]
    normal:
      health: [16, 20, 24, 28, 33, 38, 44, 50]
      move: [2, 2, 2, 3, 3, 3, 3, 4]
      attack: [4, 5, 5, 6, 7, 7, 8, 9]

monster-decks:
  - id: thug
    name: Thug
    cards:
      - {name: Close Ranks, initiative: 16, shuffle: true, do: [move: -1, shield: 1, retaliate: 1]}
      - {name: Rush, initiative: 29, do: [move: +1, attack: -1]}
      - {name: Cudgel, initiative: 47, copies: 2, do: [move: 0, attack: 0]}
      - {name: Thrown Bottle, initiative: 37, do: [move: -1, attack: {damage: -1, range: +2}]}
      - {name: Grab the Goods, initiative: 54, do: [move: 0, attack: -1, loot: 1]}
      - {name: Low Blow, initiative: 62, do: [move: 0, attack: {damage: 0, inflict: [muddle]}]}
      - {name: Haymaker, initiative: 74, shuffle: true, do: [move: -1, attack: +1]}

  - id: marksman
    name: Marksman
    cards:
      - {name: Snap Throw, initiative: 19, do: [move: +1, attack: -1]}
      - {name: Cast, initiative: 42, copies: 2, do: [move: 0, attack: 0]}
      - {name: Reel In, initiative: 33, shuffle: true, do: [move: 0, attack: {damage: -1, pull: 2}]}
      - {name: Set Hooks, initiative: 28, do: [attack: -1, trap: 2]}
      - {name: Two Irons, initiative: 59, do: [attack: {damage: -1, targets: 2}]}
      - {name: Barbed Head, initiative: 65, do: [move: -1, attack: {damage: -1, inflict: [wound]}]}
      - {name: Long Throw, initiative: 78, shuffle: true, do: [attack: {damage: +1, range: +1}]}

  - id: slitherer
    name: Slitherer
    cards:
      - {name: Dart, initiative: 9, do: [move: +1, attack: -1]}
      - {name: Bite, initiative: 30, copies: 2, do: [move: 0, attack: 0]}
      - {name: Leap, initiative: 22, shuffle: true, do: [move: {hexes: 0, jump: true}, attack: 0]}
      - {name: Coil, initiative: 45, do: [move: -1, attack: {damage: 0, inflict: [immobilize]}]}
      - {name: Thrash, initiative: 56, do: [move: -1, attack: {damage: 0, targets: all}]}
      - {name: Into the Mud, initiative: 69, do: [heal: 2, infuse: earth]}
      - {name: Lunge, initiative: 83, shuffle: true, do: [move: 0, attack: +1]}

  - id: shellback
    name: Shellback
    cards:
      - {name: Tuck In, initiative: 11, shuffle: true, do: [shield: 1, heal: 1]}
      - {name: Scuttle, initiative: 39, do: [move: +1, attack: -1]}
      - {name: Pinch, initiative: 63, copies: 2, do: [move: 0, attack: 0]}
      - {name: Shove, initiative: 51, do: [move: 0, attack: {damage: 0, push: 1}]}
      - name: Both Claws
        initiative: 71
        do: [move: 0, attack: {damage: 0, area: {from: A2, hexes: [A1, B1]}}]
      - {name: Dredge, initiative: 80, do: [move: 0, attack: {damage: 0, consume: {element: earth, damage: 2}}]}
      - {name: Crush, initiative: 91, shuffle: true, do: [attack: +2]}

  - id: wisp
    name: Wisp
    cards:
      - {name: Gutter, initiative: 5, do: [move: 0, affect: {who: self, conditions: [invisible]}]}
      - {name: Flicker, initiative: 26, copies: 2, do: [move: 0, attack: 0]}
      - {name: Beckon, initiative: 35, shuffle: true, do: [move: 0, attack: {damage: -1, pull: 1}, infuse: dark]}
      - {name: Cold Flame, initiative: 49, do: [move: 0, attack: {damage: 0, consume: {element: fire, damage: 1}}]}
      - {name: Dazzle, initiative: 58, do: [move: -1, attack: {damage: -1, targets: 2, inflict: [muddle]}]}
      - {name: Ill Omen, initiative: 67, do: [move: 0, attack: {damage: -1, inflict: [curse]}]}
      - {name: Marsh Gas, initiative: 86, shuffle: true, do: [attack: {damage: 0, area: {hexes: [A1-A2, B1]}}]}

  - id: choir
    name: Choir
    cards:
      - {name: Processional, initiative: 44, do: [move: +1, attack: -1]}
      - {name: Cold Hands, initiative: 66, copies: 2, do: [move: 0, attack: 0]}
      - {name: Descant, initiative: 31, shuffle: true, do: [move: 0, heal: {amount: 2, range: 3}]}
      - {name: Dirge, initiative: 53, do: [move: 0, affect: {who: enemies, range: 2, conditions: [curse]}]}
      - {name: Breath of Brine, initiative: 75, do: [move: 0, attack: {damage: -1, range: +2}, infuse: ice]}
      - name: Undertow
        initiative: 82
        do: [move: 0, attack: {damage: 0, consume: {element: ice, inflict: [immobilize]}}]
      - {name: Amen, initiative: 94, shuffle: true, do: [move: -1, attack: +1]}

  - id: sexton
    name: Sexton
    cards:
      - {name: Gravedigger's Swing, initiative: 40, copies: 2, do: [move: 0, attack: 0]}
      - {name: Stride, initiative: 23, do: [move: +2, attack: -1]}
      - name: Rope's End
        initiative: 55
        do: [move: 0, attack: {damage: 0, area: {from: A1, hexes: [A2-A4]}}]
      - {name: Toll, initiative: 14, shuffle: true, do: [affect: {who: enemies, range: 3, damage: 1, push: 1}]}
      - {name: Call the Tide, initiative: 73, copies: 2, do: [summon-monster: {monster: fen-eel}, infuse: ice]}
      - name: Last Rites
        initiative: 89
        shuffle: true
        do: [move: -1, attack: {damage: +1, consume: {element: ice, inflict: [wound]}}]
