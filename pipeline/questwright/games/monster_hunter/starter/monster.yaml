monsters:
  - id: mossback                  # other records may give this id, or the name
    name: Mossback
    species: Fanged Beast
    flavour: Sleeps so long that birds nest on it, and wakes up hungry.

resources:
  - {id: mossback-hide, name: Mossback Hide}
  - {id: mossback-tusk, name: Mossback Tusk}

# One physiology card for each type of quest: assigned, investigation or tempered.
physiologies:
  - id: mossback-assigned
    monster: Mossback
    type: assigned
    numbers: 14
    health: 45
    resistances:                  # the tokens that it takes, or immune
      {fire: 1, water: immune, ice: 2, thunder: 2, dragon: 2, stun: 2, poison: 1, sleep: 1, paralysis: 2, blast: 2}
    special:
      name: Rude Awakening
      abilities: While the monster has at least 1 broken part, behaviours have +1 [damage].
    parts:                        # every arc needs a part
      - {part: head, arcs: [front], armour: 1, break: 4, do: The monster suffers 3 damage.}
      - part: legs
        arcs: [left, right]
        armour: 0
        break: 3
        abilities: Behaviours have -1 [move].
      - {part: back, arcs: [rear], armour: 1, break: 3}
    rewards:
      - {roll: 1, resource: Monster Bone Small}
      - {roll: 2, resource: Mossback Hide}
      - {roll: 3, resource: Monster Bone Small}
      - {roll: 4, resource: Mossback Hide}
      - {roll: 5, resource: Quality Bone}
      - {roll: 6, resource: Mossback Hide}
      - {roll: 7, resource: Monster Bone Medium}
      - {roll: 8, resource: Mossback Tusk}
      - {roll: 9, resource: Ancient Bone}
      - {roll: 10, resource: Mossback Hide, break: back}
      - {roll: 11, resource: Monster Keenbone}
      - {roll: 12, resource: Mossback Tusk, break: head}
