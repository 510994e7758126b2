quests:
  - id: great-jagras-assigned
    monster: great-jagras
    type: assigned
    difficulty: 1
    opening: true
    time-limit: 22
    scoutfly-level: {min: 2, max: 5}
    starts: [1]
    map: {monster: {at: D3, facing: south}, hunters: [A6, C6, D6, F6], terrain: {bush: [B4, E4]}}

  - id: great-jagras-investigation
    monster: great-jagras
    type: investigation
    difficulty: 2
    time-limit: 28
    scoutfly-level: {min: 3, max: 6}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: C2, facing: south-east}
      hunters: [A5, B6, E6, F5]
      terrain: {bush: [E2, B4], rock: [F3], pond: [C4, D4]}

  - id: great-jagras-tempered
    monster: great-jagras
    type: tempered
    difficulty: 3
    time-limit: 28
    scoutfly-level: {min: 4, max: 7}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: D2, facing: south}
      hunters: [A4, A6, F4, F6]
      terrain: {bush: [C5], rock: [B2], pond: [C3, E3, D5]}
