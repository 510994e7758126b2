palicoes:
  - id: biscuit
    name: Biscuit
    numbers: 282
    do:
      - each-hunter: [heal-hunter: 2]
    flavour: Carries more bandage than cat.

  - id: thimble
    name: Thimble
    numbers: 283
    do: [sharpen: true, recover-stamina: 1]
    flavour: Knows exactly where the whetstone went.

  - id: gong
    name: Gong
    numbers: 284
    do: [afflict-monster: stun, draw-cards: 1]
    flavour: Has one instrument and one tune.

  - id: burr
    name: Burr
    numbers: 285
    do: [add-break: 2]
    flavour: Gets under scales and stays there.

  - id: ladle
    name: Ladle
    numbers: 286
    do: [heal-hunter: 4]
    flavour: Believes that soup cures everything, and is often right.

  - id: fuse
    name: Fuse
    numbers: 287
    do: [damage-monster: 3]
    flavour: Is not allowed near the tents.

  - id: potlid
    name: Potlid
    numbers: 288
    do:
      - during: {period: next-monster-turn, abilities: [modify: {damage: -3}]}
    flavour: Small, round and very hard to get past.

  - id: snare
    name: Snare
    numbers: 289
    do: [afflict-monster: paralysis, add-break: 1]
    flavour: Ties knots in its sleep.

  - id: whistle
    name: Whistle
    numbers: 290
    do: [recover-stamina: 2]
    flavour: Sets a pace that tired legs can keep.

  - id: magpie
    name: Magpie
    numbers: 291
    do:
      - during:
          period: quest
          abilities:
            - {when: quest-completed, do: [gain: {monster-bone-medium: 1}]}
      - draw-cards: 1
    flavour: Never leaves a fight with empty pockets.
