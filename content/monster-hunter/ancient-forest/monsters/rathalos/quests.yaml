quests:
  - id: rathalos-assigned
    monster: rathalos
    type: assigned
    difficulty: 3
    time-limit: 36
    scoutfly-level: {min: 2, max: 5}
    starts: [1]
    map:
      monster: {at: C2, facing: south}
      hunters: [A6, C6, D6, F6]
      terrain: {bush: [A4, F4], rock: [D4], pond: [B3, E2]}

  - id: rathalos-investigation
    monster: rathalos
    type: investigation
    difficulty: 3
    time-limit: 40
    scoutfly-level: {min: 3, max: 6}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: E2, facing: south-west}
      hunters: [A3, A5, B6, D6]
      terrain: {bush: [B2, E5], rock: [C4], pond: [D3, F4]}

  - id: rathalos-tempered
    monster: rathalos
    type: tempered
    difficulty: 4
    key: true
    time-limit: 32
    scoutfly-level: {min: 4, max: 7}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: D3, facing: south}
      hunters: [A5, B6, E6, F5]
      terrain: {bush: [A2], rock: [C5, F2], pond: [B3, E4, C1]}
