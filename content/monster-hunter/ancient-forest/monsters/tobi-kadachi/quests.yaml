quests:
  - id: tobi-kadachi-assigned
    monster: tobi-kadachi
    type: assigned
    difficulty: 1
    time-limit: 35
    scoutfly-level: {min: 2, max: 5}
    starts: [1]
    map:
      monster: {at: C3, facing: south}
      hunters: [B6, C6, E6, F6]
      terrain: {bush: [A4, E5], rock: [A2, F2], pond: [D4]}

  - id: tobi-kadachi-investigation
    monster: tobi-kadachi
    type: investigation
    difficulty: 2
    time-limit: 33
    scoutfly-level: {min: 3, max: 6}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: E2, facing: south-west}
      hunters: [A4, A6, C6, E6]
      terrain: {bush: [C5], rock: [B2, F5], pond: [C3, D3]}

  - id: tobi-kadachi-tempered
    monster: tobi-kadachi
    type: tempered
    difficulty: 3
    time-limit: 30
    scoutfly-level: {min: 4, max: 7}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: C3, facing: east}
      hunters: [A1, F1, A6, F6]
      terrain: {rock: [B5, E2, E5], pond: [B2, D4]}
