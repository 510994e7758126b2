hunters:
  - id: sword-and-shield
    name: Sword & Shield Hunter
    icon: sword-and-shield
    flavour: Has an answer to everything, and a shield between each answer and the next.
weapons:
  - id: scouts-knife
    name: Scout’s Knife
    hunter: sword-and-shield
    numbers: 25
    starting: true
    damage-deck: {1: 7, 2: 2, 3: 1}
armour:
  - id: watch-hood
    name: Watch Hood
    slot: head
    hunter: sword-and-shield
    numbers: 26
    starting: true
    armour: 0

  - id: watch-coat
    name: Watch Coat
    slot: body
    hunter: sword-and-shield
    numbers: 27
    starting: true
    armour: 1

  - id: watch-boots
    name: Watch Boots
    slot: legs
    hunter: sword-and-shield
    numbers: 28
    starting: true
    armour: 0

attack-cards:
  - id: quick-cut
    name: Quick Cut
    hunter: sword-and-shield
    numbers: 29-32
    starting: true
    agility: 2
    range: 1
    damage: 1

  - id: closing-thrust
    name: Closing Thrust
    hunter: sword-and-shield
    numbers: 33-35
    starting: true
    agility: 2
    range: 1
    move-first: {towards: 1}
    damage: 1

  - id: rim-strike
    name: Rim Strike
    hunter: sword-and-shield
    numbers: 36-38
    starting: true
    agility: 1
    range: 1
    damage: 1
    inflicts: stun
    break: 1

  - id: cut-from-cover
    name: Cut from Cover
    hunter: sword-and-shield
    numbers: 39-41
    starting: true
    agility: 1
    range: 1
    damage: 1
    armour: 1

  - id: wheeling-cut
    name: Wheeling Cut
    hunter: sword-and-shield
    numbers: 42-44
    starting: true
    agility: 2
    range: 1
    combo: 1
    damage: 2
    move-after: {any: 1}
    break: 1

  - id: catch-a-breath
    name: Catch a Breath
    hunter: sword-and-shield
    numbers: 45-46
    starting: true
    agility: 2
    stamina: none
    do: [recover-stamina: 1]

  - id: field-dressing
    name: Field Dressing
    hunter: sword-and-shield
    numbers: 47-48
    starting: true
    agility: 2
    stamina: none
    do: [heal-hunter: 2]
