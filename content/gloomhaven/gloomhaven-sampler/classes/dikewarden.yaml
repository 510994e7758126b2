classes:
  - id: dikewarden
    name: Dikewarden
    story: >-
      Twenty years of holding back the sea with a spade and a door for a shield. Monsters are less patient
      than water.
    hand-size: 10
    health: [10, 12, 14, 16, 18, 20, 22, 24, 26]
    perks:
      - {boxes: 2, remove: [{value: -1, copies: 2}]}
      - {boxes: 2, add: [{value: +1, copies: 2}]}
      - {boxes: 2, add: [{rolling: true, push: 1, copies: 2}]}
      - {add: [{inflict: [stun]}]}
      - {boxes: 2, add: [{value: +1, infuse: earth}]}
      - {ignore: item-effects}

ability-cards:
  - id: spade-work
    name: Spade Work
    class: dikewarden
    initiative: 32
    top: {do: [attack: 3, infuse: earth]}
    bottom: {do: [move: 3]}

  - id: hold-the-line
    name: Hold the Line
    class: dikewarden
    initiative: 12
    top: {do: [attack: 2, shield: 1]}
    bottom: {do: [shield: 1, retaliate: 1]}

  - id: sweep-the-bank
    name: Sweep the Bank
    class: dikewarden
    initiative: 48
    top: {do: [attack: {damage: 2, area: {from: B2, hexes: [A2, B1, C2]}}, xp: 1]}
    bottom: {do: [move: 3, affect: {who: enemy, push: 1}]}

  - id: barge-through
    name: Barge Through
    class: dikewarden
    initiative: 27
    top: {do: [attack: {damage: 3, push: 2}]}
    bottom: {do: [move: 4]}

  - id: packed-clay
    name: Packed Clay
    class: dikewarden
    initiative: 55
    top: {do: [attack: {damage: 3, consume: {element: earth, damage: 2, xp: 1}}]}
    bottom: {do: [move: 2, infuse: earth]}

  - id: door-slam
    name: Door Slam
    class: dikewarden
    initiative: 18
    top: {do: [attack: {damage: 2, inflict: [stun]}]}
    bottom: {do: [move: 2, shield: 1]}

  - id: sandbags
    name: Sandbags
    class: dikewarden
    initiative: 21
    top: {do: [heal: 4]}
    bottom: {do: [shield: 1, xp: 2], charges: 6, lost: true}

  - id: breach
    name: Breach
    class: dikewarden
    initiative: 72
    top: {do: [attack: {damage: 7, pierce: 2}, xp: 2], lost: true}
    bottom: {do: [move: {hexes: 3, jump: true}]}

  - id: boathook
    name: Boathook
    class: dikewarden
    initiative: 38
    top: {do: [attack: {damage: 2, range: 3, pull: 2}]}
    bottom: {do: [move: 4]}

  - id: tide-tax
    name: Tide Tax
    class: dikewarden
    initiative: 64
    top: {do: [attack: {damage: 3, pierce: 1}]}
    bottom: {do: [move: 1, loot: 1]}

  - id: sharpened-stakes
    name: Sharpened Stakes
    class: dikewarden
    level: X
    initiative: 44
    top: {do: [trap: {damage: 3, inflict: [immobilize]}, xp: 1]}
    bottom: {do: [retaliate: 2, xp: 1], charges: 4, lost: true}

  - id: long-shift
    name: Long Shift
    class: dikewarden
    level: X
    initiative: 85
    top: {do: [attack: 4, affect: {who: self, damage: 1}]}
    bottom: {do: [move: 3, heal: 1]}

  - id: piledriver
    name: Piledriver
    class: dikewarden
    level: 2
    initiative: 41
    top: {do: [attack: {damage: 4, inflict: [muddle]}]}
    bottom: {do: [move: 3, infuse: earth]}

  - id: sea-wall
    name: Sea Wall
    class: dikewarden
    level: 3
    initiative: 10
    top: {do: [attack: 3, shield: 2]}
    bottom: {do: [move: 3, heal: 2]}
