behaviours:
  - id: belly-charge
    name: Belly Charge
    monster: great-jagras
    numbers: 545
    target: farthest
    part: body
    actions:
      - move: {towards: 3}
      - attack: {damage: 8, range: 1, dodge: 3, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: gulp
    name: Gulp
    monster: great-jagras
    numbers: 546
    target: closest
    part: head
    actions:
      - move: {towards: 2}
      - attack: {damage: 8, range: 1, dodge: 3, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: jaw-snap
    name: Jaw Snap
    monster: great-jagras
    numbers: 547
    target: closest
    part: head
    actions: [move: {towards: 3}, attack: {damage: 7, range: 1, dodge: 3}]
    hunter-turns: 1
    attack-cards: 2

  - id: bile-gob
    name: Bile Gob
    monster: great-jagras
    numbers: 548
    target: farthest
    part: head
    actions: [move: {towards: 0}, attack: {damage: 6, element: water, range: 4, dodge: 3}]
    hunter-turns: 2
    attack-cards: 2

  - id: wallow-left
    name: Wallow Left
    monster: great-jagras
    numbers: 549
    target: closest
    part: body
    actions:
      - move: {left: 1}
      - attack: {damage: 7, range: 1, dodge: 2, arcs: [front, left]}
    hunter-turns: 2
    attack-cards: 2

  - id: wallow-right
    name: Wallow Right
    monster: great-jagras
    numbers: 550
    target: closest
    part: body
    actions:
      - move: {right: 1}
      - attack: {damage: 7, range: 1, dodge: 2, arcs: [front, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: raking-paw
    name: Raking Paw
    monster: great-jagras
    numbers: 551
    target: closest
    part: claws
    actions:
      - move: {towards: 3}
      - attack: {damage: 7, range: 1, dodge: 4, arcs: [front, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: backhand-paw
    name: Backhand Paw
    monster: great-jagras
    numbers: 552
    target: closest
    part: claws
    actions:
      - attack: {damage: 7, range: 1, dodge: 3, arcs: [left, right, rear]}
      - move: {away: 1}
    hunter-turns: 2
    attack-cards: 3

  - id: flop
    name: Flop
    monster: great-jagras
    numbers: 553
    target: closest
    part: body
    actions:
      - move: {towards: 2}
      - attack: {damage: 8, ailment: stun, range: 1, dodge: 4, arcs: [front, left, right]}
    hunter-turns: 3
    attack-cards: 2

  - id: lumber
    name: Lumber
    monster: great-jagras
    numbers: 554
    target: farthest
    part: claws
    actions:
      - move: {towards: 3}
      - attack: {damage: 7, range: 2, dodge: 2, arcs: [front]}
    hunter-turns: 3
    attack-cards: 3

  - id: gorged-avalanche
    name: Gorged Avalanche
    monster: great-jagras
    numbers: 555
    track: low
    target: closest
    part: body
    actions:
      - move: {towards: 3}
      - attack: {damage: 9, ailment: stun, range: 1, dodge: 4, arcs: [front, left, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: sour-spray
    name: Sour Spray
    monster: great-jagras
    numbers: 556
    track: middle
    target: farthest
    part: head
    actions:
      - move: {towards: 2}
      - attack: {damage: 6, element: water, range: 3, dodge: 3, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: winded-swipe
    name: Winded Swipe
    monster: great-jagras
    numbers: 557
    track: high
    target: closest
    part: claws
    actions:
      - move: {towards: 0}
      - attack: {damage: 6, range: 1, dodge: 2, arcs: [front]}
    hunter-turns: 3
    attack-cards: 3
