behaviours:
  - id: ember-spit
    name: Ember Spit
    monster: rathalos
    numbers: 584
    target: farthest
    part: head
    actions: [move: {towards: 0}, attack: {damage: 8, element: fire, range: 4, dodge: 5}]
    hunter-turns: 2
    attack-cards: 2

  - id: fan-of-fire
    name: Fan of Fire
    monster: rathalos
    numbers: 585
    target: closest
    part: head
    actions:
      - move: {towards: 2}
      - attack: {damage: 8, element: fire, range: 2, dodge: 5, arcs: [front, left, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: scorch-and-rise
    name: Scorch and Rise
    monster: rathalos
    numbers: 586
    target: closest
    part: wings
    actions:
      - move: {towards: 0}
      - attack: {damage: 8, element: fire, range: 1, dodge: 5, arcs: [front]}
      - move: {away: 2}
    hunter-turns: 2
    attack-cards: 3

  - id: skyfall
    name: Skyfall
    monster: rathalos
    numbers: 587
    target: farthest
    part: wings
    actions: [move: {towards: 5}, attack: {damage: 11, ailment: stun, range: 1, dodge: 6}]
    hunter-turns: 2
    attack-cards: 2

  - id: venom-talons
    name: Venom Talons
    monster: rathalos
    numbers: 588
    target: closest
    part: legs
    actions:
      - move: {towards: 3}
      - attack: {damage: 9, ailment: poison, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: snatch
    name: Snatch
    monster: rathalos
    numbers: 589
    target: farthest
    part: legs
    actions: [move: {towards: 3}, attack: {damage: 9, ailment: poison, range: 1, dodge: 5}]
    hunter-turns: 2
    attack-cards: 2

  - id: headlong-run
    name: Headlong Run
    monster: rathalos
    numbers: 590
    target: farthest
    part: head
    actions:
      - move: {towards: 4}
      - attack: {damage: 10, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 3

  - id: hooked-beak
    name: Hooked Beak
    monster: rathalos
    numbers: 591
    target: closest
    part: head
    actions:
      - move: {towards: 2}
      - attack: {damage: 10, range: 1, dodge: 5, arcs: [front, right]}
    hunter-turns: 1
    attack-cards: 2

  - id: scything-tail
    name: Scything Tail
    monster: rathalos
    numbers: 592
    target: closest
    part: tail
    actions:
      - attack: {damage: 10, range: 2, dodge: 5, arcs: [left, right, rear]}
    hunter-turns: 2
    attack-cards: 2

  - id: downdraught
    name: Downdraught
    monster: rathalos
    numbers: 593
    target: closest
    part: wings
    actions:
      - move: {left: 1}
      - attack: {damage: 8, range: 2, dodge: 4, arcs: [front, left, right]}
    hunter-turns: 3
    attack-cards: 3

  - id: firestorm
    name: Firestorm
    monster: rathalos
    numbers: 594
    track: low
    target: closest
    part: head
    actions:
      - move: {towards: 3}
      - attack:
          damage: 10
          element: fire
          ailment: blast
          range: 2
          dodge: 6
          arcs: [front, left, right]
    hunter-turns: 2
    attack-cards: 2

  - id: strafing-pass
    name: Strafing Pass
    monster: rathalos
    numbers: 595
    track: middle
    target: farthest
    part: wings
    actions:
      - move: {right: 2}
      - attack: {damage: 8, element: fire, range: 3, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: heavy-landing
    name: Heavy Landing
    monster: rathalos
    numbers: 596
    track: high
    target: closest
    part: legs
    actions:
      - move: {towards: 3}
      - attack: {damage: 8, range: 1, dodge: 4, arcs: [front, left, right, rear]}
    hunter-turns: 3
    attack-cards: 3
