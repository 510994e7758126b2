classes:
  - id: mudlark
    name: Mudlark
    story: Whatever the tide leaves is his, and he has a gutting knife for anything that disagrees.
    hand-size: 10
    health: [8, 9, 11, 12, 14, 15, 17, 18, 20]
    perks:
      - {boxes: 2, remove: [{value: -1, copies: 2}]}
      - {remove: [{value: -2}], add: [{value: 0}]}
      - {boxes: 2, add: [{value: +1, rolling: true, copies: 2}]}
      - {boxes: 2, add: [{rolling: true, inflict: [poison], copies: 2}]}
      - {add: [{rolling: true, pierce: 3, copies: 2}]}
      - {add: [{rolling: true, add-target: true}]}

ability-cards:
  - id: gutting-knife
    name: Gutting Knife
    class: mudlark
    initiative: 14
    top: {do: [attack: {damage: 3, inflict: [poison]}]}
    bottom: {do: [move: 3]}

  - id: sling-stone
    name: Sling Stone
    class: mudlark
    initiative: 23
    top: {do: [attack: {damage: 3, range: 3}]}
    bottom: {do: [move: 4]}

  - id: under-the-pier
    name: Under the Pier
    class: mudlark
    initiative: 6
    top: {do: [attack: 2, affect: {who: self, conditions: [invisible]}]}
    bottom: {do: [move: 3, infuse: dark]}

  - id: from-behind
    name: From Behind
    class: mudlark
    initiative: 81
    top: {do: [attack: {damage: 3, consume: {element: dark, damage: 2, xp: 1}}]}
    bottom: {do: [move: 5]}

  - id: two-quick-cuts
    name: Two Quick Cuts
    class: mudlark
    initiative: 31
    top: {do: [attack: 2, attack: 2, xp: 1]}
    bottom: {do: [move: 2, attack: 1]}

  - id: finders-keepers
    name: Finders Keepers
    class: mudlark
    initiative: 57
    top: {do: [attack: 2, loot: 1]}
    bottom: {do: [move: 2, loot: 1]}

  - id: eel-snare
    name: Eel Snare
    class: mudlark
    initiative: 40
    top: {do: [attack: {damage: 2, range: 3, inflict: [immobilize]}]}
    bottom: {do: [trap: {damage: 3, inflict: [poison]}, move: 2]}

  - id: stepping-stones
    name: Stepping Stones
    class: mudlark
    initiative: 17
    top: {do: [attack: 3, move: 1]}
    bottom: {do: [move: {hexes: 4, jump: true}]}

  - id: whetstone
    name: Whetstone
    class: mudlark
    initiative: 66
    top: {do: [attack: {damage: 3, pierce: 2}]}
    bottom: {do: [empower: 2, xp: 2], charges: 4, lost: true}

  - id: low-tide
    name: Low Tide
    class: mudlark
    initiative: 90
    top: {do: [attack: {damage: 5, targets: all}, xp: 2], lost: true}
    bottom: {do: [move: 3, heal: 2]}

  - id: old-ratter
    name: Old Ratter
    class: mudlark
    level: X
    initiative: 50
    top: {do: [summon: {name: Terrier, health: 5, move: 4, attack: 2}, xp: 2], lost: true}
    bottom: {do: [move: 3]}

  - id: fistful-of-silt
    name: Fistful of Silt
    class: mudlark
    level: X
    initiative: 11
    top: {do: [attack: {damage: 2, targets: 2, inflict: [muddle]}]}
    bottom: {do: [move: 2, affect: {who: enemy, conditions: [muddle]}]}

  - id: oyster-shucker
    name: Oyster Shucker
    class: mudlark
    level: 2
    initiative: 26
    top: {do: [attack: {damage: 4, pierce: 2}]}
    bottom: {do: [move: 4, infuse: dark]}

  - id: spring-tide-haul
    name: Spring Tide Haul
    class: mudlark
    level: 3
    initiative: 35
    top: {do: [attack: {damage: 4, area: {from: A1, hexes: [A2-A3]}}, xp: 1]}
    bottom: {do: [move: 3, loot: 1]}
