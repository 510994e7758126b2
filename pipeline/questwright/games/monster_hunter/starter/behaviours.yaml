# A monster has 10 behaviour cards, and 3 more with a track symbol. Each number is one copy.
behaviours:
  - id: tusk-toss
    name: Tusk Toss
    monster: Mossback
    numbers: 1-4
    target: closest
    part: head
    actions:                      # played from top to bottom
      - move: {towards: 2}
      - attack: {damage: 6, range: 1, dodge: 3, arcs: [front]}
    hunter-turns: 2
    attack-cards: 2

  - id: blunder
    name: Blunder
    monster: Mossback
    numbers: 5-7
    target: farthest
    part: legs
    actions:
      - move: {towards: 3}
      - attack: {damage: 5, range: 1, dodge: 3}     # with no arcs, it hits the target's node
    hunter-turns: 2
    attack-cards: 3

  - id: shake-dry
    name: Shake Dry
    monster: Mossback
    numbers: 8-10
    target: closest
    part: back
    actions:
      - attack: {damage: 3, element: water, range: 2, dodge: 2, arcs: [left, right, rear]}
    hunter-turns: 2
    attack-cards: 2

  # The scoutfly level adds one of these three to the deck.
  - id: stampede
    name: Stampede
    monster: Mossback
    numbers: 11
    track: low
    target: farthest
    part: legs
    actions:
      - move: {towards: 4}
      - attack: {damage: 7, ailment: stun, range: 1, dodge: 4, arcs: [front, left, right]}
    hunter-turns: 2
    attack-cards: 2

  - id: spore-cloud
    name: Spore Cloud
    monster: Mossback
    numbers: 12
    track: middle
    target: closest
    part: back
    actions:
      - attack: {damage: 4, ailment: sleep, range: 1, dodge: 3, arcs: [front, left, right, rear]}
    hunter-turns: 2
    attack-cards: 2

  - id: yawn
    name: Yawn
    monster: Mossback
    numbers: 13
    track: high
    target: closest
    part: head
    actions:
      - move: {away: 1}
    hunter-turns: 3
    attack-cards: 3
