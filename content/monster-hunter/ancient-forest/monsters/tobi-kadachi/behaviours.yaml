behaviours:
  - id: needle-teeth
    name: Needle Teeth
    monster: tobi-kadachi
    numbers: 558
    target: closest
    part: head
    actions:
      - move: {towards: 3}
      - attack: {damage: 7, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 1
    attack-cards: 2

  - id: skitter-and-nip
    name: Skitter and Nip
    monster: tobi-kadachi
    numbers: 559
    target: closest
    part: head
    actions:
      - move: {left: 2}
      - attack: {damage: 6, range: 1, dodge: 4, arcs: [front, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: sparking-whip
    name: Sparking Whip
    monster: tobi-kadachi
    numbers: 560
    target: closest
    part: tail
    actions:
      - move: {towards: 2}
      - attack: {damage: 6, element: thunder, range: 2, dodge: 5, arcs: [front, left]}
    hunter-turns: 2
    attack-cards: 2

  - id: brush-sweep
    name: Brush Sweep
    monster: tobi-kadachi
    numbers: 561
    target: closest
    part: tail
    actions:
      - attack: {damage: 7, range: 2, dodge: 4, arcs: [left, right, rear]}
      - move: {right: 1}
    hunter-turns: 2
    attack-cards: 2

  - id: long-glide
    name: Long Glide
    monster: tobi-kadachi
    numbers: 562
    target: farthest
    part: wings
    actions:
      - move: {towards: 4}
      - attack: {damage: 7, range: 1, dodge: 5, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: drop-from-above
    name: Drop from Above
    monster: tobi-kadachi
    numbers: 563
    target: farthest
    part: wings
    actions: [move: {towards: 3}, attack: {damage: 7, ailment: stun, range: 1, dodge: 4}]
    hunter-turns: 2
    attack-cards: 3

  - id: coil-and-lash
    name: Coil and Lash
    monster: tobi-kadachi
    numbers: 564
    target: closest
    part: tail
    actions:
      - move: {towards: 2}
      - attack: {damage: 7, range: 1, dodge: 4, arcs: [front, left, right, rear]}
    hunter-turns: 3
    attack-cards: 2

  - id: shed-quills
    name: Shed Quills
    monster: tobi-kadachi
    numbers: 565
    target: farthest
    part: tail
    actions:
      - move: {away: 1}
      - attack: {damage: 5, element: thunder, ailment: paralysis, range: 4, dodge: 4}
    hunter-turns: 2
    attack-cards: 2

  - id: shoulder-rub
    name: Shoulder Rub
    monster: tobi-kadachi
    numbers: 566
    target: closest
    part: body
    actions:
      - move: {towards: 2}
      - attack: {damage: 5, element: thunder, range: 1, dodge: 4, arcs: [front, left, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: wary-circle
    name: Wary Circle
    monster: tobi-kadachi
    numbers: 567
    target: closest
    part: body
    actions:
      - move: {right: 2}
      - attack: {damage: 6, range: 2, dodge: 3, arcs: [front]}
    hunter-turns: 3
    attack-cards: 3

  - id: thunderclap-dive
    name: Thunderclap Dive
    monster: tobi-kadachi
    numbers: 568
    track: low
    target: farthest
    part: wings
    actions:
      - move: {towards: 4}
      - attack:
          damage: 7
          element: thunder
          ailment: paralysis
          range: 1
          dodge: 6
          arcs: [front, left, right]
    hunter-turns: 2
    attack-cards: 2

  - id: arcing-tail
    name: Arcing Tail
    monster: tobi-kadachi
    numbers: 569
    track: middle
    target: closest
    part: tail
    actions:
      - move: {towards: 2}
      - attack: {damage: 6, element: thunder, range: 2, dodge: 5, arcs: [front, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: fizzle
    name: Fizzle
    monster: tobi-kadachi
    numbers: 570
    track: high
    target: closest
    part: body
    actions:
      - attack: {damage: 4, element: thunder, range: 1, dodge: 3, arcs: [front, left, right, rear]}
    hunter-turns: 3
    attack-cards: 3
