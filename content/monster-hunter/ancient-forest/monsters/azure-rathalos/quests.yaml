quests:
  - id: azure-rathalos-assigned
    monster: azure-rathalos
    type: assigned
    difficulty: 3
    time-limit: 40
    scoutfly-level: {min: 2, max: 5}
    starts: [1]
    map:
      monster: {at: D2, facing: south}
      hunters: [A6, B5, E5, F6]
      terrain: {bush: [C5], rock: [A3, F3], pond: [D4]}

  - id: azure-rathalos-investigation
    monster: azure-rathalos
    type: investigation
    difficulty: 3
    time-limit: 42
    scoutfly-level: {min: 3, max: 6}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: B3, facing: east}
      hunters: [F1, F3, F5, D6]
      terrain: {bush: [E2], rock: [C5, D1], pond: [D3, D4]}

  - id: azure-rathalos-tempered
    monster: azure-rathalos
    type: tempered
    difficulty: 4
    key: true
    time-limit: 35
    scoutfly-level: {min: 4, max: 7}
    starts: [2, 3, 4, 5]
    map:
      monster: {at: C2, facing: south-east}
      hunters: [A6, C6, F6, F3]
      terrain: {bush: [A4], rock: [E4, B5], pond: [D3, E2, C4]}
