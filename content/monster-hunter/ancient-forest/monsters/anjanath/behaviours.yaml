behaviours:
  - id: bone-cracker
    name: Bone Cracker
    monster: anjanath
    numbers: 571
    target: closest
    part: head
    actions:
      - move: {towards: 3}
      - attack: {damage: 10, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: worry-the-prey
    name: Worry the Prey
    monster: anjanath
    numbers: 572
    target: closest
    part: head
    actions:
      - move: {towards: 2}
      - attack: {damage: 7, range: 1, dodge: 3, arcs: [front]}
      - attack: {damage: 7, range: 1, dodge: 3, arcs: [front]}
    hunter-turns: 3
    attack-cards: 2

  - id: cinder-sneeze
    name: Cinder Sneeze
    monster: anjanath
    numbers: 573
    target: farthest
    part: head
    actions:
      - move: {towards: 2}
      - attack: {damage: 7, element: fire, range: 3, dodge: 4, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: hot-breath
    name: Hot Breath
    monster: anjanath
    numbers: 574
    target: closest
    part: head
    actions:
      - move: {towards: 0}
      - attack:
          damage: 7
          element: fire
          ailment: blast
          range: 2
          dodge: 5
          arcs: [front, left, right]
    hunter-turns: 2
    attack-cards: 2

  - id: trample
    name: Trample
    monster: anjanath
    numbers: 575
    target: farthest
    part: legs
    actions:
      - move: {towards: 4}
      - attack: {damage: 9, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: pounce
    name: Pounce
    monster: anjanath
    numbers: 576
    target: farthest
    part: legs
    actions: [move: {towards: 3}, attack: {damage: 9, ailment: stun, range: 1, dodge: 5}]
    hunter-turns: 2
    attack-cards: 3

  - id: stamp
    name: Stamp
    monster: anjanath
    numbers: 577
    target: closest
    part: legs
    actions:
      - move: {towards: 2}
      - attack: {damage: 8, range: 1, dodge: 4, arcs: [front, left, right]}
    hunter-turns: 1
    attack-cards: 2

  - id: club-tail
    name: Club Tail
    monster: anjanath
    numbers: 578
    target: closest
    part: tail
    actions:
      - attack: {damage: 9, range: 2, dodge: 5, arcs: [left, rear]}
      - move: {right: 1}
    hunter-turns: 2
    attack-cards: 2

  - id: tail-hammer
    name: Tail Hammer
    monster: anjanath
    numbers: 579
    target: closest
    part: tail
    actions:
      - attack: {damage: 9, ailment: stun, range: 2, dodge: 5, arcs: [right, rear]}
      - move: {left: 1}
    hunter-turns: 2
    attack-cards: 2

  - id: sniff-the-air
    name: Sniff the Air
    monster: anjanath
    numbers: 580
    target: farthest
    part: head
    actions:
      - move: {towards: 3}
      - attack: {damage: 8, range: 1, dodge: 3, arcs: [front]}
    hunter-turns: 3
    attack-cards: 3

  - id: lance-of-flame
    name: Lance of Flame
    monster: anjanath
    numbers: 581
    track: low
    target: farthest
    part: head
    actions:
      - move: {towards: 0}
      - attack: {damage: 9, element: fire, range: 5, dodge: 6, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: plough
    name: Plough
    monster: anjanath
    numbers: 582
    track: middle
    target: closest
    part: head
    actions:
      - move: {towards: 3}
      - attack: {damage: 9, range: 1, dodge: 5, arcs: [front, left]}
    hunter-turns: 2
    attack-cards: 2

  - id: smoky-cough
    name: Smoky Cough
    monster: anjanath
    numbers: 583
    track: high
    target: closest
    part: head
    actions:
      - move: {away: 1}
      - attack: {damage: 6, element: fire, range: 2, dodge: 3, arcs: [front]}
    hunter-turns: 3
    attack-cards: 3
