behaviours:
  - id: blue-flare
    name: Blue Flare
    monster: azure-rathalos
    numbers: 597
    target: farthest
    part: head
    actions: [move: {left: 1}, attack: {damage: 8, element: fire, range: 4, dodge: 5}]
    hunter-turns: 2
    attack-cards: 2

  - id: twin-flares
    name: Twin Flares
    monster: azure-rathalos
    numbers: 598
    target: closest
    part: head
    actions:
      - move: {right: 1}
      - attack: {damage: 6, element: fire, range: 3, dodge: 3, arcs: [front]}
      - attack: {damage: 6, element: fire, range: 3, dodge: 3, arcs: [front]}
    hunter-turns: 3
    attack-cards: 2

  - id: hovering-blaze
    name: Hovering Blaze
    monster: azure-rathalos
    numbers: 599
    target: closest
    part: wings
    actions:
      - move: {away: 1}
      - attack: {damage: 8, element: fire, range: 3, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: stoop
    name: Stoop
    monster: azure-rathalos
    numbers: 600
    target: farthest
    part: wings
    actions:
      - move: {towards: 5}
      - attack: {damage: 10, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: wingtip-cut
    name: Wingtip Cut
    monster: azure-rathalos
    numbers: 601
    target: closest
    part: wings
    actions:
      - move: {towards: 3}
      - attack: {damage: 9, range: 1, dodge: 5, arcs: [front, left]}
      - move: {left: 2}
    hunter-turns: 2
    attack-cards: 2

  - id: banking-turn
    name: Banking Turn
    monster: azure-rathalos
    numbers: 602
    target: closest
    part: wings
    actions:
      - move: {towards: 3}
      - attack: {damage: 9, range: 1, dodge: 5, arcs: [front, right]}
      - move: {right: 2}
    hunter-turns: 2
    attack-cards: 2

  - id: dripping-spur
    name: Dripping Spur
    monster: azure-rathalos
    numbers: 603
    target: closest
    part: legs
    actions: [move: {towards: 3}, attack: {damage: 9, ailment: poison, range: 1, dodge: 5}]
    hunter-turns: 1
    attack-cards: 2

  - id: rudder-strike
    name: Rudder Strike
    monster: azure-rathalos
    numbers: 604
    target: closest
    part: tail
    actions:
      - attack: {damage: 10, ailment: stun, range: 2, dodge: 5, arcs: [left, right, rear]}
      - move: {away: 1}
    hunter-turns: 2
    attack-cards: 2

  - id: barrel-roll
    name: Barrel Roll
    monster: azure-rathalos
    numbers: 605
    target: farthest
    part: back
    actions:
      - move: {towards: 3}
      - attack: {damage: 9, range: 1, dodge: 4, arcs: [front, left, right, rear]}
    hunter-turns: 2
    attack-cards: 3

  - id: perch
    name: Perch
    monster: azure-rathalos
    numbers: 606
    target: closest
    part: legs
    actions:
      - move: {towards: 2}
      - attack: {damage: 8, range: 1, dodge: 4, arcs: [front]}
    hunter-turns: 3
    attack-cards: 3

  - id: out-of-the-sun
    name: Out of the Sun
    monster: azure-rathalos
    numbers: 607
    track: low
    target: farthest
    part: wings
    actions:
      - move: {towards: 5}
      - attack: {damage: 11, ailment: poison, range: 1, dodge: 6, arcs: [front, left, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: trail-of-sparks
    name: Trail of Sparks
    monster: azure-rathalos
    numbers: 608
    track: middle
    target: closest
    part: head
    actions:
      - move: {towards: 3}
      - attack: {damage: 8, element: fire, range: 2, dodge: 5, arcs: [front, rear]}
      - move: {away: 1}
    hunter-turns: 2
    attack-cards: 2

  - id: stall
    name: Stall
    monster: azure-rathalos
    numbers: 609
    track: high
    target: closest
    part: wings
    actions:
      - move: {towards: 2}
      - attack: {damage: 7, range: 1, dodge: 3, arcs: [front, left, right]}
    hunter-turns: 3
    attack-cards: 3
