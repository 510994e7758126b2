classes:
  - id: lamplighter
    name: Lamplighter
    story: She knows every dark corner of the harbour, because she is paid to set fire to them.
    hand-size: 9
    health: [7, 8, 9, 10, 11, 12, 13, 14, 15]
    perks:
      - {boxes: 2, remove: [{value: -1, copies: 2}]}
      - {boxes: 2, add: [{value: +2, infuse: fire}]}
      - {add: [{value: +1, inflict: [wound], copies: 2}]}
      - {boxes: 2, add: [{rolling: true, infuse: light, copies: 2}]}
      - {remove: [{value: 0, copies: 4}]}
      - {ignore: scenario-effects}

ability-cards:
  - id: flick-of-the-wick
    name: Flick of the Wick
    class: lamplighter
    initiative: 24
    top: {do: [attack: {damage: 3, range: 3, dots: 1}, infuse: fire]}
    bottom: {do: [move: 3]}

  - id: spilled-oil
    name: Spilled Oil
    class: lamplighter
    initiative: 52
    top: {do: [attack: {damage: 2, range: 3, area: {hexes: [A1-A2, B1]}, consume: {element: fire, inflict: [wound], xp: 1}}]}
    bottom: {do: [move: 3]}

  - id: glare
    name: Glare
    class: lamplighter
    initiative: 15
    top: {do: [attack: {damage: 2, range: 3, targets: 2, inflict: [muddle]}]}
    bottom: {do: [move: 2, infuse: light]}

  - id: bullseye-lantern
    name: Bullseye Lantern
    class: lamplighter
    initiative: 36
    top: {do: [attack: {damage: 3, range: 4, consume: {element: light, damage: 1, advantage: true, xp: 1}}]}
    bottom: {do: [move: 4]}

  - id: warm-hearth
    name: Warm Hearth
    class: lamplighter
    initiative: 68
    top: {do: [heal: {amount: 4, range: 3, dots: 2}, infuse: light]}
    bottom: {do: [move: 2, heal: {amount: 2, range: 2}]}

  - id: up-the-ladder
    name: Up the Ladder
    class: lamplighter
    initiative: 20
    top: {do: [attack: {damage: 3, range: 2, pierce: 1}]}
    bottom: {do: [move: {hexes: 4, jump: true}]}

  - id: beacon-fire
    name: Beacon Fire
    class: lamplighter
    initiative: 77
    top: {do: [attack: {damage: 4, range: 3, targets: 3, xp-per-target: 1}, infuse: fire], lost: true}
    bottom: {do: [move: 3, infuse: fire]}

  - id: trim-the-lamps
    name: Trim the Lamps
    class: lamplighter
    initiative: 88
    top: {do: [recover: {pile: lost, count: 4}, xp: 1], lost: true}
    bottom: {do: [move: 4]}

  - id: hot-glass
    name: Hot Glass
    class: lamplighter
    initiative: 43
    top: {do: [attack: {damage: 2, range: 3, inflict: [wound]}]}
    bottom: {do: [attack: {damage: 2, range: 2}]}

  - id: snuff
    name: Snuff
    class: lamplighter
    level: X
    initiative: 8
    top: {do: [attack: {damage: 1, range: 3, inflict: [disarm]}]}
    bottom: {do: [affect: {who: self, conditions: [invisible]}, infuse: dark]}

  - id: moth-cloud
    name: Moth Cloud
    class: lamplighter
    level: X
    initiative: 60
    top: {do: [summon: {name: Ember Moths, health: 4, move: 3, attack: 2, flying: true}, xp: 2], lost: true}
    bottom: {do: [move: 2, loot: 1]}

  - id: flare
    name: Flare
    class: lamplighter
    level: 2
    initiative: 29
    top: {do: [attack: {damage: 4, range: 3}, infuse: light]}
    bottom: {do: [move: 3, consume: {element: fire, do: [affect: {who: enemies, damage: 1}]}]}

  - id: lighthouse
    name: Lighthouse
    class: lamplighter
    level: 3
    initiative: 47
    top: {do: [attack: {damage: 3, range: 4, area: {hexes: [A1-A2]}}]}
    bottom: {do: [move: 3, affect: {who: allies, range: 2, conditions: [strengthen]}]}

  - id: will-o-the-wick
    name: Will-o'-the-Wick
    class: lamplighter
    level: 2
    initiative: 33
    top: {do: [control: {range: 3, adds: true, do: [move: 0, attack: 0]}]}
    bottom: {do: [move: 2, grant: {who: ally, range: 3, do: [move: 2]}]}

  - id: banked-embers
    name: Banked Embers
    class: lamplighter
    level: 3
    initiative: 18
    top:
      do:
        - consume: {element: dark, do: [kill: {rank: normal, range: 3}], otherwise: [attack: {damage: 3, range: 3}]}
    bottom: {abilities: [{when: turn-end, do: [heal: 1, infuse: fire, xp: 1]}], charges: 4, lost: true}
