monsters:
  - id: mossback                  # other records name the monster by this id
    name: Mossback
    species: Fanged Beast
    flavour: Sleeps so long that birds nest on it, and wakes up hungry.

resources:
  - {id: mossback-hide, name: Mossback Hide}
  - {id: mossback-tusk, name: Mossback Tusk}

# One physiology card for each type of quest: assigned, investigation or tempered.
physiologies:
  - id: mossback-assigned
    monster: mossback
    type: assigned
    numbers: 14
    health: 45
    resistances:                  # the tokens that it takes, or immune
      {fire: 1, water: immune, ice: 2, thunder: 2, dragon: 2, stun: 2, poison: 1, sleep: 1, paralysis: 2, blast: 2}
    special:
      name: Rude Awakening
      abilities:
        - if: {broken-parts: {min: 1}}
          modify: {damage: 1}
    parts:                        # every arc needs a part
      - {part: head, arcs: [front], armour: 1, break: 4, do: [damage-monster: 3]}
      - {part: legs, arcs: [left, right], armour: 0, break: 3, abilities: [modify: {move: -1}]}
      - {part: back, arcs: [rear], armour: 1, break: 3}
    rewards:
      - {roll: 1, resource: monster-bone-small}
      - {roll: 2, resource: mossback-hide}
      - {roll: 3, resource: monster-bone-small}
      - {roll: 4, resource: mossback-hide}
      - {roll: 5, resource: quality-bone}
      - {roll: 6, resource: mossback-hide}
      - {roll: 7, resource: monster-bone-medium}
      - {roll: 8, resource: mossback-tusk}
      - {roll: 9, resource: ancient-bone}
      - {roll: 10, resource: mossback-hide, break: back}
      - {roll: 11, resource: monster-keenbone}
      - {roll: 12, resource: mossback-tusk, break: head}
