monsters:
  - id: anjanath
    name: Anjanath
    species: Brute Wyvern
    flavour: Picks a fight with anything that it can smell, and it can smell everything.
resources:
  - {id: anjanath-pelt, name: Anjanath Pelt}
  - {id: anjanath-scale, name: Anjanath Scale}
  - {id: anjanath-fang, name: Anjanath Fang}
  - {id: anjanath-nosebone, name: Anjanath Nosebone}
  - {id: flame-sac, name: Flame Sac}
physiologies:
  - id: anjanath-assigned
    monster: anjanath
    type: assigned
    numbers: 616
    health: 65
    resistances:
      fire: immune
      water: 1
      ice: 1
      thunder: 2
      dragon: 2
      stun: 2
      poison: 2
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Short Temper
      abilities:
        - when: monster-attacked
          if: {attack-damage: {min: 6}}
          do: [move-monster: {direction: towards, nodes: 1, target: closest}]
    parts:
      - part: head
        arcs: [front]
        armour: 2
        break: 4
        abilities: [{if: {behaviour-has: fire}, modify: {damage: -2}}]
      - part: legs
        arcs: [left, right]
        armour: 2
        break: 4
        do: [damage-monster: 3]
        abilities: [modify: {move: -1}]
      - part: tail
        arcs: [rear]
        armour: 2
        break: 4
        abilities: [{if: {behaviour-has: tail}, modify: {range: -1}}]
    rewards:
      - {roll: 1, resource: monster-bone-large}
      - {roll: 2, resource: anjanath-pelt}
      - {roll: 3, resource: anjanath-scale}
      - {roll: 4, resource: anjanath-fang}
      - {roll: 5, resource: anjanath-pelt}
      - {roll: 6, resource: flame-sac}
      - {roll: 7, resource: anjanath-nosebone}
      - {roll: 8, resource: monster-hardbone}
      - {roll: 9, resource: anjanath-scale, break: tail}
      - {roll: 10, resource: flame-sac}
      - {roll: 11, resource: anjanath-pelt, break: legs}
      - {roll: 12, resource: anjanath-fang, break: head}

  - id: anjanath-investigation
    monster: anjanath
    type: investigation
    numbers: 617
    health: 70
    resistances:
      fire: immune
      water: 1
      ice: 1
      thunder: 2
      dragon: 2
      stun: 2
      poison: 2
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Smouldering
      abilities:
        - when: monster-attacked
          if: {attack-damage: {min: 6}}
          do: [move-monster: {direction: towards, nodes: 1, target: closest}]
        - {if: {broken-parts: {min: 1}}, modify: {damage: 1}}
    parts:
      - part: head
        arcs: [front]
        armour: 3
        break: 5
        abilities: [{if: {behaviour-has: fire}, modify: {damage: -2}}]
      - part: legs
        arcs: [left, right]
        armour: 3
        break: 5
        do: [damage-monster: 3]
        abilities: [modify: {move: -1}]
      - part: tail
        arcs: [rear]
        armour: 2
        break: 5
        abilities: [{if: {behaviour-has: tail}, modify: {range: -1}}]
    rewards:
      - {roll: 1, resource: monster-bone-large}
      - {roll: 2, resource: anjanath-pelt}
      - {roll: 3, resource: anjanath-scale}
      - {roll: 4, resource: anjanath-fang}
      - {roll: 5, resource: anjanath-pelt}
      - {roll: 6, resource: flame-sac}
      - {roll: 7, resource: anjanath-nosebone}
      - {roll: 8, resource: monster-hardbone}
      - {roll: 9, resource: anjanath-scale, break: tail}
      - {roll: 10, resource: flame-sac}
      - {roll: 11, resource: anjanath-pelt, break: legs}
      - {roll: 12, resource: anjanath-fang, break: head}

  - id: anjanath-tempered
    monster: anjanath
    type: tempered
    numbers: 618
    health: 75
    resistances:
      fire: immune
      water: 1
      ice: 1
      thunder: 2
      dragon: 2
      stun: 2
      poison: 2
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Furnace Throat
      abilities:
        - when: monster-attacked
          if: {attack-damage: {min: 6}}
          do: [move-monster: {direction: towards, nodes: 1, target: closest}]
        - modify: {damage: 1}
    parts:
      - part: head
        arcs: [front]
        armour: 3
        break: 5
        abilities: [{if: {behaviour-has: fire}, modify: {damage: -2}}]
      - part: legs
        arcs: [left, right]
        armour: 3
        break: 5
        do: [damage-monster: 3]
        abilities: [modify: {move: -1}]
      - part: tail
        arcs: [rear]
        armour: 2
        break: 5
        abilities: [{if: {behaviour-has: tail}, modify: {range: -1}}]
    rewards:
      - {roll: 1, resource: monster-bone-large}
      - {roll: 2, resource: anjanath-pelt}
      - {roll: 3, resource: anjanath-scale}
      - {roll: 4, resource: anjanath-fang}
      - {roll: 5, resource: anjanath-pelt}
      - {roll: 6, resource: flame-sac, count: 2}
      - {roll: 7, resource: anjanath-nosebone}
      - {roll: 8, resource: monster-hardbone}
      - {roll: 9, resource: anjanath-scale, break: tail}
      - {roll: 10, resource: flame-sac}
      - {roll: 11, resource: anjanath-pelt, break: legs}
      - {roll: 12, resource: anjanath-fang, count: 2, break: head}
