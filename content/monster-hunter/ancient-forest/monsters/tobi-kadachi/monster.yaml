monsters:
  - id: tobi-kadachi
    name: Tobi-Kadachi
    species: Fanged Wyvern
    flavour: Glides from trunk to trunk, gathering lightning in its fur.
resources:
  - {id: tobi-kadachi-pelt, name: Tobi-Kadachi Pelt}
  - {id: tobi-kadachi-scale, name: Tobi-Kadachi Scale}
  - {id: tobi-kadachi-membrane, name: Tobi-Kadachi Membrane}
  - {id: tobi-kadachi-electrode, name: Tobi-Kadachi Electrode}
physiologies:
  - id: tobi-kadachi-assigned
    monster: tobi-kadachi
    type: assigned
    numbers: 613
    health: 60
    resistances:
      fire: 2
      water: 1
      ice: 2
      thunder: immune
      dragon: 2
      stun: 2
      poison: 1
      sleep: 2
      paralysis: immune
      blast: 2
    special:
      name: Bristling
      abilities: [{if: {behaviour-has: thunder}, modify: {move: 1}}]
    parts:
      - {part: head, arcs: [front], armour: 1, break: 3, do: [remove-behaviour: needle-teeth]}
      - part: body
        arcs: [left, right]
        armour: 1
        break: 4
        abilities: [{if: {behaviour-has: wings}, modify: {move: -2}}]
      - part: tail
        arcs: [rear]
        armour: 2
        break: 4
        abilities: [{if: {behaviour-has: thunder}, modify: {damage: -1}}]
    rewards:
      - {roll: 1, resource: monster-bone-medium}
      - {roll: 2, resource: tobi-kadachi-pelt}
      - {roll: 3, resource: tobi-kadachi-scale}
      - {roll: 4, resource: tobi-kadachi-pelt}
      - {roll: 5, resource: tobi-kadachi-scale}
      - {roll: 6, resource: tobi-kadachi-membrane}
      - {roll: 7, resource: monster-keenbone}
      - {roll: 8, resource: tobi-kadachi-electrode}
      - {roll: 9, resource: tobi-kadachi-membrane, break: body}
      - {roll: 10, resource: monster-bone-large}
      - {roll: 11, resource: tobi-kadachi-scale, break: head}
      - {roll: 12, resource: tobi-kadachi-electrode, break: tail}

  - id: tobi-kadachi-investigation
    monster: tobi-kadachi
    type: investigation
    numbers: 614
    health: 65
    resistances:
      fire: 2
      water: 1
      ice: 2
      thunder: immune
      dragon: 2
      stun: 2
      poison: 1
      sleep: 2
      paralysis: immune
      blast: 2
    special:
      name: Crackling
      abilities:
        - {if: {behaviour-has: thunder}, modify: {move: 1, damage: 1}}
    parts:
      - {part: head, arcs: [front], armour: 2, break: 4, do: [remove-behaviour: needle-teeth]}
      - part: body
        arcs: [left, right]
        armour: 2
        break: 5
        abilities: [{if: {behaviour-has: wings}, modify: {move: -2}}]
      - part: tail
        arcs: [rear]
        armour: 3
        break: 5
        abilities: [{if: {behaviour-has: thunder}, modify: {damage: -1}}]
    rewards:
      - {roll: 1, resource: monster-bone-medium}
      - {roll: 2, resource: tobi-kadachi-pelt}
      - {roll: 3, resource: tobi-kadachi-scale}
      - {roll: 4, resource: tobi-kadachi-pelt}
      - {roll: 5, resource: tobi-kadachi-scale}
      - {roll: 6, resource: tobi-kadachi-membrane}
      - {roll: 7, resource: monster-keenbone}
      - {roll: 8, resource: tobi-kadachi-electrode}
      - {roll: 9, resource: tobi-kadachi-membrane, break: body}
      - {roll: 10, resource: monster-bone-large}
      - {roll: 11, resource: tobi-kadachi-scale, break: head}
      - {roll: 12, resource: tobi-kadachi-electrode, break: tail}

  - id: tobi-kadachi-tempered
    monster: tobi-kadachi
    type: tempered
    numbers: 615
    health: 70
    resistances:
      fire: 2
      water: 1
      ice: 2
      thunder: immune
      dragon: 2
      stun: 2
      poison: 1
      sleep: 2
      paralysis: immune
      blast: 2
    special:
      name: Storm Coat
      abilities:
        - {when: monster-targets, if: {behaviour-has: wings}, do: [leap-to: rock]}
        - {if: {behaviour-has: thunder}, modify: {move: 1, damage: 1}}
    parts:
      - {part: head, arcs: [front], armour: 3, break: 4, do: [remove-behaviour: needle-teeth]}
      - part: body
        arcs: [left, right]
        armour: 2
        break: 5
        abilities: [{if: {behaviour-has: wings}, modify: {move: -2}}]
      - part: tail
        arcs: [rear]
        armour: 3
        break: 5
        abilities: [{if: {behaviour-has: thunder}, modify: {damage: -1}}]
    rewards:
      - {roll: 1, resource: monster-bone-medium}
      - {roll: 2, resource: tobi-kadachi-pelt}
      - {roll: 3, resource: tobi-kadachi-scale}
      - {roll: 4, resource: tobi-kadachi-pelt}
      - {roll: 5, resource: tobi-kadachi-scale}
      - {roll: 6, resource: tobi-kadachi-membrane, count: 2}
      - {roll: 7, resource: monster-keenbone}
      - {roll: 8, resource: tobi-kadachi-electrode}
      - {roll: 9, resource: tobi-kadachi-membrane, break: body}
      - {roll: 10, resource: monster-bone-large}
      - {roll: 11, resource: tobi-kadachi-scale, break: head}
      - {roll: 12, resource: tobi-kadachi-electrode, count: 2, break: tail}
