monsters:
  - id: great-jagras
    name: Great Jagras
    species: Fanged Wyvern
    flavour: Swallows its prey whole, and then fights with the extra weight.
resources:
  - {id: great-jagras-hide, name: Great Jagras Hide}
  - {id: great-jagras-scale, name: Great Jagras Scale}
  - {id: great-jagras-claw, name: Great Jagras Claw}
  - {id: great-jagras-mane, name: Great Jagras Mane}
physiologies:
  - id: great-jagras-assigned
    monster: great-jagras
    type: assigned
    numbers: 610
    health: 50
    resistances:
      fire: 1
      water: immune
      ice: 2
      thunder: 1
      dragon: 2
      stun: 1
      poison: 1
      sleep: 1
      paralysis: 1
      blast: 2
    special:
      name: Gluttonous
      abilities:
        - {when: monster-deals-damage, do: [heal-monster: 1]}
    parts:
      - part: head
        arcs: [front]
        armour: 0
        break: 3
        abilities: [{if: {behaviour-has: water}, switch: no-element}]
      - part: claws
        arcs: [left, right]
        armour: 1
        break: 4
        abilities: [{if: {behaviour-has: claws}, modify: {damage: -1}}]
      - part: body
        arcs: [rear]
        armour: 0
        break: 3
        do: [damage-monster: 3]
        abilities: [switch: no-regain]
    rewards:
      - {roll: 1, resource: monster-bone-small}
      - {roll: 2, resource: great-jagras-hide}
      - {roll: 3, resource: great-jagras-claw}
      - {roll: 4, resource: monster-bone-small}
      - {roll: 5, resource: great-jagras-hide}
      - {roll: 6, resource: monster-bone-medium}
      - {roll: 7, resource: great-jagras-claw, break: claws}
      - {roll: 8, resource: great-jagras-mane}
      - {roll: 9, resource: great-jagras-hide, break: body}
      - {roll: 10, resource: monster-keenbone}
      - {roll: 11, resource: great-jagras-scale}
      - {roll: 12, resource: great-jagras-mane, break: head}

  - id: great-jagras-investigation
    monster: great-jagras
    type: investigation
    numbers: 611
    health: 60
    resistances:
      fire: 1
      water: immune
      ice: 2
      thunder: 1
      dragon: 2
      stun: 1
      poison: 1
      sleep: 1
      paralysis: 1
      blast: 2
    special:
      name: Ravenous
      abilities:
        - {when: monster-deals-damage, do: [heal-monster: 1]}
        - {if: {monster-health: {max: 30}}, modify: {damage: 1}}
    parts:
      - part: head
        arcs: [front]
        armour: 0
        break: 4
        abilities: [{if: {behaviour-has: water}, switch: no-element}]
      - part: claws
        arcs: [left, right]
        armour: 1
        break: 5
        abilities: [{if: {behaviour-has: claws}, modify: {damage: -1}}]
      - part: body
        arcs: [rear]
        armour: 1
        break: 4
        do: [damage-monster: 3]
        abilities: [switch: no-regain]
    rewards:
      - {roll: 1, resource: monster-bone-small}
      - {roll: 2, resource: great-jagras-hide}
      - {roll: 3, resource: great-jagras-claw}
      - {roll: 4, resource: monster-bone-small}
      - {roll: 5, resource: great-jagras-hide}
      - {roll: 6, resource: monster-bone-medium}
      - {roll: 7, resource: great-jagras-claw, break: claws}
      - {roll: 8, resource: great-jagras-mane}
      - {roll: 9, resource: great-jagras-hide, break: body}
      - {roll: 10, resource: monster-keenbone}
      - {roll: 11, resource: great-jagras-scale}
      - {roll: 12, resource: great-jagras-mane, break: head}

  - id: great-jagras-tempered
    monster: great-jagras
    type: tempered
    numbers: 612
    health: 65
    resistances:
      fire: 1
      water: immune
      ice: 2
      thunder: 1
      dragon: 2
      stun: 1
      poison: 1
      sleep: 1
      paralysis: 1
      blast: 2
    special:
      name: Bottomless
      abilities:
        - {when: monster-deals-damage, do: [heal-monster: 1]}
        - modify: {damage: 1}
    parts:
      - part: head
        arcs: [front]
        armour: 2
        break: 4
        abilities: [{if: {behaviour-has: water}, switch: no-element}]
      - part: claws
        arcs: [left, right]
        armour: 2
        break: 5
        abilities: [{if: {behaviour-has: claws}, modify: {damage: -1}}]
      - part: body
        arcs: [rear]
        armour: 1
        break: 4
        do: [damage-monster: 3]
        abilities: [switch: no-regain]
    rewards:
      - {roll: 1, resource: monster-bone-small}
      - {roll: 2, resource: great-jagras-hide}
      - {roll: 3, resource: great-jagras-claw}
      - {roll: 4, resource: monster-bone-small}
      - {roll: 5, resource: great-jagras-hide}
      - {roll: 6, resource: monster-bone-medium, count: 2}
      - {roll: 7, resource: great-jagras-claw, break: claws}
      - {roll: 8, resource: great-jagras-mane}
      - {roll: 9, resource: great-jagras-hide, break: body}
      - {roll: 10, resource: monster-keenbone}
      - {roll: 11, resource: great-jagras-scale}
      - {roll: 12, resource: great-jagras-mane, count: 2, break: head}
