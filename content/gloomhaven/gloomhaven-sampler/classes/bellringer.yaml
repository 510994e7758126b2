classes:
  - id: bellringer
    name: Bellringer
    story: Half deaf and wholly unafraid. The right note steadies a friend, and the wrong one cracks bone.
    locked: true
    hand-size: 10
    health: [8, 9, 11, 12, 14, 15, 17, 18, 20]
    perks:
      - {boxes: 2, remove: [{value: -1, copies: 2}]}
      - {boxes: 2, add: [{value: +1, inflict: [curse]}]}
      - {boxes: 2, add: [{rolling: true, heal: 1, copies: 2}]}
      - {boxes: 2, add: [{value: +2, infuse: air}]}
      - {remove: [{value: 0, copies: 2}], add: [{value: +1, copies: 2}]}
      - {ignore: scenario-effects}

ability-cards:
  - id: clapper
    name: Clapper
    class: bellringer
    initiative: 34
    top: {do: [attack: 3, infuse: air]}
    bottom: {do: [move: 3]}

  - id: matins
    name: Matins
    class: bellringer
    initiative: 13
    top: {do: [heal: {amount: 3, range: 3}, affect: {who: ally, range: 3, conditions: [bless]}]}
    bottom: {do: [move: 3]}

  - id: knell
    name: Knell
    class: bellringer
    initiative: 61
    top: {do: [attack: {damage: 3, range: 2, inflict: [curse]}]}
    bottom: {do: [move: 4]}

  - id: round-peal
    name: Round Peal
    class: bellringer
    initiative: 46
    top: {do: [attack: {damage: 2, range: 2, targets: all, consume: {element: air, push: 1, xp: 1}}]}
    bottom: {do: [move: 2, infuse: air]}

  - id: alarm
    name: Alarm
    class: bellringer
    initiative: 7
    top: {do: [attack: {damage: 2, range: 3, inflict: [muddle]}]}
    bottom: {do: [move: 2, affect: {who: allies, range: 2, conditions: [strengthen]}]}

  - id: cracked-note
    name: Cracked Note
    class: bellringer
    initiative: 53
    top: {do: [attack: {damage: 3, range: 3, pierce: 2}]}
    bottom: {do: [affect: {who: enemies, range: 2, damage: 1}]}

  - id: ride-the-rope
    name: Ride the Rope
    class: bellringer
    initiative: 25
    top: {do: [attack: {damage: 3, area: {from: A1, hexes: [A2-A3]}}]}
    bottom: {do: [move: {hexes: 4, jump: true}]}

  - id: curfew
    name: Curfew
    class: bellringer
    initiative: 79
    top: {do: [attack: {damage: 3, range: 2, targets: 3, inflict: [stun]}, xp: 2], lost: true}
    bottom: {do: [move: 3]}

  - id: vespers
    name: Vespers
    class: bellringer
    initiative: 70
    top: {do: [attack: {damage: 3, range: 2}]}
    bottom: {do: [move: 2, heal: {amount: 2, range: 3}]}

  - id: muffled-bronze
    name: Muffled Bronze
    class: bellringer
    initiative: 19
    top: {do: [attack: 2, shield: 1]}
    bottom: {do: [move: 4]}

  - id: change-ringing
    name: Change Ringing
    class: bellringer
    level: X
    initiative: 84
    top: {do: [recover: {pile: discarded, count: 5}, xp: 1], lost: true}
    bottom: {do: [move: 3, infuse: air]}

  - id: drone
    name: Drone
    class: bellringer
    level: X
    initiative: 92
    top: {do: [empower: 1, xp: 2], persistent: true, lost: true}
    bottom: {do: [move: 2, loot: 1]}

  - id: great-tom
    name: Great Tom
    class: bellringer
    level: 2
    initiative: 58
    top: {do: [attack: {damage: 4, push: 1}, infuse: air]}
    bottom: {do: [move: 3, heal: 2]}

  - id: wedding-peal
    name: Wedding Peal
    class: bellringer
    level: 3
    initiative: 22
    top: {do: [attack: {damage: 3, range: 3, targets: 2}]}
    bottom: {do: [move: 3, affect: {who: allies, range: 3, conditions: [bless]}]}
