quests:
  - id: anjanath-assigned
    monster: anjanath
    type: assigned
    difficulty: 2
    time-limit: 35
    scoutfly-level: {min: 2, max: 5}
    starts: [1]
    map:
      monster: {at: D2, facing: south}
      hunters: [A5, C6, D6, F5]
      terrain: {bush: [B3, E5], rock: [F2], pond: [C4]}

  - id: anjanath-investigation
    monster: anjanath
    type: investigation
    difficulty: 3
    time-limit: 35
    scoutfly-level: {min: 3, max: 6}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: B2, facing: south-east}
      hunters: [C6, E6, F5, F3]
      terrain: {bush: [D5], rock: [A4], pond: [D2, D3, C4]}

  - id: anjanath-tempered
    monster: anjanath
    type: tempered
    difficulty: 3
    time-limit: 35
    scoutfly-level: {min: 4, max: 7}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: C3, facing: south}
      hunters: [A6, B6, E6, F6]
      terrain: {bush: [F3], rock: [A2], pond: [B4, C5, D5, E4]}
